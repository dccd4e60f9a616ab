//! What is set out on each kind of terrain. A role such as `tree-1` is given a model by the period and the theatre.

/// What a cell of one kind of terrain is given.
pub(super) struct Layout {
    /// Set out before the rest, in one cell of a large feature.
    pub landmark: Option<Set>,
    pub sets: &'static [Set],
    pub boundary: Option<Boundary>,
    /// The roles that may be sown in rows across it.
    pub crops: &'static [&'static str],
}

/// Some things of a kind.
#[derive(Clone, Copy)]
pub(super) struct Set {
    pub roles: &'static [&'static str],
    pub site: Site,
    /// How many, if there is room. A fraction is the chance of one more.
    pub count: f32,
    pub scale: f32,
    /// On a crowded table, the things of the highest rank are left off first.
    pub rank: u8,
    /// It needs level ground, and is lined up with the cell or its road.
    pub is_building: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Site {
    /// Clear of a stand, at the corners of the cell.
    Corners,
    /// Clear of a stand, along its sides.
    Sides,
    /// Anywhere that a stand would cover.
    Middle,
    /// At the water's edge, and clear of a stand.
    Shore,
}

/// What runs along the sides of a cell.
#[derive(Clone, Copy)]
pub(super) struct Boundary {
    pub role: &'static str,
    /// It runs between cells of its own terrain too.
    pub divides: bool,
    /// It stands as high as its cell, even on the slope of a hill or at the water's edge.
    pub is_level: bool,
    /// The chance that a length of it is missing.
    pub gaps: f32,
}

const BARE: Layout = Layout { landmark: None, sets: &[], boundary: None, crops: &[] };
const TREES: &[&str] = &["tree-1", "tree-1", "tree-2", "tree-3"];
const BUSHES: &[&str] = &["bush-1", "bush-2"];
const ROCKS: &[&str] = &["rock-1", "rock-2"];
const FENCE: Boundary = Boundary { role: "paddock-fence", divides: true, is_level: false, gaps: 0.0 };
const YARD: Boundary = Boundary { role: "yard-wall", divides: false, gaps: 0.2, ..FENCE };

const fn wild(roles: &'static [&'static str], site: Site, count: f32, scale: f32, rank: u8) -> Set {
    Set { roles, site, count, scale, rank, is_building: false }
}

const fn built(roles: &'static [&'static str], site: Site, count: f32, rank: u8) -> Set {
    Set { roles, site, count, scale: 1.0, rank, is_building: true }
}

const WOODS: Layout = Layout {
    sets: &[
        wild(TREES, Site::Corners, 6.0, 0.74, 1),
        wild(TREES, Site::Middle, 2.0, 1.08, 1),
        wild(TREES, Site::Middle, 5.0, 0.92, 2),
        wild(BUSHES, Site::Sides, 2.5, 0.85, 3),
    ],
    ..BARE
};
const TOWN: Layout = Layout {
    landmark: Some(built(&["landmark"], Site::Middle, 1.0, 0)),
    sets: &[
        built(&["dwelling-1", "dwelling-2", "dwelling-3"], Site::Middle, 2.0, 1),
        built(&["cot-1", "cot-2"], Site::Corners, 3.0, 1),
        built(&["dwelling-1", "dwelling-2", "dwelling-3"], Site::Middle, 1.0, 2),
        built(&["cot-1", "cot-2"], Site::Middle, 1.0, 2),
        wild(&["tree-2"], Site::Corners, 1.0, 0.7, 3),
    ],
    boundary: Some(YARD),
    ..BARE
};
const FARM: Layout = Layout {
    sets: &[
        built(&["dwelling-1", "dwelling-2"], Site::Middle, 1.0, 1),
        built(&["outbuilding"], Site::Middle, 1.0, 1),
        built(&["cot-1", "cot-2"], Site::Corners, 2.0, 1),
        wild(&["rick"], Site::Corners, 1.0, 1.0, 2),
        wild(&["tree-2"], Site::Corners, 1.0, 0.7, 3),
    ],
    ..TOWN
};
const FORTIFICATION: Layout = Layout {
    sets: &[built(&["keep"], Site::Middle, 1.0, 1), built(&["tent"], Site::Middle, 2.0, 2)],
    boundary: Some(Boundary { role: "rampart", divides: false, is_level: true, gaps: 0.0 }),
    ..BARE
};
const ENTRENCHMENT: Layout = Layout {
    sets: &[built(&["tent"], Site::Middle, 2.0, 2)],
    boundary: Some(Boundary { role: "breastwork", divides: false, is_level: true, gaps: 0.0 }),
    ..BARE
};
const FIELDS: Layout = Layout {
    sets: &[wild(&["tree-2"], Site::Corners, 0.5, 0.7, 3)],
    boundary: Some(Boundary { role: "field-hedge", divides: false, ..FENCE }),
    crops: &["crop-1", "crop-1", "crop-2"],
    ..BARE
};
const FENCES: Layout = Layout { sets: &[wild(&["rick"], Site::Middle, 0.7, 1.1, 2)], boundary: Some(FENCE), ..BARE };
const SCRUB: Layout = Layout {
    sets: &[
        wild(BUSHES, Site::Corners, 6.0, 1.0, 1),
        wild(BUSHES, Site::Middle, 5.0, 1.25, 2),
        wild(&["tussock"], Site::Sides, 4.0, 1.2, 3),
    ],
    ..BARE
};
const CRAGS: Layout = Layout {
    sets: &[
        wild(ROCKS, Site::Corners, 6.0, 0.95, 1),
        wild(&["tor"], Site::Middle, 1.0, 1.2, 1),
        wild(ROCKS, Site::Middle, 3.0, 1.25, 2),
        wild(ROCKS, Site::Sides, 3.0, 0.55, 3),
    ],
    ..BARE
};
const ROUGH: Layout = Layout {
    sets: &[
        wild(&["rock-1", "rock-2", "bush-2"], Site::Corners, 6.0, 0.85, 1),
        wild(&["rock-1", "rock-2", "bush-1"], Site::Middle, 5.0, 0.8, 2),
        wild(&["tussock"], Site::Sides, 4.0, 1.1, 3),
    ],
    ..BARE
};
const MARSH: Layout = Layout {
    sets: &[
        wild(&["reeds"], Site::Corners, 6.0, 1.1, 1),
        wild(&["reeds", "reeds", "tussock"], Site::Middle, 6.0, 1.1, 2),
        wild(&["reeds", "tussock"], Site::Sides, 4.0, 0.9, 3),
    ],
    ..BARE
};
const WATERSIDE: Layout = Layout { sets: &[wild(&["reeds", "reeds", "tussock"], Site::Shore, 1.6, 0.8, 4)], ..BARE };
const HILLSIDE: Layout = Layout { sets: &[wild(&["rock-2", "tussock"], Site::Corners, 1.2, 0.55, 4)], ..BARE };
pub(super) const OPEN: Layout = Layout { sets: &[wild(&["tussock"], Site::Corners, 0.3, 0.8, 5)], ..BARE };

/// Terrain that is not known is set out as broken ground.
pub(super) fn of(word: &str) -> &'static Layout {
    match word {
        "woods" => &WOODS,
        "town" => &TOWN,
        "buildings" => &FARM,
        "fortification" => &FORTIFICATION,
        "entrenchment" => &ENTRENCHMENT,
        "fields" => &FIELDS,
        "fences" => &FENCES,
        "scrub" => &SCRUB,
        "rocks" => &CRAGS,
        "marsh" => &MARSH,
        "water" | "river" | "lake" | "stream" => &WATERSIDE,
        "hill" => &HILLSIDE,
        "road" | "bridge" | "ford" | "minefield" => &BARE,
        _ => &ROUGH,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn unknown_terrain_has_a_stand_in() {
        assert!(super::of("glacier").sets.iter().any(|set| set.count >= 1.0));
    }
}
