//! Random battles, measured from their text with a tape of their own.

mod armies;
mod tables;
mod tape;

use std::sync::{Arc, LazyLock};

use sandtable_rules::internal::Feature;
use sandtable_rules::{Edge, RuleBook, Scenario};

const SEEDS: u64 = 400;
const BASE_WIDTH: f64 = 40.0;
/// Clockwise.
const EDGES: [Edge; 4] = [Edge::North, Edge::East, Edge::South, Edge::West];

static BATTLES: LazyLock<Vec<Generated>> = LazyLock::new(|| (0..SEEDS).map(Generated::from_seed).collect());

fn paces(count: u16) -> f64 {
    f64::from(count) / 4.0
}

struct Generated {
    scenario: Arc<Scenario>,
    file: toml::Table,
    picks: Vec<Pick>,
}

/// A line of the record at the foot of the file.
struct Pick {
    kind: String,
    is_double: bool,
    die: usize,
    /// From 1.
    quarter: usize,
    /// None if it was discarded.
    name: Option<String>,
    contour_dice: Vec<usize>,
}

impl Pick {
    /// "double difficult-hill, rolled 5, quarter 2: Jebel Sagr, 6 for a contour, 1 for a contour".
    fn read(line: &str) -> Self {
        let (dice, outcome) = line.split_once(": ").expect("an outcome");
        let (dice, outcome): (Vec<_>, Vec<_>) = (dice.split(", ").collect(), outcome.split(", ").collect());
        Self {
            kind: dice[0].trim_start_matches("double ").into(),
            is_double: dice[0].starts_with("double "),
            die: digit(dice[1]),
            quarter: digit(dice[2]),
            name: (outcome[0] != "discarded").then(|| outcome[0].into()),
            contour_dice: outcome[1..].iter().copied().map(digit).collect(),
        }
    }
}

/// The first in a text.
fn digit(text: &str) -> usize {
    text.chars().find_map(|letter| letter.to_digit(10)).expect("a digit") as usize
}

impl Generated {
    fn from_seed(seed: u64) -> Self {
        let rules = RuleBook::all().iter().find(|rules| rules.id == "colonial").expect("the rule set");
        let text = rules.generate(seed);
        let scenario = Scenario::parse("generated", &text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        let picks = text.lines().filter_map(|line| line.strip_prefix("# - ")).map(Pick::read).collect();
        Self { scenario, file: text.parse().expect("TOML"), picks }
    }

    #[track_caller]
    fn holds(&self, is_so: bool, what: &str) {
        assert!(is_so, "{what}\n{}", self.scenario.source);
    }

    fn size(&self) -> [f64; 2] {
        self.scenario.table.size().expect("a free table")
    }

    /// All but the upper contours of hills, which have no names.
    fn features(&self) -> impl Iterator<Item = &Feature> {
        self.scenario.terrain.iter().filter(|feature| feature.name.is_some())
    }

    fn all<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = &'a Feature> {
        self.features().filter(move |feature| feature.kind.word == kind)
    }

    /// Each pick that was not discarded.
    fn laid(&self) -> impl Iterator<Item = (&Pick, &Feature)> {
        let feature = |pick: &Pick| self.features().find(|feature| feature.name == pick.name).expect("its feature");
        self.picks.iter().filter(|pick| pick.name.is_some()).map(move |pick| (pick, feature(pick)))
    }

    fn quarter_of(&self, [x, y]: [f64; 2]) -> usize {
        match (x > self.size()[0] / 2.0, y > self.size()[1] / 2.0) {
            (false, false) => 1,
            (true, false) => 2,
            (true, true) => 3,
            (false, true) => 4,
        }
    }

    fn depth(&self, [x, y]: [f64; 2], edge: Edge) -> f64 {
        [y, self.size()[0] - x, self.size()[1] - y, x][edge as usize]
    }

    /// The edge on which the waterway has two corners of the table.
    fn coast(&self) -> Option<(Edge, &Feature)> {
        let water = self.all("waterway").next()?;
        let is_a_corner = |at| EDGES.iter().filter(|&&edge| self.depth(at, edge) == 0.0).count() == 2;
        let corners = |edge| water.points.iter().filter(|&&at| is_a_corner(at) && self.depth(at, edge) == 0.0).count();
        EDGES.into_iter().find(|&edge| corners(edge) == 2).map(|edge| (edge, water))
    }

    /// From an edge, or from its shore.
    fn inland(&self, at: [f64; 2], edge: Edge) -> f64 {
        self.coast().filter(|coast| coast.0 == edge).map_or(self.depth(at, edge), |(_, water)| tape::to(water, at))
    }

    /// 0 or 1.
    fn defender(&self) -> usize {
        usize::from(self.file["first"] == self.file["side"][1]["name"])
    }

    fn edge(&self, side: usize) -> Edge {
        self.scenario.sides[sandtable_rules::Side::BOTH[side]].edge
    }
}
