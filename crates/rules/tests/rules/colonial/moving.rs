//! C9: single moves, groups and passing through.

use super::position::{alone, bare, next_turn, offered, proposal, proposed, spot};
use crate::play::Play;

fn verdicts<const N: usize>(play: &Play, moves: [&str; N]) -> [&'static str; N] {
    moves.map(|order| play.verdict(&format!("move {order}")))
}

#[test]
fn c9_an_element_goes_any_way_that_takes_neither_front_corner_too_far() {
    let play = alone("a rifles 300:500").moving();
    assert_eq!(verdicts(&play, ["a 350,500 0", "a 270,540 0", "a 300,520 180"]), ["allowed"; 3]);
    assert_eq!(verdicts(&play, ["a 351,500 0", "a 300,455 30", "a 300,500 0"]), ["C9"; 3]);
}

#[test]
fn c9_a_move_is_swept_and_needs_a_gap_as_wide_as_its_base() {
    let gap = |x| alone(&format!("a cavalry 300:500, l cavalry 260:450, r cavalry {x}:450")).moving();
    assert_eq!([340, 338].map(|x| gap(x).verdict("move a 300,400 0")), ["allowed", "C9"]);
}

#[test]
fn c9_a_rear_rank_can_step_up_into_line_and_a_file_can_turn_about() {
    let play = alone("a rifles 300:500, b rifles 300:520, c rifles 260:500, d rifles 220:500").moving();
    assert_eq!(verdicts(&play, ["b 340,500 0", "c 260,520 180", "b 300,480 0"]), ["allowed", "allowed", "C9"]);
}

#[test]
fn c9_mounted_pass_through_foot_and_skirmishers_through_anyone_facing_along_their_way() {
    let verdict = |mover: &str, friend: &str| {
        alone(&format!("a {mover} 300:500, f {friend}")).moving().verdict("move a 300,430 0")
    };
    let passes = [("cavalry", "rifles 300:470"), ("cavalry", "rifles 300:490:180"), ("skirmishers", "cavalry 300:465")];
    assert_eq!(passes.map(|(mover, friend)| verdict(mover, friend)), ["allowed"; 3]);
    let stops =
        [("cavalry", "cavalry 300:465"), ("cavalry", "rifles 310:480:90"), ("mounted-infantry", "rifles 300:475")];
    assert_eq!(stops.map(|(mover, friend)| verdict(mover, friend)), ["C9"; 3]);
}

const LINE: &str = "a rifles 260:500, b cavalry 300:500, c rifles 300:530";

#[test]
fn c9_a_group_faces_one_way_in_edge_and_corner_contact() {
    let play = alone(&format!("{LINE}, d rifles 340:505, e rifles 220:520:180")).moving();
    assert_eq!(verdicts(&play, ["a+b+c 260,480 0"]), ["allowed"]);
    assert_eq!(verdicts(&play, ["a+c 260,480 0", "b+d 300,480 0", "a+e 260,480 0"]), ["C9"; 3]);
    assert_eq!(play.battle.group_of(play.counter("c").id), ["c", "b", "a"].map(|id| play.counter(id).id));
}

#[test]
fn c9_a_group_goes_only_straight_ahead_and_at_its_slowest_pace() {
    let play = alone(LINE).moving();
    assert_eq!(verdicts(&play, ["b+a+c 300,449 0", "b+a+c 310,480 0", "b+a+c 300,520 0"]), ["C9"; 3]);
    let play = play.act("move b+a+c 300,450 0");
    assert_eq!([spot(&play, "a"), spot(&play, "c")], ["260,450 0", "300,480 0"]);
}

#[test]
fn c9_a_group_wheels_forward_on_a_front_corner_as_far_as_its_outer_corner_can_go() {
    let play = alone("a rifles 260:500, b rifles 300:500").moving();
    let wheels =
        ["a+b 257.3,490 330", "b+a 302.7,490 30", "a+b 255.3,487.1 320", "a+b 260,500 330", "a+b 257.3,510 30"];
    assert_eq!(verdicts(&play, wheels), ["allowed", "allowed", "C9", "C9", "C9"]);
    assert_eq!(spot(&play.act("move a+b 257.3,490 330"), "b"), "291.9,470 330");
}

#[test]
fn c9_a_group_slides_half_a_base_width_only_to_line_up_with_an_enemy() {
    let play = bare("a blades 260:500, b blades 300:500", "n spears 315:450").moving();
    let slides = ["b+a 315,450 0", "b+a 315,480 0", "b+a 315,495 0", "a+b 315,450 0"];
    assert_eq!(verdicts(&play, slides), ["allowed", "allowed", "C9", "C9"]);
}

#[test]
fn c9_only_a_column_enters_bad_going_or_a_river_or_gains_by_a_road() {
    let army = alone("a rifles 300:500, b rifles 340:500, c rifles 300:520");
    let wet = army.clone().path("river", &[[0, 470], [600, 470]], 20);
    for position in [army.clone().block("rough", [200, 400, 400, 480]), wet] {
        assert_eq!(verdicts(&position.moving(), ["a+c 300,475 0", "a+b 300,475 0"]), ["allowed", "C9"]);
    }
    let road = army.path("road", &[[300, 600], [300, 0]], 20).moving();
    assert_eq!(verdicts(&road, ["a+c 300,400 0", "a+b 300,400 0", "a+b 300,450 0"]), ["allowed", "C9", "allowed"]);
}

#[test]
fn c9_a_group_never_drifts_apart_however_often_it_wheels() {
    let army = "a rifles 220:400, b gun 260:400, c blades 300:400, d blades 300:415, e rifles 340:400";
    let mut play = alone(army).with("turns = 99").moving();
    for turn in 0..60 {
        let pose = play.counter("a").place.pose().unwrap();
        let (at, degrees) = (pose.at(), pose.degrees() + if turn % 2 == 0 { 3.71 } else { -2.33 });
        let wheel = proposed(&play, &format!("move a+b+c+d+e {},{} {degrees}", at[0], at[1]));
        play = next_turn(play.act(&wheel));
    }
    let [a, e] = ["a", "e"].map(|id| play.counter(id).place.pose().unwrap().at());
    assert!(((a[0] - e[0]).hypot(a[1] - e[1]) - 120.0).abs() < 0.15, "{a:?} and {e:?}");
    assert_eq!(play.battle.group_of(play.counter("a").id).len(), 5);
}

#[test]
fn a_drag_that_goes_too_far_is_drawn_back_and_says_why() {
    let play = alone("a rifles 300:500, b cavalry 100:500, f cavalry 130:400:90").moving();
    let long = proposal(&play, "move a 302,300 0");
    assert_eq!(
        (long.poses[0].1.to_string(), long.allowance, long.limit.unwrap().rule),
        ("300,450 0".into(), 50.0, "C9")
    );
    let blocked = proposal(&play, "move b 100,385 0");
    assert!((blocked.poses[0].1.at()[1] - 420.0).abs() <= 0.2 && blocked.limit.unwrap().reason.contains("in the way"));
}

#[test]
fn a_drop_near_a_friend_snaps_into_line_or_column() {
    let play = alone("a cavalry 300:540, f rifles 300:460").moving();
    assert_eq!(proposed(&play, "move a 346,455 10"), "move a 340,460 0");
    assert_eq!(proposed(&play, "move a 295,486 350"), "move a 300,480 0");
    assert_eq!(proposed(&play, "move a 360,470 10"), "move a 360,470 10");
}

#[test]
fn a_groups_wish_becomes_the_nearest_straight_move_or_wheel() {
    let play = alone("a rifles 260:500, b rifles 300:500").moving();
    assert_eq!(proposed(&play, "move a+b 280,470 0"), "move a+b 260,470 0");
    assert_eq!(proposed(&play, "move a+b 260,300 0"), "move a+b 260,450 0");
    assert_eq!(proposed(&play, "move a+b 260,500 330"), "move a+b 257.3,490 330");
    let widest = proposal(&play, "move a+b 260,500 270");
    assert!((widest.distance - 50.0).abs() < 0.3 && widest.poses.len() == 2, "{widest:?}");
}

#[test]
fn the_options_have_the_advance_the_charge_the_overlap_and_the_line() {
    let play = bare("a blades 260:500, b blades 300:500, c cavalry 390:505", "n spears 305:455").moving();
    let (line, horse) = (offered(&play, "a"), offered(&play, "c"));
    for order in ["move a 260,450 0", "move a 260,475 0", "move a 265,455 0", "move a+b 265,455 0"] {
        assert!(line.contains(&order.into()), "{order}: {line:?}");
    }
    for order in ["move c 340,500 0", "move c 345,455 0", "move c 325,435 270"] {
        assert!(horse.contains(&order.into()), "{order}: {horse:?}");
    }
}
