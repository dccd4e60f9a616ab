//! F7, and the going of F1 and F8.

use super::position::{Position, needs, revised, start};

fn alone(kind: &str) -> Position {
    revised(&format!("a {kind} F6"), "t line A1")
}

#[test]
fn f1_light_infantry_and_warriors_move_two_squares_and_the_others_one_or_none() {
    let kinds = ["grenadiers", "line", "light", "warriors", "light-artillery", "medium-artillery"];
    assert_eq!(kinds.map(|kind| alone(kind).start().cells("move", "a").len()), [8, 8, 24, 24, 8, 0]);
}

#[test]
fn f1_only_warriors_go_two_squares_into_or_through_difficult_ground() {
    for woods in ["F4", "E5 F5 G5"] {
        let goes = |kind| needs(&alone(kind).terrain("woods", woods).start(), "move a F4");
        assert_eq!([goes("light"), goes("warriors")], [None, Some(2)], "{woods}");
    }
}

#[test]
fn f1_leaving_difficult_ground_is_a_move_in_the_open() {
    assert_eq!(needs(&alone("light").terrain("woods", "F6").start(), "move a F4"), Some(2));
    assert_eq!(needs(&alone("line").terrain("woods", "F6").start(), "move a F5"), Some(2));
}

#[test]
fn f1_a_gun_enters_difficult_ground_only_by_road_bridge_or_ford() {
    let position = alone("light-artillery").terrain("woods", "E5 F5").terrain("road", "F5").terrain("stream", "E7");
    let play = position.terrain("bridge", "F7").terrain("ford", "G7").start();
    let scores = ["E5", "E7", "F5", "F7", "G7"].map(|cell| needs(&play, &format!("move a {cell}")));
    assert_eq!(scores, [None, None, Some(4), Some(4), Some(4)]);
}

#[test]
fn f7_a_unit_stops_on_coming_next_to_an_enemy() {
    let play = revised("a light F6", "t line G4").terrain("lake", "E5").start();
    assert_eq!([play.verdict("move a F5"), play.verdict("move a F4")], ["allowed", "F7"]);
}

#[test]
fn f7_a_unit_next_to_an_enemy_steps_only_to_a_square_that_is_next_to_none() {
    assert_eq!(start("a line F6", "t line F5").cells("move", "a"), ["E7", "F7", "G7"]);
    assert_eq!(start("a line F6", "t line F5, u line H8").cells("move", "a"), ["E7", "F7"]);
    assert_eq!(start("a warriors F6", "t line F5").cells("skirmish", "a"), ["E7", "F7", "G7"]);
}

#[test]
fn f7_a_unit_that_has_stepped_clear_may_close_again() {
    let play = start("a warriors F6", "t line F5");
    assert_eq!(["move a E6", "move a E5", "skirmish a E6"].map(|one| play.verdict(one)), ["allowed", "F7", "F7"]);
}

#[test]
fn f7_a_two_square_move_passes_through_a_friend_who_has_no_enemy_next_to_him() {
    let past = |north| start("a light F6, b line G5", north).verdict("move a H4");
    assert_eq!([past("t line A1"), past("t line F4")], ["allowed", "F7"]);
}

#[test]
fn f7_a_move_neither_ends_on_a_unit_nor_passes_through_an_enemy() {
    let play = start("a light F6, b line F7", "t line G5");
    assert_eq!(["move a F7", "move a G5", "move a H4", "move a F6"].map(|one| play.verdict(one)), ["F7"; 4]);
}

#[test]
fn f7_regulars_and_light_artillery_alone_go_one_square_further_by_road() {
    let goes = |kind, cell| needs(&alone(kind).terrain("road", "F6 F5 F4 F3").start(), &format!("move a {cell}"));
    assert_eq!(["grenadiers", "line", "light-artillery"].map(|kind| goes(kind, "F4")), [Some(2), Some(2), Some(4)]);
    assert_eq!(["line", "light", "warriors"].map(|kind| goes(kind, "F3")), [None; 3]);
    assert_eq!(goes("medium-artillery", "F5"), None);
}

#[test]
fn f7_the_whole_move_must_be_on_the_road() {
    for road in ["F5 F4", "F6 F4", "F6 F5"] {
        assert_eq!(needs(&alone("line").terrain("road", road).start(), "move a F4"), None, "{road}");
    }
}

#[test]
fn f7_a_road_leaves_difficult_ground_difficult_and_the_easiest_way_is_taken() {
    let score = |road| needs(&alone("line").terrain("woods", "F5").terrain("road", road).start(), "move a F4");
    assert_eq!([score("F6 F5 F4"), score("F6 F5 G5 F4")], [Some(3), Some(2)]);
}

#[test]
fn f8_each_terrain_is_open_difficult_or_impassable() {
    let rows = [
        ("buildings entrenchment hill road", Some(2)),
        ("woods fields fences stream rough bridge ford", Some(3)),
        ("marsh lake river", None),
    ];
    for (kinds, score) in rows {
        for kind in kinds.split(' ') {
            let play = alone("line").terrain(kind, "F5").start();
            assert_eq!(needs(&play, "move a F5"), score, "{kind}");
            assert_eq!(play.verdict("move a F5"), score.map_or("F8", |_| "allowed"), "{kind}");
        }
    }
}

#[test]
fn f8_a_bridge_or_ford_crosses_a_river_and_a_road_alone_does_not() {
    let position = alone("line").terrain("bridge", "E5").terrain("river", "E5 F5 G5").terrain("ford", "G5");
    let play = position.terrain("road", "F6 F5").start();
    assert_eq!(["move a E5", "move a F5", "move a G5"].map(|one| play.verdict(one)), ["allowed", "F8", "allowed"]);
}
