//! All that a front end knows of a battle.

use serde::{Deserialize, Serialize};

use crate::{BySide, Cell, Event, Facing, Footprint, Livery, Outcome, PieceId, Place, Role, Scenario, Side};

/// A battle as one side sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// 0 until the first turn begins.
    pub turn: u16,
    /// Whose player turn it is; the first side until there is one.
    pub active: Side,
    /// The phases of this part of the battle, in order.
    #[doc(hidden)]
    pub phases: &'static [&'static str],
    /// The one of them that is under way.
    pub phase: &'static str,
    /// In the order of the scenario file.
    pub pieces: Vec<PieceView>,
    /// By cell, and then by look.
    #[doc(hidden)]
    pub tokens: Vec<Token>,
    #[doc(hidden)]
    pub tracks: Vec<Track>,
    /// None when the battle is over.
    #[doc(hidden)]
    pub prompt: Option<Prompt>,
    pub outcome: Option<Outcome>,
}

/// What a piece's counter shows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PieceView {
    pub id: PieceId,
    pub side: Side,
    pub name: String,
    pub role: Role,
    /// The name of its silhouette.
    #[doc(hidden)]
    pub look: &'static str,
    #[doc(hidden)]
    pub livery: Livery,
    pub place: Place,
    pub facing: Option<Facing>,
    /// On a free table.
    #[doc(hidden)]
    pub footprint: Option<Footprint>,
    pub strength: u8,
    pub full_strength: u8,
    /// The names of its badges: a grade first, if it has one.
    pub markers: Vec<String>,
    /// A count kept with the piece, such as fuel.
    #[doc(hidden)]
    pub gauge: Option<u8>,
}

/// Something that lies on a cell and can change in a battle, such as a minefield.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Token {
    pub cell: Cell,
    /// The name of its drawing.
    pub look: String,
    /// Whose it is, if anyone's.
    pub side: Option<Side>,
}

/// Something kept beside the table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Track {
    #[non_exhaustive]
    Dice { title: &'static str, faces: Vec<u8>, headline: String, detail: String },
    #[non_exhaustive]
    Tokens { title: &'static str, held: BySide<u16>, needed: BySide<u16> },
    #[non_exhaustive]
    Objective { side: Side, text: String, done: u16, needed: u16 },
    /// The points as they stand, and the `lines` that add up to them.
    #[non_exhaustive]
    Score { title: &'static str, points: BySide<u16>, lines: Vec<(String, BySide<u16>)>, note: String },
    /// A list that a side keeps, such as its reserves. With no lines there is nothing to show.
    #[non_exhaustive]
    Roster { title: &'static str, side: Side, lines: Vec<String> },
}

impl Track {
    /// The title of the roster that only its own side is shown. No event tells of it, since both sides read those.
    pub const SECRETS: &str = "Secret orders";
}

/// Who is to do what.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prompt {
    pub side: Side,
    /// Follows the side's name: "move up to 3 more units".
    pub task: String,
    pub detail: String,
    /// The scenario's advice for this moment.
    pub hint: Option<String>,
}

/// A piece's particulars.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Card {
    /// What it is: "Red foot · magazine rifle".
    pub kind: String,
    /// Each a label and a value.
    pub figures: Vec<(&'static str, String)>,
    /// Each a remark and the rule behind it.
    pub notes: Vec<(String, &'static str)>,
}

/// How an attack's dice are counted and read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AttackNotes {
    /// "Fire on Lion Warband".
    pub title: String,
    pub lines: Vec<String>,
}

impl PieceView {
    /// As the scenario has it, before it is anywhere.
    pub(super) fn as_written(id: PieceId, scenario: &Scenario) -> Self {
        let setup = scenario.piece(id);
        Self {
            name: setup.name.clone(),
            role: setup.role,
            look: setup.look,
            livery: setup.livery,
            place: Place::Absent,
            footprint: setup.footprint,
            strength: setup.strength - setup.hits,
            full_strength: setup.strength,
            ..Self::unknown(id, setup.side)
        }
    }

    /// It only keeps its place in the list.
    pub(super) fn unknown(id: PieceId, side: Side) -> Self {
        Self {
            id,
            side,
            name: String::new(),
            role: Role::Unit,
            look: "",
            livery: Livery::default(),
            place: Place::Unknown,
            facing: None,
            footprint: None,
            strength: 0,
            full_strength: 0,
            markers: Vec::new(),
            gauge: None,
        }
    }
}

#[doc(hidden)]
impl View {
    /// Shows an event of the same battle, without consulting any rule. Animation and replay are built on this.
    pub fn show(&mut self, event: &Event, scenario: &Scenario) {
        match event {
            Event::TurnBegan { turn, side } => (self.turn, self.active) = (*turn, *side),
            Event::Commanded { dice, orders, .. } => {
                for track in &mut self.tracks {
                    if let Track::Dice { faces, headline, detail, .. } = track {
                        (*faces, *headline, *detail) = (dice.clone(), orders.clone(), String::new());
                    }
                }
            }
            Event::Placed { piece, to, .. } => self.change(*piece, |piece| {
                if piece.place == Place::Unknown {
                    *piece = PieceView::as_written(piece.id, scenario);
                }
                if piece.place == Place::Lost && to.pose().is_some() {
                    piece.strength = piece.full_strength;
                }
                piece.place = *to;
            }),
            Event::Shifted { moves, .. } => {
                moves.iter().for_each(|&(piece, pose)| self.change(piece, |piece| piece.place = Place::Posed(pose)));
            }
            Event::Moved { piece, path, gait, escort } => {
                if let Some(&end) = path.last() {
                    self.change(*piece, |piece| piece.place = gait.ending_in(end));
                }
                if let Some((leader, cell)) = *escort {
                    self.change(leader, |leader| leader.place = Place::At(cell));
                }
            }
            Event::Turned { piece, facing } => self.change(*piece, |piece| piece.facing = Some(*facing)),
            Event::Hit { piece, loss, .. } => {
                self.change(*piece, |piece| piece.strength = piece.strength.saturating_sub(*loss))
            }
            Event::Marked { piece, markers, gauge } => {
                self.change(*piece, |piece| (piece.markers, piece.gauge) = (markers.clone(), *gauge));
            }
            Event::Laid { laid, lifted } => {
                self.tokens.retain(|token| !lifted.contains(token));
                self.tokens.extend(laid.iter().cloned());
                self.tokens.sort();
            }
            Event::Tallied { points: now, lines: parts, note: remark } => {
                for track in &mut self.tracks {
                    if let Track::Score { points, lines, note, .. } = track {
                        (*points, *lines, *note) = (*now, parts.clone(), remark.clone());
                    }
                }
            }
            Event::Staked { needed: now } => {
                for track in &mut self.tracks {
                    if let Track::Tokens { needed, .. } = track {
                        *needed = *now;
                    }
                }
            }
            Event::Listed { title: which, side: whose, lines: now } => {
                for track in &mut self.tracks {
                    if let Track::Roster { title, side, lines } = track
                        && (*title, *side) == (which, *whose)
                    {
                        lines.clone_from(now);
                    }
                }
            }
            Event::Scored { side, .. } => {
                for track in &mut self.tracks {
                    if let Track::Tokens { held, .. } = track {
                        held[*side] = held[*side].saturating_add(1);
                    }
                }
            }
            Event::Forfeited { side } => {
                for track in &mut self.tracks {
                    if let Track::Tokens { held, .. } = track {
                        held[*side] = held[*side].saturating_sub(1);
                    }
                }
            }
            Event::Mended { piece, strength, .. } => self.change(*piece, |piece| piece.strength = *strength),
            Event::Overruled { .. } => {
                let added = scenario.added().filter(|piece| piece.index() >= self.pieces.len()).collect::<Vec<_>>();
                self.pieces.extend(added.into_iter().map(|piece| PieceView::as_written(piece, scenario)));
            }
            Event::Ended { outcome } => (self.outcome, self.prompt) = (Some(outcome.clone()), None),
            Event::Rolled { .. } | Event::Attacked { .. } | Event::Noted { .. } => {}
        }
    }

    fn change(&mut self, piece: PieceId, change: impl FnOnce(&mut PieceView)) {
        if let Some(piece) = self.pieces.get_mut(piece.index()) {
            change(piece);
        }
    }
}
