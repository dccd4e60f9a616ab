//! Where an element might be put down: a sample of the places, the nearest to a wish, and the ground to mark out.

use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use super::transport::GANGWAY;
use super::{Placing, RETURNS_WITHIN};
use crate::rulesets::colonial::contact::{Aspect, Base};
use crate::rulesets::colonial::movement::{Board, Track, nearest};
use crate::rulesets::colonial::profile::{BASE_WIDTH, Medium, Troops};
use crate::rulesets::colonial::terrain::{Land, Lands};
use crate::table::{Area, Frame, Point, Shape, TOLERANCE, Vec2};
use crate::words::counted;
use crate::{Action, PieceId, Pose, Proposal, Zone, ZoneKind};

/// At most so many places are listed for one element.
const LISTED: usize = 24;
/// A wish for a place that is not allowed is nudged by up to so many steps of so many millimetres.
const NUDGES: u8 = 10;
const NUDGE: f64 = 6.0;

/// Files and ranks about the middle of a feature.
const CLUSTER: [(f64, f64); 7] =
    [(0.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (-1.0, -1.0), (1.0, -1.0)];

/// 0, -1, 1, -2, 2 and so on, up to a number.
fn outward(most: f64) -> impl Iterator<Item = f64> + Clone {
    (0..=2 * most as u16).map(|nth| f64::from(nth.div_ceil(2)) * if nth % 2 == 0 { 1.0 } else { -1.0 })
}

fn middle_of(area: &Area) -> Point {
    let points = area.lines().map(|line| line.midpoint().to_vec2());
    (points.clone().sum::<Vec2>() / points.count().max(1) as f64).to_point()
}

impl Board<'_> {
    /// Legal placings, worked out only as they are asked for.
    pub(in crate::rulesets::colonial) fn placings(&self, piece: PieceId) -> impl Iterator<Item = Action> {
        self.game.placing(piece).into_iter().flat_map(move |(placing, _)| {
            let poses = self.sites(piece, placing).into_iter().filter_map(Frame::pose);
            let legal = poses.filter(move |&pose| self.check_site(piece, placing, pose).is_ok());
            legal.take(LISTED).map(move |pose| placing.verb().at(piece, pose))
        })
    }

    /// One of those.
    pub(in crate::rulesets::colonial) fn any_placing(&self, piece: PieceId, whim: &mut Pcg32) -> Option<Action> {
        let (placing, _) = self.game.placing(piece).ok()?;
        let mut sites = self.sites(piece, placing);
        // Any of these that is legal is listed, and if none is then the next that is legal comes first in the list.
        let likeliest = sites.len().min(LISTED);
        sites[..likeliest].shuffle(whim);
        let pose =
            sites.into_iter().filter_map(Frame::pose).find(|&pose| self.check_site(piece, placing, pose).is_ok());
        pose.map(|pose| placing.verb().at(piece, pose))
    }

    /// The likeliest first. Many are not legal.
    fn sites(&self, piece: PieceId, placing: Placing) -> Vec<Frame> {
        let (game, profile) = (self.game, self.game.profile(piece));
        let (baseline, depth) = (game.baseline(game.field.side(piece)), f64::from(profile.depth));
        let (_, length, _) = game.field.table().baseline(game.field.scenario.sides[game.field.side(piece)].edge);
        let row = |ahead: f64| {
            outward((length / BASE_WIDTH - 1.0) / 2.0).map(move |file| baseline.shifted(file * BASE_WIDTH, ahead))
        };
        let centred = |spot| Frame { origin: spot, ..baseline }.shifted(0.0, depth / 2.0);
        let billets = || {
            let middles = game.ground().areas(Lands::TOWNS).map(|town| centred(middle_of(town)));
            middles.flat_map(|middle| CLUSTER.map(|(file, rank)| middle.shifted(file * BASE_WIDTH, rank * BASE_WIDTH)))
        };
        match (placing, self.depth_of(piece, placing)) {
            (Placing::Lurk, _) => self.lurking_places(piece),
            (Placing::Unload(carrier), _) => game.base(carrier).map(|it| landings(&it, depth)).unwrap_or_default(),
            (Placing::Ambush, _) => {
                let middles: Vec<_> = self.hiding_places().map(|(_, area)| centred(middle_of(area))).collect();
                let at = |(file, rank)| middles.iter().map(move |it| it.shifted(file * BASE_WIDTH, rank * BASE_WIDTH));
                let edges = self.hiding_places().flat_map(|(_, area)| area.lines().step_by(2));
                CLUSTER.into_iter().flat_map(at).chain(edges.map(|line| centred(line.midpoint()))).collect()
            }
            _ if profile.medium != Medium::Land => self.berths(piece, baseline),
            _ if profile.troops == Troops::Camp => {
                row(depth).chain(row(depth + GANGWAY / 2.0)).chain(billets()).collect()
            }
            _ if profile.troops == Troops::Denizens => billets().collect(),
            (_, within) => {
                let ranks = (0..).map(|rank| within - f64::from(rank) * BASE_WIDTH).take_while(|&ahead| ahead > depth);
                let garrison = billets().take(3).filter(|_| placing == Placing::Deploy);
                garrison.chain(ranks.chain([depth, depth + GANGWAY / 2.0]).flat_map(row)).collect()
            }
        }
    }

    /// Places on the water or the railway, those nearest the base edge first.
    fn berths(&self, piece: PieceId, baseline: Frame) -> Vec<Frame> {
        let (profile, mut frames) = (self.game.profile(piece), Vec::new());
        let depth = f64::from(profile.depth);
        for area in profile.way().into_iter().flat_map(|way| self.game.ground().areas(Lands::of(&[way]))) {
            if profile.medium == Medium::Rail {
                let (track, stride) = (Track(area), depth / 2.0);
                let places =
                    (1..).map(|nth| f64::from(nth) * stride).take_while(|place| place + stride <= track.length());
                for place in places.flat_map(|place| [place, track.length() - place]) {
                    let sense = track.sense(Frame { origin: track.stance(place, 1.0, 1.0).frame.origin, ..baseline });
                    frames.push(track.stance(place, sense, depth).frame);
                }
                continue;
            }
            // Along each long stretch of its outline, on whichever side is water.
            for line in area.lines().filter(|line| line.length() >= depth) {
                let forward = (line.p1 - line.p0).dot(baseline.ahead + baseline.right() / 4.0) >= 0.0;
                let (from, to) = if forward { (line.p0, line.p1) } else { (line.p1, line.p0) };
                let aheads = (0..).map(|nth| depth + f64::from(nth) * BASE_WIDTH).take_while(|&it| it <= line.length());
                let offsets = aheads.flat_map(|ahead| [-1.0, 1.0].map(|hand| (hand * (BASE_WIDTH / 2.0 + 1.0), ahead)));
                frames.extend(offsets.map(|(right, ahead)| Frame::toward(from, to - from).shifted(right, ahead)));
            }
        }
        frames.sort_by(|one, other| baseline.sees(one.origin).1.total_cmp(&baseline.sees(other.origin).1));
        frames
    }

    /// How far from its base edge a piece may be put, where that is what counts.
    fn depth_of(&self, piece: PieceId, placing: Placing) -> f64 {
        let profile = self.game.profile(piece);
        match placing {
            Placing::Deploy if profile.troops != Troops::Camp => self.game.deploys_within(self.game.field.side(piece)),
            Placing::Return => RETURNS_WITHIN,
            _ => profile.depth.into(),
        }
    }

    /// Snaps a wish into line or contact, or else brings it into its zone and off whatever is in its way.
    pub(in crate::rulesets::colonial) fn propose_placing(&self, wish: Action, pose: Pose) -> Option<Proposal> {
        let (game, piece) = (self.game, wish.piece()?);
        let ((placing, cost), wished) = (game.placing(piece).ok()?, game.base_at(piece, pose));
        let inside = wished.at(self.brought_inside(piece, placing, &wished));
        let snaps = match game.profile(piece).medium {
            _ if placing == Placing::Lurk => nearest(&wished, 2.0 * BASE_WIDTH, self.lurking_places(piece)),
            Medium::Rail => {
                let tracks = game.ground().areas(Lands::of(&[Land::Railway])).map(Track);
                let on = |track: Track| {
                    track.stance(track.place_of(inside.centre()), track.sense(wished.frame), wished.depth)
                };
                nearest(&inside, 2.0 * BASE_WIDTH, tracks.map(|track| on(track).frame))
            }
            _ => self.dressings_near(game.field.side(piece), &inside),
        };
        let around = (1..=NUDGES).flat_map(|ring| (0..12).map(move |hour| (f64::from(ring), f64::from(hour) * 30.0)));
        let nudged = around.map(|(ring, degrees)| Frame {
            origin: Frame::new(inside.frame.origin, wished.frame.degrees + degrees).point(0.0, ring * NUDGE),
            ..inside.frame
        });
        let listed = [()].into_iter().flat_map(|()| nearest(&wished, 2.0 * BASE_WIDTH, self.sites(piece, placing)));
        let is_allowed = |pose: &Pose| self.check_site(piece, placing, *pose).is_ok();
        let exact = [wished.frame, inside.frame].into_iter().filter_map(Frame::pose).find(is_allowed);
        let snapped = snaps.into_iter().filter_map(Frame::pose).find(is_allowed);
        let found = snapped.or(exact).or_else(|| nudged.chain(listed).filter_map(Frame::pose).find(is_allowed))?;
        let is_as_wished = snapped.is_some() && inside == wished;
        Some(Proposal {
            limit: self.check_site(piece, placing, pose).err().filter(|_| !is_as_wished),
            note: if cost > 0 { counted(cost, "PIP") } else { String::new() },
            ..Proposal::plain(placing.verb().at(piece, found), Ok(()))
        })
    }

    fn brought_inside(&self, piece: PieceId, placing: Placing, wish: &Base) -> Frame {
        let baseline = self.game.baseline(self.game.field.side(piece));
        let furthest = wish.corners.iter().map(|&corner| baseline.sees(corner).1).fold(f64::MIN, f64::max);
        let has_a_zone = matches!(placing, Placing::Deploy | Placing::Arrive | Placing::Return);
        let is_in_town = self.game.ground().areas(Lands::TOWNS).any(|town| town.contains(wish.centre()));
        let beyond = if is_in_town { 0.0 } else { furthest - self.depth_of(piece, placing) };
        let back = if has_a_zone && beyond > TOLERANCE { beyond } else { 0.0 };
        let mut frame = Frame { origin: wish.frame.origin - baseline.ahead * back, ..wish.frame };
        for (axis, length) in [(1.0, 0.0), (0.0, 1.0)].into_iter().zip(self.game.ground().size) {
            let (least, most) = wish.at(frame).shape().extent(axis.into());
            frame.origin += Vec2::from(axis) * (length - most).min(0.0).max(-least);
        }
        frame
    }

    pub(in crate::rulesets::colonial) fn placing_zones(&self, piece: PieceId) -> Vec<Zone> {
        let (game, side) = (self.game, self.game.field.side(piece));
        let Ok((placing, _)) = game.placing(piece) else { return Vec::new() };
        let (depth, is_a_camp) = (f64::from(game.profile(piece).depth), game.profile(piece).troops == Troops::Camp);
        let shapes: Vec<_> = match placing {
            Placing::Deploy | Placing::Arrive | Placing::Return => {
                let (_, length, _) = game.field.table().baseline(game.field.scenario.sides[side].edge);
                let (within, length) =
                    (self.depth_of(piece, placing), if is_a_camp { 7.0 * BASE_WIDTH } else { length });
                vec![Shape::oblong(game.baseline(side).shifted(0.0, within), length, within)]
            }
            _ => {
                let poses = self.sites(piece, placing).into_iter().filter_map(Frame::pose);
                let legal = poses.filter(|&pose| self.check_site(piece, placing, pose).is_ok());
                legal.map(|pose| Shape::oblong(pose.frame(), BASE_WIDTH, depth)).collect()
            }
        };
        shapes.iter().map(|shape| Zone { kind: ZoneKind::Deployment, outline: shape.outline() }).collect()
    }
}

/// Places beside a carrier, facing away from it: hard by, and at the end of the gangway.
fn landings(carrier: &Base, depth: f64) -> Vec<Frame> {
    let beside = |(aspect, gap): (Aspect, f64)| {
        let edge = carrier.edge(aspect);
        let away = Frame::new(edge.midpoint(), carrier.station(aspect).degrees + 180.0);
        let files: &[f64] = if edge.length() > 1.5 * BASE_WIDTH + TOLERANCE { &[-0.5, 0.5] } else { &[0.0] };
        files.iter().map(move |file| away.shifted(file * BASE_WIDTH, gap + depth))
    };
    [0.0, GANGWAY / 2.0, GANGWAY]
        .into_iter()
        .flat_map(|gap| Aspect::ALL.map(|aspect| (aspect, gap)))
        .flat_map(beside)
        .collect()
}
