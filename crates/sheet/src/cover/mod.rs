//! Terrain that is laid out afresh for each cell, so that it fills a hex or a square and makes way for a road.

mod props;
mod works;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use self::props::Spread;
use crate::bounds::Area;
use crate::canvas::Canvas;
use crate::outline::{CellShape, curve, line};
use crate::point::{Point, UNIT};
use crate::relief::{Depths, contour};
use crate::road;
use crate::theatre::{Palette, Theatre};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cover {
    Woods,
    Town,
    Buildings,
    Rough,
    Marsh,
    Fields,
    Fences,
    Entrenchment,
    Redoubt,
}

impl Cover {
    pub fn named(word: &str) -> Option<Self> {
        Some(match word {
            "woods" => Self::Woods,
            "town" => Self::Town,
            "buildings" => Self::Buildings,
            "rough" => Self::Rough,
            "marsh" => Self::Marsh,
            "fields" => Self::Fields,
            "fences" => Self::Fences,
            "entrenchment" => Self::Entrenchment,
            "fortification" => Self::Redoubt,
            _ => return None,
        })
    }
}

/// One cell of cover, centred on the origin.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Plot {
    pub cover: Cover,
    pub shape: CellShape,
    pub theatre: Theatre,
    pub variant: u8,
    /// The middle of any road through it.
    pub road: Vec<Vec<Point>>,
    /// It leaves the slopes of a hill in sight.
    pub is_on_hill: bool,
    /// It is the north-western of several cells of its kind, where a town has its church.
    pub is_foremost: bool,
    /// The centres of the cells that its marsh runs on into.
    pub joins: Vec<Point>,
}

impl Plot {
    pub fn paint(&self, canvas: &mut Canvas) {
        let chance = &mut Pcg32::seed_from_u64(u64::from(self.variant));
        let road: String = self.road.iter().map(|strand| line(strand)).collect();
        let scale = if self.is_on_hill { 0.92 } else { 1.0 };
        canvas.parted(&road, 2.0 * road::HALF_WIDTH, |canvas| {
            canvas.transformed(&format!("scale({scale})"), |canvas| self.ground(chance, canvas));
        });
        let Palette { trees, houses, farms, church, .. } = self.theatre.palette();
        let (name, inset, gap, radius) = match self.cover {
            Cover::Woods => (trees.as_deref().unwrap_or("broadleaf"), 10.0, 17.0, 9.0),
            Cover::Town => (houses.as_deref().unwrap_or("house"), 16.0, 28.0, 11.5),
            Cover::Buildings => (farms.as_deref().unwrap_or("cabin"), 20.0, 38.0, 13.0),
            Cover::Rough => ("rough", 11.0, 22.0, 7.0),
            Cover::Marsh => ("marsh", 16.0, 20.0, 7.0),
            Cover::Fields | Cover::Fences | Cover::Entrenchment | Cover::Redoubt => return,
        };
        let inset = if self.is_on_hill { f32::max(inset, 21.0) } else { inset };
        let has_church = self.is_foremost && matches!(self.cover, Cover::Town | Cover::Buildings);
        Spread { name, landmark: church.as_deref().filter(|_| has_church), inset, gap, radius }
            .paint(self, chance, canvas);
    }

    /// Wet ground with a rounded edge, which meets that of the next cell without a seam.
    fn fen(&self, canvas: &mut Canvas) {
        let mut wetness = Depths::dry(Area::square(2.0 * UNIT).grown(UNIT));
        for &next in [Point::ORIGIN].iter().chain(&self.joins) {
            wetness.channel(Point::ORIGIN, next, 52.0);
        }
        canvas.clipped(&self.shape.path(0.0), |canvas| {
            for level in [2.5, 6.0, 10.0] {
                canvas.fill(&contour(&wetness, level), "#5f9484", 0.22);
            }
        });
    }

    fn ground(&self, chance: &mut Pcg32, canvas: &mut Canvas) {
        let palette = self.theatre.palette();
        let mut wash = |colour: &str, opacity: f32| {
            for inset in [2.0, 5.0, 9.0] {
                let mut ragged = |point: Point| point * chance.random_range(0.95..1.04);
                let edge: Vec<Point> = self.shape.rim(inset, 3).into_iter().map(&mut ragged).collect();
                canvas.fill(&curve(&edge), colour, opacity / 2.0);
            }
        };
        match self.cover {
            Cover::Woods => wash("#3c5a2e", 0.45),
            Cover::Town => wash("#d2c3a2", 1.0),
            Cover::Buildings if palette.farms.is_some() => works::yard(self.shape, chance, canvas),
            Cover::Buildings => wash("#cdb382", 0.7),
            Cover::Rough => wash("#9c8a62", 0.4),
            Cover::Marsh => self.fen(canvas),
            Cover::Fields => {
                works::field(self.shape, self.variant, canvas);
                if palette.hedges {
                    works::hedgerow(self.shape, chance, canvas);
                }
            }
            Cover::Fences => works::fence(self.shape, canvas),
            Cover::Entrenchment => works::entrenchment(self.shape, chance, canvas),
            Cover::Redoubt => works::redoubt(self.shape, chance, canvas),
        }
    }
}
