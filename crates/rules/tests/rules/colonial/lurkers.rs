//! C11: what lurkers keep secret, and where they stay.

use sandtable_rules::{Place, Side};

use super::position::{bare, next_turn, spot};
use crate::play::Play;

#[test]
fn c11_lurkers_who_arrive_late_are_secret_and_appear_from_that_turn_on() {
    let position = bare("a lurkers arrives=2, b blades 40:550", "n warband 300:300");
    let first = position.block("woods", [200, 200, 400, 400]).moving();
    let state = |play: Play| (play.battle.view(Side::Second).pieces[0].place, play.verdict("lurk a 300,300 0"));
    assert_eq!(state(first.clone()), (Place::Unknown, "C8"));
    assert_eq!(state(next_turn(first)), (Place::Unknown, "allowed"));
}

#[test]
fn c11_the_refusal_of_a_shot_does_not_tell_lurkers_from_rifles_in_ambush() {
    let [lurkers, rifles] = ["lurkers", "rifles ambush"].map(|hidden| {
        let battle = bare(&format!("a {hidden}, b blades 40:550"), "n warband 300:300").moving().battle;
        let shot = battle.scenario().action("shoot a n").unwrap();
        battle.supposing(shot).odds(shot).unwrap_err()
    });
    assert_eq!(lurkers, rifles);
}

#[test]
fn c11_lurkers_who_win_an_assault_stay_in_their_terrain() {
    let position = bare("a lurkers 300:300", "d denizens 300:260, n blades 40:50");
    let position = position.block("town", [240, 180, 360, 300]).block("woods", [240, 300, 360, 400]);
    let play = position.moving().act("end-moves").roll("fight a d", &[6, 1, 1]);
    assert_eq!(["a", "d"].map(|piece| spot(&play, piece)), ["300,300 0", "lost"]);
}

#[test]
fn c11_a_recoil_pushes_lurkers_only_within_their_terrain_and_a_trap_not_at_all() {
    let after = |lurkers: &str, south| {
        let position = bare(&format!("a blades 300:300, l {lurkers} 300:315, b gun 40:550"), "t blades 300:300");
        let play = position.block("rough", [200, 320, 400, south]).moving().act("end-moves");
        let play = play.roll("fight a t", &[3, 4, 1]);
        ["a", "l"].map(|piece| spot(&play, piece))
    };
    assert_eq!(after("lurkers", 400), ["300,315 0", "300,330 0"]);
    assert_eq!(after("lurkers", 325), ["lost", "300,315 0"]);
    assert_eq!(after("lurkers trap", 400), ["lost", "300,315 0"]);
}

#[test]
fn c11_lurkers_turn_to_face_only_within_their_terrain_and_a_trap_not_at_all() {
    let after = |lurkers: &str, west| {
        let position = bare(&format!("l {lurkers} 300:300"), "t blades 280:320:90");
        spot(&position.block("rough", [west, 200, 400, 400]).moving().act("end-moves"), "l")
    };
    assert_eq!(after("lurkers", 200), "280,320 270");
    assert_eq!([after("lurkers", 315), after("lurkers trap", 200)], ["300,300 0"; 2]);
}
