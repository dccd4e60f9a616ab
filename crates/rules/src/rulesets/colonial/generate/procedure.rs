//! The dice that set a table (C3 to C6), and a record of them for the foot of its file.

use super::picks::{self, Pick};
use super::survey::{Plot, Quarter, Survey};
use super::{areas, courses, hills, names};
use crate::Edge;
use crate::generator::Lot;
use crate::rulesets::colonial::terrain::Land;

/// C3: both roll, and the higher attacks.
pub(super) fn first_side_attacks(lot: &mut Lot) -> bool {
    loop {
        let (first, second) = (lot.between(1, 6), lot.between(1, 6));
        if first != second {
            return first > second;
        }
    }
}

pub(super) struct Setting {
    pub(super) survey: Survey,
    /// The attacker's base edge.
    pub(super) attacked_from: Edge,
    /// Comments, as TOML.
    pub(super) record: String,
}

impl Setting {
    pub(super) fn roll(lot: &mut Lot, size: [f64; 2]) -> Self {
        let (mut survey, picks) = (Survey::bare(size), picks::pick(lot));
        let mut record = String::from("# The defender's picks, and their dice (C3 to C5):\n");
        let wants_a_waterway = picks.iter().any(|pick| pick.land == Land::Waterway);
        for pick in picks {
            let (die, size) = (lot.between(1, 6), if pick.is_double { "double " } else { "" });
            let quarter = quarter(lot, &survey, die);
            let outcome = lay(lot, &mut survey, pick, quarter, wants_a_waterway).unwrap_or("discarded".into());
            record += &format!("# - {size}{}, rolled {die}, quarter {}: {outcome}\n", pick.land.word(), quarter.0 + 1);
        }
        let (named, die) = (preferred_edge(lot, &survey), lot.between(1, 6));
        record += &format!("# The attacker named the {} edge, and rolled {die} (C6).\n", named.word());
        // C6: the others are 1, 2 and 3, clockwise from it.
        let attacked_from = if die >= 4 { named } else { Edge::ALL[(named as usize + usize::from(die)) % 4] };
        Self { survey, attacked_from, record }
    }
}

/// C4: the defender chooses the emptiest, and the attacker the fullest, where the feature may not fit.
fn quarter(lot: &mut Lot, survey: &Survey, die: u8) -> Quarter {
    let crowd = |quarter: &Quarter| {
        let is_there = |plot: &&Plot| plot.tracing.points.iter().any(|&at| survey.quarter_of(at) == *quarter);
        survey.plots.iter().filter(is_there).count()
    };
    let mut quarters = Quarter::ALL;
    lot.shuffle(&mut quarters);
    quarters.sort_by_key(crowd);
    match die {
        5 => quarters[0],
        6 => quarters[3],
        _ => Quarter(usize::from(die) - 1),
    }
}

/// Its name, and any dice for its contours. None if it does not fit.
fn lay(lot: &mut Lot, survey: &mut Survey, pick: Pick, quarter: Quarter, wants_a_waterway: bool) -> Option<String> {
    let land = pick.land;
    let tracing = match land {
        Land::Waterway => {
            let (coast, tracing) = courses::waterway(lot, survey, quarter)?;
            survey.coast = Some(coast);
            tracing
        }
        Land::River | Land::Wadi | Land::Road | Land::Railway => courses::course(lot, survey, land, quarter)?,
        Land::MudFlats => areas::mud_flats(lot, survey, quarter)?,
        _ => areas::patch(lot, survey, pick, quarter, wants_a_waterway && land == Land::Rough)?,
    };
    let name = names::place(lot, land);
    let (contours, dice) = hills::contours(lot, pick, &tracing);
    let dice: String = dice.iter().map(|die| format!(", {die} for a contour")).collect();
    survey.plots.push(Plot { land, name: Some(name.clone()), tracing });
    survey.plots.extend(contours.into_iter().map(|tracing| Plot { land, name: None, tracing }));
    Some(name + &dice)
}

/// C6: not one of the two nearest a town. Of the rest, he likes a long one with dry land behind him.
fn preferred_edge(lot: &mut Lot, survey: &Survey) -> Edge {
    let mut edges = Edge::ALL.to_vec();
    if let Some(town) = survey.find(Land::Town) {
        let gap = |edge| town.points.iter().map(|&at| survey.inland(at, edge)).fold(f64::INFINITY, f64::min);
        edges.sort_by(|&one, &other| gap(one).total_cmp(&gap(other)));
        edges.drain(..2);
    }
    lot.shuffle(&mut edges);
    edges.sort_by_key(|&edge| (survey.coast == Some(edge), survey.table.baseline(edge).1 < survey.size[0]));
    edges[0]
}
