//! The column from the field: the result, and then the deeds, told so that none gives another the lie.

use super::{Compositor, Phrases, ROOM, Wire, columns};
use crate::Deed;
use crate::words::within_a_sentence;

impl Wire<'_> {
    pub(super) fn report(&self, compositor: &mut Compositor) -> Vec<String> {
        let mut plain = |phrases| compositor.set(self.side, phrases, |blank| self.fill(blank, None));
        let mut report = vec![plain(columns::lead(self.tidings(), self.nation.slant))];
        if self.result.deeds.is_empty() {
            report.push(plain(columns::UNEVENTFUL));
        }
        let ours: Vec<_> = self.result.deeds_of(self.side).collect();
        let theirs = self.result.deeds_of(self.side.enemy()).find(|deed| self.answer_to(deed).is_none());
        for deed in ours.into_iter().rev().chain(theirs).take(ROOM) {
            report.push(self.tell(deed, compositor));
        }
        report
    }

    /// The other side's deed at the same position.
    pub(super) fn answer_to(&self, deed: &Deed) -> Option<&Deed> {
        self.result.deeds_of(deed.side.enemy()).find(|other| deed.position.is_some() && other.position == deed.position)
    }

    /// A position that gave the battle its name is told apart from the field around it.
    fn tell(&self, deed: &Deed, compositor: &mut Compositor) -> String {
        let is_namesake = deed.position.as_deref().is_some_and(|name| within_a_sentence(name) == self.fixture.place);
        let is_against_the_result = is_namesake && self.result.winner == Some(deed.side.enemy());
        let mut set = |phrases: Phrases| {
            compositor.set(self.side, phrases, |blank| match self.fill(blank, Some(deed)) {
                name if blank == "position" && is_namesake => format!("{name} itself"),
                words => words,
            })
        };
        let sentence = match self.answer_to(deed) {
            Some(answer) => return set(columns::disputed(deed.kind, answer.kind)),
            None if deed.side == self.side => set(columns::deed(deed.kind)),
            None => set(columns::enemy_deed(deed.kind)),
        };
        if !is_against_the_result {
            return sentence;
        }
        // No such sentence opens with a proper name.
        let mut letters = sentence.chars();
        let first = letters.next().into_iter().flat_map(char::to_lowercase);
        format!("{} {}", set(columns::EVEN_SO), first.chain(letters).collect::<String>())
    }
}
