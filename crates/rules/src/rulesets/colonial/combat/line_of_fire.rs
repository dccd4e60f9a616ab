//! C12: range, arc and masking.

use smallvec::SmallVec;

use crate::battle::require;
use crate::rulesets::colonial::Colonial;
use crate::rulesets::colonial::contact::{Aspect, Base};
use crate::rulesets::colonial::profile::{BASE_WIDTH, Weapon};
use crate::rulesets::colonial::terrain::Lands;
use crate::table::{Area, Frame, Line, Point, Rect, Shape, TOLERANCE, Vec2};
use crate::table::{bounds_of, distance_to, gap_between, nearest_on};
use crate::{Cell, PieceId, Refusal, Zone, ZoneKind};

/// How far the arc spreads from the middle of the front edge: a base width beyond each corner.
const ARC: f64 = 1.5 * BASE_WIDTH;
/// The shares of the way along two edges at which lines join them. No base is thin enough to stand between two.
const RAYS: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
/// The corners of the outline that stands for all-round fire.
const ROUND: u8 = 36;

/// Where a piece shoots from.
struct Battery {
    piece: PieceId,
    base: Base,
    weapon: Weapon,
    /// Those of the place that it is in, from which it shoots all round.
    walls: Option<SmallVec<[Line; 4]>>,
}

/// The part of a line that is ahead of a front edge, and no further than `half_width` to either side.
fn ahead_of(front: Frame, half_width: f64, line: Line) -> Option<Line> {
    let ((x0, y0), (x1, y1)) = (front.sees(line.p0), front.sees(line.p1));
    let margins = [(y0, y1), (half_width - x0, half_width - x1), (half_width + x0, half_width + x1)];
    let (mut from, mut to) = (0.0_f64, 1.0_f64);
    for (start, end) in margins.map(|(start, end)| (start - TOLERANCE, end - TOLERANCE)) {
        match (start < 0.0, end < 0.0) {
            (true, true) => return None,
            (true, false) => from = from.max(start / (start - end)),
            (false, true) => to = to.min(start / (start - end)),
            (false, false) => {}
        }
    }
    (from <= to).then(|| Line::new(line.p0.lerp(line.p1, from), line.p0.lerp(line.p1, to)))
}

fn spot(at: Point) -> Line {
    Line::new(at, at)
}

impl Battery {
    /// The part of a line that is in its arc.
    fn bears_on(&self, line: Line) -> Option<Line> {
        if self.walls.is_some() { Some(line) } else { ahead_of(self.base.frame, ARC, line) }
    }

    fn reaches(&self, line: Line) -> bool {
        let is_near = |&edge: &Line| gap_between(edge, line) <= self.weapon.range() + TOLERANCE;
        self.walls.as_ref().map_or_else(|| is_near(&self.base.edge(Aspect::Front)), |walls| walls.iter().any(is_near))
    }

    /// Its front edge, or the spot on its walls that is nearest to a target.
    fn muzzle(&self, toward: Point) -> Line {
        let spots = self.walls.iter().flatten().map(|&wall| nearest_on(wall, toward));
        let nearest = spots.min_by(|one, other| one.distance(toward).total_cmp(&other.distance(toward)));
        nearest.map_or(self.base.edge(Aspect::Front), spot)
    }
}

impl Colonial {
    fn battery(&self, piece: PieceId) -> Option<Battery> {
        let (weapon, base) = (self.weapon(piece)?, self.base(piece)?);
        Some(Battery { piece, base, weapon, walls: self.hold_of(piece).map(|hold| self.walls(hold).lines()) })
    }

    /// A quick test that never says no to a target that a piece has a line of fire to.
    pub(super) fn may_hit(&self, piece: PieceId, target: PieceId) -> bool {
        let Some((weapon, pose)) = self.weapon(piece).zip(self.field.pose(piece)) else { return false };
        let Some(Base { corners, .. }) = self.base(target) else { return false };
        let (front, arc) = (pose.frame(), Rect::new(-ARC, 0.0, ARC, weapon.range() + 2.0 * TOLERANCE));
        let seen = |nth: usize| Point::from(front.sees(corners[nth]));
        bounds_of([seen(0), seen(1), seen(2), seen(3)]).overlaps(arc)
            || self.is_sheltered(piece)
            || self.is_sheltered(target)
    }

    /// Bounds that every target comes into that a piece has a line of fire to.
    pub(super) fn beaten_zone(&self, piece: PieceId) -> Option<Rect> {
        let (reach, front) = (self.weapon(piece)?.range() + 2.0 * TOLERANCE, self.field.pose(piece)?.frame());
        let zone = match self.hold_of(piece) {
            Some(hold) => self.walls(hold).bounds().inflate(reach, reach),
            None => Shape::oblong(front.shifted(0.0, reach), 2.0 * ARC, reach).bounds(),
        };
        let places = self.holds().map(|hold| self.walls(hold).bounds()).filter(|place| place.overlaps(zone));
        Some(places.fold(zone, |zone, place| zone.union(place)))
    }

    /// Some edge of the target that is turned toward the shooter must be in its arc and range, and wholly unmasked. Of
    /// a place, the nearest spot on any wall will do.
    pub(super) fn check_line_of_fire(&self, piece: PieceId, target: PieceId) -> Result<(), Refusal> {
        let ends = self.battery(piece).zip(self.base(target));
        let (battery, base) = ends.ok_or(Refusal::new("C12", "only rifles and artillery on the table shoot"))?;
        let (muzzle, hold) = (battery.muzzle(base.shape().centre()), self.hold_of(target));
        let eye = muzzle.midpoint();
        let span = battery.weapon.range() + 2.0 * BASE_WIDTH + base.depth;
        require(hold.is_some() || eye.distance(base.frame.origin) <= span, "C12", "the target is out of range")?;
        let edges = match hold {
            Some(hold) => self.walls(hold).lines(),
            None => {
                let is_turned_to_it =
                    |edge: &Line| (edge.p1 - edge.p0).cross(eye - edge.p0) <= TOLERANCE * edge.length();
                Aspect::ALL.into_iter().map(|aspect| base.edge(aspect)).filter(is_turned_to_it).collect()
            }
        };
        require(edges.iter().any(|&edge| battery.reaches(edge)), "C12", "the target is out of range")?;
        let borne = edges.into_iter().filter_map(|edge| Some((edge, battery.bears_on(edge)?)));
        let faces: SmallVec<[_; 4]> = borne
            .filter(|&(_, part)| battery.reaches(part))
            .map(|(edge, part)| if hold.is_some() { spot(nearest_on(part, eye)) } else { edge })
            .collect();
        require(!faces.is_empty(), "C12", "the target is more than a base width from straight ahead")?;
        let is_open = faces.into_iter().any(|face| !self.is_masked(&battery, face, Some((target, base.shape()))));
        require(is_open, "C12", "the target is masked by an element, woods, a town, dunes or a crest")
    }

    /// Whether anything lies between the uncrossed lines from the shooter's front corners to the ends of an edge.
    fn is_masked(&self, battery: &Battery, face: Line, target: Option<(PieceId, Shape)>) -> bool {
        if battery.weapon.is_lobbed {
            return false;
        }
        let (muzzle, own) = (battery.muzzle(face.midpoint()), battery.base.shape());
        let rays = RAYS.map(|share| Line::new(muzzle.p0.lerp(muzzle.p1, share), face.p1.lerp(face.p0, share)));
        let holds_an_end = |area: &&Area| {
            area.holds_part_of(&own) || target.map_or(area.contains(face.p0), |(_, shape)| area.holds_part_of(&shape))
        };
        let bounds = bounds_of([muzzle.p0, muzzle.p1, face.p0, face.p1]);
        let screens = self.ground().areas_near(bounds, Lands::SCREENS);
        let mut screens = screens.filter(|area| rays.iter().any(|&ray| area.meets(ray)));
        let is_between = |&other: &PieceId| other != battery.piece && target.is_none_or(|(target, _)| other != target);
        let (middle, spread) = (rays[RAYS.len() / 2], muzzle.length().max(face.length()) / 2.0);
        let others = self.field.near(bounds).filter(is_between).filter_map(|other| self.field.shape(other));
        let mut others = others.filter(|shape| distance_to(middle, shape.centre()) < shape.radius() + spread);
        let is_straight_ahead = || ahead_of(battery.base.frame, BASE_WIDTH / 2.0, face).is_some();
        let overlooks = || battery.weapon.is_small_arms && self.is_on_a_summit(&own) && is_straight_ahead();
        others.any(|shape| rays.iter().any(|&ray| shape.masks(ray)))
            || screens.any(|area| !holds_an_end(&area))
            || rays.iter().step_by(2).any(|&ray| self.ground().has_crest(ray)) && !overlooks()
    }

    /// Whether a base covers a hill's centre.
    fn is_on_a_summit(&self, shape: &Shape) -> bool {
        self.ground().areas(Lands::HILLS).any(|hill| {
            let sum = hill.lines().fold(Vec2::ZERO, |sum, side| sum + side.midpoint().to_vec2() * side.length());
            shape.gap_to((sum / hill.lines().map(Line::length).sum::<f64>()).to_point()) <= TOLERANCE
        })
    }

    /// How far a target is from straight ahead, in half base widths, and then how far away in millimetres.
    pub(super) fn wideness(&self, piece: PieceId, target: PieceId) -> Option<(u16, u16)> {
        let (own, centre) = (self.base(piece)?, self.base(target)?.shape().centre());
        let aside = if self.is_sheltered(piece) { 0.0 } else { own.frame.sees(centre).0.abs() };
        Some((((aside + TOLERANCE) * 2.0 / BASE_WIDTH) as u16, (own.frame.origin.distance(centre) + 0.25) as u16))
    }

    pub(in crate::rulesets::colonial) fn can_shoot_into(&self, piece: PieceId, cell: Cell) -> bool {
        let at = spot(self.field.table().middle(cell));
        self.battery(piece).is_some_and(|battery| {
            let occupant =
                self.field.near(bounds_of([at.p0])).filter_map(|other| Some((other, self.field.shape(other)?)));
            let mut occupant = occupant.filter(|(_, shape)| shape.gap_to(at.p0) == 0.0);
            battery.bears_on(at).is_some() && battery.reaches(at) && !self.is_masked(&battery, at, occupant.next())
        })
    }

    /// Its arc, as far as its range.
    pub(super) fn range_zone(&self, piece: PieceId) -> Option<Zone> {
        let battery = self.battery(piece)?;
        let (range, front) = (battery.weapon.range(), battery.base.frame);
        let outline: Vec<_> = match &battery.walls {
            Some(walls) => {
                let furthest = |step| {
                    let way = Frame::new(Point::ZERO, 360.0 * f64::from(step) / f64::from(ROUND)).ahead;
                    let along = |corner: &Point| corner.to_vec2().dot(way);
                    let corner =
                        walls.iter().map(|wall| wall.p0).max_by(|one, other| along(one).total_cmp(&along(other)));
                    Some(corner? + way * range)
                };
                (0..ROUND).filter_map(furthest).collect()
            }
            None => {
                let far = |right: f64| {
                    let beyond = (right.abs() - BASE_WIDTH / 2.0).max(0.0);
                    front.point(right, (range * range - beyond * beyond).sqrt())
                };
                let curve = (-6..=6).map(|step| far(ARC * f64::from(step) / 6.0));
                curve.chain([ARC, -ARC].map(|right| front.point(right, 0.0))).collect()
            }
        };
        Some(Zone { kind: ZoneKind::Range, outline: outline.into_iter().map(|Point { x, y }| [x, y]).collect() })
    }
}
