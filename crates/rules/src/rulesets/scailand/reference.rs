//! The quick-reference sheet.

use super::approach::{BOGGED_UNITS, DELAYED_TURN, DETACHED_UNITS, FLANK_MARCH_TURN, Fortune};
use super::attack::Strike;
use super::ground::Terrain;
use super::muster::{LAST_QUIET_TURN, REARGUARD_DEPTH, REINFORCED_ON, REINFORCEMENTS};
use super::numbers::Numbers;
use super::occasion::{Occasion, VANGUARD};
use super::profile::{Era, Footing, Profile};
use super::retiring::SQUARES_BACK;
use crate::scenario::{note, row};
use crate::words::counted;
use crate::{Chart, Scenario, Side};

pub(super) fn reference(scenario: &Scenario, side: Side) -> Vec<Chart> {
    let numbers = Numbers::of(scenario, side);
    let (era, occasion) = (Era::of(&scenario.options), Occasion::of(scenario));
    let wins = |side: Side| {
        let units = counted(occasion.needed_by(scenario, side, scenario.force(side.enemy())), "unit");
        match occasion {
            Occasion::Pitched if Numbers::of(scenario, side).victory.is_usual() => {
                format!("on eliminating {units} (over half of those not bogged down)")
            }
            _ => format!("on eliminating {units}"),
        }
    };
    let towns = "the side that holds more towns wins; if level, the smaller share of losses";
    let victory = scenario.victory(occasion.rule_of_victory(), wins, Some(towns));
    let charts = [turn(numbers), units(numbers, era), terrain(numbers), hits(numbers, era), fighting(numbers, era)];
    charts.into_iter().chain(approach(occasion)).chain([victory]).collect()
}

fn turn(&Numbers { brisk_on, worn_at, .. }: &Numbers) -> Chart {
    Chart::notes(
        "The turn",
        "S1-S3",
        [
            Chart::usual_start(),
            note!(
                "Move",
                "Any units. Roll a D6 for each: the longer move needs {brisk_on}+. A unit with {worn_at} hits is \
                 worn. Turn freely, and stop next to an enemy."
            ),
            note!("Shoot", "Each unit that has not moved or turned, in arc, range and sight. Units block sight."),
            note!("Charge", "An adjacent enemy in the arc, after moving or not, but not after shooting."),
            note!("Arc", "45° either side of one of eight facings; all round in a town."),
            note!("Distance", "The longer leg and half the shorter, rounded down."),
        ],
    )
}

fn units(numbers: &Numbers, era: Era) -> Chart {
    let unit = |unit: &Profile| {
        let [fresh, worn] =
            [false, true].map(|is_worn| unit.paces(is_worn)).map(|[sure, brisk]| format!("{sure} or {brisk}"));
        row![
            Chart::name(unit.word),
            fresh,
            worn,
            Chart::amount(unit.range),
            Chart::yes(unit.charges),
            unit.die_in_words(era)
        ]
    };
    let columns = ["Type", "Move", "Worn", "Range", "Charges", "Hits"];
    Chart::table(&format!("Units ({} era)", era.word()), "S1", &columns, numbers.profiles.iter().map(unit))
}

fn terrain(numbers: &Numbers) -> Chart {
    let those =
        |can: &dyn Fn(Footing) -> bool| Chart::such(numbers.profiles.iter().map(|unit| (can(unit.footing), unit.word)));
    let terrain = |&Terrain { word, ground, .. }: &Terrain| {
        let going = match ground {
            _ if ground.is_impassable() => "impassable".into(),
            _ if !ground.admits(Footing::Mounted) => format!("only {}", those(&|footing| ground.admits(footing))),
            _ if !ground.lodges(Footing::Mounted) => format!("only {} stop", those(&|footing| ground.lodges(footing))),
            _ if ground.has_road => format!("+{} wholly by road", numbers.road_bonus),
            _ => Chart::NONE.into(),
        };
        row![Chart::name(word), going, Chart::yes(ground.is_cover), Chart::yes(ground.blocks_sight)]
    };
    Chart::table("Terrain", "S4", &["Terrain", "Move", "Cover", "Blocks sight"], numbers.terrain.iter().map(terrain))
        .merged()
}

/// Worked out by the rule itself.
fn hits(numbers: &Numbers, era: Era) -> Chart {
    let mut dice: Vec<_> = numbers.profiles.iter().collect();
    dice.sort_by_key(|unit| unit.bonus(era));
    dice.dedup_by_key(|unit| unit.bonus(era));
    let die = |unit: &Profile| {
        let plain = Strike { bonus: unit.bonus(era), in_the_flank: false, into_cover: false, uphill: false };
        let strikes = [plain, Strike { into_cover: true, ..plain }, Strike { in_the_flank: true, ..plain }];
        let [open, cover, flank] = strikes.map(|strike| Chart::series(&strike.yields()));
        row![unit.die_in_words(era), open, cover, flank]
    };
    Chart::table("Hits for a roll of 1 to 6", "S5", &["Die", "Plain", "Halved", "Doubled"], dice.into_iter().map(die))
}

fn fighting(numbers: &Numbers, era: Era) -> Chart {
    let rows = [
        note!("Double", "A charge from outside the target's arc. A town has no flank."),
        note!("Halve", "For cover, and again for a charge up a hill. Double first, and round up."),
        note!("Losses", "{} hits eliminate a unit. Only the attacker rolls.", numbers.strength),
        note!(
            "Retiring",
            "A unit may cancel a hit by going {SQUARES_BACK} squares from the attacker. It is then \
             disorganised: it cannot retire, and spends its next turn reforming."
        ),
    ];
    let rebound = note!("Repulse", "A charger whose target holds falls back {SQUARES_BACK} squares.");
    Chart::notes("Fighting", "S5-S6", rows.into_iter().chain(era.repulses().then_some(rebound)))
}

fn approach(occasion: Occasion) -> Option<Chart> {
    let fortune = |pips| {
        let effect = match Fortune::on(pips) {
            Fortune::BoggedDown => format!("Bogged down: {BOGGED_UNITS} units, by lot, never arrive."),
            Fortune::Delayed => format!("Delayed: {DETACHED_UNITS} units, by lot, arrive for turn {DELAYED_TURN}."),
            Fortune::Uneventful => "Nothing happens.".into(),
            Fortune::FlankMarch => format!(
                "Flank march: {DETACHED_UNITS} units arrive for turn {FLANK_MARCH_TURN} on a secret flank. The \
                 enemy may deploy {DETACHED_UNITS} up to the centre."
            ),
        };
        row![pips, effect]
    };
    match occasion {
        Occasion::Pitched => Some(Chart::notes("Each side's D6 before deploying", "S8", (1..=6).map(fortune)).merged()),
        Occasion::Rearguard { .. } => Some(Chart::notes(
            "Rearguard action",
            "S10",
            [
                note!("Rearguard", "Deploys within {REARGUARD_DEPTH} squares of its edge."),
                note!(
                    "Pursuer",
                    "Starts with {VANGUARD} units. For each turn after turn {LAST_QUIET_TURN}, {REINFORCEMENTS} more \
                     arrive on {REINFORCED_ON}+."
                ),
            ],
        )),
        Occasion::Ordinary | Occasion::Small => None,
    }
}
