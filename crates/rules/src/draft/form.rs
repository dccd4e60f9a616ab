//! What can be said in each section, for an editor that knows no rule set.

use std::ops::RangeInclusive;

use super::{Draft, Part, Shelf};
use crate::limits::{FREE_EDGES, LONGEST_EDGE, PIECES, TURNS};
use crate::rulesets::{Accepts, Key};
use crate::scenario::{THEATRES, WIDEST_PATH};
use crate::words::{capitalised, spaced};
use crate::{Edge, MarkingKind, PieceId, Role, Side};

/// A key to be filled in. Those that say where something lies are left to the table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blank {
    pub key: &'static str,
    pub label: String,
    pub filling: Filling,
    /// What holds while it is left out, in a word or two. None if it may not be.
    pub default: Option<String>,
}

/// What a key takes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Filling {
    Line,
    Paragraphs,
    Number(RangeInclusive<u16>),
    Flag,
    /// Text that is read as a [`Colour`](crate::Colour).
    Colour,
    /// One of these, each given with what to call it.
    Word(Vec<(String, String)>),
    /// Any number of them.
    Words(Vec<(String, String)>),
}

impl Blank {
    pub(super) fn new(key: &'static str, filling: Filling) -> Self {
        Self { key, label: capitalised(&spaced(key)), filling, default: None }
    }

    pub(super) fn or(self, default: impl ToString) -> Self {
        Self { default: Some(default.to_string()), ..self }
    }

    pub(super) fn called(self, label: &str) -> Self {
        Self { label: label.into(), ..self }
    }

    fn of(key: &Key) -> Self {
        let filling = match &key.accepts {
            Accepts::Words(words) => Filling::Word(choices(words.iter().copied())),
            Accepts::List(words) => Filling::Words(choices(words.iter().copied())),
            Accepts::Number(range) => Filling::Number(range.clone()),
            Accepts::Flag => Filling::Flag,
        };
        Self::new(key.word, filling)
    }
}

impl Draft {
    /// The keys of a section, in the order to ask for them.
    pub fn form(&self, part: Part) -> Vec<Blank> {
        let (sketch, rules) = (&self.sketch, self.sketch.rules);
        let name = |default: &str| Blank::new("name", Filling::Line).or(default);
        let text = Blank::new("text", Filling::Paragraphs);
        match part {
            Part::Top => vec![
                Blank::new("title", Filling::Line),
                Blank::new("briefing", Filling::Paragraphs).or("What is at stake, for both sides to read"),
                Blank::new("turns", Filling::Number(TURNS)).or(sketch.turns).called("Turn limit"),
                self.side_blank("first").or("By the rules").called("Moves first"),
                self.side_blank("winner-at-limit").or("By the rules").called("Wins at the limit"),
                word("theatre", THEATRES).or(capitalised(rules.theatre)),
            ],
            Part::Options => rules.options.iter().map(|key| Blank::of(key).or("As usual")).collect(),
            Part::Table => {
                let grid = (rules.grids.len() > 1).then(|| word("grid", rules.grids.iter().map(|grid| grid.word())));
                let (keys, range) = match sketch.table.size() {
                    Some(_) => (["width", "depth"], FREE_EDGES),
                    None => (["columns", "rows"], 1..=LONGEST_EDGE),
                };
                grid.into_iter().chain(keys.map(|key| Blank::new(key, Filling::Number(range.clone())))).collect()
            }
            Part::On(Shelf::Terrain, _) => {
                let width = self.get(part, "path").map(|_| Blank::new("width", Filling::Number(1..=WIDEST_PATH)));
                [name("No name"), word("type", rules.terrain.iter().map(|kind| kind.word))]
                    .into_iter()
                    .chain(width)
                    .collect()
            }
            Part::On(Shelf::Sides, _) => [
                Blank::new("name", Filling::Line),
                word("edge", Edge::ALL.map(Edge::word)),
                Blank::new("briefing", Filling::Paragraphs).or("For this side's eyes only").called("Secret orders"),
            ]
            .into_iter()
            .chain(self.side_dress())
            .collect(),
            Part::On(Shelf::Units(_), _) => self.piece_in(part).map(|piece| self.unit_form(piece)).unwrap_or_default(),
            Part::On(Shelf::Objectives, _) => {
                [self.side_blank("side"), name("Described for you")].into_iter().chain(self.goal_form(part)).collect()
            }
            Part::On(Shelf::Hints, _) => vec![
                text,
                Blank::new("turn", Filling::Number(TURNS)).or("Any"),
                word("phase", rules.phases.iter().copied()).or("Any"),
                self.side_blank("side").or("Either"),
            ],
            // See `Scenario::settings`.
            Part::On(Shelf::HouseRules, _) => Vec::new(),
            Part::On(Shelf::Phases, index) => vec![name(&format!("Phase {}", index + 1)), text.or("What happens")],
            Part::On(Shelf::Markings(_, kind), _) => {
                let is_a_sides = kind != MarkingKind::Ghost && self.get(part, "unit").is_none();
                let side = is_a_sides.then(|| self.side_blank("side").or("Both sides"));
                [Blank::new("text", Filling::Line).or("No words")].into_iter().chain(side).collect()
            }
        }
    }

    fn unit_form(&self, piece: PieceId) -> Vec<Blank> {
        let (sketch, rules, setup) = (&self.sketch, self.sketch.rules, self.sketch.piece(piece));
        let usual = rules.latitude.map(|latitude| capitalised(latitude.usual_kind));
        let mut form = vec![
            Blank::new("name", Filling::Line).or(&setup.name),
            Blank { default: usual, ..word("type", rules.kinds.iter().map(|kind| kind.word)) },
        ];
        let (required, optional) =
            rules.kind(setup.kind).map_or((&[][..], &[][..]), |kind| (kind.required, kind.optional));
        form.extend(rules.keys.iter().filter(|key| required.contains(&key.word)).map(Blank::of));
        form.extend(
            rules.keys.iter().filter(|key| optional.contains(&key.word)).map(|key| Blank::of(key).or("As usual")),
        );
        if setup.facing.is_some() {
            let facings =
                sketch.table.facings().iter().map(|facing| (facing.word().into(), capitalised(facing.name())));
            form.push(Blank::new("facing", Filling::Word(facings.collect())).or("Forward"));
        } else if setup.pose.is_some() {
            form.push(Blank::new("facing", Filling::Number(0..=359)).or(sketch.sides[setup.side].edge.facing_away()));
        }
        form.push(Blank::new("arrives", Filling::Number(TURNS)).or("By the rules").called("Arrives on turn"));
        if rules.transport && setup.role == Role::Unit {
            let friends =
                sketch.sides[setup.side].pieces().filter(|&other| other != piece).map(|other| sketch.piece(other));
            let friends = friends.filter(|friend| friend.role == Role::Unit);
            let friends = friends.map(|friend| (friend.id.clone(), friend.name.clone())).collect();
            form.push(Blank::new("aboard", Filling::Word(friends)).or("Nothing"));
        }
        if setup.strength > 1 {
            form.push(Blank::new("hits", Filling::Number(0..=u16::from(setup.strength) - 1)).or(0).called("Losses"));
        }
        let statuses = choices(rules.statuses[..rules.settable_statuses].iter().copied());
        form.extend((!statuses.is_empty()).then(|| Blank::new("status", Filling::Words(statuses)).or("None")));
        form.extend(self.unit_dress(setup));
        form
    }

    fn goal_form(&self, part: Part) -> Vec<Blank> {
        let Some(places) = self.get(part, "hold").map(|hold| hold.items().len().max(1) as u16) else {
            let units = Blank::new("units", Filling::Number(1..=PIECES.0 as u16));
            return vec![word("exit", Edge::ALL.map(Edge::word)).called("Leave by the"), units];
        };
        vec![
            Blank::new("need", Filling::Number(1..=places)).or(places).called("Places needed"),
            Blank::new("at-once", Filling::Flag).or("No").called("Wins at once"),
        ]
    }

    fn side_blank(&self, key: &'static str) -> Blank {
        let names = Side::BOTH.map(|side| self.sketch.sides[side].name.clone());
        Blank::new(key, Filling::Word(names.map(|name| (name.clone(), name)).into()))
    }
}

pub(super) fn word(key: &'static str, words: impl IntoIterator<Item = &'static str>) -> Blank {
    Blank::new(key, Filling::Word(choices(words)))
}

fn choices(words: impl IntoIterator<Item = &'static str>) -> Vec<(String, String)> {
    words.into_iter().map(|word| (word.into(), capitalised(&spaced(word)))).collect()
}
