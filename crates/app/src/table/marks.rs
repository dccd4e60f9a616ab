//! Marks on cells: who can act, where he can go, what he can hit, and the overlays.

use std::collections::BTreeSet;

use bevy::prelude::*;
use sandtable_rules::internal::Goal;
use sandtable_rules::{Cell, Choice, VerbKind};
use sandtable_sheet::Mark;

use super::entities::lay_table;
use crate::Frame;
use crate::photo::Shutter;
use crate::session::{Session, whereabouts};

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Session>.or_else(resource_changed::<Shutter>);
    let mark_cells = mark_cells.after(lay_table).run_if(resource_exists::<Session>.and_then(has_changed));
    app.add_systems(Update, mark_cells.in_set(Frame::Mirror));
}

/// On the tabletop, from the bottom up.
#[derive(Component, Default, PartialEq)]
pub struct Marks(pub Vec<(Cell, Mark)>);

fn mark_cells(session: Res<Session>, shutter: Res<Shutter>, mut shown: Single<&mut Marks>) {
    shown.set_if_neq(Marks(if shutter.wants_a_bare_table() { Vec::new() } else { marks(&session) }));
}

fn marks(session: &Session) -> Vec<(Cell, Mark)> {
    let (battle, hand) = (session.battle(), &session.hand);
    let mut marks = session.exhibit.as_ref().map(|exhibit| exhibit.marks.clone()).unwrap_or_default();
    let mut add = |mark, cells: BTreeSet<Cell>| marks.extend(cells.into_iter().map(|cell| (cell, mark)));

    if !session.is_on_a_free_table() {
        add(Mark::Objective, objectives(session));
    }
    if session.is_live() {
        let selected = hand.selected.and_then(|piece| whereabouts(battle, piece));
        if session.shows_threats {
            let enemies = session.scenario().sides[session.viewer().enemy()].pieces();
            add(Mark::Threat, enemies.flat_map(|enemy| battle.field_of_fire(enemy)).collect());
        }
        if let Some(eye) = hand.pointer.or(selected).filter(|_| session.shows_sight) {
            let seen: BTreeSet<_> = battle.sight(eye).into_iter().chain([eye]).collect();
            add(Mark::Hidden, session.scenario().table.cells().filter(|cell| !seen.contains(cell)).collect());
        }
        let aimed: Vec<_> = hand.aimed(battle).map(|(cell, choice)| (cell, mark_for(choice))).collect();
        let actors = hand.offer.iter().flat_map(|offer| &offer.actors).filter_map(|&actor| whereabouts(battle, actor));
        add(
            Mark::Ready,
            actors.filter(|&cell| aimed.is_empty() && hand.posing.is_none() && Some(cell) != selected).collect(),
        );
        let posed = hand.posing.as_ref().map(|posing| posing.cell);
        let has_moves = aimed.iter().any(|aim| aim.1 != Mark::Target);
        let arc = match session.piece_with_arc() {
            _ if posed.is_some() => hand.rehearsal.arc.clone(),
            Some(piece) if !has_moves || Some(piece) != hand.selected => battle.field_of_fire(piece),
            _ => Vec::new(),
        };
        add(Mark::Arc, arc.into_iter().collect());
        add(Mark::Target, hand.rehearsal.targets.iter().copied().filter(|_| posed.is_some()).collect());
        add(Mark::Reach, posed.into_iter().collect());
        add(Mark::Selected, selected.into_iter().collect());
        // Where a piece may go anywhere, to mark every cell would only hide the ground.
        for mark in
            [Mark::FarReach, Mark::Reach, Mark::Target].into_iter().filter(|_| battle.scenario().rules.is_enforced())
        {
            add(mark, aimed.iter().filter(|aim| aim.1 == mark).map(|aim| aim.0).collect());
        }
    }
    add(
        Mark::Hover,
        hand.pointer.into_iter().filter(|_| hand.posing.is_none() && !session.is_on_a_free_table()).collect(),
    );
    marks.sort_by_key(|&(_, mark)| order(mark));
    marks
}

/// Where a mark lies among the others in its cell, from the bottom up.
pub(super) fn order(mark: Mark) -> u8 {
    use Mark::{Arc, FarReach, Hidden, Hover, Objective, Reach, Ready, Selected, Target, Threat};
    let all = [Objective, Threat, Hidden, Ready, Arc, Selected, FarReach, Reach, Target, Hover];
    all.iter().position(|&other| other == mark).unwrap_or(0) as u8
}

fn mark_for(choice: Choice) -> Mark {
    match choice.action.verb().kind() {
        VerbKind::Attack => Mark::Target,
        VerbKind::Move if !choice.attacks_after && choice.activation.is_none() => Mark::FarReach,
        _ => Mark::Reach,
    }
}

fn objectives(session: &Session) -> BTreeSet<Cell> {
    let table = &session.scenario().table;
    let cells = |goal: &Goal| match goal {
        Goal::Hold { cells, .. } => cells.clone(),
        Goal::Exit { edge, .. } => table.cells().filter(|&cell| table.depth(cell, *edge) == 0).collect(),
        _ => Vec::new(),
    };
    session.scenario().objectives.iter().flat_map(|objective| cells(&objective.goal)).collect()
}
