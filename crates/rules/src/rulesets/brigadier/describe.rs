//! A Brigadier battle in words: the prompt, the tracks and the badges.

use super::state::{BRIGADED, Blow, COLUMN, DISORDERED, Step};
use super::{Brigadier, verbs};
use crate::battle::{Describe, Mustering, Ruleset};
use crate::words::{by_a_house_rule, counted};
use crate::{Action, AttackNotes, BySide, Card, PieceId, Prompt, Track};

impl Describe for Brigadier {
    fn phases(&self) -> (&'static [&'static str], &'static str) {
        if self.is_mustering() { self.muster_phase() } else { (&["command", "action"], "action") }
    }

    fn prompt(&self) -> Prompt {
        let side = self.decision().side;
        let (task, detail) = match self.question() {
            Some(step) => self.prompt_for(step),
            None if self.is_mustering() => return self.muster_prompt(side),
            None => self.prompt_for_orders(),
        };
        Prompt { side, task, detail: detail.into(), hint: None }
    }

    fn tracks(&self) -> Vec<Track> {
        let (faces, headline, detail) = match self.state.rolled {
            0 => (Vec::new(), "Not rolled yet".into(), String::new()),
            rolled => {
                let headline = format!("{}, {} left", counted(self.orders_given(), "order"), self.state.pips);
                let extra = by_a_house_rule(self.numbers(self.field.active).extra_orders);
                (vec![rolled], headline, format!("Each moves a unit or a brigade{extra}"))
            }
        };
        vec![
            Track::Dice { title: "Order die", faces, headline, detail },
            Track::Tokens {
                title: "Enemy units destroyed",
                held: BySide::from_fn(|side| self.destroyed_by(side)),
                needed: BySide::from_fn(|side| self.needed_by(side)),
            },
        ]
    }

    fn markers(&self, piece: PieceId) -> (Vec<&'static str>, Option<u8>) {
        let profile = self.profile(piece);
        let states = [("disordered", DISORDERED), ("column", COLUMN), ("brigaded", BRIGADED)];
        let states = states.into_iter().filter_map(|(badge, status)| self.field.has(piece, status).then_some(badge));
        let arms = profile
            .elite
            .then_some("elite")
            .into_iter()
            .chain(profile.weapon.map(|weapon| self.field.scenario.rules.model("weapon", weapon.word)));
        (arms.chain(states).collect(), None)
    }

    fn card(&self, piece: PieceId) -> Card {
        self.card_of(piece)
    }

    fn attack_notes(&self, attack: Action) -> Option<AttackNotes> {
        self.notes_on(attack)
    }
}

impl Brigadier {
    fn prompt_for_orders(&self) -> (String, &'static str) {
        let (pips, army) = (self.state.pips, || self.field.army(self.field.active));
        let free_moves =
            army().filter(|&piece| self.field.has(piece, BRIGADED) && self.may_move(piece).is_ok()).count();
        let can =
            |verb| army().any(|unit| self.may_attack(unit, verb).is_ok() && self.targets(unit, verb).next().is_some());
        let orders = counted(pips, if pips < self.orders_given() { "more order" } else { "order" });
        if !self.has_more_to_do() {
            ("end the turn".into(), "No unit is left that can move, shoot or charge.")
        } else if free_moves > 0 {
            let besides = if pips > 0 { format!(", or give {orders}") } else { String::new() };
            (
                format!("move {} of the brigade{besides}", counted(free_moves, "piece")),
                "The brigade's moves are paid for. Each of its charges costs an order.",
            )
        } else if pips > 0 {
            (
                format!("give up to {orders}"),
                "An order lets one unit move and charge, or a brigade move. A unit that stands still shoots for free.",
            )
        } else {
            match (can(verbs::SHOOT), can(verbs::CHARGE)) {
                (true, true) => ("shoot or charge".into(), "Shooting is free, and a unit's order covers its charge."),
                (true, false) => ("shoot".into(), "The orders are spent, but a unit that has not moved needs none."),
                _ => ("charge".into(), "The order that moved a unit covers its charge too."),
            }
        }
    }

    fn prompt_for(&self, step: Step) -> (String, &'static str) {
        let name = step.subject().map_or("", |piece| self.field.name(piece));
        match step {
            Step::Cancel { blow, cover } => (
                format!("{name} took {}: cancel {cover}", blow_in_words(blow)),
                match self.field.has(blow.unit, DISORDERED) {
                    true => "Its ground cancels hits or flags. It is disordered, so each flag left drives it back.",
                    false => "Its ground cancels hits or flags. One flag left disorders it, and more drive it back.",
                },
            ),
            Step::Evade { blow } => (
                format!("{name} took {}: evade?", blow_in_words(blow)),
                "It may cancel one hit by giving up its cell. Flags still count.",
            ),
            Step::Retreat { unit, flags } => {
                let [least, most] = self.recoil(unit, flags);
                let cells = counted(most, self.field.table().grid().word());
                let cells = if least < most { format!("{least} to {cells}") } else { cells };
                (format!("retreat {name} {cells}"), "Each cell that it must retreat and cannot costs a hit.")
            }
            Step::Retire { .. } => {
                (format!("{name} must retire"), "He goes up to three cells toward his baseline, and may join a unit.")
            }
            Step::Pursue { .. } => {
                (format!("pursue with {name}?"), "It may take the emptied cell, face any way and charge once more.")
            }
            _ => (format!("charge again with {name}?"), "This charge needs no order. There is no second pursuit."),
        }
    }
}

fn blow_in_words(Blow { hits, flags, .. }: Blow) -> String {
    if flags == 0 { counted(hits, "hit") } else { format!("{} and {}", counted(hits, "hit"), counted(flags, "flag")) }
}
