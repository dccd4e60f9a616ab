//! What an opponent notes about a position before it weighs any choice.

use std::cell::{OnceCell, RefCell};
use std::sync::Arc;

use sandtable_rules::internal::{Counsel, Post, Standing, Toll};
use sandtable_rules::{Battle, Cell, PieceId, Place, Role, Scenario, Side};

use super::atlas::Atlas;
use super::brief::Brief;
use super::command::Headquarters;
use super::doctrine::Doctrine;
use super::gravity::{Gravity, gravities};
use super::holdings::Holdings;
use super::lanes::Lane;
use super::mission::Mission;
use super::reply::Temptations;
use super::routes::Routes;
use super::spotting::Sightings;

pub(super) struct Survey<'a> {
    pub(super) battle: &'a Battle,
    pub(super) scenario: &'a Scenario,
    pub(super) counsel: Counsel<'a>,
    pub(super) side: Side,
    pub(super) brief: &'a Brief,
    pub(super) doctrine: &'a Doctrine,
    /// Its own units on the ground.
    pub(super) friends: Vec<Post>,
    /// Every enemy on or over the table.
    pub(super) enemies: Vec<Post>,
    /// The enemy's aircraft that strike from off the table.
    pub(super) raiders: Vec<PieceId>,
    pub(super) mission: Mission,
    pub(super) holdings: Holdings,
    /// For each piece.
    pub(super) gravities: Vec<Gravity>,
    /// For each piece: the prize that it is sent to hold, and the way there.
    pub(super) stations: Vec<Option<(usize, OnceCell<Arc<Routes>>)>>,
    pub(super) sightings: OnceCell<Sightings>,
    pub(super) lanes: OnceCell<Vec<Lane>>,
    /// The ways by which the enemy would strike at its leaders and spent units.
    pub(super) approaches: OnceCell<Vec<Lane>>,
    /// For each piece of the enemy's.
    pub(super) temptations: Vec<OnceCell<Temptations>>,
    /// And the posts that he could attack from after a move.
    pub(super) sallies: Vec<OnceCell<Arc<[Post]>>>,
    pub(super) going_rate: OnceCell<f32>,
    pub(super) atlas: RefCell<Atlas>,
    pub(super) headquarters: Vec<Headquarters>,
    /// For each piece. A carrier's worth includes its load's.
    standings: Vec<Standing>,
    body: OnceCell<Option<f32>>,
    /// For each mobility.
    routes: Vec<OnceCell<Arc<Routes>>>,
}

impl<'a> Survey<'a> {
    pub(super) fn of(battle: &'a Battle, side: Side, brief: &'a Brief) -> Self {
        Self::with(Atlas::default(), battle, side, brief)
    }

    pub(super) fn with(atlas: Atlas, battle: &'a Battle, side: Side, brief: &'a Brief) -> Self {
        let doctrine = brief.doctrine(battle, side);
        let (scenario, counsel) = (&**battle.scenario(), battle.counsel());
        let mut standings: Vec<_> = scenario.everyone().map(|piece| counsel.standing(piece)).collect();
        for piece in scenario.everyone() {
            if let Place::Aboard(carrier) = battle.place(piece) {
                standings[carrier.index()].worth += standings[piece.index()].worth;
            }
        }

        let posts = |side: Side| {
            scenario.sides[side]
                .pieces()
                .filter_map(move |piece| Some(counsel.post(piece, battle.place(piece).cell()?)))
        };
        let holds_ground = |post: &Post| {
            scenario.piece(post.piece).role != Role::Leader && matches!(battle.place(post.piece), Place::At(_))
        };
        let friends: Vec<_> = posts(side).filter(holds_ground).collect();
        let enemies: Vec<_> = posts(side.enemy()).collect();
        let quarry: Vec<_> =
            enemies.iter().copied().filter(|post| holds_ground(post) && scenario.piece(post.piece).counts).collect();
        let raiders = scenario.sides[side.enemy()].pieces().filter(|&it| battle.place(it) == Place::OnCall).collect();
        let holdings = Holdings::of(battle, side, doctrine, &friends, &quarry);
        let mission = Mission::of(battle, side, doctrine, &friends, &quarry, &holdings);
        let mobilities = standings.iter().map(|standing| usize::from(standing.mobility) + 1).max().unwrap_or(0);
        let routes = std::iter::repeat_with(OnceCell::new).take(mobilities).collect();
        let mut survey = Self {
            battle,
            scenario,
            counsel,
            side,
            brief,
            doctrine,
            friends,
            enemies,
            raiders,
            mission,
            holdings,
            gravities: gravities(battle, doctrine, &standings),
            stations: Vec::new(),
            sightings: OnceCell::new(),
            lanes: OnceCell::new(),
            approaches: OnceCell::new(),
            temptations: vec![OnceCell::new(); standings.len()],
            sallies: vec![OnceCell::new(); standings.len()],
            going_rate: OnceCell::new(),
            atlas: RefCell::new(atlas),
            headquarters: Vec::new(),
            standings,
            body: OnceCell::new(),
            routes,
        };
        survey.stations = survey.post_garrisons();
        Self { headquarters: survey.find_headquarters(), ..survey }
    }

    /// Every piece may act in every turn, with no orders to share out and no roll that could end it.
    pub(super) fn is_at_liberty(&self) -> bool {
        self.counsel.orders_left() == u16::MAX
    }

    /// How much a piece minds its losses.
    pub(super) fn care(&self, piece: PieceId) -> f32 {
        self.mission.care * self.brief.bent(piece).care
    }

    pub(super) fn turns_left(&self) -> u16 {
        (self.scenario.turns + 1).saturating_sub(self.battle.turn())
    }

    pub(super) fn standing(&self, piece: PieceId) -> &Standing {
        &self.standings[piece.index()]
    }

    pub(super) fn routes(&self, piece: PieceId) -> &Routes {
        let to = |goals: &[_]| {
            let is_hazardous = |cell| self.counsel.hazard(piece, cell) != Toll::default();
            let find = || {
                Routes::avoiding(&self.scenario.table, goals, |cell| self.counsel.terrain(piece, cell), is_hazardous)
            };
            self.atlas.borrow_mut().routes(goals, self.standing(piece).mobility, find)
        };
        match &self.stations[piece.index()] {
            Some((prize, routes)) => {
                let cells = &self.holdings.all[*prize].prize.cells;
                routes.get_or_init(|| to(&cells.iter().map(|&cell| (cell, 0)).collect::<Vec<_>>()))
            }
            None => self.routes[usize::from(self.standing(piece).mobility)].get_or_init(|| to(&self.mission.goals)),
        }
    }

    /// How far from their goal its fighting units are, on the whole. The recruit does not look.
    pub(super) fn body(&self) -> Option<f32> {
        let find = || {
            let is_in_line =
                |unit: &&Post| self.standing(unit.piece).punch > 0.0 && self.stations[unit.piece.index()].is_none();
            let units = self.friends.iter().filter(is_in_line).map(|unit| self.routes(unit.piece).from(unit.cell));
            let (sum, count) = units.fold((0.0, 0.0), |(sum, count), to_go| (sum + to_go, count + 1.0));
            (count > 0.0).then(|| sum / count)
        };
        self.brief.is_seasoned().then(|| *self.body.get_or_init(find))?
    }

    /// Cells to the nearest enemy unit.
    pub(super) fn nearest_enemy(&self, cell: Cell) -> u16 {
        let units = self.enemies.iter().filter(|enemy| self.role(enemy.piece) == Role::Unit);
        units.map(|enemy| self.distance(cell, enemy.cell)).min().unwrap_or(u16::MAX)
    }

    pub(super) fn distance(&self, from: Cell, to: Cell) -> u16 {
        self.scenario.table.distance(from, to)
    }

    pub(super) fn role(&self, piece: PieceId) -> Role {
        self.scenario.piece(piece).role
    }

    /// From 1 when it is whole, down toward 0.
    pub(super) fn freshness(&self, piece: PieceId) -> f32 {
        f32::from(self.standing(piece).strength) / f32::from(self.scenario.piece(piece).strength)
    }

    pub(super) fn army(&self) -> impl Iterator<Item = PieceId> + use<> {
        self.scenario.sides[self.side].pieces()
    }

    /// Where a piece stands now, if it is on or over the table.
    pub(super) fn post(&self, piece: PieceId) -> Option<Post> {
        self.battle.place(piece).cell().map(|cell| self.counsel.post(piece, cell))
    }

    pub(super) fn is_laden(&self, carrier: PieceId) -> bool {
        self.army().any(|piece| self.battle.place(piece) == Place::Aboard(carrier))
    }

    /// Whether a unit of either side stands in a cell.
    pub(super) fn is_taken(&self, cell: Cell) -> bool {
        self.friends.iter().chain(&self.enemies).any(|post| post.cell == cell)
    }
}
