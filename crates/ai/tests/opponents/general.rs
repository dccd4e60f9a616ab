//! The general's search.

use sandtable_ai::{Level, Opponent, Watch};
use sandtable_rules::{Battle, Dice, RuleBook};

use crate::table::{enforced, under_way};

#[test]
fn he_plays_a_legal_turn_under_every_rule_set_and_not_always_the_veterans() {
    let turn = |level, mut battle: Battle| {
        let (mut opponent, mut dice) = (Opponent::new(level, 1), Dice::seeded(1));
        let side = battle.counsel().active();
        while battle.outcome().is_none() && battle.counsel().active() == side {
            let action = opponent.choose(&battle).unwrap();
            battle.apply_quietly(action, &mut dice).unwrap();
        }
        battle
    };
    let positions = enforced().map(|rules| under_way(rules, 2, 4));
    let departures =
        positions.filter(|battle| turn(Level::General, battle.clone()) != turn(Level::Veteran, battle.clone()));
    assert!(departures.count() >= 2);
}

#[test]
fn his_plan_is_the_same_on_any_number_of_threads() {
    let battle = under_way(RuleBook::all()[0], 2, 5);
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let mut general = Opponent::new(Level::General, 1);
        pool.install(|| general.choose(&battle));
        format!("{general:?}")
    });
    assert_eq!(one, three);
}

#[test]
fn a_cancelled_search_still_gives_a_legal_action_and_no_plan() {
    let watch = Watch::default();
    watch.cancel();
    for battle in enforced().map(|rules| under_way(rules, 2, 4)) {
        let mut general = Opponent::new(Level::General, 1);
        assert_eq!(battle.check(general.choose_under(&battle, &watch).unwrap()), Ok(()));
        let mind = format!("{general:?}");
        assert!(mind.contains("Discretion") || mind.contains("postures: []"));
        assert!(
            ["PressOn", "TakeCare", "StandFast", "Lead", "Improvise"].iter().all(|posture| !mind.contains(posture))
        );
    }
}
