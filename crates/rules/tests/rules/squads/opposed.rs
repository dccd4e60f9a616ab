//! Q5, Q6 and Q7: combat by opposed rolls.

use super::position::{opposed, told};
use crate::play::Play;

/// So many millimetres apart, edge to edge.
fn facing(own: &str, target: &str, gap: u16) -> Play {
    let radius = |unit: &str| if unit.starts_with(char::is_numeric) { 60 } else { 40 };
    let north = 1000 - radius(own) - gap - radius(target);
    opposed(&format!("a {own} 600:1000"), &format!("t {target} 600:{north}")).acting()
}

#[test]
fn q5_each_weapon_has_its_range_and_its_targets() {
    let rows = [
        ("pistols", 300, [true, false]),
        ("rifles", 600, [true, false]),
        ("flamethrower", 150, [true, false]),
        ("support-weapon", 600, [true, false]),
        ("anti-tank", 600, [false, true]),
        ("missile-launcher", 300, [true, true]),
        ("grenades", 150, [false, true]),
        ("claws", 10, [false, false]),
        ("power-claws", 10, [false, false]),
    ];
    for (weapon, range, [troops, big]) in rows {
        for (target, is_named) in
            [("5 light claws", troops), ("vehicle light claws", big), ("creature heavy claws", big)]
        {
            let verdicts =
                [range, range + 1].map(|gap| facing(&format!("5 light {weapon}"), target, gap).verdict("shoot a t"));
            assert_eq!(verdicts, [if is_named { "allowed" } else { "Q5" }, "Q5"], "{weapon} at {target}");
        }
    }
}

#[test]
fn q5_a_unit_adds_its_best_one_weapon_its_leader_and_its_effort() {
    let rows = [
        ("rifles", "shoot", 0),
        ("rifles veteran", "shoot", 1),
        ("rifles hero", "intensive-fire", 3),
        ("rifles+support-weapon+missile-launcher", "shoot", 2),
        ("rifles+flamethrower+anti-tank", "shoot", 0),
    ];
    for (own, verb, bonus) in rows {
        let play = facing(&format!("5 light {own}"), "9 light claws", 200).roll(&format!("{verb} a t"), &[2, 1]);
        assert_eq!(play.figures("t"), 8 - bonus, "{own}");
    }
}

#[test]
fn q6_the_margin_buys_casualties_by_armour_and_cover() {
    for (armour, in_the_open, in_cover) in [("light", 6, 3), ("power", 3, 2), ("heavy", 2, 1)] {
        let position = opposed("a 5 light rifles 600:900 veteran", &format!("t 9 {armour} claws 600:400"));
        let lost = [position.clone(), position.block("rough", [590, 390, 700, 500])]
            .map(|position| 9 - position.acting().roll("shoot a t", &[6, 1]).figures("t"));
        assert_eq!(lost, [in_the_open, in_cover], "{armour}");
    }
}

#[test]
fn q6_a_big_model_costs_the_same_in_cover() {
    for (size, cost) in [("light", 4), ("medium", 5), ("heavy", 6)] {
        let position = opposed("a 5 light anti-tank 600:900", &format!("t vehicle {size} claws 600:400"));
        let play = position.block("ruins", [500, 300, 700, 500]).acting();
        assert_eq!(
            [cost - 2, cost - 1].map(|die| play.clone().roll("shoot a t", &[die, 1]).at("t")),
            ["600,400", "lost"]
        );
    }
}

#[test]
fn q6_a_target_that_is_not_beaten_shoots_back_and_is_not_answered() {
    let play = facing("5 light rifles", "5 power pistols veteran", 300);
    assert_eq!(play.clone().roll("shoot a t", &[4, 3, 5, 4]).figures("a"), 3);
    assert_eq!(play.clone().roll("shoot a t", &[1, 6, 1, 6]).figures("t"), 5);
    assert_eq!(told(&play, "shoot a t", &[5, 3]).last().unwrap(), "A win by 1 was too small to do harm.");
    assert_eq!(facing("5 light rifles", "5 power pistols", 301).roll("shoot a t", &[1, 6]).figures("a"), 5);
}

#[test]
fn q7_close_combat_is_rolled_until_there_is_a_casualty() {
    assert_eq!(facing("5 power claws", "5 power rifles", 1).verdict("fight a t"), "Q7");
    let play = facing("5 power claws", "6 power rifles", 0);
    let after = play.clone().roll("fight a t", &[2, 3, 3, 3, 1, 6]);
    assert_eq!([after.figures("a"), after.figures("t")], [3, 6]);
    assert_eq!(play.clone().roll("powerful-attack a t", &[3, 3]).figures("t"), 5);
    assert_eq!(play.next_roll("fight a t", &[2, 3]).rule, "Q7");
}

#[test]
fn q7_a_fight_with_a_big_model_is_one_roll_and_claws_do_not_tell() {
    let ends = ["claws", "power-claws"].map(|weapon| {
        facing(&format!("2 light {weapon}"), "creature light rifles", 0).roll("fight a t", &[2, 1]).at("t")
    });
    assert_eq!(ends, ["600,900", "lost"]);
}

#[test]
fn an_attack_says_what_each_side_adds() {
    let play = facing("5 light rifles+support-weapon veteran", "5 power rifles hero", 250);
    let notes = play.battle.attack_notes(play.battle.scenario().action("shoot a t").unwrap()).unwrap();
    assert_eq!(notes.title, "Shoot at t, at 10 in");
    assert_eq!(notes.lines[0], "D6+3 (+2 support weapon, +1 veteran) against D6+2 (+2 hero)");
}
