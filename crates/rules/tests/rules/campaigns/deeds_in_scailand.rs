//! P3 and P4 in the Scailand War, where units retire, chargers fall back and horsemen ride through towns.

use sandtable_rules::Dice;
use sandtable_rules::internal::BattleResult;

use super::deeds::{NONE, Skirmish};
use crate::scailand::position::{Position, table};

const NAMES: [(&str, &str); 4] =
    [("town", "Otterby"), ("hill", "Mill Hill"), ("ford", "Ox Ford"), ("road", "Post Road")];

fn fight(position: Position) -> Skirmish {
    Skirmish::begin(&position.text(), &NAMES, &[])
}

fn in_the_open(south: &str, north: &str) -> Skirmish {
    fight(table(south, north).with_reserves())
}

fn at_otterby(south: &str, north: &str) -> Skirmish {
    fight(table(south, north).with_reserves().terrain("town", "L8 M8"))
}

fn next_turn(skirmish: Skirmish) -> Skirmish {
    skirmish.act("end").act("end")
}

fn losses(skirmish: &Skirmish) -> usize {
    BattleResult::of(&skirmish.0).losses.len()
}

#[test]
fn p4_a_charge_is_a_deed_if_its_target_is_eliminated_and_not_if_it_retires_or_holds() {
    let deeds = |pips| in_the_open("a cavalry L9", "t infantry L8 hits=10").roll("charge a t", &[pips]).deeds();
    assert_eq!([2, 3].map(deeds), [NONE; 2]);
    assert_eq!(deeds(4), ["a: cavalry charge"]);
}

#[test]
fn p4_a_charge_is_a_deed_when_its_target_could_have_retired_and_chose_to_stand() {
    let mut skirmish = in_the_open("a cavalry L9", "t infantry L8 hits=10");
    let charge = skirmish.0.scenario().action("charge a t").unwrap();
    skirmish.0.play_with(charge, &mut Dice::given([3])).unwrap();
    assert_eq!(skirmish.deeds(), NONE);
    assert_eq!(skirmish.act("stand t").deeds(), ["a: cavalry charge"]);
}

#[test]
fn p4_dragoons_earn_a_deed_by_a_charge_and_not_by_a_shot() {
    let after = |attack| in_the_open("a dragoons L9", "t infantry L8 hits=14").roll(attack, &[6]);
    assert_eq!(after("charge a t").deeds(), ["a: cavalry charge"]);
    assert_eq!((losses(&after("shoot a t")), after("shoot a t").deeds().len()), (1, 0));
}

#[test]
fn p4_only_the_charge_that_eliminates_counts_and_each_unit_s_only_once() {
    let skirmish = in_the_open("a cavalry K9, b cavalry L9", "t infantry L8 hits=6, u infantry M8 hits=14");
    let skirmish = skirmish.roll("charge a t", &[1]).roll("charge b t", &[6]);
    assert_eq!(skirmish.deeds(), ["b: cavalry charge"]);
    let again = next_turn(skirmish).roll("charge b u", &[6]);
    assert_eq!((losses(&again), again.deeds().len()), (2, 1));
}

#[test]
fn p4_a_town_is_taken_by_entering_it_after_its_garrison_has_retired() {
    let emptied = at_otterby("a infantry L10", "t infantry L8 hits=13").roll("shoot a t", &[4]);
    assert_eq!((losses(&emptied), emptied.deeds().len()), (0, 0));
    assert_eq!(next_turn(emptied).act("move a L8 n").deeds(), ["a: glorious action Otterby"]);
}

#[test]
fn p4_cavalry_that_clears_a_town_and_rides_through_has_not_taken_it() {
    let cleared = at_otterby("a cavalry L9, b infantry M10", "t infantry L8 hits=14").roll("charge a t", &[6]);
    let ridden_through = next_turn(cleared).act("move a L5 n");
    assert_eq!(ridden_through.deeds(), ["a: cavalry charge"]);
    assert_eq!(ridden_through.act("move b M8 n").deeds(), ["a: cavalry charge", "b: glorious action Otterby"]);
}

#[test]
fn p4_a_defence_counts_at_the_limit_after_a_miss_and_after_a_charge_thrown_back() {
    let position = table("a artillery L14, b cavalry C9", "t infantry L8, u infantry C8, v infantry T8");
    let skirmish = fight(position.terrain("town", "L8").terrain("hill", "C8").terrain("ford", "T8").with("turns = 1"));
    let over = next_turn(skirmish.roll("shoot a t", &[1]).roll("charge b u", &[1]));
    assert!(over.0.battle().outcome().is_some());
    assert_eq!(over.deeds(), ["t: valiant defence Otterby", "u: valiant defence Mill Hill"]);
}

#[test]
fn p4_a_unit_that_its_player_deploys_holds_a_position_like_one_that_is_placed() {
    let deployed = fight(table("a artillery L14", "t infantry").terrain("town", "L3")).act("deploy t L3");
    assert_eq!(deployed.roll("shoot a t", &[3]).deeds(), ["t: valiant defence Otterby"]);
}

#[test]
fn p4_a_town_on_a_hill_is_one_position_and_a_road_is_none() {
    let defended = |ground: &[&str]| {
        let position = ground.iter().fold(table("a infantry L10", "t infantry L8"), |all, one| all.terrain(one, "L8"));
        fight(position).roll("shoot a t", &[1]).deeds()
    };
    assert_eq!(defended(&["hill", "town"]), ["t: valiant defence Otterby"]);
    assert_eq!(defended(&["road", "ford"]), ["t: valiant defence Ox Ford"]);
    assert_eq!(defended(&["road"]), NONE);
}

#[test]
fn p4_the_charge_that_ends_a_battle_counts() {
    let over = fight(table("a cavalry L9", "t infantry L8 hits=14")).roll("charge a t", &[6]);
    assert_eq!((over.0.battle().outcome().is_some(), over.deeds()), (true, vec!["a: cavalry charge".to_owned()]));
}

#[test]
fn p3_a_pursuer_that_leaves_the_table_is_not_lost() {
    let position = table("a cavalry L1, b cavalry L9", "t infantry A1").option("battle", "rearguard");
    assert_eq!(losses(&fight(position).act("exit a")), 0);
}
