//! What is drawn on a free table lies where the rules have it.

use std::collections::HashSet;
use std::sync::Arc;

use sandtable_rules::internal::Footprint;
use sandtable_rules::{Battle, PieceView, Place, Pose, Scenario, Side};
use sandtable_sheet::{Drawing, Survey, base, cloth, emblem, ground, ground_tiles, objective_mark, picture, terrain};

const RIVER: &str = "[[terrain]]\ntype = \"river\"\npath = [[0, 200], [620, 200]]\nwidth = 30\n";
const ROAD: &str = "[[terrain]]\ntype = \"road\"\npath = [[100, 0], [100, 430]]\nwidth = 20\n";

/// It is no whole number of table units either way.
fn table(terrain: &str) -> Arc<Scenario> {
    let text = format!(
        r#"format = 1
        title = "Art"
        rules = "colonial"
        briefing = "A table to draw."
        table = {{ grid = "free", width = 620, depth = 430 }}
        {terrain}
        [[side]]
        name = "South"
        edge = "south"
        unit = [
          {{ type = "general", at = [400, 390] }}, {{ type = "rifles", at = [450, 390] }}, {{ type = "camp", at = [310, 390] }},
        ]
        [[side]]
        name = "North"
        edge = "north"
        unit = [{{ type = "general", at = [400, 40] }}, {{ type = "spears", at = [450, 40] }}]"#
    );
    Scenario::parse("art", &text).expect("the scenario is valid")
}

fn piece(footprint: Footprint) -> PieceView {
    let mut piece = Battle::new(table("")).view(Side::First).pieces.swap_remove(1);
    piece.footprint = Some(footprint);
    piece
}

/// The colour at any place, in table units.
fn colours(drawing: &Drawing, px_per_unit: f32) -> impl Fn([f32; 2]) -> [u8; 4] + use<> {
    let (raster, bounds) = (drawing.raster(px_per_unit), drawing.bounds());
    move |[x, y]| {
        let shares = [(x - bounds.x) / bounds.width, (y - bounds.y) / bounds.height];
        if !shares.iter().all(|share| (0.0..1.0).contains(share)) {
            return [0; 4];
        }
        let pixel = (shares[1] * raster.height as f32) as u32 * raster.width + (shares[0] * raster.width as f32) as u32;
        std::array::from_fn(|channel| raster.rgba[pixel as usize * 4 + channel])
    }
}

fn is_blue([red, _, blue, _]: [u8; 4]) -> bool {
    blue > 150 && red < 100
}

#[test]
fn a_base_covers_its_footprint_and_has_its_front_to_the_north() {
    for square in [50.0, 100.0] {
        let element = colours(&base(&piece(Footprint::Base { width: 40, depth: 20 }), square), 4.0 * square);
        let disc = colours(&base(&piece(Footprint::Disc { diameter: 120 }), square), 4.0 * square);
        let at = |x: f32, y: f32| [x / square, y / square];
        assert_eq!([at(19.5, 9.5), at(-19.5, -9.5)].map(|at| element(at)[3]), [255; 2]);
        assert!([at(20.5, 0.0), at(0.0, -10.5)].iter().all(|&at| element(at)[3] < 128));
        assert!(is_blue(element(at(0.0, -8.5))) && !is_blue(element(at(0.0, 8.0))));
        assert!(disc(at(42.0, 42.0))[3] == 255 && disc(at(43.0, 43.0))[3] < 128);
    }
}

#[test]
fn an_emblem_shows_every_change_of_state() {
    let changes: [fn(&mut PieceView); 7] = [
        |_| {},
        |piece| piece.side = Side::Second,
        |piece| piece.look = "swordsmen",
        |piece| piece.look = "a look with no art",
        |piece| piece.markers.push("acted".into()),
        |piece| piece.markers.push("hero".into()),
        |piece| piece.gauge = Some(2),
    ];
    let mut seen = HashSet::new();
    for footprint in [Footprint::Base { width: 40, depth: 20 }, Footprint::Disc { diameter: 80 }] {
        for (nth, change) in changes.iter().enumerate() {
            let mut piece = piece(footprint);
            change(&mut piece);
            assert!(seen.insert(emblem(&piece, 50.0).raster(50.0).rgba), "change {nth} does not show on {footprint:?}");
        }
    }
}

#[test]
fn a_disc_shows_each_figure_lost() {
    let mut squad = piece(Footprint::Disc { diameter: 120 });
    let pictures = (1..=10).map(|left| {
        (squad.strength, squad.full_strength) = (left, 10);
        emblem(&squad, 100.0).raster(50.0).rgba
    });
    assert_eq!(pictures.collect::<HashSet<_>>().len(), 10);
}

#[test]
fn a_picture_turns_a_base_by_its_pose_and_leaves_out_a_secret() {
    let scenario = table("");
    let mut view = Battle::new(scenario.clone()).view(Side::First);
    let [front, rear] = [[298.7, 300.0], [282.0, 300.0]].map(|at| scenario.table.drawn(at));
    view.pieces[1].place = Place::Posed(Pose::new([300.0, 300.0], 90.0).unwrap());
    let colour = colours(&picture(&scenario, &view), 60.0);
    assert!(is_blue(colour(front)) && !is_blue(colour(rear)));
    view.pieces[1].place = Place::Unknown;
    assert!(!picture(&scenario, &view).svg().contains("rifle-line"));
}

#[test]
fn the_cloth_is_the_tables_true_size_and_has_no_grid() {
    let scenario = table("");
    let [bare, framed] = [ground(&scenario), cloth(&scenario)].map(|drawing| drawing.bounds());
    let lengths = [bare.x, bare.y, bare.width, bare.height, framed.width - bare.width];
    assert_eq!(lengths.map(|length| (length * 100.0).round()), [-50.0, -50.0, 1240.0, 860.0, 90.0]);
    assert!(ground(&scenario).raster(10.0).rgba.chunks(4).all(|pixel| pixel[3] == 255));
    assert!(ground_tiles(&scenario).is_empty());
}

#[test]
fn a_feature_ends_at_its_outline() {
    let words =
        ["woods", "oasis", "town", "rough", "dunes", "marsh", "mud-flats", "gentle-hill", "cliff", "wadi", "trench"];
    for word in words {
        let scenario = table(&format!(
            "[[terrain]]\ntype = \"{word}\"\noutline = [[100, 100], [200, 100], [200, 200], [100, 200]]"
        ));
        let colour = colours(&terrain(&scenario)[0].drawing, 150.0);
        let [outside, edge] = [98.0, 100.1].map(|x| colour(scenario.table.drawn([x, 150.0])));
        assert!(outside[3] < 100 && edge[3] > 200 && edge[2] < 110, "{word} has {outside:?} by {edge:?}");
    }
}

#[test]
fn a_road_has_a_bridge_where_it_crosses_a_river() {
    assert!(Survey::of(&table(ROAD)).bridges.is_empty());
    let scenario = table(&[RIVER, ROAD].concat());
    let (survey, crossing) = (Survey::of(&scenario), scenario.table.drawn([100.0, 200.0]));
    let [bridge] = survey.bridges[..] else { panic!("there are {} bridges", survey.bridges.len()) };
    assert!((bridge.middle[0] - crossing[0]).abs() + (bridge.middle[1] - crossing[1]).abs() < 0.03);
    assert!(
        (bridge.degrees - 90.0).abs() < 0.1 && bridge.banks.iter().flatten().all(|bank| (0.3..0.34).contains(bank))
    );
    assert!((survey.offshore(crossing) - 0.3).abs() < 0.01 && survey.offshore([5.0, 1.0]) < 0.0);

    let is_water = |drawing: &Drawing| {
        let [red, _, blue, _] = colours(drawing, 30.0)(crossing);
        blue > red
    };
    assert!(is_water(&ground(&scenario)), "the 3D table's bridge is a model");
    assert!(!is_water(&picture(&scenario, &Battle::new(scenario.clone()).view(Side::First))));
}

#[test]
fn an_objective_is_ringed_and_not_covered() {
    let scenario = table("[[terrain]]\ntype = \"rough\"\noutline = [[100, 100], [200, 100], [200, 200], [100, 200]]");
    let colour = colours(&objective_mark(&scenario, &scenario.terrain[0]), 100.0);
    let inked = |x: f64| (120..200).filter(|&y| colour(scenario.table.drawn([x, y.into()]))[3] > 200).count();
    assert!(inked(203.0) > 30 && inked(199.0) == 0);
}
