use std::fmt::Write;

use kurbo::Shape;

use super::*;
use crate::print::layout::MARGIN;

/// Nothing is outside the margins, and no text is on any other.
#[track_caller]
pub(super) fn assert_tidy(pack: &Pack) {
    for page in pack.pages() {
        let (name, lines) = (format!("{}: {}", pack.title, page.title), lines(page));
        let room = page.content.area().inset(0.5 - MARGIN);
        let others = page.content.items.iter().filter_map(|item| match item {
            Item::Art(drawing, place) => Some(("art", place.transform_rect_bbox(drawing.bounds().into()))),
            Item::Fill(path, _) | Item::Line(path, _) => Some(("a shape", path.bounding_box())),
            Item::Clipped(area, _) => Some(("a map", *area)),
            Item::Text(..) => None,
        });
        for (what, area) in others.chain(lines.iter().copied()) {
            assert!(room.contains_rect(area), "{name}: {what} is outside the margins, at {area:?}");
        }
        for (index, (text, area)) in lines.iter().enumerate() {
            let under = lines[..index].iter().find(|(_, other)| other.intersect(*area).area() > 0.05);
            assert!(under.is_none(), "{name}: {text:?} at {area:?} is on {under:?}");
        }
    }
}

#[test]
fn every_shipped_scenario_fits_either_paper_with_its_rules_on_one_page() {
    for (shipped, paper) in Shipped::all().into_iter().flat_map(|shipped| Paper::ALL.map(|paper| (shipped, paper))) {
        let source = Source::Scenario(&shipped.scenario());
        let pack = Pack::new(source, &Options { paper, ..Options::usual(source) }).unwrap();
        assert_tidy(&pack);
        let reference: Vec<_> = pack.pages().iter().filter(|page| page.section == Section::Reference).collect();
        assert_eq!(reference.len(), 1, "{}", shipped.id());
        let (printed, charts) = (text(reference), shipped.scenario().reference());
        assert_says(&printed, &charts.iter().map(|chart| chart.title.as_str()).collect::<Vec<_>>());
    }
}

#[test]
fn every_piece_on_a_shipped_table_has_its_key_on_the_map_and_every_place_its_name() {
    for scenario in Shipped::all().into_iter().map(Shipped::scenario) {
        let (pack, edition) = (
            pack(Source::Scenario(&scenario), None, &[Section::Map]),
            crate::print::edition::Edition::new(&scenario, None),
        );
        let page = &pack.pages()[0];
        let frame = page
            .content
            .items
            .iter()
            .find_map(|item| if let Item::Clipped(area, _) = item { Some(*area) } else { None });
        let on_the_map: Vec<_> = lines(page)
            .into_iter()
            .filter(|(_, area)| frame.unwrap().contains_rect(*area))
            .map(|line| line.0)
            .collect();
        for piece in edition.view.pieces.iter().filter(|piece| piece.place.is_on_the_table()) {
            assert!(on_the_map.contains(&edition.key(piece.id)), "{}: {}", scenario.title, piece.name);
        }
        let names: Vec<_> = scenario.terrain.iter().filter_map(|feature| feature.name.as_deref()).collect();
        assert_says(&on_the_map.join(" "), &names);
    }
}

#[test]
fn names_of_any_length_are_wrapped() {
    for long in ["Most Honourable and Ancient ".repeat(6), "W".repeat(150), "and so on ".repeat(50)] {
        let changes = ["The Guns of Umm Sidra", "River Column", "Naval Gatlings", "The Date Groves"]
            .map(|name| (name, long.trim()));
        let scenario = altered(
            "umm-sidra",
            &changes,
            &format!("[[plan]]\nname = \"{long}\"\nnote = [{{ at = [9, 9], text = \"{long}\" }}]"),
        );
        assert_tidy(&pack(Source::Scenario(&scenario), None, &Section::ALL));
    }
}

#[test]
fn a_huge_table_is_also_printed_in_parts_that_show_every_key() {
    let mut file = String::from(
        "format = 1\ntitle = \"Host\"\nrules = \"brigadier\"\ntable = { grid = \"hex\", columns = 100, rows = 100 }\n",
    );
    for (name, edge, row) in [("North", "north", 0), ("South", "south", 90)] {
        writeln!(file, "[[side]]\nname = \"{name}\"\nedge = \"{edge}\"").unwrap();
        for cell in (0..250).map(|index| sandtable_rules::Cell::new(index % 50 * 2, row + index / 50)) {
            writeln!(
                file,
                "[[side.unit]]\ntype = \"infantry\"\nweapon = \"musket\"\nname = \"Regiment {cell}\"\nat = \"{cell}\""
            )
            .unwrap();
        }
    }
    let scenario = Scenario::parse("host.toml", &file).unwrap();
    let pack = pack(Source::Scenario(&scenario), None, &Section::ALL);
    assert_tidy(&pack);
    let parts = pack.pages().iter().filter(|page| page.title.starts_with("Set-up map, part"));
    let keys: Vec<_> = parts.flat_map(lines).filter_map(|(text, _)| text.parse::<u16>().ok()).collect();
    assert!((1..=500).all(|key| keys.contains(&key)));
    let rosters = text(pack.pages().iter().filter(|page| page.section == Section::Rosters));
    assert_says(&rosters, &scenario.pieces.iter().map(|piece| piece.name.as_str()).collect::<Vec<_>>());
}
