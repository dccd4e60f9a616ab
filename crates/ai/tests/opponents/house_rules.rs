//! The opponents under house rules.

use std::path::Path;

use sandtable_ai::{Watch, compare};
use sandtable_rules::internal::Draft;
use sandtable_rules::{Shipped, Side};

#[test]
fn the_manuals_handicap_lifts_the_weaker_side_by_at_least_15_points() {
    let scenario = Shipped::find("sawyers-clearing").unwrap().scenario();
    let mut helped = Draft::of(&scenario);
    helped.adopt(Path::new("head-start")).unwrap();
    let comparison = compare(&scenario, &helped.scenario().unwrap(), 80, 1, &Watch::with_threads(None)).unwrap();
    let shift = comparison.wins[Side::First];
    assert!(shift.change - shift.margin >= 0.15, "{shift:?}");
}

/// Its estimates are kept in tables of a fixed size, which the largest numbers must not overrun.
#[test]
fn a_recruit_plays_with_every_number_at_its_most_and_at_its_least() {
    let mut scenarios: Vec<_> = Shipped::all().into_iter().map(Shipped::scenario).collect();
    scenarios.dedup_by_key(|scenario| scenario.rules.id);
    for scenario in scenarios.into_iter().filter(|scenario| !scenario.settings().is_empty()) {
        // The scenario has placed its bases and loaded its carriers by the usual numbers.
        let settings: Vec<_> =
            scenario.settings().into_iter().filter(|it| !["depth", "capacity", "carries"].contains(&it.key)).collect();
        let [least, most] = [false, true].map(|is_most| {
            let text = settings.iter().fold(scenario.source.clone(), |text, setting| {
                let subject =
                    setting.subject.map(|(group, word)| format!("{group} = \"{word}\"\n")).unwrap_or_default();
                let value = *if is_most { setting.bounds.end() } else { setting.bounds.start() };
                let value = if setting.is_flag { (value > 0).to_string() } else { value.to_string() };
                text + &format!("[[house-rule]]\n{subject}{} = {value}\n", setting.key)
            });
            let mut draft = Draft::parse("extremes", &text).unwrap();
            draft.set(sandtable_rules::internal::Part::Top, "turns", Some(4.into())).unwrap();
            draft.scenario().unwrap_or_else(|error| panic!("{error}"))
        });
        let comparison = compare(&least, &most, 1, 1, &Watch::with_threads(None)).unwrap();
        assert!(comparison.before.mean_turns >= 1.0 && comparison.after.mean_turns >= 1.0, "{}", scenario.title);
    }
}
