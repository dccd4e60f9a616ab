//! What the battles are about, and invented names for the places of Scailand.

use crate::generator::{Encounter, Lot};

pub(super) fn occasion(lot: &mut Lot, encounter: Encounter) -> &'static str {
    let occasions: &[&str] = match encounter {
        Encounter::Small => &[
            "Two brigades have been sent to collect the same district's taxes.",
            "A column out for forage has found that the barns are already spoken for.",
            "The correspondents have had nothing to print for a fortnight, and both ministries want a skirmish.",
            "Both staffs have picked the same villages for winter quarters.",
        ],
        Encounter::Pitched => &[
            "The chambers vote on the war loan next week, and each government needs a victory to announce.",
            "After a summer of marching, the main armies have run out of room to avoid each other.",
            "The powers have called a congress on Scailand. Whoever holds the province will keep it.",
            "The newspapers have already described this battle. It remains only to fight it.",
        ],
        Encounter::Rearguard { .. } => &[
            "Yesterday's battle is lost, and the wounded and the wagons need one more day to get clear.",
            "An army is in retreat on a single road, and one brigade has been told to turn and face the pursuit.",
            "The bulletin calls it a concentration to the rear. Someone must stay behind to make that true.",
        ],
    };
    lot.fresh(occasions)
}

pub(super) fn place(lot: &mut Lot, kind: &str) -> String {
    const PARISHES: [&str; 12] =
        ["Aller", "Born", "Dill", "Ems", "Gram", "Holt", "Kirch", "Lind", "Mol", "Rends", "Sonder", "Wester"];
    #[rustfmt::skip]
    const LORE: [&str; 18] = [
        "Abbot's", "Alder", "Bittern", "Charcoal", "Drover's", "Elector's", "Hangman's", "Heron", "Juniper", "Margrave's",
        "Pedlar's", "Raven", "Signal", "Stork", "Tithe", "Weaver's", "Widow's", "Wolf",
    ];
    let nouns: &[&str] = match kind {
        "town" => return lot.coin(&PARISHES, &["by", "dorf", "heim", "holm", "stedt", "um"]),
        "road" => return format!("The {} Road", lot.coin(&PARISHES, &["burg", "hafen", "stadt"])),
        "river" => return format!("The {}", lot.one(&["Scail", "Ilme", "Orre", "Treene"])),
        "bridge" => &["Bridge"],
        "ford" => &["Ford"],
        "marsh" => &["Fen", "Marsh", "Moss"],
        "woods" => &["Wood", "Forest", "Holt"],
        _ => &["Hill", "Heights", "Ridge"],
    };
    format!("{} {}", lot.fresh(&LORE), lot.one(nouns))
}
