//! Packs, read back as their readers would read them.

mod fit;
mod liveries;
mod names;
mod scale;
mod secrets;
mod stories;

use std::sync::Arc;

use kurbo::Rect;
use sandtable_rules::{BySide, Game, Scenario, Seat, Shipped, Side};

use super::layout::Item;
use super::{Options, Pack, Page, Paper, Section, Source};

fn shipped(id: &str) -> Arc<Scenario> {
    Shipped::find(id).unwrap().scenario()
}

/// A shipped scenario, with each first text replaced by the second, and more at its end.
fn altered(id: &str, changes: &[(&str, &str)], more: &str) -> Arc<Scenario> {
    let change = |text: String, (from, to): &(&str, &str)| {
        assert!(text.contains(from), "{id} has no {from}");
        text.replace(from, to)
    };
    Scenario::parse(id, &(changes.iter().fold(shipped(id).source.clone(), change) + more)).unwrap()
}

fn fought(scenario: Arc<Scenario>) -> Game {
    let mut game = Game::new(scenario, BySide::from_fn(|_| Seat::new("recruit")), 7);
    sandtable_ai::fight_out(&mut game);
    game
}

fn pack(source: Source, side: Option<Side>, sections: &[Section]) -> Pack {
    Pack::new(source, &Options { paper: Paper::A4, side, sections: sections.into() }).unwrap()
}

/// Each run of text, and the box from the top of its capitals to its baseline.
fn lines(page: &Page) -> Vec<(&str, Rect)> {
    let items = page.content.items.iter();
    let lines =
        items.filter_map(|item| if let Item::Text(text, at, style) = item { Some((text, at, style)) } else { None });
    lines
        .map(|(text, at, style)| (&**text, Rect::new(at.x, at.y - 0.72 * style.size, at.x + style.width(text), at.y)))
        .collect()
}

fn text<'a>(pages: impl IntoIterator<Item = &'a Page>) -> String {
    pages.into_iter().flat_map(lines).map(|(text, _)| text).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_says(text: &str, wanted: &[&str]) {
    wanted.iter().for_each(|words| assert!(text.contains(words), "{words:?} is not in {text:?}"));
}
