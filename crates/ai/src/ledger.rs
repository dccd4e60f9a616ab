//! What each side has left, with the luck of the attacks taken out.

use sandtable_rules::internal::Toll;
use sandtable_rules::{Action, Battle, PieceId, Place, Side, Target, VerbKind};

use crate::tactics::RAIDING;

/// The shares of a piece's worth that go in proportion to its wear, and to the square of it. The rest lasts until it is
/// removed. Battles are won by destroying units, so the first wounds count for least.
const WEAR: [f32; 2] = [0.3, 0.4];
/// On a grid, what is lost with a piece is counted when it happens, so the piece itself is worth no more than this.
const MOST_WORTH: f32 = 1.25;

/// Follows a battle action by action. Its figures are in ordinary units, and in favour of the first side.
#[derive(Clone)]
pub(crate) struct Ledger {
    /// For each piece, and below 0 for the second side's.
    worths: Vec<f32>,
    /// The two pieces in the attack under way, with what each is expected to be worth after it.
    attack: Option<[(PieceId, f32); 2]>,
    luck: f32,
}

impl Ledger {
    pub(crate) fn open(battle: &Battle) -> Self {
        let outlooks = Side::BOTH.map(|side| battle.outlook(side));
        let worth = |piece| {
            let side = battle.scenario().piece(piece).side;
            let sign = if side == Side::First { 1.0 } else { -1.0 };
            match &outlooks[side.index()] {
                _ if battle.place(piece) == Place::Unknown => 0.0,
                Some(outlook) => sign * outlook.mettle(piece).worth,
                None => sign * battle.counsel().standing(piece).worth.min(MOST_WORTH),
            }
        };
        Self { worths: battle.scenario().everyone().map(worth).collect(), attack: None, luck: 0.0 }
    }

    /// Called before each action is applied.
    pub(crate) fn enter(&mut self, battle: &Battle, action: Action) {
        let Some(decision) = battle.decision().filter(|decision| decision.standing.is_none()) else { return };
        self.settle(battle);
        let (VerbKind::Attack, Some(attacker), Target::Piece(target)) =
            (action.verb().kind(), action.piece(), action.target())
        else {
            return;
        };
        let prospect = match battle.outlook(decision.side) {
            Some(outlook) => outlook.prospect_of(action),
            None => battle.counsel().prospect_of(action),
        };
        let chance = chance_of_making(battle, action, attacker);
        let expected = |piece, toll: Toll| {
            (piece, chance * self.value_after(battle, piece, &toll) + (1.0 - chance) * self.value(battle, piece))
        };
        self.attack = prospect.map(|it| [expected(attacker, it.attacker), expected(target, it.target)]);
    }

    /// How much better the attacks have gone than was to be expected.
    pub(crate) fn luck(&mut self, battle: &Battle) -> f32 {
        self.settle(battle);
        self.luck
    }

    /// What one side has left less what the other has, if every attack had gone as expected.
    pub(crate) fn balance(&mut self, battle: &Battle) -> f32 {
        let everyone = battle.scenario().everyone();
        everyone.map(|piece| self.value(battle, piece)).sum::<f32>() - self.luck(battle)
    }

    fn settle(&mut self, battle: &Battle) {
        for (piece, expected) in self.attack.take().into_iter().flatten() {
            self.luck += self.value(battle, piece) - expected;
        }
    }

    fn value(&self, battle: &Battle, piece: PieceId) -> f32 {
        if battle.place(piece) == Place::Lost { 0.0 } else { self.value_after(battle, piece, &Toll::default()) }
    }

    fn value_after(&self, battle: &Battle, piece: PieceId, toll: &Toll) -> f32 {
        let (strength, survives) = (f32::from(battle.counsel().standing(piece).strength), 1.0 - toll.destroyed);
        let loss_if_it_does = (toll.loss + toll.fled - toll.destroyed * strength).max(0.0) / survives.max(f32::EPSILON);
        let wear =
            1.0 - (strength - loss_if_it_does).max(0.0) / f32::from(battle.scenario().piece(piece).strength.max(1));
        self.worths[piece.index()] * survives * (1.0 - WEAR[0] * wear - WEAR[1] * wear * wear)
    }
}

/// An attack's prospect supposes that it is made, but the piece may first have to be activated, or to fly.
fn chance_of_making(battle: &Battle, attack: Action, attacker: PieceId) -> f32 {
    let may_be_rolled_for = battle.counsel().failure_ends_the_turn() && battle.place(attacker).cell().is_some();
    let choices = if may_be_rolled_for { battle.options(Some(attacker)) } else { Vec::new() };
    match choices.iter().find(|choice| choice.action == attack).and_then(|choice| choice.activation) {
        Some(roll) => roll.chance() as f32,
        None if battle.place(attacker) == Place::OnCall => RAIDING,
        None => 1.0,
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use sandtable_rules::{RuleBook, Scenario};

    use super::*;
    use crate::Temperament;
    use crate::cast::Cast;
    use crate::tactics::{Brief, Tactician};

    #[test]
    fn on_a_grid_attacks_do_as_well_as_they_are_expected_to_on_the_whole() {
        for rules in RuleBook::all().iter().filter(|rules| rules.is_enforced() && rules.yardstick.is_none()) {
            let (mut luck, mut attacks) = (0.0, 0.0);
            for seed in 0..20 {
                let scenario = Scenario::parse("generated", &rules.generate(seed)).unwrap();
                let (mut battle, mut cast) = (Battle::new(Arc::clone(&scenario)), Cast::of(seed));
                let (mut ledger, mut player) =
                    (Ledger::open(&battle), Tactician::new(Brief::new(None, Temperament::Steady)));
                while let Some(action) = player.choose(&battle, &mut cast.whim()) {
                    let (before, side) = (ledger.luck, battle.counsel().active());
                    ledger.enter(&battle, action);
                    let is_an_attack = ledger.attack.is_some() && action.verb().kind() == VerbKind::Attack;
                    cast.apply(&mut battle, action);
                    if battle.decision().is_none_or(|decision| decision.standing.is_none()) {
                        luck += (ledger.luck(&battle) - before) * if side == Side::First { 1.0 } else { -1.0 };
                    }
                    attacks += f32::from(is_an_attack);
                }
            }
            assert!((luck / attacks).abs() < 0.015, "{}: {luck} in {attacks} attacks", rules.id);
        }
    }
}
