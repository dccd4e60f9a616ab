//! What has happened in a war, for people.

use sandtable_rules::internal::War;
use sandtable_rules::{BySide, Side};

use super::{front, press};
use crate::Failure;
use crate::columns::Align::{Left, Right};
use crate::columns::Columns;
use crate::narration;
use crate::words::{counted, thousands, wrapped};

/// Those that say anything, with empty lines between.
pub fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

pub fn heading(war: &War) -> String {
    let campaign = war.campaign();
    let [first, second] = Side::BOTH.map(|side| narration::commanded(&campaign.sides[side].name, &war.seats()[side]));
    let length = campaign.press().map(|press| format!(", {}", counted(press.battles.into(), "battle")));
    let (title, rules, length) = (&campaign.title, campaign.rules.title, length.unwrap_or_default());
    let rules = if title == rules { String::new() } else { format!(" · {rules}") };
    format!("{title}{rules}\n{first} against {second}{length}, seed {}\n", war.seed())
}

/// Public opinion or the map, whichever the campaign has.
pub fn standing(war: &War) -> String {
    press::opinion(war) + &front::map(war)
}

/// Every chapter in a line, with where it left the war.
pub fn chronicle(war: &War) -> String {
    let (sides, opinion) = (&war.campaign().sides, war.opinion());
    let after = |chapters: usize| {
        BySide::from_fn(|side| match war.front_after(chapters) {
            Some(front) => format!("{}, {:>5} t", front.squares(side), thousands(front.supplies[side])),
            None => opinion.get(chapters).map(|opinion| format!("{}%", opinion[side])).unwrap_or_default(),
        })
    };
    let [first, second] = Side::BOTH.map(|side| sides[side].name.as_str());
    let mut table = Columns::headed([("Battle", Right), (first, Right), (second, Right), ("", Left)]);
    let BySide([first, second]) = after(0);
    let measure = if opinion.is_empty() { "Squares and supplies" } else { "Public opinion" };
    table.row([&"", &first, &second, &format!("{measure} at the start.")]);
    for (index, chapter) in war.history().iter().enumerate() {
        let number = chapter.battle().map(|(fixture, _)| fixture.number.to_string()).unwrap_or_default();
        let BySide([first, second]) = after(index + 1);
        table.row([&number, &first, &second, &war.summary(index).unwrap_or_default()]);
    }
    table.to_string()
}

/// The place in the history of the battle with this number, or else of the last battle if there is one.
pub fn chapter_of(war: &War, number: Option<u16>) -> Result<Option<usize>, Failure> {
    let chapter = war.history().iter().rposition(|chapter| {
        chapter.battle().is_some_and(|(fixture, _)| number.is_none_or(|number| number == fixture.number))
    });
    match (number, chapter) {
        (Some(number), None) => {
            let fought = counted(war.battles().count(), "battle");
            Err(Failure::Refused(format!("there is no battle {number} to show: the campaign has had {fought}")))
        }
        _ => Ok(chapter),
    }
}

/// A past battle in full: the accounts and the front pages, or where there are none, the losses.
pub fn battle(war: &War, chapter: usize) -> String {
    let Some((fixture, result)) = war.history().get(chapter).and_then(|chapter| chapter.battle()) else {
        return String::new();
    };
    let summary = format!("Battle {}. {}", fixture.number, war.summary(chapter).unwrap_or_default());
    if war.campaign().press().is_none() {
        let [first, second] = Side::BOTH.map(|side| {
            let (lost, force) = (result.losses_of(side).count(), fixture.units(side).len());
            format!("{} {lost} of {force}", war.campaign().sides[side].name)
        });
        return wrapped(&format!("{summary}\nUnits lost: {first}, {second}."), "");
    }
    let accounts = Side::BOTH.map(|side| press::account(war, chapter, side));
    let pages = Side::BOTH.map(|side| press::front_page(war, chapter, side));
    paragraphs([wrapped(&summary, "")].into_iter().chain(accounts).chain(pages))
}

/// The chapters from this one on.
pub fn news(war: &War, first: usize) -> String {
    paragraphs(war.history().iter().enumerate().skip(first).map(|(index, chapter)| match chapter.battle() {
        Some(_) => battle(war, index),
        None => wrapped(&war.summary(index).unwrap_or_default(), ""),
    }))
}

/// Empty until the war is over.
pub fn verdict(war: &War) -> String {
    war.ending().map(|ending| wrapped(&format!("{} ({})", ending.reason, ending.rule), "")).unwrap_or_default()
}
