//! The exact odds of the attack under the pointer.

use bevy_egui::egui::{self, Align2, Painter, Rect, Sense, Ui, pos2, vec2};
use sandtable_rules::Fate;

use super::spectacle;
use crate::session::{Preview, Session, aimed_at, whereabouts};
use crate::table::Lens;
use crate::ui::theme::{self, ALARM, BLOOD, BRASS, MUTED, PARCHMENT, SMALL};
use crate::ui::widgets::{self, small, text};

const WIDTH: f32 = 272.0;
const TALLEST_BAR: f32 = 44.0;
/// Outcomes beyond this many share the last bar.
const MOST_BARS: usize = 5;

pub(super) fn show(ui: &Ui, painter: &Painter, session: &Session, lens: &Lens) {
    let Some(preview) = &session.hand.preview else { return };
    let battle = session.battle();
    let ends =
        preview.attack.piece().and_then(|piece| whereabouts(battle, piece)).zip(aimed_at(battle, preview.attack));
    let Some([from, to]) =
        ends.map(|ends| <[_; 2]>::from(ends).map(|cell| lens.cell_on_screen(&session.scenario().table, cell)))
    else {
        return;
    };
    spectacle::arrow(painter, from, to, lens.scale());

    // On the side away from the attacker, if there is room.
    let (gap, needed) = (0.58 * lens.scale(), 0.58 * lens.scale() + WIDTH + 30.0);
    let fits = |side: f32| lens.area.x_range().contains(to.x + side * needed);
    let away = if from.x <= to.x { 1.0 } else { -1.0 };
    let side = if fits(away) { away } else { -away };
    let pivot = if side > 0.0 { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
    let area = egui::Area::new("odds".into()).order(egui::Order::Tooltip).interactable(false).fade_in(false);
    area.pivot(pivot).fixed_pos(to + vec2(side * gap, 0.0)).constrain_to(lens.area).show(ui.ctx(), |ui| {
        theme::floating().show(ui, |ui| contents(ui, preview));
    });
}

fn contents(ui: &mut Ui, Preview { odds, notes, .. }: &Preview) {
    ui.set_width(WIDTH);
    ui.spacing_mut().item_spacing.y = 2.0;
    widgets::title(ui, &notes.title, 19.0);
    notes.lines.iter().for_each(|line| small(ui, line));
    ui.add_space(4.0);
    chart(ui, &bars(&odds.target));
    ui.add_space(4.0);
    let (target, own) = (&odds.target, &odds.attacker);
    ui.label(text(
        format!("Driven back {} · average loss {:.1}", percent(target.driven_back), target.expected_loss()),
        theme::sans(SMALL),
        PARCHMENT,
    ));
    let risks = [
        ("to take losses", 1.0 - own.loss.first().unwrap_or(&1.0)),
        ("to be driven back", own.driven_back),
        ("to be destroyed", own.destroyed),
    ];
    let risks: Vec<_> = risks
        .into_iter()
        .filter(|risk| risk.1 > 1e-9)
        .map(|(risk, chance)| format!("{} {risk}", percent(chance)))
        .collect();
    if risks.is_empty() {
        small(ui, "No risk to you");
    } else {
        ui.label(text(format!("Your risk: {}", risks.join(", ")), theme::sans(SMALL), ALARM));
    }
}

#[derive(Debug, PartialEq)]
struct Bar {
    label: String,
    chance: f64,
    is_fatal: bool,
}

/// A bar for each loss that the target survives, and one for its destruction.
fn bars(fate: &Fate) -> Vec<Bar> {
    let is_fatal = fate.destroyed > 0.0;
    let survived = &fate.loss[..fate.loss.len() - usize::from(is_fatal)];
    let shown = survived.len().min(MOST_BARS - usize::from(is_fatal));
    let bar = |loss: usize| {
        let (label, chance) = match loss {
            0 => ("no loss".into(), survived[0]),
            _ if loss + 1 == shown && shown < survived.len() => {
                (format!("{loss}+ lost"), survived[loss..].iter().sum())
            }
            _ => (format!("{loss} lost"), survived[loss]),
        };
        Bar { label, chance, is_fatal: false }
    };
    (0..shown)
        .map(bar)
        .chain(is_fatal.then(|| Bar { label: "destroyed".into(), chance: fate.destroyed, is_fatal }))
        .collect()
}

fn chart(ui: &mut Ui, bars: &[Bar]) {
    let (rect, _) = ui.allocate_exact_size(vec2(WIDTH, TALLEST_BAR + 36.0), Sense::hover());
    let likeliest = bars.iter().map(|bar| bar.chance).fold(f64::EPSILON, f64::max);
    let (width, floor) = (WIDTH / bars.len().max(3) as f32, rect.bottom() - 17.0);
    for (index, bar) in bars.iter().enumerate() {
        let middle = rect.center().x + width * (index as f32 - (bars.len() - 1) as f32 / 2.0);
        let top = floor - ((bar.chance / likeliest) as f32 * TALLEST_BAR).max(1.5);
        let fill = if bar.is_fatal {
            BLOOD
        } else if index == 0 {
            MUTED.gamma_multiply(0.6)
        } else {
            BRASS
        };
        ui.painter().rect_filled(
            Rect::from_x_y_ranges(middle - width / 2.0 + 3.0..=middle + width / 2.0 - 3.0, top..=floor),
            2,
            fill,
        );
        ui.painter().text(
            pos2(middle, top - 2.0),
            Align2::CENTER_BOTTOM,
            percent(bar.chance),
            theme::strong(SMALL),
            PARCHMENT,
        );
        ui.painter().text(pos2(middle, floor + 3.0), Align2::CENTER_TOP, &bar.label, theme::sans(11.0), MUTED);
    }
}

/// Never rounds a chance to certainty or to impossibility.
fn percent(chance: f64) -> String {
    match chance * 100.0 {
        tiny if tiny > 1e-9 && tiny < 0.5 => "<1%".into(),
        huge if (99.5..100.0 - 1e-7).contains(&huge) => ">99%".into(),
        plain => format!("{plain:.0}%"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bars_keep_the_whole_chance_when_there_are_too_many_outcomes() {
        let mut fate = Fate::default();
        (fate.loss, fate.destroyed) = (vec![0.25, 0.25, 0.125, 0.125, 0.125, 0.0625, 0.0625], 0.0625);
        let shown: Vec<_> = bars(&fate).into_iter().map(|bar| (bar.label, bar.chance)).collect();
        let wanted =
            [("no loss", 0.25), ("1 lost", 0.25), ("2 lost", 0.125), ("3+ lost", 0.3125), ("destroyed", 0.0625)];
        assert_eq!(shown, wanted.map(|(label, chance)| (label.to_owned(), chance)));
    }

    #[test]
    fn a_small_chance_is_not_shown_as_none() {
        assert_eq!([0.0, 0.001, 0.5, 0.999, 1.0].map(percent), ["0%", "<1%", "50%", ">99%", "100%"]);
    }
}
