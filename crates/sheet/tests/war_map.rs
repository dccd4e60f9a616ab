//! The staff map as a front end uses it.

use std::collections::HashSet;

use sandtable_rules::Side::{First, Second};
use sandtable_rules::internal::Landscape::{Clear, River, Town, TownOnRiver, Woods};
use sandtable_rules::internal::{Campaign, Effort, Landscape, ShippedCampaign};
use sandtable_sheet::{Bounds, Drawing, attack_arrow, campaign_picture, crossed_swords};

const PX: f32 = 50.0;

/// The pixels of a part of a map, given in table units.
fn pixels(map: &Drawing, [west, east]: [f32; 2], [north, south]: [f32; 2]) -> Vec<[u8; 3]> {
    let (raster, bounds) = (map.raster(PX), map.bounds());
    let span = |from: f32, to: f32, origin: f32| ((from - origin) * PX) as usize..((to - origin) * PX) as usize;
    let starts = span(north, south, bounds.y)
        .flat_map(|y| span(west, east, bounds.x).map(move |x| (y * raster.width as usize + x) * 4));
    starts.map(|i| [0, 1, 2].map(|channel| raster.rgba[i + channel])).collect()
}

fn lightness(pixels: &[[u8; 3]]) -> f32 {
    pixels.iter().map(|pixel| f32::from(pixel[1])).sum::<f32>() / pixels.len() as f32
}

/// One row of squares, of which the first side holds so many from the west.
fn strip(landscapes: &[Landscape], held: usize) -> Drawing {
    let ground = landscapes.iter().map(|landscape| landscape.word()).collect::<Vec<_>>().join(" ");
    let holds = &["A1", "B1", "C1"][..held];
    let text = format!(
        "format = 1\ntitle = 'Strip'\nrules = 'ww2'\ncampaign = 'supply'\n[map]\nground = ['{ground}']\n\
         [[side]]\nname = 'West'\nholds = {holds:?}\n[[side]]\nname = 'East'\n"
    );
    campaign_picture(&Campaign::parse("strip", &text).expect("the campaign is valid"))
}

#[test]
fn a_square_is_a_unit_and_the_paper_is_opaque() {
    let map = strip(&[Clear; 3], 1);
    assert_eq!(map.bounds(), Bounds { x: -0.8, y: -0.8, width: 3.6, height: 1.6 });
    assert!(map.raster(20.0).rgba.chunks(4).all(|pixel| pixel[3] == 255));
}

#[test]
fn every_landscape_shows_in_its_own_square() {
    let middle = |landscape| pixels(&strip(&[Clear, landscape, Clear], 2), [0.7, 1.3], [-0.3, 0.3]);
    let looks: HashSet<_> = [Clear, Woods, Town, River, TownOnRiver].map(middle).into();
    assert_eq!(looks.len(), 5);
}

#[test]
fn a_river_runs_unbroken_from_edge_to_edge() {
    let map = strip(&[River; 4], 3);
    for x in [-0.45, 0.5, 1.5, 3.4] {
        let slice = pixels(&map, [x - 0.03, x + 0.05], [-0.4, 0.4]);
        assert!(slice.iter().any(|[red, _, blue]| blue.saturating_sub(*red) > 30), "it is dry at {x}");
    }
}

#[test]
fn the_front_runs_between_light_ground_and_dark_and_nothing_else_moves() {
    let [before, after] = [1, 2].map(|held| strip(&[Town, Clear, Woods], held));
    let tone = |map, across| lightness(&pixels(map, across, [-0.3, 0.3]));
    assert!(tone(&after, [0.7, 1.3]) > tone(&before, [0.7, 1.3]) + 15.0);
    assert!(tone(&before, [0.45, 0.56]) < 140.0 && tone(&before, [1.45, 1.56]) > 170.0);
    assert!(tone(&after, [0.45, 0.56]) > 170.0 && tone(&after, [1.45, 1.56]) < 140.0);
    assert_eq!(pixels(&before, [1.7, 2.4], [-0.4, 0.4]), pixels(&after, [1.7, 2.4], [-0.4, 0.4]));
}

#[test]
fn every_shipped_campaign_has_its_own_opaque_picture() {
    let mut seen = HashSet::new();
    for shipped in ShippedCampaign::all() {
        let picture = campaign_picture(&shipped.campaign());
        assert!(!picture.svg().contains("-unknown"), "{} needs a stand-in", shipped.id());
        let pixels = picture.raster(20.0).rgba;
        assert!(pixels.chunks(4).all(|pixel| pixel[3] == 255), "{} can be seen through", shipped.id());
        assert!(seen.insert(pixels), "{} looks like another", shipped.id());
    }
}

#[test]
fn arrows_and_swords_can_be_told_apart() {
    let arrows = [First, Second].map(|side| [Effort::Limited, Effort::AllOut].map(|effort| attack_arrow(side, effort)));
    let looks: HashSet<_> =
        arrows.concat().into_iter().chain([crossed_swords()]).map(|pin| pin.raster(PX).rgba).collect();
    assert_eq!(looks.len(), 5);
    assert!(looks.iter().all(|rgba| rgba.chunks(4).any(|pixel| pixel[3] == 255)));
}
