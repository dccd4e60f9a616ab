//! Showing which control the keyboard is on.

use bevy_egui::egui::{Context, LayerId, Order, Stroke, StrokeKind};

use super::theme::{INK, PARCHMENT};

/// A ring outside it, which shows on a brass button as well as a dark one. A field of text has its cursor instead.
pub(super) fn ring(context: &Context) {
    let focused = context.memory(|memory| memory.focused()).filter(|_| !context.text_edit_focused());
    let Some(response) = focused.and_then(|id| context.read_response(id)) else { return };
    let rect = response.interact_rect;
    if rect.is_positive() {
        let painter = context.layer_painter(LayerId::new(Order::Tooltip, "focus".into()));
        painter.rect_stroke(rect, 7.0, Stroke::new(5.0, INK), StrokeKind::Outside);
        painter.rect_stroke(rect.expand(1.5), 8.5, Stroke::new(2.0, PARCHMENT), StrokeKind::Outside);
    }
}
