//! Between an order to attack and its battle: each side picks its units, and the defender an edge.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Attack, tonnes};
use crate::campaign::fortune::Use;
use crate::campaign::insist;
use crate::generator::{Assault, Offensive};
use crate::words::{capitalised, counted, spaced};
use crate::{BySide, Edge, Fixture, Levy, Objection, Occasion, Requisition, Role, Scenario, Side, Step, War};

/// More dice than any force has.
const MOST_DICE: usize = 60;

/// What a side is asked before a battle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CallUp {
    /// The side that is asked.
    pub side: Side,
    pub attack: Attack,
    /// The square's name, within a sentence.
    pub place: String,
    /// Both sides' dice.
    pub levies: BySide<Levy>,
    /// The types that this side may pick from.
    pub catalogue: Vec<Requisition>,
    /// Legal picks, to give as they are or to change.
    pub suggestion: Picks,
    /// The battle as it would be with the suggestions. Its ground is the same whatever is picked.
    pub preview: Arc<Scenario>,
    pub(in crate::campaign) preparation: Preparation,
}

/// A side's answer to a [`CallUp`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picks {
    /// One for each die, in any order. Which of them start in reserve is settled in the battle (W7).
    pub units: Vec<Pick>,
    /// The defender's edge. None for the attacker.
    pub edge: Option<Edge>,
}

/// A die, and the type that it is spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pick {
    pub die: u8,
    pub kind: &'static str,
}

/// What has been rolled and settled so far. Saves store it, so nothing in it is ever renamed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::campaign) struct Preparation {
    attack: Attack,
    levies: BySide<Levy>,
    /// The defender's types and edge.
    defence: Option<(Vec<String>, String)>,
}

impl CallUp {
    /// W5: the types that a die can be spent on.
    pub fn choices(&self, die: u8) -> impl Iterator<Item = &Requisition> {
        self.catalogue.iter().filter(move |requisition| requisition.roll <= die)
    }

    /// Whether [`War::muster`] would accept these picks.
    pub fn check(&self, picks: &Picks) -> Result<(), Objection> {
        let mut dice = [picks.units.iter().map(|pick| pick.die).collect(), self.levies[self.side].unit_dice.clone()];
        dice.iter_mut().for_each(|dice| dice.sort_unstable());
        insist(dice[0] == dice[1], "W5", || {
            format!("pick one unit for each of the {}", counted(dice[1].len(), "die"))
        })?;
        for pick in &picks.units {
            let name = spaced(pick.kind);
            let Some(requisition) = self.catalogue.iter().find(|requisition| requisition.kind == pick.kind) else {
                return Err(Objection { rule: "W5", reason: format!("this side cannot have the type {name}") });
            };
            insist(requisition.roll <= pick.die, "W5", || {
                format!("the type {name} needs a roll of {}, and that die is a {}", requisition.roll, pick.die)
            })?;
            let picked = picks.units.iter().filter(|other| other.kind == pick.kind).count();
            if let Some(most) = requisition.most {
                insist(picked <= most.into(), "W5", || format!("a force may have at most {most} of the type {name}"))?;
            }
        }
        let defends = self.side != self.attack.attacker;
        insist(picks.edge.is_some() == defends, "W7", || "the defender picks an edge, and the attacker does not".into())
    }
}

impl War {
    /// Answers the [`CallUp`] that it waits for.
    pub fn muster(&mut self, picks: &Picks) -> Result<(), Objection> {
        let Step::Muster(call_up) = &self.step else { return Err(self.out_of_step()) };
        call_up.check(picks)?;
        let kinds: Vec<_> = picks.units.iter().map(|pick| pick.kind).collect();
        let preparation = call_up.preparation.clone();
        self.step = match picks.edge {
            Some(edge) => {
                let defence = Some((kinds.into_iter().map(String::from).collect(), edge.word().into()));
                self.call_up(Preparation { defence, ..preparation })?
            }
            None => {
                let scenario = self.draft(&preparation, Some(kinds))?.0;
                Step::Battle(Fixture {
                    number: self.battles().count() as u16 + 1,
                    occasion: Occasion::Attack(call_up.attack),
                    why: self.why(call_up, &scenario),
                    place: call_up.place.clone(),
                    seed: self.fortune().seed_for(Use::Battle),
                    scenario,
                    day: 0,
                    commanders: BySide::default(),
                })
            }
        };
        Ok(())
    }

    /// W4 and W5: rolls both sides' dice.
    pub(super) fn prepare(&self, attack: Attack) -> Result<Preparation, Objection> {
        let (offensive, assault) = self.assault(attack)?;
        Ok(Preparation { attack, levies: BySide::from_fn(|side| (offensive.levy)(&assault, side)), defence: None })
    }

    /// The question for the defender or, once he has answered, for the attacker.
    pub(in crate::campaign) fn call_up(&self, preparation: Preparation) -> Result<Step, Objection> {
        let Preparation { attack, levies, defence } = preparation.clone();
        let are_dice =
            |dice: &[u8]| (1..=MOST_DICE).contains(&dice.len()) && dice.iter().all(|die| (1..=6).contains(die));
        insist(levies.0.iter().all(|levy| are_dice(&levy.unit_dice)), "W5", || "those are not a force's dice".into())?;
        let (offensive, assault) = self.assault(attack)?;
        let side = if defence.is_some() { attack.attacker } else { attack.attacker.enemy() };
        let (preview, kinds) = self.draft(&preparation, None)?;
        let units = levies[side].unit_dice.iter().zip(&kinds[side]).map(|(&die, &kind)| Pick { die, kind }).collect();
        Ok(Step::Muster(Box::new(CallUp {
            side,
            attack,
            place: self.campaign.map().map(|map| map.place(attack.square)).unwrap_or_default(),
            catalogue: (offensive.catalogue)(&assault, side),
            suggestion: Picks { units, edge: defence.is_none().then(|| (offensive.edge)(&assault)) },
            levies,
            preview,
            preparation,
        })))
    }

    /// The battle and each side's types, with the rule set's own picks for whatever has not been picked.
    fn draft(&self, preparation: &Preparation, attackers: Option<Vec<&'static str>>) -> Result<Draft, Objection> {
        let Preparation { attack, levies, defence } = preparation;
        let ((offensive, assault), defender) = (self.assault(*attack)?, attack.attacker.enemy());
        let mut kinds = BySide::from_fn(|side| (offensive.pick)(&assault, side, &levies[side]));
        let mut edge = (offensive.edge)(&assault);
        if let Some((picked, word)) = defence {
            let catalogue = (offensive.catalogue)(&assault, defender);
            let known = |kind: &String| catalogue.iter().map(|it| it.kind).find(|known| known == kind);
            let units = picked.iter().map(known).collect::<Option<Vec<_>>>();
            let units = units.filter(|units| units.len() == levies[defender].unit_dice.len());
            (kinds[defender], edge) = units
                .zip(Edge::ALL.into_iter().find(|edge| edge.word() == word))
                .ok_or_else(|| Objection { rule: "W5", reason: "those are not a defender's picks".into() })?;
        }
        if let Some(attackers) = attackers {
            kinds[attack.attacker] = attackers;
        }
        let scenario = Scenario::parse("the battle", &(offensive.write)(&assault, &kinds, edge));
        let invalid = |error| Objection { rule: "W5", reason: format!("those forces make no valid battle: {error}") };
        Ok((scenario.map_err(invalid)?, kinds))
    }

    fn assault(&self, attack: Attack) -> Result<(Offensive, Assault), Objection> {
        let campaign = &self.campaign;
        let (Some(offensive), Some(square)) =
            (campaign.rules.offensive, campaign.map().and_then(|map| map.square(attack.square)))
        else {
            return Err(Objection { rule: "W1", reason: format!("{} is not on the map", attack.square) });
        };
        let preamble = format!("{}: battle {}.", campaign.title, self.battles().count() + 1);
        let assault = Assault {
            seed: self.fortune().seed_for(Use::Ground(0)),
            landscape: square.landscape,
            place: square.name.clone(),
            effort: attack.effort,
            attacker: attack.attacker,
            names: BySide::from_fn(|side| campaign.sides[side].name.clone()),
            options: campaign.options.clone(),
            preamble,
        };
        Ok((offensive, assault))
    }

    /// Units are counted as a result counts them.
    fn why(&self, CallUp { attack, place, .. }: &CallUp, scenario: &Scenario) -> String {
        let force = |side: Side| {
            let pieces = scenario.sides[side].pieces().map(|piece| scenario.piece(piece));
            let flies = pieces.filter(|piece| !piece.counts).any(|piece| piece.role == Role::Aircraft);
            format!("{}{}", counted(scenario.force(side), "unit"), if flies { " and an aircraft" } else { "" })
        };
        let (attacker, cost) = (self.called(attack.attacker), tonnes(attack.effort.cost()));
        let (effort, [own, other]) =
            (attack.effort.with_article(), [attack.attacker, attack.attacker.enemy()].map(force));
        capitalised(&format!(
            "{attacker} spent {cost} on {effort} on {place}. The dice gave the attack {own}, and the defence \
             {other}."
        ))
    }
}

type Draft = (Arc<Scenario>, BySide<Vec<&'static str>>);
