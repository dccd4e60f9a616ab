//! The models that a table's period and theatre call for, by the palettes in `scenery.toml`.

use glam::{Vec2, Vec3Swizzles};
use rustc_hash::FxHashMap;
use sandtable_rules::{Scenario, Side};

use crate::{Kit, ModelId, Palette};

/// The time and the place that scenery is from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Country {
    period: &'static str,
    theatre: &'static str,
}

impl Country {
    pub fn of(scenario: &Scenario) -> Self {
        Self { period: scenario.period(), theatre: scenario.theatre }
    }

    pub fn palette(self, kit: &Kit) -> Palette {
        let Self { period, theatre } = self;
        let layers = [String::new(), format!("-{period}"), format!("-{theatre}"), format!("-{period}-{theatre}")];
        layers.iter().fold(Palette::default(), |palette, layer| {
            palette.clone().with_palette(kit, &format!("scenery{layer}")).unwrap_or(palette)
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Model {
    pub id: ModelId,
    /// How far it reaches from its origin, along its length and across it.
    pub half: Vec2,
    pub triangles: usize,
}

pub(super) struct Stock {
    country: Country,
    by_role: FxHashMap<&'static str, Option<Model>>,
}

impl Stock {
    pub fn of(scenario: &Scenario) -> Self {
        Self { country: Country::of(scenario), by_role: FxHashMap::default() }
    }

    pub fn model(&mut self, role: &'static str) -> Option<Model> {
        *self.by_role.entry(role).or_insert_with(|| {
            let kit = Kit::shipped();
            let part = self.country.palette(kit).part(kit, role)?;
            let id = ModelId { country: Some(self.country), ..ModelId::plain(part, Side::First) };
            let mesh = crate::mesh(id);
            let (least, most) = mesh.bounds();
            Some(Model { id, half: most.max(-least).xz(), triangles: mesh.triangles() })
        })
    }
}
