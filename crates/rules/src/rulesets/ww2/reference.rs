//! The quick-reference sheet.

use super::deployment::ATTACKERS_ROWS;
use super::fire::SHOT_DOWN_ON;
use super::ground::Terrain;
use super::numbers::Numbers;
use super::profile::{Body, Fire, Profile};
use super::reserves::FIRST_TURN;
use super::score::breaking_point;
use super::targets::ON_THE_MOVE;
use crate::rulesets::Layer;
use crate::scenario::{note, row};
use crate::words::counted;
use crate::{Chart, Scenario, Side};

pub(super) fn reference(scenario: &Scenario, side: Side) -> Vec<Chart> {
    let numbers = Numbers::of(scenario, side);
    let wins = |side: Side| match breaking_point(scenario, side.enemy()) {
        units if units < scenario.force(side.enemy()) => format!("on destroying {}", counted(units, "unit")),
        _ => "on destroying the enemy's last unit".into(),
    };
    let points = "more points for ground wins, and a tie goes to the defender";
    let mut victory = scenario.victory("W8", wins, Some(points));
    victory
        .rows
        .push(note!("Ground", "You score a square that you occupy, or an empty one that you alone are next to."));
    vec![
        turn(numbers),
        units(numbers, "Soft units", false),
        units(numbers, "Armour", true),
        terrain(numbers),
        fire(numbers),
        victory,
    ]
}

fn turn(numbers: &Numbers) -> Chart {
    let (needs, minefields) = (numbers.reserves_on, counted(numbers.minefields, "minefield"));
    Chart::notes(
        "The turn",
        "W7, W10, W13",
        [
            note!(
                "Start",
                "Half of each force, rounded up. The defender deploys in his half, with {minefields} \
                 for a pillbox. The attacker deploys in {ATTACKERS_ROWS} rows, and moves first."
            ),
            note!(
                "Reserves",
                "From turn {FIRST_TURN} the next joins the waiting batch. On {needs}+ they all arrive on the \
                 baseline."
            ),
            note!(
                "Move",
                "A diagonal is one square. No unit passes through another. Stop next to an enemy. A road move \
                 keeps wholly to the road."
            ),
            note!("Fire", "With units that have not moved. Armour may move and fire, at {ON_THE_MOVE}."),
            note!(
                "Reorganise",
                "A disrupted unit recovers on {}+, or {}+ next to a friend in good order. If it fails with no \
                 such friend it retires a square, or is destroyed if it cannot. A pillbox stays.",
                numbers.recovers_on(false),
                numbers.recovers_on(true)
            ),
        ],
    )
}

fn units(numbers: &Numbers, title: &str, are_armour: bool) -> Chart {
    let unit = |unit: &Profile| {
        let factor = |fire: Fire| match fire.range {
            range if range < unit.range() => format!("{:+} at {range}", fire.factor),
            _ => format!("{:+}", fire.factor),
        };
        let [soft, armour] = [unit.against_soft, unit.against_armour].map(|fire| Chart::or_none(fire.map(factor)));
        let pace = Chart::or_none((unit.pace > 0).then(|| format!("{} ({})", unit.pace, unit.pace_by_road())));
        let range = format!("{}{}", unit.range(), if unit.indirect { " indirect" } else { "" });
        row![unit.name, pace, range, soft, armour, unit.defence, unit.spots]
    };
    let rows =
        numbers.profiles.iter().filter(|unit| unit.body != Body::Aircraft && unit.is_armour() == are_armour).map(unit);
    Chart::table(title, "W9", &["Type", "Move (road)", "Range", "Soft", "Armour", "Defence", "Spots"], rows)
}

fn terrain(numbers: &Numbers) -> Chart {
    let terrain = |&Terrain { word, ground, .. }: &Terrain| {
        let going = Chart::such([(ground.close, "stops, off a road"), (ground.impassable, "impassable")]);
        let cover = Chart::or_none((ground.cover > 0).then(|| format!("+{}", ground.cover)));
        row![Chart::name(word), going, cover, Chart::yes(ground.blocks_sight), Chart::amount(ground.points)]
    };
    let rows =
        numbers.terrain.iter().filter(|terrain| terrain.layer != Layer::Token && !terrain.ground.road).map(terrain);
    Chart::table("Terrain", "W8-W12", &["Terrain", "Move", "Defence", "Blocks sight", "Points"], rows).merged()
}

fn fire(numbers: &Numbers) -> Chart {
    let (margin, mines) = (numbers.destroyed_by, numbers.factor_of_mines(None));
    let &Profile { flies_on, sortie: [clear, through_flak], .. } = numbers.profile("aircraft");
    let flak_range = numbers.profile("anti-aircraft-gun").flak.unwrap_or_default();
    let soft =
        Chart::such(numbers.profiles.iter().map(|unit| (unit.body == Body::SoftVehicle, unit.name.to_lowercase())));
    Chart::notes(
        "Fire",
        "W11-W15",
        [
            note!("Direct", "Needs sight. Units block it."),
            note!(
                "Indirect",
                "Needs the firer or a friend in good order to see the target from within its spotting range."
            ),
            note!(
                "Roll",
                "2D6 and the factor. Reaching the defence disrupts, or destroys a disrupted unit. Beating it by \
                 {margin} destroys."
            ),
            note!("Disrupted", "Neither moves, fires nor spots."),
            note!(
                "Aircraft",
                "Flies on {flies_on}+, at {clear:+}, against any armour but a pillbox, or a soft vehicle \
                 ({soft}), but not in woods or buildings."
            ),
            note!(
                "Flak",
                "With an anti-aircraft gun within {flak_range} of the target it is {through_flak:+}, and a \
                 roll of {SHOT_DOWN_ON} or less shoots it down."
            ),
            note!(
                "Mines",
                "Stop a unit that enters, and attack at {mines:+} with no cover. Infantry clear them by an idle \
                 turn there."
            ),
        ],
    )
}
