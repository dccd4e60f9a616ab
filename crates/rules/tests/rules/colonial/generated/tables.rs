//! The terrain procedure.

use std::collections::BTreeSet;

use sandtable_rules::Edge;
use sandtable_rules::internal::Feature;

use super::{BASE_WIDTH, BATTLES, EDGES, Generated, digit, paces, tape};

const LINEAR: [&str; 4] = ["river", "wadi", "road", "railway"];

fn is_an_area(feature: &&Feature) -> bool {
    feature.width.is_none() && feature.kind.word != "waterway"
}

/// How many features of these kinds the defender picked.
fn picked(battle: &Generated, kinds: &[&str]) -> usize {
    let picks = battle.picks.iter().filter(|pick| kinds.contains(&pick.kind.as_str()));
    picks.map(|pick| 1 + usize::from(pick.is_double)).sum()
}

#[test]
fn c3_the_defender_picks_one_or_two_rough_and_two_or_three_others_within_their_limits() {
    let limited = ["wadi", "oasis", "waterway", "town"];
    let others = ["dunes", "difficult-hill", "gentle-hill", "woods", "marsh", "mud-flats", "river", "road", "railway"];
    for battle in &*BATTLES {
        let count = |kinds: &[&str]| picked(battle, kinds);
        battle.holds((1..=2).contains(&count(&["rough"])), "rough");
        battle.holds((2..=3).contains(&(count(&limited) + count(&others))), "optional features");
        battle.holds(limited.iter().all(|kind| count(&[kind]) <= 1), "one of each");
        battle.holds(count(&["difficult-hill"]) == 0 || count(&["marsh", "mud-flats"]) == 0, "hills or wet ground");
        battle.holds(count(&["woods"]) == 0 || count(&["dunes"]) == 0, "woods or dunes");
        battle.holds(battle.laid().count() == battle.features().count(), "nothing that he did not pick");
        battle.holds(battle.laid().all(|(pick, feature)| pick.kind == feature.kind.word), "what he picked");
    }
    let laid: BTreeSet<_> = BATTLES.iter().flat_map(Generated::features).map(|feature| feature.kind.word).collect();
    assert_eq!(laid, limited.into_iter().chain(others).chain(["rough"]).collect());
}

#[test]
fn c3_either_side_is_as_likely_to_attack() {
    let share = BATTLES.iter().map(Generated::defender).sum::<usize>() as f64 / BATTLES.len() as f64;
    assert!((0.42..0.58).contains(&share), "{share}");
}

#[test]
fn c3_a_waterway_is_a_strip_along_an_edge_with_a_flood_plain_beyond_it() {
    for battle in BATTLES.iter().filter(|battle| battle.all("waterway").next().is_some()) {
        let (edge, water) = battle.coast().unwrap();
        let mut shore = water.points.iter().map(|&at| battle.depth(at, edge)).filter(|&depth| depth > 0.0);
        battle.holds(shore.all(|depth| (paces(200)..=paces(600)).contains(&depth)), "its width");
        for feature in battle.features().filter(is_an_area) {
            let may_flood = ["marsh", "mud-flats", "town"].contains(&feature.kind.word);
            battle.holds(may_flood || tape::between(feature, water) >= paces(200), "the flood plain");
        }
    }
}

#[test]
fn c4_each_feature_goes_in_the_quarter_of_its_die_and_the_compulsory_ones_first() {
    for battle in &*BATTLES {
        battle.holds(battle.picks.is_sorted_by_key(|pick| pick.kind != "rough"), "the order");
        battle.holds(battle.picks.iter().all(|pick| pick.die > 4 || pick.die == pick.quarter), "the dice");
        for (pick, feature) in battle.laid() {
            let quarters: BTreeSet<_> = feature.points.iter().map(|&at| battle.quarter_of(at)).collect();
            let may_spill = !is_an_area(&feature) || pick.kind == "gentle-hill";
            battle.holds(quarters.contains(&pick.quarter) && (may_spill || quarters.len() == 1), &pick.kind);
        }
    }
    let picks = || BATTLES.iter().flat_map(|battle| &battle.picks);
    for face in 1..=6 {
        let share = picks().filter(|pick| pick.die == face).count() as f64 / picks().count() as f64;
        assert!((0.13..0.2).contains(&share), "{face}: {share}");
    }
}

#[test]
fn c4_an_area_feature_is_a_base_width_from_the_others_and_from_the_edges() {
    let may_meet = [["town", "road"], ["town", "waterway"], ["mud-flats", "waterway"], ["mud-flats", "river"]];
    for battle in &*BATTLES {
        for area in battle.features().filter(is_an_area) {
            let kind = area.kind.word;
            for other in battle.features().filter(|other| other.name != area.name) {
                let is_apart = || tape::between(area, other) >= BASE_WIDTH - 1e-6;
                battle.holds(may_meet.contains(&[kind, other.kind.word]) || is_apart(), kind);
            }
            let is_clear = |edge| area.points.iter().all(|&at| battle.depth(at, edge) >= BASE_WIDTH);
            battle.holds(["town", "mud-flats"].contains(&kind) || EDGES.into_iter().all(is_clear), kind);
        }
    }
}

#[test]
fn c4_mud_flats_lie_next_to_water() {
    for battle in &*BATTLES {
        for flats in battle.all("mud-flats") {
            let mut waters = battle.all("waterway").chain(battle.all("river"));
            battle.holds(waters.any(|water| tape::between(flats, water) < 1.0), "dry mud flats");
        }
    }
}

#[test]
fn c4_a_town_is_near_two_edges_and_any_roads_include_one_that_passes_it() {
    for battle in &*BATTLES {
        let Some(town) = battle.all("town").next() else { continue };
        let is_near = |edge: &Edge| town.points.iter().all(|&at| battle.inland(at, *edge) <= paces(900));
        battle.holds(EDGES.into_iter().filter(is_near).count() >= 2, "two edges");
        let nearest_road = battle.all("road").map(|road| tape::between(road, town)).reduce(f64::min);
        battle.holds(nearest_road.is_none_or(|gap| gap <= BASE_WIDTH), "the road");
    }
}

#[test]
fn c4_a_linear_feature_runs_from_edge_to_edge_and_only_water_ends_at_a_waterway() {
    for battle in &*BATTLES {
        for course in LINEAR.iter().flat_map(|kind| battle.all(kind)) {
            let (kind, ends) = (course.kind.word, [course.points[0], course.points[course.points.len() - 1]]);
            let joined = ends.map(|end| EDGES.into_iter().find(|&edge| battle.inland(end, edge) < 1.0));
            battle.holds(joined[0].is_some() && joined[1].is_some() && joined[0] != joined[1], kind);
            if ["road", "railway"].contains(&kind) {
                let quarters: BTreeSet<_> = course.points.iter().map(|&at| battle.quarter_of(at)).collect();
                battle.holds((2..=3).contains(&quarters.len()), "its quarters");
                battle.holds(battle.all("waterway").all(|water| tape::between(course, water) > 0.0), "wet");
            }
            if kind == "river" {
                let width = course.width.unwrap();
                let keeps_off =
                    |edge| course.points.iter().all(|&at| battle.inland(at, edge) >= paces(400) + width / 2.0);
                let mut sides = EDGES.into_iter().filter(|&edge| !joined.contains(&Some(edge)));
                battle.holds(width <= BASE_WIDTH && sides.all(keeps_off), kind);
            }
        }
    }
}

#[test]
fn c4_a_feature_that_does_not_fit_is_discarded_but_most_fit() {
    let picks = || BATTLES.iter().flat_map(|battle| &battle.picks);
    let share = picks().filter(|pick| pick.name.is_none()).count() as f64 / picks().count() as f64;
    assert!(share > 0.0 && share < 0.25, "{share}");
}

#[test]
fn c5_a_difficult_hill_gains_a_contour_for_each_6_and_a_double_hill_dices_twice() {
    let mut forms = BTreeSet::new();
    for battle in &*BATTLES {
        let contours: Vec<_> = battle.scenario.terrain.iter().filter(|feature| feature.name.is_none()).collect();
        let lies_on = |upper: &Feature, lower| upper.points.iter().all(|&at| tape::to(lower, at) < 1.0);
        let mut sixes = 0;
        for (pick, hill) in battle.laid() {
            let rolls = match (pick.kind.as_str(), pick.is_double) {
                ("difficult-hill", true) if pick.contour_dice[0] == 6 => 2..=2,
                ("difficult-hill", true) => 1..=2,
                ("difficult-hill", false) => 1..=1,
                _ => 0..=0,
            };
            let own: Vec<_> = contours.iter().filter(|contour| lies_on(contour, hill)).collect();
            battle.holds(rolls.contains(&pick.contour_dice.len()), "its dice");
            battle.holds(own.len() == pick.contour_dice.iter().filter(|&&die| die == 6).count(), "its contours");
            if let [second, third] = own[..] {
                battle.holds(lies_on(third, second) || tape::between(second, third) > 0.0, "stacked or apart");
            }
            forms.extend(own.iter().map(|contour| contour.points.iter().any(|at| hill.points.contains(at))));
            sixes += own.len();
        }
        battle.holds(sixes == contours.len(), "a contour on no hill");
    }
    assert_eq!(forms.len(), 2, "some ascents are steep, and some are not");
}

#[test]
fn c6_the_attacker_has_the_edge_he_named_on_4_to_6_and_never_names_one_by_a_town() {
    for battle in &*BATTLES {
        let record = battle.scenario.source.lines().find_map(|line| line.strip_prefix("# The attacker named the "));
        let (word, die) = record.unwrap().split_once(' ').unwrap();
        let (named, die) = (EDGES.iter().position(|edge| edge.word() == word).unwrap(), digit(die));
        let base = (named + if die >= 4 { 0 } else { die }) % 4;
        battle.holds(battle.edge(1 - battle.defender()) == EDGES[base], "the attacker's edge");
        battle.holds(battle.edge(battle.defender()) == EDGES[(base + 2) % 4], "the defender's edge");
        for town in battle.all("town") {
            let gap = |edge| town.points.iter().map(|&at| battle.inland(at, edge)).fold(f64::MAX, f64::min);
            battle.holds(EDGES.into_iter().filter(|&edge| gap(edge) <= gap(EDGES[named])).count() > 2, "by the town");
        }
    }
}

#[test]
fn outlines_and_paths_are_smooth_and_never_cross_themselves() {
    for battle in &*BATTLES {
        for feature in &battle.scenario.terrain {
            let has_corners = ["waterway", "mud-flats"].contains(&feature.kind.word);
            battle.holds(has_corners || tape::sharpest_turn(feature) < 75.0, feature.kind.word);
            battle.holds(!tape::cross(feature, feature), feature.kind.word);
        }
    }
}
