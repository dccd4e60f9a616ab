//! W4 and W5: the forces of random battles.

use std::collections::{BTreeMap, BTreeSet};

use sandtable_rules::{Battle, Dice, Place, Role, Scenario, Side};

use super::tables::SCENARIOS;

fn attacker(scenario: &Scenario) -> Side {
    let is_first = |&side: &Side| scenario.source.contains(&format!("first = \"{}\"", scenario.sides[side].name));
    Side::BOTH.into_iter().find(is_first).expect("a side that is named first")
}

fn count(scenario: &Scenario, side: Side, kinds: &[&str]) -> usize {
    scenario.sides[side].pieces().filter(|&piece| kinds.contains(&scenario.piece(piece).kind)).count()
}

#[test]
fn w4_forces_are_the_size_of_their_average_dice_in_both_versions() {
    let mut sizes = BTreeMap::<_, Vec<usize>>::new();
    for scenario in SCENARIOS.iter() {
        let version = if scenario.source.contains("forces = \"early\"") { "early" } else { "final" };
        let effort = if scenario.briefing.contains("an all-out attack") { "all-out" } else { "limited" };
        for (side, part) in [(attacker(scenario), effort), (attacker(scenario).enemy(), "defence")] {
            sizes.entry((version, part)).or_default().push(scenario.sides[side].pieces().count());
        }
    }
    let table = [
        (("final", "defence"), 2, 6),
        (("final", "limited"), 2, 12),
        (("final", "all-out"), 2, 18),
        (("early", "defence"), 2, 6),
        (("early", "limited"), 3, 8),
        (("early", "all-out"), 4, 8),
    ];
    for (row, dice, plus) in table {
        let mean = sizes[&row].iter().sum::<usize>() as f64 / sizes[&row].len() as f64;
        assert!(sizes[&row].iter().all(|size| (2 * dice + plus..=5 * dice + plus).contains(size)), "{row:?}");
        // Three standard errors: an average die has a variance of 11/12.
        let margin = 3.0 * (11.0 / 12.0 * dice as f64 / sizes[&row].len() as f64).sqrt();
        assert!((mean - 3.5 * dice as f64 - plus as f64).abs() < margin, "{row:?}: {mean}");
    }
}

#[test]
fn w5_only_the_attacker_has_an_aircraft_and_only_the_defender_a_pillbox_and_one_at_most() {
    for scenario in SCENARIOS.iter() {
        let [attacker, defender] = [attacker(scenario), attacker(scenario).enemy()];
        let [aircraft, pillboxes] = ["aircraft", "pillbox"].map(|kind| move |side| count(scenario, side, &[kind]));
        assert!(aircraft(attacker) <= 1 && pillboxes(defender) <= 1, "{}", scenario.source);
        assert!(aircraft(defender) + pillboxes(attacker) == 0, "{}", scenario.source);
    }
}

#[test]
fn w5_the_automatic_picks_use_every_type_and_no_more_sixes_than_the_dice_give() {
    let pieces = || SCENARIOS.iter().flat_map(|scenario| &scenario.pieces);
    assert_eq!(pieces().map(|piece| piece.kind).collect::<BTreeSet<_>>().len(), 15);
    let share =
        |kinds: &[&str]| pieces().filter(|piece| kinds.contains(&piece.kind)).count() as f64 / pieces().count() as f64;
    assert!((0.1..0.175).contains(&share(&["heavy-tank", "pillbox", "aircraft"])));
    assert!((0.32..0.45).contains(&share(&["infantry", "mortar"])));
}

#[test]
fn w7_half_of_every_generated_force_finds_room_to_deploy() {
    for scenario in SCENARIOS.iter() {
        let mut battle = Battle::new(scenario.clone());
        while battle.turn() == 0 {
            let whole = battle.options(None).first().copied();
            let choice = whole.unwrap_or_else(|| battle.options(Some(battle.actors()[0]))[0]);
            battle.apply_quietly(choice.action, &mut Dice::given([])).unwrap();
        }
        for side in Side::BOTH {
            let units = || scenario.sides[side].pieces().filter(|&piece| scenario.piece(piece).role == Role::Unit);
            let deployed = units().filter(|&unit| matches!(battle.place(unit), Place::At(_)));
            assert_eq!(deployed.count(), units().count().div_ceil(2), "{}", scenario.source);
        }
        let mines = battle.view(Side::First).tokens.iter().filter(|token| token.look == "minefield").count();
        assert_eq!(mines, 3 * count(scenario, attacker(scenario).enemy(), &["pillbox"]), "{}", scenario.source);
    }
}
