//! B5, B6 and B8: an attack's dice, what the target cancels, and what the rest does.

use super::state::{Blow, DISORDERED, Step};
use super::{Brigadier, verbs};
use crate::dice::{Roll, Umpire};
use crate::{Action, Event, Manner, PieceId, Place, Reading, Verb};

impl Brigadier {
    pub(super) fn attack(&mut self, attacker: PieceId, verb: Verb, target: PieceId, umpire: &mut Umpire) {
        let Some(strike) = self.strike(attacker, verb, target) else { return };
        let (manner, purpose) = match strike.charge {
            true => (Manner::Charge, "the charge"),
            false if self.profile(attacker).charge == 0 => (Manner::Bombard, "shooting"),
            false => (Manner::Fire, "shooting"),
        };
        umpire.tell(|| Event::Attacked { attacker, target, manner });
        if strike.dice() == 0 {
            let side = self.field.side(attacker);
            return umpire.note("B5", side, || format!("Disorder left {} no dice.", self.field.name(attacker)));
        }
        self.then([Step::Victory]);
        let roll = Roll::new("B5", purpose, self.field.side(attacker), strike.die());
        let thrown = umpire.roll(roll.dice(strike.dice()).about(attacker).attacking());
        let sabres = thrown.count(Reading::Bonus) + thrown.count(Reading::Peril);
        if strike.on_general {
            return self.attack_lone_general(target, sabres, umpire);
        }

        // B9: a general who falls has still cancelled his flag.
        let general = self.field.leader_with(target);
        let flags = self.steady(target, general, thrown.count(Reading::Flag), umpire);
        if let Some(general) = general {
            self.risk(general, sabres, strike.charge, umpire);
            self.then([Step::LeftAlone { general }]);
        }
        let hits = thrown.hits() + thrown.count(Reading::Bonus);
        self.then([Step::Cancel { blow: Blow { unit: target, hits, flags }, cover: strike.cover }]);
    }

    /// B6: an elite unit cancels one flag, and a general another. Gives those that are left.
    fn steady(&self, unit: PieceId, general: Option<PieceId>, flags: u8, umpire: &mut Umpire) -> u8 {
        let (side, mut left) = (self.field.side(unit), flags);
        if left > 0 && self.profile(unit).elite {
            left -= 1;
            umpire.note("B6", side, || format!("{}, being elite, cancelled a flag.", self.field.name(unit)));
        }
        if let Some(general) = general.filter(|_| left > 0) {
            left -= 1;
            umpire.note("B6", side, || format!("{} cancelled a flag.", self.field.name(general)));
        }
        left
    }

    /// B6: hits first. There is no choice when the ground can cancel everything.
    pub(super) fn cancellations(blow: Blow, cover: u8) -> Vec<Action> {
        let hit = cover > 0 && blow.hits > 0;
        let flag = cover > 0 && blow.flags > 0 && (!hit || blow.hits + blow.flags > cover);
        let answers = [(hit, verbs::CANCEL_HIT), (flag, verbs::CANCEL_FLAG)];
        answers.into_iter().filter_map(|(is_legal, verb)| is_legal.then_some(verb.by(blow.unit))).collect()
    }

    pub(super) fn cancel(&mut self, blow: Blow, cover: u8, verb: Verb, umpire: &mut Umpire) {
        let (what, blow) = match verb == verbs::CANCEL_HIT {
            true => ("hit", Blow { hits: blow.hits - 1, ..blow }),
            false => ("flag", Blow { flags: blow.flags - 1, ..blow }),
        };
        umpire.note("B6", self.field.side(blow.unit), || {
            format!("The {} spared {} a {what}.", self.shelter_in_words(blow.unit), self.field.name(blow.unit))
        });
        self.then([Step::Cancel { blow, cover: cover - 1 }]);
    }

    /// B8: the hits come first. Then the first flag disorders the unit, and any others drive it back.
    pub(super) fn suffer(&mut self, blow: Blow, umpire: &mut Umpire) {
        let (unit, flags) = (blow.unit, self.driving_flags(blow));
        self.hit(unit, blow.hits, "B5", umpire);
        if self.cell(unit).is_none() {
            return;
        }
        if flags < blow.flags {
            self.field.mark(unit, DISORDERED);
            umpire.note("B8", self.field.side(unit), || format!("{} fell into disorder.", self.field.name(unit)));
        }
        self.then((flags > 0).then_some(Step::Retreat { unit, flags }));
    }

    pub(super) fn driving_flags(&self, blow: Blow) -> u8 {
        blow.flags.saturating_sub(u8::from(!self.field.has(blow.unit, DISORDERED)))
    }

    pub(super) fn hit(&mut self, piece: PieceId, hits: u8, rule: &'static str, umpire: &mut Umpire) {
        if self.cell(piece).is_none() || self.field.wound(piece, hits, rule, umpire) {
            return;
        }
        self.field.place(piece, Place::Lost, rule, umpire);
        if !self.is_general(piece) {
            umpire.tell(|| Event::Scored { side: self.field.side(piece).enemy(), rule: "T8".into() });
        }
    }
}
