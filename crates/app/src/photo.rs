//! Still pictures: the player's photograph of the table, and `--screenshot`.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use bevy::image::ImageFormat;
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::RequestRedraw;
use sandtable_rules::internal::write_atomically;

use crate::arguments::Arguments;
use crate::idle::Awake;
use crate::intent::Intent;
use crate::session::Session;
use crate::table::Lens;
use crate::ui::Dialog;

pub fn plugin(app: &mut App) {
    app.init_resource::<Shutter>()
        .add_systems(Startup, open_for_a_screenshot)
        .add_systems(Last, capture_when_settled.run_if(|shutter: Res<Shutter>| shutter.is_open()));
}

/// It is open from when a picture is asked for until the picture is written.
#[derive(Resource, Default)]
pub struct Shutter {
    exposure: Option<(Subject, PathBuf)>,
    is_released: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    /// The program exits afterwards.
    Window,
    Table,
}

impl Shutter {
    pub fn is_open(&self) -> bool {
        self.exposure.is_some()
    }

    /// Marks, lettering and whatever floats over the table are left out for the moment.
    pub fn wants_a_bare_table(&self) -> bool {
        matches!(self.exposure, Some((Subject::Table, _)))
    }

    pub fn photograph_the_table(&mut self, file: PathBuf) {
        self.exposure.get_or_insert((Subject::Table, file));
    }
}

fn open_for_a_screenshot(arguments: Res<Arguments>, mut shutter: ResMut<Shutter>) {
    shutter.exposure = arguments.screenshot.clone().map(|file| (Subject::Window, file));
}

/// A photograph does not wait for an animation to end, since the battle stands still for it.
fn capture_when_settled(
    mut commands: Commands,
    awake: Res<Awake>,
    mut shutter: ResMut<Shutter>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    redraw.write(RequestRedraw);
    if awake.is_settled() && !std::mem::replace(&mut shutter.is_released, true) {
        commands.spawn(Screenshot::primary_window()).observe(develop);
    }
}

fn develop(
    captured: On<ScreenshotCaptured>,
    (mut shutter, lens, session): (ResMut<Shutter>, Res<Lens>, Option<ResMut<Session>>),
    (mut intents, mut exit, mut awake): (MessageWriter<Intent>, MessageWriter<AppExit>, ResMut<Awake>),
) {
    let Some((subject, file)) = std::mem::take(&mut *shutter).exposure else { return };
    let size = captured.image.size();
    let part = if subject == Subject::Table { lens.pixels(size) } else { URect::from_corners(UVec2::ZERO, size) };
    let written = write(captured.image.clone(), part, &file);
    awake.stir();
    match (subject, written.map_err(|cause| format!("{} cannot be written: {cause}", file.display()))) {
        (Subject::Window, Ok(())) => drop(exit.write(AppExit::Success)),
        (Subject::Window, Err(cause)) => {
            eprintln!("sandtable: {cause}");
            exit.write(AppExit::error());
        }
        (Subject::Table, Ok(())) => {
            session.into_iter().for_each(|mut session| session.notify(format!("Saved as {}.", file.display())));
        }
        (Subject::Table, Err(cause)) => drop(intents.write(Dialog::message("The photo was not saved", cause).into())),
    }
}

fn write(image: Image, part: URect, file: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let picture = image.try_into_dynamic()?.crop_imm(part.min.x, part.min.y, part.width(), part.height());
    let (mut png, format) =
        (Cursor::new(Vec::new()), ImageFormat::Png.as_image_crate_format().ok_or("it has no PNG writer")?);
    picture.to_rgb8().write_to(&mut png, format)?;
    Ok(write_atomically(file, png.get_ref())?)
}
