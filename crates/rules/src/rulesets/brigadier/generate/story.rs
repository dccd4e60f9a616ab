//! What the battles are about, and invented names for their places and people.

use crate::generator::{Lore, Lot};

pub(super) static LORE: Lore = Lore {
    quarrels: &[
        "The old duke has left two wills, and both heirs claim {place}.",
        "The new railway must pass {place}, and two governments have sold the same shares in it.",
        "The boundary commission has gone home without agreeing which side of the line {place} is on.",
        "A customs post has been burned near {place}, and the newspapers of both capitals want a war.",
        "The armistice ended at noon, and each staff has picked {place} as the key to the campaign.",
        "The provincial assembly has refused the new taxes, and is sitting within sound of {place}.",
        "Two armies have been looking for each other for a week. Their foragers met this morning at {place}.",
        "A siege train is on the road, and it cannot reach the lines except by way of {place}.",
    ],
    approach: "Both armies are coming off the road, and have yet to form their lines.",
    defeat: "The first side to lose half its units quits the field.",
};

pub(super) const AIMS: [&str; 6] = [
    "must win before the volunteers' ninety days are up",
    "has had three telegrams since breakfast, all saying attack",
    "is covering a depot that cannot be moved in time",
    "knows that the peace conference will draw the line wherever the armies stand",
    "has promised the men that they will be home for the harvest",
    "was passed over for the chief command, and has something to prove",
];

pub(super) fn province(lot: &mut Lot) -> String {
    lot.coin(&["Ald", "Ver", "Kess", "Ost", "Lor", "Tarn", "Esk", "Marr"], &["mark", "avia", "enne", "land", "ovia"])
}

pub(super) fn surname(lot: &mut Lot) -> String {
    const OPENINGS: [&str; 12] =
        ["Aver", "Brand", "Cald", "Dorr", "Falk", "Grav", "Hol", "Kest", "Mont", "Ross", "Thal", "Wend"];
    lot.coin(&OPENINGS, &["ane", "ery", "ing", "orne", "ault", "ish", "erby"])
}

pub(super) fn place(lot: &mut Lot, kind: &str) -> String {
    const PARISHES: [&str; 12] =
        ["Amber", "Bram", "Cold", "Elder", "Harrow", "Marl", "Nether", "Otter", "Pether", "Sedge", "Wither", "Yar"];
    #[rustfmt::skip]
    const LORE: [&str; 18] = [
        "Gallows", "Beacon", "Miller's", "Parson's", "Crow", "Fox", "Tinker's", "Barley", "Chapel", "Plover", "Cooper's",
        "Windmill", "Hazel", "Badger", "Shepherd's", "Lark", "Thistle", "Bishop's",
    ];
    let nouns: &[&str] = match kind {
        "town" => return lot.coin(&PARISHES, &["by", "field", "wick", "stead", "ton", "mere Cross"]),
        "road" => return format!("The {} Road", lot.coin(&PARISHES, &["bury", "minster", "haven"])),
        "river" => &["Brook", "Creek", "Run"],
        "fortification" => &["Redoubt"],
        "woods" => &["Wood", "Copse", "Covert"],
        _ => &["Hill", "Ridge", "Rise"],
    };
    format!("{} {}", lot.fresh(&LORE), lot.one(nouns))
}
