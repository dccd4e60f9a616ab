//! An attack's title and briefing.

use crate::generator::{Assault, Lot, Story};
use crate::rulesets::ww2::profile::{Body, Profile};
use crate::{BySide, Edge, Effort, Side};

const MONTHS: &[&str] = &["June", "July", "August"];
/// When the Commonwealth attacks, and then when the Germans do. Each has a `{place}`.
const OCCASIONS: [&[&str]; 2] = [
    &[
        "The advance has stuck in the hedgerows, and Corps wants {place} by nightfall.",
        "The only road that will bear the division's lorries runs past {place}.",
        "A prisoner says that {place} is thinly held. The last one said that too.",
        "The big push starts tomorrow, and its start line is on the far side of {place}.",
    ],
    &[
        "{place} fell yesterday, and the order to retake it came before the news did.",
        "A battle group has crept up by night to cut the supply road at {place}.",
        "Two divisions are falling back, and their way out lies through {place}.",
    ],
];

/// For a battle that is no part of a campaign.
pub(super) fn preamble(lot: &mut Lot, place: &str, attacker: Side) -> String {
    format!("Normandy, {} 1944. {}", lot.one(MONTHS), lot.one(OCCASIONS[attacker.index()]).replace("{place}", place))
}

pub(super) fn tell(assault: &Assault, picks: &BySide<Vec<&'static str>>, defended: Edge, points: u16) -> Story {
    let (occasion, effort) = match assault.effort {
        Effort::Limited => ("The Attack on", "a limited attack"),
        Effort::AllOut => ("The Battle for", "an all-out attack"),
    };
    let force = |side: Side, body: Body, support: &str| {
        let has_support = picks[side].iter().any(|kind| Profile::called(kind).body == body);
        let units = picks[side].iter().filter(|kind| Profile::called(kind).body != Body::Aircraft).count();
        format!("with {units} units{}", if has_support { support } else { "" })
    };
    let (attacker, defender) = (assault.attacker, assault.attacker.enemy());
    let briefing = format!(
        "{}\n\n{}: make {effort} from the {}, {}. {}: hold the {}, {}. Half of each force starts in reserve.\n\nThe \
         ground is worth {points} points: 6 for a bridge, 4 for buildings, 2 for woods and 1 for fields. Whoever holds \
         more of it after 15 turns wins, and a tie goes to the defender.",
        assault.preamble,
        assault.names[attacker],
        defended.opposite().word(),
        force(attacker, Body::Aircraft, " and an aircraft"),
        assault.names[defender],
        defended.word(),
        force(defender, Body::Pillbox, ", one of them a pillbox with three minefields"),
    );
    Story { title: format!("{occasion} {}", assault.place), briefing }
}
