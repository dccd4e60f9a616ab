//! B9 and T12: generals.

use super::position::{BLANK, FLAG, HIT, SABRE, hexes, shows, squares};

const LED: &str = "t infantry H4, grant general H4";
const ALONE: &str = "t infantry A1, grant general H4";

#[test]
fn b9_each_sabre_of_a_charge_is_rolled_again_and_another_kills_the_general() {
    let play = squares("a infantry H5", LED).start();
    assert_eq!(play.next_roll("charge a t", &[SABRE, SABRE, HIT]).count, 2);
    let fates = [[HIT, FLAG], [BLANK, SABRE]].map(|again| {
        let play = play.clone().roll("charge a t", &[&[SABRE, SABRE, BLANK][..], &again].concat());
        (play.at("grant"), play.figures("t"))
    });
    assert_eq!(fates, [("H4".into(), 2), ("lost".into(), 2)]);
}

#[test]
fn b9_a_sabre_that_cover_cancels_is_still_rolled_again() {
    let play = squares("a infantry H5", LED).terrain("town", "H4").start();
    let play = play.roll("charge a t", &[SABRE, BLANK, BLANK, SABRE]);
    assert_eq!((play.at("grant"), play.figures("t")), ("lost".into(), 4));
}

#[test]
fn b9_a_general_who_falls_still_cancels_his_flag_and_is_no_unit_lost() {
    let play = squares("a infantry H5", LED).start().roll("charge a t", &[SABRE, FLAG, BLANK, SABRE]);
    assert!(play.at("grant") == "lost" && !shows(&play, "t", "disordered"));
    assert_eq!(play.tokens(), ([0, 0], [1, 1]));
}

#[test]
fn b9_sabres_from_shooting_are_rolled_again_only_with_the_option() {
    let position = squares("a infantry H7", LED);
    assert_eq!(position.start().roll("shoot a t", &[SABRE]).at("grant"), "H4");
    let play = position.with("options = { generals-at-risk-from-fire = true }").start();
    let play = play.roll("shoot a t", &[SABRE, SABRE]);
    assert_eq!((play.at("grant"), play.figures("t")), ("lost".into(), 4));
}

#[test]
fn b9_a_general_with_a_unit_cannot_be_singled_out() {
    assert_eq!(squares("a infantry H5", LED).start().verdict("shoot a grant"), "B9");
}

#[test]
fn b9_a_lone_general_falls_to_any_sabre_whatever_his_cover() {
    for attack in ["shoot a grant", "charge a grant"] {
        let play = squares("a infantry H5", ALONE).terrain("fortification", "H4").start();
        assert!((play.odds(attack).target.destroyed - 91.0 / 216.0).abs() < 1e-9);
        assert_eq!(play.roll(attack, &[BLANK, SABRE, BLANK]).at("grant"), "lost");
    }
}

#[test]
fn b9_a_lone_general_who_survives_retires_up_to_three_cells() {
    let play =
        squares("a infantry H6", "t infantry A1, grant general H5").start().roll("shoot a grant", &[HIT, HIT, FLAG]);
    assert_eq!((play.asked(), play.cells("retire", "grant").join(" ")), ("North", "H2 H3 H4".into()));
    assert_eq!([&play.standing().unwrap(), play.verdict("retire grant H1")], ["retire grant H2", "B9"]);
}

#[test]
fn b9_he_retires_through_friends_but_not_enemies_and_the_standing_choice_joins_a_unit() {
    let north = "grant general H4, t infantry H3, meade general H3, u infantry G2";
    let play = hexes("a infantry H5, b infantry I3", north).start().roll("shoot a grant", &[BLANK; 3]);
    assert_eq!(play.cells("retire", "grant"), ["G1", "G2", "H1", "H2", "I1"]);
    assert_eq!(play.standing().unwrap(), "retire grant G2");
}

#[test]
fn b9_a_general_with_nowhere_to_retire_stays() {
    let play = squares("a infantry H2", "t infantry A1, grant general H1").start().roll("shoot a grant", &[BLANK; 3]);
    assert_eq!([&play.at("grant"), play.asked()], ["H1", "South"]);
}

#[test]
fn b9_a_general_left_alone_retires() {
    let play = squares("a infantry H7", "t infantry hits=3 H4, grant general H4").with_reserves().start();
    assert_eq!(play.fight("shoot a t", &[HIT]).at("grant"), "H1");
}

#[test]
fn b9_a_general_retreats_and_evades_with_his_unit() {
    let play = squares("a infantry breech-loader H5", "t skirmishers H4, grant general H4").start();
    let play = play.fight("shoot a t", &[HIT, FLAG, FLAG, FLAG]);
    assert_eq!([play.at("t"), play.at("grant")], ["H2", "H2"]);
}

#[test]
fn t12_a_general_whose_cell_is_entered_or_crossed_retires_without_a_roll() {
    for end in ["H4", "I4"] {
        let play = squares("a infantry G4", ALONE).start().act(&format!("move a {end} n"));
        assert_eq!(play.asked(), "North");
        assert_eq!(play.act("retire grant H2").at("grant"), "H2");
    }
}

#[test]
fn t12_an_overrun_general_with_nowhere_to_go_is_lost() {
    let play = squares("a infantry H2", "t infantry A1, grant general H1").start();
    assert_eq!(play.act("move a H1 n").at("grant"), "lost");
}

#[test]
fn t12_a_lone_general_does_not_block_a_retreat() {
    let play = squares("a infantry G4 e, lee general H3", "t infantry H4").start();
    let play = play.fight("shoot a t", &[FLAG, FLAG, BLANK]);
    assert_eq!((play.at("t"), play.figures("t"), play.at("lee")), ("H3".into(), 4, "H6".into()));
}
