//! The armies, and where they stand.

use std::collections::BTreeSet;

use sandtable_rules::Pose;
use sandtable_rules::internal::Footprint;
use toml::Value;

use super::{BATTLES, Generated, paces, tape};

const BAD_GOING: [&str; 8] = ["rough", "dunes", "oasis", "woods", "marsh", "mud-flats", "wadi", "difficult-hill"];

fn units(battle: &Generated, side: usize) -> &[Value] {
    battle.file["side"][side]["unit"].as_array().expect("units")
}

fn kind(unit: &Value) -> &str {
    unit["type"].as_str().expect("a type")
}

fn cost(unit: &Value) -> i64 {
    match kind(unit) {
        "general" | "camp" | "denizens" => 0,
        "horde" | "lurkers" | "water-lurkers" | "transport" => 1,
        "elephants" | "mounted-infantry" | "gun" | "mortar" | "machine-gun" | "gunboat" | "armoured-train" => 3,
        _ => 2,
    }
}

/// Front left, front right, rear right and rear left. None if it is not placed.
fn corners(battle: &Generated, unit: &Value) -> Option<Vec<[f64; 2]>> {
    let number = |value: &Value| value.as_float().or(value.as_integer().map(|whole| whole as f64)).expect("a number");
    let at = unit.get("at")?;
    let pose = Pose::new([number(&at[0]), number(&at[1])], number(&unit["facing"]))?;
    let piece = battle.scenario.pieces.iter().find(|piece| Some(piece.id.as_str()) == unit["id"].as_str())?;
    piece.footprint.map(|footprint: Footprint| footprint.outline(pose))
}

fn middle(one: [f64; 2], other: [f64; 2]) -> [f64; 2] {
    [0, 1].map(|axis| f64::midpoint(one[axis], other[axis]))
}

fn is_drawn_up(battle: &&Generated) -> bool {
    units(battle, 0)[0].get("at").is_some()
}

#[test]
fn c1_each_army_has_one_general_and_exactly_its_points_on_a_table_of_their_size() {
    let mut sizes = BTreeSet::new();
    for battle in &*BATTLES {
        let points = battle.file["options"]["points"].as_integer().unwrap();
        battle.holds([(24, [600.0, 600.0]), (36, [900.0, 600.0])].contains(&(points, battle.size())), "the table");
        for army in [0, 1].map(|side| units(battle, side)) {
            battle.holds(army.iter().map(cost).sum::<i64>() == points, "the points");
            battle.holds(army.iter().filter(|unit| kind(unit) == "general").count() == 1, "one general");
            battle.holds(army.iter().all(|unit| unit.get("name").is_some()), "names");
        }
        sizes.insert((points, is_drawn_up(&battle)));
    }
    assert_eq!(sizes.len(), 4, "each size is sometimes drawn up, and sometimes not");
    let kinds: BTreeSet<_> =
        BATTLES.iter().flat_map(|battle| &battle.scenario.pieces).map(|piece| piece.kind).collect();
    assert_eq!(kinds.len(), 22, "{kinds:?}");
}

#[test]
fn c2_boats_and_trains_are_raised_only_where_they_can_move() {
    for battle in &*BATTLES {
        for unit in [0, 1].iter().flat_map(|&side| units(battle, side)) {
            let (way, at) = (|kind| battle.all(kind).next(), corners(battle, unit));
            let is_at_home = match kind(unit) {
                "gunboat" | "transport" => {
                    way("waterway").is_some_and(|water| at.iter().flatten().all(|&at| tape::to(water, at) < 1.0))
                }
                "armoured-train" => way("railway").is_some_and(|rails| {
                    at.iter().all(|at| rails.covers(middle(at[0], at[1])) && rails.covers(middle(at[2], at[3])))
                }),
                "water-lurkers" => way("waterway").or(way("river")).is_some(),
                _ => true,
            };
            battle.holds(is_at_home, kind(unit));
        }
    }
}

#[test]
fn c6_the_defender_has_a_town_or_a_camp_in_good_going_by_the_middle_of_his_edge() {
    for battle in &*BATTLES {
        let homes = |side| units(battle, side).iter().filter(|unit| ["camp", "denizens"].contains(&kind(unit)));
        let (defender, edge) = (battle.defender(), battle.edge(battle.defender()));
        battle.holds(homes(defender).count() == 1 && homes(1 - defender).count() == 0, "one home");
        let home = homes(defender).next().unwrap();
        if let Some(town) = battle.all("town").next() {
            battle.holds(kind(home) == "denizens", "denizens");
            battle.holds(corners(battle, home).unwrap().into_iter().all(|at| town.covers(at)), "in the town");
        } else if let Some(camp) = corners(battle, home) {
            let (rear, along) = (middle(camp[2], camp[3]), edge as usize % 2);
            battle.holds((rear[along] - battle.size()[along] / 2.0).abs() <= paces(400), "by the middle");
            battle.holds(camp[2..].iter().any(|&at| battle.inland(at, edge) < 3.0), "on the edge");
            let mut bad_going = BAD_GOING.iter().flat_map(|kind| battle.all(kind));
            battle.holds(bad_going.all(|bad| !bad.covers(middle(camp[0], camp[2]))), "in good going");
        }
    }
}

#[test]
fn c6_an_army_that_is_drawn_up_stands_on_dry_land_within_its_zone() {
    for battle in BATTLES.iter().filter(is_drawn_up) {
        for side in [0, 1] {
            let zone = paces(if side == battle.defender() { 600 } else { 1200 });
            for unit in units(battle, side).iter().filter(|unit| kind(unit) != "denizens") {
                let at = corners(battle, unit);
                battle.holds(at.is_none() == kind(unit).ends_with("lurkers"), "only lurkers are hidden");
                let is_afloat = ["gunboat", "transport"].contains(&kind(unit));
                for corner in at.into_iter().flatten() {
                    let is_wet = |water: &sandtable_rules::internal::Feature| {
                        water.covers(corner) && tape::to_its_line(water, corner) > 1.0
                    };
                    battle.holds(battle.inland(corner, battle.edge(side)) <= zone + 0.5, kind(unit));
                    battle.holds(is_afloat || !battle.all("waterway").any(is_wet), kind(unit));
                }
            }
        }
    }
}

/// The zone is ruled into squares of a base width, each of which holds any element that goes by land.
#[test]
fn c6_an_army_that_is_left_to_deploy_has_room_to() {
    for battle in BATTLES.iter().filter(|battle| !is_drawn_up(battle)) {
        let barred: Vec<_> = ["waterway", "river", "town"].iter().flat_map(|kind| battle.all(kind)).collect();
        let [columns, rows] = battle.size().map(|length| (length / 40.0) as u8);
        let squares = (0..columns).flat_map(|x| (0..rows).map(move |y| [x, y].map(|nth| f64::from(nth) * 40.0 + 20.0)));
        for side in [0, 1] {
            let is_free = |&at: &[f64; 2]| {
                battle.inland(at, battle.edge(side)) <= paces(600) - 20.0
                    && barred.iter().all(|it| tape::to(it, at) > 28.0)
            };
            battle.holds(squares.clone().filter(is_free).count() >= units(battle, side).len(), "room");
        }
    }
}
