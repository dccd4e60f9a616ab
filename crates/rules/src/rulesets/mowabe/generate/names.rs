//! Invented names for places and people.

use super::Lot;

const OPENINGS: [&str; 24] = [
    "Bel", "Daz", "Ekun", "Fen", "Hal", "Iz", "Jor", "Kev", "Lom", "Mir", "Ned", "Ob", "Pem", "Quel", "Ruv", "Sef",
    "Tess", "Ul", "Vash", "Wen", "Yev", "Zem", "Or", "Tav",
];
const ENDINGS: [&str; 14] =
    ["aru", "eli", "oro", "undi", "esha", "avo", "ireh", "umbe", "alo", "ezi", "owe", "akai", "enne", "ossa"];
const SURNAME_OPENINGS: [&str; 14] =
    ["Ash", "Brack", "Carr", "Dun", "Ever", "Farn", "Gal", "Hather", "Lind", "Mord", "Pell", "Rav", "Stann", "Verr"];
const SURNAME_ENDINGS: [&str; 8] = ["ick", "oway", "edge", "holt", "ard", "ister", "combe", "eau"];

/// Remembers how its names began, so that no two in one battle sound alike while others are left.
#[derive(Default)]
pub(super) struct Names(Vec<&'static str>);

impl Names {
    /// A place or person of Mowabe.
    pub(super) fn local(&mut self, lot: &mut Lot) -> String {
        format!("{}{}", self.fresh(lot, &OPENINGS), lot.one(&ENDINGS))
    }

    /// A person from overseas.
    pub(super) fn foreign(&mut self, lot: &mut Lot) -> String {
        format!("{}{}", self.fresh(lot, &SURNAME_OPENINGS), lot.one(&SURNAME_ENDINGS))
    }

    /// A word of the list that this battle has not used, if there is one.
    pub(super) fn fresh(&mut self, lot: &mut Lot, list: &'static [&'static str]) -> &'static str {
        let unused: Vec<_> = list.iter().copied().filter(|word| !self.0.contains(word)).collect();
        let word = lot.any(&unused).unwrap_or(list[0]);
        self.0.push(word);
        word
    }
}
