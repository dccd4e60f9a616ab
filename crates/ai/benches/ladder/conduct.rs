//! What an onlooker sees of a game: who wins, whether it stalls, and whether any piece shuffles.

use std::sync::Arc;

use sandtable_ai::{Opponent, Player, Rate};
use sandtable_rules::{Battle, BySide, Dice, PieceId, Place, Scenario, Side, Target, VerbKind};

/// Turns running with no attack and no closing.
const STALL: u16 = 3;
/// Millimetres within which two poses are the same place.
const SAME_PLACE: f64 = 10.0;

/// Counts of games, unless they say otherwise. The tallies of a player are of the first that was named.
#[derive(Default)]
pub struct Conduct {
    games: u32,
    wins: u32,
    losses: u32,
    stalled: u32,
    /// Times that a piece went from A to B, back, and to B again in three turns, with no part in any attack.
    shuffles: u32,
    turns: u32,
    /// The turn of the first attack.
    first_blows: u32,
    /// Of the player's units.
    units: u32,
    units_lost: u32,
}

impl Conduct {
    pub const HEADING: &str =
        "rules           games  won lost  share   95% interval  stalled shuffles  turns first blow units lost";

    pub fn of(scenario: Arc<Scenario>, players: BySide<Player>, own: Side, seed: u64) -> Self {
        let (mut battle, mut dice) = (Battle::new(Arc::clone(&scenario)), Dice::seeded(seed));
        let mut opponents =
            BySide::from_fn(|side| Opponent::new(players[side].drawn(seed, side), !seed ^ side.index() as u64));
        let mut conduct = Self { games: 1, ..Self::default() };
        let everyone: Vec<_> = scenario.everyone().collect();
        // Where each piece has ended each turn since it last fought.
        let mut ways = vec![Vec::<Place>::new(); everyone.len()];
        let (mut lull, mut is_lively, mut began) = (0, true, battle.clone());
        while let Some(decision) = battle.decision() {
            let action = opponents[decision.side].choose(&battle).expect("the battle is not over");
            if let (VerbKind::Attack, Some(piece), Target::Piece(target)) =
                (action.verb().kind(), action.piece(), action.target())
            {
                // A leader has a part in the fights of the unit that he rides with.
                let is_in_it =
                    |&&one: &&PieceId| [piece, target].iter().any(|&it| battle.place(it) == battle.place(one));
                everyone.iter().filter(is_in_it).for_each(|piece| ways[piece.index()].clear());
                conduct.first_blows = if conduct.first_blows == 0 { battle.turn().into() } else { conduct.first_blows };
                is_lively = true;
            }
            battle.apply_quietly(action, &mut dice).expect("an opponent's choice is legal");
            let side = began.counsel().active();
            if (battle.turn(), battle.counsel().active()) == (began.turn(), side) {
                continue;
            }
            is_lively |= has_closed(&began, &battle, side);
            if battle.turn() != began.turn() {
                lull = if std::mem::take(&mut is_lively) { 0 } else { lull + 1 };
                conduct.stalled |= u32::from(lull >= STALL);
                for (&piece, way) in everyone.iter().zip(&mut ways) {
                    way.push(battle.place(piece));
                    let is_same = |one, other| {
                        apart(&scenario, one, other)
                            .is_some_and(|it| it <= SAME_PLACE && (it == 0.0 || scenario.table.size().is_some()))
                    };
                    let shuffles =
                        matches!(way[..], [.., a, b, c, d] if is_same(a, c) && is_same(b, d) && !is_same(a, b));
                    conduct.shuffles += u32::from(shuffles && scenario.piece(piece).side == own);
                }
            }
            began = battle.clone();
        }
        let winner = battle.outcome().and_then(|outcome| outcome.winner);
        let units = || scenario.sides[own].pieces().filter(|&piece| scenario.piece(piece).counts);
        Self {
            wins: (winner == Some(own)).into(),
            losses: (winner == Some(own.enemy())).into(),
            turns: battle.turn().into(),
            units: units().count() as u32,
            units_lost: units().filter(|&unit| battle.place(unit) == Place::Lost).count() as u32,
            ..conduct
        }
    }

    pub fn add(&mut self, other: Self) {
        self.games += other.games;
        self.wins += other.wins;
        self.losses += other.losses;
        self.stalled += other.stalled;
        self.shuffles += other.shuffles;
        self.turns += other.turns;
        self.first_blows += other.first_blows;
        self.units += other.units;
        self.units_lost += other.units_lost;
    }

    pub fn row(&self, title: &str) -> String {
        let Self { games, wins, losses, shuffles, .. } = *self;
        let rate = Rate::of(wins as usize, (wins + losses) as usize);
        let [share, low, high] = [rate.share, rate.low, rate.high].map(|it| 100.0 * it);
        let [stalled, turns, first_blow] =
            [100 * self.stalled, self.turns, self.first_blows].map(|sum| f64::from(sum) / f64::from(games));
        let lost = 100.0 * f64::from(self.units_lost) / f64::from(self.units);
        format!(
            "{title:14} {games:6} {wins:4} {losses:4} {share:5.1}% {low:5.1} to {high:5.1} {stalled:7.1}% {shuffles:8} {turns:6.1} {first_blow:10.1} {lost:9.0}%"
        )
    }
}

/// In its turn a side brought a piece onto the table, or its pieces came nearer to the enemy on the whole.
fn has_closed(before: &Battle, after: &Battle, side: Side) -> bool {
    let scenario = before.scenario();
    let gap = |battle: &Battle, piece: PieceId| {
        let enemies = scenario.sides[side.enemy()].pieces().map(|enemy| before.place(enemy));
        enemies.filter_map(|enemy| apart(scenario, battle.place(piece), enemy)).reduce(f64::min)
    };
    let gaps = || scenario.sides[side].pieces().map(|piece| (gap(before, piece), gap(after, piece)));
    gaps().any(|gaps| matches!(gaps, (None, Some(_))))
        || gaps().filter_map(|(was, is)| Some(is? - was?)).sum::<f64>() < 0.0
}

/// In cells or millimetres. None unless both are on the table.
fn apart(scenario: &Scenario, one: Place, other: Place) -> Option<f64> {
    match (one.pose().map(|it| it.at()), other.pose().map(|it| it.at())) {
        (Some([x, y]), Some([u, v])) => Some((x - u).hypot(y - v)),
        _ => Some(scenario.table.distance(one.cell()?, other.cell()?).into()),
    }
}
