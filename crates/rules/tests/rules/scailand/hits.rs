//! S1 and S5: what an attack inflicts.

use sandtable_rules::{Dice, Event, Manner};

use super::position::{hits, table};

#[test]
fn s1_each_type_adds_to_its_die_by_the_era() {
    let arms = [
        ("infantry", "shoot", [4, 6]),
        ("skirmishers", "shoot", [2, 4]),
        ("artillery", "shoot", [2, 4]),
        ("cavalry", "charge", [6, 4]),
        ("dragoons", "shoot", [2, 4]),
        ("dragoons", "charge", [2, 4]),
    ];
    for (kind, verb, expected) in arms {
        let play = |era| table(&format!("a {kind} L9"), "t infantry L8").option("era", era).start();
        assert_eq!(["musket", "rifle"].map(|era| hits(&play(era), &format!("{verb} a t"), 4)), expected, "{kind}");
    }
}

#[test]
fn s1_a_low_die_does_no_harm_and_asks_nothing() {
    let play = table("a artillery L12", "t infantry L8").start().roll("shoot a t", &[1]);
    assert_eq!((play.figures("t"), play.asked()), (15, "South"));
}

#[test]
fn s1_range_is_the_longer_leg_plus_half_the_shorter() {
    let verdict =
        |kind, at| table(&format!("a {kind} B16 ne"), &format!("t infantry {at}")).start().verdict("shoot a t");
    assert_eq!(["B12", "C12", "E13"].map(|at| verdict("infantry", at)), ["allowed"; 3]);
    assert_eq!(["B11", "D12", "F12"].map(|at| verdict("infantry", at)), ["S1"; 3]);
    assert_eq!(["R16", "S16"].map(|at| verdict("artillery", at)), ["allowed", "S1"]);
}

#[test]
fn s1_only_horsemen_charge_and_cavalry_never_shoots() {
    let play = table("a infantry L9, b cavalry M9, c artillery K9", "t infantry L8").start();
    assert_eq!(["charge a t", "shoot b t", "charge c t"].map(|attack| play.verdict(attack)), ["S1"; 3]);
}

#[test]
fn s1_the_fifteenth_hit_eliminates_a_unit() {
    let play = table("a infantry L9", "t infantry L8 hits=10 disorganised").with_reserves().start();
    assert_eq!([4, 5].map(|pips| play.clone().fight("shoot a t", &[pips]).at("t")), ["L8", "lost"]);
}

#[test]
fn s5_cover_halves_hits_rounding_up() {
    for cover in ["woods", "town"] {
        let play = table("a dragoons L9", "t skirmishers L8").option("era", "rifle").terrain(cover, "L8").start();
        assert_eq!([hits(&play, "shoot a t", 5), hits(&play, "charge a t", 1)], [3, 1], "{cover}");
    }
}

#[test]
fn s5_a_charge_from_outside_the_arc_is_doubled_and_a_shot_is_not() {
    let play = |facing| table("a dragoons L9", &format!("t infantry L8 {facing}")).option("era", "rifle").start();
    assert_eq!(["s", "se", "e", "n"].map(|facing| hits(&play(facing), "charge a t", 3)), [3, 3, 6, 6]);
    assert_eq!(hits(&play("n"), "shoot a t", 3), 3);
}

#[test]
fn s5_a_unit_in_a_town_has_no_flank() {
    let play = |cover| table("a cavalry L9", "t skirmishers L8 n").terrain(cover, "L8").start();
    assert_eq!(["town", "woods"].map(|cover| hits(&play(cover), "charge a t", 3)), [3, 5]);
}

#[test]
fn s5_only_a_charge_from_below_is_halved_by_a_hill() {
    let play = |hill| table("a dragoons L9", "t infantry L8").option("era", "rifle").terrain("hill", hill).start();
    assert_eq!(["L8", "L8 L9", "L9"].map(|hill| hits(&play(hill), "charge a t", 5)), [3, 5, 5]);
    assert_eq!(hits(&play("L8"), "shoot a t", 5), 5);
}

#[test]
fn s5_doubling_comes_first_and_each_halving_rounds_up() {
    let play = table("a cavalry L9", "t skirmishers L8 n").terrain("woods", "L8").terrain("hill", "L8").start();
    assert_eq!(hits(&play, "charge a t", 3), 3);
}

#[test]
fn s5_a_musket_era_charger_falls_back_from_a_target_that_holds() {
    let after =
        |era, north| table("a cavalry L9", north).option("era", era).with_reserves().start().fight("charge a t", &[3]);
    assert_eq!(after("musket", "t infantry L8").at("a"), "L11");
    assert_eq!(after("rifle", "t infantry L8").at("a"), "L9");
    assert_eq!(after("musket", "t infantry L8 hits=10").at("a"), "L9", "it retired");
    assert_eq!(after("musket", "t infantry L8 hits=14").at("a"), "L9", "it was eliminated");
}

#[test]
fn s5_a_charger_falls_back_as_far_as_it_can_and_the_odds_leave_that_out() {
    let play = |marsh| table("a cavalry L9", "t infantry L8").terrain("marsh", marsh).start();
    let after = ["L11", "K11 L11 M11", "K10 L10 M10"].map(|marsh| play(marsh).fight("charge a t", &[3]).at("a"));
    assert!(["K11", "M11"].contains(&after[0].as_str()) && after[1..] == ["L10", "L9"], "{after:?}");
    assert_eq!(play("A1").odds("charge a t").attacker.driven_back, 0.0);
}

#[test]
fn a_charge_is_told_as_one() {
    let mut battle = table("a cavalry L9", "t infantry L8").start().battle;
    let events = battle.apply(battle.scenario().action("charge a t").unwrap(), &mut Dice::given([1])).unwrap();
    assert!(matches!(events[0], Event::Attacked { manner: Manner::Charge, .. }));
}
