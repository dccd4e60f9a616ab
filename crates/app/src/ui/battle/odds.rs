//! The exact odds of the attack under the pointer.

use bevy_egui::egui::{self, Align2, Painter, Ui, vec2};
use sandtable_rules::Target;

use super::{chance, spectacle};
use crate::session::{Preview, Session};
use crate::table::Lens;
use crate::ui::theme::{self, ALARM, BRASS, PARCHMENT, SMALL};
use crate::ui::widgets::{self, small, text};

pub(in crate::ui) const WIDTH: f32 = 288.0;

pub(super) fn show(ui: &Ui, painter: &Painter, session: &Session, lens: &Lens) {
    let Some((first, others)) = session.hand.previews.split_first() else { return };
    let (attack, spot) = (first.choice.action, |piece| session.place_of(piece).map(|place| lens.spot(place)));
    let Some(target) = (if let Target::Piece(target) = attack.target() { spot(target) } else { None }) else { return };
    let attacker = attack.piece().and_then(spot).unwrap_or(target);
    spectacle::arrow(painter, attacker, target);

    // On the side away from the attacker, if there is room.
    let (from, to, gap) = (attacker.at, target.at, 0.58 * target.scale);
    let away = if from.x <= to.x { 1.0 } else { -1.0 };
    let side = if lens.area.x_range().contains(to.x + away * (gap + WIDTH + 30.0)) { away } else { -away };
    let pivot = if side > 0.0 { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
    let area = egui::Area::new("odds".into()).order(egui::Order::Middle).interactable(false).fade_in(false);
    area.pivot(pivot).fixed_pos(to + vec2(side * gap, 0.0)).constrain_to(lens.area).show(ui.ctx(), |ui| {
        theme::floating().show(ui, |ui| {
            ui.set_width(WIDTH);
            in_full(ui, first, session);
            for other in others {
                ui.separator();
                in_brief(ui, other);
            }
        });
    });
}

pub(in crate::ui) fn in_full(ui: &mut Ui, Preview { choice, odds, notes }: &Preview, session: &Session) {
    ui.spacing_mut().item_spacing.y = 2.0;
    widgets::title(ui, &notes.title, 19.0);
    if let Some(activation) = choice.activation {
        ui.label(text(format!("{}. Then:", chance::to_activate(activation)), theme::strong(SMALL), BRASS));
    }
    notes.lines.iter().for_each(|line| small(ui, line));
    ui.add_space(4.0);
    let Target::Piece(target) = choice.action.target() else { return };
    let (piece, rules) = (&session.stage.view.pieces[target.index()], session.scenario().rules);
    let (target, own, disorder) = (&odds.target, &odds.attacker, rules.disorder);
    if piece.full_strength == 1 {
        chance::chart(ui, &chance::all_or_nothing(target, disorder));
        ui.add_space(4.0);
    } else {
        chance::chart(ui, &chance::bars(target, piece.strength, rules.measure));
        ui.add_space(4.0);
        let routed = target.destroyed - target.loss.get(usize::from(piece.strength)).unwrap_or(&0.0);
        let mut effects =
            chance::listed(&[("routed", routed), ("driven back", target.driven_back), (disorder, target.disordered)]);
        effects.push(format!("average loss {:.1}", target.expected_loss()));
        ui.label(text(widgets::capitalised(&effects.join(" · ")), theme::sans(SMALL), PARCHMENT));
    }

    let is_all_or_nothing = choice.action.piece().is_some_and(|own| session.scenario().piece(own).strength == 1);
    let harmed = if is_all_or_nothing { 0.0 } else { 1.0 - own.loss.first().unwrap_or(&1.0) };
    let can_suffer = harmed + own.driven_back + own.destroyed > 1e-9;
    let risks =
        [("harmed", harmed), ("driven back", own.driven_back), (disorder, own.disordered), ("lost", own.destroyed)];
    if can_suffer {
        ui.label(text(format!("Your unit: {}", chance::listed(&risks).join(" · ")), theme::sans(SMALL), ALARM));
    } else {
        small(ui, "No risk to your unit");
    }
}

fn in_brief(ui: &mut Ui, Preview { choice, odds, .. }: &Preview) {
    let activation =
        choice.activation.map(|activation| format!("{} to activate", chance::percent(activation.chance())));
    let loss = format!("average loss {:.1}", odds.target.expected_loss());
    let facts: Vec<_> =
        activation.into_iter().chain([loss]).chain(chance::listed(&[("removed", odds.target.destroyed)])).collect();
    ui.label(text(format!("Or {}", choice.action.verb().label().to_lowercase()), theme::strong(SMALL), PARCHMENT));
    small(ui, widgets::capitalised(&facts.join(" · ")));
}
