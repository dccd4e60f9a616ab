//! S8 and S9: the march to a pitched battle, and a small engagement's lack of one.

use sandtable_rules::{Dice, Facing, Side};

use super::position::{Position, column, ends, idle, placed, rosters, table};
use crate::play::{Play, phase};

fn pitched() -> Position {
    table(&column('s', 10), &column('n', 10)).option("battle", "pitched")
}

/// South has rolled a 6 and picked its units, and North has yet to roll.
fn marching() -> Play {
    pitched().open().roll("begin", &[6]).act("detach s1").act("detach s2").act("detach s3")
}

fn absent(play: &Play) -> Vec<String> {
    (1..=10).map(|number| format!("s{number}")).filter(|unit| play.at(unit) == "absent").collect()
}

/// The least and greatest row in which a unit may deploy.
fn rows(play: &Play, unit: &str) -> [u8; 2] {
    let mut rows: Vec<u8> = ends(play, "deploy", unit).iter().filter_map(|cell| cell[1..].parse().ok()).collect();
    rows.sort();
    [rows[0], rows[rows.len() - 1]]
}

#[test]
fn s8_on_three_to_five_all_ten_deploy_in_their_quarter() {
    for pips in 3..=5 {
        let play = pitched().open().roll("begin", &[pips, pips]);
        assert_eq!((absent(&play).len(), rows(&play, "s1")), (0, [13, 16]));
    }
}

#[test]
fn s8_two_units_drawn_by_lot_bog_down_and_were_never_brought() {
    // The lowest is drawn outright, and three that tie for the other place roll again.
    let play = pitched().open().roll("begin", &[1, 6, 2, 5, 1, 2, 6, 6, 2, 4, 3, 5, 4, 2, 3]);
    assert_eq!((absent(&play), play.tokens()), (vec!["s4".into(), "s8".into()], ([0, 0], [6, 5])));
    let play = idle(placed(play), 15);
    assert_eq!((absent(&play).len(), play.result()), (2, "draw"));
}

#[test]
fn s8_three_delayed_units_arrive_on_their_own_edge_for_turn_five() {
    let play = idle(placed(pitched().open().roll("begin", &[2, 1, 1, 1, 6, 6, 6, 6, 6, 6, 6, 3])), 3);
    assert_eq!((absent(&play), play.tokens().1), (vec!["s1".into(), "s2".into(), "s3".into()], [6, 6]));
    let play = idle(play, 1);
    assert!(ends(&play, "enter", "s1").len() == 24 && play.verdict("enter s1 A16") == "allowed");
    assert_eq!(placed(play).battle.turn(), 5);
}

#[test]
fn s8_a_flank_march_arrives_for_turn_four_on_the_chosen_edge_and_faces_inward() {
    for (flank, near, far, facing) in [("left-flank", "A8", "X8", Facing::E), ("right-flank", "X8", "A8", Facing::W)] {
        let play = idle(placed(marching().roll(flank, &[3])), 3);
        assert_eq!([far, "L16"].map(|cell| play.verdict(&format!("enter s1 {cell}"))), ["S8", "S8"]);
        let play = placed(play.act(&format!("enter s1 {near}")));
        assert_eq!((play.battle.turn(), play.counter("s1").facing, absent(&play).len()), (4, Some(facing), 0));
    }
}

#[test]
fn s8_nothing_that_the_enemy_is_shown_depends_on_the_flank() {
    let shown = |flank| {
        let mut play = marching();
        let events = play.battle.apply(play.battle.scenario().action(flank).unwrap(), &mut Dice::given([3])).unwrap();
        let play = idle(placed(play), 2).act("end");
        let (battle, unit) = (&play.battle, play.counter("s1").id);
        (
            (events, battle.view(Side::Second), battle.card(unit), battle.counsel().standing(unit)),
            rosters(&play, Side::First),
        )
    };
    let [(left, own_left), (right, own_right)] = ["left-flank", "right-flank"].map(shown);
    assert_eq!(left, right);
    assert!(own_left.concat().contains("west") && own_right.concat().contains("east"));
    assert!(own_left[0].starts_with("s1: "), "{own_left:?}");
}

#[test]
fn s8_against_a_flank_march_any_three_units_may_deploy_up_to_the_centre() {
    let mut play = marching().roll("left-flank", &[3]).act("deploy s4 A16");
    for (north, south) in [("n1 A8", "s5 B16"), ("n2 B1", "s6 C16"), ("n3 C5", "s7 D16"), ("n4 D8", "s8 E16")] {
        assert_eq!(rows(&play, "n10"), [1, 8]);
        play = play.act(&format!("deploy {north}"));
        assert_eq!(rows(&play, "s10"), [13, 16]);
        play = play.act(&format!("deploy {south}"));
    }
    assert_eq!(rows(&play, "n10"), [1, 4]);
}

#[test]
fn s8_a_scenario_may_fix_the_detachments_and_then_no_die_is_rolled() {
    let position = table("a infantry A16, b cavalry flank-march", "t infantry advance-force, u infantry");
    let play = position.option("battle", "pitched").open().act("begin").act("right-flank");
    assert_eq!([rows(&play, "t"), rows(&play, "u")], [[1, 8], [1, 4]]);
    assert_eq!(idle(placed(play), 3).verdict("enter b X9"), "allowed");
}

#[test]
fn s8_leaves_alone_what_the_scenario_places_and_never_takes_a_whole_side() {
    let position = table("a infantry, b infantry", "t infantry A1, u infantry arrives=2").option("battle", "pitched");
    let play = position.open().roll("begin", &[1, 5, 2]);
    assert_eq!([play.at("a"), play.at("b"), play.at("t")], ["due", "absent", "A1"]);
}

#[test]
fn s9_a_small_engagement_rolls_nothing_and_has_six_units_a_side() {
    let position = |units| table(&column('s', units), &column('n', 6)).option("battle", "small");
    let play = position(6).start();
    assert_eq!((phase(&play), rows(&play, "s1"), play.tokens().1), ("deploy", [13, 16], [4, 4]));
    assert_eq!([6, 7].map(|units| position(units).open().battle.scenario().warnings.len()), [0, 1]);
}
