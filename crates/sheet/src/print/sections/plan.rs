//! The plan: a map for each phase, with the pieces where the phases before it have left them.

use std::sync::Arc;

use kurbo::Point;
use sandtable_rules::internal::{Marking, MarkingKind, Phase};
use sandtable_rules::{Battle, Side};

use crate::print::Section;
use crate::print::edition::{Edition, seen_by};
use crate::print::layout::{Align, Block, Book, Colour, Face, Prose, Style, Table};
use crate::print::layout::{column_width, columns, height_of, masthead, tag};
use crate::print::map::{Map, WIDEST_SLIP, slip};
use crate::print::words::{self, counted};

const TEXT: Style = Face::Serif.at(9.5);
/// Longer words than these are left to the list under the map.
const MOST_LETTERS: usize = 44;

/// A marking that the reader may see.
struct Step<'a> {
    marking: &'a Marking,
    letter: String,
    turns: Option<String>,
}

pub(super) fn write(edition: &Edition, book: &mut Book) {
    let is_shown = |marking: &&Marking| edition.reader.zip(marking.side).is_none_or(|(reader, side)| reader == side);
    // A phase that is all the enemy's is his secret, down to its name.
    let phases = edition.scenario.plan.iter().enumerate();
    let phases: Vec<_> = phases
        .filter(|(_, phase)| phase.markings.is_empty() || phase.markings.iter().any(|one| is_shown(&one)))
        .collect();
    for (&(index, phase), number) in phases.iter().zip(1..) {
        let battle = Battle::arranged(Arc::clone(edition.scenario), index, edition.reader);
        let step =
            |(marking, place): (_, usize)| Step { marking, letter: letter(place), turns: turns(marking, &battle) };
        let steps: Vec<_> = phase.markings.iter().filter(is_shown).zip(0..).map(step).collect();
        book.begin(Section::Plan, &format!("Plan: {}", phase.name), Some(edition.eyes(edition.reader)));
        page(edition, phase, &format!("The plan · phase {number} of {}", phases.len()), &battle, &steps, book);
    }
}

/// "a" to "z", then "aa".
fn letter(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", letter(index / 26 - 1)) }
}

fn turns(marking: &Marking, battle: &Battle) -> Option<String> {
    if !battle.scenario().rules.is_enforced() {
        return marking.length(battle.scenario());
    }
    let turns = marking.turns(battle).map(|turns| counted(turns, "turn"));
    turns.or_else(|| (marking.kind == MarkingKind::Arrow && marking.piece.is_some()).then(|| "no way through".into()))
}

fn page(edition: &Edition, phase: &Phase, kicker: &str, battle: &Battle, steps: &[Step], book: &mut Book) {
    let (width, column) = (book.width(), column_width(book.width(), 2));
    book.add([masthead(kicker, &phase.name, "", width)]);
    let (text, list) =
        (Prose::new(&phase.text, Style::BODY).lines(width, Align::Left), list(edition, steps).blocks(column));
    let needed = height_of(&text) + columns(&list, 2, width, f64::INFINITY).0.height + 12.0;
    let mut map = Map::new(&edition.country, width, (book.room() - needed).max(book.room() * 0.55) - Map::SCALE);
    draw(edition, battle, steps, &mut map);
    book.add([map.with_scale(width)]);
    book.add(text);
    book.add([Block::new(width, 6.0)].into_iter().filter(|_| !list.is_empty()));
    book.add_in_columns(list, 2);
}

fn draw(edition: &Edition, battle: &Battle, steps: &[Step], map: &mut Map) {
    let view = seen_by(edition.reader, battle);
    let of_kind = |kind| steps.iter().filter(move |step| step.marking.kind == kind);
    let mut captions: Vec<(&Step, Vec<Point>)> = Vec::new();
    captions.extend(of_kind(MarkingKind::Zone).map(|step| (step, map.zone(&step.marking.spots, step.marking.side))));
    let mut ghosts = Vec::new();
    for step @ Step { marking, .. } in of_kind(MarkingKind::Ghost) {
        let (Some(piece), mut after) = (marking.piece, battle.clone()) else { continue };
        after.stand(piece, marking.spots[0], marking.degrees);
        ghosts.extend(map.ghost(&after.open_view().pieces[piece.index()]).map(|area| (step, piece, area)));
    }
    map.set_out(&view);
    for step in of_kind(MarkingKind::Arrow) {
        let way = map.arrow(&step.marking.spots, step.marking.side, true);
        let mut legs: Vec<_> = way.windows(2).map(|leg| kurbo::Line::new(leg[0], leg[1])).collect();
        legs.sort_by(|a, b| b.length().total_cmp(&a.length()));
        let places = legs.iter().flat_map(|leg| [0.5, 0.3, 0.7].map(|share| leg.p0.lerp(leg.p1, share)));
        captions.push((step, places.chain(way.iter().copied()).collect()));
    }
    captions.extend(of_kind(MarkingKind::Note).map(|step| (step, vec![map.pin(step.marking.spots[0])])));
    map.key(&view, &edition.keys);
    for (step, piece, area) in ghosts {
        map.attach(tag(edition.key(piece), edition.scenario.piece(piece).side, map.key_size()), area);
        captions.extend((!step.marking.text.is_empty()).then(|| (step, vec![Point::new(area.center().x, area.y1)])));
    }
    for (Step { marking, letter, turns }, places) in captions.into_iter().rev() {
        let is_brief = marking.text.chars().count() <= MOST_LETTERS && turns.is_none();
        let caption = Prose::new(&format!("({letter})"), Face::SansBold.at(7.0).inked(Colour::RED))
            .then(turns.as_deref().unwrap_or_default(), Face::SansBold.at(6.5))
            .then(if is_brief { &marking.text } else { "" }, Face::Bold.at(8.0));
        map.caption(slip(&caption, WIDEST_SLIP), &places);
    }
    map.name_places();
}

fn list(edition: &Edition, steps: &[Step]) -> Table {
    let mut table = Table::new([("", Align::Left); 2], 9.0).stretching(1);
    for Step { marking, letter, turns } in steps {
        let whose = |side: Side| format!(", {}", edition.name(side));
        let subject = match marking.piece {
            Some(piece) => format!("{} ({})", edition.scenario.piece(piece).name, edition.key(piece)),
            None => {
                let side = marking.side.filter(|_| edition.reader.is_none());
                words::capitalised(marking.kind.word()) + &side.map(whose).unwrap_or_default()
            }
        };
        let spots = || marking.spots.iter().map(|&spot| words::spot(spot));
        let place = match marking.kind {
            MarkingKind::Arrow => spots().collect::<Vec<_>>().join(" to "),
            MarkingKind::Zone if edition.country.is_free() => String::new(),
            MarkingKind::Zone => counted(marking.spots.len(), edition.scenario.table.grid().word()),
            MarkingKind::Ghost => format!("ends at {}", spots().collect::<String>()),
            _ => format!("at {}", spots().collect::<String>()),
        };
        let place = turns.as_ref().map_or(place.clone(), |turns| format!("{place}: {turns}"));
        let words = Prose::new(&subject, TEXT.in_face(Face::Bold))
            .then(&place, TEXT)
            .over(&marking.text, TEXT.in_face(Face::Italic));
        table.row([Prose::new(&format!("({letter})"), Face::SansBold.at(8.0).inked(Colour::RED)).into(), words.into()]);
    }
    table
}
