//! Puts a part together, and leaves out the faces that cannot be seen.

use glam::{Affine3A, Vec3};

use super::palette::NOTHING;
use super::solid::{self, Face};
use super::step::{Aspect, Step};
use super::{Kit, KitError, Palette, UNIT, bunting};
use crate::{Colour, Mesh, polygon};

/// Parts nested deeper than this are taken to contain themselves.
const DEEPEST: usize = 16;
/// How near two faces must be to count as touching, in a file's units.
const TOUCHING: f32 = 0.002;

type Painted = (Vec<Vec3>, Option<Colour>);

pub(super) struct Assembly<'a> {
    kit: &'a Kit,
    /// The faces of each solid, in place.
    solids: Vec<Vec<Facet>>,
}

struct Facet {
    corners: Vec<Vec3>,
    normal: Vec3,
    /// None if it is not drawn.
    colour: Option<Colour>,
}

impl<'a> Assembly<'a> {
    pub fn of(kit: &'a Kit, part: &str, palette: &Palette) -> Result<Self, KitError> {
        let mut assembly = Self { kit, solids: Vec::new() };
        assembly.add_part(part, palette, Affine3A::IDENTITY, 0)?;
        Ok(assembly)
    }

    fn add_part(&mut self, name: &str, palette: &Palette, place: Affine3A, depth: usize) -> Result<(), KitError> {
        let kit = self.kit;
        let name = palette.meaning(kit, name)?;
        if name == NOTHING {
            return Ok(());
        }
        if depth > DEEPEST {
            return Err(KitError(format!("`{name}` contains itself")));
        }
        let steps = kit.parts.get(name).ok_or_else(|| KitError(format!("there is no part `{name}`")))?;
        steps.iter().try_for_each(|step| self.add_step(step, palette, place, depth)).map_err(|error| error.within(name))
    }

    fn add_step(&mut self, step: &Step, palette: &Palette, place: Affine3A, depth: usize) -> Result<(), KitError> {
        let palette = match &step.palette {
            Some(name) => palette.clone().with_palette(self.kit, palette.meaning(self.kit, name)?)?,
            None => palette.clone(),
        };
        let palette = palette.with_names(&step.with);
        step.places().into_iter().try_for_each(|copy| match &step.part {
            Some(part) => self.add_part(part, &palette, place * copy, depth + 1),
            None => self.add_solid(step, &palette, place * copy),
        })
    }

    fn add_solid(&mut self, step: &Step, palette: &Palette, place: Affine3A) -> Result<(), KitError> {
        let mut facets = Vec::new();
        for (corners, colour) in self.painted(step, palette)? {
            let mut corners: Vec<_> = corners.iter().map(|&at| place.transform_point3(at)).collect();
            if place.matrix3.determinant() < 0.0 {
                corners.reverse();
            }
            facets.extend(polygon::normal(&corners).map(|normal| Facet { corners, normal, colour }));
        }
        if facets.iter().any(|facet| facet.colour.is_some()) {
            self.solids.push(facets);
        }
        Ok(())
    }

    /// The faces of a solid, each with its colour unless it is left out.
    fn painted(&self, step: &Step, palette: &Palette) -> Result<Vec<Painted>, KitError> {
        if let (Some(flag), Some(share), Some(&[a, b, c, d])) = (palette.flag, step.flies, step.sheet.as_deref()) {
            let faces = bunting::faces(flag, share, [a, b, c, d].map(Vec3::from));
            return Ok(faces.into_iter().map(|(corners, colour)| (corners, Some(colour))).collect());
        }
        let mut painted = Vec::new();
        for face in solid::faces(step)? {
            let Some(normal) = polygon::normal(&face.corners) else { continue };
            let colour = palette.colour(self.kit, paint(step, &face, Aspect::of(normal))?)?;
            painted.push((face.corners, colour));
        }
        Ok(painted)
    }

    pub fn finish(self) -> Mesh {
        let mut mesh = Mesh::default();
        for facet in self.solids.iter().flatten() {
            let is_hidden = facet.is_on_the_ground() || self.solids.iter().any(|solid| facet.is_buried_in(solid));
            if let Some(colour) = facet.colour.filter(|_| !is_hidden) {
                mesh.face(&facet.corners.iter().map(|&at| at * UNIT).collect::<Vec<_>>(), colour);
            }
        }
        mesh
    }
}

fn paint<'a>(step: &'a Step, face: &Face, aspect: Aspect) -> Result<&'a str, KitError> {
    let aspects = [face.is_end.then_some(Aspect::Ends), Some(aspect)];
    if aspects.iter().flatten().any(|aspect| step.omit.contains(aspect)) {
        return Ok(NOTHING);
    }
    let special = aspects.iter().flatten().find_map(|aspect| step.faces.get(aspect));
    let paint = special.or(step.bands.get(face.band)).or(step.paint.as_ref());
    paint.map(String::as_str).ok_or_else(|| KitError("a solid has no `paint`".into()))
}

impl Facet {
    fn is_on_the_ground(&self) -> bool {
        self.normal.y < -0.99 && self.corners.iter().all(|at| at.y.abs() < TOUCHING)
    }

    /// Whether the space just outside it is behind every face of a solid. A flat sheet has no inside.
    fn is_buried_in(&self, solid: &[Facet]) -> bool {
        let is_behind = |wall: &Facet, at: Vec3| (at - wall.corners[0]).dot(wall.normal) < TOUCHING;
        let outside = |&corner: &Vec3| corner + self.normal * 2.0 * TOUCHING;
        solid.len() > 2 && self.corners.iter().map(outside).all(|at| solid.iter().all(|wall| is_behind(wall, at)))
    }
}
