//! C16.

use super::{armies, duel, spot};
use crate::play::{Play, state};

const FIGHT: &str = "fight a t";

/// Both sides end their moves so many times, with nothing to fight.
fn idle(play: Play, bounds: usize) -> Play {
    (0..bounds).fold(play, |play, _| play.roll("end-moves", &[1]))
}

#[test]
fn c16_a_general_never_starts_a_combat_so_the_enemy_names_his() {
    let play = duel("general", "spears").joined();
    assert_eq!((play.asked(), play.verdict("fight t a")), ("North", "allowed"));
    assert_eq!(duel("general", "spears").judges(FIGHT), "C16");
}

#[test]
fn c16_a_general_rolls_when_his_element_recoils_or_dies_in_close_combat() {
    let position = duel("spears, g general 300:315", "blades");
    let general = |dice: [u8; 3]| spot(&position.after(FIGHT, &dice), "g");
    assert_eq!(
        [[3, 4, 1], [3, 4, 2], [3, 4, 3], [3, 4, 4]].map(general),
        ["lost", "withdrawn", "withdrawn", "300:330"]
    );
    assert_eq!(spot(&duel("spears, g general 300:315", "warband").after(FIGHT, &[1, 6, 1]), "g"), "lost");
    assert_eq!(spot(&position.after(FIGHT, &[4, 3]), "g"), "300:315");
    let shot = armies("a gun 300:400", "t horde 300:300, g general 300:270").after("shoot a t", &[3, 3]);
    assert_eq!(spot(&shot, "g"), "300:240");
}

#[test]
fn c16_a_wounded_general_comes_back_two_turns_later_beside_any_friend() {
    let play = duel("spears, g general 300:315, far horde 100:500", "blades").joined().roll(FIGHT, &[3, 4, 2, 1]);
    assert_eq!(state(&play, "g"), "wounded");
    let play = idle(play, 1);
    assert_eq!((play.battle.turn(), play.verdict("rejoin g 140,500 0")), (2, "C16"));
    let play = idle(play, 2);
    assert_eq!(["rejoin g 200,500 0", "rejoin g 130,500 0"].map(|order| play.verdict(order)), ["C16"; 2]);
    let snapped = play.battle.propose(play.battle.scenario().action("rejoin g 150,510 0").unwrap());
    assert_eq!(snapped.action.text(play.battle.scenario()), "rejoin g 140,500 0");
    let back = play.clone().act("rejoin g 140,500 0");
    assert_eq!((spot(&back, "g"), state(&back, "g")), ("140:500".into(), String::new()));
    assert_eq!(spot(&idle(play, 1), "g"), "300:330", "left unplaced, he joins the first friend");
}
