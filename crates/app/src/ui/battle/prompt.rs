//! The bar at the bottom: who is to do what, and the one obvious next button.

use bevy_egui::egui::{self, Ui, vec2};
use egui_phosphor::regular as icon;
use sandtable_rules::Side;

use super::guidance::guidance;
use super::{buttons, gavel, rolling, timeline};
use crate::session::{Notice, Session};
use crate::ui::bar::{self, Words};
use crate::ui::theme::{self, INK, PARCHMENT};
use crate::ui::widgets::fitted;
use crate::ui::{Studio, seats};

const BAR: f32 = 64.0;
const HINT: f32 = 46.0;
const WIDEST: f32 = 1040.0;

/// Room for hints is kept once one has been shown, so that the table does not change size from turn to turn.
pub(super) fn height(session: &Session, studio: &Studio) -> f32 {
    BAR + 12.0 + if shows_hints(session, studio) || session.has_sought_advice { HINT } else { 0.0 }
}

fn shows_hints(session: &Session, studio: &Studio) -> bool {
    session.has_hints && studio.settings.hints && session.replay.is_none() && session.stage.view.outcome.is_none()
}

pub(super) fn show(ui: &mut Ui, session: &Session, has_keys: bool, studio: &mut Studio) {
    let room = ui.max_rect().shrink2(vec2((ui.available_width() - WIDEST).max(0.0) / 2.0, 0.0));
    let (above, bar) = room.split_top_bottom_at_y(room.bottom() - BAR);
    let advice = session.stage.view.prompt.as_ref().and_then(|prompt| prompt.hint.as_deref());
    if let Some(advice) = advice.filter(|_| shows_hints(session, studio) && is_a_persons_turn(session)) {
        hint(ui, above.with_max_y(above.bottom() - 5.0), advice);
    }
    if let Some(sought) = &session.advice {
        super::advice::card(ui, above.with_max_y(bar.top() - 5.0), sought, studio);
    }
    let ui = &mut bar::inside(ui, bar);
    match session.replay {
        Some(replay) => timeline::show(ui, session, replay, studio),
        None if let Some(wanted) = session.wanted_roll() => {
            rolling::show(ui, bar.right_top() - vec2(0.0, 6.0), session, wanted, has_keys, studio);
            bar::words(ui, rolling::words(session, wanted), studio);
        }
        None if let Some(held) = &session.gavel => {
            gavel::buttons(ui, studio);
            bar::words(ui, gavel::words(session, held), studio);
        }
        None => {
            buttons::show(ui, room.right_top() - vec2(0.0, 4.0), session, studio);
            bar::words(ui, words(session), studio);
        }
    }
}

/// Advice stays up while the player's own actions are animated, and goes when he has nothing left to do or has a
/// choice to make out of turn.
fn is_a_persons_turn(session: &Session) -> bool {
    let view = &session.stage.view;
    let is_still_his = |side| side == view.active && session.game().seats()[side].is_human();
    match &session.hand.offer {
        Some(_) if session.battle().decision().is_some_and(|decision| decision.standing.is_some()) => false,
        Some(offer) => !offer.actors.is_empty() || view.turn == 0,
        None if session.rolling.is_some() || session.gavel.is_some() => false,
        None => view.prompt.as_ref().is_some_and(|prompt| is_still_his(prompt.side)),
    }
}

fn hint(ui: &Ui, rect: egui::Rect, advice: &str) {
    let painter = ui.painter();
    painter.rect_filled(rect, theme::RADIUS, PARCHMENT);
    painter.text(
        rect.left_center() + vec2(22.0, 0.0),
        egui::Align2::CENTER_CENTER,
        icon::LIGHTBULB,
        theme::icons(21.0),
        INK,
    );
    let words = fitted(ui, advice, theme::sans(13.5), INK, rect.size() - vec2(56.0, 2.0));
    painter.galley(rect.left_center() + vec2(44.0, -words.size().y / 2.0), words, INK);
}

fn words(session: &Session) -> Words {
    let view = &session.stage.view;
    let commander = |side: Side| seats::commander_in(session.game(), side);
    let (side, headline, detail) = match (&view.outcome, &view.prompt) {
        (Some(outcome), _) => (outcome.winner, "The battle is over".into(), outcome.reason.clone()),
        (None, Some(prompt)) if session.hand.offer.is_some() => (
            Some(prompt.side),
            format!("{}: {}", commander(prompt.side), prompt.task),
            guidance(session).unwrap_or(prompt.detail.clone()),
        ),
        _ => {
            let latest = session.stage.dispatches.last().filter(|_| session.stage.is_busy());
            let side = Some(view.active).filter(|_| view.turn > 0);
            let headline = side.map_or("Before the battle".into(), |side| format!("{} to play", commander(side)));
            (side, headline, latest.map_or("Thinking…".into(), |dispatch| dispatch.text.clone()))
        }
    };
    let objection = session.hand.objection(session.battle()).map(Notice::from);
    let notice = objection.or(session.notice.clone()).map(|notice| (notice.text, notice.rule));
    Words { side, headline, detail, notice }
}
