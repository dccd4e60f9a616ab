//! F11 and F12: losses, and return fire.

use super::position::{Position, draft, hits, revised, start, state};

#[test]
fn f11_the_seventh_hit_eliminates_or_in_the_draft_the_thirteenth() {
    for (edition, taken) in [revised, draft].into_iter().zip([5, 11]) {
        let play = edition("a line F6", &format!("t line F5 hits={taken}")).start();
        assert_eq!(play.clone().roll("shoot a t", &[2, 2, 6, 1]).figures("t"), 1);
        assert_eq!(play.roll("shoot a t", &[2, 4]).at("t"), "lost");
    }
}

#[test]
fn f11_a_unit_tests_only_if_it_is_hit() {
    let play = start("a line F6", "t line F5");
    assert_eq!([1, 2].map(|face| play.next_roll("shoot a t", &[2, face]).rule), ["F10", "F4"]);
}

#[test]
fn f11_failure_disrupts_a_unit_or_routs_one_that_was_disrupted() {
    let after = |north, dice: &[u8]| state(&start("a line F6", north).roll("shoot a t", dice), "t");
    assert_eq!(after("t line F5", &[2, 2, 2]), "disrupted");
    assert_eq!(after("t line F5 disrupted", &[2, 2, 2]), "lost");
    assert_eq!(after("t line F5 disrupted", &[2, 2, 3]), "disrupted");
}

#[test]
fn f11_a_charged_unit_that_fails_routs_and_the_charger_takes_its_square_with_his_leader() {
    let play = start("a line F6, c captain F6", "t line F5, u line F4").roll("charge a t", &[3, 2, 1]);
    assert_eq!([play.at("t"), play.at("a"), play.at("c")], ["lost", "F5", "F5"]);
}

#[test]
fn f11_a_charger_advances_on_eliminating_but_not_against_a_unit_that_stands_and_a_shooter_never() {
    let play = start("a line F6", "t line F5 hits=4");
    assert_eq!(play.clone().roll("charge a t", &[3, 4]).at("a"), "F5");
    assert_eq!(play.clone().roll("charge a t", &[3, 2, 3, 1]).at("a"), "F6");
    assert_eq!(play.roll("volley a t", &[3, 4]).at("a"), "F6");
}

#[test]
fn f11_a_charger_does_not_advance_into_impassable_ground() {
    let play = revised("a line F6", "t line F5").terrain("marsh", "F5").start().roll("charge a t", &[3, 2, 1]);
    assert_eq!([play.at("t"), play.at("a")], ["lost", "F6"]);
}

#[test]
fn f11_a_charger_that_fails_after_the_reply_is_only_disrupted() {
    assert_eq!(state(&start("a line F6", "t line F5").roll("charge a t", &[3, 1, 2, 1]), "a"), "disrupted acted");
}

#[test]
fn f12_a_unit_fires_back_even_if_it_was_missed_and_the_attacker_tests_but_does_not_reply() {
    let play = start("a line F6", "t line F4").roll("shoot a t", &[2, 1, 6, 3]);
    assert_eq!((hits(&play, "a"), hits(&play, "t")), (3, 0));
    assert_eq!([state(&play, "a"), state(&play, "t")], ["acted", "replied"]);
}

#[test]
fn f12_a_disrupted_unit_does_not_return_fire() {
    for attack in ["shoot a t", "charge a t"] {
        assert_eq!(start("a line F6", "t line F5 disrupted").odds(attack).attacker.loss.len(), 1);
    }
    assert_eq!(hits(&start("a line F6", "t line F5").roll("shoot a t", &[2, 6, 1]), "a"), 0);
}

#[test]
fn f12_a_unit_replies_once_in_a_player_turn_and_still_has_its_own_activation() {
    let play = start("a line F6, b line G6", "t line F5").roll("shoot a t", &[2, 1, 1]).roll("charge b t", &[3, 1]);
    let play = play.act("end").roll("shoot t a", &[2, 1, 1]).act("end");
    assert_eq!(play.next_roll("shoot b t", &[2, 1]).purpose, "return fire: t");
}

#[test]
fn f12_a_unit_replies_only_if_it_could_shoot_the_attacker() {
    let replies = |position: Position| position.start().odds("shoot a t").attacker.loss.len() > 1;
    assert!(!replies(revised("a light-artillery F7", "t line F4")));
    assert!(replies(revised("a light-artillery F8", "t light-artillery F4")));
    assert!(!replies(revised("a line F6", "t line F4").terrain("woods", "F6")));
    assert!(replies(draft("a line F6", "t line F4").terrain("woods", "F6")));
    assert!(!replies(draft("a line F6", "t line F4").terrain("entrenchment", "F6")));
}

#[test]
fn f12_a_unit_that_could_not_reply_keeps_its_shot() {
    let play = start("a light-artillery F8, b line H4", "t line F4").roll("shoot a t", &[3, 1]);
    assert_eq!(hits(&play.roll("shoot b t", &[2, 1, 2, 3]), "b"), 1);
}

#[test]
fn f12_muskets_reply_past_a_nearer_enemy_but_a_gun_with_one_next_to_it_cannot() {
    let replies = |north| start("a line F6, b line F3", north).odds("shoot a t").attacker.loss.len() > 1;
    assert_eq!([replies("t line F4"), replies("t light-artillery F4")], [true, false]);
}

#[test]
fn f12_return_fire_can_eliminate_the_attacker() {
    let play = start("a line F6 hits=6", "t line F5").roll("charge a t", &[3, 1, 2]);
    assert_eq!([play.at("a"), play.at("t")], ["lost", "F5"]);
}
