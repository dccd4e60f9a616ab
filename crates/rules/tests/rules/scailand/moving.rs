//! S2 to S4: moving, and what the ground does.

use super::position::{ends, shows, stride, table};

const FAR_OFF: &str = "t infantry A1";

#[test]
fn s1_every_second_diagonal_step_counts_double() {
    let play = table("a infantry L8", FAR_OFF).start();
    assert_eq!(ends(&play, "move", "a").len(), 20);
    assert_eq!(["N7", "N6"].map(|to| play.verdict(&format!("move a {to} n"))), ["allowed", "S3"]);
}

#[test]
fn s2_a_move_ends_in_any_of_eight_facings() {
    let play = table("a infantry L8", FAR_OFF).start();
    assert_eq!((play.cells("move", "a").len(), play.cells("turn", "a").len()), (8 * 20, 7));
    assert_eq!(play.verdict("move a L7"), "S2");
    assert_eq!(play.act("move a L7 sw").counter("a").facing.unwrap().word(), "sw");
}

#[test]
fn s2_a_unit_stops_on_coming_next_to_an_enemy_and_may_leave_one() {
    let defile = |south| table(south, "t infantry M8").terrain("marsh", "K6 K7 K8 K9 K10 K11").start();
    assert_eq!(stride(&defile("a cavalry L11"), "a"), 2);
    assert_eq!(defile("a cavalry L9").verdict("move a L13 n"), "allowed");
}

#[test]
fn s2_no_unit_passes_through_a_friend() {
    let play = table("a infantry L9, b infantry L8, c infantry K8, d infantry M8", FAR_OFF).start();
    assert_eq!(["L8", "L7"].map(|to| play.verdict(&format!("move a {to} n"))), ["S2", "S2"]);
}

#[test]
fn s3_a_fresh_unit_may_gain_half_its_move_and_a_worn_one_lose_half() {
    let paces = [
        ("infantry", [2, 3, 1, 2]),
        ("artillery", [2, 3, 1, 2]),
        ("skirmishers", [3, 4, 1, 3]),
        ("dragoons", [3, 4, 1, 3]),
        ("cavalry", [4, 6, 2, 4]),
    ];
    for (kind, expected) in paces {
        let rolled = |(hits, pips)| {
            stride(&table(&format!("a {kind} L12 hits={hits}"), FAR_OFF).start().roll("roll a", &[pips]), "a")
        };
        assert_eq!([(7, 3), (7, 4), (8, 3), (8, 4)].map(rolled), expected, "{kind}");
    }
}

#[test]
fn s3_only_what_no_roll_could_deny_needs_no_die() {
    let [fresh, worn] = [7, 8].map(|hits| table(&format!("a cavalry L12 hits={hits}"), FAR_OFF).start());
    assert_eq!([stride(&fresh, "a"), stride(&worn, "a")], [4, 2]);
    assert_eq!([shows(&fresh, "a", "worn"), shows(&worn, "a", "worn")], [false, true]);
    assert_eq!(fresh.verdict("move a L7 n"), "S3");
    assert_eq!(fresh.roll("roll a", &[6]).act("move a L6 n").at("a"), "L6");
}

#[test]
fn s3_a_unit_that_has_rolled_moves_next_and_cannot_shoot_even_if_it_stays() {
    let play = table("a infantry L10, b infantry A16", "t infantry L7").start().roll("roll a", &[2]);
    assert_eq!(["move b A15 n", "roll a", "end"].map(|action| play.verdict(action)), ["S3"; 3]);
    let play = play.act("stay a");
    assert_eq!(["shoot a t", "roll a", "move b A15 n"].map(|action| play.verdict(action)), ["S2", "S2", "allowed"]);
}

#[test]
fn s4_only_skirmishers_enter_woods_and_only_foot_stop_in_a_town() {
    let verdicts = |terrain| {
        let play = |kind| table(&format!("a {kind} L9"), FAR_OFF).terrain(terrain, "L8").start();
        ["skirmishers", "infantry", "artillery", "cavalry", "dragoons"].map(|kind| play(kind).verdict("move a L8 n"))
    };
    assert_eq!(verdicts("woods"), ["allowed", "S4", "S4", "S4", "S4"]);
    assert_eq!(verdicts("town"), ["allowed", "allowed", "S4", "S4", "S4"]);
}

#[test]
fn s4_horse_and_guns_pass_through_a_town_but_not_a_wood() {
    let verdict =
        |terrain| table("a artillery L9", FAR_OFF).terrain(terrain, "K8 L8 M8").start().verdict("move a L7 n");
    assert_eq!(["town", "woods"].map(verdict), ["allowed", "S2"]);
}

#[test]
fn s4_water_is_impassable_but_at_a_crossing() {
    for (water, crossing) in [("river", "bridge"), ("river", "ford"), ("marsh", "bridge")] {
        let bank = table("a skirmishers L9", FAR_OFF).terrain(water, "I8 J8 K8 L8 M8 N8 O8");
        assert_eq!((bank.start().verdict("move a L8 n"), stride(&bank.start(), "a")), ("S4", 0));
        assert_eq!(stride(&bank.terrain(crossing, "L8").start(), "a"), 3);
    }
}

#[test]
fn s4_no_unit_slips_through_the_corner_of_a_river() {
    let verdict = |river| table("a infantry L9", FAR_OFF).terrain("river", river).start().verdict("move a M8 n");
    assert_eq!(["L8", "K7 L8 M9 N10"].map(verdict), ["allowed", "S2"]);
}

#[test]
fn s4_a_move_wholly_along_a_road_goes_one_further() {
    let play = |road| table("a infantry L12", FAR_OFF).terrain("road", road).start();
    assert_eq!(["L12 L11 L10 L9", "L11 L10 L9", "L12 L10 L9"].map(|road| stride(&play(road), "a")), [3, 2, 2]);
    assert_eq!(stride(&play("L12 L11 L10 L9 L8 L7").roll("roll a", &[4]), "a"), 4);
}

#[test]
fn s4_the_longest_move_is_fresh_cavalrys_by_road() {
    let play = table("a cavalry L12", FAR_OFF).terrain("road", "L12 L11 L10 L9 L8 L7 L6 L5 L4").start();
    assert_eq!(stride(&play.roll("roll a", &[4]), "a"), 7);
}

#[test]
fn s4_woods_towns_hills_and_units_block_sight() {
    let verdict =
        |terrain| table("a infantry L10", "t infantry L7").terrain(terrain, "L8").start().verdict("shoot a t");
    assert_eq!(["woods", "town", "hill", "marsh", "river"].map(verdict), ["S4", "S4", "S4", "allowed", "allowed"]);
    assert_eq!(table("a infantry L10, b infantry L9", "t infantry L7").start().verdict("shoot a t"), "S4");
}
