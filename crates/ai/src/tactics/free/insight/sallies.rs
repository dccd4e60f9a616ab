//! The best use of a piece's own actions: where to attack from, and where to be when the enemy's turn comes.

use sandtable_rules::internal::{Outlook, Purpose};
use sandtable_rules::{Action, Choice, Pose, Target, VerbKind};

use super::{Exposure, Stand};
use crate::tactics::free::actions::Courses;
use crate::tactics::free::appreciation::Unit;
use crate::tactics::free::weights::DECISIVE;

/// Somewhere that the piece can get to.
#[derive(Clone, Copy)]
struct Station {
    stand: Stand,
    /// The move that starts it on the way, and the actions that the whole way takes.
    way: (Option<Action>, u8),
    /// What it is worth to end the turn there.
    stance: f32,
    /// What counts against that if it has made no attack. None if it would be shuffling.
    wavering: Option<f32>,
    /// Its best attack from there with one action, and with two.
    attacks: [f32; 2],
    is_engaged: bool,
}

impl Exposure<'_> {
    pub(in crate::tactics::free) fn courses(&self, outlook: &Outlook, unit: &Unit, choices: &[Choice]) -> Courses {
        let (appreciation, most) = (self.insight.appreciation, outlook.own_actions(unit.piece));
        let Some(here) = self.station(outlook, unit, (None, 0), false) else { return Courses::staying(0.0) };
        let stations = self.stations(outlook, unit, choices, &here);
        let mut courses = Courses::staying(here.stance);
        let best_end = |from: &Station, is_in_reach: &dyn Fn(&Station) -> bool| {
            stations.iter().filter(|it| is_in_reach(it)).map(|it| it.stance).fold(from.stance, f32::max)
        };

        for action in choices.iter().map(|choice| choice.action) {
            if action.verb().kind() == VerbKind::Attack
                && let Some(merit) = appreciation.merit_of(outlook, action).filter(|&merit| merit > 0.0)
            {
                let worth = |spare| merit + best_end(&here, &|end| end.way.1 <= spare);
                courses.offer(action, outlook.cost(action), most, worth);
            } else if outlook.purpose(action) == Some(Purpose::Exit) {
                courses.offer(action, outlook.cost(action), most, |_| here.stance + DECISIVE);
            }
        }
        for station in &stations {
            let (Some(action), cost) = station.way else { continue };
            if let Some(wavering) = station.wavering {
                courses.offer(action, cost, most, |_| station.stance - wavering);
            }
            for (effort, attack) in (1..).zip(station.attacks).filter(|it| it.1 > 0.0) {
                // With an action left it can duck back, perhaps to where it began.
                let is_near = |end: &Station| end.stand.centre.distance(station.stand.centre) <= station.stand.stride;
                let end = |spare| match spare > 0 && !station.is_engaged {
                    true if is_near(&here) => best_end(station, &is_near).max(here.stance),
                    true => best_end(station, &is_near),
                    false => station.stance,
                };
                courses.offer(action, cost + effort, most, |spare| attack + end(spare));
            }
        }
        courses
    }

    /// The end of each move on offer, and of more moves straight on from it.
    fn stations(&self, outlook: &Outlook, unit: &Unit, choices: &[Choice], here: &Station) -> Vec<Station> {
        let (mut stations, most) = (Vec::new(), outlook.own_actions(unit.piece));
        let may_move = !self.insight.appreciation.brief.stands_fast(unit.piece);
        let is_a_move = |choice: &&Choice| may_move && matches!(choice.action.target(), Target::Spot(_));
        for &Choice { action, attacks_after, .. } in choices.iter().filter(is_a_move) {
            let (mut after, mut from) = (outlook.after(action), here.stand);
            loop {
                let cost = most - after.own_actions(unit.piece);
                let Some(station) = self.station(&after, unit, (Some(action), cost), attacks_after) else { break };
                stations.push(station);
                let step = station.stand.centre - from.centre;
                let is_whole = step.length() > 0.55 * from.stride;
                let wish = station.stand.centre + step.normalize() * unit.mettle.pace;
                let goes_on = is_whole && cost < most && !station.is_engaged;
                let next = goes_on.then(|| after.propose(action, Pose::new([wish.x, wish.y], 0.0)?)).flatten();
                let Some(next) = next else { break };
                (after, from) = (after.after(next), station.stand);
            }
        }
        stations
    }

    fn station(&self, outlook: &Outlook, unit: &Unit, way: (Option<Action>, u8), may_attack: bool) -> Option<Station> {
        let (appreciation, place) = (self.insight.appreciation, outlook.place(unit.piece));
        let stand = Stand::of(outlook, unit)?;
        let aspect = self.aspect(outlook, self.insight.number_of(unit.piece), &stand);
        let fidgeting = appreciation.doctrine.settled * f32::from(way.1);
        Some(Station {
            stand,
            way,
            stance: appreciation.ground(outlook, unit, place.pose()?) + aspect.outlook - fidgeting,
            wavering: appreciation.brief.trail.wavering(unit.piece, place),
            attacks: if may_attack { aspect.attacks } else { [0.0; 2] },
            is_engaged: outlook.is_in_contact(unit.piece),
        })
    }
}
