//! A small z-buffered renderer, lit as the table is.

use glam::{Affine3A, Mat3, Mat4, Vec2, Vec3, Vec3Swizzles};
use resvg::tiny_skia::Pixmap;
use sandtable_models::{Colour, Mesh, SUN};

/// Samples along each side of a pixel.
const FINENESS: usize = 2;
const FIELD_OF_VIEW: f32 = 0.5;

pub struct Picture {
    width: usize,
    height: usize,
    /// The colour and the nearness of each sample.
    samples: Vec<(Vec3, f32)>,
}

/// A view onto one part of a picture.
pub struct Camera {
    pub target: Vec3,
    /// Degrees round from the south, toward the east.
    pub bearing: f32,
    /// Degrees above the table.
    pub elevation: f32,
    /// The width in pixels of a cell at the target.
    pub zoom: f32,
    /// Left, top, width and height, in pixels.
    pub frame: [usize; 4],
}

impl Camera {
    fn projection(&self) -> Mat4 {
        let [_, _, width, height] = self.frame.map(|pixels| pixels as f32);
        let distance = height / self.zoom / 2.0 / (FIELD_OF_VIEW / 2.0).tan();
        let (bearing, elevation) = (self.bearing.to_radians(), self.elevation.to_radians());
        let back = Vec3::new(bearing.sin() * elevation.cos(), elevation.sin(), bearing.cos() * elevation.cos());
        Mat4::perspective_infinite_reverse_rh(FIELD_OF_VIEW, width / height, 0.01)
            * Mat4::look_at_rh(self.target + back * distance, self.target, Vec3::Y)
    }
}

impl Picture {
    pub fn new(width: usize, height: usize, background: Colour) -> Self {
        Self { width, height, samples: vec![(linear(background), 0.0); width * height * FINENESS * FINENESS] }
    }

    pub fn draw(&mut self, camera: &Camera, mesh: &Mesh, place: Affine3A) {
        self.cover(camera, mesh, place, |corners| {
            let colours = corners.map(|i| lit(mesh.colours[i], place.transform_vector3(mesh.normals[i]), 1.0));
            move |share| Mat3::from_cols(colours[0], colours[1], colours[2]) * share
        });
    }

    /// Triangles that face away, or that reach behind the camera, are left out. A triangle's paint is given the share
    /// that each of its corners has in a sample.
    pub fn cover<P: Fn(Vec3) -> Vec3>(
        &mut self,
        camera: &Camera,
        mesh: &Mesh,
        place: Affine3A,
        paint: impl Fn([usize; 3]) -> P,
    ) {
        let projection = camera.projection() * place;
        let [left, top, width, height] = camera.frame.map(|pixels| (pixels * FINENESS) as f32);
        let (origin, size) = (Vec2::new(left, top), Vec2::new(width, height));
        for triangle in mesh.indices.chunks_exact(3) {
            let corners = [0, 1, 2].map(|i| triangle[i] as usize);
            let points = corners.map(|i| projection.project_point3(mesh.positions[i]));
            if points.iter().all(|point| point.z > 0.0) {
                let points = points.map(|p| (origin + (Vec2::new(p.x, -p.y) + 1.0) / 2.0 * size).extend(p.z));
                self.fill(points, paint(corners), origin, origin + size);
            }
        }
    }

    fn fill(&mut self, points: [Vec3; 3], paint: impl Fn(Vec3) -> Vec3, least: Vec2, most: Vec2) {
        let [a, b, c] = points.map(|point| point.xy());
        let area = (b - a).perp_dot(c - a);
        if area >= 0.0 {
            return;
        }
        let (from, to) = (a.min(b).min(c).max(least), a.max(b).max(c).ceil().min(most));
        for y in from.y as usize..to.y as usize {
            for x in from.x as usize..to.x as usize {
                let p = Vec2::new(x as f32 + 0.5, y as f32 + 0.5);
                let share = Vec3::new((c - b).perp_dot(p - b), (a - c).perp_dot(p - c), (b - a).perp_dot(p - a)) / area;
                let nearness = share.dot(Vec3::new(points[0].z, points[1].z, points[2].z));
                let sample = &mut self.samples[y * self.width * FINENESS + x];
                if share.min_element() >= 0.0 && nearness > sample.1 {
                    *sample = (paint(share * Vec3::from(points.map(|point| point.z)) / nearness), nearness);
                }
            }
        }
    }

    pub fn save(&self, path: &str) -> Result<(), Box<dyn std::error::Error>> {
        let mut pixmap = Pixmap::new(self.width as u32, self.height as u32).ok_or("there is nothing to draw")?;
        for (i, pixel) in pixmap.data_mut().chunks_exact_mut(4).enumerate() {
            let (x, y) = (i % self.width * FINENESS, i / self.width * FINENESS);
            let sample = |n: usize| self.samples[(y + n / FINENESS) * self.width * FINENESS + x + n % FINENESS].0;
            let mean = (0..FINENESS * FINENESS).map(sample).sum::<Vec3>() / (FINENESS * FINENESS) as f32;
            let [red, green, blue] = (mean.powf(1.0 / 2.2) * 255.0).to_array().map(|channel| channel as u8);
            pixel.copy_from_slice(&[red, green, blue, 255]);
        }
        Ok(pixmap.save_png(path)?)
    }
}

fn linear(colour: Colour) -> Vec3 {
    (Vec3::from(colour.map(f32::from)) / 255.0).powf(2.2)
}

pub fn lit(colour: Colour, normal: Vec3, sunlight: f32) -> Vec3 {
    let lamp = Vec3::new(0.80, 0.70, 0.54) * sunlight * normal.normalize_or_zero().dot(SUN).max(0.0);
    linear(colour) * (Vec3::new(0.41, 0.43, 0.47) + lamp)
}
