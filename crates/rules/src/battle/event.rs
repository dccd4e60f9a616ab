//! What happened, and by which rule. The dispatches, the animation, the report and the replay all read these.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::{BySide, Cell, Face, Facing, Handful, Outcome, PieceId, Place, Pose, Scenario, Side, Token};

type Text = Cow<'static, str>;

/// How a piece moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Gait {
    March,
    Retreat,
    FollowUp,
    Evade,
    Fly,
    Land,
    TakeOff,
    Flee,
}

impl Gait {
    pub(crate) const fn ending_in(self, cell: Cell) -> Place {
        if matches!(self, Self::Fly | Self::TakeOff) { Place::Aloft(cell) } else { Place::At(cell) }
    }
}

/// How an attack was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Manner {
    Fire,
    /// Shells or bombs.
    Bombard,
    Melee,
    /// The defender's answer to a melee.
    StrikeBack,
    Volley,
    ReturnFire,
    Charge,
}

/// One thing that happened in a battle. Saves store these, so a variant or field is never renamed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Event {
    #[non_exhaustive]
    TurnBegan { turn: u16, side: Side },
    #[non_exhaustive]
    Rolled {
        side: Side,
        piece: Option<PieceId>,
        purpose: Text,
        rule: Text,
        faces: Vec<Face>,
        /// For attack dice, which count toward a side's luck: the hits that each face from 1 to 6 scores.
        #[doc(hidden)]
        yields: Option<[u8; 6]>,
        /// For two attack dice that are added together, and count toward luck too: the lowest total that hits.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[doc(hidden)]
        hits_on: Option<u8>,
        /// What they meant, to follow the piece's or the side's name.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[doc(hidden)]
        verdict: Option<Text>,
    },
    /// The side has its orders for the turn.
    #[non_exhaustive]
    #[doc(hidden)]
    Commanded { side: Side, dice: Vec<u8>, orders: String, rule: Text },
    /// A piece changed its place without a move: it arrived, boarded, was lost or left.
    #[non_exhaustive]
    Placed {
        piece: PieceId,
        from: Place,
        to: Place,
        rule: Text,
        /// It was lost by running away, with strength left.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        routed: bool,
    },
    /// `path` includes both ends. `escort` is a leader who went along, and where he stopped.
    #[non_exhaustive]
    Moved { piece: PieceId, path: Vec<Cell>, gait: Gait, escort: Option<(PieceId, Cell)> },
    /// Pieces moved together on a free table, the first of them by so many millimetres.
    #[non_exhaustive]
    Shifted { moves: Vec<(PieceId, Pose)>, gait: Gait, millimetres: u16 },
    #[non_exhaustive]
    Turned { piece: PieceId, facing: Facing },
    #[non_exhaustive]
    Attacked { attacker: PieceId, target: PieceId, manner: Manner },
    #[non_exhaustive]
    Hit { piece: PieceId, loss: u8, rule: Text },
    /// What a piece's counter shows has changed.
    #[non_exhaustive]
    #[doc(hidden)]
    Marked { piece: PieceId, markers: Vec<String>, gauge: Option<u8> },
    /// Tokens were put on the table or taken off it.
    #[non_exhaustive]
    #[doc(hidden)]
    Laid { laid: Vec<Token>, lifted: Vec<Token> },
    /// What the score track shows has changed.
    #[non_exhaustive]
    #[doc(hidden)]
    Tallied { points: BySide<u16>, lines: Vec<(String, BySide<u16>)>, note: String },
    /// What each side needs on the track of tokens has changed.
    #[non_exhaustive]
    #[doc(hidden)]
    Staked { needed: BySide<u16> },
    /// What a side's roster shows has changed.
    #[non_exhaustive]
    #[doc(hidden)]
    Listed { title: Text, side: Side, lines: Vec<String> },
    #[non_exhaustive]
    Scored { side: Side, rule: Text },
    #[non_exhaustive]
    #[doc(hidden)]
    Noted { side: Side, text: String, rule: Text },
    /// The umpire has made an override to one of this side's pieces. The events that carry it out follow.
    #[non_exhaustive]
    #[doc(hidden)]
    Overruled { side: Side, text: String },
    /// A piece has gained strength, and now has so much.
    #[non_exhaustive]
    #[doc(hidden)]
    Mended { piece: PieceId, gain: u8, strength: u8 },
    /// The reverse of `Scored`.
    #[non_exhaustive]
    #[doc(hidden)]
    Forfeited { side: Side },
    #[non_exhaustive]
    Ended { outcome: Outcome },
}

/// The hits that these dice score.
pub(crate) fn score(faces: &[Face], yields: [u8; 6]) -> usize {
    faces.iter().map(|face| usize::from(yields[usize::from(face.pips - 1)])).sum()
}

impl Event {
    /// Whether everything that it names exists in this scenario.
    pub(crate) fn fits(&self, scenario: &Scenario) -> bool {
        let exists = |piece: &PieceId| piece.index() < scenario.pieces.len();
        let on_table = |cell: &Cell| scenario.table.contains(*cell);
        match self {
            Self::Rolled { piece, faces, yields, .. } => {
                let most = if scenario.rules.is_enforced() || yields.is_some() { 6 } else { *Handful::SIDES.end() };
                piece.iter().all(exists) && faces.iter().all(|face| (1..=most).contains(&face.pips))
            }
            Self::Placed { piece, from, to, .. } => {
                exists(piece) && scenario.has_place(*from) && scenario.has_place(*to)
            }
            Self::Moved { piece, path, escort, .. } => {
                let escorted = escort.iter().all(|(leader, cell)| exists(leader) && on_table(cell));
                exists(piece) && !path.is_empty() && path.iter().all(on_table) && escorted
            }
            Self::Shifted { moves, .. } => {
                !moves.is_empty()
                    && moves.iter().all(|(piece, pose)| exists(piece) && scenario.has_place(Place::Posed(*pose)))
            }
            Self::Attacked { attacker, target, .. } => exists(attacker) && exists(target),
            Self::Turned { piece, .. } | Self::Hit { piece, .. } | Self::Marked { piece, .. } => exists(piece),
            Self::Mended { piece, strength, .. } => exists(piece) && *strength <= scenario.piece(*piece).strength,
            Self::TurnBegan { turn, .. } => *turn <= scenario.turns,
            Self::Commanded { dice, .. } => dice.iter().all(|pips| (1..=6).contains(pips)),
            Self::Laid { laid, lifted } => laid.iter().chain(lifted).all(|token| on_table(&token.cell)),
            Self::Tallied { .. } | Self::Staked { .. } | Self::Listed { .. } => true,
            Self::Overruled { .. } | Self::Forfeited { .. } => true,
            Self::Scored { .. } | Self::Noted { .. } | Self::Ended { .. } => true,
        }
    }
}
