//! Chances, in words and as bars.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, pos2, vec2};
use sandtable_rules::Fate;
use sandtable_rules::internal::{Activation, Measure};

use crate::ui::theme::{self, BLOOD, BRASS, EDGE, MUTED, PARCHMENT, SMALL};

const TALLEST_BAR: f32 = 44.0;
/// Outcomes beyond this many share the last bar.
const MOST_BARS: usize = 6;

/// Never rounds a chance to certainty or to impossibility.
pub(super) fn percent(chance: f64) -> String {
    match chance * 100.0 {
        tiny if tiny > 1e-9 && tiny < 0.5 => "<1%".into(),
        huge if (99.5..100.0 - 1e-7).contains(&huge) => ">99%".into(),
        plain => format!("{plain:.0}%"),
    }
}

pub(super) fn to_activate(activation: Activation) -> String {
    let again = if activation.rerolls { ", with a re-roll" } else { "" };
    format!("{} to activate: {}+{again}", percent(activation.chance()), activation.needs)
}

/// Those of these outcomes that can happen, each with its chance.
pub(super) fn listed(outcomes: &[(&str, f64)]) -> Vec<String> {
    outcomes
        .iter()
        .filter(|outcome| outcome.1 > 1e-9)
        .map(|(what, chance)| format!("{} {what}", percent(*chance)))
        .collect()
}

#[derive(Debug, PartialEq)]
pub(super) struct Bar {
    label: String,
    chance: f64,
    loss: usize,
    is_fatal: bool,
}

/// A bar for each loss that can happen. The one that takes all the piece's strength always has its own.
pub(super) fn bars(fate: &Fate, strength: u8, measure: Measure) -> Vec<Bar> {
    let label = |loss: usize, more: &str| match (loss, measure) {
        (0, Measure::Hits) => "no hit".into(),
        (0, _) => "no loss".into(),
        (1, Measure::Hits) if more.is_empty() => "1 hit".into(),
        (_, Measure::Hits) => format!("{loss}{more} hits"),
        _ => format!("{loss}{more} lost"),
    };
    let bar = |(loss, &chance): (usize, &f64)| {
        let is_fatal = loss >= strength.into();
        Bar { label: if is_fatal { "destroyed".into() } else { label(loss, "") }, chance, loss, is_fatal }
    };
    let mut bars: Vec<_> = fate.loss.iter().enumerate().filter(|(_, chance)| **chance > 1e-12).map(bar).collect();
    let fatal = bars.pop_if(|bar| bar.is_fatal);
    let room = MOST_BARS - fatal.iter().len();
    if bars.len() > room {
        let chance = bars.drain(room..).map(|bar| bar.chance).sum::<f64>();
        let last = &mut bars[room - 1];
        (last.label, last.chance) = (label(last.loss, "+"), last.chance + chance);
    }
    bars.into_iter().chain(fatal).collect()
}

/// For a piece that has no strength to wear down, and is either shaken, driven back or destroyed. Each is the worst that
/// befalls it.
pub(super) fn all_or_nothing(fate: &Fate, disorder: &str) -> Vec<Bar> {
    let shaken = (fate.disordered - fate.driven_back).max(0.0);
    let spared = 1.0 - fate.destroyed - fate.driven_back - shaken;
    let fates =
        [("no effect", spared), (disorder, shaken), ("driven back", fate.driven_back), ("destroyed", fate.destroyed)];
    let bar =
        |(loss, (label, chance)): (usize, (&str, f64))| Bar { label: label.into(), chance, loss, is_fatal: loss == 3 };
    fates.into_iter().enumerate().map(bar).filter(|bar| bar.chance > 1e-9).collect()
}

pub(super) fn chart(ui: &mut Ui, bars: &[Bar]) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), TALLEST_BAR + 36.0), Sense::hover());
    let likeliest = bars.iter().map(|bar| bar.chance).fold(f64::EPSILON, f64::max);
    let (width, floor) = (rect.width() / bars.len().max(3) as f32, rect.bottom() - 17.0);
    for (index, bar) in bars.iter().enumerate() {
        let middle = rect.center().x + width * (index as f32 - (bars.len() - 1) as f32 / 2.0);
        let top = floor - ((bar.chance / likeliest) as f32 * TALLEST_BAR).max(1.5);
        let fill = match bar {
            Bar { is_fatal: true, .. } => BLOOD,
            Bar { loss: 0, .. } => EDGE.lerp_to_gamma(MUTED, 0.3),
            _ => BRASS,
        };
        let painter = ui.painter();
        painter.rect_filled(
            Rect::from_x_y_ranges(middle - width / 2.0 + 3.0..=middle + width / 2.0 - 3.0, top..=floor),
            2,
            fill,
        );
        painter.text(
            pos2(middle, top - 2.0),
            Align2::CENTER_BOTTOM,
            percent(bar.chance),
            theme::strong(SMALL),
            PARCHMENT,
        );
        painter.text(pos2(middle, floor + 3.0), Align2::CENTER_TOP, &bar.label, theme::sans(10.5), MUTED);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(loss: &[f64], strength: u8, measure: Measure) -> String {
        let mut fate = Fate::default();
        fate.loss = loss.into();
        bars(&fate, strength, measure).iter().map(|bar| format!("{}={} ", bar.label, bar.chance * 16.0)).collect()
    }

    #[test]
    fn the_bars_keep_the_whole_chance_when_there_are_too_many_outcomes() {
        let loss = [4.0, 4.0, 2.0, 2.0, 1.0, 1.0, 1.0, 1.0].map(|sixteenths| sixteenths / 16.0);
        assert_eq!(shown(&loss, 7, Measure::Figures), "no loss=4 1 lost=4 2 lost=2 3 lost=2 4+ lost=3 destroyed=1 ");
    }

    #[test]
    fn a_loss_that_cannot_happen_has_no_bar() {
        assert_eq!(shown(&[0.0, 0.5, 0.0, 0.5], 7, Measure::Hits), "1 hit=8 3 hits=8 ");
    }

    #[test]
    fn disorder_has_a_bar_of_its_own_where_there_are_no_hits_to_count() {
        let mut fate = Fate::default();
        (fate.disordered, fate.destroyed) = (0.25, 0.125);
        let bars: Vec<_> = all_or_nothing(&fate, "disrupted").into_iter().map(|bar| (bar.label, bar.chance)).collect();
        assert_eq!(bars, [("no effect".into(), 0.625), ("disrupted".into(), 0.25), ("destroyed".into(), 0.125)]);
    }

    #[test]
    fn a_small_chance_is_not_shown_as_none() {
        assert_eq!([0.0, 0.001, 0.5, 0.999, 1.0].map(percent), ["0%", "<1%", "50%", ">99%", "100%"]);
    }
}
