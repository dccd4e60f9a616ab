//! How much there is of everything that a view makes, for the probe.

use std::collections::HashSet;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde_json::{Value, json};

use super::solid::Paint;

#[derive(SystemParam)]
pub struct Census<'w, 's> {
    entities: Query<'w, 's, Entity>,
    models: Query<'w, 's, (&'static Mesh3d, &'static MeshMaterial3d<Paint>, &'static ViewVisibility)>,
    meshes: Res<'w, Assets<Mesh>>,
    paints: Res<'w, Assets<Paint>>,
    images: Res<'w, Assets<Image>>,
}

impl Census<'_, '_> {
    /// `kinds` counts the distinct pairs of a mesh and a paint in view. Bevy draws all of one pair together.
    pub fn count(&self) -> Value {
        let shown: Vec<_> = self
            .models
            .iter()
            .filter(|(.., seen)| seen.get())
            .map(|(mesh, paint, _)| (mesh.id(), paint.id()))
            .collect();
        json!({
            "entities": self.entities.iter().len(),
            "meshes": self.meshes.len(),
            "paints": self.paints.len(),
            "images": self.images.len(),
            "models": shown.len(),
            "kinds": shown.into_iter().collect::<HashSet<_>>().len(),
        })
    }
}
