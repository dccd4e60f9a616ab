//! A game's report: how it ended, what it cost, and a map of each turn with its dispatches.

use kurbo::{Circle, Point, Rect};
use sandtable_rules::internal::Report;
use sandtable_rules::{Game, PieceView, Place, Side};

use super::order_of_battle;
use super::turns::{self, News, Turn};
use crate::print::Section;
use crate::print::edition::Edition;
use crate::print::layout::{Align, Block, Book, Colour, Face, Prose, Style, Table};
use crate::print::layout::{column_width, columns, heading, height_of, masthead, tag};
use crate::print::map::{Map, arrow, cross};
use crate::print::words::{counted, opponents};

const TEXT: Style = Face::Serif.at(8.5);
/// The share of the page's width that a turn's map may take.
const MAP_SHARE: f64 = 0.68;

pub(super) fn write(game: &Game, edition: &Edition, book: &mut Book) {
    let (scenario, width, turns) = (edition.scenario, book.width(), turns::of(game, &edition.view));
    let Some(last) = turns.last() else { return };
    book.begin(Section::Report, Section::Report.label(), None);
    // Two turns to a page.
    let tallest = book.room() / 2.0 - 32.0;
    book.add([masthead(Section::Report.label(), &scenario.title, &opponents(scenario), width)]);
    book.add(verdict(edition, last).lines(width, Align::Left));

    // What never came into the open stays a secret, since the battle may not be over.
    let is_told = |piece: &&PieceView| {
        let first = edition.battle.place(piece.id);
        piece.place != Place::Unknown && !(edition.is_secret(piece.id) && piece.place == first)
    };
    let column = column_width(width, 3);
    let armies = Side::BOTH.map(|side| {
        let pieces = last.view.pieces.iter().filter(|piece| piece.side == side).filter(is_told);
        order_of_battle::list(edition, side, pieces.map(|piece| (piece, fate(piece))), column)
    });
    let below = order_of_battle::beside(armies, cost(&game.report(), column), width, book.room() * 0.55);
    let needed = columns(&below.blocks, below.columns, width, f64::INFINITY).0.height + 16.0;
    let mut map = Map::new(&edition.country, width, (book.room() - needed).max(book.room() * 0.4) - Map::SCALE);
    map.set_out(&last.view);
    map.key(&last.view, &edition.keys);
    map.name_places();
    book.add([map.with_scale(width).after(4.0)]);
    book.add_in_columns(below.blocks, below.columns);

    book.begin(Section::Report, "Turn by turn", None);
    turns.iter().for_each(|turn| self::turn(turn, edition, tallest, book));
}

fn verdict(edition: &Edition, last: &Turn) -> Prose {
    let (verdict, reason) = match &last.view.outcome {
        None if last.number == 0 => ("Not yet begun.".into(), ""),
        None => (format!("Unfinished, in turn {}.", last.number), ""),
        Some(outcome) => {
            let result = outcome.winner.map_or("A draw".into(), |side| format!("Victory for {}", edition.name(side)));
            (format!("{result} in turn {}.", last.number), outcome.reason.as_str())
        }
    };
    Prose::new(&verdict, Face::Bold.at(12.0).inked(Colour::RED)).then(reason, Face::Serif.at(12.0))
}

fn fate(piece: &PieceView) -> String {
    match piece.place {
        Place::Lost => "lost".into(),
        Place::Withdrawn => "withdrew".into(),
        Place::Exited => "got through".into(),
        Place::Absent | Place::Due => "not engaged".into(),
        _ if piece.strength < piece.full_strength => format!("{} of {} left", piece.strength, piece.full_strength),
        _ => "unhurt".into(),
    }
}

/// The two sides' losses and luck, and what the marks on the turns' maps mean.
fn cost(report: &Report, width: f64) -> Vec<Block> {
    let mut table = Table::new([("", Align::Left), ("", Align::Centre), ("", Align::Centre)], 8.5).stretching(0);
    let [first, second] = Side::BOTH.map(|side| tag("    ", side, 6.0).into());
    table.row([Prose::default().into(), first, second]);
    let figures: [(&str, &dyn Fn(Side) -> String); 6] = [
        ("Units lost", &|side| report.units_lost[side].to_string()),
        ("Leaders lost", &|side| report.leaders_lost[side].to_string()),
        ("Strength lost", &|side| report.losses.iter().map(|turn| turn[side]).sum::<u32>().to_string()),
        ("Attack dice rolled", &|side| report.luck[side].dice.to_string()),
        ("Hits that they scored", &|side| report.luck[side].hits.to_string()),
        ("Hits to be expected", &|side| format!("{:.0}", report.luck[side].expected)),
    ];
    for (index, (label, figure)) in figures.into_iter().enumerate() {
        let [first, second] = Side::BOTH.map(figure);
        if index == 0 || first != "0" || second != "0" {
            table.row([label, &first, &second].map(|text| Prose::new(text, TEXT).into()));
        }
    }
    let mut signs = [(); 3].map(|()| Block::new(24.0, 11.0));
    for (side, y) in Side::BOTH.into_iter().zip([2.5, 8.5]) {
        arrow(&[Point::new(1.0, y), Point::new(22.0, y)], Some(side), 1.2, &mut signs[0]);
    }
    signs[1].line(kurbo::Line::new((1.0, 5.5), (21.0, 5.5)), Colour::RED.pen(0.8).dashed(1.2, 1.2));
    signs[1].fill(Circle::new((21.0, 5.5), 1.6), Colour::RED);
    cross(Point::new(12.0, 5.5), 3.2, &mut signs[2]);
    let mut legend = Table::new([("", Align::Left); 2], 8.5).stretching(1).unruled();
    for (sign, meaning) in signs.into_iter().zip(["Each side's moves", "An attack", "A piece lost"]) {
        legend.row([sign.into(), Prose::new(meaning, TEXT).into()]);
    }
    [
        vec![heading("The cost", width)],
        table.blocks(width),
        vec![heading("On each turn's map", width)],
        legend.blocks(width),
    ]
    .concat()
}

fn turn(turn: &Turn, edition: &Edition, tallest: f64, book: &mut Book) {
    let width = book.width();
    let mut map = Map::new(&edition.country, width * MAP_SHARE, tallest);
    turn.moves.iter().for_each(|(side, way)| drop(map.arrow(way, Some(*side), false)));
    map.set_out(&turn.view);
    turn.attacks.iter().for_each(|&[from, to]| map.attack(from, to));
    let losses: Vec<(_, Rect)> = turn.losses.iter().map(|&(piece, spot)| (piece, map.loss(spot))).collect();
    map.key(&turn.view, &edition.keys);
    for (piece, mark) in losses {
        map.attach(tag(edition.key(piece), edition.scenario.piece(piece).side, map.key_size()), mark);
    }
    let map = map.finish();

    let quiet = match (turn.number, turn.attacks.len()) {
        (0, _) => "The armies as they stood before the first turn.".into(),
        (_, 0) => "There was no fighting.".into(),
        (_, attacks) => format!("{}, with no loss or retreat.", counted(attacks, "attack")),
    };
    let beside = width - map.width - 6.0;
    let mut told = turn.news.iter().map(|news| dispatch(news, beside)).collect::<Vec<_>>();
    while height_of(&told) > map.height - 14.0 {
        told.pop();
    }
    let rest: Vec<_> = turn.news[told.len()..].iter().map(|news| dispatch(news, column_width(width, 3))).collect();
    told.extend(turn.news.is_empty().then(|| Prose::new(&quiet, Style::ASIDE).block(beside, Align::Left, 9)));
    let title = if turn.number == 0 { "The armies deploy".into() } else { format!("Turn {}", turn.number) };
    let told = Block::stack([Block::new(beside, 10.0)].into_iter().chain(told));
    book.add([heading(&title, width), Block::row([map, told], 6.0)]);
    book.add_in_columns(rest, 3);
}

fn dispatch(news: &News, width: f64) -> Block {
    let style = |is_grave: bool| if is_grave { TEXT.in_face(Face::Bold) } else { TEXT };
    let prose =
        news.sentences.iter().fold(Prose::default(), |prose, (text, is_grave)| prose.then(text, style(*is_grave)));
    let words = prose.block(width - 9.0, Align::Left, 50);
    let mut block = Block::new(width, words.height);
    news.side.into_iter().for_each(|side| block.put(tag("", side, 3.6), (0.0, 2.6)));
    block.put(words, (9.0, 0.0));
    block.after(2.5)
}
