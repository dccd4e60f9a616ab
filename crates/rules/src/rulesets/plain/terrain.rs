//! N2: all the terrain that the art can draw. None of it does anything.

use crate::TerrainKind;
use crate::rulesets::Layer::{self, Height, Surface, Token, Way};

pub(super) const MINEFIELD: &str = "minefield";
const WATERS: &[&str] = &["river", "stream", "water", "lake", "marsh"];

/// On a grid, and on a free table. Terrain becomes the first that it is paired with, and goes if there is none.
pub(super) const COUNTERPARTS: [[&str; 2]; 23] = [
    ["woods", "woods"],
    ["town", "town"],
    ["rough", "rough"],
    ["marsh", "marsh"],
    ["road", "road"],
    ["river", "river"],
    ["hill", "gentle-hill"],
    ["lake", "waterway"],
    ["entrenchment", "trench"],
    ["rocks", "cliff"],
    ["water", "waterway"],
    ["stream", "river"],
    ["fortification", "trench"],
    ["scrub", "rough"],
    ["buildings", "town"],
    ["buildings", "building"],
    ["buildings", "ruins"],
    ["hill", "difficult-hill"],
    ["rough", "dunes"],
    ["rough", "wadi"],
    ["marsh", "mud-flats"],
    ["woods", "oasis"],
    ["road", "railway"],
];

pub(super) fn on_a_grid() -> Vec<TerrainKind> {
    let cover = "woods town buildings fields fences entrenchment fortification rough scrub rocks marsh";
    let surfaces = cover.split(' ').chain(["stream", "river", "lake", "water"]).map(|word| kind(word, Surface));
    let crossings = ["ford", "bridge"].map(|word| TerrainKind { crosses: WATERS, ..kind(word, Surface) });
    surfaces.chain(crossings).chain([kind("hill", Height), kind("road", Way), kind(MINEFIELD, Token)]).collect()
}

pub(super) fn without_a_grid() -> Vec<TerrainKind> {
    let areas = "woods town building ruins trench rough dunes oasis marsh mud-flats cliff waterway";
    let hills = ["gentle-hill", "difficult-hill"].map(|word| kind(word, Height));
    let courses = ["river", "wadi"].map(|word| TerrainKind { width: Some(50), ..kind(word, Surface) });
    let ways = ["road", "railway"].map(|word| TerrainKind { width: Some(35), crosses: &["river"], ..kind(word, Way) });
    areas.split(' ').map(|word| kind(word, Surface)).chain(hills).chain(courses).chain(ways).collect()
}

fn kind(word: &'static str, layer: Layer) -> TerrainKind {
    TerrainKind {
        word,
        look: word,
        summary: "As your own rules say".into(),
        rule: "N2",
        width: None,
        crosses: &[],
        layer,
    }
}
