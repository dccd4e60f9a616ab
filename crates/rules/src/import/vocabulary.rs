//! The words that stand between another game's map and a rule set. Neither knows the other's.

/// What can lie in a cell. Where a rule set has no room for two of them, the earlier is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Landform {
    Bridge,
    Ford,
    Fort,
    Town,
    /// It can be crossed only at a bridge or a ford.
    River,
    Lake,
    /// Water or ice that troops can cross anywhere.
    Shallows,
    /// Beyond the surf. A landing force starts there.
    Sea,
    Marsh,
    Woods,
    Hedgerow,
    Mountain,
    Hill,
    Gully,
    Road,
    Railway,
    Airfield,
    Beach,
    Sandbags,
    /// Wire, road blocks and tank traps.
    Obstacle,
    Minefield,
}

impl Landform {
    pub(super) fn plural(self) -> &'static str {
        match self {
            Self::Bridge => "bridges",
            Self::Ford => "fords",
            Self::Fort => "bunkers, forts and trenches",
            Self::Town => "buildings",
            Self::River => "rivers",
            Self::Lake => "lakes",
            Self::Shallows => "surf, streams and ice",
            Self::Sea => "the open sea",
            Self::Marsh => "marshes and paddies",
            Self::Woods => "woods",
            Self::Hedgerow => "hedgerows",
            Self::Mountain => "mountains and ridges",
            Self::Hill => "hills",
            Self::Gully => "wadis and ravines",
            Self::Road => "roads",
            Self::Railway => "railways",
            Self::Airfield => "airfields",
            Self::Beach => "beaches",
            Self::Sandbags => "sandbags",
            Self::Obstacle => "wire, road blocks and tank traps",
            Self::Minefield => "minefields",
        }
    }
}

/// What a unit can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arm {
    Infantry,
    EliteInfantry,
    Partisans,
    Snipers,
    MachineGuns,
    Cavalry,
    Armour,
    EliteArmour,
    Artillery,
    HeavyArtillery,
    MobileArtillery,
    Vehicles,
    Aircraft,
}

impl Arm {
    pub(super) fn plural(self) -> &'static str {
        match self {
            Self::Infantry => "infantry",
            Self::EliteInfantry => "special forces",
            Self::Partisans => "partisans",
            Self::Snipers => "snipers",
            Self::MachineGuns => "machine guns",
            Self::Cavalry => "cavalry",
            Self::Armour => "tanks",
            Self::EliteArmour => "elite tanks",
            Self::Artillery => "artillery",
            Self::HeavyArtillery => "big guns",
            Self::MobileArtillery => "mobile artillery",
            Self::Vehicles => "vehicles",
            Self::Aircraft => "aircraft",
        }
    }
}

/// How near a rule set comes to something.
#[derive(Clone, Copy)]
pub(crate) enum Likeness<T> {
    Close(T),
    /// It plays differently, so the user is told.
    Rough(T),
    Lacking,
}

impl<T> Likeness<T> {
    pub(super) fn nearest(self) -> Option<T> {
        match self {
            Self::Close(nearest) | Self::Rough(nearest) => Some(nearest),
            Self::Lacking => None,
        }
    }
}

/// A piece in a rule set's own words.
#[derive(Clone, Copy)]
pub(crate) struct StandIn {
    pub(crate) kind: &'static str,
    /// Any other keys, as TOML.
    pub(crate) keys: &'static [&'static str],
    /// What the players are to call it.
    pub(crate) title: &'static str,
}

/// What a rule set that is played on hexes makes of these words.
pub(crate) struct Equivalents {
    /// A `type` of terrain.
    pub(crate) terrain: fn(Landform) -> Likeness<&'static str>,
    pub(crate) unit: fn(Arm) -> Likeness<StandIn>,
    pub(crate) leader: StandIn,
    /// How many leaders go with so many units.
    pub(crate) leaders: fn(u16) -> u16,
    /// Whether a `type` of piece may start in a `type` of terrain.
    pub(crate) admits: fn(&str, &str) -> bool,
}
