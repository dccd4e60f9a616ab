use super::*;

/// The real length of the table's width, in millimetres, as a reader with a ruler would find it from each scale bar.
fn measured(scenario: &Arc<Scenario>, paper: Paper) -> [f64; 2] {
    let pack =
        Pack::new(Source::Scenario(scenario), &Options { paper, side: None, sections: vec![Section::Map] }).unwrap();
    let (items, lines) = (&pack.pages()[0].content.items, lines(&pack.pages()[0]));
    let frame =
        items.iter().find_map(|item| if let Item::Clipped(area, _) = item { Some(*area) } else { None }).unwrap();
    let by_bar = |units: &[(&str, f64)]| {
        let unit = |text: &str| units.iter().find(|(name, _)| *name == text).map(|&(_, millimetres)| millimetres);
        let last = lines.iter().position(|(text, _)| unit(text).is_some()).unwrap();
        let ((figure, end), millimetres) = (lines[last - 1], unit(lines[last].0).unwrap());
        let (_, start) = lines[..last].iter().rfind(|(text, _)| *text == "0").unwrap();
        // The figures stand over the ends of the bar itself.
        let ends = items.iter().filter_map(|item| {
            if let Item::Fill(path, _) = item { Some(kurbo::Shape::bounding_box(path)) } else { None }
        });
        let ends: Vec<_> = ends
            .filter(|part| (part.center().y - end.center().y).abs() < 7.0)
            .flat_map(|part| [part.x0, part.x1])
            .collect();
        assert!([start, &end].iter().all(|figure| ends.iter().any(|x| (x - figure.center().x).abs() < 0.01)));
        frame.width() / (end.center().x - start.center().x) * figure.parse::<f64>().unwrap() * millimetres
    };
    [by_bar(&[("cm", 10.0)]), by_bar(&[("ft", 304.8), ("in", 25.4)])]
}

#[test]
fn both_scale_bars_measure_the_real_table() {
    let tables = [
        (shipped("umm-sidra"), 600.0),
        (shipped("last-shuttle"), 1200.0),
        // Eight squares of 6 inches, and then of 4 cm.
        (shipped("two-bridges"), 8.0 * 152.4),
        (altered("two-bridges", &[("rows = 8", "rows = 8\ncell = \"4cm\"")], ""), 320.0),
        // Fifteen hexes of 5 inches, and the half by which alternate rows stand out.
        (shipped("salt-road"), 15.5 * 127.0),
    ];
    for ((scenario, width), paper) in tables.iter().flat_map(|table| Paper::ALL.map(|paper| (table, paper))) {
        let found = measured(scenario, paper);
        assert!(found.iter().all(|found| (found - width).abs() < 0.1), "{}: {found:?}", scenario.title);
    }
}

#[test]
fn the_table_and_its_terrain_are_given_in_real_sizes() {
    let printed = text(pack(Source::Scenario(&shipped("two-bridges")), None, &[Section::Kit]).pages());
    assert_says(&printed, &["4 ft × 4 ft (122 × 122 cm)", "Abbey Wood G5 H5 2 squares: 30 × 15 cm (12 × 6 in)"]);
}
