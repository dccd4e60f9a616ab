//! `--screenshot`: write the first complete frame, and exit.

use std::path::Path;

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::RequestRedraw;

use crate::arguments::Arguments;
use crate::idle::Awake;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, capture_when_settled.run_if(|arguments: Res<Arguments>| arguments.screenshot.is_some()));
}

fn capture_when_settled(
    mut commands: Commands,
    awake: Res<Awake>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut asked: Local<bool>,
) {
    redraw.write(RequestRedraw);
    if awake.is_settled() && !std::mem::replace(&mut *asked, true) {
        commands.spawn(Screenshot::primary_window()).observe(write_and_exit);
    }
}

fn write_and_exit(captured: On<ScreenshotCaptured>, arguments: Res<Arguments>, mut exit: MessageWriter<AppExit>) {
    let Some(path) = &arguments.screenshot else { return };
    exit.write(match write(captured.image.clone(), path) {
        Ok(()) => AppExit::Success,
        Err(cause) => {
            eprintln!("sandtable: {} cannot be written: {cause}", path.display());
            AppExit::error()
        }
    });
}

fn write(image: Image, path: &Path) -> Result<(), Box<dyn std::error::Error>> {
    Ok(image.try_into_dynamic()?.to_rgb8().save(path)?)
}
