//! F4, F5 and F14: the test, rallying and army resolve.

use sandtable_rules::Dice;

use super::position::{Position, draft, phase, revised, start, state};

/// The least face on which North's disrupted `t` rallies.
fn least(position: Position) -> Option<u8> {
    (1..=6).find(|&face| {
        let mut play = position.start();
        assert_eq!(play.apply("end", &mut Dice::given([face, 6])), Ok(()));
        play.at("t") != "lost"
    })
}

const SOUTH: &str = "a line A8";

#[test]
fn f4_the_revised_test_passes_on_three_whatever_the_hits() {
    assert_eq!([0, 6].map(|hits| least(revised(SOUTH, &format!("t line F4 disrupted hits={hits}")))), [Some(3); 2]);
}

#[test]
fn f4_the_draft_test_is_harder_from_the_sixth_hit() {
    let needs = |hits| least(draft(SOUTH, &format!("t line F4 disrupted hits={hits}")));
    assert_eq!([0, 5, 6, 12].map(needs), [Some(2), Some(2), Some(3), Some(3)]);
}

#[test]
fn f4_the_draft_counts_the_hits_just_taken() {
    let play = draft("a line F6", "t line F5 hits=4").start();
    assert_eq!(state(&play.clone().roll("shoot a t", &[2, 2, 2, 1]), "t"), "replied");
    assert_eq!(state(&play.roll("shoot a t", &[2, 4, 2]), "t"), "disrupted");
}

#[test]
fn f4_regulars_next_to_friendly_regulars_add_one() {
    for edition in [revised, draft] {
        let needs = |kind, friends| least(edition("a line E3", &format!("t {kind} F4 disrupted hits=6, {friends}")));
        assert_eq!(needs("line", "u grenadiers G5"), Some(2));
        assert_eq!(needs("grenadiers", "u line G5 disrupted, v line F5"), Some(2));
        assert_eq!(needs("line", "u line G5 disrupted"), Some(2));
        assert_eq!(needs("line", "u line H4, v light G4, w light-artillery F5"), Some(3));
        assert_eq!(needs("light", "u line G5"), Some(3));
    }
}

#[test]
fn f4_light_infantry_and_warriors_in_cover_add_one_in_the_revision_only() {
    for (edition, sheltered) in [revised, draft].into_iter().zip([2, 3]) {
        let needs =
            |kind, ground| least(edition(SOUTH, &format!("t {kind} F4 disrupted hits=6")).terrain(ground, "F4"));
        assert_eq!([needs("light", "fences"), needs("warriors", "buildings")], [Some(sheltered); 2]);
        assert_eq!([needs("light", "rough"), needs("line", "woods"), needs("light-artillery", "woods")], [Some(3); 3]);
    }
}

#[test]
fn f4_cover_helps_the_test_against_a_charge_too() {
    let play = revised("a line F6", "t light F5").terrain("woods", "F5").start();
    assert_eq!(play.roll("charge a t", &[3, 2, 2, 1]).at("t"), "F5");
}

#[test]
fn f4_a_test_that_cannot_fail_needs_no_die() {
    assert_eq!(state(&draft(SOUTH, "t line F4 disrupted, u line G4").start().act("end"), "t"), "acted");
}

#[test]
fn f5_a_disrupted_unit_routs_or_rallies_and_then_cannot_act_this_turn() {
    let play = start(SOUTH, "t line F4 disrupted, u light H4 disrupted, v light J4").roll("end", &[3, 2]);
    assert_eq!([state(&play, "t"), state(&play, "u")], ["acted", "lost"]);
    assert_eq!([play.verdict("move t F5"), play.verdict("move v J5")], ["F6", "allowed"]);
    assert_eq!(play.act("end").act("end").verdict("move t F5"), "allowed");
}

#[test]
fn f5_only_the_side_whose_turn_begins_rallies() {
    let play = start("a line F6", "t line F5").roll("shoot a t", &[2, 1, 2, 1]).act("end");
    assert_eq!(state(&play, "a"), "disrupted");
    assert_eq!(play.next_roll("end", &[]).purpose, "rally test: a");
}

#[test]
fn f5_a_unit_that_routs_is_no_help_to_the_next() {
    let play = start(SOUTH, "t line F4 disrupted, u line G4 disrupted");
    assert_eq!([2, 1].map(|first| play.clone().roll("end", &[first, 2]).at("u")), ["G4", "lost"]);
}

#[test]
fn f5_a_led_unit_may_re_roll_its_rally() {
    let play = start(SOUTH, "t light F4 disrupted, u line G4, m commander G4").roll("end", &[1]);
    assert_eq!([phase(&play), play.asked()], ["rally", "North"]);
    let play = play.roll("re-roll t", &[3]);
    assert_eq!([phase(&play), &state(&play, "t")], ["activate", "acted"]);
}

#[test]
fn f14_losing_a_gun_or_the_commander_makes_every_unit_test_as_the_player_turn_ends() {
    for lost in ["t light-artillery F5 hits=6", "t medium-artillery F5 hits=6", "t line F5 hits=6, m commander F5"] {
        let play = start("a line F6", &format!("{lost}, u line A1, v line L1")).roll("shoot a t", &[2, 2]);
        let play = play.roll("end", &[2, 3]);
        assert_eq!([&state(&play, "u"), &state(&play, "v"), play.asked()], ["lost", "", "North"], "{lost}");
    }
}

#[test]
fn f14_other_losses_call_for_no_test() {
    let play = start("a line F6", "t line F5 hits=6, c captain F5, u line A1").roll("shoot a t", &[2, 2]);
    assert_eq!(play.act("end").asked(), "North");
}

#[test]
fn f14_a_failed_activation_brings_on_the_test_too() {
    let play = start("a line F6, b line A8", "t light-artillery F5 hits=6, u line A1").roll("shoot a t", &[2, 2]);
    assert_eq!(play.roll("move b A7", &[1, 1]).at("u"), "lost");
}

#[test]
fn f14_a_gun_that_fails_to_rally_shakes_its_own_side_at_the_end_of_that_turn() {
    let play = start(SOUTH, "t light-artillery F4 disrupted, u line A1").roll("end", &[1]);
    assert_eq!(play.roll("end", &[1]).at("u"), "lost");
}

#[test]
fn f14_each_unit_tests_once_and_losses_in_the_test_start_no_other() {
    let north = "t light-artillery F5 hits=6, m commander F5, u medium-artillery A1, v line L1";
    let play = start("a line F6", north).roll("shoot a t", &[2, 2]).roll("end", &[1, 3]);
    assert_eq!([play.at("u"), play.act("end").act("end").at("v")], ["lost", "L1"]);
}

#[test]
fn f14_if_both_armies_test_the_active_one_goes_first() {
    let play = start("a line F6, g light-artillery A8 hits=6", "t light-artillery F5 hits=6, u line A6");
    let play = play.roll("shoot a t", &[2, 2]).roll("shoot g u", &[3, 1, 2]).roll("end", &[1, 3]);
    assert_eq!([play.at("a"), play.at("u")], ["lost", "A6"]);
}

#[test]
fn f14_a_led_unit_may_re_roll_and_passing_does_not_rally_it() {
    let play = start("a line F6", "t light-artillery F5 hits=6, u line A1 disrupted, c captain A1");
    let play = play.roll("shoot a t", &[2, 2]).roll("end", &[1]);
    assert_eq!([phase(&play), play.asked()], ["resolve", "North"]);
    assert_eq!(play.next_roll("re-roll u", &[3]).purpose, "rally test: u");
}
