//! What to print, for whom, and on what.

use std::sync::Arc;

use sandtable_rules::internal::War;
use sandtable_rules::{Game, Scenario, Side};

/// What a pack is made from.
#[derive(Clone, Copy, Debug)]
pub enum Source<'a> {
    Scenario(&'a Arc<Scenario>),
    Game(&'a Game),
    War(&'a War),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    pub paper: Paper,
    /// Whose copy it is. None for the organiser's, which has both sides' secrets on pages that say so.
    pub side: Option<Side>,
    /// They are printed in the order of [`Section::ALL`].
    pub sections: Vec<Section>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Section {
    /// A campaign from its start.
    War,
    /// A game, turn by turn.
    Report,
    Map,
    Briefings,
    Rosters,
    Kit,
    Reference,
    Plan,
}

impl<'a> Source<'a> {
    pub fn title(self) -> &'a str {
        match self {
            Self::Scenario(scenario) => &scenario.title,
            Self::Game(game) => &game.scenario().title,
            Self::War(war) => &war.campaign().title,
        }
    }

    pub fn side_name(self, side: Side) -> &'a str {
        match self {
            Self::Scenario(scenario) => &scenario.sides[side].name,
            Self::Game(game) => &game.scenario().sides[side].name,
            Self::War(war) => &war.campaign().sides[side].name,
        }
    }

    /// Those that it can fill. All but a war's own are of its next battle.
    pub fn sections(self) -> Vec<Section> {
        let is_offered = |section: &Section| match section {
            Section::War => matches!(self, Self::War(_)),
            Section::Report => self.game().is_some(),
            Section::Plan => self.scenario().is_some_and(|scenario| !scenario.plan.is_empty()),
            _ => self.scenario().is_some(),
        };
        Section::ALL.into_iter().filter(is_offered).collect()
    }

    /// A game's report, or else the battle's pack; or the whole war, if it waits for no battle.
    pub fn usual_sections(self) -> Vec<Section> {
        let is_usual = |section: &Section| match (self, section) {
            (Self::Game(_), _) => *section == Section::Report,
            (_, Section::War) => self.scenario().is_none(),
            _ => *section != Section::Report,
        };
        self.sections().into_iter().filter(is_usual).collect()
    }

    pub(super) fn scenario(self) -> Option<&'a Arc<Scenario>> {
        match self {
            Self::Scenario(scenario) => Some(scenario),
            Self::Game(game) => Some(game.scenario()),
            Self::War(war) => war.fixture().map(|fixture| &fixture.scenario),
        }
    }

    pub(super) fn game(self) -> Option<&'a Game> {
        match self {
            Self::Scenario(_) => None,
            Self::Game(game) => Some(game),
            Self::War(war) => war.game(),
        }
    }
}

impl Options {
    /// The organiser's copy of the usual sections, on A4.
    pub fn usual(source: Source) -> Self {
        Self { paper: Paper::default(), side: None, sections: source.usual_sections() }
    }
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    /// As the command line names it.
    pub const fn word(self) -> &'static str {
        ["a4", "letter"][self as usize]
    }

    pub const fn label(self) -> &'static str {
        ["A4", "Letter"][self as usize]
    }

    /// Its width and height, in points of 1/72 inch.
    pub const fn size(self) -> [f64; 2] {
        [[595.276, 841.89], [612.0, 792.0]][self as usize]
    }
}

impl Section {
    pub const ALL: [Self; 8] =
        [Self::War, Self::Report, Self::Map, Self::Briefings, Self::Rosters, Self::Kit, Self::Reference, Self::Plan];

    /// As the command line names it.
    pub const fn word(self) -> &'static str {
        ["war", "report", "map", "briefings", "rosters", "kit", "reference", "plan"][self as usize]
    }

    pub const fn label(self) -> &'static str {
        match self {
            Self::War => "The whole war",
            Self::Report => "Battle report",
            Self::Map => "Set-up map",
            Self::Briefings => "Briefings",
            Self::Rosters => "Rosters",
            Self::Kit => "What to bring",
            Self::Reference => "Rules reference",
            Self::Plan => "The plan",
        }
    }
}
