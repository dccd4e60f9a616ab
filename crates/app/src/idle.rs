//! When nothing moves, nothing is redrawn.

use std::time::Duration;

use bevy::input::keyboard::KeyboardInput;
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowResized};
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiInput, EguiInputSet, EguiPreUpdateSet, egui};

/// A change takes a few frames to reach the screen: egui measures before it paints, and textures upload late.
const FRAMES_TO_SETTLE: u8 = 3;

pub fn plugin(app: &mut App) {
    let on_input = UpdateMode::reactive_low_power(Duration::MAX);
    app.insert_resource(WinitSettings { focused_mode: on_input, unfocused_mode: on_input })
        .insert_resource(Awake(FRAMES_TO_SETTLE))
        .add_systems(
            PreUpdate,
            drop_unchanged_modifiers.after(EguiInputSet::WriteEguiEvents).in_set(EguiPreUpdateSet::ProcessInput),
        )
        .add_systems(Update, stir_on_input)
        .add_systems(Last, redraw_while_awake);
}

/// Frames still to be drawn without any input.
#[derive(Resource)]
pub struct Awake(u8);

impl Awake {
    /// Something has changed, or is under way.
    pub fn stir(&mut self) {
        self.0 = FRAMES_TO_SETTLE;
    }

    pub fn is_settled(&self) -> bool {
        self.0 == 0
    }
}

/// egui acts on a key, a button or a new size late in the frame, so what it changes is drawn in the frames after.
fn stir_on_input(
    mut keys: MessageReader<KeyboardInput>,
    mut buttons: MessageReader<MouseButtonInput>,
    mut sizes: MessageReader<WindowResized>,
    mut awake: ResMut<Awake>,
) {
    if keys.read().count() + buttons.read().count() + sizes.read().count() > 0 {
        awake.stir();
    }
}

fn redraw_while_awake(mut awake: ResMut<Awake>, mut redraw: MessageWriter<RequestRedraw>) {
    if let Some(left) = awake.0.checked_sub(1) {
        awake.0 = left;
        redraw.write(RequestRedraw);
    }
}

/// bevy_egui reports the modifier keys in every frame, and egui answers any event by asking for another frame.
fn drop_unchanged_modifiers(mut inputs: Query<&mut EguiInput>, mut held: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.events.retain(|event| match *event {
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *held, now) != now,
            _ => true,
        });
    }
}
