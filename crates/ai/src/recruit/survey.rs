//! What the recruit notes about a position before he weighs any choice.

use std::cell::OnceCell;

use sandtable_rules::{Battle, Cell, Choice, Counsel, PieceId, Place, Post, Role, Scenario, Side, Standing};

use super::command::Headquarters;
use super::lanes::Lane;
use super::mission::Mission;
use super::routes::Routes;

pub(super) struct Survey<'a> {
    pub(super) battle: &'a Battle,
    pub(super) scenario: &'a Scenario,
    pub(super) counsel: Counsel<'a>,
    pub(super) side: Side,
    /// Its own units on the ground.
    pub(super) friends: Vec<Post>,
    /// Every enemy on or over the table.
    pub(super) enemies: Vec<Post>,
    pub(super) mission: Mission,
    pub(super) lanes: OnceCell<Vec<Lane>>,
    pub(super) headquarters: Vec<Headquarters>,
    /// For each piece. A carrier's worth includes its load's.
    standings: Vec<Standing>,
    /// For each mobility.
    routes: Vec<OnceCell<Routes>>,
}

impl<'a> Survey<'a> {
    pub(super) fn of(battle: &'a Battle, side: Side, offers: &[(PieceId, Vec<Choice>)]) -> Self {
        let (scenario, counsel) = (&**battle.scenario(), battle.counsel());
        let everyone = || Side::BOTH.into_iter().flat_map(|side| scenario.sides[side].pieces());
        let mut standings: Vec<_> = everyone().map(|piece| counsel.standing(piece)).collect();
        for piece in everyone() {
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
        let mission = Mission::of(battle, side, &friends, &quarry);
        let mobilities = standings.iter().map(|standing| usize::from(standing.mobility) + 1).max().unwrap_or(0);
        let routes = std::iter::repeat_with(OnceCell::new).take(mobilities).collect();
        let (lanes, headquarters) = (OnceCell::new(), Vec::new());
        let survey =
            Self { battle, scenario, counsel, side, friends, enemies, mission, lanes, headquarters, standings, routes };
        Self { headquarters: survey.find_headquarters(offers), ..survey }
    }

    pub(super) fn standing(&self, piece: PieceId) -> &Standing {
        &self.standings[piece.index()]
    }

    pub(super) fn routes(&self, piece: PieceId) -> &Routes {
        self.routes[usize::from(self.standing(piece).mobility)].get_or_init(|| {
            Routes::to(&self.scenario.table, &self.mission.goals, |cell| self.counsel.terrain(piece, cell))
        })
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
