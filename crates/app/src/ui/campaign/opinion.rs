//! Public opinion over the war as a chart, and each country's account for one battle.

use bevy_egui::egui::{self, Align2, Ui, vec2};
use egui_plot::{AxisHints, GridMark, Line, MarkerShape, Plot, PlotPoint, Points, Text, VLine};
use sandtable_rules::Side;
use sandtable_rules::internal::{Account, Item, Reading, War};

use super::{scrolling, side_by_side};
use crate::headquarters::Headquarters;
use crate::ui::theme::{self, ALARM, BODY, BRASS, EDGE, MUTED, PARCHMENT, SMALL};
use crate::ui::widgets::{self, caption, small, text};
use crate::ui::{Studio, dice};

pub(super) fn show(ui: &mut Ui, headquarters: &Headquarters, studio: &mut Studio) {
    let (war, height) = (headquarters.war(), ui.available_height());
    scrolling(ui, "opinion", |ui| {
        caption(ui, "Support for the war, battle by battle");
        ui.scope(|ui| chart(ui, war, headquarters.chapters(), (height * 0.4).max(150.0)));
        ui.add_space(6.0);
        let Some((fixture, _)) = war.battles().nth(headquarters.chapters().wrapping_sub(1)) else {
            return small(ui, "After each battle, what moved opinion is set out here.");
        };
        caption(ui, &format!("The account for {}", fixture.place));
        side_by_side(ui, |ui, side| {
            if let Some(reckoning) = &headquarters.dossier.accounts[side] {
                theme::card().show(ui, |ui| account(ui, &war.campaign().sides[side].name, side, reckoning, studio));
            }
        });
    });
}

fn chart(ui: &mut Ui, war: &War, chapter: usize, height: f32) {
    let (opinion, battles) = (war.opinion(), war.campaign().press().map_or(1, |press| press.battles));
    let every = |step: f64| egui_plot::uniform_grid_spacer(move |_| [step; 3]);
    let battle = |mark: GridMark, _: &_| if mark.value == 0.0 { "Outbreak".into() } else { mark.value.to_string() };
    let percent = |mark: GridMark, _: &_| format!("{}%", mark.value);
    ui.visuals_mut().override_text_color = Some(MUTED);
    let plot = widgets::still(Plot::new("opinion").height(height))
        .default_x_bounds(-0.35, f64::from(battles) + 0.35)
        .default_y_bounds(-4.0, 106.0)
        .x_grid_spacer(every(f64::from(battles.div_ceil(12))))
        .y_grid_spacer(every(25.0))
        .custom_x_axes(vec![AxisHints::new_x().formatter(battle).label_spacing(8.0..=16.0)])
        .custom_y_axes(vec![AxisHints::new_y().formatter(percent).label_spacing(8.0..=16.0)]);
    plot.show(ui, |plot| {
        plot.vline(VLine::new("", chapter as f64).color(EDGE).width(2.0).allow_hover(false));
        for (side, shape) in Side::BOTH.into_iter().zip([MarkerShape::Square, MarkerShape::Circle]) {
            let points: Vec<_> =
                (0_u16..).zip(&opinion).map(|(battle, now)| [battle.into(), now[side].into()]).collect();
            let colour = theme::line_colour(side);
            plot.line(Line::new("", points.clone()).color(colour).width(2.5).allow_hover(false));
            plot.points(
                Points::new("", points.clone())
                    .color(colour)
                    .shape(shape)
                    .radius(6.5 - 2.0 * side.index() as f32)
                    .allow_hover(false),
            );
            for ([x, y], now) in points.into_iter().zip(&opinion) {
                let is_above = (now[side], side.enemy()) > (now[side.enemy()], side);
                let (anchor, gap) = if is_above { (Align2::CENTER_BOTTOM, 3.0) } else { (Align2::CENTER_TOP, -3.0) };
                let figure = text(now[side].to_string(), theme::strong(SMALL), colour);
                plot.text(Text::new("", PlotPoint::new(x, y + gap), figure).anchor(anchor).allow_hover(false));
            }
        }
    });
}

fn account(ui: &mut Ui, country: &str, side: Side, account: &Account, studio: &mut Studio) {
    ui.set_width(ui.available_width());
    ui.horizontal(|ui| {
        widgets::flag(ui, side, 15.0);
        widgets::from_the_right(ui, |ui| {
            ui.label(text(format!("{}%", account.after), theme::strong(20.0), BRASS));
            ui.label(text(
                if account.before == account.after { "still".into() } else { format!("from {}% to", account.before) },
                theme::sans(BODY),
                MUTED,
            ));
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                widgets::name_line(ui, country, 19.0);
            });
        });
    });
    ui.spacing_mut().item_spacing.y = 3.0;
    if account.items.is_empty() {
        small(ui, "No units lost, and no deeds to report.");
    }
    account.items.iter().for_each(|line| item(ui, line, studio));
}

fn item(ui: &mut Ui, item: &Item, studio: &mut Studio) {
    ui.horizontal(|ui| {
        match item.roll {
            Some(roll) => dice::show(ui, 20.0, roll, if item.points < 0 { Reading::Hit } else { Reading::Number }),
            None => drop(ui.add_sized(
                vec2(20.0, 20.0),
                egui::Label::new(text(egui_phosphor::regular::MEDAL, theme::icons(19.0), BRASS)),
            )),
        }
        widgets::from_the_right(ui, |ui| {
            let (points, colour) = match item.points {
                0 => ("0".into(), MUTED),
                gain @ 1.. => (format!("+{gain}"), BRASS),
                loss => (format!("−{}", -loss), ALARM),
            };
            ui.add_sized(vec2(24.0, 20.0), egui::Label::new(text(points, theme::strong(BODY), colour)));
            widgets::rule_link(ui, item.rule, studio);
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.add(egui::Label::new(text(&item.text, theme::sans(BODY - 1.0), PARCHMENT)).wrap());
            });
        });
    });
}
