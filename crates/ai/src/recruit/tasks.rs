//! When to prepare a gun, get in or out of a vehicle, and land or launch an aircraft.

use sandtable_rules::{Cell, Choice, Going, PieceId, Place, Post, Purpose, Role, Target};

use super::ground::Scout;
use super::mission::Stance;
use super::survey::Survey;
use super::weights::{
    ADVANCE, DISEMBARKING, DISMOUNT, EMBARKING, EXITING, LANDING, PREPARING, READINESS, RESUPPLYING, SAFE_LANDING,
    TAKING_OFF, TURNS_FOR_A_SORTIE, TURNS_LOADING,
};

impl Survey<'_> {
    /// What a task gains, or None if this is not the time for it.
    pub(super) fn task_gain(&self, piece: PieceId, task: &Choice) -> Option<f32> {
        match (self.counsel.purpose(task.action)?, task.action.target()) {
            (Purpose::Prepare, _) => self.preparing(&self.post(piece)?),
            (Purpose::Embark, Target::Piece(carrier)) => self.embarking(&self.post(piece)?, &self.post(carrier)?),
            (Purpose::Disembark, Target::Cell(cell)) => self.disembarking(piece, cell, task.attacks_after),
            (Purpose::Land, Target::Cell(cell)) => self.landing(piece, cell),
            (Purpose::Resupply, _) => Some(RESUPPLYING),
            (Purpose::TakeOff, Target::Cell(cell)) => {
                Some(TAKING_OFF - self.danger(&self.counsel.post(piece, cell)).min(TAKING_OFF / 2.0))
            }
            (Purpose::Exit, _) => Some(EXITING),
            _ => None,
        }
    }

    /// The supplies beside which an aircraft could safely be made ready for another sortie, if there is time for one.
    pub(super) fn airfields(&self) -> impl Iterator<Item = Cell> {
        let has_time = self.battle.turn() + TURNS_FOR_A_SORTIE <= self.scenario.turns;
        let supplies = self.friends.iter().filter(move |unit| has_time && self.standing(unit.piece).supplies);
        supplies.map(|unit| unit.cell).filter(|&cell| self.nearest_enemy(cell) >= SAFE_LANDING)
    }

    fn nearest_enemy(&self, cell: Cell) -> u16 {
        let units = self.enemies.iter().filter(|enemy| self.role(enemy.piece) == Role::Unit);
        units.map(|enemy| self.distance(cell, enemy.cell)).min().unwrap_or(u16::MAX)
    }

    /// With a target in view; or, in defence, wherever it stands.
    fn preparing(&self, gun: &Post) -> Option<f32> {
        let shot = self.shot(gun);
        (shot > 0.0 || self.mission.stance == Stance::Defend).then_some(READINESS + PREPARING * shot)
    }

    fn embarking(&self, unit: &Post, carrier: &Post) -> Option<f32> {
        let turns = |post: &Post| self.routes(post.piece).from(post.cell) / f32::from(self.standing(post.piece).pace);
        let is_stranded = self.routes(unit.piece).is_cut_off(unit.cell);
        let is_quicker = TURNS_LOADING + turns(carrier) < turns(unit) && !self.ride_is_over(carrier);
        let has_a_target = self.shot(unit) > 0.0;
        (is_stranded || is_quicker && !has_a_target && !self.is_near_the_goal(unit)).then_some(EMBARKING)
    }

    fn disembarking(&self, unit: PieceId, cell: Cell, attacks: bool) -> Option<f32> {
        let Place::Aboard(carrier) = self.battle.place(unit) else { return None };
        let (carrier, post, routes) = (self.post(carrier)?, self.counsel.post(unit, cell), self.routes(unit));
        let has_a_target = self.mission.stance != Stance::Escape && self.shot(&post) > 0.0;
        let is_time = has_a_target || self.is_near_the_goal(&post) || self.ride_is_over(&carrier);
        (is_time && !routes.is_cut_off(cell)).then(|| {
            let detour = (routes.from(cell) - f32::from(DISMOUNT)).clamp(0.0, f32::from(DISMOUNT));
            DISEMBARKING + Scout::new(self, unit).worth_on_the_spot(cell, attacks) + self.danger(&carrier)
                - ADVANCE * detour
        })
    }

    fn is_near_the_goal(&self, unit: &Post) -> bool {
        self.mission.stance != Stance::Escape && self.routes(unit.piece).from(unit.cell) <= DISMOUNT.into()
    }

    /// The carrier can get no nearer, or an enemy is too close to go on.
    fn ride_is_over(&self, carrier: &Post) -> bool {
        let leads_on = |&next: &Cell| {
            self.routes(carrier.piece).leads_on(carrier.cell, next)
                && self.counsel.terrain(carrier.piece, next) != Going::Barred
        };
        let is_pressed = self.mission.stance != Stance::Escape && self.nearest_enemy(carrier.cell) < DISMOUNT;
        is_pressed || !self.scenario.table.neighbours(carrier.cell).iter().any(leads_on)
    }

    /// On its last turn in the air, beside its supplies, and as far from the enemy as may be.
    fn landing(&self, aircraft: PieceId, cell: Cell) -> Option<f32> {
        let is_due = self.standing(aircraft).endurance == Some(1);
        (is_due && self.airfields().any(|supplies| self.distance(supplies, cell) == 1))
            .then(|| LANDING - ADVANCE * f32::from((2 * SAFE_LANDING).saturating_sub(self.nearest_enemy(cell))) / 2.0)
    }
}
