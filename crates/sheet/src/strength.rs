//! What is left of a piece, along the foot of its counter.

use crate::canvas::Canvas;
use crate::outline::circle;
use crate::point::Point;

/// More pips than this cannot be counted at a glance.
pub(crate) const MOST_PIPS: u8 = 12;

/// The numerals as pen strokes, 8 wide and 14 tall. They need no font.
const NUMERALS: [&str; 10] = [
    "M4 0Q0 0 0 5V9Q0 14 4 14T8 9V5Q8 0 4 0Z",
    "M1.5 2.6 5 0V14",
    "M.2 3Q.8 0 4 0T7.7 3.6Q7.7 5.6 5.4 8L0 14H8",
    "M.4 2Q1.4 0 4 0 7.5 0 7.5 3.2T3.4 6.6Q8 6.6 8 10.2T4 14Q1 14 0 11.8",
    "M6.2 14V0L-.4 10.2H8.6",
    "M7.4 0H1.4L.6 6.2Q8 3.4 8 9.6 8 14 3.8 14 1 14 0 12",
    "M6.8 .4Q0-1.4 0 8.6 0 14 4 14T8 9.8 4.2 5.8Q1 5.8 0 8.6",
    "M0 0H8L2.8 14",
    "M4 6.5Q.5 6.5.5 3.2T4 0 7.5 3.2 4 6.5 0 10.2 4 14 8 10.2 4 6.5Z",
    "M1.2 13.6Q8 15.4 8 5.4 8 0 4 0T0 4.2 3.8 8.2Q7 8.2 8 5.4",
];

pub(crate) fn paint(strength: u8, full: u8, ink: &str, canvas: &mut Canvas) {
    if full <= MOST_PIPS {
        pips(strength, full, ink, canvas);
    } else {
        number(strength, ink, canvas);
        gauge(f32::from(strength) / f32::from(full), ink, canvas);
    }
}

fn pips(strength: u8, full: u8, ink: &str, canvas: &mut Canvas) {
    let pitch = (60.0 / f32::from(full)).min(9.5);
    let radius = (pitch * 0.39).min(3.3);
    for pip in 0..full {
        let centre = Point::new((f32::from(pip) - f32::from(full - 1) / 2.0) * pitch, 28.6);
        if pip < strength {
            canvas.fill(&circle(centre, radius), ink, 1.0);
        } else {
            canvas.stroke(&circle(centre, radius - 0.5), ink, 0.9, 0.5);
        }
    }
}

fn number(strength: u8, ink: &str, canvas: &mut Canvas) {
    let digits = strength.min(99).to_string();
    let first = if digits.len() == 1 { -19.0 } else { -26.0 };
    for (digit, x) in digits.bytes().zip([first, first + 12.0]) {
        let numeral = NUMERALS[usize::from(digit - b'0')];
        canvas.transformed(&format!("translate({x} 18.4)"), |canvas| canvas.stroke(numeral, ink, 3.1, 1.0));
    }
}

/// A bar that empties, which can be read when the counter is too small for its number.
fn gauge(share: f32, ink: &str, canvas: &mut Canvas) {
    let bar = |share: f32| format!("M0 21h{:.1}v9H0Z", 29.0 * share.min(1.0));
    canvas.fill(&bar(share), ink, 1.0);
    canvas.stroke(&bar(1.0), ink, 1.1, 0.7);
}
