//! What each regiment has done in the war.

use crate::words::{capitalised, within_a_sentence};
use crate::{Deed, DeedKind, Fixture, Side, War};

/// A regiment and its record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Colours {
    pub name: String,
    /// Its `type`.
    pub kind: &'static str,
    /// The name of its silhouette.
    pub look: &'static str,
    /// The number of each battle that it was sent to.
    pub battles: Vec<u16>,
    /// Those in which it was lost and not saved, and after which it was raised again.
    pub reverses: Vec<u16>,
    /// The earliest first.
    pub honours: Vec<Honour>,
}

/// A name on a regiment's colours.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Honour {
    /// The battle's number.
    pub battle: u16,
    /// None for a share in a victory.
    pub deed: Option<DeedKind>,
    /// "Otterby", "Storming of Crow Wood".
    pub text: String,
}

impl War {
    /// A country's regiments, in the order of the campaign file. Empty in a supply campaign.
    pub fn regiments(&self, side: Side) -> Vec<Colours> {
        let regiments = self.campaign.press().into_iter().flat_map(|press| &press.nations[side].regiments);
        let record = |regiment: &super::Regiment| {
            let rules = self.campaign.rules;
            let look = (rules.portray)(rules, side, regiment.kind, &regiment.traits, &self.campaign.options).look;
            let (mut battles, mut reverses, mut honours) = (Vec::new(), Vec::new(), Vec::new());
            for (fixture, result) in self.battles() {
                let unit = fixture.units(side).into_iter().find(|&unit| fixture.scenario.piece(unit).id == regiment.id);
                if unit.is_none() {
                    continue;
                }
                battles.push(fixture.number);
                if result.losses.iter().any(|loss| loss.unit == unit && !loss.is_saved()) {
                    reverses.push(fixture.number);
                }
                honours.extend((result.winner == Some(side)).then(|| honour(fixture, None)));
                honours
                    .extend(result.deeds.iter().filter(|deed| deed.unit == unit).map(|it| honour(fixture, Some(it))));
            }
            Colours { name: regiment.name.clone(), kind: regiment.kind, look, battles, reverses, honours }
        };
        regiments.map(record).collect()
    }
}

fn honour(fixture: &Fixture, deed: Option<&Deed>) -> Honour {
    let place = deed.and_then(|deed| deed.position.as_deref()).map_or_else(|| fixture.place.clone(), within_a_sentence);
    let deed = deed.map(|deed| deed.kind);
    let text = match deed {
        None => capitalised(&place),
        Some(DeedKind::Glorious) => format!("Storming of {place}"),
        Some(DeedKind::Valiant) => format!("Defence of {place}"),
        Some(DeedKind::Charge) => format!("Charge at {place}"),
    };
    Honour { battle: fixture.number, deed, text }
}
