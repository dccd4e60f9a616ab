//! Under a map: the north arrow, the scale bar and the size of the real table.

use kurbo::{Point, Rect};

use super::country::{Country, polygon};
use crate::print::layout::{Align, Block, Colour, Face, Prose, Style};
use crate::print::words::{self, INCH, counted, feet, number};

pub(super) const HEIGHT: f64 = 32.0;
const LONGEST_BAR: f64 = 170.0;
const BAR_LEFT: f64 = 42.0;
const FIGURES: Style = Face::Sans.at(6.0);

/// `scale` is the points to a millimetre of the real table.
pub(super) fn strip(country: &Country, scale: f64, width: f64) -> Block {
    let mut strip = Block::new(width, HEIGHT);
    north(Point::new(22.0, 16.0), &mut strip);
    let metric = [1.0, 2.0, 5.0, 10.0, 20.0, 25.0, 50.0, 100.0, 200.0, 500.0].map(|cm| (cm, 10.0, "cm"));
    let inches = [1.0, 2.0, 3.0, 6.0].map(|inches| (inches, INCH, "in"));
    let feet = [1.0, 2.0, 5.0, 10.0, 20.0].map(|feet| (feet, 12.0 * INCH, "ft"));
    bar(&metric, scale, 12.6, -1.0, &mut strip);
    bar(&[&inches[..], &feet].concat(), scale, 17.0, 1.0, &mut strip);

    let left = BAR_LEFT + LONGEST_BAR + 24.0;
    let ratio = format!("Drawn at 1:{}, if printed at full size.", number(72.0 / INCH / scale));
    let caption = Prose::new(&format!("The table is {}.", table_size(country)), Face::Serif.at(8.5))
        .over(&format!("{} {ratio}", grid(country)), Face::Italic.at(8.0).inked(Colour::GREY));
    strip.put(caption.block(width - left - 14.0, Align::Right, 3), (left, 2.0));
    strip
}

/// "6 ft × 4 ft (183 × 122 cm)".
pub(crate) fn table_size(country: &Country) -> String {
    let [width, depth] = country.size();
    format!("{} × {} ({:.0} × {:.0} cm)", feet(width), feet(depth), width / 10.0, depth / 10.0)
}

/// A sentence on its cells, or on how it is measured.
pub(crate) fn grid(country: &Country) -> String {
    let (table, rules) = (&country.scenario.table, country.scenario.rules);
    match rules.yardstick.filter(|_| country.is_free()) {
        Some(yardstick) if yardstick.millimetres < 10.0 => {
            format!("Edges are marked in cm, and 10 cm is {}.", yardstick.written(100.0))
        }
        Some(_) => "Edges are marked in cm.".into(),
        None => {
            let rows = counted(table.rows(), table.grid().word());
            format!("{} × {rows} of {}.", table.columns(), words::size(&[country.unit()]))
        }
    }
}

/// With the finest of these steps that has room for its figures. Each step is so many of a unit, the unit's
/// millimetres, and its name.
fn bar(steps: &[(f64, f64, &str)], scale: f64, top: f64, outward: f64, strip: &mut Block) {
    let Some(&(step, unit, name)) = steps.iter().find(|(step, unit, _)| step * unit * scale >= 24.0) else { return };
    let length = step * unit * scale;
    let count = (LONGEST_BAR / length) as u8;
    for index in 0..=count {
        let (left, figure) = (BAR_LEFT + f64::from(index) * length, number(f64::from(index) * step));
        let middle = Point::new(left, top + 1.4 + outward * 6.2);
        strip.letter(&figure, middle, FIGURES);
        if index == count {
            let after = left + FIGURES.width(&figure) / 2.0 + 2.0 + FIGURES.width(name) / 2.0;
            strip.letter(name, (after, middle.y), FIGURES);
        } else {
            let part = Rect::new(left, top, left + length, top + 2.8);
            strip.fill(part, if index % 2 == 0 { Colour::INK } else { Colour::WHITE });
            strip.line(part, Colour::INK.pen(0.4));
        }
    }
}

fn north(middle: Point, strip: &mut Block) {
    let half = |way: f64| polygon(&[(0.0, -6.0), (4.6 * way, 11.0), (0.0, 7.0)].map(|step| middle + step));
    strip.fill(half(-1.0), Colour::INK);
    [-1.0, 1.0].into_iter().for_each(|way| strip.line(half(way), Colour::INK.pen(0.5)));
    strip.letter("N", middle - (0.0, 10.5), Face::Bold.at(8.0));
}
