//! Appraisals and comparisons.

use std::collections::BTreeMap;
use std::sync::Arc;

use sandtable_ai::{Appraisal, Level, Trial, Watch, appraise, compare, simulate};
use sandtable_rules::internal::{Draft, Part};
use sandtable_rules::{Cell, RuleBook, Scenario, Shipped, Side};

use crate::table::{LEVY, RIFLES, position, position_in, troops, unit};

fn skirmish() -> Arc<Scenario> {
    let (south, north) = (unit("rifles", RIFLES, "H4"), [unit("spears", LEVY, "H2"), unit("knives", LEVY, "G2")]);
    Arc::clone(position(5, "turns = 6", &[&south], &[&north[0], &north[1]]).scenario())
}

fn appraised(scenario: &Arc<Scenario>, games: u32) -> Appraisal {
    appraise(scenario, games, 1, &Watch::default()).expect("it is not cancelled")
}

#[test]
fn an_appraisal_is_of_the_games_that_simulate_plays() {
    let (Appraisal { results, lengths, .. }, players) = (appraised(&skirmish(), 30), [Level::Recruit.into(); 2]);
    let tally = simulate(&skirmish(), &Trial { games: 30, players, swap: false, seed: 1, threads: None }, || ());
    assert_eq!((results.wins.0.map(|rate| rate.count), results.draws.count), (tally.wins_by_side, tally.draws));
    assert_eq!((results.timeouts.count, results.mean_turns), (tally.timeouts, tally.mean_turns));

    let turns: u32 = lengths.iter().zip(0..).map(|(games, turn)| games * turn).sum();
    assert_eq!((lengths.iter().sum::<u32>(), f64::from(turns) / 30.0), (30, tally.mean_turns));
}

#[test]
fn an_appraisal_is_the_same_on_any_number_of_threads() {
    let on = |threads| appraise(&skirmish(), 15, 4, &Watch::with_threads(Some(threads)));
    assert_eq!(on(1).unwrap(), on(3).unwrap());
}

#[test]
fn every_rule_set_has_its_losses_on_the_table() {
    for rules in RuleBook::all().iter().filter(|rules| rules.is_enforced()) {
        let mut scenarios = Shipped::all().into_iter().map(|shipped| shipped.scenario());
        let scenario = scenarios.find(|scenario| scenario.rules.id == rules.id).unwrap();
        let Appraisal { heat, survival, .. } = appraised(&scenario, 2);
        let lost: f64 = survival.iter().map(|rate| 1.0 - rate.share).sum();
        assert!(lost > 0.0 && heat.values().any(|heat| heat.attacks > 0.0), "{}", rules.id);
        // A piece that is lost may come back, and be lost again.
        assert!(heat.values().map(|heat| heat.losses).sum::<f64>() >= lost, "{}", rules.id);
        assert!(heat.keys().all(|&cell| scenario.table.contains(cell)), "{}", rules.id);
    }
}

#[test]
fn the_heat_is_where_guns_that_cannot_move_shoot_each_other_down() {
    let guns = [troops("south", "medium-artillery", "F4"), troops("north", "medium-artillery", "F2")];
    let battle = position_in("french-indian", "square", 5, "", &[&guns[0]], &[&guns[1]]);
    let Appraisal { heat, survival, .. } = appraised(battle.scenario(), 8);
    let cell = |name: &str| name.parse::<Cell>().unwrap();
    let losses: BTreeMap<_, _> = heat.iter().map(|(&cell, heat)| (cell, heat.losses)).collect();
    assert_eq!(losses, [(cell("F4"), 1.0 - survival[0].share), (cell("F2"), 1.0 - survival[1].share)].into());
    assert!(heat.values().all(|heat| heat.attacks > 1.0 && heat.losses > 0.0), "{heat:?}");
}

#[test]
fn another_thread_sees_the_progress_and_cancels() {
    let watch = Watch::with_threads(Some(1));
    std::thread::scope(|scope| {
        let work = scope.spawn(|| appraise(&skirmish(), 100_000, 1, &watch));
        while watch.progress().done < 2 && !work.is_finished() {
            std::thread::yield_now();
        }
        watch.cancel();
        let seen = watch.progress();
        assert_eq!(work.join().unwrap(), None);
        assert_eq!((seen.doing.as_str(), seen.total), ("Playing the scenario", 100_000));
        assert!(watch.progress().done <= seen.done + 1, "only the game in hand may end");
    });
}

#[test]
fn a_comparison_finds_no_shift_where_nothing_has_changed() {
    let same = compare(&skirmish(), &skirmish(), 10, 1, &Watch::default()).unwrap();
    let shifts = [same.wins.0, same.units_lost.0].concat();
    assert!(shifts.iter().chain([&same.turns]).all(|shift| (shift.change, shift.margin) == (0.0, 0.0)), "{same:?}");
}

#[test]
fn a_comparison_shows_what_a_change_does() {
    let mut draft = Draft::of(&skirmish());
    let rifles = draft.part_of(skirmish().sides[Side::First].pieces().next().unwrap());
    draft.set(rifles, "hits", Some(7.into())).unwrap();
    draft.set(Part::Top, "first", Some("North".into())).unwrap();
    let found = compare(&skirmish(), &draft.scenario().unwrap(), 40, 1, &Watch::default()).unwrap();
    let (wins, losses) = (found.wins[Side::First], found.units_lost[Side::First]);
    assert!(wins.is_clear() && wins.change < 0.0 && losses.is_clear() && losses.change > 0.0, "{found:?}");
    assert!((wins.change - (found.after.wins[Side::First].share - found.before.wins[Side::First].share)).abs() < 1e-9);
}

#[test]
fn a_shift_too_small_to_show_is_written_without_a_sign() {
    let written = |change| sandtable_ai::Shift { change, margin: 0.02 }.written(100.0, 1);
    assert_eq!([-0.0004, -0.013, 0.1].map(written), ["0.0 ± 2.0", "-1.3 ± 2.0", "+10.0 ± 2.0"]);
}
