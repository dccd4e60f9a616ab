//! How much the 3D table asks of the graphics driver.

use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;

use crate::Frame;
use crate::photo::Shutter;
use crate::storage::{Quality, Settings};

pub fn plugin(app: &mut App) {
    app.insert_resource(Detail::of(Quality::Low)).add_systems(Update, choose.in_set(Frame::Mirror));
}

/// What the quality setting comes to on this machine, now.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Detail {
    pub quality: Quality,
    /// Edges are smoothed, and the ground stays sharp when it is seen at a slant.
    pub(super) is_smooth: bool,
    /// Without them, the scenery's shadows are painted on the ground and each figure stands on a smudge.
    pub(super) has_real_shadows: bool,
}

impl Detail {
    fn of(quality: Quality) -> Self {
        Self { quality, is_smooth: quality != Quality::Low, has_real_shadows: quality == Quality::High }
    }
}

/// A still picture can afford the best, however slow the renderer.
fn choose(settings: Res<Settings>, adapter: Res<RenderAdapterInfo>, shutter: Res<Shutter>, mut detail: ResMut<Detail>) {
    // Bevy does not export the type of this field.
    let is_software = format!("{:?}", adapter.device_type) == "Cpu";
    detail.set_if_neq(Detail::of(match settings.quality {
        Quality::Automatic if is_software && !shutter.is_open() => Quality::Low,
        Quality::Automatic => Quality::High,
        chosen => chosen,
    }));
}
