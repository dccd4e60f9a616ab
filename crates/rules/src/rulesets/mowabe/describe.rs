//! A Mowabe battle in words: the prompt, the tracks and the badges.

use super::Mowabe;
use super::profile::{Grade, Hull};
use super::state::{Phase, REFUELLING, SET_UP, Scope, Step};
use crate::battle::{Describe, Ruleset};
use crate::words::{by_a_house_rule, counted};
use crate::{Action, AttackNotes, BySide, Card, PieceId, Place, Prompt, Track};

impl Describe for Mowabe {
    fn phases(&self) -> (&'static [&'static str], &'static str) {
        const TURN: &[&str] = &["command", "move", "battle"];
        match self.state.phase {
            Phase::Deploy => (&["deploy"], "deploy"),
            Phase::Move => (TURN, "move"),
            Phase::Battle => (TURN, "battle"),
            Phase::Arrive => (&["arrive"], "arrive"),
        }
    }

    fn prompt(&self) -> Prompt {
        let (task, detail) = self.question().map_or_else(|| self.prompt_for_orders(), |step| self.prompt_for(step));
        Prompt { side: self.decision().side, task, detail, hint: None }
    }

    fn tracks(&self) -> Vec<Track> {
        let (headline, detail) = self.command_in_words();
        vec![
            Track::Dice { title: "Command dice", faces: self.state.orders.dice.to_vec(), headline, detail },
            Track::Tokens {
                title: "Victory tokens",
                held: self.state.tokens,
                needed: BySide::from_fn(|side| self.tokens_needed(side)),
            },
        ]
    }

    fn markers(&self, piece: PieceId) -> (Vec<&'static str>, Option<u8>) {
        let (profile, is_set_up) = (self.profile(piece), self.field.has(piece, SET_UP));
        let badges = [
            ("set-up", is_set_up),
            ("limbered", profile.kind.sets_up && !is_set_up),
            ("landed", profile.flies() && self.hex(piece).is_some()),
            ("refuelling", self.field.has(piece, REFUELLING)),
            ("armoured", profile.floats() && profile.hull == Hull::Armour),
            ("laden", profile.capacity > 0 && self.field.passengers(piece).next().is_some()),
        ];
        let badges = badges.into_iter().filter_map(|(badge, is_shown)| is_shown.then_some(badge));
        let markers = profile.grade.map(|grade| grade.word()).into_iter().chain(badges).collect();
        (markers, profile.flies().then_some(self.field[piece].gauge))
    }

    fn card(&self, piece: PieceId) -> Card {
        self.card_of(piece)
    }

    fn attack_notes(&self, attack: Action) -> Option<AttackNotes> {
        self.notes_on(attack)
    }
}

impl Mowabe {
    /// What the command dice gave.
    pub(super) fn orders_in_words(&self) -> String {
        let given = self.state.orders.given;
        match self.state.orders.scope {
            Scope::Any => counted(given, "order"),
            Scope::Group(_) => format!("A double: {} in one group", counted(given, "unit")),
            Scope::Grade(grade) => format!("A double: {}", counted(given, &format!("{} unit", grade.word()))),
            Scope::Inspired => "A double: one unit, with one more die".into(),
            Scope::Volley => "A double: every ranged unit fires twice".into(),
            Scope::Fallback => "A double that fits no unit: any one".into(),
        }
    }

    fn command_in_words(&self) -> (String, String) {
        let (orders, side) = (&self.state.orders, self.field.active);
        if orders.dice.is_empty() {
            return ("Not rolled yet".into(), String::new());
        }
        if orders.scope == Scope::Volley {
            return ("Volley".into(), self.orders_in_words());
        }
        let present = self.officers(side, |place| place.cell().is_some());
        let detail: String = match (&orders.scope, self.officers(side, |place| place == Place::Lost)) {
            (Scope::Any, 0) if present < 2 => "One officer: only the left die counts".into(),
            (Scope::Any, 0) => format!("{present} officers, no double"),
            (Scope::Any, lost) => format!("{}, less {lost} for the fallen", counted(present.max(1), "die")),
            _ => self.orders_in_words(),
        };
        let extra = if orders.scope == Scope::Any { self.numbers(side).extra_orders } else { 0 };
        let detail = detail + &by_a_house_rule(extra);
        (format!("{}, {} left", counted(orders.given, "order"), orders.left), detail)
    }

    fn prompt_for_orders(&self) -> (String, String) {
        let orders = &self.state.orders;
        let more = if orders.left < orders.given { "more " } else { "" };
        let units = match orders.scope {
            Scope::Grade(grade) => counted(orders.left, &format!("{more}{} unit", grade.word())),
            _ => counted(orders.left, &format!("{more}unit")),
        };
        let (task, detail) = match (self.state.phase, &orders.scope) {
            (_, Scope::Volley) if self.can_attack() => {
                ("fire twice with every ranged unit".into(), "None moves or melees on this double.")
            }
            (Phase::Move, Scope::Volley) => {
                ("set up guns, or end the turn".into(), "None moves on this double, and none has a target.")
            }
            (_, Scope::Volley) => ("end the turn".into(), "None moves on this double, and none is left with a target."),
            (Phase::Move, Scope::Group(_)) => (
                format!("order up to {units} in one group"),
                "All foot or all cavalry, in touch. Foot may move in full and battle.",
            ),
            (Phase::Move, Scope::Grade(grade)) => (
                format!("order up to {units}"),
                match grade {
                    Grade::Red => "A double: only regulars, marked with a red square.",
                    Grade::Blue => "A double: only militia and veterans, marked with a blue triangle.",
                    Grade::Green => "A double: only untrained units, marked with a green circle.",
                },
            ),
            (Phase::Move, Scope::Inspired) => ("order one unit".into(), "It rolls one more die all turn."),
            (Phase::Move, _) => {
                (format!("order up to {units}"), "Pick one to move or attack. All moves come before all attacks.")
            }
            _ if self.can_attack() => ("attack".into(), "Pick a unit, then its target. Each attacks once."),
            _ => ("end the turn".into(), "No unit that these orders allow can move or attack."),
        };
        (task, detail.into())
    }

    fn prompt_for(&self, step: Step) -> (String, String) {
        let name = |piece| self.field.name(piece);
        let (task, detail) = match step {
            Step::Pick { .. } => ("pick a unit to start on the table".into(), "The dice left every unit on the road."),
            Step::Deploy { side } => (
                format!("deploy a piece ({} to go)", self.due(side).count()),
                "Only those that rolled 5 or 6 start. The rest arrive from turn 3.",
            ),
            Step::Arrive { piece } if self.profile(piece).floats() => {
                (format!("bring on {}", name(piece)), "A boat enters at the free water nearest its baseline.")
            }
            Step::Arrive { piece } => (
                format!("name a hex for {}", name(piece)),
                "A die may shift it one hex aside. Off the table or onto a unit, it waits a turn.",
            ),
            Step::Flags { unit, flags, .. } => {
                (format!("{} took {}", name(unit), counted(flags, "flag")), "A supported unit may ignore the first.")
            }
            Step::Retreat { unit, hexes, .. } => (
                format!("retreat {} {}", name(unit), counted(hexes, "hex")),
                "Each hex that it cannot retreat costs a figure.",
            ),
            Step::FallBack { officer } => {
                (format!("{} must fall back", name(officer)), "Each enemy unit that he passes may cut him down.")
            }
            Step::FollowUp { unit, cell } => {
                let detail = match (self.is_cavalry(unit), self.is_impetuous(unit)) {
                    (true, _) if self.ground_for(self.field.side(unit), cell).stops => {
                        "Cavalry may take the hex, but stops there."
                    }
                    (true, _) => "Take the hex, or click one beyond it; then battle again.",
                    (_, true) => "Green native foot holds only on a roll of 4-6.",
                    _ => "Foot may take the emptied hex, but not battle again.",
                };
                (format!("follow up with {}?", name(unit)), detail)
            }
            Step::Pursue { unit } => (
                format!("battle again with {}?", name(unit)),
                "Click a marked target, or hold. There is no second follow-up.",
            ),
            _ => ("begin the battle".into(), "The dice decide whatever the scenario has left open."),
        };
        (task, detail.into())
    }
}
