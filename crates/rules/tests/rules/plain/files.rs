//! What a plain table's scenario may say, and what is made of it.

use sandtable_rules::internal::{Footprint, Measure};
use sandtable_rules::{Battle, Role, RuleBook, Scenario, Side};

use super::{FREE, HEXES, scenario, text};

#[test]
fn only_the_plain_table_is_not_enforced() {
    let unenforced: Vec<_> =
        RuleBook::all().iter().filter(|rules| !rules.is_enforced()).map(|rules| rules.id).collect();
    assert_eq!(unenforced, ["plain"]);
    assert!([HEXES, FREE].iter().all(|table| !scenario(table, "{}", "{}").rules.is_enforced()));
}

#[test]
fn n1_a_piece_has_any_name_look_strength_and_base() {
    let south = "{ name = 'Wolf Riders', look = 'hussars', figures = 12, width = 100 }, \
                 { look = 'tank', hit-points = 5, diameter = 80 }, { type = 'leader' }, { look = 'swarm', depth = 30 }";
    let scenario = scenario(FREE, south, "{}");
    let told = scenario.pieces.iter().map(|it| (it.name.as_str(), it.look, it.strength, it.measure, it.footprint));
    let oblong = |width, depth| Some(Footprint::Base { width, depth });
    let round = |diameter| Some(Footprint::Disc { diameter });
    assert_eq!(
        Vec::from_iter(told),
        [
            ("Wolf Riders", "hussars", 12, Measure::Figures, oblong(100, 50)),
            ("Tank", "tank", 5, Measure::Hits, round(80)),
            ("General", "general", 1, Measure::Hits, round(40)),
            ("Swarm", "swarm", 1, Measure::Hits, oblong(90, 30)),
            ("Line infantry", "line-infantry", 1, Measure::Hits, oblong(60, 40)),
        ]
    );
    assert_eq!(scenario.pieces[2].role, Role::Leader);
    let totals: Vec<_> =
        scenario.totals(Side::First).into_iter().map(|it| format!("{} {}", it.label, it.count)).collect();
    assert_eq!(totals, ["Units 3", "Leaders 1", "Figures 12", "Hit points 5"]);
}

#[test]
fn mistakes_are_told() {
    let mistakes = [
        (HEXES, "{ look = 'husars' }", "\"hussars\""),
        (HEXES, "{ type = 'cavalry' }", "choose unit or leader"),
        (HEXES, "{ figures = 61 }", "from 1 to 60"),
        (HEXES, "{ diameter = 40 }", "no key \"diameter\""),
        (HEXES, "{ at = 'C3' }, { at = 'C3' }", "C3, which already holds"),
        (FREE, "{ width = 5 }", "from 10 to 600"),
        (FREE, "{ at = [100, 100] }, { at = [120, 100] }", "overlaps"),
    ];
    for (table, south, cause) in mistakes {
        let error = Scenario::parse("test.toml", &text(table, south, "{}")).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let doubtful = scenario(FREE, "{ figures = 3, hit-points = 4 }", "{}");
    assert!(doubtful.warnings[0].cause.contains("\"hit-points\" is ignored") && doubtful.pieces[0].strength == 3);
}

#[test]
fn n2_each_kind_of_table_has_the_terrain_that_can_be_drawn_on_it() {
    let laid = |table: &str, kind: &str, extent: &str| {
        let heading = format!("{table}\nterrain = [{{ type = '{kind}', name = 'Lava', {extent} }}]");
        Scenario::parse("test.toml", &text(&heading, "{}", "{}")).map(|it| it.terrain[0].name.clone()).ok().flatten()
    };
    let (cells, outline) = ("cells = ['C3']", "outline = [[0, 0], [90, 0], [0, 90]]");
    assert_eq!(
        [laid(HEXES, "fences", cells), laid(FREE, "dunes", outline)],
        [Some("Lava".into()), Some("Lava".into())]
    );
    assert_eq!([laid(HEXES, "dunes", cells), laid(FREE, "fences", outline)], [None, None]);

    let mined = scenario(&format!("{HEXES}\nterrain = [{{ type = 'minefield', {cells} }}]"), "{}", "{}");
    assert_eq!(Battle::new(mined).view(Side::First).tokens[0].look, "minefield");
}

#[test]
fn the_scenario_chooses_the_period_of_its_buildings() {
    assert_eq!(scenario(HEXES, "{}", "{}").period(), "horse-and-musket");
    assert_eq!(scenario(&format!("{FREE}\noptions = {{ period = 'modern' }}"), "{}", "{}").period(), "modern");
}

#[test]
fn an_arrow_has_a_length_and_no_turns() {
    let arrows = [(HEXES, "['A1', 'D1', 'D3']", "5 hexes"), (FREE, "[[0, 0], [300, 400], [300, 510]]", "24.4 in")];
    for (table, path, length) in arrows {
        let plan = format!("{table}\nplan = [{{ arrow = [{{ unit = 'a', path = {path} }}] }}]");
        let scenario = scenario(&plan, "{ id = 'a' }", "{}");
        let arrow = &scenario.plan[0].markings[0];
        assert_eq!(
            (arrow.length(&scenario).unwrap(), arrow.turns(&Battle::new(scenario.clone()))),
            (length.into(), None)
        );
    }
}

#[test]
fn the_reference_sheet_says_that_there_are_no_rules_and_gives_the_terms() {
    let terms =
        format!("{HEXES}\nturns = 8\nwinner-at-limit = 'North'\nobjective = [{{ side = 'South', hold = ['C3'] }}]");
    let sheet: String = scenario(&terms, "{}", "{}").reference().into_iter().flat_map(|it| it.rows).flatten().collect();
    assert!(
        ["no opponent", "no odds", "Hold C3", "8. If nothing else decides it, North"]
            .iter()
            .all(|it| sheet.contains(it))
    );
}
