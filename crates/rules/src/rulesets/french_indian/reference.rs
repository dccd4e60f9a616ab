//! The quick-reference sheet.

use super::edition::{Drill, Nerve};
use super::ground::{Cover, Footing, Ground, OPEN};
use super::numbers::Numbers;
use super::profile::{Pace, Profile};
use super::state::Attack;
use super::turn::breaking_point;
use crate::scenario::{note, row};
use crate::words::counted;
use crate::{Chart, Scenario, Side};

/// Cover against fire and charges alike.
const WALLS: Ground = Ground { cover: Cover::Walls, ..OPEN };

pub(super) fn reference(scenario: &Scenario, side: Side) -> Vec<Chart> {
    let numbers = Numbers::of(scenario, side);
    let drill = numbers.drill(&scenario.options);
    let wins =
        |side: Side| format!("on eliminating or routing {}", counted(breaking_point(scenario, side.enemy()), "unit"));
    vec![
        turn(drill),
        units(numbers),
        terrain(numbers),
        hits(numbers, drill),
        fighting(numbers, drill),
        test(drill),
        scenario.victory("F3", wins, None),
    ]
}

fn turn(drill: Drill) -> Chart {
    Chart::notes(
        "The turn",
        "F2-F7",
        [
            Chart::usual_start(),
            note!("Rally", "Each disrupted unit tests. It routs, or is in order but cannot act."),
            note!(
                "Activate",
                "Name a unit and its action, and roll a D6. Each acts once. The first failure ends your \
                 activations."
            ),
            note!(
                "Resolve",
                "If a side lost its commander or a gun in this player turn, all its units test. Those that fail \
                 rout."
            ),
            note!(
                "Leaders",
                "A unit with either, or next to the commander, may roll an activation or a test again. They fall \
                 with their units."
            ),
            note!(
                "Moving",
                "A diagonal is one square. Stop next to an enemy, and leave only for a square next to none. Pass \
                 through a friend that has no enemy beside it."
            ),
            note!(
                "Roads",
                "Regulars (grenadiers and line) and light artillery go {} further, wholly along one.",
                counted(drill.road_bonus, "square")
            ),
        ],
    )
}

fn units(numbers: &Numbers) -> Chart {
    let pace = |pace: Option<Pace>| Chart::or_none(pace.map(|pace| format!("{} on {}+", pace.squares, pace.needs)));
    let needs = |score: Option<u8>| Chart::or_none(score.map(|score| format!("{score}+")));
    let unit = |unit: &Profile| {
        let [shoot, volley, charge, skirmish] = [unit.shoot, unit.volley, unit.charge, unit.skirmish].map(needs);
        row![unit.name, pace(unit.in_the_open), pace(unit.into_difficult), shoot, volley, charge, skirmish]
    };
    let columns = ["Type", "Open", "Difficult", "Shoot", "Volley", "Charge", "Step, shoot"];
    Chart::table("Activation", "F1", &columns, numbers.profiles.iter().filter(|unit| !unit.is_leader()).map(unit))
}

fn terrain(numbers: &Numbers) -> Chart {
    let terrain = |(word, ground): (&str, Ground)| {
        let going = match ground.footing {
            Footing::Open => "open",
            Footing::Difficult if ground.crossing => "difficult",
            Footing::Difficult => "difficult, guns by road",
            Footing::Impassable => "impassable",
        };
        let cover = Chart::such([(ground.gives_cover(), "fire"), (ground.blunts_a_charge(), "charges")]);
        row![Chart::name(word), going, cover, Chart::yes(ground.blocks_sight)]
    };
    let rows = numbers.terrain.iter().copied().filter(|(_, ground)| !ground.road).map(terrain);
    Chart::table("Terrain", "F8", &["Terrain", "Going", "Cover from", "Blocks sight"], rows).merged()
}

/// A row for each range that makes a difference, worked out by the rule itself.
fn hits(numbers: &Numbers, drill: Drill) -> Chart {
    let muskets = numbers.profile("line");
    let guns = numbers.profiles.iter().filter(|unit| unit.is_artillery()).map(|gun| (gun.name, Attack::Shoot, gun));
    let fire = [("Shot", Attack::Shoot, muskets), ("Volley", Attack::Volley, muskets)].into_iter().chain(guns);
    let close = [("Charge", Attack::Charge, muskets), ("Reply to a charge", Attack::ReplyToCharge, muskets)];
    let rows = fire.chain(close).flat_map(|(name, attack, unit)| {
        let is_fire = matches!(attack, Attack::Shoot | Attack::Volley);
        let reach = |ground| if is_fire { drill.range(attack, unit, ground) } else { 1 };
        let yields = |distance| {
            [OPEN, WALLS].map(|ground| {
                let hits = drill.edition.reckoning(attack, unit, distance, ground).yields();
                Chart::or_none((distance <= reach(ground)).then(|| Chart::series(&hits)))
            })
        };
        let ranges: Vec<_> = (1..=reach(OPEN)).collect();
        let band = |band: &[u16]| {
            let ([open, cover], last) = (yields(band[0]), band[band.len() - 1]);
            row![name, if band[0] == last { last.to_string() } else { format!("{}-{last}", band[0]) }, open, cover]
        };
        ranges.chunk_by(|&near, &far| yields(near) == yields(far)).map(band).collect::<Vec<_>>()
    });
    let title = format!("Hits for a roll of 1 to 6 ({} edition)", drill.edition.word());
    Chart::table(&title, "F10", &["Attack", "Range", "In the open", "In cover"], rows)
}

fn fighting(numbers: &Numbers, drill: Drill) -> Chart {
    let trench = drill.range(Attack::Shoot, numbers.profile("line"), Ground { cover: Cover::Earthworks, ..OPEN });
    Chart::notes(
        "Fighting",
        "F8-F13",
        [
            note!(
                "Muskets",
                "Take the nearest target. Reach an entrenchment only at range {trench}. Units block sight."
            ),
            note!("Artillery", "Takes any target, but an adjacent one first. On a hill it may roll a shot again."),
            note!("Losses", "{} hits eliminate a unit. One that is hit and survives tests.", drill.strength),
            note!(
                "Failure",
                "Disrupts it. If it was disrupted already, or was charged, it routs. A charger takes an emptied \
                 square."
            ),
            note!(
                "Return fire",
                "A target in good order shoots back if it can, once in a player turn. That is not answered."
            ),
        ],
    )
}

fn test(drill: Drill) -> Chart {
    let needs = |hits, supported, sheltered| match drill.needs(Nerve { hits, supported, sheltered }) {
        ..=1 => "always".into(),
        needs => format!("{needs}+"),
    };
    let shaken_at = drill.shaken_at;
    let [fresh, shaken] = [format!("Under {shaken_at} hits"), format!("{shaken_at} or more")];
    let by_hits = [(0, fresh.as_str()), (shaken_at, shaken.as_str())];
    let bands =
        if needs(0, false, false) == needs(shaken_at, false, false) { &[(0, "Passes on")][..] } else { &by_hits };
    let cases = [
        ("Any unit", false, false),
        ("Regulars next to regulars", true, false),
        ("Light infantry or warriors in cover", false, true),
    ];
    let case = |(name, supported, sheltered): (&str, bool, bool)| {
        [name.into()].into_iter().chain(bands.iter().map(|&(hits, _)| needs(hits, supported, sheltered))).collect()
    };
    let [any, others @ ..]: [Vec<String>; 3] = cases.map(case);
    let others: Vec<_> = others.into_iter().filter(|other| other[1..] != any[1..]).collect();
    let columns: Vec<_> = ["D6"].into_iter().chain(bands.iter().map(|&(_, heading)| heading)).collect();
    Chart::table("The test", "F4", &columns, [any].into_iter().chain(others))
}
