//! F1, F2 and F6: scores, leaders and activations.

use super::position::{activation, hits, needs, revised, start, state};

#[test]
fn f1_each_type_has_its_score_for_each_action() {
    let rows = [
        ("grenadiers", [2, 3, 2, 3, 2, 0]),
        ("line", [2, 3, 2, 3, 3, 0]),
        ("light", [2, 2, 2, 0, 4, 0]),
        ("warriors", [2, 2, 3, 0, 0, 4]),
        ("light-artillery", [4, 0, 3, 0, 0, 0]),
        ("medium-artillery", [0, 0, 4, 0, 0, 0]),
    ];
    let actions = ["move a F7", "move a G7", "shoot a t", "volley a t", "charge a t", "skirmish a F7"];
    for (kind, scores) in rows {
        let play = revised(&format!("a {kind} F6"), "t line F5").terrain("rough", "G7").start();
        for (action, score) in actions.into_iter().zip(scores) {
            let expected = if score > 0 { (Some(score), "allowed") } else { (None, "F1") };
            assert_eq!((needs(&play, action), play.verdict(action)), expected, "{kind}: {action}");
        }
    }
}

#[test]
fn f1_the_score_succeeds_and_one_less_fails() {
    let play = revised("a line F6", "t line A1").terrain("woods", "F5").start();
    assert_eq!([3, 2].map(|die| play.clone().roll("move a F5", &[die]).at("a")), ["F5", "F6"]);
}

#[test]
fn f1_diagonals_are_one_square_and_units_have_no_facing() {
    let play = start("a line F6, b line B6", "t line D8");
    assert_eq!(play.cells("move", "b"), ["A5", "A6", "A7", "B5", "B7", "C5", "C6", "C7"]);
    assert_eq!((play.verdict("shoot a t"), play.counter("a").facing), ("allowed", None));
}

#[test]
fn f1_warriors_move_one_square_and_shoot_on_one_roll() {
    let play = start("a warriors F6", "t line F3");
    assert_eq!(play.cells("skirmish", "a"), ["E5", "F5", "G5"]);
    assert_eq!([play.verdict("skirmish a F4"), play.verdict("skirmish a F7")], ["F1", "F9"]);
    let play = play.roll("skirmish a F5", &[4, 6, 3, 1]);
    assert_eq!((play.at("a").as_str(), hits(&play, "t"), play.verdict("shoot a t")), ("F5", 3, "F6"));
}

#[test]
fn f1_warriors_who_fall_back_see_across_the_square_that_they_left() {
    assert_eq!(hits(&start("a warriors F6", "t line F5").roll("skirmish a F7", &[4, 2, 3, 1]), "t"), 1);
}

#[test]
fn f1_warriors_with_several_targets_choose_after_moving_and_roll_no_second_activation() {
    let play = start("a warriors F6, b line A8", "t line E3, u line G3, far line F1").roll("skirmish a F5", &[4]);
    assert_eq!(play.cells("shoot", "a"), ["t", "u"]);
    assert_eq!((needs(&play, "shoot a u"), play.standing()), (None, None));
    assert_eq!(["shoot a far", "move b A7", "end"].map(|action| play.verdict(action)), ["F9", "F1", "F1"]);
    assert_eq!(hits(&play.roll("shoot a u", &[6, 3, 1]), "u"), 3);
}

#[test]
fn f2_a_leader_never_acts_and_goes_where_his_unit_goes() {
    let play = start("a line F6, wolfe commander F6", "t line F4, dumas captain F4");
    assert_eq!(["move wolfe F7", "shoot wolfe t", "shoot a dumas"].map(|action| play.verdict(action)), ["F2"; 3]);
    assert_eq!(play.roll("move a G7", &[2]).at("wolfe"), "G7");
}

#[test]
fn f2_a_leader_falls_with_a_unit_that_is_eliminated_or_routs() {
    let shot = |unit: &str, dice| start("a line F6", &format!("{unit}, dumas captain F5")).fight("shoot a t", dice);
    assert_eq!(shot("t line F5 hits=6", &[2, 2]).at("dumas"), "lost");
    assert_eq!(shot("t line F5 disrupted", &[2, 2, 1, 1]).at("dumas"), "lost");
    assert_eq!(shot("t line F5", &[2, 6, 1, 1]).at("dumas"), "F5");
}

#[test]
fn f2_either_leader_gives_his_unit_a_re_roll_but_only_the_commander_its_neighbours() {
    let rerolls = |others: &str| {
        let play = start(&format!("a line F6, {others}"), "t line G5, montcalm commander G5");
        activation(&play, "move a F7").is_some_and(|activation| activation.rerolls)
    };
    assert!(rerolls("c captain F6") && rerolls("c commander F6") && rerolls("b line E7, c commander E7"));
    assert!(!rerolls("b line E7, c captain E7") && !rerolls("b line D7, c commander D7"));
}

#[test]
fn f2_a_failed_activation_is_re_rolled_once_however_many_leaders_are_near() {
    let play = start("a line F6, c captain F6, b line E6, wolfe commander E6", "t line A1").roll("move a F5", &[1]);
    assert_eq!([play.asked(), &play.standing().unwrap(), play.verdict("move b E5")], ["South", "re-roll a", "F2"]);
    let (passed, failed) = (play.clone().roll("re-roll a", &[2]), play.roll("re-roll a", &[1]));
    assert_eq!([&passed.at("a"), passed.asked(), &failed.at("a"), failed.asked()], ["F5", "South", "F6", "North"]);
}

#[test]
fn f2_a_re_rolled_activation_carries_out_the_attack_that_was_named() {
    let play = start("a line F6, c captain F6", "t line F5").fight("volley a t", &[2, 3, 6, 3, 1]);
    assert_eq!(hits(&play, "t"), 6);
}

#[test]
fn f2_the_re_roll_may_be_declined() {
    let play = start("a line F6, c captain F6", "t line A1").roll("move a F5", &[1]).act("keep a");
    assert_eq!([&play.at("a"), play.asked()], ["F6", "North"]);
}

#[test]
fn t6_the_defender_is_asked_about_his_test_and_the_attacker_waits() {
    let play = start("a line F6", "t line F5, dumas captain F5").roll("shoot a t", &[2, 2, 1]);
    assert_eq!([play.asked(), &play.standing().unwrap(), play.verdict("end")], ["North", "re-roll t", "F2"]);
    assert_eq!(state(&play.clone().roll("re-roll t", &[3, 1]), "t"), "replied");
    assert_eq!(state(&play.clone().roll("re-roll t", &[2]), "t"), "disrupted");
    assert_eq!(state(&play.act("keep t"), "t"), "disrupted");
}

#[test]
fn f6_each_unit_acts_once_in_a_turn() {
    let play = start("a line F6, b line A8", "t line F3").roll("move a F5", &[2]);
    assert_eq!(["shoot a t", "move a F6", "move b A7"].map(|action| play.verdict(action)), ["F6", "F6", "allowed"]);
    assert_eq!(play.act("end").act("end").verdict("shoot a t"), "allowed");
}

#[test]
fn f6_the_first_failure_ends_the_activations() {
    let play = start("a line F6, b line A8", "t line F5").roll("shoot a t", &[1]);
    assert_eq!((hits(&play, "t"), play.asked(), play.verdict("move b A7")), (0, "North", "F3"));
}

#[test]
fn f6_the_turn_waits_to_be_ended_and_says_when_that_gives_something_up() {
    let play = start("a line F6, idle medium-artillery A8", "t line L1");
    assert!(play.battle.options(None)[0].forfeits);
    let play = play.roll("move a F5", &[6]);
    assert!(play.asked() == "South" && !play.battle.options(None)[0].forfeits);
}
