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
