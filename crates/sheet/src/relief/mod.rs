//! Ground that is dug or heaped, and the lines that go round it. Water and hills both get their outlines this way.

mod contour;
mod depths;

pub(crate) use contour::contour;
pub(crate) use depths::Depths;
