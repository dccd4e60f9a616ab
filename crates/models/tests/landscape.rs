//! The ground and the scenery of the 3D table.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, LazyLock};

use glam::{Vec2, Vec3, Vec3Swizzles};
use sandtable_models::{Landscape, Mesh, SUN, Scenery, mesh};
use sandtable_rules::{Cell, Grid, RuleBook, Scenario, Shipped};
use sandtable_sheet::Survey;

const THEATRES: [&str; 9] =
    ["savanna", "desert", "riverland", "highland", "farmland", "prairie", "backwoods", "lowlands", "bocage"];
const WET: [&str; 6] = ["water", "river", "lake", "stream", "ford", "bridge"];

/// Every shipped scenario, and some generated ones of every rule set.
static TABLES: LazyLock<Vec<(Arc<Scenario>, Landscape)>> = LazyLock::new(|| {
    let texts = RuleBook::all().iter().flat_map(|rules| (0..3).map(|seed| rules.generate(seed)));
    let scenarios = Shipped::all().into_iter().map(Shipped::scenario).chain(texts.map(|text| parse(&text)));
    scenarios.map(|scenario| (scenario.clone(), Landscape::of(&scenario))).collect()
});

fn parse(text: &str) -> Arc<Scenario> {
    Scenario::parse("test", text).unwrap_or_else(|error| panic!("{error}"))
}

/// A generated battle with other terrain, in another theatre.
fn relaid(rules: &RuleBook, theatre: &str, word: &str) -> String {
    let mut file: toml::Table = rules.generate(1).parse().expect("a generated scenario is TOML");
    let terrain: toml::Table = format!("type = '{word}'\ncells = ['C4']").parse().expect("the terrain is TOML");
    file.insert("terrain".into(), vec![terrain].into());
    file.insert("theatre".into(), theatre.into());
    file.to_string()
}

/// A file that names no known terrain is told all that its rule set has.
fn terrain_words(rules: &RuleBook) -> Vec<String> {
    let refusal = Scenario::parse("probe", &relaid(rules, "desert", "?")).expect_err("there is no such terrain");
    let (_, choices) = refusal.problems[0].cause.split_once("choose ").expect("the choices are listed");
    choices.replace(" or ", ", ").split(", ").map(String::from).collect()
}

/// A table of squares whose cells have the terrain that `terrain` gives for their column and row.
fn squares(columns: u8, rows: u8, terrain: impl Fn(u8, u8) -> Option<&'static str>) -> Arc<Scenario> {
    let mut text = "format = 1\ntitle = 'Test'\nrules = 'french-indian'\n".to_owned();
    text += &format!("[table]\ngrid = 'square'\ncolumns = {columns}\nrows = {rows}\n");
    for word in ["woods", "hill", "river", "bridge", "road", "buildings", "fields"] {
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| Cell::new(column, row)));
        let cells = cells.filter(|cell| terrain(cell.column(), cell.row()) == Some(word));
        let cells: Vec<String> = cells.map(|cell| cell.to_string()).collect();
        if !cells.is_empty() {
            text += &format!("[[terrain]]\ntype = '{word}'\ncells = {cells:?}\n");
        }
    }
    for edge in ["south", "north"] {
        text += &format!("[[side]]\nname = '{edge}'\nedge = '{edge}'\n[[side.unit]]\ntype = 'line'\n");
    }
    parse(&text)
}

fn has(scenario: &Scenario, cell: Cell, words: &[&str]) -> bool {
    scenario.features_at(cell).any(|feature| words.contains(&feature.kind.word))
}

/// The mesh of each thing, in place.
fn built(landscape: &Landscape) -> impl Iterator<Item = (&Scenery, Mesh)> {
    let mut meshes = HashMap::new();
    landscape.scenery.iter().map(move |thing| {
        let mut placed = Mesh::default();
        placed.add(meshes.entry(thing.model).or_insert_with(|| mesh(thing.model)), thing.place());
        (thing, placed)
    })
}

fn texel(landscape: &Landscape, density: f32) -> impl Fn(Vec2) -> [u8; 4] + use<> {
    let (picture, bounds) = (landscape.picture(density), landscape.bounds);
    move |place| {
        let at = ((place - Vec2::new(bounds.x, bounds.y)) * density).as_uvec2();
        std::array::from_fn(|channel| picture.rgba[(at.y * picture.width + at.x) as usize * 4 + channel])
    }
}

fn on_grids() -> impl Iterator<Item = &'static (Arc<Scenario>, Landscape)> {
    TABLES.iter().filter(|(scenario, _)| scenario.table.grid() != Grid::Free)
}

#[test]
fn every_terrain_has_scenery_or_shows_in_the_cloth() {
    for rules in RuleBook::all().iter().filter(|rules| on_grids().any(|(scenario, _)| scenario.rules.id == rules.id)) {
        for (nth, word) in terrain_words(rules).iter().enumerate().filter(|(_, word)| *word != "minefield") {
            let theatre = THEATRES[nth % THEATRES.len()];
            let scenario = parse(&relaid(rules, theatre, word));
            let landscape = Landscape::of(&scenario);
            if word != "bridge" && ["hill", "road"].iter().chain(&WET).any(|flat| flat == word) {
                let centre = Vec2::from(scenario.table.centre(Cell::new(2, 3)));
                let bare = Landscape::of(&parse(&relaid(rules, theatre, word).replace("\"C4\"", "\"G7\"")));
                assert_ne!(texel(&landscape, 16.0)(centre)[..3], texel(&bare, 16.0)(centre)[..3], "{word}");
            } else {
                assert!(landscape.scenery.iter().any(|thing| thing.feature == Some(0)), "{word} in {}", rules.id);
            }
        }
    }
}

#[test]
fn every_role_has_a_small_model_in_every_period_and_theatre() {
    let kit = sandtable_models::Kit::read().unwrap();
    let file: toml::Table = include_str!("../../../assets/models/scenery.toml").parse().unwrap();
    let palettes = file["palettes"].as_table().unwrap();
    let roles: Vec<_> = palettes["scenery"].as_table().unwrap().keys().collect();
    for name in palettes.keys() {
        let palette = ["scenery", name]
            .iter()
            .try_fold(Default::default(), |palette, name| sandtable_models::Palette::with_palette(palette, &kit, name));
        for role in &roles {
            let triangles = kit.build(role, palette.as_ref().unwrap()).unwrap().triangles();
            let most = if role.starts_with("tree") { 60 } else { 90 };
            assert!((1..=most).contains(&triangles), "{role} in {name} has {triangles} triangles");
        }
    }
}

#[test]
fn a_stand_lies_level_in_every_cell() {
    for (scenario, landscape) in on_grids() {
        let survey = Survey::of(scenario);
        for cell in scenario.table.cells() {
            let [x, z] = scenario.table.centre(cell);
            for step in 0..24u8 {
                let way = Vec2::from_angle(f32::from(step) * std::f32::consts::TAU / 24.0);
                let rise = |far: f32| landscape.height(x + way.x * far, z + way.y * far) - landscape.height(x, z);
                let (inner, outer, place) = (rise(0.3), rise(0.39), format!("{cell} in {}", scenario.title));
                if has(scenario, cell, &WET) || survey.offshore([x, z]) > -0.2 {
                    assert!(inner.max(outer) < 0.06, "the banks bury {place} by {outer}");
                } else {
                    assert!(inner.abs() < 0.02 && (-0.06..0.03).contains(&outer), "{place}: {inner}, {outer}");
                }
            }
        }
    }
}

#[test]
fn hills_are_heaped_together_and_water_is_sunk_under_its_bridge() {
    let landscape = Landscape::of(&squares(9, 7, |column, row| match (column, row) {
        (1..=3, 1..=3) => Some("hill"),
        (6, 3) => Some("bridge"),
        (6, _) => Some("river"),
        (5..=8, 3) => Some("road"),
        _ => None,
    }));
    let height = |x, z| landscape.height(x, z);
    assert_eq!(height(2.0, 5.0), 0.0);
    assert!((0.2..0.3).contains(&height(1.0, 1.0)) && height(2.0, 2.0) > height(1.0, 1.0) + 0.05);
    assert!((height(1.5, 1.0) - height(1.0, 1.0)).abs() < 0.01, "there is a dip between two hills");
    assert!(height(6.0, 1.0) < -0.03 && height(6.0, 3.0) > 0.03);
    assert!(height(6.25, 3.0) > 0.03 && height(6.0, 3.25) < -0.03, "the bridge does not follow the road");
    let deck = built(&landscape).find(|(thing, _)| thing.model.name().ends_with("span")).unwrap().1.bounds();
    assert!((deck.1.y - height(6.0, 3.0)).abs() < 0.005 && deck.1.x - deck.0.x > 0.6 && deck.1.z - deck.0.z < 0.4);
}

#[test]
fn the_ground_is_whole_and_at_the_height_that_is_given() {
    for (scenario, landscape) in TABLES.iter() {
        let (ground, bounds, mut area) = (&landscape.ground, landscape.bounds, 0.0);
        let bridges = Survey::of(scenario).bridges;
        let reach = if scenario.table.grid() == Grid::Free { 1.5 } else { 1.0 };
        for triangle in ground.indices.chunks(3) {
            let [a, b, c] = [0, 1, 2].map(|nth| ground.positions[triangle[nth] as usize]);
            area += f64::from((b - a).cross(c - a).y) / 2.0;
            // A crack would part the middle of a side from its neighbour.
            for at in [a.midpoint(b), b.midpoint(c), c.midpoint(a), (a + b + c) / 3.0] {
                let is_bridged = bridges.iter().any(|bridge| at.xz().distance(bridge.middle.into()) < reach);
                assert!(is_bridged || (landscape.height(at.x, at.z) - at.y).abs() < 1e-3, "{at} in {}", scenario.title);
            }
        }
        assert!((area - f64::from(bounds.width * bounds.height)).abs() < 0.01, "{}", scenario.title);
    }
}

#[test]
fn nothing_tall_stands_in_the_middle_of_a_cell_unless_it_makes_way() {
    for (scenario, landscape) in on_grids() {
        let centres: Vec<_> =
            scenario.table.cells().map(|cell| (cell, Vec2::from(scenario.table.centre(cell)))).collect();
        for (thing, mesh) in built(landscape) {
            for &(cell, centre) in centres.iter().filter(|(_, centre)| centre.distance(thing.at.xz()) < 1.0) {
                let floor = landscape.height(centre.x, centre.y);
                let intrudes = |at: &Vec3| at.y > floor + 0.03 && at.xz().distance(centre) < 0.33;
                let is_clear = thing.makes_way == Some(cell) || !mesh.positions.iter().any(intrudes);
                assert!(is_clear, "{} is in {cell} in {}", thing.model.name(), scenario.title);
            }
        }
    }
}

#[test]
fn roads_and_open_water_are_kept_clear() {
    for (scenario, landscape) in TABLES.iter() {
        let (survey, table) = (Survey::of(scenario), &scenario.table);
        let road: Vec<_> = table.cells().flat_map(|cell| survey.road(table.centre(cell))).flatten().collect();
        let is_by_a_bridge = |at: Vec2| survey.bridges.iter().any(|bridge| at.distance(bridge.middle.into()) < 0.8);
        for thing in landscape.scenery.iter().filter(|thing| !is_by_a_bridge(thing.at.xz())) {
            let is_off_road = road.iter().all(|&at| thing.at.xz().distance(at.into()) > Survey::ROAD_WIDTH / 2.0);
            assert!(is_off_road && survey.offshore(thing.at.xz().into()) < 0.2, "{thing:?} in {}", scenario.title);
        }
    }
}

#[test]
fn a_table_keeps_to_its_budget_however_crowded() {
    let crowded = squares(24, 16, |column, row| {
        Some(["woods", "hill", "buildings", "fields"][usize::from(column + 2 * row) % 4])
    });
    let crowded = (crowded.clone(), Landscape::of(&crowded));
    for (scenario, landscape) in TABLES.iter().chain([&crowded]) {
        let scenery: usize = built(landscape).map(|(_, mesh)| mesh.triangles()).sum();
        let kinds: HashSet<_> = landscape.scenery.iter().map(|thing| thing.model).collect();
        let counts = (landscape.ground.triangles(), scenery, kinds.len());
        assert!(counts.0 < 15_000 && counts.1 < 25_000 && counts.2 <= 30, "{counts:?} in {}", scenario.title);
    }
    let (scenario, landscape) = crowded;
    for cell in scenario.table.cells().filter(|&cell| has(&scenario, cell, &["woods", "buildings"])) {
        let is_here =
            |thing: &Scenery| (thing.at.xz() - Vec2::from(scenario.table.centre(cell))).abs().max_element() <= 0.5;
        assert!(landscape.scenery.iter().any(is_here), "{cell} has been left bare");
    }
    assert!(Landscape::of(&squares(24, 16, |_, _| None)).ground.triangles() < 400);
}

#[test]
fn a_scenario_always_has_the_same_landscape() {
    let (scenario, landscape) = TABLES.iter().find(|(scenario, _)| scenario.table.grid() == Grid::Square).unwrap();
    let again = Landscape::of(scenario);
    assert!(again.scenery == landscape.scenery && again.ground == landscape.ground);
    assert!(again.picture(20.0) == landscape.picture(20.0));
}

#[test]
fn shadows_fall_away_from_the_sun() {
    let landscape = Landscape::of(&squares(7, 7, |column, row| ((column, row) == (3, 3)).then_some("woods")));
    let (texel, away) = (texel(&landscape, 64.0), -SUN.xz().normalize());
    let darkest = |way: Vec2| {
        let beyond_the_wood = |step: i8| Vec2::splat(3.0) + way * 0.85 + way.perp() * f32::from(step) / 40.0;
        (-20..=20).map(|step| texel(beyond_the_wood(step))[3]).min().unwrap()
    };
    assert!(darkest(away) < 160 && darkest(-away) == 255, "{} and {}", darkest(away), darkest(-away));
}

#[test]
fn the_table_is_as_high_as_a_real_one() {
    let scenario = squares(4, 4, |_, _| None);
    let (least, most) = Landscape::of(&scenario).table.bounds();
    assert!((700.0..900.0).contains(&(-least.y * scenario.cell_size)));
    assert_eq!(most.y, Landscape::RAIL_HEIGHT);
}

#[test]
fn the_least_and_the_greatest_tables_can_be_built() {
    let country = |column, row| match (column, row) {
        (100, _) => Some("river"),
        (_, 100) => Some("road"),
        _ if column % 40 < 3 && row % 40 < 3 => Some("hill"),
        _ => (row < 50).then_some("woods"),
    };
    for scenario in [squares(1, 1, |_, _| Some("woods")), squares(200, 200, country)] {
        let landscape = Landscape::of(&scenario);
        assert!(
            !landscape.scenery.is_empty() && landscape.scenery.len() < 50_000 && landscape.ground.triangles() < 200_000
        );
        assert!(landscape.picture(3.0).width > 0);
        assert!([f32::MIN, 0.0, f32::MAX, f32::NAN].iter().all(|&far| !landscape.height(far, far).is_infinite()));
    }
}
