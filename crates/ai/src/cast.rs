//! Chance, dealt out so that in games with one seed a piece has the same luck whatever the others do. Two ways of
//! playing can then be told apart in far fewer games.

use rand_pcg::Pcg32;
use sandtable_rules::{Action, Battle, Dice, VerbKind};

use crate::bout::ALWAYS_LEGAL;

pub(crate) struct Cast {
    seed: u64,
    /// Those that have ended.
    pub(crate) player_turns: u16,
    /// The hands dealt in this one.
    dealt: Vec<u64>,
}

impl Cast {
    pub(crate) fn of(seed: u64) -> Self {
        Self { seed, player_turns: 0, dealt: Vec::new() }
    }

    pub(crate) fn whim(&self) -> Pcg32 {
        Pcg32::new(self.seed, self.player_turns.into())
    }

    /// Applies a legal action. True if that ended a player turn.
    pub(crate) fn apply(&mut self, battle: &mut Battle, action: Action) -> bool {
        let whose = |battle: &Battle| (battle.turn(), battle.counsel().active());
        let (turn, mut dice) = (whose(battle), self.dice(battle, action));
        battle.apply_quietly(action, &mut dice).expect(ALWAYS_LEGAL);
        let has_ended = whose(battle) != turn;
        if has_ended {
            self.player_turns += 1;
            self.dealt.clear();
        }
        has_ended
    }

    fn dice(&mut self, battle: &Battle, action: Action) -> Dice {
        // Where a piece rolls to act, that roll is to be the same for a move as for an attack.
        let is_apart = action.verb().kind() == VerbKind::Attack && !battle.counsel().failure_ends_the_turn();
        let hand = action.piece().map_or(0, |piece| piece.index() as u64 + 1) << 1 | u64::from(is_apart);
        self.dealt.push(hand);
        let nth = self.dealt.iter().filter(|&&dealt| dealt == hand).count() as u64;
        Dice::seeded(self.seed.rotate_left(40) ^ hand << 28 ^ nth << 16 ^ u64::from(self.player_turns))
    }
}
