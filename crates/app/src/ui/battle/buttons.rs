//! The prompt bar's buttons, which keys press too.

use bevy_egui::egui::{self, Stroke, Ui};
use egui_phosphor::regular as icon;
use sandtable_rules::{Action, Aim, Choice, PieceId, Place, VerbKind};

use super::{chance, tray};
use crate::intent::{Intent, Play};
use crate::session::Session;
use crate::ui::theme::BRASS;
use crate::ui::{Dialog, Studio, widgets};

/// A button of the piece in hand.
pub(super) struct PieceButton {
    label: String,
    is_on: bool,
    pub(super) play: Play,
}

/// The one obvious next step: its label, and what it does.
pub(super) fn main(session: &Session) -> Option<(&'static str, Intent)> {
    let Some(offer) = &session.hand.offer else {
        return Some(match session.stage.view.outcome {
            Some(_) => ("Report", Dialog::Report(session.game().report()).into()),
            None => ("Skip", Play::Skip.into()),
        });
    };
    if !tray::waiting_pieces(session).is_empty() {
        return Some(("Place for me", Play::Delegate.into()));
    }
    if let Some(action) = usual_answer(session) {
        let is_one_of_several =
            matches!(action.verb().aim(), Aim::Cell | Aim::Pose) && session.battle().decision()?.standing.is_some();
        return Some((
            if is_one_of_several { "Choose for me" } else { action.verb().label() },
            Play::Do(action).into(),
        ));
    }
    offer.general.first().map(|&choice| (choice.action.verb().label(), Play::Choose(choice).into()))
}

/// To a question: the standing choice, or else the first answer that is no attack.
fn usual_answer(session: &Session) -> Option<Action> {
    let mut actions = session.hand.offer.iter().flat_map(|offer| &offer.choices).map(|choice| choice.action);
    let standing = session.battle().decision()?.standing.map(|(_, action)| action);
    standing.or(actions.find(|action| action.verb().kind() == VerbKind::Answer))
}

/// What the piece in hand can do besides move and attack, and what its load can do.
pub(super) fn of_the_piece(session: &Session) -> Vec<PieceButton> {
    let (hand, usual) = (&session.hand, usual_answer(session).map(Action::verb));
    let chance_of = |verb| {
        let choices = hand.offer.iter().flat_map(|offer| &offer.choices).filter(|choice| choice.action.verb() == verb);
        let best = choices.filter_map(|choice| Some(choice.activation?.chance())).reduce(f64::max);
        best.map(|best| format!(" ({})", chance::percent(best))).unwrap_or_default()
    };
    let own = hand.buttons().into_iter().filter(|&(verb, _)| Some(verb) != usual).map(|(verb, only)| PieceButton {
        label: format!("{}{}", verb.label(), chance_of(verb)),
        is_on: hand.task == Some(verb),
        play: only.map_or(Play::Aim(verb), Play::Choose),
    });
    let is_carried =
        |&piece: &PieceId| hand.selected.is_some_and(|carrier| session.battle().place(piece) == Place::Aboard(carrier));
    let load = hand.offer.iter().flat_map(|offer| &offer.actors).copied().filter(is_carried);
    own.chain(load.take(1).filter_map(|passenger| for_a_passenger(session, passenger))).collect()
}

fn for_a_passenger(session: &Session, passenger: PieceId) -> Option<PieceButton> {
    let choices: Vec<Choice> = session.battle().options(Some(passenger));
    let label = format!("{} {}", choices.first()?.action.verb().label(), session.scenario().piece(passenger).name);
    let play = if let [only] = choices[..] { Play::Choose(only) } else { Play::Select(passenger) };
    Some(PieceButton { label, is_on: false, play })
}

/// Laid out from the right.
pub(super) fn show(ui: &mut Ui, session: &Session, studio: &mut Studio) {
    let main = main(session);
    if let Some((label, intent)) = main.clone() {
        let is_skip = matches!(intent, Intent::Play(Play::Skip));
        if if is_skip { widgets::icon_button(ui, icon::FAST_FORWARD, label) } else { widgets::primary(ui, label) }
            .clicked()
        {
            studio.emit(intent);
        }
    }
    let Some(offer) = &session.hand.offer else { return };
    // An ending that forfeits something is reached through the main button, a phase at a time.
    let is_other =
        |choice: &&Choice| !choice.forfeits && main.as_ref().is_none_or(|main| main.0 != choice.action.verb().label());
    for &choice in offer.general.iter().filter(is_other) {
        if widgets::button(ui, choice.action.verb().label()).clicked() {
            studio.emit(Play::Choose(choice));
        }
    }
    let can_undo = session.game().undo_point(studio.settings.undo_past_dice).is_some();
    let undo = ui.add_enabled_ui(can_undo, |ui| widgets::bar_button(ui, icon::ARROW_U_UP_LEFT, "Undo", false)).inner;
    if undo
        .on_hover_text("Undo (Ctrl+Z)")
        .on_disabled_hover_text("Undo goes back as far as the last roll of the dice.")
        .clicked()
    {
        studio.emit(Play::Undo);
    }
    for (index, PieceButton { label, is_on, play }) in of_the_piece(session).into_iter().enumerate().rev() {
        let button = egui::Button::new(&label).selected(is_on).stroke(Stroke::new(1.0, BRASS));
        if widgets::add(ui, &label, button).on_hover_text(format!("Key {}", index + 1)).clicked() {
            studio.emit(play);
        }
    }
}
