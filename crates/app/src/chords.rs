//! Keys pressed with Ctrl or Shift.
//!
//! bevy_egui gives every key of a frame the modifiers that are held at the frame's end. A chord that is pressed and
//! released within one slow frame would lose its Ctrl, and Ctrl+S would pan the table or type an s. So they are
//! replayed in order.

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::helpers::bevy_to_egui_physical_key;
use bevy_egui::{EguiInput, EguiInputSet, EguiPreUpdateSet, egui};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        restore_modifiers.after(EguiInputSet::WriteEguiEvents).in_set(EguiPreUpdateSet::ProcessInput),
    );
}

fn restore_modifiers(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut input: Single<&mut EguiInput>,
    mut held: Local<egui::Modifiers>,
) {
    let mut events = &mut input.events[..];
    for key in keys.read() {
        let is_down = key.state.is_pressed();
        match key.logical_key {
            Key::Control => held.ctrl = is_down,
            Key::Shift => held.shift = is_down,
            Key::Super if cfg!(target_os = "macos") => held.mac_cmd = is_down,
            _ => {}
        }
        held.command = if cfg!(target_os = "macos") { held.mac_cmd } else { held.ctrl };

        let physical = bevy_to_egui_physical_key(&key.key_code);
        let is_this = |event: &egui::Event| matches!(*event, egui::Event::Key { physical_key, pressed, .. } if physical_key == physical && pressed == is_down);
        if let Some(index) = events.iter().position(is_this).filter(|_| physical.is_some()) {
            if let egui::Event::Key { modifiers, .. } = &mut events[index] {
                *modifiers = egui::Modifiers { alt: modifiers.alt, ..*held };
            }
            // Its letter comes just before it. Ctrl with Alt is how Windows types some letters.
            if let [.., egui::Event::Text(letter), egui::Event::Key { modifiers, pressed: true, .. }] =
                &mut events[..=index]
                && modifiers.command
                && !modifiers.alt
                && matches!(&key.logical_key, Key::Character(typed) if typed == letter.as_str())
            {
                letter.clear();
            }
            events = &mut events[index + 1..];
        }
    }
    if focus_lost.read().count() > 0 {
        *held = egui::Modifiers::NONE;
    }
}
