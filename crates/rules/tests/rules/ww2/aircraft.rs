//! W14: sorties.

use super::position::{field, needs, start};
use crate::play::{Play, activation, state, told};

#[test]
fn w14_an_aircraft_flies_on_4_and_has_one_try_a_turn() {
    let play = start("a aircraft", "t tank D2");
    assert_eq!((play.at("a").as_str(), activation(&play, "sortie a t").map(|roll| roll.needs)), ("oncall", Some(4)));
    assert_eq!(state(&play.clone().roll("sortie a t", &[4, 2, 3]), "t"), "disrupted");
    let grounded = play.roll("sortie a t", &[3]);
    assert_eq!(grounded.verdict("sortie a t"), "W10");
    assert_eq!(grounded.act("end").act("end").verdict("sortie a t"), "allowed");
}

#[test]
fn w14_it_attacks_only_vehicles_in_the_open_or_in_fields() {
    let on = |target: &str, ground| field("a aircraft", &format!("t {target} D2")).terrain(ground, "D2").start();
    assert_eq!(needs(&on("tank", "hill"), "sortie a t"), [5, 8]);
    assert_eq!(needs(&on("observer", "fields"), "sortie a t"), [5, 8]);
    for (target, ground) in [("tank", "woods"), ("tank", "buildings"), ("infantry", "road"), ("pillbox", "road")] {
        assert_eq!(on(target, ground).verdict("sortie a t"), "W14", "{target} in {ground}");
    }
}

#[test]
fn w14_an_anti_aircraft_gun_in_good_order_within_2_of_the_target_cuts_the_attack_to_plus_1() {
    let with = |gun: &str| needs(&start("a aircraft", &format!("t tank D2, g anti-aircraft-gun {gun}")), "sortie a t");
    assert_eq!(["F4", "G2", "F4 disrupted"].map(with), [[9, 12], [5, 8], [5, 8]]);
    assert_eq!(needs(&start("a aircraft, g anti-aircraft-gun D3", "t tank D2"), "sortie a t"), [5, 8]);
}

#[test]
fn w14_only_such_a_gun_shoots_it_down_on_a_natural_2_or_3() {
    let guarded = start("a aircraft", "t tank D2, g anti-aircraft-gun E2");
    assert_eq!([2, 3].map(|die| guarded.clone().roll("sortie a t", &[6, 1, die]).at("a")), ["lost", "oncall"]);
    assert!((guarded.odds("sortie a t").attacker.destroyed - 3.0 / 36.0).abs() < 1e-9);
    assert_eq!(start("a aircraft", "t tank D2").roll("sortie a t", &[6, 1, 1]).at("a"), "oncall");
}

#[test]
fn w14_an_aircraft_is_never_on_the_table() {
    let play = start("a aircraft D5, b tank D6", "t tank D4");
    assert_eq!((play.at("a").as_str(), play.verdict("shoot b t")), ("oncall", "allowed"));
    assert_eq!(["move a D7", "shoot a t", "sortie b t"].map(|action| play.verdict(action)), ["W14"; 3]);
    assert_eq!(play.act("end").verdict("shoot t a"), "W11");
}

#[test]
fn t10_an_aircraft_may_come_on_call_late() {
    let play = start("a aircraft arrives=2", "t tank D2");
    assert_eq!(play.verdict("sortie a t"), "W7");
    assert_eq!(play.act("end").act("end").verdict("sortie a t"), "allowed");
}

#[test]
fn w14_the_card_says_why_it_cannot_fly_and_the_dispatch_whether_it_did() {
    let remark = |play: Play| {
        let aircraft = play.battle.scenario().piece_called("a").expect("the aircraft");
        play.battle.card(aircraft).notes.swap_remove(0).0
    };
    let ready = start("a aircraft", "t tank D2");
    assert!(told(&ready, "sortie a t", &[3])[0].ends_with("and stayed on the ground."));
    assert!(remark(ready.clone()).starts_with("Once a turn"));
    assert!(remark(ready.roll("sortie a t", &[3])).contains("its one roll"));
    assert!(remark(start("a aircraft", "t infantry D2")).contains("no vehicle"));
    assert!(remark(field("a aircraft", "t tank D2").terrain("woods", "D2").start()).contains("hidden"));
}
