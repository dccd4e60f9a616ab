//! The ground and the scenery of free tables.

use std::sync::{Arc, LazyLock};

use glam::{Vec2, Vec3, Vec3Swizzles};
use sandtable_models::{Landscape, Scenery, mesh};
use sandtable_rules::Scenario;

struct Laid(Arc<Scenario>, Landscape);

static DESERT: LazyLock<Laid> = LazyLock::new(|| Laid::out(include_str!("tables/desert.toml")));

impl Laid {
    fn out(text: &str) -> Self {
        let scenario = Scenario::parse("test", text).unwrap_or_else(|error| panic!("{error}"));
        Self(scenario.clone(), Landscape::of(&scenario))
    }

    fn colony(size: u16, terrain: &str) -> Self {
        let mut text = format!("format = 1\ntitle = 'Test'\nrules = 'squads'\nterrain = [{terrain}]\n");
        text += &format!("[table]\ngrid = 'free'\nwidth = {size}\ndepth = {size}\n");
        for (edge, x) in [("south", 50), ("north", 150)] {
            text += &format!("[[side]]\nname = '{edge}'\nedge = '{edge}'\n[[side.unit]]\ntype = 'creature'\n");
            text += &format!("size = 'light'\nquality = 3\nweapons = ['claws']\nat = [{x}, 50]\n");
        }
        Self::out(&text)
    }

    fn drawn(&self, x: u16, y: u16) -> Vec2 {
        self.0.table.drawn([x, y].map(f64::from)).into()
    }

    fn height(&self, x: u16, y: u16) -> f32 {
        self.1.height(self.drawn(x, y).x, self.drawn(x, y).y)
    }

    fn is_in(&self, word: &str, at: Vec3) -> bool {
        let place = self.0.table.measured(at.xz().into());
        self.0.terrain.iter().any(|feature| feature.kind.word == word && feature.covers(place))
    }

    fn scenery_of(&self, word: &str) -> impl Iterator<Item = &Scenery> {
        let is_its = move |feature: usize| self.0.terrain[feature].kind.word == word;
        self.1.scenery.iter().filter(move |thing| thing.feature.is_some_and(is_its))
    }
}

#[test]
fn a_hill_rises_from_its_outline_by_a_step_for_each_contour() {
    let [outside, foot, first, second] = [640, 675, 700, 770].map(|x| DESERT.height(x, 460));
    assert!(outside.abs() < 0.01 && foot > 0.1 && (first - 0.24).abs() < 0.01 && (second - 0.48).abs() < 0.01);
    assert!((0.1..first).contains(&DESERT.height(500, 420)), "a gentle hill is lower");
    assert!(DESERT.height(830, 120) > 0.4, "a cliff is sheer");
}

#[test]
fn dunes_rise_and_fall() {
    let heights = || (660..750).map(|x| DESERT.height(x, 90));
    assert!(heights().any(|height| height > 0.1) && heights().any(|height| height < 0.03));
}

#[test]
fn water_lies_below_a_wadi_and_has_no_bank_at_the_table_edge() {
    let wadi = DESERT.height(800, 233);
    assert!(wadi < -0.04 && DESERT.height(315, 375) < -0.02);
    for (x, y) in [(40, 100), (0, 100), (40, 600), (700, 310), (900, 290)] {
        assert!(DESERT.height(x, y) < wadi - 0.005, "{x}, {y}");
    }
}

#[test]
fn a_road_and_a_railway_cross_a_river_on_level_bridges() {
    for (word, x) in [("road", 400), ("railway", 600)] {
        assert!((260..340).all(|y| (-0.015..0.02).contains(&DESERT.height(x, y))), "the {word} dips");
        assert!(DESERT.height(x + 25, 300) < -0.06);
        let spans: Vec<_> = DESERT.scenery_of(word).filter(|thing| thing.model.name().ends_with("span")).collect();
        let top = spans[0].place().transform_point3(mesh(spans[0].model).bounds().1).y;
        assert!(spans.len() == 1 && spans[0].makes_way.is_none() && (top - DESERT.height(x, 300)).abs() < 0.005);
    }
}

#[test]
fn rails_run_along_a_railway_and_are_lower_than_a_base() {
    let (near, far) = (DESERT.drawn(1, 1), DESERT.drawn(899, 599));
    let on_the_cloth = |at: &&Vec3| at.y > -0.1 && at.xz().cmpgt(near).all() && at.xz().cmplt(far).all();
    let track: Vec<_> = DESERT.1.table.positions.iter().filter(on_the_cloth).collect();
    let rails = || track.iter().filter(|at| at.y > DESERT.1.height(at.x, at.z) + 0.02);
    assert!(rails().count() > 200 && rails().all(|&&at| DESERT.is_in("railway", at)));
    assert!(track.iter().all(|at| at.y < DESERT.1.height(at.x, at.z) + 0.03));
}

#[test]
fn scenery_keeps_to_its_outline_and_off_the_ways_and_the_water() {
    let least = [("town", 25), ("woods", 15), ("oasis", 8), ("rough", 8), ("marsh", 15), ("trench", 10), ("cliff", 2)];
    for (word, count) in least {
        assert!(DESERT.scenery_of(word).count() >= count, "{word}");
        assert!(DESERT.scenery_of(word).all(|thing| DESERT.is_in(word, thing.at)), "{word}");
    }
    let bridges: Vec<_> = DESERT.scenery_of("road").chain(DESERT.scenery_of("railway")).collect();
    for thing in DESERT.1.scenery.iter().filter(|thing| !bridges.contains(thing)) {
        let is_barred = ["road", "railway", "river", "waterway"].iter().any(|word| DESERT.is_in(word, thing.at));
        assert!(!is_barred && DESERT.1.height(thing.at.x, thing.at.z) > -0.069, "{thing:?}");
        assert!(thing.makes_way.is_some() || DESERT.is_in("cliff", thing.at), "{thing:?}");
    }
}

#[test]
fn a_building_is_a_block_on_its_exact_outline_whichever_way_that_runs() {
    let mut outline = [[300, 300], [600, 300], [600, 400], [400, 400], [400, 600], [300, 600]];
    for _ in 0..2 {
        outline.reverse();
        let laid = Laid::colony(900, &format!("{{ type = 'building', outline = {outline:?} }}"));
        let (table, roof) = (&laid.1.table, laid.1.table.bounds().1.y - 0.003);
        let is_roof = |at: &Vec3| (at.y - roof).abs() < 1e-4;
        let corners = outline.map(|[x, y]| laid.drawn(x, y));
        assert!(roof > 0.5 && table.positions.iter().filter(|at| is_roof(at)).all(|at| corners.contains(&at.xz())));
        let triangles = table.indices.chunks(3).map(|three| [0, 1, 2].map(|nth| table.positions[three[nth] as usize]));
        let mut area = 0.0;
        for [a, b, c] in triangles.filter(|corners| corners.iter().any(is_roof)) {
            let (normal, middle) = ((b - a).cross(c - a), (a + b + c) / 3.0);
            area += normal.y / 2.0;
            assert!(normal.y > 0.0 || !laid.is_in("building", middle + normal.normalize() * 0.01), "a wall looks in");
        }
        assert!((area - 5.0).abs() < 1e-3, "the roof covers {area}");
        assert!(laid.1.scenery.iter().all(|thing| laid.is_in("building", thing.at) == (thing.at.y > 0.5)));
    }
}

#[test]
fn a_great_wood_keeps_to_the_budget_and_is_always_the_same() {
    let wood = "{ type = 'woods', outline = [[0, 0], [1900, 0], [1900, 1900], [0, 1900]] }";
    let [one, other] = [(); 2].map(|()| Laid::colony(1900, wood).1.scenery);
    let mut counts = std::collections::HashMap::new();
    let mut triangles = |thing: &Scenery| *counts.entry(thing.model).or_insert_with(|| mesh(thing.model).triangles());
    assert!((20_000..=24_000).contains(&one.iter().map(&mut triangles).sum::<usize>()) && one == other);
}

#[test]
fn a_base_lies_flat_on_the_level_and_leans_on_a_slope() {
    let (size, turn) = (Vec2::new(0.8, 0.4), 0.7);
    let level = DESERT.1.rest(DESERT.drawn(365, 545), size / 2.0, turn);
    assert!(level.translation.y.abs() < 0.005);
    assert!(level.transform_vector3(Vec3::NEG_Z).abs_diff_eq(Vec3::new(-turn.sin(), 0.0, -turn.cos()), 0.01));
    let leaning = DESERT.1.rest(DESERT.drawn(440, 410), size, turn);
    assert!(leaning.transform_vector3(Vec3::Y).x < -0.1, "it does not lean away from the hill");
    for (x, z) in [(-0.36, -0.18), (-0.36, 0.18), (0.36, 0.18), (0.36, -0.18), (0.0, 0.0)] {
        let at = leaning.transform_point3(Vec3::new(x, 0.0, z));
        assert!((-0.01..0.07).contains(&(at.y - DESERT.1.height(at.x, at.z))), "{at}");
    }
}
