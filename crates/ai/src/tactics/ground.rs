//! What a cell is worth to a piece that ends its turn there.

use sandtable_rules::internal::Post;
use sandtable_rules::{Cell, Facing, PieceId, Place, Role};

use super::arcs::Arcs;
use super::doctrine::Doctrine;
use super::lore::Eye;
use super::mission::Stance;
use super::spotting::Errands;
use super::survey::Survey;
use super::weights::{
    CLOSE_RANGE, DISMOUNT, DRIVING, GATHERING, HOMING, IN_TOUCH, LEADING_FROM_BEHIND, LEADING_THE_BEST, LEASH, LOYALTY,
    ON_THE_MARCH, PLODDING, REJOINING, TENDING, TIME_IN_HAND, UNPREPARED,
};

/// A cell, weighed but for the piece's facing.
#[derive(Default)]
pub(super) struct Site {
    ground: f32,
    arcs: Arcs,
    /// What an attack next turn counts for, against one now.
    outlook: f32,
}

impl Site {
    pub(super) fn worth(&self, facing: Option<Facing>, attacks: bool) -> f32 {
        let arc = self.arcs.toward(facing);
        self.ground + arc.watch + self.outlook * arc.next + if attacks { arc.now } else { 0.0 }
    }

    pub(super) fn has_a_target(&self, facing: Option<Facing>) -> bool {
        self.arcs.toward(facing).now > 0.0
    }
}

/// Weighs cells for one piece.
pub(super) struct Scout<'a> {
    survey: &'a Survey<'a>,
    doctrine: &'a Doctrine,
    piece: PieceId,
    /// The mean distance from their goal of its army's fighting units, if it is to keep with them.
    body: Option<f32>,
    /// What a cell's advance is worth to it.
    eagerness: f32,
    /// The distance from its goal at which it has arrived.
    standoff: f32,
    /// The leader with a command who goes where it does.
    commander: Option<PieceId>,
    /// What the guns would gain by its spotting for them.
    errands: Errands,
    eye: Option<Eye<'a>>,
}

impl<'a> Scout<'a> {
    pub(super) fn new(survey: &'a Survey<'a>, piece: PieceId) -> Self {
        let (standing, mission, is_laden) = (survey.standing(piece), &survey.mission, survey.is_laden(piece));
        let doctrine = survey.doctrine;
        let station = survey.stations[piece.index()].as_ref().map(|(prize, _)| &survey.holdings.all[*prize]);
        let is_leaving = match mission.stance {
            Stance::Escape => true,
            Stance::Pursue => survey.post(piece).is_some_and(|post| {
                let turns = survey.routes(piece).from(post.cell) / f32::from(standing.pace.max(1));
                (0.0..TIME_IN_HAND).contains(&(f32::from(survey.turns_left()) - turns))
            }),
            _ => false,
        };
        let spirit = match standing.punch > 0.0 {
            _ if is_laden || is_leaving && survey.scenario.piece(piece).counts => DRIVING,
            _ if let Some(holding) = station => 1.0 + doctrine.garrisoning * holding.stake / doctrine.advance,
            true => (1.0 + standing.punch * standing.punch) / 2.0 * survey.freshness(piece),
            false => 0.0,
        };
        let takes_ground =
            (standing.attack_pace > 0 || standing.range <= CLOSE_RANGE) && survey.role(piece) == Role::Unit;
        let standoff: u16 = match mission.stance {
            Stance::Escape | Stance::Pursue => 0,
            _ if let Some(holding) = station => holding.prize.is_held_from_beside.into(),
            _ if is_laden => DISMOUNT - 1,
            Stance::Defend | Stance::Block => LEASH,
            Stance::Hold => standing.range.saturating_sub(1),
            Stance::Seize if takes_ground => 0,
            Stance::Attack | Stance::Seize => standing.range,
        };
        let is_by_range = standoff > 0 && station.is_none() && !is_laden;
        let standoff = f32::from(standoff) * if is_by_range { doctrine.standoff } else { 1.0 };
        let spirit = if survey.is_at_liberty() && standing.pace == 1 { PLODDING * spirit } else { spirit };
        let eagerness = doctrine.advance * mission.urge * spirit * survey.brief.bent(piece).urge;
        let keeps_in_line = station.is_none() && !is_leaving && survey.role(piece) == Role::Unit;
        let (body, commander) = (survey.body().filter(|_| keeps_in_line), survey.commander_with(piece));
        let (errands, eye) = (survey.errands(piece), survey.eye(piece));
        Self { survey, doctrine, piece, body, eagerness, standoff, commander, errands, eye }
    }

    /// The worth of ending in a cell, with the best attack from there if the piece may still make it this turn.
    pub(super) fn worth(&self, cell: Cell, attacks: bool) -> f32 {
        self.site(cell, true).worth(None, attacks)
    }

    /// The worth of doing nothing in its own cell.
    pub(super) fn staying(&self, cell: Cell) -> f32 {
        let standing = self.survey.standing(self.piece);
        self.site(cell, standing.ready || standing.prepares).worth(self.survey.battle.facing(self.piece), false)
    }

    /// [`Self::worth`] for a unit, leaving out how far it has to go.
    pub(super) fn worth_on_the_spot(&self, cell: Cell, attacks: bool) -> f32 {
        self.worth(cell, attacks) - self.progress(cell)
    }

    /// A piece that is not in fighting order there has no outlook.
    pub(super) fn site(&self, cell: Cell, can_fight: bool) -> Site {
        let (survey, standing) = (self.survey, self.survey.standing(self.piece));
        if survey.role(self.piece) == Role::Leader {
            return Site { ground: self.worth_to_a_leader(cell), ..Site::default() };
        }
        let mut post = survey.counsel.post(self.piece, cell);
        let arcs = survey.arcs(&post);
        if survey.brief.is_seasoned() && survey.battle.facing(self.piece).is_some() {
            post.facing = post.facing.or(arcs.best(survey.scenario.table.facings()));
        }
        let danger = survey.danger(&post);
        let footing = match standing.endurance {
            Some(turns) => self.homing(cell, turns),
            None => {
                self.footing(&post, danger > 0.0) + self.tending(cell) - survey.masking(&post)
                    + survey.screening(&post)
                    + survey.withdrawal(&post)
                    + self.eye.as_ref().map_or(0.0, |eye| eye.worth(&post))
            }
        };
        // An enemy who is near as the crow flies may be across a river.
        let can_close = || {
            let reach = f32::from(standing.attack_range + u16::from(standing.attack_pace) + 1);
            standing.punch > 0.0 && standing.attack_pace > 0 && survey.routes(self.piece).from(cell) <= reach
        };
        let closing = if arcs.toward(None).next == 0.0 && can_close() { survey.shot_on_closing(&post) } else { 0.0 };
        let is_helpless =
            standing.attack_pace == 0 && standing.attack_range < standing.range && arcs.toward(None).next == 0.0;
        let danger = if is_helpless { self.doctrine.helpless * danger } else { danger };
        let stays_ready = standing.ready && survey.battle.place(self.piece).cell() == Some(cell);
        let outlook = match can_fight {
            false => 0.0,
            true if standing.prepares && !stays_ready => self.doctrine.outlook * UNPREPARED,
            true => self.doctrine.outlook,
        };
        Site { ground: self.progress(cell) + footing - danger + outlook * closing + self.duties(&post), arcs, outlook }
    }

    /// What it does for its side by merely being there, less the cost of coming.
    fn duties(&self, post: &Post) -> f32 {
        let survey = self.survey;
        let is_beside = |one: &Post, other: &Post| survey.distance(one.cell, other.cell) == 1;
        let others = || survey.friends.iter().filter(|friend| friend.piece != self.piece);
        let is_alone = |shaken: &&Post| !others().any(|it| is_beside(it, shaken) && survey.standing(it.piece).ready);
        let shaken = others().filter(|friend| is_beside(friend, post) && survey.counsel.wants_a_friend(friend.piece));
        let is_there = survey.battle.place(self.piece).cell() == Some(post.cell);
        survey.holdings.claim(survey.battle.place(self.piece).cell(), post.cell)
            + survey.spotting(&self.errands, post)
            + self.doctrine.rallying * shaken.filter(is_alone).count() as f32
            - if is_there { 0.0 } else { survey.harm(&survey.counsel.hazard(self.piece, post.cell), post) }
    }

    /// What a full move straight toward the goal would gain.
    pub(super) fn stride(&self, from: Cell) -> f32 {
        let (to_go, pace) = (self.survey.routes(self.piece).from(from), self.survey.standing(self.piece).pace);
        self.eagerness * f32::from(pace) * (1.0 + to_go / self.doctrine.lagging)
    }

    pub(super) fn progress(&self, cell: Cell) -> f32 {
        if self.eagerness == 0.0 {
            return 0.0;
        }
        let to_go = self.survey.routes(self.piece).from(cell);
        let (outside, inside) = ((to_go - self.standoff).max(0.0), to_go.min(self.standoff));
        // A gun that others spot for gains nothing by going nearer than its range.
        let creep = if self.survey.counsel.needs_a_spotter(self.piece) { 0.0 } else { self.doctrine.creep };
        let ahead = self.body.map_or(0.0, |body| (body - to_go - 1.0).max(0.0));
        -self.eagerness * (outside + outside * outside / (2.0 * self.doctrine.lagging) + creep * inside)
            - self.doctrine.outstripping * ahead
    }

    fn footing(&self, post: &Post, is_threatened: bool) -> f32 {
        let (survey, mission) = (self.survey, &self.survey.mission);
        let (mut nearest, mut alongside) = (u16::MAX, 0_u8);
        for friend in survey.friends.iter().filter(|friend| friend.piece != self.piece) {
            let distance = survey.distance(friend.cell, post.cell);
            (nearest, alongside) = (nearest.min(distance), alongside + u8::from(distance == 1));
        }
        let straggling = nearest.saturating_sub(IN_TOUCH).min(IN_TOUCH);
        let order = self.doctrine.shoulder_to_shoulder * f32::from(alongside.min(2))
            - self.doctrine.straggling * f32::from(straggling);
        let expects_attack = is_threatened || mission.stance.stands_its_ground();
        let cover = if matches!(mission.stance, Stance::Hold | Stance::Block) {
            self.doctrine.digging_in
        } else {
            self.doctrine.cover
        };
        let shelter = cover * f32::from(post.cover) + self.doctrine.supported * f32::from(post.supported);
        let has_a_place_in_the_line = self.eagerness > 0.0;
        order * f32::from(has_a_place_in_the_line)
            + self.keeping_station(post.cell)
            + if expects_attack { shelter } else { self.doctrine.foresight * shelter }
            + if mission.prizes.contains(&post.cell) { self.doctrine.objective * mission.urge } else { 0.0 }
    }

    /// A unit keeps near a leader, and the one that carries him near the rest. On the march a fast unit holds back for
    /// them, but in the fight it goes where it is needed.
    fn keeping_station(&self, cell: Cell) -> f32 {
        let survey = self.survey;
        let ties = match self.commander {
            Some(leader) => GATHERING * survey.commanded(leader, self.piece, cell),
            None if survey.is_in_command(cell) => 1.0,
            None => return 0.0,
        };
        let to_go = survey.battle.place(self.piece).cell().map_or(0.0, |here| survey.routes(self.piece).from(here));
        let cell_gained = self.eagerness * (1.0 + to_go / self.doctrine.lagging);
        ties * (self.doctrine.in_command
            + if to_go > ON_THE_MARCH { self.doctrine.holding_back * cell_gained } else { 0.0 })
    }

    fn homing(&self, cell: Cell, endurance: u8) -> f32 {
        let pace = u16::from(self.survey.standing(self.piece).pace);
        let is_near = |supplies: Cell| self.survey.distance(cell, supplies) <= pace;
        if endurance == 2 && self.survey.airfields().any(is_near) { HOMING } else { 0.0 }
    }

    /// Supplies go to an aircraft that is down.
    fn tending(&self, cell: Cell) -> f32 {
        let survey = self.survey;
        if !survey.standing(self.piece).supplies {
            return 0.0;
        }
        let grounded = survey.friends.iter().filter(|friend| survey.role(friend.piece) == Role::Aircraft);
        grounded.map(|aircraft| survey.distance(cell, aircraft.cell)).min().map_or(0.0, |gap| -TENDING * f32::from(gap))
    }

    /// A leader belongs with a strong unit near the front that has no other.
    fn worth_to_a_leader(&self, cell: Cell) -> f32 {
        let survey = self.survey;
        let is_led = |unit: &Post| {
            let is_with_it =
                |other| survey.role(other) == Role::Leader && survey.battle.place(other) == Place::At(unit.cell);
            survey.army().any(|other| other != self.piece && is_with_it(other))
        };
        let appeal = |unit: &Post| {
            let (standing, gap) = (survey.standing(unit.piece), survey.distance(cell, unit.cell));
            let to_go = (survey.routes(unit.piece).from(unit.cell) - f32::from(standing.range.min(DISMOUNT))).max(0.0);
            let joining = if gap == 0 { self.doctrine.leading } else { -REJOINING * f32::from(gap) };
            joining + LEADING_THE_BEST * standing.punch * survey.freshness(unit.piece) - LEADING_FROM_BEHIND * to_go
        };
        let hosts = survey.friends.iter().filter(|unit| survey.role(unit.piece) == Role::Unit && !is_led(unit));
        let stays = survey.battle.place(self.piece) == Place::At(cell);
        hosts.map(appeal).reduce(f32::max).unwrap_or(0.0)
            + self.commander.map_or(0.0, |leader| self.doctrine.commanding * survey.commanded(leader, self.piece, cell))
            + if stays { LOYALTY } else { 0.0 }
            - survey.danger(&survey.counsel.post(self.piece, cell))
    }
}
