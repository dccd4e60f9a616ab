//! Q3 and Q5 to Q9: what a unit may attack.

use super::Squads;
use super::profile::Combat;
use super::state::Strike;
use super::weapons::Weapon;
use crate::battle::require;
use crate::table::{Line, Point, Shape, TOLERANCE};
use crate::{PieceId, Refusal};

impl Squads {
    /// It touches an enemy.
    pub(super) fn is_engaged(&self, unit: PieceId) -> bool {
        self.disc(unit).is_some_and(|disc| {
            let near = self.field.near(disc.bounds().inflate(TOLERANCE, TOLERANCE));
            let enemies = near.filter(|&other| self.field.side(other) != self.field.side(unit));
            enemies.filter_map(|enemy| self.disc(enemy)).any(|enemy| enemy.touches(&disc))
        })
    }

    #[inline]
    fn discs(&self, Strike { attacker, target, .. }: Strike) -> Result<[Shape; 2], Refusal> {
        require(self.field.side(attacker) != self.field.side(target), "Q2", "that unit is a friend")?;
        let both = self.disc(attacker).zip(self.disc(target));
        both.map(Into::into).ok_or(Refusal::new("Q2", "that unit is not on the table"))
    }

    /// Q1: edge to edge.
    pub(super) fn range(&self, strike: Strike) -> f64 {
        self.discs(strike).map_or(f64::INFINITY, |[own, other]| own.gap(&other))
    }

    /// Q5: the weapons that can shoot at this kind of target, at any range.
    fn suited(&self, strike: Strike) -> impl Iterator<Item = (&'static Weapon, u8)> {
        let body = self.profile(strike.target).body as usize;
        self.weapons(strike.attacker).filter_map(move |weapon| Some((weapon, weapon.shoots[body]?)))
    }

    /// Q5: the best of those that are in range, and its bonus.
    pub(super) fn best_shot_from(&self, range: f64, strike: Strike) -> Option<(&'static Weapon, u8)> {
        self.suited(strike).filter(|(weapon, _)| range <= weapon.range() + TOLERANCE).max_by_key(|&(_, bonus)| bonus)
    }

    pub(super) fn can_shoot(&self, unit: PieceId) -> bool {
        self.weapons(unit).any(|weapon| weapon.range() > 0.0)
    }

    pub(super) fn check_shot(&self, strike: Strike) -> Result<(), Refusal> {
        self.discs(strike)?;
        require(!self.is_engaged(strike.attacker), "Q3", "a unit that touches an enemy cannot shoot")?;
        require(!self.is_engaged(strike.target), "Q3", "a unit that touches an enemy cannot be shot at")?;
        self.check_aim(strike)
    }

    /// Weapon, range and sight, for units that touch no enemy.
    pub(super) fn check_aim(&self, strike: Strike) -> Result<(), Refusal> {
        let [own, other] = self.discs(strike)?;
        if self.combat() == Combat::Pool {
            require(self.can_shoot(strike.attacker), "Q8", "it has no weapon that shoots")?;
            require(
                own.gap(&other) <= self.numbers(strike.attacker).pool_range() + TOLERANCE,
                "Q8",
                "the target is out of range",
            )?;
        } else {
            require(self.suited(strike).next().is_some(), "Q5", "it has no weapon that can shoot at such a target")?;
            require(self.best_shot_from(own.gap(&other), strike).is_some(), "Q5", "the target is out of range")?;
        }
        require(
            self.sees(self.field.side(strike.attacker), own.centre(), other.centre()),
            "Q3",
            "the target is out of sight",
        )
    }

    pub(super) fn check_fight(&self, strike: Strike) -> Result<(), Refusal> {
        let [own, other] = self.discs(strike)?;
        if own.touches(&other) {
            return Ok(());
        }
        require(self.combat() == Combat::Pool, "Q7", "close combat is between discs that touch")?;
        require(
            own.gap(&other) <= self.numbers(strike.attacker).assault_range() + TOLERANCE,
            "Q9",
            "the target is too far away to assault",
        )?;
        require(!self.is_engaged(strike.attacker), "Q9", "a unit that touches an enemy can assault no other")?;
        let is_walled_off =
            self.is_screened(self.field.side(strike.attacker), Line::new(own.centre(), other.centre()), |ground| {
                ground.is_solid
            });
        require(!is_walled_off, "Q9", "a building stands between them")
    }

    /// Each different distance at which it can attack, the longest last.
    pub(super) fn ranges(&self, unit: PieceId) -> Vec<f64> {
        let mut ranges: Vec<_> = match self.combat() {
            Combat::Pool => [self.numbers(unit).assault_range()]
                .into_iter()
                .chain(self.can_shoot(unit).then_some(self.numbers(unit).pool_range()))
                .collect(),
            Combat::Opposed => self.weapons(unit).map(|weapon| weapon.range()).filter(|&range| range > 0.0).collect(),
        };
        ranges.sort_by(f64::total_cmp);
        ranges.dedup();
        ranges
    }

    /// Whether a point is in its sight and its longest range.
    pub(super) fn covers(&self, unit: PieceId, at: Point) -> bool {
        let reach = self.disc(unit).zip(self.ranges(unit).pop()).filter(|_| !self.is_engaged(unit));
        reach.is_some_and(|(disc, range)| {
            disc.gap_to(at) <= range && self.sees(self.field.side(unit), disc.centre(), at)
        })
    }
}
