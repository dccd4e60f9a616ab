//! What the battles are about, and invented names for their places, people and nations.

use crate::generator::{Lore, Lot};

pub(super) static LORE: Lore = Lore {
    quarrels: &[
        "Every canoe between the two lakes is carried past {place}, and whoever holds it has the trade.",
        "Surveyors have been seen at {place}, on land that three different papers give to three different owners.",
        "The council at {place} broke up last night with nothing agreed.",
        "The ice has gone out early, and both sides have sent a force to be first at {place}.",
        "A winter's flour and powder lie at {place}, and there is not enough for two.",
        "Prisoners were to be exchanged at {place}. Each side believes that the other has come to fight.",
        "Axemen have cut a road as far as {place}, and a road will bring cannon after it.",
    ],
    approach: "The scouts have just met, and neither force has formed its line.",
    defeat: "The first side to lose more than half its units gives way.",
};

pub(super) const BRITISH_AIMS: [&str; 4] = [
    "must finish the campaign before the provincials' enlistments run out",
    "has a garrison to relieve that is down to its last barrel of pork",
    "needs a success if the assembly is to vote another shilling",
    "has given the frontier farms a promise of protection",
];
pub(super) const FRENCH_AIMS: [&str; 4] = [
    "must keep the river open, or the western posts will starve",
    "needs the militia home in time for the harvest",
    "knows that no ship will bring more men this year",
    "has allies who will judge the king's word by today",
];
pub(super) const NATION_AIMS: [&str; 4] = [
    "carries the council's answer: no fort will be built on this land",
    "must keep the war away from the towns until the corn is in",
    "means to hold both crowns to the boundary that they agreed",
    "has come to bring home the people who were taken in the spring",
];

/// Warriors are named for the towns that they come from.
#[rustfmt::skip]
pub(super) const TOWNS: &[&str] = &[
    "Falls", "Lakehead", "Pinewood", "Forks", "Island", "Narrows", "Portage", "Cedar", "Rapids", "Bluff", "Springs",
    "Elm", "Sandbar", "Upriver", "Downriver", "Saltlick", "Maple", "Inlet", "Ridge", "Meadow",
];

pub(super) fn british(lot: &mut Lot) -> String {
    lot.coin(&["Ains", "Brad", "Chad", "Hol", "Pem", "Stan", "Whit", "Wick"], &["combe", "leigh", "ford", "thorpe"])
}

pub(super) fn french(lot: &mut Lot) -> String {
    lot.coin(&["Beau", "Belle", "Clair", "Mont", "Roque", "Val"], &["court", "rive", "sart", "lac", "brune"])
}

pub(super) fn native(lot: &mut Lot) -> String {
    lot.coin(&["Ane", "Kesa", "Odan", "Sewa", "Tane", "Wesko", "Mena", "Heno"], &["wen", "rie", "tha", "sett", "quen"])
}

pub(super) fn place(lot: &mut Lot, kind: &str) -> String {
    #[rustfmt::skip]
    const LORE: [&str; 24] = [
        "Beaver", "Otter", "Heron", "Moose", "Loon", "Hemlock", "Tamarack", "Sumac", "Trader's", "Cooper's", "Widow's",
        "Turkey", "Bear", "Birch", "Pigeon", "Panther", "Hickory", "Miller's", "Sawyer's", "Owl", "Laurel", "Trout",
        "Deacon's", "Chestnut",
    ];
    let nouns: &[&str] = match kind {
        "river" => return format!("The {}", native(lot)),
        "lake" => return format!("Lake {}", native(lot)),
        "road" => &["Road", "Trace"],
        "buildings" => &["Farm", "Post", "Cabins", "Lodge"],
        "entrenchment" => &["Breastwork"],
        "bridge" => &["Bridge"],
        "ford" => &["Ford"],
        "marsh" => &["Swamp"],
        "fields" => &["Clearing", "Field"],
        "fences" => &["Pasture"],
        "rough" => &["Windfall", "Ledges"],
        "woods" => &["Wood", "Thicket", "Grove"],
        _ => &["Hill", "Knob"],
    };
    format!("{} {}", lot.fresh(&LORE), lot.one(nouns))
}
