//! Typing in the result of a campaign's battle that was fought on a real table.

use bevy_egui::egui::{self, Ui};
use sandtable_rules::internal::{BattleResult, Deed, DeedKind, Fixture, Loss, War};
use sandtable_rules::{BySide, PieceId, Side};

use super::{button_row, cancel, conclude, scrolling};
use crate::intent::{Command, Intent};
use crate::ui::Studio;
use crate::ui::theme::{self, ALARM, BODY, PARCHMENT, SMALL};
use crate::ui::widgets::{self, capitalised, caption, checkbox, small, text};

#[derive(Clone, Debug, Default)]
pub struct ResultForm {
    /// None until it is answered, and then None in a draw.
    winner: Option<Option<Side>>,
    /// The units that are ticked.
    losses: Vec<Loss>,
    /// Losses that are only counted.
    unnamed: BySide<u16>,
    deeds: Vec<Deed>,
}

impl From<BattleResult> for ResultForm {
    fn from(result: BattleResult) -> Self {
        let unnamed = BySide::from_fn(|side| result.losses_of(side).filter(|loss| loss.unit.is_none()).count() as u16);
        let losses = result.losses.into_iter().filter(|loss| loss.unit.is_some()).collect();
        Self { winner: Some(result.winner), losses, unnamed, deeds: result.deeds }
    }
}

impl ResultForm {
    pub(super) fn is_begun(&self) -> bool {
        self.winner.is_some() || !self.losses.is_empty() || !self.deeds.is_empty() || self.unnamed != BySide::default()
    }

    /// With no winner yet, the first side stands in, so that the rest can be checked.
    fn result(&self) -> BattleResult {
        let mut result = BattleResult::won_by(self.winner.unwrap_or(Some(Side::First)));
        (result.losses, result.deeds) = (self.losses.clone(), self.deeds.clone());
        Side::BOTH.into_iter().for_each(|side| result.lose(side, self.unnamed[side]));
        result
    }
}

pub(super) fn show(ui: &mut Ui, form: &mut ResultForm, war: &War, studio: &mut Studio) {
    let Some(fixture) = war.fixture() else { return studio.emit(Intent::CloseDialog) };
    let is_press = war.campaign().press().is_some();
    widgets::title(ui, &format!("The result at {}", fixture.place), 24.0);
    scrolling(ui, |ui| {
        let winners = Side::BOTH.map(|side| (Some(Some(side)), format!("{} won", fixture.scenario.sides[side].name)));
        let draw = fixture.allows_a_draw().then(|| (Some(None), "A draw".to_owned()));
        widgets::one_of(ui, &mut form.winner, winners.into_iter().chain(draw));
        ui.add_space(4.0);
        ui.columns(2, |columns| {
            for (ui, side) in columns.iter_mut().zip(Side::BOTH) {
                theme::card().show(ui, |ui| ui.vertical(|ui| column(ui, form, fixture, side, is_press)));
            }
        });
    });
    let (result, answered) = (form.result(), form.winner.is_some());
    let objection = war.check(&result).err();
    button_row(ui, |ui| {
        if ui
            .add_enabled_ui(answered && objection.is_none(), |ui| widgets::primary(ui, "Record the result"))
            .inner
            .clicked()
        {
            conclude(studio, Command::Record(result));
        }
        cancel(ui, studio);
        match objection {
            Some(objection) => {
                widgets::rule_link(ui, objection.rule, studio);
                let reason = format!("{}.", capitalised(&objection.reason));
                let label = ui.label(widgets::fitted(ui, &reason, theme::sans(BODY), ALARM, ui.available_size()));
                crate::probe::spot(ui, &reason, label.rect);
            }
            None if !answered => small(ui, "Say who won."),
            None if is_press => small(ui, "Tick a unit to give its saving roll. Any other is rolled for you."),
            None => {}
        }
    });
}

fn column(ui: &mut Ui, form: &mut ResultForm, fixture: &Fixture, side: Side, is_press: bool) {
    ui.set_width(ui.available_width());
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding.y) = (3.0, 2.0);
    let army = &fixture.scenario.sides[side].name;
    ui.horizontal(|ui| {
        widgets::flag(ui, side, 14.0);
        ui.add(egui::Label::new(text(army, theme::serif(19.0), PARCHMENT)).truncate());
    });
    ui.horizontal(|ui| {
        ui.set_min_height(32.0);
        let named = form.losses.iter().filter(|loss| loss.side == side).count() as u16;
        let mut lost = named + form.unnamed[side];
        ui.label("Units lost");
        widgets::stepper(ui, &format!("losses {}", side.index() + 1), &mut lost, named..=999);
        small(ui, format!("of {}", fixture.units(side).len()));
        form.unnamed[side] = lost - named;
    });
    if !is_press {
        return;
    }
    caption(ui, "Which, if you know");
    fixture.units(side).into_iter().for_each(|unit| casualty(ui, form, fixture, unit));
    ui.add_space(4.0);
    caption(ui, "Deeds");
    let mut struck_out = None;
    for (index, deed) in form.deeds.iter_mut().enumerate().filter(|(_, deed)| deed.side == side) {
        ui.push_id(index, |ui| struck_out = struck_out.or(deed_row(ui, deed, fixture).then_some(index)));
    }
    struck_out.into_iter().for_each(|index| drop(form.deeds.remove(index)));
    ui.horizontal_wrapped(|ui| new_deeds(ui, &mut form.deeds, fixture, side));
}

/// Ticking a unit names one of the losses that were only counted, if there is one.
fn casualty(ui: &mut Ui, form: &mut ResultForm, fixture: &Fixture, unit: PieceId) {
    let (setup, known) = (fixture.scenario.piece(unit), form.losses.iter().position(|loss| loss.unit == Some(unit)));
    ui.horizontal(|ui| {
        match (checkbox(ui, &mut known.is_some(), &setup.name).changed(), known) {
            (true, Some(index)) => drop(form.losses.remove(index)),
            (true, None) => {
                form.losses.push(Loss::new(setup.side, Some(unit)));
                form.unnamed[setup.side] = form.unnamed[setup.side].saturating_sub(1);
            }
            (false, Some(index)) => widgets::from_the_right(ui, |ui| {
                let rolls = (1..=6).map(|roll| (Some(roll), format!("Rolled {roll}")));
                let rolls = [(None, "Saving roll".into())].into_iter().chain(rolls);
                choose(ui, &setup.id, &mut form.losses[index].roll, rolls.collect(), 104.0);
            }),
            (false, None) => {}
        };
    });
}

/// Says whether it was struck out.
fn deed_row(ui: &mut Ui, deed: &mut Deed, fixture: &Fixture) -> bool {
    ui.label(text(capitalised(deed.kind.name()), theme::strong(SMALL), theme::BRASS));
    let row = |ui: &mut Ui| {
        let width = (ui.available_width() - 50.0) / 2.0;
        if deed.position.is_some() {
            let positions = fixture.positions().into_iter().map(|name| (Some(name.to_owned()), name.to_owned()));
            choose(ui, "position", &mut deed.position, positions.collect(), width);
        }
        let units = if deed.kind == DeedKind::Charge { fixture.cavalry(deed.side) } else { fixture.units(deed.side) };
        let units = units.into_iter().map(|unit| (Some(unit), fixture.scenario.piece(unit).name.clone()));
        choose(ui, "unit", &mut deed.unit, [(None, "By which unit?".into())].into_iter().chain(units).collect(), width);
        widgets::icon_only(ui, egui_phosphor::regular::X, "Strike it out").clicked()
    };
    ui.horizontal(row).inner
}

/// Each begins at a position that the side has not claimed yet.
fn new_deeds(ui: &mut Ui, deeds: &mut Vec<Deed>, fixture: &Fixture, side: Side) {
    let is_unclaimed =
        |name: &&str| !deeds.iter().any(|deed| deed.side == side && deed.position.as_deref() == Some(name));
    let position = fixture.positions().into_iter().find(is_unclaimed);
    for (label, deed) in [
        ("Took a position", position.map(|name| Deed::glorious(side, name, None))),
        ("Defended one", position.map(|name| Deed::valiant(side, name, None))),
        ("Rode down a unit", (!fixture.cavalry(side).is_empty()).then(|| Deed::charge(side, None))),
    ] {
        let button = egui::Button::new(text(format!("+ {label}"), theme::sans(SMALL), PARCHMENT));
        if deed.is_some() && widgets::add(ui, &format!("{label} {}", side.index() + 1), button).clicked() {
            deeds.extend(deed);
        }
    }
}

fn choose<T: PartialEq>(ui: &mut Ui, name: &str, value: &mut T, choices: Vec<(T, String)>, width: f32) {
    let shown = choices.iter().find(|(choice, _)| choice == value).map(|(_, label)| label.clone()).unwrap_or_default();
    ui.allocate_ui(egui::vec2(width, 24.0), |ui| {
        let menu = egui::ComboBox::from_id_salt(name).width(width).height(400.0).truncate();
        menu.selected_text(text(shown, theme::sans(SMALL), PARCHMENT)).show_ui(ui, |ui| {
            for (choice, label) in choices {
                ui.selectable_value(value, choice, label);
            }
        });
    });
}
