//! Measured text, tables and pictures, and their flow through columns and pages.

mod block;
mod book;
mod flow;
mod furniture;
mod ink;
mod lettering;
mod paragraph;
mod table;

pub(super) use self::block::{Align, Block, Item};
pub(super) use self::book::Book;
#[cfg(test)]
pub(super) use self::book::MARGIN;
pub(super) use self::flow::{column_width, columns, height_of};
pub(super) use self::furniture::{boxes, heading, masthead, side_heading, tag};
pub(super) use self::ink::{Colour, Pen};
pub(super) use self::lettering::{Face, Style};
pub(super) use self::paragraph::{Prose, fitted};
pub(super) use self::table::{Entry, Table};
