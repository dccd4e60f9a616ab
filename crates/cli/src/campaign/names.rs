//! Sides, units and squares, as a person types them.

use sandtable_rules::internal::{War, alike};
use sandtable_rules::{Cell, PieceId, Scenario, Side};

use crate::Failure;
use crate::words::{ALIKE, either, nearest};

/// Someone that a loss or a deed is put down to.
#[derive(Clone, Copy)]
pub struct Who {
    pub side: Side,
    /// None if only the side is named.
    pub unit: Option<PieceId>,
}

/// A thing that can be named.
struct Bearer<'a, T> {
    thing: T,
    name: &'a str,
    /// What to type to tell it from others of that name.
    id: String,
}

pub fn side(scenario: &Scenario, typed: &str) -> Result<Side, Failure> {
    find(typed, "side", &sides(scenario).collect::<Vec<_>>()).map(|who| who.side)
}

pub fn unit(scenario: &Scenario, typed: &str) -> Result<Who, Failure> {
    find(typed, "unit in this battle called", &units(scenario).collect::<Vec<_>>())
}

/// A side comes first, so "Novia" is Greater Novia even beside a Novia Guard. Only a unit's whole name is stronger.
pub fn who(scenario: &Scenario, typed: &str) -> Result<Who, Failure> {
    let is_a_unit = units(scenario).any(|unit| unit.is_named(typed));
    match side(scenario, typed) {
        Ok(side) if !is_a_unit => Ok(Who { side, unit: None }),
        _ => find(
            typed,
            "side or unit in this battle called",
            &sides(scenario).chain(units(scenario)).collect::<Vec<_>>(),
        ),
    }
}

pub fn square(war: &War, typed: &str) -> Result<Cell, Failure> {
    let Some(map) = war.campaign().map() else {
        return Err(Failure::Refused("this campaign has no map: its battles are arranged by the dice (P2)".into()));
    };
    let squares = map.squares.iter().map(|it| Bearer { thing: it.cell, name: &it.name, id: it.cell.to_string() });
    // A cell that is off the map is left for the rules to refuse.
    typed.trim().parse().or_else(|_| find(typed, "square", &squares.collect::<Vec<_>>()))
}

fn units(scenario: &Scenario) -> impl Iterator<Item = Bearer<'_, Who>> {
    scenario.everyone().map(|unit| {
        let piece = scenario.piece(unit);
        Bearer { thing: Who { side: piece.side, unit: Some(unit) }, name: &piece.name, id: piece.id.clone() }
    })
}

fn sides(scenario: &Scenario) -> impl Iterator<Item = Bearer<'_, Who>> {
    Side::BOTH.into_iter().map(|side| {
        let name = &scenario.sides[side].name;
        Bearer { thing: Who { side, unit: None }, name, id: name.clone() }
    })
}

impl<T> Bearer<'_, T> {
    fn in_full(&self) -> String {
        if self.id == self.name { self.id.clone() } else { format!("{} ({})", self.id, self.name) }
    }

    fn has_the_id(&self, typed: &str) -> bool {
        self.id == typed.trim()
    }

    fn is_named(&self, typed: &str) -> bool {
        alike(&words(self.name).join(" "), &words(typed).join(" "))
    }

    fn is(&self, typed: &str) -> bool {
        self.is_named(typed) || alike(&self.id, typed)
    }

    fn has(&self, typed: &str) -> bool {
        let typed = words(typed);
        !typed.is_empty() && words(self.name).windows(typed.len()).any(|part| alike(&part.join(" "), &typed.join(" ")))
    }
}

/// By its id, by its name, or by some whole words of its name.
fn find<T: Copy>(typed: &str, noun: &str, bearers: &[Bearer<T>]) -> Result<T, Failure> {
    let tests: [fn(&_, &str) -> bool; 3] = [Bearer::has_the_id, Bearer::is, Bearer::has];
    for test in tests {
        match &bearers.iter().filter(|bearer| test(*bearer, typed)).collect::<Vec<_>>()[..] {
            [] => {}
            [one] => return Ok(one.thing),
            several => {
                let meant: Vec<_> = several.iter().map(|bearer| bearer.in_full()).collect();
                return Err(Failure::Refused(format!("\"{typed}\" could be {}", either(&meant))));
            }
        }
    }
    let names: Vec<_> = bearers.iter().map(|bearer| bearer.name.to_lowercase()).collect();
    let near = nearest(typed, &names).filter(|(_, likeness)| *likeness >= ALIKE);
    let advice = match bearers.iter().find(|it| near.is_some_and(|(name, _)| name == it.name.to_lowercase())) {
        Some(bearer) => format!("did you mean \"{}\"?", bearer.name),
        None if bearers.len() == Side::BOTH.len() => {
            format!("choose {}", either(&bearers.iter().map(|bearer| bearer.name).collect::<Vec<_>>()))
        }
        None => "`campaign next` lists them".into(),
    };
    Err(Failure::Refused(format!("there is no {noun} \"{typed}\"; {advice}")))
}

/// Without capitals, apostrophes or a leading "the".
fn words(name: &str) -> Vec<String> {
    let name = name.to_lowercase().replace(['\'', '’'], "");
    // An accent may be typed as a character of its own.
    let is_a_break =
        |letter: char| letter.is_whitespace() || letter.is_ascii_punctuation() || "–—“”«»".contains(letter);
    let words = name.split(is_a_break).filter(|word| !word.is_empty());
    words.skip_while(|word| *word == "the").map(String::from).collect()
}
