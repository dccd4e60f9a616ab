//! The quick-reference sheet, for the scenario's system of combat.

use super::activation::TURNOVER;
use super::ground::{Ground, TERRAIN};
use super::pool::BASIC_DICE;
use super::profile::{ARMOURS, Build, Combat, LEADERS, PACES, SIZES};
use super::targets::{ASSAULT_RANGE, POOL_RANGE};
use super::turn::{MORALE_DICE, REMNANT, breaking_point};
use super::verbs::ROLLS;
use super::weapons::{WEAPONS, Weapon};
use crate::scenario::{note, row};
use crate::words::counted;
use crate::{Chart, Scenario, Side, Yardstick};

pub(super) fn reference(scenario: &Scenario) -> Vec<Chart> {
    let combat = match Combat::of(&scenario.options) {
        Combat::Opposed => opposed(),
        Combat::Pool => pool(),
    };
    let wins =
        |side: Side| format!("on putting {} out of action", counted(breaking_point(scenario, side.enemy()), "unit"));
    [turn(), moves(), terrain()].into_iter().chain(combat).chain([scenario.victory("Q2", wins, None)]).collect()
}

fn inches(millimetres: f64) -> String {
    Yardstick::INCHES.written(millimetres)
}

fn turn() -> Chart {
    Chart::notes(
        "The turn",
        "Q2-Q4",
        [
            Chart::usual_start(),
            note!(
                "Morale",
                "First, a squad cut down to {REMNANT} figures or fewer rolls {MORALE_DICE} quality dice, once. It \
                 flees a move for each that fails, and is gone if all do."
            ),
            note!(
                "Activate",
                "Pick a unit and roll up to {} dice. Each that reaches its quality is an action. If {TURNOVER} \
                 fail, your turn ends after those actions.",
                ROLLS.len()
            ),
            note!("One action", "A move in a straight line, or the unit's one attack of the turn."),
            note!("Two actions", "Intensive fire, a powerful attack, or a move out of contact."),
            note!("Contact", "A unit that touches an enemy neither shoots nor is shot at."),
            note!(
                "Measuring",
                "Range from edge to edge. Sight, cover and going by the centres. Big models block sight."
            ),
            note!(
                "Losses",
                "The first weapon is everyone's, and each other has a bearer. Bearers and then the leader fall \
                 last."
            ),
        ],
    )
}

fn moves() -> Chart {
    let pace = |(name, paces): (&str, &[f64])| row![name, format!("{} mm", paces[1]), format!("{} mm", paces[0])];
    let rows = ["Slow", "Ordinary", "Fast"].into_iter().zip(PACES.windows(2)).map(pace);
    Chart::table("Moves", "Q3", &["Unit", "In the open", "Through difficult ground"], rows)
}

fn terrain() -> Chart {
    let terrain = |(word, ground): (&str, Ground)| {
        let going = Chart::such([(ground.is_difficult, "difficult"), (ground.is_solid, "impassable")]);
        row![Chart::name(word), going, Chart::yes(ground.is_difficult), Chart::yes(ground.blocks_sight)]
    };
    Chart::table("Terrain", "Q3", &["Terrain", "Going", "Cover", "Blocks sight"], TERRAIN.map(terrain)).merged()
}

/// "+2 / – / –", or one dash for all three.
fn against(amounts: [Option<u8>; 3]) -> String {
    let each = amounts.map(|amount| Chart::or_none(amount.map(|amount| format!("+{amount}"))));
    Chart::or_none((amounts != [None; 3]).then(|| each.join(" / ")))
}

fn added(amounts: [u8; 3]) -> String {
    against(amounts.map(|amount| (amount > 0).then_some(amount)))
}

fn targets(rule: &'static str, columns: &[&str], cells: impl Fn(&Build, bool) -> Vec<String>) -> Chart {
    let squads = ARMOURS.iter().map(|build| (build, false, "armour"));
    let all = squads.chain(SIZES.iter().map(|build| (build, true, "big model")));
    let rows = all.map(|(build, is_big, noun)| {
        [row![format!("{} {noun}", Chart::name(build.word))], cells(build, is_big)].concat()
    });
    Chart::table("Targets", rule, columns, rows)
}

const BY_TARGET: &str = "Weapons, against a squad / vehicle / creature";

fn opposed() -> [Chart; 3] {
    let weapon = |weapon: &Weapon| {
        let range = Chart::or_none((weapon.range > 0.0).then(|| inches(weapon.range)));
        row![Chart::name(weapon.word), range, against(weapon.shoots), added(weapon.fights)]
    };
    let leaders = LEADERS.map(|leader| format!("{} +{}", leader.word, leader.bonus)).join(", ");
    [
        Chart::table(BY_TARGET, "Q5", &["Weapon", "Range", "Shooting", "Close combat"], WEAPONS.iter().map(weapon)),
        Chart::notes(
            "Opposed combat",
            "Q5-Q7",
            [
                note!("Bonuses", "The best one weapon; {leaders}; one more for intensive fire or a powerful attack."),
                note!(
                    "Shooting",
                    "A D6 each; the target adds only its leader. If the shooter is higher, the margin buys \
                     casualties. If not, the target shoots back."
                ),
                note!(
                    "Fighting",
                    "In contact. A D6 each, with bonuses, and one more for more figures. The winner buys casualties. \
                     Two squads roll until there is one."
                ),
            ],
        ),
        targets("Q6", &["Target", "Margin to kill", "Shot in cover"], |build, is_big| {
            row![build.cost, build.cost_under_fire(!is_big)]
        }),
    ]
}

fn pool() -> [Chart; 3] {
    let weapon = |weapon: &Weapon| {
        row![
            Chart::name(weapon.word),
            Chart::yes(weapon.range > 0.0),
            added(weapon.fire_dice),
            added(weapon.assault_dice)
        ]
    };
    let columns = ["Weapon", "Shoots", "Shooting dice", "Assault dice"];
    [
        Chart::table(BY_TARGET, "Q8-Q9", &columns, WEAPONS.iter().map(weapon)).merged(),
        Chart::notes(
            "Pool combat",
            "Q8-Q9",
            [
                note!(
                    "Shooting",
                    "Within {}. {BASIC_DICE} dice and the best one weapon's. One more for intensive fire; one fewer \
                     at cover or a vehicle.",
                    inches(POOL_RANGE)
                ),
                note!("Reply", "A survivor fires back if it passes a quality die."),
                note!(
                    "Assault",
                    "Within {}. Both roll {BASIC_DICE} dice and each kind of weapon's; one more for a powerful \
                     attack, but not on a vehicle. Cover does not count.",
                    inches(ASSAULT_RANGE)
                ),
                note!(
                    "Result",
                    "The side that lost more retires a move, and a winning attacker takes its place. If level, roll \
                     again."
                ),
                note!("Sixes", "Each lets the enemy pick the figure that falls."),
            ],
        ),
        targets("Q8", &["Target", "Harmed on", "Hit points"], |build, _| {
            row![format!("{}+", build.falls_on), Chart::amount(build.hit_points)]
        }),
    ]
}
