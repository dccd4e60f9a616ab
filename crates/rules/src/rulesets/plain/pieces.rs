//! N1: a piece is whatever the scenario says it is.

use std::ops::RangeInclusive;

use super::looks;
use crate::rulesets::{Accepts, Key, Portrait};
use crate::scenario::{Problems, Traits, vet_stacking};
use crate::words::{capitalised, spaced};
use crate::{Footprint, Measure, PieceSetup, Role, Scenario};

pub(super) const UNIT: &str = "unit";
pub(super) const LEADER: &str = "leader";
/// They mean whatever the players' rules say.
pub(super) const STATUSES: [&str; 4] = ["disordered", "broken", "wounded", "column"];
/// In millimetres.
const BASES: RangeInclusive<u16> = 10..=600;

pub(super) fn keys() -> impl Iterator<Item = Key> {
    let keys = [
        ("look", Accepts::Words(looks::all())),
        ("figures", Accepts::Number(1..=60)),
        ("hit-points", Accepts::Number(1..=99)),
    ];
    keys.into_iter().map(|(word, accepts)| Key { word, accepts })
}

pub(super) fn base_keys() -> impl Iterator<Item = Key> {
    ["width", "depth", "diameter"].into_iter().map(|word| Key { word, accepts: Accepts::Number(BASES) })
}

pub(super) fn portray(kind: &'static str, traits: &Traits, _options: &Traits) -> Portrait {
    let usual = || looks::of_role(if kind == LEADER { Role::Leader } else { Role::Unit })[0];
    let (look, figures) = (traits.word("look").unwrap_or_else(usual), traits.number("figures"));
    Portrait {
        look,
        name: capitalised(&spaced(look)),
        strength: figures.or(traits.number("hit-points")).unwrap_or(1) as u8,
        measure: figures.map(|_| Measure::Figures),
        footprint: None,
    }
}

pub(super) fn portray_on_a_base(kind: &'static str, traits: &Traits, options: &Traits) -> Portrait {
    let portrait = portray(kind, traits, options);
    let usual = looks::usual_base(portrait.look);
    let [usual_width, usual_depth] = usual.size().map(|length| length as u16);
    let footprint = match ["diameter", "width", "depth"].map(|key| traits.number(key)) {
        [Some(diameter), ..] => Footprint::Disc { diameter },
        [None, None, None] => usual,
        [None, width, depth] => {
            Footprint::Base { width: width.unwrap_or(usual_width), depth: depth.unwrap_or(usual_depth) }
        }
    };
    Portrait { footprint: Some(footprint), ..portrait }
}

pub(super) fn vet(scenario: &Scenario, problems: &Problems) {
    vet_stacking(scenario, PieceSetup::starts_at, ["N3"; 2], problems);
    for piece in &scenario.pieces {
        for [kept, ignored] in [["figures", "hit-points"], ["diameter", "width"], ["diameter", "depth"]] {
            if piece.traits.number(kept).and(piece.traits.number(ignored)).is_some() {
                problems.warn(piece.line, format!("{} has \"{kept}\", so its \"{ignored}\" is ignored", piece.name));
            }
        }
    }
}
