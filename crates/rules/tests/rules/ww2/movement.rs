//! W9 and W10: moves, and the order of a player turn.

use super::position::{bare, field, needs, start, task};
use crate::play::{Play, phase, state};

const ROAD: &str = "D8 D7 D6 D5 D4 D3 D2";

fn reach(play: &Play, cell: &str) -> bool {
    play.verdict(&format!("move a {cell}")) == "allowed"
}

#[test]
fn w9_each_type_has_its_move_across_country_and_by_road() {
    let table = [
        ("infantry mortar anti-tank-gun field-gun anti-aircraft-gun", [1, 2]),
        ("motorised-infantry observer tank-destroyer self-propelled-gun armoured-infantry tank", [2, 3]),
        ("armoured-car", [2, 4]),
        ("heavy-tank", [2, 2]),
        ("pillbox", [0, 0]),
    ];
    for (kind, paces) in table.iter().flat_map(|(kinds, paces)| kinds.split(' ').map(move |kind| (kind, paces))) {
        let open = field(&format!("a {kind} D8"), "t infantry A1");
        let furthest = |play: Play| ROAD.split(' ').filter(|cell| reach(&play, cell)).count();
        assert_eq!([furthest(open.start()), furthest(open.terrain("road", ROAD).start())], *paces, "{kind}");
    }
}

#[test]
fn w10_a_diagonal_is_one_square() {
    assert_eq!(start("a infantry D6", "t infantry A1").cells("move", "a").join(" "), "C5 C6 C7 D5 D7 E5 E6 E7");
    assert_eq!(start("a tank D6", "t infantry A1").cells("move", "a").len(), 24);
}

#[test]
fn w10_the_road_move_needs_every_square_on_the_road() {
    let on = |start: &str| field(&format!("a infantry {start}"), "t infantry A1").terrain("road", ROAD).start();
    assert!(reach(&on("D7"), "D5") && !reach(&on("D7"), "C5") && !reach(&on("C7"), "D5"));
}

#[test]
fn w10_a_unit_stops_in_woods_or_buildings_unless_it_comes_by_road() {
    for kind in ["woods", "buildings"] {
        let belt = |start: &str| field(&format!("a tank {start}"), "t infantry A1").terrain(kind, "B6 C6 D6 E6 F6");
        assert!(reach(&belt("D7").start(), "D6") && !reach(&belt("D7").start(), "D5"));
        let by_road = belt("D7").terrain("road", ROAD).start();
        assert!(reach(&by_road, "D4") && reach(&by_road, "C5"));
        assert!(!reach(&belt("C7").terrain("road", ROAD).start(), "D5"));
    }
    assert!(reach(&field("a tank D7", "t infantry A1").terrain("fields", "C6 D6 E6").start(), "D5"));
}

#[test]
fn w10_a_unit_stops_next_to_an_enemy_but_may_leave_freely() {
    let play = field("a armoured-car D8", "t infantry C5").terrain("road", ROAD).start();
    assert!(reach(&play, "D6") && !reach(&play, "D5"));
    let play = start("a tank D6", "t infantry D5");
    assert!(reach(&play, "D8") && reach(&play, "C5") && !reach(&play, "C4"));
}

#[test]
fn w10_no_unit_enters_or_passes_through_another_s_square() {
    let play = start("a tank D8, b infantry C7, c infantry D7, d infantry E7", "t infantry A1");
    assert_eq!([play.verdict("move a D7"), play.verdict("move a D6")], ["W10"; 2]);
}

#[test]
fn w10_a_river_is_crossed_only_at_a_bridge_or_a_ford() {
    let river = field("a tank D6", "t infantry A1").terrain("river", "A5 B5 C5 D5 E5 F5 G5 H5");
    assert!(!reach(&river.start(), "D5") && !reach(&river.start(), "D4"));
    for crossing in ["bridge", "ford"] {
        assert!(reach(&river.clone().terrain(crossing, "D5").start(), "D4"));
    }
}

#[test]
fn w10_a_soft_unit_moves_or_fires_and_armour_does_both_at_minus_1() {
    let moved = |kind: &str| start(&format!("a {kind} D7"), "t mortar D4").act("move a D6");
    let (lorries, half_tracks) = (moved("motorised-infantry"), moved("armoured-infantry"));
    assert_eq!((lorries.verdict("shoot a t"), state(&lorries, "a").as_str()), ("W10", "acted"));
    assert_eq!((needs(&half_tracks, "shoot a t"), state(&half_tracks, "a").as_str()), ([8, 11], "moved"));
    assert_eq!(needs(&start("a armoured-infantry D6", "t mortar D4"), "shoot a t"), [7, 10]);
    assert_eq!(half_tracks.verdict("move a D5"), "W10");
}

#[test]
fn w10_the_first_shot_ends_the_moves_and_each_unit_fires_once() {
    let play = start("a tank D6, b tank E6", "t infantry D4").roll("shoot a t", &[1, 1]);
    assert_eq!(phase(&play), "fire");
    assert_eq!(["move b E5", "shoot a t", "shoot b t"].map(|action| play.verdict(action)), ["W10", "W10", "allowed"]);
    assert_eq!(play.act("end").act("end").verdict("shoot a t"), "allowed");
}

#[test]
fn w10_a_phase_with_nothing_to_do_is_skipped() {
    let play = bare("a tank D7", "t infantry D4").start();
    assert_eq!((phase(&play), play.verdict("end-moves")), ("move", "W10"));
    assert_eq!(task(&play.clone().act("move a D6")), "fire (1 unit can)");
    assert_eq!(task(&play.act("move a D8")), "end the turn");

    let play = bare("a tank D8", "t pillbox D1").start().act("end");
    assert_eq!((play.asked(), play.battle.turn()), ("South", 2));
}

#[test]
fn t8_a_unit_may_leave_by_an_objective_s_edge_in_place_of_a_move() {
    let play = field("a tank D1, b tank D2", "t infantry A4")
        .with("objective = [{ side = 'South', exit = 'north', units = 1 }]")
        .start();
    assert_eq!((play.verdict("exit b"), play.act("exit a").result()), ("T8", "South"));
}
