//! The quick-reference sheet. The charts of combat are kept with its rules.

use std::collections::BTreeSet;

use super::book::POINTS;
use super::combat::{self, PLACE, breaking_point};
use super::command::{EARSHOT, EYESHOT};
use super::numbers::Numbers;
use super::placing::{APPEARANCES, ATTACKER_WITHIN, DEFENDER_WITHIN, GANGWAY, RETURNS_WITHIN, most_in_ambush};
use super::profile::{BASE_WIDTH, Medium, Profile, Troops, in_paces};
use super::terrain::{Land, Lands, Terrain};
use crate::scenario::{note, row};
use crate::words::plus;
use crate::{Chart, Scenario, Side};

pub(super) fn reference(scenario: &Scenario, side: Side) -> Vec<Chart> {
    let numbers = Numbers::of(scenario, side);
    // The size of an army that the scenario does not name may be a secret.
    let half = |side: Side| match scenario.options.number(POINTS) {
        Some(_) => format!("{} AP", breaking_point(scenario, side)),
        None => Numbers::of(scenario, side.enemy()).victory.in_words("AP"),
    };
    let wins = |side: Side| {
        format!("when the enemy has lost {} or its general, and more AP than it has taken", half(side.enemy()))
    };
    let mut victory = scenario.victory("C19", wins, None);
    victory.rows.push(note!("Losses", "Count as each bound ends. A camp or a town is {PLACE} AP."));
    [bound(scenario, numbers), elements(numbers), terrain(scenario, side)]
        .into_iter()
        .chain(combat::charts(numbers))
        .chain([victory])
        .collect()
}

fn bound(scenario: &Scenario, numbers: &Numbers) -> Chart {
    let extra = plus(numbers.extra_pips);
    let [defender, attacker, near, far, width, horde, gangway] =
        [DEFENDER_WITHIN, ATTACKER_WITHIN, EARSHOT, EYESHOT, BASE_WIDTH, RETURNS_WITHIN, GANGWAY].map(in_paces);
    Chart::notes(
        "The bound",
        "C6-C11",
        [
            note!(
                "Deploy",
                "Defender within {defender} of his edge, with up to {} in ambush; attacker within {attacker}. The \
                 defender moves first.",
                most_in_ambush(scenario)
            ),
            note!("Sequence", "A D6 of PIPs{extra}; move; both sides shoot; fight each contact."),
            note!(
                "A PIP",
                "Moves an element or a group. It takes two beyond {far} of the general, beyond {near} out of his \
                 sight, or with him gone."
            ),
            note!(
                "Or else",
                "Places an ambush, returns a horde within {horde} of its edge, or loads or lands within \
                 {gangway}. Lurkers appear for 1, up to {APPEARANCES} for the last time."
            ),
            note!(
                "Moving",
                "An element any way, by its front corners. A group ahead or by a wheel; in bad going, as a column."
            ),
            note!("Contact", "Front to an edge, corner to corner. Only a faster element breaks off."),
            note!("Control", "Within {width} ahead of an enemy, only close, line up or go back."),
        ],
    )
}

fn elements(numbers: &Numbers) -> Chart {
    let element = |element: &Profile| {
        let moves = match element.medium {
            Medium::Land => format!("{} / {} / {}", element.good, element.bad, element.road),
            Medium::Water => format!("{} on water", element.good),
            Medium::Rail => format!("{} by rail", element.good),
        };
        let close =
            if element.in_close_combat == 0 { String::new() } else { format!(", {:+} close", element.in_close_combat) };
        let [foot, mounted] = element.factors;
        let factors = if element.troops == Troops::Transport {
            "its load's".into()
        } else {
            format!("{foot} / {mounted}{close}")
        };
        row![Chart::name(element.word), element.points, Chart::yes(element.is_mounted()), moves, factors]
    };
    let columns = ["Type", "AP", "Mounted", "Good / bad / road", "At foot / mounted"];
    Chart::table("Elements: moves in paces, and factors", "C1", &columns, numbers.profiles.iter().map(element)).merged()
}

/// Only what is on this table, since the whole list would not fit the page.
fn terrain(scenario: &Scenario, side: Side) -> Chart {
    let waders = Numbers::of(scenario, side).profiles.iter().filter(|it| it.is_troops() && it.medium == Medium::Land);
    let wading: BTreeSet<_> = waders.map(Profile::pace_in_a_river).collect();
    let wading = wading.iter().map(|paces| format!("{paces}p")).collect::<Vec<_>>().join(" or ");
    let climbing = Numbers::of(scenario, side).climbing;
    let mut lands: Vec<_> =
        scenario.terrain.iter().filter_map(|feature| Terrain::of(scenario, side, feature)).collect();
    lands.sort_by_key(|&&Terrain { land, word, .. }| {
        (!Lands::BAD.has(land), going(land, &wading, climbing), land as usize, word)
    });
    lands.dedup_by_key(|terrain| terrain.word);
    let terrain = |&Terrain { land, word, .. }: &Terrain| {
        let sight = if Lands::HILLS.has(land) { "its crest" } else { Chart::yes(Lands::SCREENS.has(land)) };
        row![Chart::name(word), going(land, &wading, climbing), sight]
    };
    Chart::table("Terrain", "C5", &["Terrain", "Going", "Blocks sight"], lands.into_iter().map(terrain)).merged()
}

fn going(land: Land, wading: &str, climbing: u16) -> String {
    match land {
        Land::DifficultHill => format!("bad; steep: skirmishers and mountain guns, −{climbing}p"),
        _ if Lands::SANDS.has(land) => "bad, but good for camelry".into(),
        _ if Lands::BAD.has(land) => "bad".into(),
        _ if Lands::TOWNS.has(land) => "holds one element".into(),
        Land::River => format!("{wading}, singly or in column"),
        Land::Road => "road move, wholly along it".into(),
        Land::Cliff => "impassable".into(),
        Land::Waterway => "boats only".into(),
        _ => "good".into(),
    }
}
