//! The prompt bar's buttons, which keys press too.

use bevy_egui::egui::{self, Stroke, Ui};
use egui_phosphor::regular as icon;
use sandtable_rules::internal::Aim;
use sandtable_rules::{Action, Choice, PieceId, Place, Role, Target, Verb, VerbKind};

use super::chance;
use crate::intent::{Gesture, Intent, Play};
use crate::session::{Session, stack};
use crate::ui::theme::{self, BRASS};
use crate::ui::{Dialog, Studio, widgets};

/// The least width that the prompt's words keep.
const PROMPTS_ROOM: f32 = 340.0;

/// A button of the piece in hand.
pub(super) struct PieceButton {
    label: String,
    is_on: bool,
    pub(super) play: Play,
}

/// The one obvious next step: its label, and what it does.
pub(super) fn main(session: &Session) -> Option<(String, Intent)> {
    let Some(offer) = &session.hand.offer else {
        return Some(match session.stage.view.outcome {
            Some(_) => ("Report".into(), Dialog::Report(session.game().report()).into()),
            None if session.is_long_in_thought() => ("Move now".into(), Play::MoveNow.into()),
            None => ("Skip".into(), Play::Skip.into()),
        });
    };
    if let Some(proposal) = session.hand.tape.proposal.as_ref().filter(|it| it.is_legal && session.hand.tape.is_pinned)
    {
        return Some((format!("{} here", proposal.action.verb().label()), Gesture::Confirm.into()));
    }
    if offer.is_placing {
        return Some(("Place for me".into(), Play::Delegate.into()));
    }
    if let Some(action) = usual_answer(session) {
        let whither = if let Target::Cell(cell) = action.target() { format!(" to {cell}") } else { String::new() };
        return Some((format!("{}{whither}", action.verb().label()), Play::Do(action).into()));
    }
    offer
        .general
        .first()
        .filter(|it| it.action.verb().aim() != Aim::Dice)
        .map(|&choice| (choice.action.verb().label().into(), Play::Choose(choice).into()))
}

/// To a question: the standing choice, or else the first answer that is no attack.
fn usual_answer(session: &Session) -> Option<Action> {
    let mut actions = session.hand.offer.iter().flat_map(|offer| &offer.choices).map(|choice| choice.action);
    let standing = session.battle().decision()?.standing.map(|(_, action)| action);
    standing.or(actions.find(|action| action.verb().kind() == VerbKind::Answer))
}

/// What the piece in hand can do besides move and attack, and the tasks of its leader and its load.
pub(super) fn of_the_piece(session: &Session) -> Vec<PieceButton> {
    let (hand, battle) = (&session.hand, session.battle());
    let (Some(offer), Some(piece)) = (&hand.offer, hand.selected) else { return Vec::new() };
    let usual = usual_answer(session).map(Action::verb);
    let mut buttons = of_one(session, piece, &offer.choices, usual);

    if battle.group_of(piece).len() > hand.party().count() && hand.spot_verb(battle).is_some() {
        buttons.push(PieceButton { label: "Whole group".into(), is_on: false, play: Play::Gesture(Gesture::Group) });
    }

    let companions = battle.place(piece).cell().map(|cell| stack(battle, cell)).unwrap_or_default();
    let mut companions = companions.into_iter().filter(|other| *other != piece && offer.actors.contains(other));
    if let Some(leader) = companions.clone().find(|&other| battle.scenario().piece(other).role == Role::Leader) {
        buttons.extend(of_one(session, leader, &battle.options(Some(leader)), None));
    }
    if let Some(passenger) = companions.find(|&other| battle.place(other) == Place::Aboard(piece)) {
        let name = &battle.scenario().piece(passenger).name;
        let named = |button: PieceButton| PieceButton { label: format!("{} {name}", button.label), ..button };
        buttons.extend(of_one(session, passenger, &battle.options(Some(passenger)), None).into_iter().map(named));
    }
    buttons
}

/// A button for each verb that a click on the table does not already stand for. One with a single choice makes it.
fn of_one(session: &Session, piece: PieceId, choices: &[Choice], except: Option<Verb>) -> Vec<PieceButton> {
    let button = |&verb: &Verb| {
        let own: Vec<_> = choices.iter().copied().filter(|choice| choice.action.verb() == verb).collect();
        let play = match (verb.kind(), &own[..]) {
            (_, []) => return None,
            (VerbKind::Task | VerbKind::Answer, &[only]) => Play::Choose(only),
            (_, &[only]) if verb.aim() == Aim::Itself => Play::Choose(only),
            (VerbKind::Task, _) => Play::Aim(piece, verb),
            _ => return None,
        };
        let best = own.iter().filter_map(|choice| Some(choice.activation?.chance())).reduce(f64::max);
        let chance = best.map(|best| format!(" ({})", chance::percent(best))).unwrap_or_default();
        Some(PieceButton { label: format!("{}{chance}", verb.label()), is_on: session.hand.task == Some(verb), play })
    };
    session.scenario().rules.verbs.iter().filter(|&&verb| Some(verb) != except).filter_map(button).collect()
}

/// Laid out from the right. If the piece's own would crowd the prompt, they stand in a row that ends at `overflow`.
pub(super) fn show(ui: &mut Ui, overflow: egui::Pos2, session: &Session, studio: &mut Studio) {
    let main = main(session);
    if let Some((label, intent)) = main.clone() {
        let is_skip = matches!(intent, Intent::Play(Play::Skip));
        let button =
            if is_skip { widgets::icon_button(ui, icon::FAST_FORWARD, &label) } else { widgets::primary(ui, &label) };
        if button.on_hover_text("Key: E").clicked() {
            studio.emit(intent);
        }
    }
    let Some(offer) = &session.hand.offer else { return };
    // An ending that forfeits something is reached through the main button, a phase at a time.
    let is_other =
        |choice: &&Choice| !choice.forfeits && main.as_ref().is_none_or(|main| main.0 != choice.action.verb().label());
    for &choice in offer.general.iter().filter(is_other).filter(|_| session.scenario().rules.is_enforced()) {
        if widgets::button(ui, choice.action.verb().label()).clicked() {
            studio.emit(Play::Choose(choice));
        }
    }
    let can_undo = session.undo_point(studio.settings.undo_past_dice).is_some()
        || session.game().is_umpired() && session.game().last_roll().is_some();
    let undo = ui.add_enabled_ui(can_undo, |ui| widgets::bar_button(ui, icon::ARROW_U_UP_LEFT, "Undo", false)).inner;
    if undo
        .on_hover_text(widgets::with_this_keyboard("Undo (Ctrl+Z)"))
        .on_disabled_hover_text("Undo goes back as far as the last roll of the dice.")
        .clicked()
    {
        studio.emit(Play::Undo);
    }
    let is_advised = session.advice.is_some();
    if session.may_ask_advice()
        && widgets::icon_switch(ui, icon::LIGHTBULB, "Ask the general (H)", is_advised).clicked()
    {
        studio.emit(Play::ToggleAdvice);
    }
    let own = of_the_piece(session);
    let width = |button: &PieceButton| {
        ui.painter().layout_no_wrap(button.label.clone(), theme::sans(theme::BODY), BRASS).size().x + 34.0
    };
    if own.is_empty() || ui.available_width() - own.iter().map(width).sum::<f32>() >= PROMPTS_ROOM {
        own.into_iter().enumerate().rev().for_each(|button| piece_button(ui, button, studio));
    } else {
        egui::Area::new("piece's buttons".into()).pivot(egui::Align2::RIGHT_BOTTOM).fixed_pos(overflow).show(
            ui.ctx(),
            |ui| {
                ui.horizontal(|ui| own.into_iter().enumerate().for_each(|button| piece_button(ui, button, studio)));
            },
        );
    }
}

fn piece_button(ui: &mut Ui, (index, PieceButton { label, is_on, play }): (usize, PieceButton), studio: &mut Studio) {
    let button = egui::Button::new(&label).selected(is_on).stroke(Stroke::new(1.0, BRASS));
    if widgets::add(ui, &label, button).on_hover_text(format!("Key {}", index + 1)).clicked() {
        studio.emit(play);
    }
}
