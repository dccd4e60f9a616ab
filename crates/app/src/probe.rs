//! What the window shows and where, as a line of JSON for each change, so that a test can wait for a state and click
//! on a thing. `RUST_LOG=sandtable::probe=debug` turns it on, and `sandtable::frames=trace` logs every frame.

use bevy::input::keyboard::KeyboardInput;
use bevy::input::mouse::MouseButtonInput;
use bevy::log::tracing::{Level, enabled};
use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui};
use serde_json::{Map, Value, json};

use crate::headquarters::Headquarters;
use crate::idle::Awake;
use crate::planner::Planner;
use crate::printer::Printer;
use crate::session::Session;
use crate::table::{Census, Lens};
use crate::ui::{Dialogs, Menu};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, (report.run_if(|| enabled!(Level::DEBUG)), || trace!(target: "sandtable::frames", "frame")));
}

#[derive(Clone, Default)]
struct Spots(Map<String, Value>);

/// Notes where something that can be clicked was drawn.
pub fn spot(ui: &egui::Ui, label: &str, rect: egui::Rect) {
    if enabled!(Level::DEBUG) && ui.is_enabled() && ui.clip_rect().contains(rect.center()) {
        let at = pixel(ui.ctx(), rect.center());
        ui.data_mut(|data| data.get_temp_mut_or_default::<Spots>(egui::Id::NULL).0.insert(label.into(), at));
    }
}

fn pixel(context: &egui::Context, at: egui::Pos2) -> Value {
    json!([at.x, at.y].map(|points| (points * context.pixels_per_point()).round() as i32))
}

fn report(
    mut contexts: EguiContexts,
    (session, headquarters): (Option<Res<Session>>, Option<Res<Headquarters>>),
    (menu, dialogs): (Res<Menu>, Res<Dialogs>),
    (planner, printer): (Option<Res<Planner>>, Option<Res<Printer>>),
    (lens, awake, census): (Res<Lens>, Res<Awake>, Census),
    (mut keys, mut buttons): (MessageReader<KeyboardInput>, MessageReader<MouseButtonInput>),
    (mut last, mut releases): (Local<Value>, Local<usize>),
) -> Result {
    let context = contexts.ctx_mut()?;
    let spots = context.data_mut(|data| data.remove_temp::<Spots>(egui::Id::NULL)).unwrap_or_default();
    let states = keys.read().map(|key| key.state).chain(buttons.read().map(|button| button.state));
    *releases += states.filter(|state| !state.is_pressed()).count();
    let planner = planner.as_deref().filter(|planner| planner.is_on_show);
    let screens = [
        ("planner", planner.is_some()),
        ("battle", session.is_some()),
        ("campaign", headquarters.is_some()),
        ("setup", menu.setup.is_some()),
    ];
    let screen = screens.into_iter().find(|&(_, is_open)| is_open);
    let state = json!({
        "releases": *releases,
        "screen": screen.map_or("menu", |(name, _)| name),
        "campaign": headquarters.as_deref().map(campaign),
        "planner": planner.map(draft),
        "printed": printer.and_then(|printer| printer.outcome.clone()?.ok()),
        "view": format!("{:?}", lens.view()),
        "census": census.count(),
        "dialog": dialogs.name(),
        "settled": awake.is_settled(),
        "spots": spots.0,
        "battle": session.map(|session| battle(&session, &lens, context)),
    });
    if *last != state {
        debug!("{state}");
        *last = state;
    }
    Ok(())
}

fn draft(planner: &Planner) -> Value {
    let findings = planner.trial.of(planner.draft());
    json!({
        "page": format!("{:?}", planner.page),
        "text": planner.draft().text(),
        "saved": planner.keeper.is_saved(planner.draft()),
        "errors": planner.reviews.iter().filter(|review| review.is_an_error).count(),
        "phase": planner.phase,
        "marches": planner.marches,
        "gripping": planner.grip.is_some(),
        "working": planner.trial.progress().is_some(),
        "compared": planner.trial.comparison_of(planner.draft()).map(|comparison| comparison.after.games),
        "games": findings.map(|findings| findings.appraisal.results.games),
    })
}

fn campaign(headquarters: &Headquarters) -> Value {
    let war = headquarters.war();
    json!({
        "page": format!("{:?}", headquarters.page),
        "battles": war.battles().count(),
        "story": headquarters.dossier.story,
        "opinion": war.opinion(),
        "stakes": headquarters.stakes().map(|stakes| stakes.0.each_ref().map(|stake| stake.lost)),
        "over": war.ending().is_some(),
        "objection": headquarters.objection.as_ref().map(|objection| &objection.reason),
    })
}

fn battle(session: &Session, lens: &Lens, context: &egui::Context) -> Value {
    let (scenario, view) = (session.scenario(), &session.stage.view);
    let id = |piece| scenario.piece(piece).id.clone();
    let cells =
        scenario.table.cells().map(|cell| (cell.to_string(), pixel(context, lens.cell(&scenario.table, cell).at)));
    // On a free table it is the pieces themselves that are clicked, and the handle of what is in hand.
    let pieces = view.pieces.iter().filter(|piece| piece.footprint.is_some());
    let places = pieces.filter_map(|piece| Some((id(piece.id), session.place_of(piece.id)?)));
    let handle = session
        .hand
        .handle(session.battle())
        .map(|[_, head]| ("handle".into(), scenario.table.drawn(head.into()).into()));
    let cells = cells.chain(places.chain(handle).map(|(name, place)| (name, pixel(context, lens.on_screen(place)))));
    let offer = session.hand.offer.as_ref();
    json!({
        "turn": view.turn,
        "phase": view.phase,
        "prompt": view.prompt.as_ref().map(|prompt| &prompt.task),
        "over": view.outcome.is_some(),
        "actions": session.game().record().len(),
        "last": session.game().record().iter().rfind(|entry| !entry.reply).map(|entry| &entry.action),
        "checksum": session.game().battle().checksum(),
        "notice": session.notice.as_ref().map(|notice| &notice.text),
        "hint": session.hint().map(|hint| json!([hint.action.text(scenario), hint.sentence])),
        "players": session.game().seats().0.each_ref().map(|seat| &seat.player),
        "odds": session.hand.previews.first().map(|preview| &preview.notes.title),
        "posing": session.hand.posing.as_ref().map(|posing| posing.choice().action.text(scenario)),
        "ghosts": session.hand.rehearsal.ghosts.len(),
        "selected": session.hand.selected.map(id),
        "actors": offer.map(|offer| offer.actors.iter().copied().map(id).collect::<Vec<_>>()),
        "choices": offer.map(|offer| offer.choices.iter().map(|choice| choice.action.text(scenario)).collect::<Vec<_>>()),
        "pieces": view.pieces.iter().map(|piece| (id(piece.id), json!(piece.place.cell()))).collect::<Map<_, _>>(),
        "poses": view.pieces.iter().filter_map(|piece| Some((id(piece.id), json!(piece.place.pose()?)))).collect::<Map<_, _>>(),
        "party": session.hand.party().map(id).collect::<Vec<_>>(),
        "proposal": session.hand.tape.proposal.as_ref().map(|proposal| json!([proposal.action.text(scenario), proposal.is_legal])),
        "gripping": session.hand.tape.grip.is_some(),
        "ruled": session.hand.tape.ruled.map(|[from, to]| from.distance(to).round()),
        "house rules": scenario.house_rules(),
        "wanted": session.wanted_roll().map(|wanted| wanted.count),
        "rolled": session.game().record().iter().rfind(|entry| !entry.dice.is_empty()).map(|entry| &entry.dice),
        "orders": session.orders,
        "curtain": session.curtain.is_some(),
        "cells": cells.collect::<Map<_, _>>(),
    })
}
