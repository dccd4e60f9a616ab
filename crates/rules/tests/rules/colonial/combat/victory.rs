//! C19.

use super::{Position, duel, points_lost};
use crate::play::Play;

const FIGHT: &str = "fight a t";

/// With armies of no more points than they bring.
fn small(position: Position) -> Play {
    let text = position.text().replace("options = { points = 36 }", "");
    Play::new(sandtable_rules::Scenario::parse("test.toml", &text).expect("a scenario"))
        .roll("begin", &[6])
        .act("end-moves")
}

#[test]
fn c19_a_side_that_is_behind_is_beaten_when_it_has_lost_half_its_army() {
    let play = small(duel("warband", "blades, u blades 100:100")).roll(FIGHT, &[6, 1]);
    assert_eq!((play.result(), points_lost(&play)), ("South", [0, 2]));
    let play = small(duel("warband", "blades, u gun 100:100")).roll(FIGHT, &[6, 1, 1]);
    assert_eq!(play.result(), "undecided");
}

#[test]
fn c19_the_battle_is_judged_as_the_bound_ends_and_equal_losses_decide_nothing() {
    let play = small(duel("warband, b blades 100:300", "blades, u warband 100:300")).roll(FIGHT, &[6, 1]);
    assert_eq!(play.result(), "undecided");
    assert_eq!(play.clone().roll("fight b u", &[1, 6, 1]).result(), "undecided");
    assert_eq!(play.roll("fight b u", &[1, 3]).result(), "South");
}

#[test]
fn c19_a_dead_general_loses_the_battle_only_for_a_side_that_is_behind() {
    let play = duel("warband, b warband 100:300", "general, u blades 100:300").joined().roll(FIGHT, &[6, 1]);
    assert_eq!(play.clone().roll("fight b u", &[3, 1, 1]).result(), "undecided");
    assert_eq!(play.roll("fight b u", &[6, 1]).result(), "South");
}

#[test]
fn c19_a_camp_costs_four_points_and_a_town_four_while_the_enemy_holds_it() {
    assert_eq!(points_lost(&duel("blades", "camp").after(FIGHT, &[6, 1])), [0, 4]);
    let north = "d denizens 300:290, c camp 270:230, b blades 400:240:270";
    let play = super::armies("a horde 300:300", north).block("town", [240, 180, 360, 300]).joined();
    let play = play.roll("fight a d", &[6, 1, 6]);
    assert_eq!(points_lost(&play), [0, 8], "a camp in a town falls with it");
    let play = play.act("move b 360,240 270").act("end-moves").roll("fight b a", &[6, 1, 1]);
    assert_eq!(points_lost(&play), [1, 4]);
}
