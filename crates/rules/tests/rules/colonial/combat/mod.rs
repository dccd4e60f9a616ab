//! C12 to C19.

mod factors;
mod generals;
mod outcomes;
mod places;
mod recoils;
mod rotation;
mod shooting;
mod victory;

use sandtable_rules::Side;
use sandtable_rules::internal::Track;

use super::position::{Position, bare};
use crate::play::Play;

/// Dice with which the attacker scores 5 more than its target, or 5 less.
const WINS: &[u8] = &[6, 1];
const LOSES: &[u8] = &[1, 6];

/// Both count as 36 points, so that a loss or two does not end the battle.
fn armies(south: &str, north: &str) -> Position {
    bare(south, north).with("options = { points = 36 }")
}

/// South's `a` and North's `t`, front to front in the middle of the table, with any others.
fn duel(a: &str, t: &str) -> Position {
    let [south, north] = [("a", a), ("t", t)].map(|(id, army)| match army.split_once(',') {
        Some((kind, others)) => format!("{id} {kind} 300:300, {others}"),
        None => format!("{id} {army} 300:300"),
    });
    armies(&south, &north)
}

impl Position {
    /// Under both sides of a duel.
    fn amid(self, kind: &str) -> Self {
        self.block(kind, [200, 200, 400, 400])
    }

    /// South has ended its moves, and there is something to shoot at or to fight.
    fn joined(&self) -> Play {
        self.moving().act("end-moves")
    }

    /// The attacker's bound, at the moment of this attack.
    fn before(&self, attack: &str) -> Play {
        let battle = self.open().battle;
        Play { battle: battle.supposing(battle.scenario().action(attack).expect("an attack")) }
    }

    #[track_caller]
    fn after(&self, attack: &str, faces: &[u8]) -> Play {
        self.before(attack).roll(attack, faces)
    }

    fn judges(&self, attack: &str) -> &'static str {
        self.before(attack).verdict(attack)
    }

    #[track_caller]
    fn factors(&self, attack: &str) -> [i8; 2] {
        factors(&self.before(attack), attack)
    }
}

#[track_caller]
fn notes(play: &Play, attack: &str) -> Vec<String> {
    let action = play.battle.scenario().action(attack).expect("an attack");
    assert_eq!(play.battle.check(action), Ok(()), "{attack}");
    play.battle.attack_notes(action).expect("notes on a legal attack").lines
}

/// What the attacker and its target add to their dice, as the notes have it.
#[track_caller]
fn factors(play: &Play, attack: &str) -> [i8; 2] {
    let factor = |line: &String| line.split_once("D6 ")?.1.split_once(':')?.0.replace('−', "-").parse().ok();
    notes(play, attack).iter().filter_map(factor).collect::<Vec<_>>().try_into().expect("two sums")
}

/// "300:270", to the nearest millimetre, or "lost" and the like.
fn spot(play: &Play, piece: &str) -> String {
    let at = play.counter(piece).place.pose().map(|pose| pose.at());
    at.map_or_else(|| play.at(piece), |[x, y]| format!("{x:.0}:{y:.0}"))
}

/// By South, and by North.
fn points_lost(play: &Play) -> [u16; 2] {
    let read = |track| if let Track::Score { points, .. } = track { Some(points.0) } else { None };
    play.battle.view(Side::First).tracks.into_iter().find_map(read).expect("a track of losses")
}
