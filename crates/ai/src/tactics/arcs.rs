//! What a piece has before it in a cell, for each way that it might face.

use sandtable_rules::internal::Post;
use sandtable_rules::{Facing, Role};

use super::survey::Survey;

/// One for each [`Facing`], and the last for a piece that has none.
const ARCS: usize = 9;

#[derive(Clone, Copy, Default)]
pub(super) struct Arc {
    /// Its best attack just after moving here.
    pub(super) now: f32,
    /// Its best attack if it starts a turn here.
    pub(super) next: f32,
    /// Nothing for the arc that holds the most and nearest enemies, who may come into range, and less for the others.
    pub(super) watch: f32,
}

#[derive(Default)]
pub(super) struct Arcs([Arc; ARCS]);

impl Arcs {
    /// With no facing, all round.
    pub(super) fn toward(&self, facing: Option<Facing>) -> Arc {
        self.0[index(facing)]
    }

    /// The way that a piece is likely to face.
    pub(super) fn best(&self, facings: &[Facing]) -> Option<Facing> {
        let worth = |&facing: &Facing| self.toward(Some(facing)).next + self.toward(Some(facing)).watch;
        facings.iter().copied().max_by(|a, b| worth(a).total_cmp(&worth(b)))
    }
}

fn index(facing: Option<Facing>) -> usize {
    facing.map_or(ARCS - 1, |facing| facing as usize)
}

impl Survey<'_> {
    /// Each attack is estimated once, and counts for every arc that holds its target.
    pub(super) fn arcs(&self, post: &Post) -> Arcs {
        let (mut arcs, mut post, standing) = (Arcs::default(), *post, self.standing(post.piece));
        if standing.punch == 0.0 {
            return arcs;
        }
        post.facing = None;
        let table = &self.scenario.table;
        let facings = if self.battle.facing(post.piece).is_some() { table.facings() } else { &[] };
        for enemy in &self.enemies {
            let distance = self.distance(post.cell, enemy.cell);
            let prospect = (distance <= standing.range).then(|| self.counsel.prospect(&post, enemy)).flatten();
            let next = prospect.map_or(0.0, |prospect| self.merit(&prospect, &post, enemy));
            if next <= 0.0 && facings.is_empty() {
                continue;
            }
            let now = if distance <= standing.attack_range { next } else { 0.0 };
            let is_a_unit = self.role(enemy.piece) == Role::Unit;
            let watch = if is_a_unit { 1.0 / (f32::from(distance) * f32::from(distance)).max(1.0) } else { 0.0 };
            let holding = facings.iter().filter(|&&facing| table.in_arc(post.cell, facing, enemy.cell));
            for facing in holding.copied().map(Some).chain([None]) {
                let arc = &mut arcs.0[index(facing)];
                *arc = Arc { now: arc.now.max(now), next: arc.next.max(next), watch: arc.watch + watch };
            }
        }
        // Watching is a reason to face one way, and none to go nearer.
        let keenest = facings.iter().map(|&facing| arcs.toward(Some(facing)).watch).fold(f32::MIN_POSITIVE, f32::max);
        for &facing in facings {
            let watch = &mut arcs.0[index(Some(facing))].watch;
            *watch = self.doctrine.watch * (*watch / keenest - 1.0);
        }
        arcs.0[index(None)].watch = 0.0;
        arcs
    }
}
