//! The one material of the 3D table, and its few shared finishes.

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, ShaderType};
use bevy::shader::ShaderRef;
use sandtable_models::SUN;

const SHADER: Handle<Shader> = uuid_handle!("6f0c5a8e-3b1d-4c52-9a77-2d41e8b0c913");

pub fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "paint.wgsl", Shader::from_wgsl);
    app.add_plugins(MaterialPlugin::<Paint>::default()).init_resource::<Paints>();
}

/// A mesh with normals is lit, one with colours is coloured by them, and one with UVs takes the picture.
#[derive(Asset, AsBindGroup, Clone, Debug, TypePath)]
pub struct Paint {
    #[uniform(0)]
    finish: Finish,
    #[texture(1)]
    #[sampler(2)]
    pub picture: Option<Handle<Image>>,
    /// None if it is opaque. Otherwise it is drawn over those with a lower number.
    glaze: Option<u8>,
}

#[derive(Clone, Copy, Debug, ShaderType)]
struct Finish {
    tint: Vec4,
    toward_lamp: Vec3,
    gloss: f32,
    glow: f32,
}

impl Paint {
    pub fn matt(tint: LinearRgba) -> Self {
        Self {
            finish: Finish { tint: tint.to_vec4(), toward_lamp: SUN, gloss: 0.0, glow: 0.0 },
            picture: None,
            glaze: None,
        }
    }

    fn glossy(tint: LinearRgba) -> Self {
        let matt = Self::matt(tint);
        Self { finish: Finish { gloss: 0.16, ..matt.finish }, ..matt }
    }

    fn glowing(tint: LinearRgba) -> Self {
        let matt = Self::matt(tint);
        Self { finish: Finish { glow: 1.0, ..matt.finish }, ..matt }
    }

    pub fn glazed(self, order: u8) -> Self {
        Self { glaze: Some(order), ..self }
    }

    pub fn showing(self, picture: Handle<Image>) -> Self {
        Self { picture: Some(picture), ..self }
    }
}

impl Material for Paint {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        self.glaze.map_or(AlphaMode::Opaque, |_| AlphaMode::Blend)
    }

    /// Further apart than anything on a table, so that all of one glaze is drawn together.
    fn depth_bias(&self) -> f32 {
        f32::from(self.glaze.unwrap_or(0)) * 1000.0
    }

    fn enable_prepass() -> bool {
        false
    }
}

/// The order of the glazes.
pub mod glaze {
    pub const MARKS: u8 = 1;
    pub const SHADOWS: u8 = 40;
    pub const GHOSTS: u8 = 41;
    pub const SMOKE: u8 = 42;
}

#[derive(Resource)]
pub struct Paints {
    pub scenery: Handle<Paint>,
    pub unseen: Handle<Paint>,
    pub threatened: Handle<Paint>,
    pub figures: Handle<Paint>,
    pub spent: Handle<Paint>,
    pub struck: Handle<Paint>,
    pub faint: Handle<Paint>,
    pub smoke: Handle<Paint>,
    pub dust: Handle<Paint>,
    pub fire: Handle<Paint>,
}

impl FromWorld for Paints {
    fn from_world(world: &mut World) -> Self {
        let mut paints = world.resource_mut::<Assets<Paint>>();
        Self {
            scenery: paints.add(Paint::matt(LinearRgba::WHITE)),
            unseen: paints.add(Paint::matt(LinearRgba::rgb(0.24, 0.24, 0.3))),
            threatened: paints.add(Paint::matt(LinearRgba::rgb(1.7, 0.62, 0.55))),
            figures: paints.add(Paint::glossy(LinearRgba::gray(1.08))),
            spent: paints.add(Paint::matt(LinearRgba::rgb(0.55, 0.53, 0.5))),
            struck: paints.add(Paint::glossy(LinearRgba::rgb(1.5, 0.6, 0.45))),
            faint: paints.add(Paint::matt(LinearRgba::WHITE.with_alpha(0.25)).glazed(glaze::GHOSTS)),

            smoke: paints.add(Paint::matt(LinearRgba::gray(1.25).with_alpha(0.8)).glazed(glaze::SMOKE)),
            dust: paints.add(Paint::matt(LinearRgba::new(0.42, 0.33, 0.22, 0.8)).glazed(glaze::SMOKE)),
            fire: paints.add(Paint::glowing(LinearRgba::rgb(1.4, 0.62, 0.1))),
        }
    }
}
