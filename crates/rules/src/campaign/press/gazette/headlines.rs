//! Headlines, subheadings and captions.

use std::cmp::Ordering;

use super::{Engraving, Phrases, Slant, Tidings};
use crate::DeedKind;

pub(super) fn battle(tidings: Tidings, slant: Slant) -> (Engraving, Phrases) {
    match (tidings, slant) {
        (Tidings::Won, Slant::Loyal) => (
            Engraving::Victory,
            &[
                "Great victory at {place}",
                "The enemy put to flight at {place}",
                "A proud day for {us}",
                "Our arms triumphant at {place}",
                "Glorious news from {place}",
                "Ring the bells for {place}",
            ],
        ),
        (Tidings::Won, Slant::Critical) => (
            Engraving::Victory,
            &[
                "A success at {place}",
                "Good news from {place}",
                "The field is ours at {place}",
                "A soldiers' victory at {place}",
                "The day won at {place}",
                "The enemy checked at {place}",
            ],
        ),
        (Tidings::Lost, Slant::Loyal) => (
            Engraving::Defeat,
            &[
                "A check at {place}",
                "Hard fighting at {place}",
                "Our line drawn back at {place}",
                "Honour saved at {place}",
                "The army regroups after {place}",
                "Fortune against us at {place}",
            ],
        ),
        (Tidings::Lost, Slant::Critical) => (
            Engraving::Defeat,
            &[
                "Defeat at {place}",
                "Who is to blame for {place}?",
                "Grave news from {place}",
                "The army beaten at {place}",
                "A day thrown away at {place}",
                "The truth about {place}",
            ],
        ),
        (Tidings::Drawn, _) => (
            Engraving::Defence,
            &[
                "No decision at {place}",
                "Both armies stand fast at {place}",
                "Nightfall ends the fight at {place}",
                "Honours even at {place}",
                "Deadlock at {place}",
                "A long day at {place}",
            ],
        ),
        (Tidings::Escaped, _) => (
            Engraving::Defence,
            &["The army is saved", "Our rearguard holds at {place}", "The pursuit halted at {place}"],
        ),
        (Tidings::Overtaken, Slant::Loyal) => (
            Engraving::Retreat,
            &["The withdrawal continues", "A stubborn rearguard at {place}", "The army falls back on its supports"],
        ),
        (Tidings::Overtaken, Slant::Critical) => (
            Engraving::Retreat,
            &["No rest for the army", "Our rearguard fails at {place}", "Where will the retreat end?"],
        ),
        (Tidings::Caught, _) => (
            Engraving::Victory,
            &["The enemy in full retreat", "The {foe} rearguard overtaken", "The road lies open beyond {place}"],
        ),
        (Tidings::Baffled, Slant::Loyal) => (
            Engraving::Retreat,
            &["The enemy still falling back", "The pursuit reaches {place}", "Our columns rest after a long chase"],
        ),
        (Tidings::Baffled, Slant::Critical) => {
            (Engraving::Retreat, &["The enemy slips away", "A chance wasted at {place}", "Too late at {place}"])
        }
    }
}

pub(super) fn deed(kind: DeedKind) -> (Engraving, Phrases) {
    match kind {
        DeedKind::Glorious => (
            Engraving::Storming,
            &[
                "The storming of {position}",
                "Our colours over {position}",
                "{position} carried by {unit}",
                "How we took {position}",
                "A glorious action at {position}",
                "The enemy turned out of {position}",
            ],
        ),
        DeedKind::Valiant => (
            Engraving::Defence,
            &[
                "The defence of {position}",
                "Not a step back at {position}",
                "{position} held to the last",
                "The stand of {unit}",
                "They could not take {position}",
                "All honour to the defenders of {position}",
            ],
        ),
        DeedKind::Charge => (
            Engraving::Charge,
            &[
                "The charge of {unit}",
                "A famous charge at {place}",
                "Our horse charge home at {place}",
                "Three cheers for {unit}",
                "The great gallop at {place}",
                "Cavalry to the front!",
            ],
        ),
    }
}

/// By whether the war was won, if it was not drawn.
pub(super) fn peace(won: Option<bool>) -> Phrases {
    match won {
        Some(true) => &["Peace, and on our terms", "The war is won", "Victory and peace for {us}"],
        Some(false) => &["The war is over", "Terms accepted", "Peace, at a price"],
        None => &["An armistice is signed", "Peace without victory", "The armies are going home"],
    }
}

pub(super) const ARMISTICE: Phrases = &[
    "The last shots fired at {place}",
    "Envoys meet after the {action} at {place}",
    "Support for the war closes at {opinion}",
];

/// Under a headline that has not said who won.
pub(super) fn outcome(tidings: Tidings) -> Phrases {
    match tidings {
        Tidings::Won | Tidings::Caught => &[
            "The {foe} army beaten at {place}",
            "The {action} at {place} ends in our favour",
            "A victory for {general}",
            "Our troops masters of the field at {place}",
            "Full particulars of the success at {place}",
            "The enemy gives way before {general}",
        ],
        Tidings::Escaped => {
            &["The army brought safely away", "The {foe} pursuit held at {place}", "Time bought for the whole army"]
        }
        Tidings::Baffled => {
            &["The {foe} rearguard gets away", "The pursuit ends at {place}", "The chase given up at nightfall"]
        }
        Tidings::Drawn => &[
            "Neither side master of the field at {place}",
            "The {action} at {place} left undecided",
            "Both armies camp where they fought",
        ],
        Tidings::Lost | Tidings::Overtaken => &[
            "The army afterwards leaves the field",
            "New positions taken up behind {place}",
            "Gallantry ill rewarded at {place}",
            "The field given up in good order",
            "A reverse at {place}, but no disgrace",
            "A withdrawal ordered by {general}",
        ],
    }
}

/// By how opinion has moved.
pub(super) fn opinion(change: Ordering) -> Phrases {
    match change {
        Ordering::Greater => &[
            "The army's deeds the talk of the capital",
            "Support for the war rises to {opinion}",
            "The conduct of our troops praised on all sides",
            "Volunteers crowd the depots",
            "New heart in the country",
            "The despatch read aloud in every market",
        ],
        Ordering::Less => &[
            "Anxious crowds wait for the lists",
            "Support for the war falls to {opinion}",
            "The price of the day becomes known",
            "Questions asked in the capital",
            "Mourning in many homes",
            "The wounded begin to come in",
        ],
        Ordering::Equal => &[
            "The country takes the news calmly",
            "Support for the war steady at {opinion}",
            "The despatch of {general} in full",
            "Our correspondent's account of the day",
            "The capital waits for more",
            "Latest intelligence from the army",
        ],
    }
}

/// Each tells only what its picture shows, which is the same whatever the regiment or the position.
pub(super) fn caption(engraving: Engraving) -> Phrases {
    match engraving {
        Engraving::Victory => &[
            "The close of the day at {place}",
            "The colours raised on the field",
            "Masters of the field",
            "Sunset after the battle",
        ],
        Engraving::Defeat => &[
            "The evening after {place}",
            "What was left on the field",
            "A gun that will not fire again",
            "Rain on the field at {place}",
        ],
        Engraving::Charge => &[
            "Our horse go forward",
            "The cavalry, from a sketch made on the spot",
            "In sight of the enemy's line",
            "The squadrons at {place}",
        ],
        Engraving::Defence => &[
            "Holding the line",
            "Waiting for the next attack",
            "The enemy comes on",
            "Our line, from a sketch made on the spot",
        ],
        Engraving::Storming => &[
            "The assault, as our artist imagines it",
            "Forward with the colours: an artist's fancy",
            "The attack, drawn from hearsay",
            "An assault in the old style",
        ],
        Engraving::Retreat => {
            &["A wet road near {place}", "The last of the column", "An army on the march", "A weary march in the rain"]
        }
        Engraving::Peace => &["The guns fall silent", "Peace returns to the fields", "The dove and the harvest"],
    }
}
