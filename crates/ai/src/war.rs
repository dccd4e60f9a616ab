//! The computer's part in a campaign: its orders, its musters, and battles fought out unwatched.

use rand::SeedableRng;
use rand_pcg::Pcg32;
use sandtable_rules::internal::{Objection, Step, War};
use sandtable_rules::{BySide, Decision, Game, Seat};

use crate::opponent::whim_at;
use crate::{Level, Opponent, Player, Watch, strategy};

/// Plays a game to its end from wherever it is. Each side plays at its seat's level, and a person's side as a recruit.
///
/// The result depends only on the game's seats, seed and record.
pub fn fight_out(game: &mut Game) {
    fight_out_under(game, &Watch::default());
}

/// The same, but it leaves off when the watch is cancelled. It plays nothing where the rules are the players' own.
pub fn fight_out_under(game: &mut Game, watch: &Watch) {
    let is_enforced = game.scenario().rules.is_enforced();
    let mut opponents = BySide([None, None]);
    while let Some(Decision { side, .. }) = game.battle().decision().filter(|_| is_enforced && !watch.is_cancelled()) {
        let opponent = Opponent::seated_at(game, player_at(&game.seats()[side]), opponents[side].take());
        let opponent = opponents[side].insert(opponent);
        let Some(action) = opponent.choose_under(game.battle(), watch) else { return };
        game.play(action).expect("an opponent chooses among the battle's own options");
    }
}

/// Does the one step that a war waits for: an order at this level, a muster, or a battle by [`fight_out`].
///
/// The result depends only on the war's seats, seed and history, and any battle in progress.
pub fn take_step(war: &mut War, level: Level) -> Result<(), Objection> {
    match war.step() {
        &Step::Order(side) => {
            let whim = &mut Pcg32::seed_from_u64(whim_at(war.seed(), war.history().len()));
            war.order(strategy::order(war, side, level, whim))
        }
        Step::Muster(call_up) => war.muster(&call_up.suggestion.clone()),
        _ => war.fight().map_or(Ok(()), |mut game| {
            fight_out(&mut game);
            war.conclude(&game)
        }),
    }
}

fn player_at(seat: &Seat) -> Player {
    seat.player.parse().unwrap_or(Level::Recruit.into())
}
