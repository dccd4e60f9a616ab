//! The attack that is being shown, and when each of its effects comes and goes.

use bevy::prelude::*;
use sandtable_rules::{Event, Manner, PieceView, Place};
use sandtable_sheet::Effect;

use super::motion::{Scene, is_at_close_quarters};

/// How far before and beyond its target an aircraft that is kept off the table is seen.
const RUN_IN: f32 = 3.0;

pub(super) struct Attack<'a> {
    pub(super) attacker: &'a PieceView,
    pub(super) from: Vec2,
    pub(super) to: Vec2,
    pub(super) manner: Manner,
    pub(super) progress: f32,
}

impl<'a> Attack<'a> {
    pub(super) fn in_scene(scene: &Scene<'a>) -> Option<Self> {
        let (&Event::Attacked { attacker, target, manner, .. }, progress) = scene.beat? else { return None };
        let to = scene.place_of(target)?;
        let from = scene.place_of(attacker).unwrap_or(to);
        Some(Self { attacker: &scene.view.pieces[attacker.index()], from, to, manner, progress })
    }

    pub(super) fn is_shot(&self) -> bool {
        self.from != self.to && !is_at_close_quarters(self.manner)
    }

    /// Where an aircraft that is called in from off the table is now, as it flies along `course`.
    pub(super) fn fly_past(&self, course: Vec2) -> Option<Vec2> {
        (self.attacker.place == Place::OnCall).then(|| self.to + course * RUN_IN * (2.0 * self.progress - 0.9))
    }

    /// Where an effect is now, and how much of its life has passed.
    pub(super) fn moment(&self, effect: Effect) -> Option<(Vec2, f32)> {
        let muzzle = self.from + (self.to - self.from).normalize_or_zero() * 0.5;
        let (place, begins, ends) = match (effect, self.manner) {
            (Effect::Flash, _) if self.is_shot() => (muzzle, 0.0, 0.4),
            (Effect::Smoke, _) if self.is_shot() => (muzzle, 0.15, 1.0),
            (Effect::Blast, Manner::Bombard) => (self.to, 0.45, 1.0),
            (Effect::Clash, manner) if is_at_close_quarters(manner) => (self.from.midpoint(self.to), 0.3, 1.0),
            _ => return None,
        };
        Some((place, (self.progress - begins) / (ends - begins))).filter(|(_, age)| (0.0..=1.0).contains(age))
    }
}
