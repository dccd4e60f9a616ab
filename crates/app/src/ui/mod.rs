//! The panels: plain functions of an `egui::Ui` and what there is to show, which emit intents.

mod bar;
mod battle;
mod campaign;
mod dialogs;
mod dice;
mod focus;
mod markdown;
mod menu;
mod pictures;
mod planner;
mod seats;
mod setup;
mod terms;
mod theme;
mod widgets;

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, LayerId, Modifiers, UiBuilder};
use bevy_egui::{EguiContexts, EguiGlobalSettings, EguiPlugin, EguiPrimaryContextPass};

use dialogs::ResultForm;
pub use dialogs::{Dialog, Dialogs, FileWanted, Meaning, Shelves};
pub use menu::{Menu, Tab};
pub use setup::{Setup, Undertaking};
pub use widgets::capitalised;

use crate::headquarters::Headquarters;
use crate::idle::Awake;
use crate::intent::{Destination, Intent, Print};
use crate::photo::Shutter;
use crate::planner::Planner;
use crate::printer::Printer;
use crate::session::Session;
use crate::storage::Settings;
use crate::table::{Detail, Lens};
use pictures::Pictures;

/// The least room that every screen fits in, in points. The interface is never scaled beyond what leaves this much.
const LEAST_ROOM: egui::Vec2 = egui::vec2(960.0, 540.0);

pub fn plugin(app: &mut App) {
    let [red, green, blue, _] = theme::NIGHT.to_array();
    app.add_plugins(EguiPlugin::default())
        .insert_resource(ClearColor(Color::srgb_u8(red, green, blue)))
        .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
        .init_resource::<Menu>()
        .init_resource::<Dialogs>()
        .init_resource::<Pictures>()
        .add_systems(EguiPrimaryContextPass, draw);
}

/// What every panel may use besides its own subject.
struct Studio<'a> {
    settings: &'a Settings,
    /// The campaign that is open, if one is.
    headquarters: Option<&'a Headquarters>,
    /// It may be waiting behind a game.
    planner: Option<&'a Planner>,
    printer: Option<&'a Printer>,
    pictures: &'a mut Pictures,
    /// The table is to be left bare.
    is_photographing: bool,
    /// What the automatic quality of the 3D table comes to.
    detail: Detail,
    intents: Vec<Intent>,
}

impl Studio<'_> {
    fn emit(&mut self, intent: impl Into<Intent>) {
        self.intents.push(intent.into());
    }
}

fn draw(
    mut contexts: EguiContexts,
    (session, menu, lens, settings): (Option<Res<Session>>, Res<Menu>, Res<Lens>, Res<Settings>),
    (mut dialogs, mut pictures, mut awake): (ResMut<Dialogs>, ResMut<Pictures>, ResMut<Awake>),
    (headquarters, shutter, detail): (Option<Res<Headquarters>>, Res<Shutter>, Res<Detail>),
    (planner, printer): (Option<Res<Planner>>, Option<Res<Printer>>),
    mut intents: MessageWriter<Intent>,
    mut is_themed: Local<bool>,
) -> Result {
    let context = contexts.ctx_mut()?;
    // Fonts take effect in the pass after they are set.
    if !std::mem::replace(&mut *is_themed, true) {
        theme::install(context);
        awake.stir();
        return Ok(());
    }
    scale(context, &settings);
    pictures.collect(context);

    let mut studio = Studio {
        settings: &settings,
        headquarters: headquarters.as_deref(),
        planner: planner.as_deref(),
        printer: printer.as_deref(),
        pictures: &mut pictures,
        is_photographing: shutter.wants_a_bare_table(),
        detail: *detail,
        intents: Vec::new(),
    };
    let window = UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
    let mut ui = egui::Ui::new(context.clone(), "window".into(), window);
    if widgets::pressed(&ui, Modifiers::COMMAND, Key::Q) {
        studio.emit(Destination::Desktop);
    }
    if matches!(dialogs.name(), None | Some("report" | "menu")) {
        shortcuts(&ui, &mut studio);
    }
    match (&session, &headquarters, &menu.setup) {
        (Some(session), ..) if let Some(planner) = studio.planner.filter(|planner| planner.is_on_show) => {
            planner::show(&mut ui, planner, session, &lens, !dialogs.is_open(), &mut studio);
        }
        (Some(session), ..) => battle::show(&mut ui, session, &lens, !dialogs.is_open(), &mut studio),
        (_, Some(headquarters), _) => campaign::show(&mut ui, headquarters, !dialogs.is_open(), &mut studio),
        (.., Some(setup)) => setup::show(&mut ui, setup, !dialogs.is_open(), &mut studio),
        _ => menu::show(&mut ui, &menu, &mut studio),
    }

    dialogs.show(context, session.as_deref(), &mut studio);
    focus::ring(context);

    if !studio.intents.is_empty() || studio.pictures.is_painting() {
        awake.stir();
    }
    intents.write_batch(studio.intents);
    Ok(())
}

fn scale(context: &egui::Context, settings: &Settings) {
    let unscaled = context.viewport_rect().size() * context.zoom_factor();
    let most = (unscaled / LEAST_ROOM).min_elem().max(0.3);
    let wanted = (f32::from(settings.interface_scale) / 100.0).min(most);
    if (wanted - context.zoom_factor()).abs() > 0.01 {
        context.set_zoom_factor(wanted);
    }
}

/// The keys that work on every screen. A key with Shift comes before the same key without, which would match it too.
fn shortcuts(ui: &egui::Ui, studio: &mut Studio) {
    let command = Modifiers::COMMAND;
    let is_planning = studio.planner.is_some_and(|planner| planner.is_on_show);
    for (modifiers, key, intent) in [
        (command | Modifiers::SHIFT, Key::S, Intent::AskWhereToSave),
        (command, Key::S, Intent::Save),
        (command, Key::O, Intent::AskWhatToOpen),
        (command, Key::P, Print::Open.into()),
        (Modifiers::NONE, Key::F1, if is_planning { Dialog::planning() } else { Dialog::manual() }.into()),
    ] {
        if widgets::pressed(ui, modifiers, key) {
            studio.emit(intent);
        }
    }
}
