//! A table with something in the middle to fight over, cover in each half, and room for a squad between buildings.

use super::story;
use crate::generator::{Expanse, Lot};
use crate::table::Point;

/// In millimetres: the table's side, and how far from its edge a force is drawn up.
pub(super) const SIDE: f64 = 1200.0;
pub(super) const LINE: f64 = 140.0;
/// Buildings keep out of the deployment zones, and leave a squad room to pass.
const BUILT_UP: [f64; 2] = [SIDE / 4.0, SIDE * 3.0 / 4.0];
const STREET: f64 = 130.0;
const VERGE: f64 = 15.0;

/// The ground, and the name of the place in its middle.
pub(super) fn draw(lot: &mut Lot) -> (Expanse, String) {
    let mut expanse = Expanse::new([SIDE; 2]);
    let place = story::place(lot, "ruins");
    let middle = Point::new(SIDE / 2.0 + 2.0 * (f64::from(lot.between(0, 200)) - 100.0), SIDE / 2.0);
    expanse.block(lot, ("ruins", &place), middle, 150.0);
    for _ in 0..lot.between(1, 3) {
        let (radius, name) = (f64::from(lot.between(115, 130)), story::place(lot, "building"));
        if let Some(centre) = expanse.clearing(lot, radius, BUILT_UP, STREET - 40.0) {
            expanse.block(lot, ("building", &name), centre, radius);
        }
    }
    // Each half of the table gets the same kinds.
    for kind in ["woods", *lot.one(&["ruins", "woods"]), "rough", *lot.one(&["rough", "ruins", "woods"])] {
        for half in [[LINE / 2.0, SIDE / 2.0], [SIDE / 2.0, SIDE - LINE / 2.0]] {
            let (radius, name) = (f64::from(lot.between(115, 135)), story::place(lot, kind));
            match expanse.clearing(lot, radius, half, VERGE) {
                Some(centre) if kind == "ruins" => expanse.block(lot, (kind, &name), centre, radius),
                Some(centre) => expanse.patch(lot, (kind, &name), centre, radius),
                None => {}
            }
        }
    }
    (expanse, place)
}
