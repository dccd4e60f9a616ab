//! C10: within a base width straight ahead of an enemy's front, an element may only close, line up or go back.

use std::cell::LazyCell;

use smallvec::SmallVec;

use super::course::Course;
use super::{Board, Party, Stand, straight_ahead};
use crate::battle::require;
use crate::rulesets::colonial::contact::{Aspect, Base};
use crate::rulesets::colonial::profile::BASE_WIDTH;
use crate::table::{Frame, Shape, TOLERANCE, Vec2};
use crate::{PieceId, Refusal, Zone, ZoneKind};

const RULE: &str = "within a base width of an enemy's front it may only close, line up or go straight back";

impl Stand {
    fn zone(&self) -> Base {
        Base::new(self.base.frame.shifted(0.0, BASE_WIDTH), BASE_WIDTH)
    }
}

/// Whether a base faces a station squarely, from no more than a base width away.
fn is_opposite(base: &Base, station: Frame) -> bool {
    straight_ahead(base.frame, station).is_some_and(|gap| (-TOLERANCE..=BASE_WIDTH + TOLERANCE).contains(&gap))
}

impl Board<'_> {
    /// Boats, trains and those in a camp or a town neither have a zone of control nor heed one.
    fn manoeuvres(&self, stand: &Stand) -> bool {
        !stand.profile.is_carrier() && !self.shelters(stand)
    }

    /// A party is bound by the first enemies whose zones it is in, and must answer one of them.
    pub(super) fn check_control(&self, party: &Party, courses: &[Course]) -> Result<(), Refusal> {
        let mut is_lawful = true;
        for (member, course) in party.members.iter().zip(courses) {
            let (start, end, swathe) = (course.start(), course.end(), LazyCell::new(|| course.swathe().bounds()));
            let near =
                self.enemies_around(party.side(), start.centre(), course.length + 2.0 * BASE_WIDTH + start.span());
            let enemies = near.filter(|enemy| enemy.zone().vicinity().overlaps(*swathe) && self.manoeuvres(enemy));
            let enemies: SmallVec<[&Stand; 8]> = enemies.collect();
            if enemies.is_empty() || !self.manoeuvres(member) {
                continue;
            }
            let first_met = course.stances().find_map(|stance| {
                let met = enemies.iter().copied().filter(|enemy| self.controls(enemy, party, &stance));
                Some((stance, met.collect::<SmallVec<[_; 2]>>())).filter(|(_, met)| !met.is_empty())
            });
            let Some((entry, met)) = first_met else { continue };
            let faces = |enemy: &&Stand| {
                let station = enemy.base.station(Aspect::Front);
                courses.iter().any(|course| is_opposite(&course.end(), station))
            };
            if met.iter().any(faces) {
                return Ok(());
            }
            let ahead = straight_ahead(start.frame, end.frame);
            let goes_back = entry == start && ahead.is_some_and(|ahead| ahead < 0.0);
            is_lawful &= goes_back || met.iter().any(|enemy| closes(enemy, &entry, &end, ahead.is_some()));
        }
        require(is_lawful, "C10", RULE)
    }

    /// Whether a base is in this enemy's zone, with no part of another element between them.
    fn controls(&self, enemy: &Stand, party: &Party, base: &Base) -> bool {
        if base.intrusion(Vec2::ZERO, &enemy.zone()) <= TOLERANCE {
            return false;
        }
        let seen = base.corners.map(|corner| enemy.base.frame.sees(corner));
        let least = |measure: fn(&(f64, f64)) -> f64| seen.iter().map(measure).fold(f64::INFINITY, f64::min);
        let (left, right) = (least(|at| at.0).max(-BASE_WIDTH / 2.0), -least(|at| -at.0).max(-BASE_WIDTH / 2.0));
        let gap = least(|at| at.1);
        let between = Shape::oblong(enemy.base.frame.shifted(left.midpoint(right), gap), right - left, gap);
        let screens = |other: &Stand| {
            other.piece != enemy.piece && !party.has(other.piece) && other.base.shape().overlaps(&between)
        };
        gap <= TOLERANCE || !self.around(enemy.base.frame.origin, 1.5 * BASE_WIDTH).any(screens)
    }

    /// Whether a base is squarely opposite an edge of some enemy, within a base width.
    pub(super) fn is_lined_up(&self, party: &Party, base: &Base) -> bool {
        let mut enemies = self.enemies_around(party.side(), base.frame.origin, BASE_WIDTH + 1.0);
        enemies.any(|enemy| Aspect::ALL.into_iter().any(|aspect| is_opposite(base, enemy.base.station(aspect))))
    }

    /// The zones of the enemies of this piece that are near enough to hamper it.
    pub(in crate::rulesets::colonial) fn zones_of_control(&self, piece: PieceId) -> Vec<Zone> {
        let own = self.stand(piece).into_iter().filter(|own| self.manoeuvres(own));
        let near = own.flat_map(|own| {
            let near = self.around(own.base.centre(), own.profile.best_pace() + BASE_WIDTH + own.base.span());
            near.filter(|enemy| enemy.side != own.side && self.manoeuvres(enemy))
        });
        near.map(|enemy| Zone { kind: ZoneKind::Control, outline: enemy.zone().shape().outline() }).collect()
    }
}

/// It stays in the zone and comes no further from the enemy: by going straight, or without squaring up any worse.
fn closes(enemy: &Stand, entry: &Base, end: &Base, is_straight: bool) -> bool {
    let station = enemy.base.station(Aspect::Front);
    let gap = |base: &Base| base.shape().gap_to(station.origin);
    let aside = |base: &Base| station.sees(base.frame.origin).0.abs();
    let skew = |base: &Base| base.frame.turn_to(station).abs();
    let squares_up = aside(end) <= aside(entry) + TOLERANCE && skew(end) <= skew(entry) + 0.5;
    let turns_to_it = skew(end) + 0.5 < skew(entry);
    end.intrusion(Vec2::ZERO, &enemy.zone()) > TOLERANCE
        && gap(end) <= gap(entry) + TOLERANCE
        && (is_straight || squares_up || turns_to_it || entry == end)
}
