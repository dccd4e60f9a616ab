//! One small change to a scenario, and its words.

use sandtable_rules::internal::{Draft, Goal, Measure, Part, Shelf, Value};
use sandtable_rules::{PieceId, Scenario};

use super::recruiting;

/// Pieces and objectives are numbered as in the scenario before any change.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Change {
    TurnLimit(u16),
    /// The places or the units that an objective needs.
    Target {
        objective: usize,
        needs: u16,
    },
    Arrival {
        pieces: Vec<PieceId>,
        from: u16,
        to: u16,
    },
    /// The losses that a piece starts with.
    Losses {
        piece: PieceId,
        hits: u16,
    },
    /// Another value for one of a rule set's own keys.
    Refit {
        piece: PieceId,
        key: &'static str,
        value: Value,
    },
    /// Another piece like this one.
    Reinforce(PieceId),
    Remove(PieceId),
}

impl Change {
    /// They would alter the same thing.
    pub(super) fn clashes_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::TurnLimit(_), Self::TurnLimit(_)) => true,
            (Self::Target { objective: one, .. }, Self::Target { objective: other, .. }) => one == other,
            (Self::Reinforce(_), _) | (_, Self::Reinforce(_)) => false,
            _ => self.pieces().iter().any(|piece| other.pieces().contains(piece)),
        }
    }

    /// Changes are made in this order. A piece is copied before it is altered. Removals come last, and from the end,
    /// so that none renumbers what another names.
    pub(super) fn order(&self) -> impl Ord + use<> {
        let objective = if let Self::Target { objective, .. } = self { Some(*objective) } else { None };
        let (is_a_copy, is_a_removal) = (matches!(self, Self::Reinforce(_)), matches!(self, Self::Remove(_)));
        (!is_a_copy, is_a_removal, std::cmp::Reverse(self.pieces().first().copied()), objective)
    }

    /// Makes the change in a draft that began as the original, and says what was done. None if it cannot be made.
    pub(super) fn make(&self, original: &Draft, draft: &mut Draft) -> Option<String> {
        let scenario = original.sketch();
        let mut set = |part, key, value: Option<Value>| draft.set(part, key, value).ok();
        let army = |piece| &scenario.sides[scenario.piece(piece).side].name;
        let called = |piece| format!("{} ({})", scenario.piece(piece).name, army(piece));
        Some(match *self {
            Self::TurnLimit(turns) => {
                set(Part::Top, "turns", Some(turns.into()))?;
                format!("set the turn limit to {turns} in place of {}", scenario.turns)
            }
            Self::Target { objective, needs } => retarget(scenario, objective, needs, draft)?,
            Self::Arrival { ref pieces, from, to } => {
                pieces.iter().try_for_each(|&piece| set(original.part_of(piece), "arrives", Some(to.into())))?;
                let who = match pieces[..] {
                    [piece] => called(piece),
                    _ => format!("the {} reinforcements of {}", pieces.len(), army(*pieces.first()?)),
                };
                format!("bring on {who} for turn {to} in place of turn {from}")
            }
            Self::Losses { piece, hits } => {
                set(original.part_of(piece), "hits", (hits > 0).then(|| hits.into()))?;
                let (whole, measure) = (u16::from(scenario.piece(piece).strength), scenario.piece(piece).measure);
                match (hits, measure) {
                    (0, _) => format!("start {} at full strength", called(piece)),
                    (_, Measure::Figures) => {
                        format!("start {} with {} of its {whole} figures", called(piece), whole - hits)
                    }
                    _ => format!("start {} with {hits} of its {whole} hits taken", called(piece)),
                }
            }
            Self::Refit { piece, key, ref value } => {
                set(original.part_of(piece), key, Some(value.clone()))?;
                let (key, was) = (key.replace('-', " "), original.get(original.part_of(piece), key));
                match (value, was) {
                    (Value::Flag(true), _) => format!("make {} {key}", called(piece)),
                    (Value::Flag(false), _) => format!("make {} no longer {key}", called(piece)),
                    (_, was) => {
                        let was = was.map(|was| format!(" from {}", in_words(&was))).unwrap_or_default();
                        format!("change the {key} of {}{was} to {}", called(piece), in_words(value))
                    }
                }
            }
            Self::Reinforce(piece) => {
                let spot = recruiting::add_one_like(original.part_of(piece), draft)?;
                let at = spot.map(|spot| format!(", placed at {spot}")).unwrap_or_default();
                format!("give {} another unit like {}{at}", army(piece), scenario.piece(piece).name)
            }
            Self::Remove(piece) => {
                draft.remove(original.part_of(piece)).ok()?;
                format!("take {} away from {}", scenario.piece(piece).name, army(piece))
            }
        })
    }

    /// The designer's own words for an objective are left alone, though they may give the old number.
    pub(super) fn caution(&self, original: &Draft) -> Option<String> {
        let Self::Target { objective, .. } = *self else { return None };
        let name = original.get(Part::On(Shelf::Objectives, objective), "name")?;
        Some(format!("The objective is still called \"{}\".", name.text()?))
    }

    fn pieces(&self) -> &[PieceId] {
        match self {
            Self::TurnLimit(_) | Self::Target { .. } => &[],
            Self::Arrival { pieces, .. } => pieces,
            Self::Losses { piece, .. } | Self::Refit { piece, .. } | Self::Reinforce(piece) | Self::Remove(piece) => {
                std::slice::from_ref(piece)
            }
        }
    }
}

fn retarget(scenario: &Scenario, index: usize, needs: u16, draft: &mut Draft) -> Option<String> {
    let (objective, part) = (&scenario.objectives[index], Part::On(Shelf::Objectives, index));
    let army = scenario.sides[objective.side].name.as_str();
    match objective.goal {
        Goal::Hold { need, .. } => {
            draft.set(part, "need", Some(needs.into())).ok()?;
            Some(format!("ask {army} to hold {needs} of its objective's places, not {need}"))
        }
        Goal::Exit { edge, units, .. } => {
            // One that the rules set is not in the file, and gives way to one that is.
            if index >= draft.count(Shelf::Objectives) {
                draft.add(Shelf::Objectives, &[("side", army.into()), ("exit", edge.word().into())]).ok()?;
            }
            draft.set(part, "units", Some(needs.into())).ok()?;
            Some(format!("ask {army} to take {needs} of its units off the {} edge, not {units}", edge.word()))
        }
        _ => None,
    }
}

fn in_words(value: &Value) -> String {
    value.number().map_or_else(|| value.text().unwrap_or_default().replace('-', " "), |number| number.to_string())
}
