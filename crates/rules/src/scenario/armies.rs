//! A scenario's two sides and their pieces, read by the rule book's vocabulary.

use rustc_hash::{FxHashMap, FxHashSet};

use super::dress::{self, Dress};
use super::section::Section;
use super::{Army, PieceSetup, Traits};
use crate::battle::Status;
use crate::house::UNIT;
use crate::limits::{PIECES, TURNS};
use crate::rulesets::{Key, PieceKind, Portrait};
use crate::typed::{alike, gist};
use crate::{BySide, Chart, Edge, PieceId, Role, RuleBook, Scenario, Side, Table};

const KEYS: [&str; 9] = ["id", "name", "type", "at", "hits", "status", "arrives", "aboard", "facing"];
/// The flag of a piece that the enemy is not to know of, in the rule sets that have it.
pub(crate) const AMBUSH: &str = "ambush";

pub(super) fn read<'a>(
    root: &Section<'a>,
    rules: &'static RuleBook,
    table: &Table,
    options: &Traits,
) -> Option<(BySide<Army>, Vec<PieceSetup>)> {
    let mut pieces = Vec::new();
    let mut sections = Vec::new();
    let mut army = |section: &Section<'a>, side| {
        let keys: Vec<_> = ["name", "edge", "briefing", "unit"].into_iter().chain(dress::side_keys()).collect();
        section.keys(&keys, &["name", "edge", "unit"]);
        let dress = Dress::read(section, side, rules);
        let first = pieces.len();
        let edge = section.choice("edge", &Edge::ALL, Edge::word).unwrap_or(Edge::North);
        for unit in units(section) {
            if let Some(piece) = piece(&unit, (side, edge, &dress), rules, table, options) {
                pieces.push(piece);
                sections.push(unit);
            }
        }
        Army {
            name: section.text("name").unwrap_or_default().into(),
            edge,
            briefing: section.prose("briefing").unwrap_or_default().into(),
            livery: dress.livery,
            pieces: first..pieces.len(),
            added: Default::default(),
            line: section.line,
        }
    };
    let sides = root.sides().map_err(|sides| sides.iter().for_each(|side| drop(army(side, Side::First)))).ok()?;
    let armies = BySide::from_fn(|side| army(&sides[side], side));
    if !have_room(root, &pieces, 0) || sides.0.iter().any(|side| side.list("unit").nth(PIECES.0).is_some()) {
        return None;
    }
    tell_apart(&sides);
    identify(&mut pieces, &sections);
    name(&mut pieces, &sections);
    let is_all = are_all_read(root, &pieces);
    for (index, section) in sections.iter().enumerate().filter(|(_, section)| rules.transport && section.has("aboard"))
    {
        let friends: Vec<_> = armies[pieces[index].side].pieces().collect();
        pieces[index].aboard = section.piece("aboard", &friends, &pieces, is_all);
    }
    Some((armies, pieces))
}

pub(super) fn units<'a>(side: &Section<'a>) -> Vec<Section<'a>> {
    side.sections("unit", "a unit", PIECES)
}

impl Section<'_> {
    /// The one of these that a key names. Unless every unit has been read it may name one that was not, which is no fault.
    pub(super) fn piece(&self, key: &str, among: &[PieceId], pieces: &[PieceSetup], is_all: bool) -> Option<PieceId> {
        let id = |piece: PieceId| pieces[piece.index()].id.as_str();
        if is_all {
            self.choice(key, among, id)
        } else {
            crate::typed::find(self.text(key)?, among.iter().copied(), id)
        }
    }
}

pub(super) fn are_all_read(root: &Section, pieces: &[PieceSetup]) -> bool {
    let sides = root.sides().into_iter().flat_map(|sides| sides.0);
    sides.map(|side| side.list("unit").count()).sum::<usize>() == pieces.len()
}

/// Whether a scenario can hold these pieces and so many others.
pub(super) fn have_room(root: &Section, pieces: &[PieceSetup], others: usize) -> bool {
    let report = |extra: &&PieceSetup| root.problems.error(extra.line, PIECES.refusal());
    pieces.get(PIECES.0.saturating_sub(others)).inspect(report).is_none()
}

/// Whether every unit in the text was read, with all the keys that its type needs.
pub(super) fn are_whole(root: &Section, scenario: &Scenario) -> bool {
    let is_whole = |piece: &PieceSetup| {
        let mut needed = scenario.rules.kind(piece.kind).into_iter().flat_map(|kind| kind.required);
        needed.all(|key| piece.traits.get(key).is_some() || scenario.rules.takes_a_list(key))
    };
    are_all_read(root, &scenario.pieces) && scenario.pieces.iter().all(is_whole)
}

fn tell_apart(sides: &BySide<Section>) {
    let second = &sides[Side::Second];
    for (key, cause) in [("name", "the two sides need different names"), ("edge", "the two sides need different edges")]
    {
        let both = sides[Side::First].text(key).zip(second.text(key));
        if both.is_some_and(|(one, other)| !one.is_empty() && alike(one, other)) {
            second.problems.error(second.line_of(key), cause);
        }
    }
    for side in &sides.0 {
        if side.text("name") == Some("") {
            side.problems.error(side.line_of("name"), "a side's name cannot be empty");
        }
        if side.has("unit") && side.list("unit").next().is_none() {
            side.problems.error(side.line, "a side needs at least one unit");
        }
    }
}

pub(super) fn piece(
    section: &Section,
    (side, edge, dress): (Side, Edge, &Dress),
    rules: &'static RuleBook,
    table: &Table,
    options: &Traits,
) -> Option<PieceSetup> {
    let kind = section.choice("type", &rules.kinds.iter().collect::<Vec<_>>(), |kind| kind.word);
    let usual = rules.latitude.and_then(|latitude| rules.kind(latitude.usual_kind));
    let (kind, typed) = (kind.or(usual), if usual.is_some() { &[][..] } else { &["type"] });
    let valid: Vec<_> = KEYS
        .into_iter()
        .filter(|&key| rules.transport || key != "aboard")
        .chain(rules.keys.iter().map(|key| key.word))
        .chain(dress::unit_keys(rules))
        .collect();
    section.keys(&valid, &[typed, kind.map_or(&[][..], |kind| kind.required)].concat());
    let traits = traits(section, rules, kind);
    let is_free = table.size().is_some();
    let (at, pose) = if is_free { (None, section.pose(table, edge)) } else { (section.cell("at", table), None) };
    let status = section.words("status", &rules.statuses[..rules.settable_statuses]);
    let kind = kind?;
    let Portrait { look, name, strength, measure, footprint } =
        (rules.portray)(rules, side, kind.word, &traits, options);
    let name = if rules.model(UNIT, kind.word) == kind.word { name } else { Chart::name(kind.word) };
    let facing = if rules.facing && !is_free && kind.role != Role::Leader {
        Some(section.facing(table).unwrap_or(table.grid().facing_away_from(edge)))
    } else {
        None
    };
    if facing.is_none() && !is_free && section.has("facing") {
        let what = if rules.facing { "a leader" } else { rules.title };
        section.problems.warn(section.line_of("facing"), format!("{what} has no facing, so this is ignored"));
    }
    Some(PieceSetup {
        id: section.text("id").unwrap_or_default().split_whitespace().collect::<Vec<_>>().join("-"),
        name: section.text("name").filter(|name| !name.is_empty()).map_or(name, String::from),
        side,
        kind: kind.word,
        role: kind.role,
        strength,
        measure: measure.unwrap_or(rules.measure),
        counts: kind.counts,
        footprint,
        look,
        livery: dress.of_unit(section, look, rules),
        traits,
        at,
        facing,
        pose,
        aboard: None,
        arrives: section.number("arrives", TURNS),
        hits: section.number("hits", 0..=u16::from(strength) - 1).unwrap_or(0) as u8,
        status: status.into_iter().filter_map(|word| rules.status(word)).fold(Status::default(), |all, one| all | one),
        line: section.line,
    })
}

/// A piece's values for the rule set's own keys.
pub(crate) fn traits(section: &Section, rules: &RuleBook, kind: Option<&PieceKind>) -> Traits {
    let applies = |key: &&Key| {
        let misfit = kind.filter(|kind| !kind.required.contains(&key.word) && !kind.optional.contains(&key.word));
        if let Some(kind) = misfit {
            let cause = format!("\"{}\" does not apply to the type \"{}\", so it is ignored", key.word, kind.word);
            section.problems.warn(section.line_of(key.word), cause);
        }
        misfit.is_none()
    };
    section.traits(rules.keys.iter().filter(|key| section.has(key.word)).filter(applies))
}

/// The order in which pieces are numbered. Those in ambush come last, or a gap in the numbers would betray them.
fn roll_call(pieces: &[PieceSetup]) -> [Vec<usize>; 2] {
    let (hidden, seen) = (0..pieces.len()).partition(|&index| pieces[index].traits.flag(AMBUSH));
    [seen, hidden]
}

/// Checks the ids that were given, and gives each other piece its type and the first free number.
pub(super) fn identify(pieces: &mut [PieceSetup], sections: &[Section]) {
    let mut lines = FxHashMap::default();
    for (piece, section) in pieces.iter().zip(sections).filter(|(piece, _)| !piece.id.is_empty()) {
        let (id, line) = (&piece.id, section.line_of("id"));
        if id.contains('+') && piece.footprint.is_some() {
            section.problems.error(line, format!("the id \"{id}\" must be one word, with no +"));
        } else if let Some(earlier) = lines.insert(gist(id), piece.line) {
            section.problems.error(line, format!("the id \"{id}\" is already used by the unit on line {earlier}"));
        }
    }
    let (mut taken, mut numbers) = (FxHashSet::from_iter(lines.into_keys()), FxHashMap::default());
    for index in roll_call(pieces).concat() {
        let piece = &mut pieces[index];
        while piece.id.is_empty() {
            let number: &mut usize = numbers.entry(piece.kind).or_default();
            *number += 1;
            piece.id = Some(format!("{}{number}", piece.kind)).filter(|id| taken.insert(gist(id))).unwrap_or_default();
        }
    }
}

/// Numbers the unnamed pieces that would otherwise be called alike.
fn name(pieces: &mut [PieceSetup], sections: &[Section]) {
    let mut names = Vec::new();
    for party in roll_call(pieces) {
        let earlier = names.len();
        names.extend(party.iter().map(|&index| pieces[index].name.clone()));
        for (nth, index) in (earlier..).zip(party).filter(|&(_, index)| !sections[index].has("name")) {
            let count = |among: &[String]| among.iter().filter(|name| **name == names[nth]).count();
            if count(&names) > 1 {
                pieces[index].name = format!("{} {}", names[nth], count(&names[..=nth]));
            }
        }
    }
}
