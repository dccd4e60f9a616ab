//! How far each spot on the table is from where a piece wants to be, by ground that it can cross.

use std::cell::RefCell;
use std::sync::Arc;

use kurbo::{Point, Vec2};
use sandtable_rules::internal::{Mobility, Opening};

use super::appreciation::{Appreciation, Unit};
use super::errands::Errand;
use super::mesh::{Knots, Mesh, lesser};
use super::recall::Recall;
use super::weights::{HANDICAPPED_EASE, POINT_BLANK, SLOG};

/// For so many kinds of piece, the ways to so many goals each are kept.
const KINDS: usize = 32;
const GOALS: usize = 16;

thread_local! {
    /// The ground never changes, and the enemy seldom moves between one order and the next.
    static ATLAS: RefCell<Recall<Mobility, Chart, KINDS>> = const { RefCell::new(Recall::new()) };
}

/// What is known of the table to one kind of piece.
struct Chart {
    mesh: Mesh,
    ways: Recall<Goal, Arc<Ways>, GOALS>,
}

/// Millimetres of open ground still to cover, at each knot of a mesh.
pub(super) struct Ways {
    knots: Knots,
    lengths: Vec<f64>,
}

/// With a mesh, all that ways depend on.
#[derive(PartialEq)]
enum Goal {
    Errand(Errand),
    /// `creep` is what is left of an advance once it is in range.
    Fight {
        lures: Vec<Lure>,
        creep: f64,
    },
}

/// Somewhere worth going: within `reach` of a spot. It counts as `detour` further off than the best such place.
#[derive(PartialEq)]
struct Lure {
    at: Point,
    reach: f64,
    detour: f64,
}

impl Ways {
    /// From the length at each knot as the crow flies.
    fn new(mesh: &Mesh, as_the_crow_flies: &[f64]) -> Self {
        let mut lengths = mesh.shortened(as_the_crow_flies);
        let longest = lengths.iter().copied().filter(|length| length.is_finite()).fold(0.0, f64::max);
        lengths.iter_mut().for_each(|length| *length = lesser(*length, longest));
        Self { knots: mesh.knots, lengths }
    }

    pub(super) fn length_from(&self, at: Point) -> f64 {
        let Knots { square, columns, rows } = self.knots;
        let [(column, east), (row, south)] = [(at.x, columns), (at.y, rows)].map(|(length, knots)| {
            let squares = (length / square).clamp(0.0, (knots - 1) as f64);
            let knot = (squares as usize).min(knots - 2);
            (knot, squares - knot as f64)
        });
        let along = |row: usize| {
            let west = row * columns + column;
            self.lengths[west] * (1.0 - east) + self.lengths[west + 1] * east
        };
        along(row) * (1.0 - south) + along(row + 1) * south
    }

    /// The way on from a spot, of length 1. None where no way is better than another.
    pub(super) fn onward(&self, at: Point) -> Option<Vec2> {
        let fall = |step: Vec2| self.length_from(at - step) - self.length_from(at + step);
        let slope = Vec2::new(fall(Vec2::new(self.knots.square, 0.0)), fall(Vec2::new(0.0, self.knots.square)));
        (slope.length_squared() > 0.0).then(|| slope.normalize())
    }
}

impl Appreciation<'_> {
    pub(super) fn ways<'a>(&self, unit: &'a Unit) -> &'a Ways {
        unit.ways.get_or_init(|| {
            let goal = match unit.errand {
                Errand::Fight => Goal::Fight { lures: self.lures(unit), creep: self.doctrine.creep },
                errand => Goal::Errand(errand),
            };
            ATLAS.with_borrow_mut(|atlas| {
                let survey = |_: &Mobility| Chart { mesh: self.mesh(unit), ways: Recall::new() };
                let Chart { mesh, ways } = atlas.or_make(self.outlook.mobility(unit.piece), survey);
                Arc::clone(ways.or_make(goal, |goal| Arc::new(Ways::new(mesh, &self.lengths_to(goal, mesh.knots)))))
            })
        })
    }

    fn mesh(&self, unit: &Unit) -> Mesh {
        Mesh::new(self.outlook.size(), |at| {
            let footing = self.outlook.footing(unit.piece, [at.x, at.y]);
            f64::from(footing.ease * if footing.is_a_handicap { HANDICAPPED_EASE } else { 1.0 })
        })
    }

    /// From each knot, as the crow flies.
    fn lengths_to(&self, goal: &Goal, knots: Knots) -> Vec<f64> {
        let spots: Vec<_> = knots.spots().collect();
        let mut least = vec![f64::INFINITY; spots.len()];
        match goal {
            &Goal::Errand(errand) => {
                let length = |&spot| self.distance_on(errand, spot).map_or(f64::INFINITY, |to| SLOG * to.max(0.0));
                least = spots.iter().map(length).collect();
            }
            Goal::Fight { lures, creep } => {
                for &Lure { at, reach, detour } in lures {
                    for (least, &spot) in least.iter_mut().zip(&spots) {
                        let length = at.distance(spot);
                        let in_reach = lesser(length, reach);
                        *least = lesser(*least, detour + creep * in_reach + SLOG * (length - in_reach));
                    }
                }
            }
        }
        least
    }

    /// Each enemy at each range, the good match-ups nearest. With no enemy on the table, it is the enemy's edge.
    fn lures(&self, unit: &Unit) -> Vec<Lure> {
        // One that has no target closes until it has one, so as not to be content with a wood in the way.
        let has_a_target = self.best_attack(self.outlook, unit, Opening::Next).is_some_and(|merit| merit > 0.0);
        let mut lures = Vec::new();
        for (enemy, at) in self.enemies.iter().filter_map(|enemy| Some((enemy, enemy.centre?))) {
            let attacks = unit.mettle.ranges.iter().filter_map(|&range| {
                let prospect = self.outlook.prospect(unit.piece, enemy.piece, Opening::From(range))?;
                Some((range, self.merit(&prospect, unit, enemy)))
            });
            lures.extend(attacks.chain(unit.mettle.ranges.is_empty().then_some((0.0, 0.0))).map(|(range, merit)| {
                Lure {
                    at,
                    reach: unit.radius() + enemy.radius() + if has_a_target { range } else { range.min(POINT_BLANK) },
                    detour: -f64::from(self.doctrine.lure * merit / self.doctrine.advance) * unit.mettle.pace,
                }
            }));
        }
        if lures.is_empty() {
            let [width, depth] = self.outlook.size();
            let at = Point::new(width * (1.0 + self.ahead.x) / 2.0, depth * (1.0 + self.ahead.y) / 2.0);
            lures.push(Lure { at, reach: POINT_BLANK, detour: 0.0 });
        }
        let least = lures.iter().map(|lure| lure.detour).fold(f64::INFINITY, f64::min);
        lures.into_iter().map(|lure| Lure { detour: lure.detour - least, ..lure }).collect()
    }
}
