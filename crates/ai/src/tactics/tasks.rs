//! When to prepare a gun, get in or out of a vehicle, and land or launch an aircraft.

use sandtable_rules::internal::{Going, Post, Purpose};
use sandtable_rules::{Cell, Choice, PieceId, Place, Target};

use super::ground::Scout;
use super::mission::Stance;
use super::survey::Survey;
use super::weights::{
    DISEMBARKING, DISMOUNT, EMBARKING, EXITING, LANDING, LANDING_EARLY, PREFERENCE, RESUPPLYING, SAFE_LANDING,
    SAFE_RIDE, TAKING_OFF, TOO_HOT, TURNS_FOR_A_SORTIE, TURNS_LOADING, WORTH_AN_ORDER, WORTH_DISMOUNTING,
};

impl Survey<'_> {
    /// What a task gains, or None if this is not the time for it.
    pub(super) fn task_gain(&self, piece: PieceId, purpose: Purpose, task: &Choice) -> Option<f32> {
        match (purpose, task.action.target()) {
            (Purpose::Prepare, _) => self.preparing(&self.post(piece)?),
            (Purpose::Embark, Target::Piece(carrier)) => self.embarking(&self.post(piece)?, &self.post(carrier)?),
            (Purpose::Disembark, Target::Cell(cell)) => self.disembarking(piece, cell, task.attacks_after),
            (Purpose::Land, Target::Cell(cell)) => self.landing(piece, cell),
            (Purpose::Resupply, _) => Some(RESUPPLYING),
            (Purpose::TakeOff, Target::Cell(cell)) => Some(self.taking_off(piece, cell)),
            (Purpose::Exit, _) => Some(EXITING),
            (Purpose::Summon, _) => Some(self.usefulness(piece)),
            _ => None,
        }
    }

    /// The supplies beside which an aircraft could safely be made ready for another sortie, if there is time for one.
    pub(super) fn airfields(&self) -> impl Iterator<Item = Cell> {
        let has_time = self.battle.turn() + TURNS_FOR_A_SORTIE <= self.scenario.turns;
        let supplies = self.friends.iter().filter(move |unit| has_time && self.standing(unit.piece).supplies);
        supplies.map(|unit| unit.cell).filter(|&cell| self.nearest_enemy(cell) >= SAFE_LANDING)
    }

    /// With a target in view; or, in defence, wherever it stands.
    fn preparing(&self, gun: &Post) -> Option<f32> {
        let shot = self.shot(gun);
        (shot > 0.0 || self.mission.stance.stands_its_ground())
            .then_some(self.doctrine.readiness + self.doctrine.preparing * shot)
    }

    fn embarking(&self, unit: &Post, carrier: &Post) -> Option<f32> {
        let turns = |post: &Post| self.routes(post.piece).from(post.cell) / f32::from(self.standing(post.piece).pace);
        let is_stranded = self.routes(unit.piece).is_cut_off(unit.cell);
        let is_quicker = TURNS_LOADING + turns(carrier) < turns(unit) && !self.ride_is_over(carrier);
        let is_in_the_fight = self.shot(unit) > 0.0 || self.nearest_enemy(unit.cell) <= SAFE_RIDE;
        (is_stranded || is_quicker && !is_in_the_fight && !self.is_near_the_goal(unit))
            .then(|| EMBARKING + Scout::new(self, unit.piece).stride(unit.cell))
    }

    fn disembarking(&self, unit: PieceId, cell: Cell, attacks: bool) -> Option<f32> {
        let Place::Aboard(carrier) = self.battle.place(unit) else { return None };
        let (carrier, post, routes) = (self.post(carrier)?, self.counsel.post(unit, cell), self.routes(unit));
        let has_a_target = self.mission.stance != Stance::Escape && self.shot(&post) > WORTH_DISMOUNTING;
        let danger = self.danger(&carrier);
        let is_time = has_a_target || danger > TOO_HOT || self.is_near_the_goal(&post) || self.ride_is_over(&carrier);
        (is_time && !routes.is_cut_off(cell)).then(|| {
            let detour = (routes.from(cell) - f32::from(DISMOUNT)).clamp(0.0, f32::from(DISMOUNT));
            DISEMBARKING + Scout::new(self, unit).worth_on_the_spot(cell, attacks) + danger
                - self.doctrine.advance * detour
        })
    }

    fn is_near_the_goal(&self, unit: &Post) -> bool {
        self.mission.stance != Stance::Escape && self.routes(unit.piece).from(unit.cell) <= DISMOUNT.into()
    }

    /// The carrier can get no nearer, or dare not.
    fn ride_is_over(&self, carrier: &Post) -> bool {
        let (piece, here) = (carrier.piece, carrier.cell);
        let leads_on = |&cell: &Cell| self.routes(piece).leads_on(here, cell);
        let is_passable = |&cell: &Cell| self.counsel.terrain(piece, cell) != Going::Barred;
        if !self.scenario.table.neighbours(here).iter().copied().filter(is_passable).any(|next| leads_on(&next)) {
            return true;
        }
        if self.nearest_enemy(here) > SAFE_RIDE {
            return false;
        }
        let onward: Vec<_> = self.battle.reach(piece).into_iter().filter(leads_on).collect();
        let scout = Scout::new(self, piece);
        let staying = scout.worth(here, false);
        // With no onward cell it is held up by other pieces, which will move.
        !onward.is_empty() && onward.iter().all(|&cell| scout.worth(cell, false) <= staying + WORTH_AN_ORDER)
    }

    /// When it is nearly out of fuel: beside its supplies, and as far from the enemy as may be.
    fn landing(&self, aircraft: PieceId, cell: Cell) -> Option<f32> {
        let gain = match self.standing(aircraft).endurance? {
            1 => LANDING,
            2 => LANDING_EARLY,
            _ => return None,
        };
        let nearness = || f32::from((2 * SAFE_LANDING).saturating_sub(self.nearest_enemy(cell)));
        self.airfields().any(|supplies| self.distance(supplies, cell) == 1).then(|| gain - PREFERENCE * nearness())
    }

    /// Toward the enemy.
    fn taking_off(&self, aircraft: PieceId, cell: Cell) -> f32 {
        TAKING_OFF - PREFERENCE * self.routes(aircraft).from(cell).min(f32::from(2 * SAFE_LANDING))
    }
}
