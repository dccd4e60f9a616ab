//! A supply campaign's staff map, and what is pinned to it.

mod country;
mod front;
mod lanes;
mod paper;
mod pins;
mod rivers;

use rand::SeedableRng;
use rand_pcg::Pcg32;
use sandtable_rules::Side;
use sandtable_rules::internal::{Front, Landscape, Map};

use self::front::Holdings;
pub(crate) use self::pins::Pin;
pub use self::pins::{attack_arrow, crossed_swords};
use self::rivers::Rivers;
use crate::bounds::Area;
use crate::canvas::Canvas;
use crate::drawing::{Drawing, Subject};
use crate::outline::polygon;
use crate::point::{Point, UNIT};

/// The blank paper round the squares, where a front end letters the columns and rows.
const MARGIN: f32 = 30.0;
const INK: &str = "#2b2219";
const BUFF: &str = "#ecdfba";

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct WarMap {
    columns: u8,
    /// Row by row from the north-west.
    squares: Vec<Square>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
struct Square {
    centre: Point,
    is_wooded: bool,
    has_town: bool,
    has_river: bool,
    holder: Side,
}

/// A map as its front stands. `A1` is centred on the origin, squares are 1.0 apart, and the paper ends 0.3 beyond them.
/// There is no lettering.
pub fn war_map(map: &Map, front: &Front) -> Drawing {
    let squares = map.squares.iter().map(|square| Square {
        centre: Point::from_table(map.table.centre(square.cell)),
        is_wooded: square.landscape == Landscape::Woods,
        has_town: matches!(square.landscape, Landscape::Town | Landscape::TownOnRiver),
        has_river: matches!(square.landscape, Landscape::River | Landscape::TownOnRiver),
        holder: front.holder(square.cell).unwrap_or(Side::Second),
    });
    let map = WarMap { columns: map.table.columns(), squares: squares.collect() };
    Drawing::new(map.ground().grown(MARGIN), Subject::WarMap(map))
}

impl WarMap {
    fn middles(&self) -> Area {
        Area::around(self.centres(|_| true))
    }

    fn ground(&self) -> Area {
        self.middles().grown(UNIT / 2.0)
    }

    fn centres(&self, is_wanted: impl Fn(&Square) -> bool) -> Vec<Point> {
        self.squares.iter().filter(|square| is_wanted(square)).map(|square| square.centre).collect()
    }

    /// The square under a point, or the nearest to one that is off the map.
    fn square_at(&self, point: Point) -> Option<&Square> {
        let last = self.squares.last()?.centre;
        let [column, row] = [point.x.min(last.x), point.y.min(last.y)].map(|length| (length / UNIT).round() as usize);
        self.squares.get(row * usize::from(self.columns) + column)
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        // Chance never depends on the holders, so the country stays put as the front moves.
        let chance = &mut Pcg32::seed_from_u64(1944);
        let (rivers, holdings) = (Rivers::of(self), Holdings::of(self));
        paper::sheet(self.ground(), chance, canvas);
        canvas.clipped(&polygon(&self.ground().corners()), |canvas| {
            country::hedges(self.ground(), chance, canvas);
            holdings.washes(self.ground(), canvas);
            country::woods(self, chance, canvas);
            country::contours(self.ground(), &rivers, canvas);
            rivers.paint(canvas);
            let streets = lanes::paint(self, &rivers, chance, canvas);
            country::houses(self, &streets, &rivers, chance, canvas);
            paper::grid(self, canvas);
            holdings.front_line(canvas);
        });
        paper::border(self.ground(), canvas);
    }
}

/// Cuts the corners off a line, twice over, and leaves its ends where they are.
fn smoothed(points: &[Point]) -> Vec<Point> {
    let cut = |points: &[Point]| -> Vec<Point> {
        let middles = points.windows(2).flat_map(|pair| [0.25, 0.75].map(|share| pair[0].towards(pair[1], share)));
        points.first().copied().into_iter().chain(middles).chain(points.last().copied()).collect()
    };
    cut(&cut(points))
}
