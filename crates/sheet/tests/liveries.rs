//! The players' own colours, flags and figures on the map.

use std::collections::HashSet;

use sandtable_rules::internal::{Arm, Colour, Flag, Footprint, Livery, Pattern};
use sandtable_rules::{Battle, PieceView, Role, Shipped, Side};
use sandtable_sheet::{Drawing, base, counter, emblem, flag, liveried_counter, plain_counter};

fn a_unit(side: Side) -> PieceView {
    let mut unit = Battle::new(Shipped::all()[0].scenario()).open_view().pieces.swap_remove(0);
    (unit.side, unit.role, unit.look, unit.livery) = (side, Role::Unit, "regulars", Livery::default());
    (unit.strength, unit.full_strength, unit.markers) = (8, 8, Vec::new());
    unit
}

fn all_in(colour: Colour, side: Side) -> PieceView {
    let mut unit = a_unit(side);
    let uniform = &mut unit.livery.uniform;
    [uniform.coat, uniform.trousers, uniform.facings, uniform.hat] = [Some(colour); 4];
    unit
}

fn pixels(drawing: &Drawing) -> Vec<u8> {
    drawing.raster(40.0).rgba
}

/// The mean of what is opaque, from 0 to 255.
fn lightness(drawing: &Drawing) -> u32 {
    let pixels = pixels(drawing);
    let greys = pixels.chunks(4).filter(|pixel| pixel[3] == 255);
    let greys: Vec<_> = greys
        .map(|pixel| [3, 6, 1].into_iter().zip(pixel).map(|(share, &level)| share * u32::from(level)).sum::<u32>())
        .collect();
    greys.iter().sum::<u32>() / 10 / greys.len() as u32
}

#[test]
fn the_first_side_in_any_colours_is_lighter_than_the_second_in_any() {
    let draws: [fn(PieceView) -> Drawing; 3] = [
        |unit| counter(&unit),
        |mut unit| {
            (unit.look, unit.footprint) = ("rifle-line", Some(Footprint::Base { width: 40, depth: 20 }));
            base(&unit, 25.0)
        },
        |mut unit| {
            (unit.look, unit.footprint) = ("guardsmen", Some(Footprint::Disc { diameter: 100 }));
            emblem(&unit, 100.0)
        },
    ];
    for (nth, draw) in draws.into_iter().enumerate() {
        let colours = [[0; 3], [255; 3], [255, 255, 0], [0, 0, 255], [255, 0, 0]].map(Colour);
        let [first, second] = Side::BOTH.map(|side| colours.map(|colour| lightness(&draw(all_in(colour, side)))));
        assert!(first.iter().all(|light| second.iter().all(|dark| *light > dark + 30)), "{nth}: {first:?} {second:?}");
    }
}

#[test]
fn a_counter_shows_each_colour_as_it_is_even_one_that_is_lost_on_its_card() {
    let colours = [[250, 250, 250], [10, 20, 60], [200, 30, 30], [20, 200, 90]];
    for side in Side::BOTH {
        let mut livery = Livery::default();
        let uniform = &mut livery.uniform;
        [uniform.coat, uniform.trousers, uniform.facings, uniform.hat] = colours.map(|colour| Some(Colour(colour)));
        let shown = liveried_counter("regulars", side, livery).raster(100.0).rgba;
        assert!(colours.iter().all(|colour| shown.chunks(4).any(|pixel| pixel[..3] == *colour)));
        assert_ne!(liveried_counter("regulars", side, livery), plain_counter("regulars", side));
    }
}

#[test]
fn every_number_of_figures_shows_on_a_counter_and_on_a_base() {
    let mut unit = a_unit(Side::First);
    let (mut counters, mut bases) = (HashSet::new(), HashSet::new());
    for figures in [None, Some(1), Some(2), Some(12), Some(13), Some(47), Some(48)] {
        (unit.look, unit.livery.figures) = ("rifle-line", figures);
        unit.footprint = Some(Footprint::Base { width: 40, depth: 20 });
        assert!(counters.insert(pixels(&counter(&unit))) && bases.insert(pixels(&base(&unit, 25.0))), "{figures:?}");
    }
}

#[test]
fn every_plan_of_an_arm_has_a_man_to_repeat() {
    let mut unit = a_unit(Side::First);
    unit.footprint = Some(Footprint::Base { width: 40, depth: 30 });
    let has_a_plan = |look: &&str| std::path::Path::new(&format!("../../assets/plans/{look}.svg")).exists();
    for look in Arm::ALL.into_iter().flat_map(Arm::looks).filter(has_a_plan) {
        let [one, six] = [1, 6].map(|figures| {
            (unit.look, unit.livery.figures) = (look, Some(figures));
            base(&unit, 50.0)
        });
        assert!(pixels(&one) != pixels(&six) && six.svg().matches("-man\" transform").count() == 6, "{look}");
    }
}

#[test]
fn every_pattern_is_a_different_flag_with_its_trim_and_without_and_a_leader_carries_it() {
    let (mut leader, mut seen) = (a_unit(Side::First), HashSet::new());
    leader.role = Role::Leader;
    let bare = pixels(&counter(&leader));
    for (pattern, trim) in
        Pattern::ALL.into_iter().flat_map(|pattern| [(pattern, None), (pattern, Some(Colour([200, 0, 0])))])
    {
        let mut own = Flag::usual(Side::First);
        (own.pattern, own.trim) = (pattern, trim);
        leader.livery.flag = Some(own);
        assert!(seen.insert(pixels(&flag(Side::First, leader.livery))), "{own:?}");
        assert_ne!(pixels(&counter(&leader)), bare);
    }
}
