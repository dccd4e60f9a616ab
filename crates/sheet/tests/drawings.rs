//! The drawings as a front end uses them.

use std::collections::HashSet;

use sandtable_rules::{Battle, Facing, Grid, PieceView, Role, Shipped, Side};
use sandtable_sheet::{
    Drawing, Effect, Mark, cell_mark, cloth, counter, counter_seen, die_face, effect, facing_mark, ground_tiles, icon,
    leader_seat, picture,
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
fn each_of_thirteen_hits_shows() {
    let mut unit = a_unit();
    unit.full_strength = 13;
    assert_distinct((1..=13).map(|strength| {
        unit.strength = strength;
        counter(&unit)
    }));
}

#[test]
fn a_turned_table_puts_the_arrowhead_on_the_other_side() {
    let [mut north_east, mut south_west] = [a_unit(), a_unit()];
    (north_east.facing, south_west.facing) = (Some(Facing::Ne), Some(Facing::Sw));
    assert_eq!(counter_seen(&south_west, true), counter(&north_east));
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
        assert_distinct([Side::First, Side::Second].map(|side| facing_mark(grid, side)));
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
