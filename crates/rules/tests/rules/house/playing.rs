//! What house rules do to a game, and what they leave alone.

use std::sync::Arc;

use rand::SeedableRng;
use rand_pcg::Pcg32;
use sandtable_rules::internal::Track;
use sandtable_rules::{Battle, BySide, Dice, RuleBook, Scenario, Shipped, Side};

use super::{amended, at_random, rule, setting, shipped, specimens, with_twins};
use crate::conformance::playout::{choose, play_on};

/// The start of a random game: each action, and the position after it.
fn opening(scenario: Arc<Scenario>) -> Vec<(String, String)> {
    let (mut battle, mut dice, mut chance) = (Battle::new(scenario), Dice::seeded(1), Pcg32::seed_from_u64(2));
    let mut record = Vec::new();
    while battle.outcome().is_none() && record.len() < 120 {
        let action = choose(&battle, &mut chance);
        battle.apply_quietly(action, &mut dice).expect("it was listed");
        record.push((action.text(battle.scenario()), battle.checksum()));
    }
    record
}

#[test]
fn restating_every_default_gives_the_very_same_rule_book() {
    for scenario in specimens() {
        let rules: String = scenario.settings().iter().map(|it| rule(it, None, it.original)).collect();
        let restated = amended(&scenario, &rules);
        assert!(
            std::ptr::eq(restated.rules, scenario.rules) && restated.house_rules().is_empty(),
            "{}",
            scenario.title
        );
    }
}

#[test]
fn t13_a_type_that_is_like_another_plays_and_looks_just_as_it_does() {
    for scenario in specimens() {
        let twins = with_twins(&scenario);
        assert!(twins.pieces.iter().any(|piece| piece.kind.starts_with("new-")), "{}", scenario.title);
        let looks = |scenario: &Arc<Scenario>| {
            let pieces = Battle::new(Arc::clone(scenario)).view(Side::First).pieces;
            let pieces: Vec<_> = pieces.into_iter().map(|piece| (piece.look, piece.markers)).collect();
            (pieces, scenario.terrain.iter().map(|feature| feature.kind.look).collect::<Vec<_>>())
        };
        assert_eq!(looks(&twins), looks(&scenario));
        assert_eq!(opening(twins), opening(Arc::clone(&scenario)), "{}", scenario.title);
    }
}

#[test]
fn any_numbers_within_their_bounds_can_be_played_described_and_printed() {
    for (scenario, seed) in specimens().zip(100..) {
        let scenario = at_random(&scenario, seed);
        let charts = scenario.reference();
        assert_eq!(charts[0].rows.len(), scenario.house_rules().len());
        for chart in &charts {
            assert!(chart.rows.iter().all(|row| row.len() == chart.columns.len().max(2)), "{chart:?}");
        }
        play_on(Battle::new(scenario), 60, &mut Pcg32::seed_from_u64(seed));
    }
}

#[test]
fn the_order_of_the_rules_does_not_matter() {
    let rules = [
        "[[house-rule]]\nunit = \"racers\"\nlike = \"camels\"\nmove = 5\n",
        "[[house-rule]]\nunit = \"camels\"\nlike = \"cavalry\"\n",
        "[[house-rule]]\nunit = \"cavalry\"\nside = \"second\"\nfigures = 9\n",
        "[[house-rule]]\nunit = \"cavalry\"\nfigures = 3\n",
    ];
    let scenario = amended(&shipped("salt-road"), &rules.concat());
    assert_eq!(setting(&scenario, Some("racers"), "figures").present, BySide([3, 9]));
    assert_eq!(setting(&scenario, Some("camels"), "move").present, BySide([3, 3]));
    let reversed = amended(&shipped("salt-road"), &rules.into_iter().rev().collect::<String>());
    assert!(std::ptr::eq(scenario.rules, reversed.rules));
}

#[test]
fn a_victory_target_is_a_share_or_a_count_for_one_side() {
    let needed = |rules: &str| {
        let tracks = Battle::new(amended(&shipped("sawyers-clearing"), rules)).view(Side::First).tracks;
        tracks.into_iter().find_map(|track| if let Track::Tokens { needed, .. } = track { Some(needed) } else { None })
    };
    assert_eq!(needed(""), Some(BySide([4, 4])));
    assert_eq!(needed("[[house-rule]]\nside = \"first\"\nvictory-count = 2"), Some(BySide([2, 4])));
    let whole = BySide::from_fn(|side| shipped("sawyers-clearing").force(side.enemy()));
    assert_eq!(needed("[[house-rule]]\nvictory-share = 100"), Some(whole));
}

#[test]
fn every_handicap_changes_something_and_for_one_side_only() {
    for rules in RuleBook::all().iter().filter(|rules| !rules.groups().is_empty()) {
        let scenario = Shipped::all().into_iter().map(Shipped::scenario).find(|it| it.rules.id == rules.id).unwrap();
        assert_eq!(rules.handicaps().len(), 3, "{rules:?}");
        for handicap in rules.handicaps() {
            let helped = handicap.given(&scenario, Side::Second).unwrap_or_else(|error| panic!("{error}"));
            let changed: Vec<_> = helped.settings().into_iter().filter(|it| it.is_changed()).collect();
            assert!(
                !changed.is_empty() && changed.iter().all(|it| it.present.0.contains(&it.original)),
                "{handicap:?}"
            );
            assert!(std::ptr::eq(Scenario::parse("again", &helped.source).unwrap().rules, helped.rules));
        }
    }
}

#[test]
fn a_handicap_starts_from_the_numbers_in_force() {
    let scenario = amended(&shipped("sawyers-clearing"), "[[house-rule]]\nhits = 9");
    let handicap = scenario.rules.handicaps().into_iter().find(|it| it.id == "full-ranks").unwrap();
    let helped = handicap.given(&scenario, Side::First).unwrap();
    assert_eq!(setting(&helped, None, "hits").present, BySide([12, 9]));
}
