//! Where the enemy must come: the places for a rearguard to stand, and for mines.

use rand_pcg::Pcg32;
use sandtable_rules::internal::{Going, Post, Toll};
use sandtable_rules::{Action, Battle, Cell, Choice, Edge, Side, Table, Target};

use super::mission::is_at_home;
use super::plan::fancy;
use super::routes::Routes;
use super::survey::Survey;
use super::weights::AHEAD;

fn along(table: &Table, edge: Edge) -> Vec<(Cell, u16)> {
    table.cells().filter(|&cell| table.depth(cell, edge) == 0).map(|cell| (cell, 0)).collect()
}

/// On each pursuer's way to his exit, the first cell in the rearguard's half that it can reach before him. The
/// further he has to go, the greater its handicap.
pub(super) fn line(battle: &Battle, side: Side, exit: Edge, friends: &[Post], enemies: &[Post]) -> Vec<(Cell, u16)> {
    let (scenario, counsel) = (battle.scenario(), battle.counsel());
    let (table, pursuit) = (&scenario.table, &scenario.sides[side.enemy()]);
    let Some(pursuer) = pursuit.pieces().find(|&piece| scenario.piece(piece).counts) else { return Vec::new() };
    let routes = Routes::to(table, &along(table, exit), |cell| counsel.terrain(pursuer, cell));
    let entries = along(table, pursuit.edge);
    let mut starts: Vec<_> = enemies.iter().map(|enemy| enemy.cell).collect();
    starts.extend(enemies.is_empty().then(|| entries[entries.len() / 2].0));

    let stand = |start: Cell| {
        let aside = |cell: Cell| cell.row().abs_diff(start.row()) + cell.column().abs_diff(start.column());
        let step = |&at: &Cell| {
            let onward = table.neighbours(at).iter().copied().filter(|&next| routes.leads_on(at, next));
            onward.min_by(|&a, &b| routes.from(a).total_cmp(&routes.from(b)).then(aside(a).cmp(&aside(b))))
        };
        let way = || std::iter::successors(Some(start), step).enumerate();
        let is_in_time = |&(steps, cell): &(usize, Cell)| {
            let march = friends.iter().map(|friend| table.distance(friend.cell, cell)).min().unwrap_or(0);
            steps >= AHEAD.max(march.into()) && is_at_home(battle, side, cell)
        };
        way().find(is_in_time).or_else(|| way().last()).map_or(start, |(_, cell)| cell)
    };
    let nearest = starts.iter().map(|&start| routes.from(start)).fold(f32::MAX, f32::min);
    starts.iter().map(|&start| (stand(start), (routes.from(start) - nearest) as u16)).collect()
}

impl Survey<'_> {
    /// The cell that most of the enemy's shortest ways to the side's prizes pass through, counted by their points.
    pub(super) fn obstruct(&self, choices: &[Choice], whim: &mut Pcg32) -> Option<Action> {
        let (table, enemy) = (&self.scenario.table, &self.scenario.sides[self.side.enemy()]);
        let unit = enemy.pieces().next()?;
        let going = |cell| match self.counsel.hazard(unit, cell) == Toll::default() && !self.is_taken(cell) {
            true => self.counsel.terrain(unit, cell),
            false if self.counsel.terrain(unit, cell) == Going::Barred => Going::Barred,
            false => Going::Stops,
        };
        let routes = Routes::to(table, &along(table, enemy.edge), going);
        let stake =
            |cell| if is_at_home(self.battle, self.side, cell) { self.holdings.stake_in(cell, 0.0) } else { 0.0 };
        let mut traffic: Vec<_> =
            table.cells().map(|cell| (cell, stake(cell) + f32::from(self.mission.prizes.contains(&cell)))).collect();
        traffic.sort_by(|a, b| routes.from(b.0).total_cmp(&routes.from(a.0)));
        for nth in 0..traffic.len() {
            let (cell, load) = traffic[nth];
            let is_before = |&next: &Cell| routes.leads_on(cell, next) && going(next) != Going::Barred;
            let before: Vec<_> = table.neighbours(cell).iter().copied().filter(is_before).collect();
            for (_, onward) in traffic[nth..].iter_mut().filter(|(cell, _)| before.contains(cell)) {
                *onward += load / before.len() as f32;
            }
        }
        let load = |action: Action| traffic.iter().find(|it| action.target() == Target::Cell(it.0)).map(|it| it.1);
        let weighed = choices.iter().filter_map(|choice| Some((load(choice.action)? + fancy(whim), choice.action)));
        weighed.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, action)| action)
    }
}
