//! What a Mowabe scenario can get wrong beyond its spelling.

use super::ground::Ground;
use super::profile::{Hull, Profile};
use super::state::{LANDED, SET_UP};
use super::turn::tokens_needed;
use crate::scenario::{Problems, vet_stacking};
use crate::words::counted;
use crate::{Cell, PieceSetup, Role, Scenario, Side, Total};

pub(super) fn vet(scenario: &Scenario, problems: &Problems) {
    for (index, piece) in scenario.pieces.iter().enumerate() {
        let earlier = &scenario.pieces[..index];
        vet_traits(scenario, piece, problems);
        vet_ground(scenario, piece, problems);
        vet_passage(scenario, piece, earlier, problems);
    }
    vet_stacking(scenario, standing, ["M1", "M4"], problems);
    for side in Side::BOTH {
        vet_officers(scenario, side, problems);
    }
}

fn vet_traits(scenario: &Scenario, piece: &PieceSetup, problems: &Problems) {
    let profile = Profile::of(scenario, piece);
    if piece.traits.word("weapon").is_some() && profile.grade.is_none() {
        problems.error(piece.line, "an armed boat needs a \"grade\" (M1)");
    }
    if piece.status.has_any(LANDED) && !(profile.flies() && standing(piece).is_some()) {
        problems.error(piece.line, "only an aeroplane that starts on the table can be \"landed\"");
    }
    if piece.traits.number("fuel") == Some(0) && !piece.status.has_any(LANDED) {
        problems.error(piece.line, "an aeroplane with no fuel must be \"landed\" (M25)");
    }
    if piece.traits.number("fuel").is_some_and(|fuel| fuel > profile.kind.fuel.into()) {
        let cause =
            format!("{} starts with {}, which is all the fuel that it holds (M25)", piece.name, profile.kind.fuel);
        problems.warn(piece.line, cause);
    }
    if piece.status.has_any(SET_UP) && !profile.kind.sets_up {
        problems.warn(piece.line, "only artillery sets up, so \"set-up\" is ignored (M3)".into());
    }
}

/// The cell that a piece takes up on the ground when the battle starts.
fn standing(piece: &PieceSetup) -> Option<Cell> {
    let is_aloft = piece.role == Role::Aircraft && !piece.status.has_any(LANDED);
    piece.starts_at().filter(|_| !is_aloft)
}

fn vet_ground(scenario: &Scenario, piece: &PieceSetup, problems: &Problems) {
    let profile = Profile::of(scenario, piece);
    let ground_at = |cell| Ground::at(scenario, piece.side, cell);
    let is_afloat =
        |cell| scenario.pieces.iter().any(|boat| boat.at == Some(cell) && Profile::of(scenario, boat).floats());
    if let Some(cell) = standing(piece)
        && !ground_at(cell).admits(&profile)
        && !(profile.is_officer() && is_afloat(cell))
    {
        let need = match ground_at(cell).word {
            _ if profile.floats() => "a boat needs water".into(),
            ground => format!("cannot enter {ground}"),
        };
        let cause = format!("{} stands in {cell}, but {need} (M21)", piece.name);
        problems.warn(piece.line, cause);
    }
    if profile.floats() && piece.at.is_none() && !scenario.table.cells().any(|cell| ground_at(cell).is_deep()) {
        problems.warn(piece.line, format!("the table has no water, so {} can never enter (M6)", piece.name));
    }
}

fn vet_passage(scenario: &Scenario, piece: &PieceSetup, earlier: &[PieceSetup], problems: &Problems) {
    let Some(carrier) = piece.aboard.map(|carrier| scenario.piece(carrier)) else { return };
    let (hold, load) = (Profile::of(scenario, carrier), Profile::of(scenario, piece));
    let rule = if hold.floats() { "M27" } else { "M24" };
    if piece.at.is_some() || piece.arrives.is_some() {
        problems.error(piece.line, "a unit \"aboard\" goes with its carrier, so it has no \"at\" or \"arrives\"");
    } else if load.is_officer() {
        problems
            .error(piece.line, "an officer rides by sharing the carrier's cell: give him \"at\", not \"aboard\" (M4)");
    } else if !hold.can_carry(&load) {
        problems.error(piece.line, format!("{} cannot carry {} ({rule})", carrier.name, piece.name));
    } else if earlier.iter().filter(|other| other.aboard == piece.aboard).count() >= hold.capacity.into() {
        problems
            .error(piece.line, format!("{} has room for {} ({rule})", carrier.name, counted(hold.capacity, "unit")));
    }
}

pub(super) fn totals(scenario: &Scenario, side: Side) -> Vec<Total> {
    let troops = scenario.roster(side).filter(|piece| Profile::of(scenario, piece).hull == Hull::None);
    let (has, due) = officers(scenario, side);
    vec![
        Total::new("Units", scenario.force(side)),
        Total::new("Figures", troops.map(|piece| usize::from(piece.strength)).sum::<usize>()),
        Total::new("Officers", has).of(due),
        Total::breaking_point(tokens_needed(scenario, side.enemy())),
    ]
}

/// M4: one for every six units, and at least one.
pub(super) fn officers_due(units: u16) -> u16 {
    (units / 6).max(1)
}

/// Those that a side has, and those that it is due.
fn officers(scenario: &Scenario, side: Side) -> (usize, u16) {
    (scenario.roster(side).filter(|piece| piece.role == Role::Leader).count(), officers_due(scenario.force(side)))
}

fn vet_officers(scenario: &Scenario, side: Side, problems: &Problems) {
    let army = &scenario.sides[side];
    let (has, due) = officers(scenario, side);
    if has != usize::from(due) {
        problems.warn(
            army.line,
            format!("{} has {}, where the rules give it {due} (M4)", army.name, counted(has, "officer")),
        );
    }
}
