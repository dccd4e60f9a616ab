//! Invented Norman places, and each army's equipment.

use super::table::{Layout, SIZE};
use crate::generator::{Country, Entry, Lot, Theatre};
use crate::table::Paths;
use crate::{BySide, Cell, Going, Grid, Landscape, Side};

static BOCAGE: Theatre = Theatre { word: "bocage", river: 0.0, cover: &[], pairs: [0, 0] };

const OPENINGS: &[&str] = &[
    "Aube", "Belle", "Bran", "Cor", "Cresse", "Fonte", "Fran", "Gran", "Haute", "Long", "Mar", "Mon", "Neu", "Orme",
    "Pierre", "Quer", "Roque", "Sau", "Tour", "Vau", "Ver",
];
const ENDINGS: &[&str] = &["ville", "court", "mesnil", "val", "tot", "bec", "lieu", "champ"];
const FARMS: &[&str] = &["Le Mesnil", "La Grange", "Le Moulin", "Les Ormes", "Le Manoir", "La Forge", "Le Pressoir"];
const WOODS: &[&str] = &[
    "Abbey", "Badger", "Beech", "Charcoal", "Crow", "Diamond", "Hazel", "Hunter's", "Kidney", "Oblong", "Owl", "Square",
];
const RIVERS: &[&str] = &["Aurette", "Drance", "Lisonne", "Merlette", "Sorre", "Vireuse"];
const BRIDGES: &[&str] = &["Chapel", "Iron", "Mill", "Stone", "Tannery", "Toll"];

/// For each type, the Commonwealth's id and name, and then the Germans'.
const EQUIPMENT: [(&str, [(&str, &str); 2]); 15] = [
    ("infantry", [("rifles", "Rifles"), ("grenadiers", "Grenadiers")]),
    ("mortar", [("mortars", "Mortars"), ("werfer", "Granatwerfer")]),
    ("anti-tank-gun", [("six", "Six-pounders"), ("pak", "Pak 40s")]),
    ("field-gun", [("guns", "Field Battery"), ("howitzers", "Howitzers")]),
    ("anti-aircraft-gun", [("bofors", "Bofors Guns"), ("flak", "Flak Guns")]),
    ("motorised-infantry", [("lorried", "Lorried Rifles"), ("fusiliers", "Lorried Fusiliers")]),
    ("observer", [("observer", "Forward Observer"), ("spotter", "Artillery Spotter")]),
    ("tank-destroyer", [("achilles", "Achilles Troop"), ("marders", "Marders")]),
    ("self-propelled-gun", [("sextons", "Sextons"), ("wespes", "Wespes")]),
    ("armoured-infantry", [("motor", "Motor Platoon"), ("hanomags", "Panzergrenadiers")]),
    ("armoured-car", [("daimlers", "Daimlers"), ("pumas", "Pumas")]),
    ("tank", [("shermans", "Shermans"), ("panzers", "Panzer IVs")]),
    ("heavy-tank", [("churchills", "Churchills"), ("tigers", "Tigers")]),
    ("pillbox", [("pillbox", "Strongpoint"), ("bunker", "Bunker")]),
    ("aircraft", [("typhoons", "Typhoons"), ("jabos", "Focke-Wulfs")]),
];

/// A name for a square of the map.
pub(super) fn place(lot: &mut Lot, landscape: Landscape) -> String {
    let village = lot.coin(OPENINGS, ENDINGS);
    match landscape {
        Landscape::Woods => format!("{village} Wood"),
        Landscape::River => format!("{village} Bridge"),
        _ => village,
    }
}

fn christen(lot: &mut Lot, kind: &str) -> String {
    match kind {
        "buildings" => lot.fresh(FARMS).into(),
        "woods" => format!("{} Wood", lot.fresh(WOODS)),
        "bridge" => format!("{} Bridge", lot.fresh(BRIDGES)),
        _ => format!("The {}", lot.fresh(RIVERS)),
    }
}

/// Squares of one kind that touch are one feature, with one name. So are the two halves of a town on a river.
pub(super) fn country(lot: &mut Lot, layout: &Layout, place: &str) -> Country {
    let mut country = Country::bare(&BOCAGE, (Grid::Square, SIZE, SIZE), christen);
    let mut left: Vec<_> = layout.heart.iter().chain(layout.features.keys()).copied().collect();
    // Farmland has no feature of its own to name, so its name goes to the first village.
    let village = || left.iter().copied().find(|cell| layout.features[cell] == "buildings");
    let named = layout.heart.first().copied().or_else(village);
    while let Some(&first) = left.first() {
        let kind = layout.features[&first];
        let is_alike = |cell: &Cell| layout.features.get(cell) == Some(&kind) && left.contains(cell);
        let going = |cell| if is_alike(&cell) { Going::Open } else { Going::Barred };
        let touching = Paths::from(&layout.table, first, u8::MAX, going);
        let is_part = |cell: &Cell| {
            let is_one_town = layout.heart.contains(&first) && layout.heart.contains(cell);
            is_alike(cell) && (*cell == first || ["river", "fields"].contains(&kind) || is_one_town)
                || touching.ends().any(|(end, _)| end == *cell)
        };
        let cells: Vec<_> = layout.table.cells().filter(is_part).collect();
        left.retain(|cell| !cells.contains(cell));
        let name = match named {
            Some(named) if cells.contains(&named) => Some(place.to_owned()),
            _ => (kind != "fields").then(|| christen(lot, kind)),
        };
        country.add(kind, name, cells);
    }
    country.add("road", None, layout.roads.iter().copied().collect());
    country
}

/// The second side has the German equipment, unless only the first is called German.
pub(super) fn units(sides: &BySide<String>, side: Side, picks: &[&'static str]) -> Vec<Entry> {
    let is_german = |side: Side| sides[side].to_lowercase().contains("german");
    let germans = if is_german(Side::First) && !is_german(Side::Second) { Side::First } else { Side::Second };
    let entry = |(index, &kind): (usize, &&'static str)| {
        let equipment = EQUIPMENT.iter().find(|(known, _)| *known == kind).unwrap_or(&EQUIPMENT[0]);
        let (id, name) = equipment.1[usize::from(side == germans)];
        let alike = |among: &[&str]| among.iter().filter(|&&other| other == kind).count();
        let (id, name) = match alike(&picks[..=index]) {
            _ if alike(picks) == 1 => (id.into(), name.into()),
            number => (format!("{id}{number}"), format!("{} {name}", ordinal(number))),
        };
        Entry { id, name, kind, keys: Vec::new(), at: None }
    };
    picks.iter().enumerate().map(entry).collect()
}

fn ordinal(number: usize) -> String {
    let suffix = match number % 10 {
        _ if number / 10 == 1 => "th",
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}
