//! The battle screen.

mod advice;
mod arcs;
pub(super) mod board;
mod buttons;
mod card;
pub(super) mod chalk;
mod chance;
mod curtain;
mod dispatches;
mod gavel;
mod guidance;
mod handling;
pub(super) mod keys;
mod lettering;
pub(super) mod odds;
mod own_rules;
mod plates;
pub(super) mod pointer;
mod prompt;
mod rolling;
mod spectacle;
mod timeline;
pub(super) mod top_bar;
mod tracks;
mod tray;
mod viewpoints;

use bevy_egui::egui::{self, Margin, Ui};

use super::theme::{NIGHT, PANEL};
use super::widgets::fixed;
use super::{Studio, campaign};
use crate::session::Session;
use crate::table::Lens;

const TOP_BAR: f32 = 48.0;
const SIDE_PANEL: f32 = 300.0;

/// `has_keys`: no dialog is open above it.
pub(super) fn show(ui: &mut Ui, session: &Session, lens: &Lens, has_keys: bool, studio: &mut Studio) {
    if let Some(side) = session.curtain {
        return curtain::show(ui, session, side, has_keys, studio);
    }
    if has_keys {
        keys::read(ui, session, lens, studio);
    }
    fixed(egui::Panel::top("top bar"), TOP_BAR, PANEL, Margin::symmetric(16, 8))
        .show(ui, |ui| top_bar::show(ui, session, lens, studio));
    fixed(egui::Panel::right("side panel"), SIDE_PANEL, PANEL, Margin { left: 16, right: 14, top: 10, bottom: 10 })
        .show(ui, |ui| {
            let most = ui.available_height() - dispatches::LEAST_HEIGHT;
            egui::ScrollArea::vertical().id_salt("particulars").max_height(most).auto_shrink([false, true]).show(
                ui,
                |ui| {
                    session.gavel.iter().for_each(|gavel| gavel::panel(ui, session, gavel, studio));
                    gavel::orders(ui, session);
                    own_rules::show(ui, session, studio);
                    tray::show(ui, session, studio);
                    // Where room is short the card comes first, since scrolling to it would take the pointer off its piece.
                    let is_short = most < 460.0 || session.hand.is_placing();
                    let is_ordering = session.stage.view.turn == 0 && !session.hand.is_placing();
                    if is_ordering {
                        tracks::rosters(ui, session);
                    }
                    if is_short {
                        card::show(ui, session, studio);
                    }
                    if let Some(headquarters) = studio.headquarters.filter(|_| session.replay.is_none()) {
                        campaign::standing::show(ui, headquarters, Some(session.scenario()));
                    }
                    tracks::show(ui, session);
                    if !is_short {
                        card::show(ui, session, studio);
                    }
                    tray::reserves(ui, session, studio);
                    if !is_ordering {
                        tracks::rosters(ui, session);
                    }
                },
            );
            dispatches::show(ui, session, studio);
        });
    let margin = Margin { left: 12, right: 12, top: 0, bottom: 10 };
    fixed(egui::Panel::bottom("prompt bar"), prompt::height(session, studio), NIGHT, margin)
        .show(ui, |ui| prompt::show(ui, session, has_keys, studio));
    board::show(ui, session, lens, studio);
}
