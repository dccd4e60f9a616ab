//! C12 to C17, for the reference sheet.

use super::MOST_AIDS;
use super::factors::{ADVANTAGE, HAMPERED, THREATENED};
use super::general::{KILLED_ON, TURNS_AWAY, WOUNDED_ON};
use super::outcome::{BEATEN, Cause, DOUBLED, Effect, Row};
use super::recoil::{FLIGHT, SKIRMISHERS_FLIGHT};
use crate::Chart;
use crate::rulesets::colonial::Numbers;
use crate::rulesets::colonial::profile::{PROFILES, Troops, Weapon, in_paces};
use crate::rulesets::colonial::terrain::Land;
use crate::scenario::{note, row};
use crate::words::{capitalised, spaced};

pub(in crate::rulesets::colonial) fn charts(numbers: &Numbers) -> [Chart; 4] {
    [weapons(numbers), factors(numbers), outcomes(), aftermath()]
}

fn weapons(numbers: &Numbers) -> Chart {
    let weapon = |fire: &Weapon| {
        let when = if fire.is_handy { "in either bound" } else { "in its own bound, unmoved" };
        row![
            Chart::name(fire.word),
            in_paces(fire.range()),
            Chart::such([(true, when), (fire.is_lobbed, "over anything")])
        ]
    };
    let rows = numbers.weapons.iter().map(weapon);
    Chart::table("Shooting, within a base width of straight ahead", "C12", &["Weapon", "Range", "Shoots"], rows)
}

fn factors(numbers: &Numbers) -> Chart {
    let (in_woods, Numbers { in_a_camp, in_a_town, .. }) = (numbers.terrain[Land::Woods as usize].cover, numbers);
    let height = if numbers.uphill == ADVANTAGE { String::new() } else { format!(" at {:+}", numbers.uphill) };
    let at_home =
        names(PROFILES.iter().filter(|element| element.is_at_home_in_bad_going()).map(|element| element.troops));
    Chart::notes(
        "Each side: a D6, its factor, and",
        "C13",
        [
            note!(format!("{in_woods:+}"), "Shot at in woods."),
            note!(
                format!("{ADVANTAGE:+} each"),
                "Fighting uphill or on a bank{height}; with the general; as spears or warband with their like behind, in \
                 good going."
            ),
            note!(
                format!("{THREATENED:+} each"),
                "Flank overlapped or contacted; rear contacted; up to {MOST_AIDS} enemies aiding a shot or an \
                 assault."
            ),
            note!(
                format!("{HAMPERED:+}"),
                "In bad going (not {at_home}), or mounted and fighting into it. Also against water lurkers."
            ),
            note!(format!("{in_a_camp:+}, {in_a_town:+}"), "Foot in a camp, a town. There a recoil destroys."),
        ],
    )
}

fn outcomes() -> Chart {
    let outcome = |prefix: &str, &Row(losers, worst, causes, otherwise): &Row| {
        let causes: Vec<_> = causes.iter().map(|&cause| in_words(cause)).collect();
        let text = match worst {
            _ if causes.is_empty() => otherwise.words().into(),
            Effect::Destroyed => format!("dies {}; else {}", causes.join(", or "), otherwise.words()),
            _ => format!("{} on losing {}; else {}", worst.words(), causes.join(", "), otherwise.words()),
        };
        row![capitalised(&format!("{prefix}{}", names(losers.iter().copied()))), capitalised(&text) + "."]
    };
    let doubled = DOUBLED.iter().map(|row| outcome("doubled ", row)).chain([note!("Others doubled", "Die.")]);
    Chart::notes(
        "The loser, who is doubled at half the winner's total or less",
        "C14",
        BEATEN.iter().map(|row| outcome("", row)).chain(doubled),
    )
}

fn aftermath() -> Chart {
    let [flight, short] = [FLIGHT, SKIRMISHERS_FLIGHT].map(in_paces);
    Chart::notes(
        "After a combat",
        "C12-C16",
        [
            note!(
                "Shooter",
                "Suffers only if the target shoots back. Boats and trains shoot after moving. No shot into close \
                 combat."
            ),
            note!(
                "Recoil",
                "Its depth. Destroyed if blocked, or held in flank or rear. A supporting rank dies with its front."
            ),
            note!("Flight", "A recoil and {flight}; skirmishers {short}."),
            note!("Pursuit", "Heavy cavalry, elephants and warband, by their depth."),
            note!(
                "General",
                "If his element recoils or dies in close combat: killed on {KILLED_ON}, else away {TURNS_AWAY} \
                 turns on {WOUNDED_ON} or less."
            ),
        ],
    )
}

fn in_words(cause: Cause) -> String {
    match cause {
        Cause::By(troops) => format!("to {}", name(troops)),
        Cause::ByAnythingInContact => "in contact".into(),
        Cause::ByMountedInContact => "to mounted in contact".into(),
        Cause::ByCavalryOnGoodGoing => "to cavalry in good going".into(),
        Cause::ByHeavyCavalryOnGoodGoing => "to heavy cavalry in good going".into(),
        Cause::AfterCharging(troops) => format!("after charging {}", name(troops)),
        Cause::InBadGoing => "in bad going".into(),
    }
}

fn names(troops: impl Iterator<Item = Troops>) -> String {
    let mut names: Vec<_> = troops.map(name).collect();
    names.sort();
    names.dedup();
    names.join(", ")
}

/// That of the plainest element that counts as such.
fn name(troops: Troops) -> String {
    let words = PROFILES.iter().filter(|element| element.troops == troops).map(|element| element.word);
    spaced(if troops == Troops::Artillery {
        "artillery"
    } else {
        words.min_by_key(|word| word.len()).unwrap_or_default()
    })
}
