//! Where the rules are the players' own: a tray of dice, and the ways to end the battle.

use bevy_egui::egui::{self, Ui};
use sandtable_rules::VerbKind;
use sandtable_rules::internal::{Handful, Reading};

use crate::intent::Play;
use crate::session::Session;
use crate::ui::widgets::{self, caption, small};
use crate::ui::{Dialog, Studio, dice, theme};

const DICE: [u8; 7] = [4, 6, 8, 10, 12, 20, 100];

pub(super) fn show(ui: &mut Ui, session: &Session, studio: &mut Studio) {
    if session.scenario().rules.is_enforced() || session.replay.is_some() || session.battle().outcome().is_some() {
        return;
    }
    caption(ui, "Dice tray");
    theme::card().inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = egui::vec2(3.0, 4.0);
        ui.spacing_mut().button_padding.x = 4.0;
        tray(ui, session, studio);
    });
    let general = session.hand.offer.iter().flat_map(|offer| &offer.general).map(|choice| choice.action);
    let endings: Vec<_> = general.filter(|action| action.verb().kind() == VerbKind::Proceed).skip(1).collect();
    let choices = endings.iter().map(|&action| (action, action.verb().label()));
    let list = ui.add_enabled_ui(!endings.is_empty(), |ui| {
        widgets::drop_down(ui, "End the battle", "End the battle".into(), choices)
    });
    if let Some(action) = list.inner {
        let (text, then) =
            ("This ends the battle, as the side whose turn it is says.".into(), Box::new(Play::Do(action).into()));
        studio.emit(Dialog::Confirm { title: "End the battle?", text, yes: action.verb().label(), then });
    }
    small(ui, "A plain table has no opponent and no odds.");
}

fn tray(ui: &mut Ui, session: &Session, studio: &mut Studio) {
    let id = egui::Id::new("handful");
    let mut count = ui.data(|data| data.get_temp(id)).unwrap_or(1_u16);
    ui.horizontal(|ui| {
        widgets::stepper(ui, "dice", &mut count, 1..=(*Handful::COUNTS.end()).into());
        small(ui, "  to roll, of:");
    });
    ui.data_mut(|data| data.insert_temp(id, count));
    ui.horizontal_wrapped(|ui| {
        for sides in DICE {
            let label = if sides == 100 { "D%".into() } else { format!("D{sides}") };
            let roll = Handful::new(count as u8, sides).and_then(|handful| session.scenario().rules.roll(handful));
            if widgets::add(ui, &label, egui::Button::new(egui::RichText::new(&label).font(theme::sans(12.0))))
                .clicked()
            {
                studio.intents.extend(roll.map(|action| Play::Do(action).into()));
            }
        }
    });
    let Some(last) = session.game().record().iter().rfind(|entry| !entry.dice.is_empty()) else { return };
    ui.horizontal_wrapped(|ui| {
        last.dice.iter().for_each(|&pips| dice::show(ui, 26.0, pips, Reading::Number));
        if last.dice.len() > 1 {
            small(ui, format!("= {}", last.dice.iter().copied().map(u16::from).sum::<u16>()));
        }
    });
}
