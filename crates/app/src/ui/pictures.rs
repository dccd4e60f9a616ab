//! The sheet's drawings, inside panels.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy_egui::egui::{self, Color32, ColorImage, Painter, TextureHandle, TextureOptions};
use sandtable_sheet::{Drawing, Raster};

/// Pictures wider than this many pixels are painted off the main thread.
const QUICK: f32 = 160.0;
/// Sizes are rounded up to this many pixels, so that dragging the window's edge does not repaint at every step.
const STEP: f32 = 32.0;
const KEPT: usize = 600;
const WHOLE: egui::Rect = egui::Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));

#[derive(Resource, Default)]
pub struct Pictures {
    ready: HashMap<Drawing, (f32, TextureHandle)>,
    /// One at a time, which leaves a core for the window.
    under_way: Option<Task<(Drawing, f32, Raster)>>,
    last: Option<TextureHandle>,
}

impl Pictures {
    pub fn is_painting(&self) -> bool {
        self.under_way.is_some()
    }

    /// Before anything is drawn: forgets old pictures if there are many, and takes in one that has been painted.
    pub fn collect(&mut self, context: &egui::Context) {
        if self.ready.len() > KEPT {
            self.ready.clear();
        }
        if let Some((drawing, width, raster)) = self.under_way.as_mut().and_then(check_ready) {
            self.under_way = None;
            self.keep(context, drawing, width, &raster);
        }
    }

    /// Draws it as large as fits in `room`, once it is ready.
    pub fn paint(&mut self, painter: &Painter, drawing: &Drawing, room: egui::Rect, tint: Color32) {
        if let (rect, Some(texture)) = self.order(painter, drawing, room) {
            painter.image(texture.id(), rect, WHOLE, tint);
        }
    }

    /// The same, turned clockwise by an angle in radians.
    pub fn paint_turned(&mut self, painter: &Painter, drawing: &Drawing, room: egui::Rect, turn: f32) {
        if let (rect, Some(texture)) = self.order(painter, drawing, room) {
            let mut mesh = egui::Mesh::with_texture(texture.id());
            mesh.add_rect_with_uv(rect, WHOLE, Color32::WHITE);
            mesh.rotate(egui::emath::Rot2::from_angle(turn), rect.center());
            painter.add(mesh);
        }
    }

    /// For a picture that changes a little at a time: until it is ready, the one before it is left in place.
    pub fn paint_over_the_last(&mut self, painter: &Painter, drawing: &Drawing, room: egui::Rect) {
        let (rect, texture) = self.order(painter, drawing, room);
        self.last = texture.or(self.last.take());
        if let Some(texture) = &self.last {
            painter.image(texture.id(), rect, WHOLE, Color32::WHITE);
        }
    }

    /// Where it goes, and its texture if it has one yet.
    fn order(&mut self, painter: &Painter, drawing: &Drawing, room: egui::Rect) -> (egui::Rect, Option<TextureHandle>) {
        let bounds = drawing.bounds();
        let size = egui::vec2(bounds.width, bounds.height);
        let rect = egui::Rect::from_center_size(room.center(), size * (room.size() / size).min_elem());
        let width = (rect.width() * painter.pixels_per_point() * 1.25 / STEP).ceil() * STEP;
        if painter.clip_rect().intersects(rect) && self.ready.get(drawing).is_none_or(|(painted, _)| *painted < width) {
            let drawing = drawing.clone();
            let paint = move || (drawing.raster(width / bounds.width), drawing);
            if width <= QUICK {
                let (raster, drawing) = paint();
                self.keep(painter.ctx(), drawing, width, &raster);
            } else if self.under_way.is_none() {
                self.under_way = Some(AsyncComputeTaskPool::get().spawn(async move {
                    let (raster, drawing) = paint();
                    (drawing, width, raster)
                }));
            }
        }
        (rect, self.ready.get(drawing).map(|(_, texture)| texture.clone()))
    }

    fn keep(&mut self, context: &egui::Context, drawing: Drawing, width: f32, raster: &Raster) {
        let image = ColorImage::from_rgba_unmultiplied([raster.width as usize, raster.height as usize], &raster.rgba);
        self.ready.insert(drawing, (width, context.load_texture("picture", image, TextureOptions::LINEAR)));
    }
}
