//! The computer's orders in plain words, for whoever moves its figures on a real table.

use super::Game;
use super::legwork::Leg;
use crate::words::{capitalised, listed};
use crate::{Action, Battle, BySide, Event, Gait, PieceId, Place, Scenario, Side, Target, VerbKind, View};

/// Actions of the same pieces, one after another.
struct Order {
    side: Side,
    party: Vec<PieceId>,
    clauses: Vec<String>,
}

#[doc(hidden)]
impl Game {
    /// What the computer has ordered in the entries from `since` on, and in an action of its that waits for dice:
    /// "Lancers: H7 to K5, then charge Guns at K4." They tell nothing that its enemy may not know.
    pub fn orders(&self, since: usize, pending: Option<Action>) -> Vec<String> {
        let scenario = self.scenario();
        let opening = Battle::new(scenario.clone());
        let mut known = BySide::from_fn(|side| opening.view(side.enemy()));
        let mut orders = Vec::<Order>::new();
        let mut hear = |side: Side, action: Option<Action>, events: &[Event], known: &View, waits: bool| {
            let action = action.filter(|_| !self.seats[side].is_human());
            match (action.and_then(|action| Order::of(scenario, side, action, events, known, waits)), orders.last_mut())
            {
                (Some(order), Some(last)) if (order.side, &order.party) == (last.side, &last.party) => {
                    last.clauses.extend(order.clauses);
                }
                (order, _) => orders.extend(order),
            }
        };
        for (index, entry) in self.record.iter().enumerate() {
            if index >= since {
                hear(entry.side, scenario.action(&entry.action).ok(), &entry.events, &known[entry.side], false);
            }
            for view in &mut known.0 {
                entry.events.iter().for_each(|event| view.show(event, scenario));
            }
        }
        if let Some((action, decision)) = pending.zip(self.battle.decision()) {
            let (events, wanted) = self.battle.rehearse(action, Vec::new());
            let action = self.battle.check(action).ok().map(|()| action);
            hear(decision.side, action, &events, &known[decision.side], wanted.is_some());
        }
        orders.iter().map(|order| order.sentence(scenario)).collect()
    }
}

impl Order {
    /// `known` is the table as the enemy knew it before the action. None if there is nothing that he may be told.
    fn of(
        scenario: &Scenario,
        side: Side,
        action: Action,
        events: &[Event],
        known: &View,
        waits: bool,
    ) -> Option<Self> {
        // What follows an attack or the end of a turn is the rules' doing, and the dispatches tell it.
        let is_the_rules = |event: &&Event| matches!(event, Event::Attacked { .. } | Event::TurnBegan { .. });
        let own = &events[..events.iter().take_while(|event| !is_the_rules(event)).count()];
        let party: Vec<_> = action.party(scenario).collect();
        let mut after = known.clone();
        own.iter().for_each(|event| after.show(event, scenario));
        if party.iter().any(|piece| after.pieces[piece.index()].place == Place::Unknown) {
            return None;
        }
        let (words, leg) = (action.verb().order(), |piece| Leg::between(scenario, known, &after, piece, action));
        let clause = match (action.piece(), action.target()) {
            (_, Target::Piece(target)) => {
                let cell = known.pieces[target.index()].place.cell().map(|cell| format!(" at {cell}"));
                format!("{words} {}{}", scenario.piece(target).name, cell.unwrap_or_default())
            }
            (None, _) => words,
            (Some(piece), _) => match (leg(piece), companions(scenario, piece, own).as_slice()) {
                (_, companions @ [_, ..]) if party.len() == 1 => {
                    let named = |&one: &PieceId| Some(format!("{} {}", scenario.piece(one).name, leg(one)?.text("")));
                    let all: Vec<_> = [piece].iter().chain(companions).filter_map(named).collect();
                    format!("{words} ({})", all.join("; "))
                }
                (Some(leg), _) if action.target() == Target::Nothing => format!("{words}, and go {}", leg.text("")),
                (Some(leg), _) => leg.text(if action.verb().kind() == VerbKind::Move { "" } else { &words }),
                (None, _) => unfulfilled(scenario, known, action, words, waits),
            },
        };
        Some(Self { side, party, clauses: vec![clause] })
    }

    fn sentence(&self, scenario: &Scenario) -> String {
        let names: Vec<_> = self.party.iter().map(|&piece| scenario.piece(piece).name.as_str()).collect();
        let subject = if names.is_empty() { scenario.sides[self.side].name.clone() } else { listed(&names) };
        format!("{}: {}.", capitalised(&subject), self.clauses.join(", then "))
    }
}

/// The friends that march on a grid by an order to this piece. A unit's leader goes without saying.
fn companions(scenario: &Scenario, ordered: PieceId, events: &[Event]) -> Vec<PieceId> {
    let side = scenario.piece(ordered).side;
    let marcher = |event: &Event| match *event {
        Event::Moved { piece, gait: Gait::March, .. } => Some(piece),
        _ => None,
    };
    events.iter().filter_map(marcher).filter(|&piece| piece != ordered && scenario.piece(piece).side == side).collect()
}

/// An order that has moved nothing: it was not meant to, or it hangs on a roll, or the roll has failed.
fn unfulfilled(scenario: &Scenario, known: &View, action: Action, words: String, waits: bool) -> String {
    let Target::Cell(cell) = action.target() else { return words };
    let from = action.piece().and_then(|piece| known.pieces[piece.index()].place.cell());
    match (action.verb().kind(), from) {
        (VerbKind::Place, _) if !waits || from.is_some() => format!("{words} at {cell}"),
        (_, Some(from)) if from == cell => format!("{words} in {cell}"),
        _ => {
            let wish = Leg::wished(scenario, from, cell).text(if action.verb().kind() == VerbKind::Move {
                ""
            } else {
                &words
            });
            if waits { format!("{wish}, if the dice allow") } else { format!("{wish}, but the dice forbid it") }
        }
    }
}
