//! Opening the window, or saying why it cannot be opened.

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::{WindowResizeConstraints, WindowResolution};

use crate::arguments::Arguments;

const DEFAULT_SIZE: UVec2 = UVec2::new(1440, 810);

pub fn bevy_plugins(arguments: &Arguments) -> impl PluginGroup {
    let size = arguments.size.unwrap_or(DEFAULT_SIZE);
    let window = Window {
        title: "Sandtable".into(),
        // Its class under X11 and its app id under Wayland, by which a desktop finds `sandtable.desktop` and the icon.
        name: Some("sandtable".into()),
        resolution: WindowResolution::new(size.x, size.y),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 320.0, ..default() },
        ..default()
    };
    DefaultPlugins
        // Closing is an intent, so that the battle is autosaved first.
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        // A frame drawn while a pipeline compiles lacks part of the table, and an idle window would keep that frame.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // Under Wayland, the title bar reports an error if the desktop does not say whether it is dark or light.
        .set(LogPlugin { level: bevy::log::Level::ERROR, filter: "sctk_adwaita::config=off".into(), ..default() })
        // It trades a frame of delay for a frame rate that a board game does not need.
        .disable::<PipelinedRenderingPlugin>()
}

/// Bevy panics when there is no display or no graphics driver. This turns those two panics into a sentence.
pub fn explain_missing_graphics() {
    let report_a_bug = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let lack = match panic.payload_as_str().unwrap_or_default() {
            text if text.contains("Failed to build event loop") => "there is no display to open a window on",
            text if text.contains("Unable to find a GPU") || text.contains("Failed to create wgpu surface") => {
                "no graphics driver was found (on Debian, install mesa-vulkan-drivers)"
            }
            text if text.contains("libxkbcommon") => {
                "a keyboard library is missing (on Debian, install libxkbcommon-x11-0)"
            }
            _ => return report_a_bug(panic),
        };
        eprintln!("sandtable: {lack}; `sandtable-cli play` plays in the terminal.");
        std::process::exit(1);
    }));
}
