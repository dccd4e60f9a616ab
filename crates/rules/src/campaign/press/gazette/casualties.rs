//! The cost of a battle. Both sides' losses are counted as they stood on the day, before the saving rolls (P3).

use super::{Phrases, Slant};

pub(super) const UNSCATHED: Phrases = &[
    "Not one of our units was broken.",
    "Every regiment that went into action answered the roll that night.",
    "There is no long list to print.",
    "The army left the field with as many regiments as it brought.",
    "No regiment of ours was lost, we are glad to say.",
    "All our colours are safe.",
];

pub(super) fn broken(slant: Slant) -> Phrases {
    match slant {
        Slant::Loyal => &[
            "Our loss on the day, which is put at {ours}, was no more than was expected.",
            "The official return admits to {ours} broken.",
            "The fighting took {ours} out of our line.",
            "The day cost us {ours}, whose example will not be wasted.",
            "Such work is not done for nothing, and by evening we were the poorer by {ours}.",
            "With sorrow and pride we record the breaking of {ours}.",
        ],
        Slant::Critical => &[
            "We had {ours} broken, by the staff's own count.",
            "Behind the despatch's smooth phrases lies the breaking of {ours}.",
            "The bill for the day came to {ours}, and it is not ministers who pay it.",
            "That night there was no answer to the roll from {ours}.",
            "The army ended the day weaker by {ours} than it began.",
            "The list of the missing, from {ours}, fills our second page.",
        ],
    }
}

/// After the number that was broken.
pub(super) const SOME_RALLIED: Phrases = &[
    "Of these, {saved} rallied afterwards.",
    "The survivors have since been formed again into {saved}.",
    "Stragglers came in all night, enough to restore {saved}.",
    "Happily, {saved} of that number came back to camp next day.",
    "We have since learned that {saved} of those escaped with the colours.",
    "Later news takes {saved} off that list.",
    "By morning the officers had gathered {saved} together again.",
    "That includes {saved} since found safe, and re-formed.",
    "The return of the scattered has made good {saved}.",
    "The surgeons and the sergeants between them have saved {saved} of that number.",
];

/// The same, when every one was saved.
pub(super) const ALL_RALLIED: Phrases = &[
    "The survivors have since rallied, and no regiment is lost for good.",
    "Stragglers came in all night, enough to make good the whole loss.",
    "Later news is better: most of the missing are back with the colours.",
    "By morning the ranks had been formed again.",
    "Happily the scattered have come in, and the damage is repaired.",
    "Most were only scattered, and are now back in camp.",
];

/// Those that were not saved.
pub(super) const MOURNED: Phrases = &[
    "The lasting blow has fallen on {names}.",
    "A fund has been opened for the families of {names}.",
    "Few have come back from {names}.",
    "Little is left of {names} but the colours.",
    "There will be a day of mourning for {names}.",
    "The country will not forget {names}.",
    "Flags are at half mast for {names}.",
    "A monument is proposed to {names}.",
    "There is sad news for the friends of {names}.",
    "We print a black border for {names}.",
];

pub(super) const ENEMY_LOSSES: Phrases = &[
    "The enemy's loss on the day is put at {theirs}.",
    "Our staff counted {theirs} broken on the {foe} side.",
    "The {foe} army is believed to have had {theirs} broken.",
    "Across the lines, they ended the day short of {theirs}.",
    "Prisoners speak of {theirs} broken on their side.",
    "On the other side, the day is said to have cost {theirs}.",
    "Our correspondent saw the enemy lose {theirs}.",
    "The despatch claims {theirs} of the enemy's.",
    "The {foe} return, we hear, shows {theirs} put out of the fight.",
    "The enemy paid with {theirs}.",
    "We broke {theirs} of theirs.",
    "By evening the {foe} line was the thinner by {theirs}.",
];
