//! M22 to M24 and M27: armoured cars, transport and boats.

use super::position::{Position, position, start};

const LADEN: &str = "t truck H4, load foot aboard=t hits=5";

fn river(south: &str, north: &str) -> Position {
    position(south, north).terrain("water", "E4 F4 G4 H4 I4")
}

#[test]
fn m22_vehicles_and_boats_are_always_supported() {
    for kind in ["armoured-car", "truck", "wagon", "bowser", "aeroplane landed"] {
        assert_eq!(start("a foot H7", &format!("t {kind} H4")).fight("battle a t", &[1, 2, 2]).at("t"), "H4", "{kind}");
    }
    assert_eq!(river("a foot H7", "t boat H4").start().roll("battle a t", &[1, 2, 2]).standing().unwrap(), "stand t");
}

#[test]
fn m22_a_hex_that_a_vehicle_cannot_retreat_is_a_hit_on_it() {
    assert_eq!(start("a foot H4", "t truck H1").fight("battle a t", &[1, 1, 1, 2, 5]).at("t"), "lost");
    assert_eq!(start("a foot H2", "t armoured-car H1").fight("battle a t", &[1, 1, 2, 6]).at("t"), "lost");
}

#[test]
fn m22_a_blocked_retreat_does_nothing_if_the_attack_could_not_hit() {
    assert_eq!(start("a foot H4", "t armoured-car H1").fight("battle a t", &[1, 1, 1]).at("t"), "H1");
}

#[test]
fn m23_an_armoured_car_fires_three_dice_as_an_early_machine_gun_even_after_moving() {
    let play = start("a armoured-car A5", "t foot H5");
    assert_eq!(play.clone().act("move a C5").verdict("battle a t"), "M2");
    assert_eq!(play.act("move a D5").fight("battle a t", &[5, 6, 2]).figures("t"), 6);
}

#[test]
fn m23_only_artillery_bombs_and_melee_hit_it() {
    let attacks = [
        ("foot H7", "battle", &[6, 6, 6][..], "H4"),
        ("machine-gun H7", "battle", &[6, 6, 6], "H4"),
        ("aeroplane H4", "strafe", &[6, 6, 6], "H4"),
        ("artillery set-up H7", "battle", &[6, 2, 2, 6], "lost"),
        ("boat field-gun H7", "battle", &[6, 2, 2, 6], "lost"),
        ("aeroplane H4", "bomb", &[6, 2, 2, 2, 6], "lost"),
        ("foot bow H5", "battle", &[6, 2, 2, 6], "lost"),
    ];
    for (attacker, verb, dice, fate) in attacks {
        let play = start(&format!("a {attacker}"), "t armoured-car H4");
        assert_eq!(play.fight(&format!("{verb} a t"), dice).at("t"), fate, "{attacker}");
    }
}

#[test]
fn m23_it_ignores_bonus_hits_and_battles_back() {
    assert_eq!(start("a foot H5", "t armoured-car H4").fight("battle a t", &[5, 5, 5, 5, 2, 2]).figures("a"), 7);
}

#[test]
fn m23_flags_count_from_any_attack() {
    assert_eq!(start("a foot H7", "t armoured-car H4, u foot I3").fight("battle a t", &[1, 1, 2]).at("t"), "H3");
}

#[test]
fn m23_each_hit_is_rolled_again_and_only_a_six_destroys_it() {
    let play = start("a artillery set-up H7", "t armoured-car H4");
    let fate = |dice: [u8; 5]| play.clone().fight("battle a t", &dice).at("t");
    assert_eq!([[6, 6, 2, 5, 5], [6, 6, 2, 5, 6]].map(fate), ["H4", "lost"]);
}

#[test]
fn m24_a_truck_or_wagon_takes_one_foot_unit_or_one_gun() {
    for carrier in ["truck", "wagon"] {
        let south = format!("v {carrier} H5, a foot G5, gun artillery I5, maxim machine-gun G6, horse cavalry H6");
        let play = start(&south, "t foot A1");
        let verdicts = ["a", "gun", "maxim", "horse"].map(|unit| play.verdict(&format!("load {unit} v")));
        assert_eq!(verdicts, ["allowed", "allowed", "allowed", "M24"]);
        assert_eq!(play.act("load a v").verdict("load gun v"), "M24");
    }
}

#[test]
fn m24_a_truck_or_wagon_never_enters_woods_even_in_retreat() {
    let play = position("a wagon H5, car armoured-car G5", "t truck A1").terrain("woods", "G4").start();
    assert_eq!([play.verdict("move a G4"), play.verdict("move car G4")], ["M24", "allowed"]);
    let play = position("a foot H7", "t truck H4").terrain("woods", "H3 I3").start();
    assert_eq!(play.fight("battle a t", &[1, 1, 2, 1]).at("t"), "H4");
}

#[test]
fn m24_on_one_or_two_each_figure_aboard_is_lost_on_a_six() {
    for face in [1, 2] {
        assert_eq!(start("a foot H7", LADEN).fight("battle a t", &[6, 2, 2, face, 4, 5, 6]).figures("load"), 2);
    }
}

#[test]
fn m24_on_three_or_four_each_figure_aboard_is_lost_on_five_or_six() {
    for face in [3, 4] {
        assert_eq!(start("a foot H7", LADEN).fight("battle a t", &[5, 2, 2, face, 4, 5, 6]).figures("load"), 1);
    }
}

#[test]
fn m24_on_five_or_six_the_vehicle_and_its_load_are_destroyed_for_a_token_each() {
    for face in [5, 6] {
        let play = start("a foot H7", LADEN).fight("battle a t", &[6, 6, 2, face]);
        assert_eq!(([play.at("t"), play.at("load")], play.tokens().0), (["lost"; 2].map(String::from), [2, 0]));
    }
}

#[test]
fn m24_a_second_hit_falls_on_the_survivors_of_the_first() {
    let play = position("a foot H7", LADEN).with_reserves().start().fight("battle a t", &[6, 6, 2, 1, 6, 6, 1, 3, 5]);
    assert_eq!([play.at("t"), play.at("load")], ["H4", "lost"]);
}

#[test]
fn m24_loading_takes_the_passengers_order_and_the_turn_of_both() {
    let play = start("lorry truck H7, a foot H8, far foot H9, b foot A9", "t foot H4");
    assert_eq!(play.verdict("load far lorry"), "M24");
    assert_eq!(play.clone().act("move lorry G8").verdict("load a lorry"), "M24");
    let play = play.act("load a lorry");
    assert_eq!([play.at("a"), play.orders()], ["aboard lorry", "3 orders, 2 left"]);
    assert_eq!([play.verdict("move lorry H6"), play.verdict("unload a H7")], ["M10", "M10"]);
}

#[test]
fn m24_a_unit_aboard_neither_moves_nor_battles_nor_is_a_target() {
    let play = start("lorry truck H7, a foot aboard=lorry", LADEN);
    assert_eq!([play.verdict("move a H6"), play.verdict("battle a t")], ["M24", "M24"]);
    assert_eq!(start("a foot H7", LADEN).verdict("battle a load"), "M11");
}

#[test]
fn m24_a_truck_that_has_moved_unloads_on_a_later_turn_in_its_own_hex() {
    let play = start("lorry truck H9, a foot aboard=lorry", "t foot A1").act("move lorry H6");
    assert_eq!(play.verdict("unload a H6"), "M24");
    assert_eq!(play.next_turn().cells("unload", "a"), ["H6"]);
}

#[test]
fn m24_foot_may_battle_on_the_turn_it_gets_out_and_a_gun_may_not() {
    for (kind, verdict) in [("foot", "allowed"), ("machine-gun", "M10")] {
        let play = start(&format!("lorry truck H7, a {kind} aboard=lorry"), "t foot H4").act("unload a H7");
        assert_eq!(play.verdict("battle a t"), verdict, "{kind}");
    }
}

#[test]
fn m24_once_unloaded_the_vehicle_is_removed_for_no_token() {
    let play = start("lorry truck H7, a foot aboard=lorry", "t foot H4").act("unload a H7");
    assert_eq!((play.at("lorry").as_str(), play.tokens().0), ("withdrawn", [0, 0]));
}

#[test]
fn m27_a_boat_keeps_to_water_and_moves_two_and_battles_by_its_weapon_and_grade() {
    let play = river("a boat red field-gun E4", "t foot M4").start();
    assert_eq!(play.cells("move", "a"), ["F4", "G4"]);
    assert_eq!(play.verdict("move a E5"), "M27");
    assert_eq!(play.act("move a G4").dice("battle a t"), 4);
}

#[test]
fn m27_a_boat_carries_what_its_capacity_allows() {
    let play = river("launch boat H4 capacity=2, a foot H5, b cavalry I5, c foot H3", "t foot A1").start();
    assert_eq!(play.act("load a launch").act("load b launch").verdict("load c launch"), "M27");
}

#[test]
fn m27_a_boat_unloads_onto_a_free_bank_and_stays_on_the_table() {
    let play = river("launch boat H4, a foot aboard=launch, b foot H5", "t foot H1").start();
    assert_eq!(play.cells("unload", "a"), ["H3", "I3", "I5"]);
    let play = play.act("unload a H3");
    assert_eq!(
        [&play.at("launch"), play.verdict("move launch G4"), play.verdict("battle a t")],
        ["H4", "M10", "allowed"]
    );
}

#[test]
fn m27_foot_that_lands_in_rough_ground_may_not_battle() {
    let play = river("launch boat H4, a foot aboard=launch", "t foot H1").terrain("woods", "H3").start();
    assert_eq!(play.act("unload a H3").verdict("battle a t"), "M21");
}

#[test]
fn m27_a_boat_is_hit_as_a_truck() {
    let play = river("a foot H7", "t boat H4, load foot aboard=t hits=6").start();
    assert_eq!(play.clone().fight("battle a t", &[5, 2, 2, 3, 5, 4]).figures("load"), 1);
    assert_eq!(play.fight("battle a t", &[5, 2, 2, 5]).at("load"), "lost");
}

#[test]
fn m27_an_armoured_boat_is_hit_as_an_armoured_car() {
    let fate = |south, dice: &[u8]| river(south, "t boat H4 armoured").start().fight("battle a t", dice).at("t");
    assert_eq!(fate("a foot H7", &[6, 6, 6]), "H4");
    assert_eq!([5, 6].map(|face| fate("a foot H5", &[6, 5, 2, face])), ["H4", "lost"]);
}

#[test]
fn m27_an_officer_boards_with_his_unit_sails_with_the_boat_and_stays_aboard() {
    let play = river("launch boat H4, a foot H5, hale officer H5", "t foot A1").start().act("load a launch");
    let play = play.next_turn().act("move launch G4").next_turn().act("unload a G5");
    assert_eq!([play.at("a"), play.at("hale")], ["G5", "G4"]);
}

#[test]
fn m27_a_boat_retreats_only_over_water() {
    let play = river("a foot H7", "t boat H4").terrain("water", "I3").start();
    assert_eq!(play.fight("battle a t", &[1, 1, 2]).at("t"), "I3");
}
