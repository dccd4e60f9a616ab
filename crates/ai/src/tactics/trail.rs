//! What a seasoned opponent remembers of its last turns, so that it neither shuffles nor idles.

use sandtable_rules::{Action, Battle, PieceId, Place, Side, Target, VerbKind};

/// Against going back to a place that it has lately left, with no fight since and none to come of it.
const WAVERING: f32 = 0.12;
/// Millimetres within which two poses are the same place.
const SAME_PLACE: f64 = 15.0;
/// How much more eager a side is for each turn running in which it neither attacked nor came nearer.
const RESTLESSNESS: f32 = 1.5;

#[derive(Clone, Debug, Default)]
pub(crate) struct Trail {
    turn: u16,
    /// For each piece.
    tracks: Vec<Track>,
    /// From its pieces to their nearest enemies, all told, as this turn began.
    gap: f64,
    has_attacked: bool,
    lull: u8,
}

#[derive(Clone, Debug)]
struct Track {
    /// Where and how strong it began this turn.
    began: (Place, u8),
    has_moved: bool,
    has_attacked: bool,
    /// The last places that it left since it fought, the latest first.
    left: [Option<Place>; 2],
    /// Its last move took it back to one of them.
    has_doubled_back: bool,
}

impl Track {
    fn starting(began: (Place, u8)) -> Self {
        Self { began, has_moved: false, has_attacked: false, left: [None; 2], has_doubled_back: false }
    }

    fn next(&self, now: (Place, u8)) -> Self {
        let (fresh, has_stayed) = (Self::starting(now), is_same(self.began.0, now.0));
        if self.has_attacked || now.1 < self.began.1 || !has_stayed && !self.has_moved {
            fresh
        } else if has_stayed {
            Self { left: self.left, has_doubled_back: self.has_doubled_back, ..fresh }
        } else {
            Self { left: [Some(self.began.0), self.left[0]], has_doubled_back: self.has_left(now.0), ..fresh }
        }
    }

    fn has_left(&self, place: Place) -> bool {
        self.left.iter().flatten().any(|&left| is_same(left, place))
    }
}

impl Trail {
    /// Called before each of the side's decisions.
    pub(crate) fn observe(&mut self, battle: &Battle, side: Side) {
        if battle.turn() == self.turn {
            return;
        }
        let is_unbroken = battle.turn() == self.turn + 1 && self.tracks.len() == battle.scenario().pieces.len();
        let everyone = battle.scenario().everyone();
        let track = |piece: PieceId| {
            let now = (battle.place(piece), battle.counsel().standing(piece).strength);
            if is_unbroken { self.tracks[piece.index()].next(now) } else { Track::starting(now) }
        };
        let gap = gap(battle, side);
        let was_idle = is_unbroken && !self.has_attacked && gap >= self.gap;
        let lull = if was_idle { self.lull.saturating_add(1) } else { 0 };
        *self = Self { turn: battle.turn(), tracks: everyone.map(track).collect(), gap, has_attacked: false, lull };
    }

    pub(crate) fn note(&mut self, battle: &Battle, action: Action) {
        let is_an_attack = action.verb().kind() == VerbKind::Attack;
        self.has_attacked |= is_an_attack;
        for piece in action.party(battle.scenario()) {
            if let Some(track) = self.tracks.get_mut(piece.index()) {
                track.has_attacked |= is_an_attack;
                track.has_moved |= matches!(action.target(), Target::Cell(_) | Target::Spot(_));
            }
        }
    }

    /// What counts against a move to this place. None if it would be the second about-turn running.
    pub(super) fn wavering(&self, piece: PieceId, to: Place) -> Option<f32> {
        match self.tracks.get(piece.index()).filter(|track| track.has_left(to) && !is_same(track.began.0, to)) {
            Some(track) => (!track.has_doubled_back).then_some(WAVERING),
            None => Some(0.0),
        }
    }

    /// In its last turn the side neither attacked nor ended any nearer.
    pub(crate) fn was_idle(&self) -> bool {
        self.lull > 0
    }

    pub(super) fn restlessness(&self) -> f32 {
        1.0 + RESTLESSNESS * f32::from(self.lull)
    }
}

fn is_same(one: Place, other: Place) -> bool {
    match (one.pose(), other.pose()) {
        (Some(one), Some(other)) => apart(one.at(), other.at()) <= SAME_PLACE,
        _ => one == other || one.cell().is_some() && one.cell() == other.cell(),
    }
}

fn apart([x, y]: [f64; 2], [u, v]: [f64; 2]) -> f64 {
    ((x - u) * (x - u) + (y - v) * (y - v)).sqrt()
}

/// From each of a side's pieces on the table to the nearest of the enemy's, all told.
fn gap(battle: &Battle, side: Side) -> f64 {
    battle.scenario().sides[side].pieces().filter_map(|piece| gap_from(battle, piece)).sum()
}

/// To the nearest enemy, in cells or millimetres. None unless both are on the table.
pub(crate) fn gap_from(battle: &Battle, piece: PieceId) -> Option<f64> {
    let (scenario, own) = (battle.scenario(), battle.place(piece));
    let to = |other: Place| match (own.pose(), other.pose()) {
        (Some(own), Some(other)) => Some(apart(own.at(), other.at())),
        _ => Some(scenario.table.distance(own.cell()?, other.cell()?).into()),
    };
    let enemies = scenario.sides[scenario.piece(piece).side.enemy()].pieces();
    enemies.filter_map(|enemy| to(battle.place(enemy))).reduce(f64::min)
}
