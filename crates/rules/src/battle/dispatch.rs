//! Events told in words.

use super::UMPIRE;
use crate::words::{capitalised, counted};
use crate::{Event, Face, Gait, Manner, Measure, PieceId, Place, Reading, Role, Scenario, Side};

/// How much a dispatch matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Emphasis {
    /// A new turn, or the end of the battle.
    Heading,
    /// A piece lost, or a point scored.
    Grave,
    Plain,
    /// A roll, or a rule's small print.
    Aside,
}

/// One line of a battle's log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dispatch {
    pub text: String,
    #[doc(hidden)]
    pub emphasis: Emphasis,
    pub side: Option<Side>,
    /// The dice, if it tells of a roll.
    #[doc(hidden)]
    pub faces: Vec<Face>,
    pub rule: Option<String>,
}

impl Dispatch {
    fn new(emphasis: Emphasis, side: Side, text: String) -> Self {
        Self { text, emphasis, side: Some(side), faces: Vec::new(), rule: None }
    }

    fn citing(self, rule: &str) -> Self {
        Self { rule: (rule != UMPIRE).then(|| rule.to_owned()), ..self }
    }
}

impl Event {
    /// The event in words, unless it is too slight to tell. The past tense suits names singular and plural alike.
    pub fn dispatch(&self, scenario: &Scenario) -> Option<Dispatch> {
        use Emphasis::{Aside, Grave, Heading, Plain};
        let army = |side: Side| &scenario.sides[side].name;
        let name = |piece: PieceId| &scenario.piece(piece).name;
        let about = |piece: PieceId, emphasis, deed: String| {
            Dispatch::new(emphasis, scenario.piece(piece).side, format!("{} {deed}.", name(piece)))
        };
        Some(match self {
            Self::TurnBegan { turn, side } => Dispatch::new(Heading, *side, format!("Turn {turn} · {}", army(*side))),
            Self::Rolled { side, piece, purpose, rule, faces, yields, verdict, .. } => {
                let subject = piece.map_or(army(*side), name);
                let text = match (yields, verdict) {
                    (Some(yields), _) => tally(faces, *yields),
                    (_, Some(verdict)) => format!("{subject} {verdict}."),
                    _ => format!("{}: {subject}", capitalised(purpose)),
                };
                // Only an attack has hits. A test that is passed shows as a plain die.
                let shown = |&face: &Face| match face.reading {
                    Reading::Hit if yields.is_none() => Face { reading: Reading::Number, ..face },
                    _ => face,
                };
                Dispatch { faces: faces.iter().map(shown).collect(), ..Dispatch::new(Aside, *side, text).citing(rule) }
            }
            Self::Commanded { side, orders, rule, .. } => {
                Dispatch::new(Plain, *side, format!("{orders}.")).citing(rule)
            }
            Self::Overruled { side, text } => Dispatch::new(Grave, *side, text.clone()),
            // The override has been told as a whole.
            Self::Placed { rule, to, .. } if rule == UMPIRE && *to != Place::Lost => return None,
            Self::Hit { rule, .. } if rule == UMPIRE => return None,
            Self::Forfeited { side } => {
                Dispatch::new(Grave, *side, format!("{} gave back {}.", army(*side), scenario.rules.prize?))
            }
            // An arrival by the dice has been told with its roll.
            Self::Placed { to: Place::Due, rule, .. } if rule != "T10" => return None,
            Self::Placed { piece, rule, routed: true, .. } => about(*piece, Grave, "routed".into()).citing(rule),
            Self::Placed { piece, from, to, rule, .. } => {
                let emphasis = if *to == Place::Lost { Grave } else { Plain };
                about(*piece, emphasis, change_of_place(scenario, *piece, *from, *to)?).citing(rule)
            }
            Self::Moved { piece, path, gait, .. } => about(*piece, Plain, format!("{} {}", going(*gait), path.last()?)),
            Self::Shifted { moves, gait, millimetres } => {
                let (&(first, _), others) = moves.split_first()?;
                let distance = scenario.rules.yardstick?.written((*millimetres).into());
                let party =
                    if others.is_empty() { String::new() } else { format!("and {} ", counted(others.len(), "other")) };
                let deed = if *millimetres == 0 {
                    "turned".into()
                } else {
                    format!("{} {distance}", going(*gait).trim_end_matches(" to"))
                };
                about(first, Plain, party + &deed)
            }
            Self::Attacked { attacker, target, manner } => {
                about(*attacker, Plain, format!("{} {}", attacking(*manner), name(*target)))
            }
            Self::Hit { piece, .. } if scenario.piece(*piece).strength == 1 => return None,
            Self::Hit { piece, loss, rule } => {
                let deed = match scenario.piece(*piece).measure {
                    Measure::Figures => format!("lost {}", counted(*loss, "figure")),
                    Measure::Hits => format!("took {}", counted(*loss, "hit")),
                };
                about(*piece, Plain, deed).citing(rule)
            }
            Self::Turned { piece, facing } => about(*piece, Aside, format!("faced {}", facing.name())),
            Self::Marked { .. }
            | Self::Mended { .. }
            | Self::Laid { .. }
            | Self::Tallied { .. }
            | Self::Staked { .. }
            | Self::Listed { .. } => return None,
            Self::Scored { side, rule } => {
                Dispatch::new(Grave, *side, format!("{} took {}.", army(*side), scenario.rules.prize?)).citing(rule)
            }
            Self::Noted { side, text, rule } => Dispatch::new(Aside, *side, text.clone()).citing(rule),
            Self::Ended { outcome } => {
                Dispatch { side: outcome.winner, ..Dispatch::new(Heading, Side::First, outcome.reason.clone()) }
                    .citing(&outcome.rule)
            }
        })
    }
}

fn tally(faces: &[Face], yields: [u8; 6]) -> String {
    match (super::score(faces, yields), faces.iter().filter(|face| face.reading == Reading::Flag).count()) {
        (0, 0) => "No effect".into(),
        (hits, 0) => counted(hits, "hit"),
        (0, flags) => counted(flags, "flag"),
        (hits, flags) => format!("{}, {}", counted(hits, "hit"), counted(flags, "flag")),
    }
}

fn change_of_place(scenario: &Scenario, piece: PieceId, from: Place, to: Place) -> Option<String> {
    Some(match (from, to) {
        (_, Place::Absent | Place::Unknown) => return None,
        (Place::Aboard(_), Place::Posed(_)) => "unloaded".into(),
        (Place::Lost, Place::Posed(_)) => "returned".into(),
        (_, Place::Posed(_)) => "took position".into(),
        (_, Place::Due) => "reached the field".into(),
        (Place::Aboard(_), Place::At(cell)) => format!("unloaded at {cell}"),
        (_, Place::At(cell)) => format!("took position at {cell}"),
        (_, Place::Aloft(cell)) => format!("appeared over {cell}"),
        (_, Place::Aboard(carrier)) => format!("boarded {}", scenario.piece(carrier).name),
        (_, Place::OnCall) => "came on call".into(),
        (_, Place::Lost) if scenario.piece(piece).role == Role::Leader => "fell".into(),
        (_, Place::Lost) => scenario.rules.downfall.into(),
        (Place::Aloft(_), Place::Withdrawn) => "flew home".into(),
        (_, Place::Withdrawn) => "withdrew".into(),
        (_, Place::Exited) => "left by the objective's edge".into(),
    })
}

fn going(gait: Gait) -> &'static str {
    match gait {
        Gait::March => "moved to",
        Gait::Retreat => "fell back to",
        Gait::FollowUp => "followed up to",
        Gait::Evade => "evaded to",
        Gait::Flee => "fled to",
        Gait::Fly => "flew to",
        Gait::Land => "landed at",
        Gait::TakeOff => "took off toward",
    }
}

fn attacking(manner: Manner) -> &'static str {
    match manner {
        Manner::Fire => "fired on",
        Manner::Bombard => "bombarded",
        Manner::Melee => "attacked",
        Manner::StrikeBack => "battled back against",
        Manner::Volley => "fired a volley at",
        Manner::ReturnFire => "returned fire on",
        Manner::Charge => "charged",
    }
}
