//! W9, W11 and W12: who can fire on what, and to what effect.

use sandtable_rules::{BySide, Dice, Game, Seat, Side};

use super::position::{field, needs, start, total};
use crate::play::{state, told};

/// A range and a factor.
type Fire = Option<(u8, i8)>;

/// Against soft targets, and against armour.
const WEAPONS: [(&str, [Fire; 2]); 14] = [
    ("infantry", [Some((2, 1)), Some((1, 0))]),
    ("mortar", [Some((4, 1)), None]),
    ("anti-tank-gun", [Some((3, -1)), Some((3, 3))]),
    ("field-gun", [Some((8, 2)), Some((8, 0))]),
    ("anti-aircraft-gun", [Some((2, 1)), Some((2, 1))]),
    ("motorised-infantry", [Some((2, 1)), Some((1, 0))]),
    ("observer", [Some((1, 0)), None]),
    ("tank-destroyer", [Some((3, -1)), Some((3, 3))]),
    ("self-propelled-gun", [Some((8, 2)), Some((8, 0))]),
    ("armoured-infantry", [Some((2, 1)), Some((1, 0))]),
    ("armoured-car", [Some((2, 0)), Some((2, 1))]),
    ("tank", [Some((2, 1)), Some((2, 2))]),
    ("heavy-tank", [Some((3, 1)), Some((3, 3))]),
    ("pillbox", [Some((2, 2)), Some((2, 1))]),
];

#[test]
fn w9_each_type_has_its_range_and_its_factors() {
    for (kind, fires) in WEAPONS {
        // Both targets have a defence of 9, and a friend beside them spots for indirect fire.
        for (target, fire) in ["infantry", "armoured-car"].into_iter().zip(fires) {
            for distance in 1..=7 {
                let row = 8 - distance;
                let play = start(&format!("a {kind} D8, b infantry C{row}"), &format!("t {target} D{row}"));
                match fire.filter(|&(range, _)| distance <= range) {
                    Some((_, factor)) => assert_eq!(needs(&play, "shoot a t")[0] as i8, 9 - factor, "{kind}, {target}"),
                    None => assert_eq!(play.verdict("shoot a t"), "W9", "{kind}, {target} at {distance}"),
                }
            }
        }
    }
}

#[test]
fn w9_each_type_has_its_defence_and_is_soft_or_armour() {
    let defences = [9, 8, 8, 8, 8, 9, 9, 9, 9, 10, 9, 10, 11, 12];
    for (row, ((kind, _), defence)) in WEAPONS.into_iter().zip(defences).enumerate() {
        let play = start("a anti-tank-gun D6", &format!("t {kind} D4"));
        assert_eq!(needs(&play, "shoot a t")[0], if row < 7 { defence + 1 } else { defence - 3 }, "{kind}");
    }
}

#[test]
fn w11_woods_buildings_hills_and_units_block_direct_fire() {
    let through = |kind| field("a tank D6", "t infantry D4").terrain(kind, "D5").start().verdict("shoot a t");
    assert_eq!(["woods", "buildings", "hill"].map(through), ["W11"; 3]);
    assert_eq!(["fields", "river", "minefield"].map(through), ["allowed"; 3]);
    assert_eq!(start("a tank D6, b infantry D5", "t infantry D4").verdict("shoot a t"), "W11");
    assert_eq!(start("a tank D6", "t infantry D4, u infantry D5").verdict("shoot a t"), "W11");
    assert!(field("a tank D6", "t infantry D4").terrain("woods", "D6 D4").start().sees("D6", "D4"));
}

#[test]
fn w11_indirect_fire_needs_a_friend_who_sees_the_target_within_2_or_an_observer_within_4() {
    let with = |friend: &str| {
        let position = field(&format!("a field-gun D8, b {friend}"), "t infantry D2").terrain("woods", "D7 C2");
        position.start().verdict("shoot a t")
    };
    assert_eq!(["infantry F2", "observer H2", "armoured-car D6", "tank F2 moved"].map(with), ["allowed"; 4]);
    assert_eq!(["infantry G2", "observer H7", "observer B2", "infantry F2 disrupted"].map(with), ["W11"; 4]);
}

#[test]
fn w11_an_indirect_firer_spots_for_itself_only_within_2() {
    assert_eq!(start("a mortar D6", "t infantry D4").verdict("shoot a t"), "allowed");
    assert_eq!(start("a mortar D7", "t infantry D4").verdict("shoot a t"), "W11");
}

#[test]
fn w11_a_gun_blocks_its_own_spotter_s_sight_like_any_other_unit() {
    let with = |observer: &str| start(&format!("a field-gun D5, b observer {observer}"), "t infantry D2");
    assert_eq!(["D6", "F6"].map(|at| with(at).verdict("shoot a t")), ["W11", "allowed"]);
}

#[test]
fn w12_reaching_the_defence_disrupts_and_beating_it_by_3_destroys() {
    let after = |rolled| state(&start("a tank D6", "t infantry D4").roll("shoot a t", &total(rolled)), "t");
    assert_eq!([7, 8, 10, 11].map(after), ["", "disrupted", "disrupted", "lost"]);
}

#[test]
fn w12_a_second_hit_destroys() {
    let play = start("a tank D6, b tank E6", "t infantry D4").roll("shoot a t", &total(8));
    assert_eq!([7, 8].map(|rolled| state(&play.clone().roll("shoot b t", &total(rolled)), "t")), ["disrupted", "lost"]);
}

#[test]
fn w12_fields_add_1_to_the_defence_and_woods_or_buildings_2() {
    let under = |kind| needs(&field("a tank D6", "t infantry D4").terrain(kind, "D4").start(), "shoot a t");
    assert_eq!(["hill", "fields", "woods", "buildings"].map(under), [[8, 11], [9, 12], [10, 13], [10, 13]]);
}

#[test]
fn w12_the_notes_and_the_dispatches_show_the_sum() {
    let play = field("a self-propelled-gun D8 moved, b observer D5", "t mortar D3").terrain("fields", "D3").start();
    let notes = play.battle.attack_notes(play.battle.scenario().action("shoot a t").unwrap()).unwrap();
    assert_eq!(
        notes.lines,
        [
            "2D6+1 against a soft target, counting -1 for moving",
            "Defence 9, counting +1 for the fields",
            "A roll of 8+ disrupts it, and 11+ destroys it",
            "Spotted by b"
        ]
    );
    assert_eq!(told(&play, "shoot a t", &[4, 5]), ["a bombarded t.", "t became disrupted: 9+1 made 10 against 9."]);
}

#[test]
fn a_report_counts_each_shot_toward_its_side_s_luck() {
    let scenario = start("a tank D6, b heavy-tank E6", "t armoured-car D4").battle.scenario().clone();
    let mut game = Game::new(scenario.clone(), BySide::from_fn(|_| Seat::human()), 0);
    for (action, faces) in [("begin", &[][..]), ("shoot a t", &[3, 4]), ("shoot b t", &[2, 3])] {
        game.play_with(scenario.action(action).unwrap(), &mut Dice::given(faces)).unwrap();
    }
    let luck = game.report().luck[Side::First];
    assert_eq!((luck.dice, luck.hits), (4, 1));
    assert!((luck.expected - (21.0 + 26.0) / 36.0).abs() < 1e-9);
}
