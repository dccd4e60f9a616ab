//! A scenario's two sides and their pieces, read by the rule book's vocabulary.

use super::dress::{self, Dress};
use super::section::Section;
use super::{Army, PieceSetup, Traits};
use crate::battle::Status;
use crate::house::UNIT;
use crate::rulesets::{Key, PieceKind, Portrait};
use crate::{BySide, Chart, Edge, Facing, PieceId, Role, RuleBook, Scenario, Side, Table};

const MOST_PIECES: usize = 500;
const KEYS: [&str; 9] = ["id", "name", "type", "at", "hits", "status", "arrives", "aboard", "facing"];
/// The flag of a piece that the enemy is not to know of, in the rule sets that have it.
pub(crate) const AMBUSH: &str = "ambush";

pub(super) fn read(
    root: &Section,
    rules: &'static RuleBook,
    table: &Table,
    options: &Traits,
) -> Option<(BySide<Army>, Vec<PieceSetup>)> {
    let Ok(sides) = <[Section; 2]>::try_from(root.sections("side", "a side")).map(BySide) else {
        if root.has("side") {
            root.problems.error(root.line_of("side"), "a scenario needs exactly two sides, each headed [[side]]");
        }
        return None;
    };
    let mut pieces = Vec::new();
    let mut sections = Vec::new();
    let armies = BySide::from_fn(|side| {
        let section = &sides[side];
        let keys: Vec<_> = ["name", "edge", "briefing", "unit"].into_iter().chain(dress::side_keys()).collect();
        section.keys(&keys, &["name", "edge", "unit"]);
        let dress = Dress::read(section, side, rules);
        let first = pieces.len();
        let edge = section.choice("edge", &Edge::ALL, Edge::word).unwrap_or(Edge::North);
        for unit in section.sections("unit", "a unit") {
            if let Some(piece) = piece(&unit, (side, edge, &dress), rules, table, options) {
                pieces.push(piece);
                sections.push(unit);
            }
        }
        Army {
            name: section.text("name").unwrap_or_default().into(),
            edge,
            briefing: section.text("briefing").unwrap_or_default().into(),
            livery: dress.livery,
            pieces: first..pieces.len(),
            added: Default::default(),
            line: section.line,
        }
    });
    if !have_room(root, &pieces, 0) {
        return None;
    }
    if !root.problems.has_errors() {
        tell_apart(&sides, &armies, &pieces);
    }
    identify(&mut pieces, &sections);
    name(&mut pieces, &sections);
    for (index, section) in sections.iter().enumerate() {
        let friends: Vec<_> =
            armies[pieces[index].side].pieces().filter(|_| rules.transport && section.has("aboard")).collect();
        pieces[index].aboard = section.choice("aboard", &friends, |piece: PieceId| &pieces[piece.index()].id);
    }
    Some((armies, pieces))
}

/// Whether a scenario can hold these pieces and so many others.
pub(super) fn have_room(root: &Section, pieces: &[PieceSetup], others: usize) -> bool {
    let report = |extra: &&PieceSetup| {
        root.problems.error(extra.line, format!("a scenario may have at most {MOST_PIECES} pieces"));
    };
    pieces.get(MOST_PIECES.saturating_sub(others)).inspect(report).is_none()
}

/// Whether every unit in the text was read, with all the keys that its type needs.
pub(super) fn are_whole(root: &Section, scenario: &Scenario) -> bool {
    let written: usize = root.sections("side", "a side").iter().map(|side| side.list("unit").count()).sum();
    let is_whole = |piece: &PieceSetup| {
        let mut needed = scenario.rules.kind(piece.kind).into_iter().flat_map(|kind| kind.required);
        needed.all(|key| piece.traits.get(key).is_some() || scenario.rules.takes_a_list(key))
    };
    written == scenario.pieces.len() && scenario.pieces.iter().all(is_whole)
}

fn tell_apart(sections: &BySide<Section>, armies: &BySide<Army>, pieces: &[PieceSetup]) {
    let (BySide([first, second]), section) = (armies, &sections[Side::Second]);
    if first.name == second.name {
        section.problems.error(section.line_of("name"), "the two sides need different names");
    }
    if first.edge == second.edge {
        section.problems.error(section.line_of("edge"), "the two sides need different edges");
    }
    for side in Side::BOTH {
        if armies[side].name.is_empty() {
            section.problems.error(sections[side].line_of("name"), "a side's name cannot be empty");
        }
        if !pieces.iter().any(|piece| piece.side == side) {
            section.problems.error(sections[side].line, "a side needs at least one unit");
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
        Some(section.choice("facing", table.facings(), Facing::word).unwrap_or(table.grid().facing_away_from(edge)))
    } else {
        None
    };
    if facing.is_none() && !is_free && section.has("facing") {
        let what = if rules.facing { "a leader" } else { rules.title };
        section.problems.warn(section.line_of("facing"), format!("{what} has no facing, so this is ignored"));
    }
    Some(PieceSetup {
        id: section.text("id").unwrap_or_default().into(),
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
        arrives: section.number("arrives", 1..=999),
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
    for index in roll_call(pieces).concat() {
        let section = &sections[index];
        let (id, line) = (&pieces[index].id, section.line_of("id"));
        if id.is_empty() {
            let mut ids = (1..).map(|number| format!("{}{number}", pieces[index].kind));
            pieces[index].id = ids.find(|id| pieces.iter().all(|piece| piece.id != *id)).unwrap_or_default();
        } else if id.contains(char::is_whitespace) || id.contains('+') && pieces[index].footprint.is_some() {
            section.problems.error(line, format!("the id \"{id}\" must be one word; \"name\" may have spaces"));
        } else if let Some(earlier) = pieces[..index].iter().find(|earlier| earlier.id == *id) {
            section
                .problems
                .error(line, format!("the id \"{id}\" is already used by the unit on line {}", earlier.line));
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
            let alike = |among: &[String]| among.iter().filter(|name| **name == names[nth]).count();
            if alike(&names) > 1 {
                pieces[index].name = format!("{} {}", names[nth], alike(&names[..=nth]));
            }
        }
    }
}
