//! The quick-reference sheet, and a force's totals.

use super::attack::{FLAG, FOOT, HORSE, SABRE};
use super::book::GENERALS_AT_RISK;
use super::generals::RETIRE_CELLS;
use super::ground::Terrain;
use super::numbers::Numbers;
use super::profile::{Footing, Type, Weapon};
use super::turn::needed_by;
use crate::scenario::{note, row};
use crate::words::{counted, plus};
use crate::{Chart, Grid, Role, Scenario, Side, Total};

pub(super) fn totals(scenario: &Scenario, side: Side) -> Vec<Total> {
    vec![
        Total::new("Units", scenario.force(side)),
        Total::new("Generals", scenario.roster(side).filter(|piece| piece.role == Role::Leader).count()),
        Total::breaking_point(needed_by(scenario, side.enemy())),
    ]
}

pub(super) fn reference(scenario: &Scenario, side: Side) -> Vec<Chart> {
    let numbers = Numbers::of(scenario, side);
    let wins = |side| format!("on destroying {}", counted(needed_by(scenario, side), "unit"));
    vec![
        turn(scenario.table.grid(), numbers),
        units(numbers),
        dice(numbers),
        terrain(numbers),
        faces(),
        results(scenario, numbers),
        scenario.victory("T8", wins, None),
    ]
}

fn turn(grid: Grid, numbers: &Numbers) -> Chart {
    let (cell, extra) = (grid.word(), plus(numbers.extra_orders));
    let facing = match grid {
        Grid::Hex => "A corner. The arc spreads from the two front hexes.",
        _ => "A side. The arc is 45° either way. Count moves and ranges along rows and columns.",
    };
    Chart::notes(
        "The turn",
        "B2-B4",
        [
            Chart::usual_start(),
            note!("Orders", "Roll a D6{extra}. Each pip lets a unit move, charge or both. Act in any sequence."),
            note!(
                "Brigade",
                "A general and the units with and next to him all move for a pip. Each charge takes another."
            ),
            note!("Shooting", "Needs no order, but the unit may not move or turn."),
            note!(
                "Moving",
                "Turn freely. Stop next to an enemy. One unit to a {cell}, and none passes through another."
            ),
            note!(
                "Column",
                "{} more, wholly along a road. It neither shoots nor charges.",
                counted(numbers.road_bonus, cell)
            ),
            row!["Facing", facing],
            note!("End", "Your units recover from disorder."),
        ],
    )
}

fn units(numbers: &Numbers) -> Chart {
    let unit = |kind: &Type| {
        let hit_on = if kind.on_foot { format!("{FOOT}, {HORSE}") } else { HORSE.to_string() };
        let [least, most] = kind.recoil();
        let recoil = if least == most { least.to_string() } else { format!("{least} or {most}") };
        let notes = Chart::such([(kind.evades, "evades"), (kind.pursues, "pursues")]);
        row![Chart::name(kind.word), kind.hits, kind.pace, Chart::amount(kind.charge_pace), hit_on, recoil, notes]
    };
    let columns = ["Type", "Hits", "Move", "And charge", "Hit on", "Per flag", "May"];
    Chart::table("Units", "B1", &columns, numbers.types.iter().filter(|kind| kind.role == Role::Unit).map(unit))
        .merged()
}

fn dice(numbers: &Numbers) -> Chart {
    let weapon = |weapon: &Weapon| row![Chart::name(weapon.word), Chart::series(weapon.fire.dice()), weapon.charge()];
    let own = |kind: &Type| row![Chart::name(kind.word), Chart::series(kind.fire.dice()), Chart::amount(kind.charge)];
    let armed = numbers.types.iter().filter(|kind| kind.role == Role::Unit && !kind.takes_weapon);
    let rows = numbers.weapons.iter().map(weapon).chain(armed.map(own));
    Chart::table("Dice", "B1", &["Armed with", "At range 1, 2 and on", "Charge"], rows).merged()
}

fn terrain(numbers: &Numbers) -> Chart {
    let terrain = |&Terrain { word, ground, .. }: &Terrain| {
        let going = Chart::such([
            (ground.is_tangled, "formed troops one step in or out".into()),
            (ground.bars_guns, "guns by road".into()),
            (ground.delay > 0, format!("costs {} more", ground.delay)),
            (ground.has_road, "column".into()),
        ]);
        let from = if ground.cover < ground.from_below { " from below" } else { "" };
        row![Chart::name(word), going, Chart::amount(ground.shelter()) + from, Chart::yes(ground.blocks_sight)]
    };
    Chart::table(
        "Terrain",
        "B4-B6",
        &["Terrain", "Move", "Cancels", "Blocks sight"],
        numbers.terrain.iter().map(terrain),
    )
}

fn faces() -> Chart {
    Chart::table(
        "The die",
        "B5",
        &["D6", "Face", "Effect"],
        [
            row![SABRE, "Sabre", "Hits anything, in a charge only"],
            row![FOOT, "Foot", "Hits foot"],
            row![HORSE, "Horse and guns", "Hits any unit"],
            row![FLAG, "Flag", "Disorders, or drives back"],
        ],
    )
}

fn results(scenario: &Scenario, numbers: &Numbers) -> Chart {
    let peril = if scenario.options.flag(GENERALS_AT_RISK) { "a charge or a shot" } else { "a charge" };
    let pace = Chart::or_none(numbers.types.iter().find(|kind| kind.role == Role::Leader).map(|general| general.pace));
    let formed = numbers.types.iter().map(|kind| (kind.footing == Footing::Formed, Chart::name(kind.word)));
    Chart::notes(
        "Attacks",
        "B5-B10",
        [
            note!("Target", "In arc and sight; adjacent for a charge. Units block sight. It does not fight back."),
            note!(
                "General",
                "Moves {pace}. Roll again each sabre of {peril} on his unit: another kills him. Alone he falls to \
                 any sabre, or else retires up to {RETIRE_CELLS}."
            ),
            note!("Cancel", "A flag if elite, and a flag for a general. Then hits or flags for the best terrain."),
            note!("Evade", "Cancel one more hit by retreating a step."),
            note!(
                "Flags",
                "The first disorders. Others, and all on a disordered unit, drive it toward its baseline. Each \
                 step blocked is a hit."
            ),
            note!("Disorder", "One die fewer, and no charge."),
            note!(
                "Pursue",
                "After a charge that empties the target's place, take it and charge again, once a turn, for no \
                 order."
            ),
            note!("Elite", "Takes {} more.", counted(numbers.elite_hits, "hit")),
            row!["Formed", Chart::such(formed).to_lowercase()],
        ],
    )
}
