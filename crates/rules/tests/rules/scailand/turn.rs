//! S2: the phases, and the arc.

use super::position::{shows, table};
use crate::play::phase;

#[test]
fn s2_a_unit_moves_or_shoots() {
    let play = table("a infantry L10, b infantry A16", "t infantry L7").start();
    assert_eq!(play.clone().act("move a L9 n").verdict("shoot a t"), "S2");
    assert_eq!(play.clone().act("turn a L10 ne").verdict("shoot a t"), "S2");
    let shot = play.fight("shoot a t", &[1]);
    assert_eq!([shot.verdict("move a L9 n"), shot.verdict("shoot a t")], ["S2", "S2"]);
}

#[test]
fn s2_moves_come_first_then_shooting_then_charges() {
    let play = table("a infantry L11, b infantry M11, c cavalry K8", "t infantry L7").option("era", "rifle").start();
    let shooting = play.clone().act("halt");
    assert_eq!((phase(&play), phase(&shooting), shooting.verdict("move a L10 n")), ("move", "shoot", "S2"));
    let charging = shooting.act("cease-fire");
    assert_eq!((phase(&charging), charging.verdict("shoot a t")), ("charge", "S2"));
    assert_eq!(play.clone().fight("shoot a t", &[1]).verdict("move b M10 n"), "S2");
    assert_eq!(play.fight("charge c t", &[1]).verdict("shoot b t"), "S2");
}

#[test]
fn s2_an_early_attack_says_that_it_cuts_a_phase_short() {
    let forfeits = |south| {
        let battle = table(south, "t infantry L7").start().battle;
        let shot = battle.scenario().action("shoot a t").unwrap();
        battle.options(shot.piece()).iter().find(|choice| choice.action == shot).unwrap().forfeits
    };
    assert_eq!(["a infantry L10", "a infantry L10, b infantry A16"].map(forfeits), [false, true]);
}

#[test]
fn s2_a_phase_with_nothing_to_do_is_skipped() {
    let play = table("a cavalry L11", "t infantry L7").start();
    assert_eq!(play.verdict("halt"), "S2", "there is only the turn to end");
    let play = play.act("move a L8 n");
    assert!(phase(&play) == "charge" && !shows(&play, "a", "acted"));
    assert!(shows(&play.fight("charge a t", &[1]), "a", "acted"));
}

#[test]
fn s2_the_arc_is_45_degrees_either_way_with_its_edges() {
    let verdict = |facing, at| {
        table(&format!("a infantry L8 {facing}"), &format!("t infantry {at}")).start().verdict("shoot a t")
    };
    assert_eq!(["J6", "N6", "O6", "L9"].map(|at| verdict("n", at)), ["allowed", "allowed", "S2", "S2"]);
    assert_eq!(["L5", "O8", "K5", "O9"].map(|at| verdict("ne", at)), ["allowed", "allowed", "S2", "S2"]);
}

#[test]
fn s2_a_unit_in_a_town_shoots_all_round() {
    assert_eq!(table("a infantry L8", "t infantry L11").terrain("town", "L8").start().verdict("shoot a t"), "allowed");
}

#[test]
fn s2_a_charge_strikes_an_adjacent_enemy_in_the_arc_in_any_terrain() {
    let play = table("a cavalry L9", "t skirmishers M8, u infantry K9, v infantry L7").terrain("woods", "M8").start();
    assert_eq!(["t", "u", "v"].map(|target| play.verdict(&format!("charge a {target}"))), ["allowed", "S2", "S2"]);
}

#[test]
fn s2_dragoons_do_not_both_shoot_and_charge() {
    let play = table("a dragoons L9", "t infantry L8").start();
    assert_eq!(play.fight("shoot a t", &[3]).verdict("charge a t"), "S2");
}
