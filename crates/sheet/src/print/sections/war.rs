//! A whole war: where it stands, and then each battle with its ground and what came of it.

use sandtable_rules::Side;
use sandtable_rules::internal::{BattleResult, Fixture, Occasion, War};

use super::{newspaper, standing};
use crate::print::Section;
use crate::print::edition::Edition;
use crate::print::layout::{Align, Block, Book, Face, Prose, Style, Table};
use crate::print::layout::{column_width, heading, height_of, masthead, side_heading};
use crate::print::map::Map;
use crate::print::words::{capitalised, counted, titled};

const TEXT: Style = Face::Serif.at(9.0);

pub(super) fn write(war: &War, book: &mut Book) {
    let (campaign, width) = (war.campaign(), book.width());
    let [first, second] = &campaign.sides.0;
    book.begin(Section::War, Section::War.label(), None);
    book.add([masthead(
        campaign.rules.title,
        &campaign.title,
        &format!("{} against {}", first.name, second.name),
        width,
    )]);
    let column = column_width(width, 2);
    book.add_in_columns(Prose::new(&campaign.briefing, Style::BODY).lines(column, Align::Left), 2);
    book.add([heading(if war.ending().is_some() { "How it ended" } else { "The story so far" }, width)]);
    book.add(Prose::new(&war.story(), Style::BODY).lines(width, Align::Left));
    book.add(standing::opinion(war, width).or_else(|| standing::front(war, war.history().len(), None, width, 330.0)));
    book.add([heading("Chronicle", width)].into_iter().chain(chronicle(war).blocks(width)));

    for (chapter, past) in war.history().iter().enumerate() {
        if let Some((fixture, result)) = past.battle() {
            battle(war, chapter, fixture, result, book);
        }
    }
    if campaign.press().is_some() && war.battles().next().is_some() {
        book.begin(Section::War, "Battle honours", None);
        book.add([masthead(campaign.rules.title, "Battle honours", &campaign.title, width)]);
        for side in Side::BOTH {
            book.add(
                [side_heading(&campaign.sides[side].name, side, width)]
                    .into_iter()
                    .chain(honours(war, side).blocks(width)),
            );
        }
    }
}

fn chronicle(war: &War) -> Table {
    let ([first, second], opinion) = (&war.campaign().sides.0, war.opinion());
    let columns =
        [("Battle", Align::Centre), ("", Align::Left), (&first.name, Align::Right), (&second.name, Align::Right)];
    let mut table = Table::new(columns, 9.0).stretching(1);
    for chapters in 0..=war.history().len() {
        let [first, second] = Side::BOTH.map(|side| match war.front_after(chapters) {
            Some(front) => {
                format!("{}, {} t", counted(front.squares(side), "square"), front.supplies[side]).replace(' ', "\u{a0}")
            }
            None => opinion.get(chapters).map(|opinion| format!("{}%", opinion[side])).unwrap_or_default(),
        });
        let last = chapters.checked_sub(1);
        let number = last.and_then(|last| war.history()[last].battle()).map(|(fixture, _)| fixture.number.to_string());
        let summary = last.and_then(|last| war.summary(last)).unwrap_or_else(|| "At the start.".into());
        table.row([number.unwrap_or_default(), summary, first, second].map(|text| Prose::new(&text, TEXT).into()));
    }
    table
}

fn battle(war: &War, chapter: usize, fixture: &Fixture, result: &BattleResult, book: &mut Book) {
    let (width, place) = (book.width(), capitalised(&fixture.place));
    book.begin(Section::War, &format!("Battle {}: {place}", fixture.number), None);
    book.add([masthead(&format!("Battle {} · {}", fixture.number, fixture.occasion.name()), &place, "", width)]);
    let summary = war.summary(chapter).unwrap_or_default();
    book.add(
        Prose::new(&fixture.why, Style::BODY).then(&summary, Style::BODY.in_face(Face::Bold)).lines(width, Align::Left),
    );

    let column = column_width(width, 2);
    let accounts = Side::BOTH.map(|side| {
        let name = side_heading(&war.campaign().sides[side].name, side, column);
        [name].into_iter().chain(account(war, chapter, fixture, result, side).blocks(column)).collect::<Vec<_>>()
    });
    let tallest = accounts.iter().map(|blocks| height_of(blocks)).fold(0.0, f64::max);
    let room = (book.room() - tallest - 30.0).max(book.room() / 2.0);
    let attack = if let Occasion::Attack(attack) = fixture.occasion { Some(attack) } else { None };
    let front = standing::front(war, chapter + 1, attack, width, room * 0.5);
    let edition = Edition::new(&fixture.scenario, None);
    let mut map =
        Map::new(&edition.country, width, room - front.as_ref().map_or(0.0, |front| front.height) - Map::SCALE);
    map.set_out(&edition.view);
    map.name_places();
    book.add([map.with_scale(width).after(6.0)].into_iter().chain(front));
    if tallest < book.room() - 10.0 {
        book.add([Block::row(accounts.map(Block::stack), width - 2.0 * column).after(10.0)]);
    } else {
        book.add_in_columns(accounts.concat(), 2);
    }

    let pages =
        Side::BOTH.map(|side| Some(newspaper::front_page(&war.front_page(chapter, side)?, fixture, side, width)));
    if pages.iter().any(Option::is_some) {
        book.begin(Section::War, &format!("Front pages: {place}"), None);
        book.add(pages.into_iter().flatten());
    }
}

/// What a battle did to a country's opinion, or else which units it cost.
fn account(war: &War, chapter: usize, fixture: &Fixture, result: &BattleResult, side: Side) -> Table {
    let mut table = Table::new([("", Align::Left), ("", Align::Right)], 9.0).stretching(0);
    let mut row = |text: &str, figure: String, face: Face| {
        table.row([text, &figure].map(|text| Prose::new(text, TEXT.in_face(face)).into()));
    };
    match war.account(chapter, side) {
        Some(account) => {
            row("Opinion before the battle", format!("{}%", account.before), Face::Italic);
            for item in &account.items {
                row(&item.text, if item.points == 0 { "0".into() } else { format!("{:+}", item.points) }, Face::Serif);
            }
            row("Opinion after it", format!("{}%", account.after), Face::Bold);
        }
        None => {
            let (lost, force) = (result.losses_of(side).count(), fixture.units(side).len());
            row("Units lost", format!("{lost}\u{a0}of\u{a0}{force}"), Face::Bold);
            let units = result.losses_of(side).filter_map(|loss| loss.unit);
            let names: Vec<_> = units.map(|unit| fixture.scenario.piece(unit).name.as_str()).collect();
            if !names.is_empty() {
                row(&names.join(", "), String::new(), Face::Serif);
            }
        }
    }
    table
}

fn honours(war: &War, side: Side) -> Table {
    let columns = [
        ("Regiment", Align::Left),
        ("Arm", Align::Left),
        ("Battles", Align::Centre),
        ("Times lost", Align::Centre),
        ("Honours", Align::Left),
    ];
    let mut table = Table::new(columns, 9.0).stretching(4);
    for colours in war.regiments(side) {
        let honours: Vec<_> = colours.honours.iter().map(|honour| honour.text.as_str()).collect();
        let [battles, reverses] = [&colours.battles, &colours.reverses].map(|all| all.len().to_string());
        let row = [
            (colours.name, Face::Bold),
            (titled(colours.kind), Face::Serif),
            (battles, Face::Serif),
            (reverses, Face::Serif),
            (honours.join(" · "), Face::Italic),
        ];
        table.row(row.map(|(text, face)| Prose::new(&text, TEXT.in_face(face)).into()));
    }
    table
}
