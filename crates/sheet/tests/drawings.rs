//! The drawings as a front end uses them.

use std::collections::HashSet;

use sandtable_rules::{Battle, Facing, Grid, PieceView, Role, Shipped, Side};
use sandtable_sheet::{
    Drawing, Effect, Mark, cell_mark, cloth, counter, counter_seen, die_face, effect, engraving, facing_mark,
    ground_tiles, icon, leader_seat, picture, token,
};

fn a_unit() -> PieceView {
    let pieces =
        Shipped::all().into_iter().flat_map(|shipped| Battle::new(shipped.scenario()).view(Side::First).pieces);
    let mut units = pieces.filter(|piece| piece.role == Role::Unit && piece.side == Side::First && piece.strength > 1);
    units.next().expect("some shipped scenario has a unit of several figures")
}

/// Checks that each draws something, and that no two come out alike.
fn assert_distinct(drawings: impl IntoIterator<Item = Drawing>) {
    let mut seen = HashSet::new();
    for drawing in drawings {
        let pixels = drawing.raster(56.0).rgba;
        assert!(pixels.chunks(4).any(|pixel| pixel[3] > 0), "{drawing:?} is blank");
        assert!(seen.insert(pixels), "{drawing:?} looks like another");
    }
}

#[test]
fn a_counter_shows_every_change_of_state() {
    let changes: [fn(&mut PieceView); 11] = [
        |_| {},
        |piece| piece.side = Side::Second,
        |piece| piece.strength -= 1,
        |piece| piece.markers.push("laden".into()),
        |piece| piece.markers.push("acted".into()),
        |piece| piece.facing = Some(Facing::N),
        |piece| piece.facing = Some(Facing::Se),
        |piece| piece.gauge = Some(3),
        |piece| piece.gauge = Some(u8::MAX),
        |piece| piece.role = Role::Leader,
        |piece| piece.role = Role::Aircraft,
    ];
    let unit = a_unit();
    assert_distinct(changes.map(|change| {
        let mut piece = unit.clone();
        change(&mut piece);
        counter(&piece)
    }));
}

#[test]
fn each_of_fifteen_hits_shows() {
    let mut unit = a_unit();
    unit.full_strength = 15;
    assert_distinct((1..=15).map(|strength| {
        unit.strength = strength;
        counter(&unit)
    }));
}

#[test]
fn a_piece_of_strength_one_has_no_pips() {
    let mut unit = a_unit();
    let [standing, lost] = [1, 0].map(|strength| {
        (unit.strength, unit.full_strength) = (strength, 1);
        counter(&unit).svg()
    });
    assert_eq!(standing, lost);
}

#[test]
fn tokens_can_be_told_apart_round_a_counter() {
    let [first, second] = [Side::First, Side::Second].map(Some);
    let looks = [("minefield", None), ("held", first), ("held", second), ("?", None), ("?", first), ("?", second)];
    for grid in [Grid::Hex, Grid::Square] {
        let tokens = looks.map(|(look, side)| token(look, side, grid));
        for drawing in &tokens {
            let (raster, bounds) = (drawing.raster(100.0), drawing.bounds());
            let is_uncovered = |pixel: u32| {
                let [x, y] = [pixel % raster.width, pixel / raster.width].map(|px| px as f32 / 100.0);
                (x + bounds.x).abs().max((y + bounds.y).abs()) > 0.38
            };
            let in_sight = (0..).zip(raster.rgba.chunks(4)).filter(|(i, pixel)| pixel[3] > 200 && is_uncovered(*i));
            assert!(in_sight.count() > 150, "a counter hides {drawing:?}");
        }
        assert_distinct(tokens);
    }
}

#[test]
fn a_turned_table_puts_the_arrowhead_on_the_other_side() {
    let [mut north_east, mut south_west] = [a_unit(), a_unit()];
    (north_east.facing, south_west.facing) = (Some(Facing::Ne), Some(Facing::Sw));
    assert_eq!(counter_seen(&south_west, Grid::Square, true), counter(&north_east));
    assert_eq!(leader_seat(south_west.facing, true), leader_seat(north_east.facing, false));
    assert_ne!(leader_seat(north_east.facing, false), leader_seat(None, false));
}

#[test]
fn pieces_that_look_alike_share_a_drawing() {
    let unit = a_unit();
    let mut twin = unit.clone();
    twin.name = "Another".into();
    twin.markers.push("a word with no badge".into());
    assert_eq!(counter(&unit), counter(&twin));
}

#[test]
fn marks_and_effects_can_be_told_apart() {
    use Mark::*;
    for grid in [Grid::Hex, Grid::Square] {
        let marks = [Reach, FarReach, Selected, Ready, Target, Hover, Hidden, Threat, Objective, Arc];
        assert_distinct(marks.map(|mark| cell_mark(grid, mark)));
        assert_distinct([Side::First, Side::Second].map(|side| facing_mark(grid, side, Facing::N)));
    }
    assert_distinct([Effect::Smoke, Effect::Flash, Effect::Blast, Effect::Clash].map(effect));
}

#[test]
fn a_die_face_is_a_white_picture_or_nothing() {
    let faces = ["sabre", "foot", "horse-and-guns", "flag"].map(die_face);
    for face in &faces {
        assert!(face.raster(24.0).rgba.chunks(4).all(|pixel| pixel[3] == 0 || pixel[..3] == [255; 3]));
    }
    assert_distinct(faces);
    assert!(die_face("blank").raster(24.0).rgba.iter().all(|&channel| channel == 0));
}

#[test]
fn an_engraving_is_black_lines_on_clear_paper() {
    let words = ["victory", "defeat", "charge", "defence", "storming", "retreat", "peace", "war"];
    let pictures = words.map(|word| engraving(Side::First, word, "fusiliers", Some("cuirassiers"), "farmland"));
    for (word, picture) in words.iter().zip(&pictures) {
        assert!(!picture.svg().contains("-unknown"), "{word} needs a stand-in");
        let pixels = picture.raster(56.0).rgba;
        assert!(pixels.chunks(4).all(|pixel| pixel[..3] == [0; 3]), "{word} is not black");
        let inked = pixels.chunks(4).map(|pixel| f32::from(pixel[3]) / 255.0).sum::<f32>() / (pixels.len() / 4) as f32;
        assert!((0.15..0.6).contains(&inked), "{word} is {inked} ink");
    }
    assert_eq!(engraving(Side::First, "gossip", "fusiliers", Some("cuirassiers"), "farmland"), pictures[7]);
    assert_distinct(pictures);
}

#[test]
fn an_engraving_shows_the_papers_own_troops_and_country() {
    assert_distinct([
        engraving(Side::First, "victory", "fusiliers", Some("cuirassiers"), "farmland"),
        engraving(Side::First, "victory", "askaris", Some("cuirassiers"), "farmland"),
        engraving(Side::First, "victory", "fusiliers", None, "farmland"),
        engraving(Side::First, "victory", "fusiliers", Some("cuirassiers"), "desert"),
    ]);
    for word in ["victory", "retreat", "peace"] {
        let pictures = Side::BOTH.map(|side| engraving(side, word, "fusiliers", None, "farmland"));
        assert!(!pictures[1].svg().contains("-unknown"), "{word} needs a stand-in");
        assert_distinct(pictures);
    }
}

#[test]
fn a_raster_keeps_within_its_limits() {
    for px_per_unit in [0.0, -5.0, f32::NAN] {
        let raster = icon().raster(px_per_unit);
        assert_eq!((raster.width, raster.height, raster.rgba.len()), (1, 1, 4));
    }
    assert_eq!(cell_mark(Grid::Square, Mark::Hidden).raster(f32::INFINITY).width, 4096);
}

#[test]
fn a_picture_fills_its_cloth_and_tiles_fit_a_cell() {
    let scenario = Shipped::all()[0].scenario();
    let whole = picture(&scenario, &Battle::new(scenario.clone()).view(Side::First));
    assert_eq!(whole.bounds(), cloth(&scenario).bounds());
    assert!(whole.raster(12.0).rgba.chunks(4).all(|pixel| pixel[3] > 200));
    assert!(ground_tiles(&scenario).iter().all(|tile| (tile.bounds().width - 1.0).abs() < 1e-4));
}
