//! A side's colours, flag and figures, and what a unit has in place of them.

use super::{Section, spelling};
use crate::{Arm, Colour, Flag, Livery, Pattern, RuleBook, Side, Uniform};

/// A unit's key, whatever its arm.
pub(crate) const FIGURES: &str = "figures";

/// What a side says of its looks.
pub(super) struct Dress {
    pub(super) livery: Livery,
    /// By arm.
    figures: [Option<u8>; 3],
}

/// The keys of a side's colours and flag.
pub(crate) fn colour_keys() -> impl Iterator<Item = &'static str> {
    Uniform::KEYS.into_iter().chain(Flag::KEYS)
}

pub(crate) fn side_keys() -> impl Iterator<Item = &'static str> {
    colour_keys().chain(Arm::ALL.map(Arm::key))
}

pub(super) fn unit_keys(rules: &RuleBook) -> impl Iterator<Item = &'static str> + use<> {
    Uniform::KEYS.into_iter().chain(leaves_figures_open(rules).then_some(FIGURES))
}

/// Whether the number of figures is only for show, and not one of the rule set's own keys.
pub(crate) fn leaves_figures_open(rules: &RuleBook) -> bool {
    rules.keys.iter().all(|key| key.word != FIGURES)
}

impl Dress {
    pub(super) fn read(section: &Section, side: Side, rules: &RuleBook) -> Self {
        let uniform = uniform(section, Uniform::default());
        let figures = Arm::ALL.map(|arm| {
            let count = section.number(arm.key(), arm.figures())?;
            if !leaves_figures_open(rules) {
                let cause = format!("in {} each unit gives its own figures, so this is ignored", rules.title);
                section.problems.warn(section.line_of(arm.key()), cause);
            }
            Some(count as u8)
        });
        Self { livery: Livery { uniform, flag: flag(section, side, uniform), figures: None }, figures }
    }

    pub(super) fn of_unit(&self, section: &Section, look: &str, rules: &RuleBook) -> Livery {
        let figures = leaves_figures_open(rules).then(|| self.figures(section, look)).flatten();
        Livery { uniform: uniform(section, self.livery.uniform), figures, ..self.livery }
    }

    fn figures(&self, unit: &Section, look: &str) -> Option<u8> {
        let Some(arm) = Arm::of(look) else {
            if unit.has(FIGURES) {
                let cause = format!("\"{FIGURES}\" is for foot, horse and the crews of guns, so it is ignored");
                unit.problems.warn(unit.line_of(FIGURES), cause);
            }
            return None;
        };
        unit.number(FIGURES, arm.figures()).map(|count| count as u8).or(self.figures[arm as usize])
    }
}

fn uniform(section: &Section, otherwise: Uniform) -> Uniform {
    let [coat, trousers, facings, hat] = Uniform::KEYS.map(|key| colour(section, key));
    Uniform {
        coat: coat.or(otherwise.coat),
        trousers: trousers.or(otherwise.trousers),
        facings: facings.or(otherwise.facings),
        hat: hat.or(otherwise.hat),
    }
}

/// A colour that is left out is the uniform's, or else the usual flag's.
fn flag(section: &Section, side: Side, uniform: Uniform) -> Option<Flag> {
    let ([key, colours @ ..], usual) = (Flag::KEYS, Flag::usual(side));
    let pattern = section.choice(key, &Pattern::ALL, Pattern::word).unwrap_or(usual.pattern);
    let [field, device, trim] = colours.map(|key| colour(section, key));
    let field = field.or(uniform.coat).unwrap_or(usual.field);
    let showing = uniform.facings.into_iter().chain(uniform.coat).find(|&colour| colour != field);
    Some(Flag { pattern, field, device: device.or(showing).unwrap_or(usual.device), trim }).filter(|&own| own != usual)
}

pub(super) fn colour(section: &Section, key: &str) -> Option<Colour> {
    let typed = section.text(key)?;
    let report = |error: crate::ColourError| {
        let nearest = spelling::slip(typed, &Colour::NAMED.map(|(name, _)| name));
        section.problems.misspelt(section.line_of(key), error.to_string(), nearest);
    };
    typed.parse().map_err(report).ok()
}
