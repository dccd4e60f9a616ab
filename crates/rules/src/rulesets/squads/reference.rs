//! The quick-reference sheet, for the scenario's system of combat.

use super::activation::TURNOVER;
use super::ground::Ground;
use super::numbers::Numbers;
use super::pool::BASIC_DICE;
use super::profile::{Build, Combat, Kind};
use super::turn::{MORALE_DICE, breaking_point};
use super::verbs::ROLLS;
use super::weapons::Weapon;
use crate::scenario::{note, row};
use crate::words::counted;
use crate::{Chart, Scenario, Side, Yardstick};

pub(super) fn reference(scenario: &Scenario, side: Side) -> Vec<Chart> {
    let numbers = Numbers::of(scenario, side);
    let combat = match Combat::of(&scenario.options) {
        Combat::Opposed => opposed(numbers),
        Combat::Pool => pool(numbers),
    };
    let wins =
        |side: Side| format!("on putting {} out of action", counted(breaking_point(scenario, side.enemy()), "unit"));
    [turn(numbers.remnant), moves(numbers), terrain(numbers)]
        .into_iter()
        .chain(combat)
        .chain([scenario.victory("Q2", wins, None)])
        .collect()
}

fn inches(millimetres: f64) -> String {
    Yardstick::INCHES.written(millimetres)
}

fn turn(remnant: u8) -> Chart {
    Chart::notes(
        "The turn",
        "Q2-Q4",
        [
            Chart::usual_start(),
            note!(
                "Morale",
                "First, a squad cut down to {remnant} figures or fewer rolls {MORALE_DICE} quality dice, once. It \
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

fn moves(numbers: &Numbers) -> Chart {
    // The rules give moves in millimetres and ranges in inches, and a player may have only one measure.
    let length = |millimetres: u16| format!("{millimetres} mm, {}", inches(millimetres.into()));
    let pace = |(name, paces): (String, &[u16])| row![name, length(paces[1]), length(paces[0].min(paces[1]))];
    // Only a type that house rules have given other moves than a squad's has rows of its own.
    let others = numbers.kinds.iter().filter(|kind| kind.paces != numbers.kinds[0].paces);
    let kinds = [(String::new(), &numbers.kinds[0])]
        .into_iter()
        .chain(others.map(|kind| (format!(" {}", crate::words::spaced(kind.word)), kind)));
    let steps = |(whose, kind): (String, &Kind)| {
        let names = ["Slow", "Ordinary", "Fast"].map(|name| format!("{name}{whose}"));
        names.into_iter().zip(kind.paces.windows(2)).map(pace).collect::<Vec<_>>()
    };
    let rows = kinds.flat_map(steps);
    Chart::table("Moves", "Q3", &["Unit", "In the open", "Through difficult ground"], rows)
}

fn terrain(numbers: &Numbers) -> Chart {
    let terrain = |(word, ground): (&str, Ground)| {
        let going = Chart::such([(ground.is_difficult, "difficult"), (ground.is_solid, "impassable")]);
        row![Chart::name(word), going, Chart::yes(ground.is_difficult), Chart::yes(ground.blocks_sight)]
    };
    Chart::table(
        "Terrain",
        "Q3",
        &["Terrain", "Going", "Cover", "Blocks sight"],
        numbers.terrain.iter().copied().map(terrain),
    )
    .merged()
}

/// "+2 / – / –", or one dash for all three.
fn against(amounts: [Option<u8>; 3]) -> String {
    let each = amounts.map(|amount| Chart::or_none(amount.map(|amount| format!("+{amount}"))));
    Chart::or_none((amounts != [None; 3]).then(|| each.join(" / ")))
}

fn added(amounts: [u8; 3]) -> String {
    against(amounts.map(|amount| (amount > 0).then_some(amount)))
}

fn targets(
    numbers: &Numbers,
    rule: &'static str,
    columns: &[&str],
    cells: impl Fn(&Build, bool) -> Vec<String>,
) -> Chart {
    let squads = numbers.armours.iter().map(|build| (build, false, "armour"));
    let all = squads.chain(numbers.sizes.iter().map(|build| (build, true, "big model")));
    let rows = all.map(|(build, is_big, noun)| {
        [row![format!("{} {noun}", Chart::name(build.word))], cells(build, is_big)].concat()
    });
    Chart::table("Targets", rule, columns, rows)
}

const BY_TARGET: &str = "Weapons, against a squad / vehicle / creature";

fn opposed(numbers: &Numbers) -> [Chart; 3] {
    let weapon = |weapon: &Weapon| {
        let range = Chart::or_none((weapon.range() > 0.0).then(|| inches(weapon.range())));
        row![Chart::name(weapon.word), range, against(weapon.shoots), added(weapon.fights)]
    };
    let leaders = numbers
        .leaders
        .iter()
        .map(|leader| format!("{} +{}", leader.word, leader.bonus))
        .collect::<Vec<_>>()
        .join(", ");
    [
        Chart::table(
            BY_TARGET,
            "Q5",
            &["Weapon", "Range", "Shooting", "Close combat"],
            numbers.weapons.iter().map(weapon),
        ),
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
        targets(numbers, "Q6", &["Target", "Margin to kill", "Shot in cover"], |build, is_big| {
            row![build.cost, build.cost + if is_big { 0 } else { numbers.cover_margin }]
        }),
    ]
}

fn pool(numbers: &Numbers) -> [Chart; 3] {
    let weapon = |weapon: &Weapon| {
        row![
            Chart::name(weapon.word),
            Chart::yes(weapon.range() > 0.0),
            added(weapon.fire_dice),
            added(weapon.assault_dice)
        ]
    };
    let columns = ["Weapon", "Shoots", "Shooting dice", "Assault dice"];
    [
        Chart::table(BY_TARGET, "Q8-Q9", &columns, numbers.weapons.iter().map(weapon)).merged(),
        Chart::notes(
            "Pool combat",
            "Q8-Q9",
            [
                note!(
                    "Shooting",
                    "Within {}. {BASIC_DICE} dice and the best one weapon's. One more for intensive fire; one fewer \
                     at {}a vehicle.",
                    inches(numbers.pool_range()),
                    if numbers.cover_dice > 0 { "cover or " } else { "" }
                ),
                note!("Reply", "A survivor fires back if it passes a quality die."),
                note!(
                    "Assault",
                    "Within {}. Both roll {BASIC_DICE} dice and each kind of weapon's; one more for a powerful \
                     attack, but not on a vehicle. Cover does not count.",
                    inches(numbers.assault_range())
                ),
                note!(
                    "Result",
                    "The side that lost more retires a move, and a winning attacker takes its place. If level, roll \
                     again."
                ),
                note!("Sixes", "Each lets the enemy pick the figure that falls."),
            ],
        ),
        targets(numbers, "Q8", &["Target", "Harmed on", "Hit points"], |build, _| {
            row![format!("{}+", build.falls_on), Chart::amount(build.hit_points)]
        }),
    ]
}
