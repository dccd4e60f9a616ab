//! What is set out on each kind of a free table's terrain.

pub(super) struct Layout {
    /// The first have first call on the ground, and are the last to be left off a crowded table.
    pub sets: &'static [Set],
    /// The role that runs round its outline, its scale, and the chance that a length of it is missing.
    pub boundary: Option<(&'static str, f32, f32)>,
}

/// Some things of a kind.
pub(super) struct Set {
    pub roles: &'static [&'static str],
    /// How many places are tried for one, to each square table unit. None if there is only ever one.
    pub tries: Option<f32>,
    pub scale: f32,
    /// It is lined up with its neighbours, and keeps all of itself clear of them.
    pub is_built: bool,
}

const BARE: Layout = Layout { sets: &[], boundary: None };
const ROCKS: &[&str] = &["rock-1", "rock-2"];
const BUSHES: &[&str] = &["bush-1", "bush-2"];

const fn wild(roles: &'static [&'static str], tries: f32, scale: f32) -> Set {
    Set { roles, tries: Some(tries), scale, is_built: false }
}

const fn built(roles: &'static [&'static str], tries: f32, scale: f32) -> Set {
    Set { is_built: true, ..wild(roles, tries, scale) }
}

const WOODS: Layout =
    Layout { sets: &[wild(&["tree-4", "tree-4", "tree-5", "tree-6"], 22.0, 1.2), wild(BUSHES, 6.0, 1.0)], ..BARE };
const OASIS: Layout =
    Layout { sets: &[wild(&["palm-tree", "young-palm"], 14.0, 1.35), wild(&["reeds", "bush-1"], 6.0, 1.0)], ..BARE };
const TOWN: Layout = Layout {
    sets: &[
        Set { tries: None, ..built(&["town-landmark"], 0.0, 1.4) },
        built(&["town-dwelling-1", "town-dwelling-2", "town-dwelling-3"], 50.0, 1.35),
        built(&["town-dwelling-1", "town-dwelling-3"], 50.0, 0.95),
        wild(&["tree-1"], 6.0, 1.0),
    ],
    boundary: Some(("yard-wall", 1.7, 0.06)),
};
const TRENCH: Layout =
    Layout { sets: &[built(&["trench-stores"], 1.5, 1.0)], boundary: Some(("breastwork", 1.0, 0.0)) };
const RUINS: Layout =
    Layout { sets: &[built(&["ruin-1", "ruin-2", "ruin-3"], 50.0, 1.1), wild(&["rubble"], 12.0, 1.0)], ..BARE };
const ROOF: Layout = Layout { sets: &[built(&["roof-gear-1", "roof-gear-2", "roof-gear-3"], 4.0, 1.0)], ..BARE };
const ROUGH: Layout =
    Layout { sets: &[wild(&["rock-1", "rock-2", "rock-2", "bush-2"], 8.0, 0.9), wild(&["tussock"], 5.0, 1.1)], ..BARE };
const CRAGS: Layout = Layout { sets: &[wild(&["tor", "rock-1"], 3.0, 1.1), wild(ROCKS, 3.0, 0.7)], ..BARE };
const HILLSIDE: Layout = Layout { sets: &[wild(ROCKS, 2.6, 0.85), wild(&["bush-2", "tussock"], 2.0, 0.8)], ..BARE };
const MARSH: Layout = Layout { sets: &[wild(&["reeds", "reeds", "tussock"], 16.0, 1.15)], ..BARE };
const WADI: Layout = Layout { sets: &[wild(&["rock-2", "rock-2", "bush-2"], 4.0, 0.55)], ..BARE };
const SPARSE: Layout = Layout { sets: &[wild(&["tussock"], 0.8, 0.9)], ..BARE };
pub(super) const OPEN: Set = wild(&["tussock"], 0.3, 0.8);
pub(super) const SHORE: Set = wild(&["reeds", "reeds", "tussock"], 0.0, 0.9);

/// Terrain that is not known is set out as broken ground.
pub(super) fn of(word: &str) -> &'static Layout {
    match word {
        "woods" => &WOODS,
        "oasis" => &OASIS,
        "town" => &TOWN,
        "trench" => &TRENCH,
        "ruins" => &RUINS,
        "building" => &ROOF,
        "cliff" => &CRAGS,
        "difficult-hill" => &HILLSIDE,
        "marsh" => &MARSH,
        "wadi" => &WADI,
        "dunes" | "mud-flats" | "gentle-hill" => &SPARSE,
        "river" | "waterway" | "road" | "railway" => &BARE,
        _ => &ROUGH,
    }
}
