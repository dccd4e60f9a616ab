//! The pictures on dice.

use crate::assets::Asset;
use crate::bounds::Area;
use crate::drawing::{Drawing, Subject};

/// The picture on a die's face as a white silhouette, 1.0 square and centred on the origin. A face with no picture,
/// such as `blank`, draws nothing.
pub fn die_face(word: &str) -> Drawing {
    Drawing::new(Area::square(100.0), Asset::die_face(word).map_or(Subject::Group(Vec::new()), Subject::Asset))
}
