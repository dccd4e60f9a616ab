//! C5: hills, cliffs and roads.

use sandtable_rules::Scenario;

use super::position::{alone, proposal, proposed};

#[test]
fn c5_only_skirmishers_and_mountain_guns_climb_where_two_contours_share_an_edge() {
    let hill = |south: &str| alone(south).block("difficult-hill", [150, 250, 450, 400]);
    let steep = |south: &str| hill(south).block("difficult-hill", [250, 320, 350, 400]).moving();
    assert_eq!(hill("a rifles 300:410").moving().verdict("move a 300,385 0"), "allowed");
    assert_eq!(steep("a rifles 200:410").verdict("move a 200,385 0"), "allowed");
    for (kind, furthest) in [("rifles", 400), ("gun", 400), ("gun mountain", 385), ("skirmishers", 360)] {
        let play = steep(&format!("a {kind} 300:410"));
        let verdicts = [furthest, furthest - 2].map(|y| play.verdict(&format!("move a 300,{y} 0")));
        assert_eq!(verdicts, ["allowed", "C5"], "{kind}");
    }
}

#[test]
fn c5_a_cliff_can_be_neither_entered_nor_jumped() {
    let play = alone("a cavalry 300:420").block("cliff", [100, 396, 500, 400]).moving();
    let verdicts = [400, 390, 320].map(|y| play.verdict(&format!("move a 300,{y} 0")));
    assert_eq!(verdicts, ["allowed", "C5", "C5"]);
}

#[test]
fn c5_horse_that_would_enter_bad_going_too_late_stop_at_its_edge() {
    let play = alone("a cavalry 300:500").block("woods", [200, 300, 400, 420]).moving();
    let stopped = proposal(&play, "move a 300,380 0");
    assert!((stopped.poses[0].1.at()[1] - 420.0).abs() <= 0.2, "{stopped:?}");
    assert_eq!(stopped.limit.unwrap().rule, "C5");
}

#[test]
fn c5_a_road_is_followed_round_a_bend_and_a_railway_is_no_road() {
    let bend = [[300, 600], [300, 450], [200, 350], [0, 350]];
    let woods = |way| alone("a rifles 300:490").block("woods", [100, 300, 400, 590]).path(way, &bend, 20).moving();
    assert_eq!(["road", "railway"].map(|way| woods(way).verdict("move a 265,415 315")), ["allowed", "C9"]);
    assert!(proposed(&woods("road"), "move a 263,416 0").ends_with(" 315"));
}

#[test]
fn c5_a_road_drawn_as_an_outline_is_refused() {
    let text = alone("a rifles 300:490").block("road", [100, 300, 400, 590]).text();
    assert!(Scenario::parse("test.toml", &text).unwrap_err().to_string().contains("needs a \"path\""));
}
