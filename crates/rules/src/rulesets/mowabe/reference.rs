//! The quick-reference sheet.

use super::arrival::{ARRIVES_ON, FIRST_TURN_OF_ARRIVALS};
use super::attack::{BONUS_ON, FLAG_ON, HITS_ON};
use super::combat::{FATAL_ON, PASSENGERS_HIT_ON};
use super::deployment::{BACK_ROWS, STARTS_ON};
use super::follow_up::HELD_BACK_ON;
use super::ground::{Fighters, Ground};
use super::numbers::Numbers;
use super::officers::{FALL_BACK_HEXES, FALLS_ON, risk_dice};
use super::profile::{Bonus, Grade, Type, Weapon};
use super::retreat::SUPPORTERS;
use super::turn::tokens_needed;
use crate::scenario::{note, row};
use crate::words::{counted, plus, spaced};
use crate::{Chart, Scenario, Side};

pub(super) fn reference(scenario: &Scenario, side: Side) -> Vec<Chart> {
    let numbers = Numbers::of(scenario, side);
    let tokens = |side| format!("on destroying {}", counted(tokens_needed(scenario, side), "unit"));
    let mut victory = scenario.victory("M7", tokens, None);
    victory
        .rows
        .push(row!["Not units", Chart::such(numbers.types.iter().map(|kind| (!kind.counts, spaced(kind.word))))]);
    vec![
        turn(numbers),
        doubles(),
        units(numbers),
        weapons(numbers),
        terrain(numbers),
        battle(numbers),
        vehicles(numbers),
        victory,
    ]
}

fn turn(numbers: &Numbers) -> Chart {
    let extra = plus(numbers.extra_orders);
    Chart::notes(
        "The turn",
        "M5-M10",
        [
            note!(
                "Start",
                "Each piece is there on {STARTS_ON}+, the senior officer always. Deploy in turn, in the \
                 {BACK_ROWS} back rows. The higher D6 moves first."
            ),
            note!(
                "Command",
                "A D3 of orders for each officer on the table{extra}, less 1 for each lost; at least 1. The first two \
                 dice may show a double; with one die, roll another for that alone."
            ),
            note!(
                "Move",
                "Ordered units. None passes through another. Artillery spends an order to set up, and again after \
                 any move."
            ),
            note!("Battle", "Each ordered unit once, after all the moves."),
            note!(
                "Arrivals",
                "From the end of turn {FIRST_TURN_OF_ARRIVALS}, each on {ARRIVES_ON}+. Name a baseline hex and \
                 roll: 1-2 left of it, 3-4 there, 5-6 right. If blocked, it waits."
            ),
        ],
    )
}

fn doubles() -> Chart {
    Chart::table(
        "On a double, instead",
        "M9",
        &["D6", "Orders"],
        [
            row!["1", "2D3 connected foot, or cavalry, who move in full and battle"],
            row!["2, 3, 4", "2D3 red, blue or green units"],
            row!["5", "One unit, with an extra die"],
            row!["6", "Every ranged unit fires twice; no moves and no melee"],
            row!["Any", "Lost officers reduce 2D3. If none fits, order one unit"],
        ],
    )
}

fn units(numbers: &Numbers) -> Chart {
    let unit = |kind: &Type| {
        let graded = numbers.dice.map(|dice| (dice + kind.extra_dice).to_string()).join("/");
        let dice = match numbers.armament(kind) {
            Some((weapon, dice)) => format!("{}, range {}", dice + kind.extra_dice, weapon.range),
            None => Chart::or_none(kind.is_graded().then_some(graded)),
        };
        let [usual, green] = [None, Some(Grade::Green)].map(|grade| kind.battle_pace_at(grade));
        let battle_pace = if usual == green { Chart::amount(usual) } else { format!("{usual}, green {green}") };
        row![Chart::name(kind.word), kind.figures, kind.pace, battle_pace, dice]
    };
    Chart::table(
        "Units",
        "M1",
        &["Type", "Figures", "Move", "And battle", "Dice red/blue/green"],
        numbers.types.iter().map(unit),
    )
}

fn weapons(numbers: &Numbers) -> Chart {
    let weapon = |weapon: &Weapon| {
        let bonus = match weapon.bonus {
            Bonus::Always => "yes".into(),
            Bonus::Within(range) => format!("within {range}"),
            Bonus::AfterMoving => "after moving".into(),
            Bonus::Never => Chart::NONE.into(),
        };
        row![Chart::name(weapon.word), weapon.range, bonus, Chart::amount(weapon.extra_dice)]
    };
    let columns = ["Weapon", "Range", &format!("A {BONUS_ON} hits"), "Extra dice"];
    Chart::table("Weapons", "M2", &columns, numbers.weapons.iter().map(weapon)).merged()
}

fn terrain(numbers: &Numbers) -> Chart {
    let terrain = |ground: &Ground| {
        let going = Chart::such([
            (ground.stops, "stops"),
            (ground.bars_trucks(), "no trucks"),
            (ground.is_deep(), "boats only"),
            (ground.is_crossing(), "boats too"),
        ]);
        let battle =
            if ground.fighters == Fighters::Natives { "natives" } else { Chart::yes(ground.fighters == Fighters::All) };
        let cover = Chart::or_none((ground.cover > 0).then(|| format!("−{}", ground.cover)));
        row![Chart::name(ground.word), going, battle, cover, Chart::yes(ground.blocks_sight)]
    };
    let columns = ["Terrain", "Move", "Enter, battle", "Dice", "Blocks sight"];
    Chart::table("Terrain", "M21", &columns, numbers.grounds.iter().map(terrain)).merged()
}

fn battle(numbers: &Numbers) -> Chart {
    let walls: Vec<_> =
        numbers.grounds.iter().filter(|ground| ground.supports).map(|ground| spaced(ground.word)).collect();
    let [melee, fire] = [true, false].map(|melee| format!("{} on {}D6", FALLS_ON * risk_dice(melee), risk_dice(melee)));
    Chart::notes(
        "Battle",
        "M11-M20",
        [
            note!("Target", "Adjacent is melee, and comes before any other. Units block sight."),
            note!(
                "Dice",
                "One more with an officer, less terrain. {HITS_ON} hits, {BONUS_ON} by weapon, {FLAG_ON} is a \
                 flag. A hit removes a figure."
            ),
            note!(format!("Ignore {BONUS_ON}s"), "Red units the first, under fire. Machine guns and artillery all."),
            note!(
                "Officer",
                "Falls to {melee} in melee, {fire} under fire. If his unit dies he goes back up to \
                 {FALL_BACK_HEXES}; each enemy passed rolls at him."
            ),
            note!(
                "Support",
                "{SUPPORTERS} adjacent friends, an officer, {}: may ignore a flag, and battles back if it stands \
                 in a melee.",
                walls.join(" or ")
            ),
            note!("Flags", "A hex toward the baseline each, or a figure if blocked."),
            note!(
                "Follow up",
                "Foot may take the hex; green native foot must, unless held on {HELD_BACK_ON}+. Cavalry may go a \
                 hex more and battle once again."
            ),
        ],
    )
}

fn vehicles(numbers: &Numbers) -> Chart {
    let rolls: Vec<_> = PASSENGERS_HIT_ON.into_iter().zip(1..).collect();
    let band = |band: &[(u8, u8)]| format!("on {}+ after {}-{}", band[0].0, band[0].1, band[band.len() - 1].1);
    let riders = rolls.chunk_by(|one, next| one.0 == next.0).map(band).collect::<Vec<_>>().join(", and ");
    let destroys = rolls.len() + 1;
    Chart::notes(
        "Vehicles",
        "M22-M27",
        [
            note!("All", "Always supported. A blocked flag is a hit. Roll each hit again."),
            note!(
                "Armour",
                "Hit only in melee or by guns and bombs, and never on a {BONUS_ON}. A {FATAL_ON} destroys it."
            ),
            note!(
                "Others",
                "{destroys}+ destroys it and its load. Else roll for each figure aboard, which is lost {riders}."
            ),
            note!("Loading", "An order each way. Foot may battle on unloading. An emptied truck or wagon is removed."),
            note!(
                "Aeroplane",
                "Strafes at up to {}, or bombs its own hex with {} dice and no {BONUS_ON}s. Fuel for \
                 {}. Aloft, only machine guns and aeroplanes attack it, and a {FATAL_ON} destroys it. A runway \
                 is two open hexes.",
                numbers.kind("aeroplane").armament.map_or(0, |(gun, _)| gun.range),
                numbers.bomb_dice,
                counted(numbers.kind("aeroplane").fuel, "turn")
            ),
        ],
    )
}
