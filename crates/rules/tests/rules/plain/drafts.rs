//! Laying out a plain table, and changing its grid.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use sandtable_rules::internal::{Draft, Part, Shelf, Spot, Value};
use sandtable_rules::{Scenario, Shipped, Side};

use super::{HEXES, scenario};

const SQUARES: &str = "table = { grid = 'square', columns = 8, rows = 6, cell = '100mm' }";

#[track_caller]
fn regrid(draft: &mut Draft, grid: &str) {
    draft.set(Part::Table, "grid", Some(grid.into())).unwrap_or_else(|error| panic!("{error}"));
    assert!(
        draft.reviews().is_empty() && draft.sketch().table.grid().word() == grid,
        "{:?}\n{}",
        draft.reviews(),
        draft.text()
    );
}

fn spots(draft: &Draft) -> Vec<String> {
    draft.sketch().pieces.iter().map(|piece| piece.spot().map_or("-".into(), |spot| spot.to_string())).collect()
}

fn terrain(draft: &Draft) -> Vec<String> {
    let told = draft.sketch().terrain.iter().map(|feature| match &feature.points[..] {
        [] => format!(
            "{} {}",
            feature.kind.word,
            feature.cells.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
        ),
        points => format!("{} {points:?}", feature.kind.word).replace(".0", ""),
    });
    told.collect()
}

#[test]
fn a_grid_is_taken_away_and_given_back_with_everything_in_its_place() {
    let heading = format!(
        "{SQUARES}
        terrain = [
            {{ type = 'hill', name = 'Knoll', cells = ['B2', 'C2', 'B3'] }},
            {{ type = 'fences', cells = ['H1'] }},
            {{ type = 'river', cells = ['E1', 'E2', 'E4', 'E5', 'E6'] }},
            {{ type = 'ford', cells = ['E3'] }},
        ]
        objective = [{{ side = 'South', hold = ['B2', 'C2', 'H6'], need = 3 }}]
        plan = [{{ arrow = [{{ unit = 'a', path = ['B5', 'B2'] }}], zone = [{{ cells = ['G2', 'H2'] }}] }}]"
    );
    let south = "{ id = 'a', at = 'B5', facing = 'e' }, { type = 'leader', at = 'B5' }";
    let mut draft = Draft::of(&scenario(&heading, south, "{ at = 'G1' }, {}"));
    regrid(&mut draft, "free");
    assert_eq!(
        (draft.sketch().table.size(), spots(&draft).join("; ")),
        (Some([800.0, 600.0]), "170, 450; 150, 505; 650, 70; -".into())
    );
    assert_eq!(draft.get(Part::On(Shelf::Units(Side::First), 0), "facing"), Some(90.into()));
    assert_eq!(
        terrain(&draft),
        [
            "gentle-hill [[100, 100], [300, 100], [300, 200], [200, 200], [200, 300], [100, 300]]",
            "river [[450, 0], [450, 50], [450, 150], [450, 250], [450, 350], [450, 450], [450, 550], [450, 600]]",
        ]
    );
    assert_eq!(draft.sketch().objectives[0].text, "Hold Knoll at the end of the battle");

    regrid(&mut draft, "square");
    assert_eq!(spots(&draft), ["B5", "B6", "G1", "-"]);
    assert_eq!(terrain(&draft), ["hill B2 C2 B3", "river E1 E2 E3 E4 E5 E6"]);
    let plan: Vec<_> = draft.sketch().plan[0].markings.iter().flat_map(|it| &it.spots).map(Spot::to_string).collect();
    assert_eq!(plan, ["G2", "H2", "B5", "B2"]);
}

#[test]
fn a_free_table_takes_either_grid_and_its_road_gets_a_bridge() {
    for grid in ["hex", "square"] {
        let mut draft = Draft::of(&Shipped::find("club-night").unwrap().scenario());
        regrid(&mut draft, grid);
        assert!(!spots(&draft).contains(&"-".into()) && draft.text().starts_with("# A table to copy"));
        assert!(draft.sketch().terrain.iter().any(|feature| feature.kind.word == "bridge"));
        assert_eq!((draft.sketch().objectives.len(), draft.sketch().plan[0].markings.len()), (1, 2));
    }
}

#[test]
fn any_painting_can_lose_its_grid() {
    for (seed, table) in (0..).zip([HEXES, SQUARES, HEXES, SQUARES, "table = { grid = 'hex', columns = 1, rows = 1 }"])
    {
        let (mut chance, bare) = (Pcg32::seed_from_u64(seed), scenario(table, "{}", "{}"));
        let mut section = |kind: &str| {
            let cells = bare.table.cells().filter(|_| chance.random_ratio(3, 5)).map(|cell| cell.to_string());
            format!("{{ type = '{kind}', cells = {:?} }}", Vec::from_iter(cells))
        };
        let heading = format!("{table}\nterrain = [{}]", ["woods", "hill", "road"].map(&mut section).join(", "));
        let (painted, grid) = (scenario(&heading, "{}", "{}"), *["hex", "square"].choose(&mut chance).unwrap());
        let mut draft = Draft::of(&painted);
        regrid(&mut draft, "free");
        let has = |scenario: &Scenario, word| {
            scenario.terrain.iter().any(|it| it.kind.word == word && it.cells.len() + it.points.len() > 0)
        };
        assert_eq!(has(draft.sketch(), "woods"), has(&painted, "woods"));
        regrid(&mut draft, grid);
    }
}

#[test]
fn the_form_the_stocks_and_a_rolled_table_follow_the_grid() {
    let mut draft = Draft::of(&scenario(HEXES, "{}", "{}"));
    for (grid, keys) in [("free", "grid width depth"), ("square", "grid columns rows"), ("hex", "grid columns rows")] {
        regrid(&mut draft, grid);
        draft.roll_table(5).unwrap();
        assert!(draft.sketch().table.grid().word() == grid && !draft.sketch().terrain.is_empty());
        assert_eq!(draft.form(Part::Table).iter().map(|blank| blank.key).collect::<Vec<_>>().join(" "), keys);
        assert!(draft.stocks().iter().all(|stock| stock.sample.footprint.is_some() == (grid == "free")));
    }
}

#[test]
fn a_unit_that_is_made_a_leader_keeps_its_look() {
    let mut draft = Draft::of(&scenario(HEXES, "{ look = 'elephant', figures = 3 }", "{}"));
    let part = Part::On(Shelf::Units(Side::First), 0);
    draft.set(part, "type", Some("leader".into())).unwrap();
    assert_eq!([draft.get(part, "look"), draft.get(part, "figures")], [Some(Value::from("elephant")), None]);
}
