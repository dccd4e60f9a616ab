//! Q3: moves, cover, sight and contact.

use sandtable_rules::internal::ZoneKind;

use super::position::{Position, drawn_to, opposed, proposal};

fn alone(details: &str) -> Position {
    opposed(&format!("a 5 light rifles 600:900 {details}"), "t 5 light claws 600:300")
}

#[test]
fn q3_a_move_is_one_step_shorter_through_difficult_ground() {
    for (speed, open, slowed) in [("slow", 75, 50), ("", 120, 75), ("fast", 180, 120)] {
        for (kind, pace) in [("rough", slowed), ("ruins", slowed), ("woods", slowed), ("", open)] {
            let position = if kind.is_empty() { alone(speed) } else { alone(speed).block(kind, [500, 870, 700, 890]) };
            let [within, beyond] =
                [pace, pace + 1].map(|length| position.acting().verdict(&format!("move a 600,{}", 900 - length)));
            assert_eq!([within, beyond], ["allowed", "Q3"], "{speed} {kind}");
        }
    }
}

#[test]
fn q3_a_disc_cannot_sweep_through_a_building_or_a_unit_nor_leave_the_table() {
    let play = alone("fast").block("building", [650, 805, 700, 815]).acting();
    assert_eq!([play.verdict("move a 600,720"), play.verdict("move a 560,730")], ["Q3", "allowed"]);
    let play =
        opposed("a vehicle light rifles 100:900 fast, b vehicle light rifles 100:815", "t 5 light claws 600:300")
            .acting();
    assert_eq!(
        [play.verdict("move a 100,725"), play.verdict("move a 39,900"), play.verdict("move a 40,900")],
        ["Q3", "T3", "allowed"]
    );
}

#[test]
fn q3_a_wish_is_drawn_back_to_what_stops_it() {
    let open = alone("").acting();
    let far = proposal(&open, "move a 600,500");
    assert_eq!((drawn_to(&open, "move a 600,500"), far.distance, far.allowance), ([600.0, 780.0], 120.0, 120.0));
    assert!(far.limit.is_some() && proposal(&open, "move a 600,800").limit.is_none());
    for (kind, south, stop) in [("woods", 800, 800.0), ("woods", 860, 825.0), ("building", 800, 860.0)] {
        assert_eq!(drawn_to(&alone("").block(kind, [500, 700, 700, south]).acting(), "move a 600,500"), [600.0, stop]);
    }
}

#[test]
fn q3_a_wish_on_or_near_an_enemy_snaps_into_contact() {
    let play = opposed("a 5 light rifles 600:900", "t 5 light claws 600:700").acting();
    for wish in ["move a 600,830", "move a 640,820", "move a 610,690"] {
        let proposal = proposal(&play, wish);
        assert_eq!(proposal.note, "1 action, into contact");
        assert_eq!(play.clone().act(&proposal.action.text(play.battle.scenario())).verdict("fight a t"), "allowed");
    }
    assert_eq!(drawn_to(&play, "move a 600,840"), [600.0, 840.0]);
}

#[test]
fn q3_a_unit_in_contact_neither_shoots_nor_is_shot_at_and_pays_double_to_leave() {
    let position = opposed(
        "a 5 light rifles 600:900, b 5 light rifles 300:900",
        "t 5 light claws 600:780, u 5 light claws 900:600",
    );
    let play = position.acting();
    assert_eq!([play.verdict("shoot a t"), play.verdict("shoot a u")], ["Q3", "Q3"]);
    assert_eq!(play.clone().roll("roll-1 b", &[6]).verdict("shoot b t"), "Q3");
    assert_eq!(play.act("move a 600,1000").counter("a").gauge, Some(1));
    assert_eq!(position.start().roll("roll-1 a", &[6]).verdict("move a 600,1000"), "Q3");
}

#[test]
fn t5_terrain_blocks_sight_through_it_but_not_into_it() {
    for (kind, verdict) in [("rough", "allowed"), ("ruins", "Q3"), ("woods", "Q3"), ("building", "Q3")] {
        assert_eq!(alone("").block(kind, [590, 500, 700, 600]).acting().verdict("shoot a t"), verdict, "{kind}");
    }
    let play = alone("").block("woods", [500, 200, 700, 600]).block("ruins", [500, 700, 700, 950]).acting();
    assert_eq!(play.verdict("shoot a t"), "allowed");
}

#[test]
fn q3_a_big_model_blocks_sight_and_a_squad_does_not() {
    for (screen, verdict) in [("vehicle light", "Q3"), ("5 light", "allowed")] {
        let play = opposed(&format!("a 5 light rifles 600:900, b {screen} rifles 630:600"), "t 5 light claws 600:300");
        assert_eq!(play.acting().verdict("shoot a t"), verdict);
    }
}

#[test]
fn a_unit_shows_its_move_and_each_of_its_ranges() {
    let play = opposed("a 5 light rifles+flamethrower+claws 600:900", "t 5 light claws 600:300").start();
    let zones = play.battle.zones(play.counter("a").id);
    let northmost: Vec<_> = zones.iter().map(|zone| (zone.kind, zone.outline[0][1].round())).collect();
    assert_eq!(northmost, [(ZoneKind::Reach, 720.0), (ZoneKind::Range, 690.0), (ZoneKind::Range, 240.0)]);
}
