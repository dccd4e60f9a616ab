//! A piece's particulars.

use super::FrenchIndian;
use super::edition::Edition;
use super::profile::{Class, Profile};
use super::state::{ACTED, Attack, DISRUPTED, REPLIED};
use crate::words::counted;
use crate::{Card, Cell, PieceId, Place};

type Remark = (String, &'static str);

impl FrenchIndian {
    pub(super) fn card_of(&self, piece: PieceId) -> Card {
        let profile = self.profile(piece);
        let arrival = match (self.field[piece].place, self.field.scenario.piece(piece).arrives) {
            (Place::Absent, Some(turn)) => Some((format!("Arrives for turn {turn}"), "T10")),
            _ => None,
        };
        if profile.is_leader() {
            let notes = arrival.into_iter().chain(duties(profile)).collect();
            return Card { kind: profile.name.into(), figures: Vec::new(), notes };
        }
        let figures = [
            Some((
                "Hits left",
                format!("{} / {}", self.field.strength(piece), self.field.scenario.piece(piece).strength),
            )),
            Some(("Move", profile.in_the_open.map_or(0, |pace| pace.squares).to_string())),
            Some(("Range", profile.range.to_string())),
            self.needs_to_pass(piece).map(|needs| ("Passes tests on", format!("{needs}+"))),
        ];
        let situation = self.field.cell(piece).into_iter().flat_map(|cell| self.situation(piece, cell));
        Card {
            kind: format!("{} · {}", profile.name, if profile.is_artillery() { "cannon" } else { "muskets" }),
            figures: figures.into_iter().flatten().collect(),
            notes: arrival.into_iter().chain(situation).chain(activations(profile)).collect(),
        }
    }

    fn situation(&self, unit: PieceId, cell: Cell) -> impl Iterator<Item = Remark> {
        let nerve = self.nerve(unit, cell);
        let remarks = [
            (self.field.has(unit, DISRUPTED), "Disrupted: no return fire, and it routs if it fails a test", "F11"),
            (self.field.has(unit, ACTED), "Has acted or rallied this turn", "F6"),
            (self.field.has(unit, REPLIED), "Has returned fire this turn", "F12"),
            (nerve.supported, "Next to other regulars: +1 to tests", "F4"),
            (nerve.sheltered && self.edition() == Edition::Revised, "In cover: +1 to tests", "F4"),
            (self.commands_the_ground(unit, Attack::Shoot, cell), "On a hill: may re-roll its shots", "F8"),
        ];
        let leader = self.leader_over(unit, cell).map(|leader| self.field.name(leader));
        let remarks = remarks.into_iter().filter(|remark| remark.0).map(|(_, text, rule)| (text.to_owned(), rule));
        remarks.chain(leader.map(|leader| (format!("Re-rolls activations and tests, for {leader}"), "F2")))
    }
}

fn duties(leader: &Profile) -> impl Iterator<Item = Remark> {
    let duties: &[_] = match leader.class {
        Class::Commander => &[
            ("His unit and those next to it re-roll activations and tests", "F2"),
            ("Falls with his unit, and then the whole army tests", "F14"),
        ],
        _ => &[("His unit re-rolls activations and tests", "F2"), ("Stays with his unit, and falls with it", "F2")],
    };
    duties.iter().map(|&(text, rule)| (text.to_owned(), rule))
}

/// The unit's row of the activation table.
fn activations(profile: &Profile) -> impl Iterator<Item = Remark> {
    let moves = match profile.in_the_open.zip(profile.into_difficult) {
        None => "Never moves".into(),
        Some((open, hard)) if profile.is_artillery() && hard == open => {
            format!("Move {}+; into difficult ground only by road, bridge or ford", open.needs)
        }
        Some((open, hard)) => {
            let squares = counted(hard.squares.min(open.squares), "square");
            let way = if profile.is_artillery() { ", only by road, bridge or ford" } else { "" };
            format!("Move {}+; {squares} into difficult ground {}+{way}", open.needs, hard.needs)
        }
    };
    let attacks = [
        ("Shoot", profile.shoot),
        ("volley", profile.volley),
        ("charge", profile.charge),
        ("move and shoot", profile.skirmish),
    ];
    let attacks: Vec<_> = attacks.into_iter().filter_map(|(deed, needs)| Some(format!("{deed} {}+", needs?))).collect();
    let gun = profile.is_artillery().then(|| ("If it is lost, the whole army tests".into(), "F14"));
    [(moves, "F1"), (attacks.join(", "), "F1")].into_iter().chain(gun)
}
