//! What this rule set reports to an opponent. Shots are reckoned by the rules' own code.

use super::fire::{SHOT_DOWN_ON, Shot, Weapon};
use super::profile::Body;
use super::state::{DISRUPTED, MOVED};
use super::{Ww2, verbs};
use crate::battle::Advise;
use crate::{Action, Cell, Going, PieceId, Post, Prize, Prospect, Purpose, Side, Standing, Toll};

/// W13: a disrupted unit loses a turn or more, and meanwhile any hit destroys it.
const WORTH_OF_BEING_IN_ORDER: f32 = 0.45;
/// The defence against which a unit's punch is measured.
const USUAL_DEFENCE: i8 = 9;

impl Advise for Ww2 {
    fn orders_left(&self) -> u16 {
        u16::MAX
    }

    /// Every unit may act in every turn.
    fn has_order(&self, _piece: PieceId) -> bool {
        true
    }

    fn standing(&self, piece: PieceId) -> Standing {
        let (profile, is_disrupted) = (self.profile(piece), self.field.has(piece, DISRUPTED));
        let factors = [profile.against_soft, profile.against_armour].into_iter().flatten().map(|fire| fire.factor);
        let fires_on_the_move = profile.body == Body::ArmouredVehicle;
        Standing {
            strength: self.field.strength(piece),
            worth: 0.7 + 0.1 * f32::from(profile.roll),
            punch: factors.map(|factor| at_least(USUAL_DEFENCE - factor)).sum(),
            range: profile.range(),
            pace: profile.pace,
            attack_pace: if fires_on_the_move { profile.pace } else { 0 },
            attack_range: if fires_on_the_move { profile.range() } else { 0 },
            mobility: 0,
            ready: !is_disrupted,
            prepares: false,
            endurance: None,
            supplies: false,
            brittleness: if is_disrupted { 0.0 } else { WORTH_OF_BEING_IN_ORDER },
            command: 0,
        }
    }

    fn terrain(&self, _piece: PieceId, cell: Cell) -> Going {
        match self.ground(cell) {
            ground if ground.impassable => Going::Barred,
            ground if ground.close && !ground.road || self.is_mined(cell) => Going::Stops,
            _ => Going::Open,
        }
    }

    fn post(&self, piece: PieceId, cell: Cell) -> Post {
        let moved = self.field.cell(piece) != Some(cell) || self.field.has(piece, MOVED);
        Post {
            cover: self.ground_for(self.field.side(piece), cell).cover,
            supported: self.is_helped(piece, cell),
            ..Post::bare(piece, cell, moved)
        }
    }

    /// Only armour fires in the turn that it moves, so any other unit's prospect is for the turn after.
    fn prospect(&self, attacker: &Post, target: &Post) -> Option<Prospect> {
        let (piece, target) = (attacker.piece, (target.piece, target.cell));
        let shot = match self.profile(piece).body {
            Body::Aircraft => self.sortie_on(piece, target),
            body => self.shot_between((piece, attacker.cell), attacker.moved && body == Body::ArmouredVehicle, target),
        };
        Some(self.prospect_of(piece, shot.ok()?))
    }

    fn prospect_on_closing(&self, attacker: &Post, target: &Post) -> Option<Prospect> {
        let profile = Some(self.profile(attacker.piece)).filter(|profile| profile.body == Body::ArmouredVehicle)?;
        let distance = self.field.table().distance(attacker.cell, target.cell).saturating_sub(profile.pace.into());
        let is_spotted = !profile.indirect || distance <= profile.spots;
        let shot = self.aim(attacker.piece, true, (target.piece, target.cell), distance.max(1)).ok()?;
        is_spotted.then(|| self.prospect_of(attacker.piece, shot))
    }

    fn purpose(&self, task: Action) -> Option<Purpose> {
        let purposes = [(verbs::MINE, Purpose::Obstruct), (verbs::CALL, Purpose::Summon), (verbs::EXIT, Purpose::Exit)];
        purposes.into_iter().find(|&(verb, _)| verb == task.verb()).map(|(_, purpose)| purpose)
    }

    /// A scenario's own winner at the limit comes before the points.
    fn prizes(&self) -> Vec<Prize> {
        let cells = self.field.table().cells().filter(|_| self.field.scenario.winner_at_limit.is_none());
        let scoring = cells.map(|cell| (cell, self.most_points(cell))).filter(|&(_, points)| points > 0);
        scoring.map(|(cell, points)| Prize { cells: vec![cell], points, is_held_from_beside: true }).collect()
    }

    fn defender(&self) -> Option<Side> {
        Some(self.attacker().enemy())
    }

    fn hazard(&self, piece: PieceId, cell: Cell) -> Toll {
        if self.is_mined(cell) {
            self.prospect_of(piece, self.mines_against(piece, cell)).target
        } else {
            Toll::default()
        }
    }

    fn wants_a_friend(&self, piece: PieceId) -> bool {
        self.field.has(piece, DISRUPTED)
    }

    fn needs_a_spotter(&self, piece: PieceId) -> bool {
        self.profile(piece).indirect
    }

    fn spots(&self, spotter: &Post, target: &Post) -> bool {
        self.can_spot((spotter.piece, spotter.cell), target.cell, &[spotter.piece, target.piece])
    }

    fn prospect_if_spotted(&self, attacker: &Post, target: &Post) -> Option<Prospect> {
        let distance = self.field.table().distance(attacker.cell, target.cell);
        let shot = self.aim(attacker.piece, attacker.moved, (target.piece, target.cell), distance).ok()?;
        Some(self.prospect_of(attacker.piece, shot))
    }
}

impl Ww2 {
    fn prospect_of(&self, attacker: PieceId, shot: Shot) -> Prospect {
        let lost = |chance| Toll { loss: chance, destroyed: chance, ..Toll::default() };
        let destroyed = at_least(shot.destroys_on());
        let disordered = if shot.is_disrupted { 1.0 } else { at_least(shot.hits_on()) } - destroyed;
        let risk = if shot.weapon == Weapon::SortieThroughFlak { 1.0 - at_least(SHOT_DOWN_ON as i8 + 1) } else { 0.0 };
        Prospect {
            verb: self.attack_of(attacker),
            target: Toll { disordered, ..lost(destroyed) },
            attacker: lost(risk),
        }
    }
}

/// The chance of so much or more on 2D6.
fn at_least(score: i8) -> f32 {
    // Of the 36 throws, from a score of 2 to one of 13.
    const THROWS: [u8; 12] = [36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1, 0];
    f32::from(THROWS[score.clamp(2, 13) as usize - 2]) / 36.0
}
