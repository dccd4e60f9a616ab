//! The blanks for colours, a flag and figures.

use super::form::word;
use super::{Blank, Draft, Filling};
use crate::scenario::dress::{FIGURES, leaves_figures_open};
use crate::{Arm, Flag, Pattern, PieceSetup, Uniform};

const USUAL: &str = "As usual";

impl Draft {
    pub(super) fn side_dress(&self) -> Vec<Blank> {
        let [pattern, field, device, trim] = Flag::KEYS;
        let mut form = Vec::from(Uniform::KEYS.map(|key| Blank::new(key, Filling::Colour).or(USUAL)));
        form.extend([
            word(pattern, Pattern::ALL.map(Pattern::word)).or("Tricolour"),
            Blank::new(field, Filling::Colour).or("As the coat"),
            Blank::new(device, Filling::Colour).or("As the facings"),
            Blank::new(trim, Filling::Colour).or("None"),
        ]);
        if leaves_figures_open(self.sketch.rules) {
            let labels = ["Figures to a unit", "Riders to a unit", "Crew to a gun"];
            let blank = |(arm, label): (Arm, _)| Blank::new(arm.key(), Filling::Number(arm.figures())).called(label);
            form.extend(Arm::ALL.into_iter().zip(labels).map(|arm| blank(arm).or(USUAL)));
        }
        form
    }

    pub(super) fn unit_dress(&self, unit: &PieceSetup) -> Vec<Blank> {
        let arm = Arm::of(unit.look).filter(|_| leaves_figures_open(self.sketch.rules));
        let figures = arm.map(|arm| Blank::new(FIGURES, Filling::Number(arm.figures())));
        let colours = Uniform::KEYS.map(|key| Blank::new(key, Filling::Colour));
        figures.into_iter().chain(colours).map(|blank| blank.or("As its side")).collect()
    }
}
