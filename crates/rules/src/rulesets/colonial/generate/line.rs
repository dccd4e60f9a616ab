//! C6: an army drawn up, with its foot and guns in one line, its riders on the wings and its general behind.

use super::levy::Element;
use super::picks::WATERS;
use super::survey::Survey;
use crate::Edge;
use crate::generator::Lot;
use crate::rulesets::colonial::profile::{BASE_WIDTH, Medium, Profile, Troops, paces};
use crate::rulesets::colonial::terrain::{Land, Lands};
use crate::table::{Frame, Shape};

/// How far in the defender may deploy. The attacker, who may come twice as far, starts no nearer than this either.
const ZONE: f64 = paces(600);
const CAMP_REACH: f64 = paces(400);
/// Millimetres from the front of one rank to the front of the next.
const RANK: f64 = 40.0;
const RANKS: u8 = 3;
/// Nobody is drawn up in these.
const BARRED: Lands = Lands::of(&[Land::Waterway, Land::River, Land::Town]);
/// What it costs, in files out of place, to stand a rank out of place, and to stand in bad going.
const OUT_OF_RANK: f64 = 6.0;
const IN_BAD_GOING: f64 = 9.0;

/// One side's end of the table.
pub(super) struct Position<'a> {
    pub(super) survey: &'a Survey,
    pub(super) defends: bool,
    /// The middle of its edge, facing in.
    baseline: Frame,
    length: f64,
    /// How far from the edge its distances begin: 0, or the nearest point of its shore (C3).
    shore: f64,
}

impl<'a> Position<'a> {
    pub(super) fn new(survey: &'a Survey, edge: Edge, defends: bool) -> Self {
        let (baseline, length, _) = survey.table.baseline(edge);
        let shore = survey.shore().filter(|_| survey.coast == Some(edge)).unwrap_or_default();
        let shore = shore.iter().map(|&at| survey.depth(at, edge)).reduce(f64::min).unwrap_or(0.0);
        Self { survey, defends, baseline, length, shore }
    }

    /// C2: nobody pays for what could not come onto the table.
    pub(super) fn has_use_for(&self, profile: &Profile) -> bool {
        match profile.medium {
            Medium::Land => true,
            _ if profile.is_carrier() => self.berth(profile, &[]).is_some(),
            _ => self.survey.plots.iter().any(|plot| WATERS.has(plot.land)),
        }
    }

    /// Gives a pose to all but lurkers. None if there is no room.
    pub(super) fn draw_up(&self, lot: &mut Lot, elements: &mut [Element]) -> Option<()> {
        let mut order: Vec<_> = elements.iter_mut().filter(|it| it.profile.troops != Troops::Lurkers).collect();
        lot.shuffle(&mut order);
        order.sort_by_key(|element| precedence(element.profile));
        let (mut taken, centre) = (Vec::new(), self.centre(lot, order.len()));
        let slots: Vec<_> = self.slots().collect();
        for element in order {
            let profile = element.profile;
            let frame = match profile.troops {
                Troops::Camp => self.camp(profile)?,
                Troops::Denizens => self.in_town(profile)?,
                _ if profile.is_carrier() => self.berth(profile, &taken)?,
                _ => self.post(profile, centre, &slots, &taken)?,
            };
            element.pose = Some(frame.pose()?);
            taken.push(profile.footprint().at(frame));
        }
        Some(())
    }

    /// So many files to the right of the middle, and so many ranks back.
    fn slot(&self, file: i8, rank: u8) -> Frame {
        self.baseline.shifted(f64::from(file) * BASE_WIDTH, self.shore + ZONE - 5.0 - f64::from(rank) * RANK)
    }

    fn files(&self) -> std::ops::RangeInclusive<i8> {
        let most = ((self.length / BASE_WIDTH - 1.0) / 2.0) as i8;
        -most..=most
    }

    /// Each file and rank, and the ground that the deepest base would cover there.
    fn slots(&self) -> impl Iterator<Item = (i8, u8, Lands)> {
        let slots = self.files().flat_map(|file| (0..RANKS).map(move |rank| (file, rank)));
        slots.map(|(file, rank)| {
            (file, rank, self.survey.under(&Shape::oblong(self.slot(file, rank), BASE_WIDTH, RANK)))
        })
    }

    /// The file near the middle about which the line has the most good going.
    fn centre(&self, lot: &mut Lot, elements: usize) -> i8 {
        let is_open = |&file: &i8| {
            let ground = self.survey.under(&Shape::oblong(self.slot(file, 0), BASE_WIDTH, RANK));
            !ground.has_any(BARRED) && !ground.has_any(Lands::BAD)
        };
        let open: Vec<_> = self.files().filter(is_open).collect();
        let mut centres = [-2, -1, 0, 1, 2];
        lot.shuffle(&mut centres);
        let room = |&centre: &i8| open.iter().filter(|file| usize::from(file.abs_diff(centre)) <= elements / 3).count();
        centres.into_iter().max_by_key(room).unwrap_or(0)
    }

    /// The free place nearest the centre, in the element's own rank and in good going if it can be.
    fn post(&self, profile: &Profile, centre: i8, slots: &[(i8, u8, Lands)], taken: &[Shape]) -> Option<Frame> {
        let own_rank = u8::from(matches!(profile.troops, Troops::General | Troops::Horde));
        let misfit = |&&(file, rank, ground): &&(i8, u8, Lands)| {
            let going =
                if ground.is_bad_for(profile) && profile.troops != Troops::Skirmishers { IN_BAD_GOING } else { 0.0 };
            f64::from(file.abs_diff(centre)) + OUT_OF_RANK * f64::from(rank.abs_diff(own_rank)) + going
        };
        let mut slots: Vec<_> = slots.iter().filter(|slot| !slot.2.has_any(BARRED)).collect();
        slots.sort_by(|one, other| misfit(one).total_cmp(&misfit(other)));
        let is_free = |&frame: &Frame| !taken.iter().any(|other| other.overlaps(&profile.footprint().at(frame)));
        slots.into_iter().map(|&(file, rank, _)| self.slot(file, rank)).find(is_free)
    }

    /// In good going against the base edge or its shore, as near its middle as may be.
    fn camp(&self, camp: &Profile) -> Option<Frame> {
        let against_the_edge = |aside: f64| {
            let frames = (0..).map(|step| self.baseline.shifted(aside, self.shore + f64::from(camp.depth + step)));
            let sites = frames.map(|frame| (frame, self.survey.under(&camp.footprint().at(frame))));
            sites.take(BASE_WIDTH as usize).find(|site| !site.1.has(Land::Waterway))
        };
        let asides = [0.0, 0.4, -0.4, 0.8, -0.8].map(|share| share * CAMP_REACH);
        let is_clear = |ground: Lands| ground == Lands::default() || ground == Lands::of(&[Land::GentleHill]);
        asides.into_iter().filter_map(against_the_edge).find(|site| is_clear(site.1)).map(|site| site.0)
    }

    fn in_town(&self, denizens: &Profile) -> Option<Frame> {
        let middle = self.survey.find(Land::Town)?.middle().round();
        Some(Frame::new(middle, self.baseline.degrees).shifted(0.0, f64::from(denizens.depth) / 2.0))
    }

    /// Afloat or on the rails, as far forward and as near the middle as the zone allows.
    fn berth(&self, carrier: &Profile, taken: &[Shape]) -> Option<Frame> {
        let mut frames =
            if carrier.medium == Medium::Rail { self.on_the_rails(carrier)? } else { self.afloat(carrier)? };
        let is_in_the_zone = |frame: &Frame| {
            let shape = carrier.footprint().at(*frame);
            let front = shape.extent(self.baseline.ahead).1 - self.baseline.origin.to_vec2().dot(self.baseline.ahead);
            front <= self.shore + ZONE
                && shape.lies_within(self.survey.size)
                && !taken.iter().any(|it| it.touches(&shape))
        };
        frames.retain(|frame| frame.ahead.dot(self.baseline.ahead) > -0.5 && is_in_the_zone(frame));
        let misfit =
            |frame: &Frame| self.baseline.sees(frame.origin).0.abs() / 4.0 - self.baseline.sees(frame.origin).1;
        frames.into_iter().min_by(|one, other| misfit(one).total_cmp(&misfit(other)))
    }

    /// In midstream, heading either way.
    fn afloat(&self, boat: &Profile) -> Option<Vec<Frame>> {
        const OFFING: f64 = 45.0;
        let (water, (coast, length, _)) =
            (self.survey.find(Land::Waterway)?, self.survey.table.baseline(self.survey.coast?));
        let stations = (0..(length / 20.0) as u8).map(|nth| coast.point(f64::from(nth) * 20.0 - length / 2.0, OFFING));
        let frames = stations.flat_map(|at| [90.0, 270.0].map(|turn| Frame::new(at, coast.degrees + turn)));
        Some(frames.filter(|&frame| water.area.holds_all_of(&boat.footprint().at(frame))).collect())
    }

    /// With the middles of its front and rear on the line, heading either way.
    fn on_the_rails(&self, train: &Profile) -> Option<Vec<Frame>> {
        let rails = self.survey.find(Land::Railway)?;
        let ends = rails.points.windows(4).flat_map(|stretch| [(stretch[0], stretch[3]), (stretch[3], stretch[0])]);
        let frames = ends.map(|(front, rear)| Frame::new(front, Frame::toward(front, front - rear).degrees.round()));
        Some(frames.filter(|frame| rails.area.contains(frame.point(0.0, -f64::from(train.depth)))).collect())
    }
}

/// Those with no choice of place are put down first, and then the line from its centre outwards. Mounted
/// infantry, who are as fast as cavalry, go on a wing.
fn precedence(profile: &Profile) -> u8 {
    match profile.troops {
        Troops::Camp | Troops::Denizens => 0,
        _ if profile.is_carrier() => 1,
        Troops::General => 2,
        Troops::Blades | Troops::Elephants => 3,
        Troops::Spears => 4,
        Troops::Rifles | Troops::Artillery if profile.good < 500 => 5,
        Troops::Warband => 6,
        Troops::Horde | Troops::Skirmishers => 7,
        Troops::HeavyCavalry => 8,
        _ => 9,
    }
}
