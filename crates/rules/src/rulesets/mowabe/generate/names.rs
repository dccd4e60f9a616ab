//! Invented names for places and people.

use crate::generator::Lot;

const OPENINGS: [&str; 24] = [
    "Bel", "Daz", "Ekun", "Fen", "Hal", "Iz", "Jor", "Kev", "Lom", "Mir", "Ned", "Ob", "Pem", "Quel", "Ruv", "Sef",
    "Tess", "Ul", "Vash", "Wen", "Yev", "Zem", "Or", "Tav",
];
const ENDINGS: [&str; 14] =
    ["aru", "eli", "oro", "undi", "esha", "avo", "ireh", "umbe", "alo", "ezi", "owe", "akai", "enne", "ossa"];
const SURNAME_OPENINGS: [&str; 14] =
    ["Ash", "Brack", "Carr", "Dun", "Ever", "Farn", "Gal", "Hather", "Lind", "Mord", "Pell", "Rav", "Stann", "Verr"];
const SURNAME_ENDINGS: [&str; 8] = ["ick", "oway", "edge", "holt", "ard", "ister", "combe", "eau"];

/// A place or person of Mowabe.
pub(super) fn local(lot: &mut Lot) -> String {
    lot.coin(&OPENINGS, &ENDINGS)
}

/// A person from overseas.
pub(super) fn foreign(lot: &mut Lot) -> String {
    lot.coin(&SURNAME_OPENINGS, &SURNAME_ENDINGS)
}

pub(super) fn place(lot: &mut Lot, kind: &str) -> String {
    const LORE: [&str; 20] = [
        "Hornbill",
        "Jackal",
        "Baboon",
        "Widow's",
        "Drover's",
        "Hunter's",
        "Python",
        "Vulture",
        "Honey",
        "Lantern",
        "Pilgrim's",
        "Echo",
        "Thunder",
        "Tortoise",
        "Smith's",
        "Locust",
        "Owl",
        "Potter's",
        "Warthog",
        "Rainmaker's",
    ];
    let nouns: &[&str] = match kind {
        "town" => return format!("{}{}", local(lot), lot.one(&["", "", " Market", " Wells", " Halt"])),
        "fortification" => return format!("Fort {}", local(lot)),
        "water" => return format!("Lake {}", local(lot)),
        "river" => return format!("The {}", local(lot)),
        "ford" => &["Ford", "Drift"],
        "bridge" => &["Bridge"],
        "woods" => &["Wood", "Grove", "Forest"],
        "scrub" => &["Thorn", "Bush", "Brake"],
        _ => &["Rocks", "Ridge", "Crags"],
    };
    format!("{} {}", lot.fresh(&LORE), lot.one(nouns))
}
