//! Campaign files: well made and mistaken.

use sandtable_rules::Scenario;
use sandtable_rules::internal::{Campaign, Landscape};

use super::supply::CORNER;
use super::{BORDER, FIRST, begin, fixture, read, shipped, wage};

/// Changing `from` to `to` is one mistake, on the line that has `at`.
#[track_caller]
fn mistake(text: &str, [from, to]: [&str; 2], at: &str, message: &str) {
    assert!(text.contains(from), "{from}");
    let error = Campaign::parse("war.toml", &text.replacen(from, to, 1)).expect_err(to);
    let [problem] = &error.problems[..] else { panic!("{error}") };
    assert!(problem.quote.contains(at) && problem.to_string().contains(message), "{problem}\n{}", problem.quote);
}

#[test]
fn a_mistake_in_a_press_campaign_is_one_problem_on_its_line() {
    let wrong = |change, at, message| mistake(BORDER, change, at, message);
    wrong(["\"press\"", "\"pres\""], "campaign", "did you mean \"press\"?");
    wrong(["year", "yaer"], "yaer", "a campaign has no key \"yaer\"; did you mean \"year\"?");
    wrong(["year = 1861", "month = 'Septmber'"], "month", "did you mean \"September\"?");
    wrong(["year = 1861", "opinion = 0"], "opinion", "from 1 to 100");
    wrong(["small = 6", "small = 6\nbattles = 3"], "battles", "it belongs at the top of the file");
    wrong(["newspaper = \"The Gazette\"", ""], "[[side]]", "a side needs \"newspaper\"");
    wrong(["\"light-cavalry\"", "\"light-cavlry\""], "Hussars", "did you mean \"light-cavalry\"?");
    wrong(["\"light-cavalry\"", "\"general\""], "Hussars", "\"general\" is not a valid \"type\" for a regiment");
    wrong([", weapon = \"musket\"", ""], "1st Foot", "a regiment needs \"weapon\"");
    wrong(["2nd Foot", "1st Foot"], "1st Foot", "already the name of the regiment on line 20");
    wrong(["2nd Foot", "1st foot"], "1st foot", "already the name of the regiment on line 20");
    wrong(["year = 1861", "first = 'Ustoria'"], "first", "no key \"first\"; choose");
    wrong(["\"Cuirassiers\"", "\" \""], "cavalry", "\"name\" cannot be empty");
    wrong(["  { name = \"Cuirassiers\", type = \"cavalry\" },\n", ""], "[[side]]", "has 5 regiments");
    wrong(["\"Greater Novia\"", "\"Ustoria\""], "Ustoria", "different names");
    wrong(["brigadier", "ww2"], "rules", "has no press campaign; choose mowabe");
    wrong(["The Border War", ""], "title", "\"title\" cannot be empty");
    wrong(["format = 1", "format = 2"], "format", "newer Sandtable");
}

#[test]
fn what_only_the_rule_set_can_object_to_is_told_at_the_regiment() {
    let canoes = ["type = \"foot\", grade = \"blue\", weapon = \"bow\"", "type = \"boat\", weapon = \"bow\""];
    mistake(&shipped("mowabe").source, canoes, "Dune Archers", "an armed boat needs a \"grade\"");
}

#[test]
fn a_mistake_in_a_supply_campaign_is_one_problem_on_its_line() {
    let wrong = |change, at, message| mistake(CORNER, change, at, message);
    wrong(["woods town", "forest town"], "forest", "did you mean \"woods\"?");
    wrong(["woods town-on-river", "woods"], "woods", "this row has 1 square, and the map is 2 wide");
    wrong(["Farm, Village", "Farm Village"], "names", "put commas between names");
    wrong([", \"Copse, Old Bridge\"", ""], "names", "\"names\" has 1 row, and \"ground\" has 2");
    wrong(["[\"A1\"]", "[\"C1\"]"], "holds", "C1 is off the");
    wrong(["[\"A1\"]", "[]"], "holds", "at least one square");
    wrong(["holds = [\"A1\"]", ""], "[[side]]", "one side needs \"holds\"");
    wrong(["\"Blue\"", "\"Blue\"\nholds = ['A1', 'B1', 'A2', 'B2']"], "'B2'", "both sides hold A1");
    wrong(["\"Blue\"", "\"Blue\"\nholds = ['B1', 'B2']"], "'B2'", "neither side holds A2");
    wrong(["[map]", "first = 'Rde'\n[map]"], "first", "\"Rde\" is not a valid \"first\"");
    wrong(["[map]", "options = { forces = 'erly' }\n[map]"], "options", "did you mean \"early\"?");
    wrong(["ww2", "mowabe"], "rules", "has no supply campaign; choose ww2");
}

#[test]
fn a_map_may_be_one_text_of_several_lines_with_no_names() {
    let rows = "ground = '''\nClear, Town\nWoods, Town_on_River\n'''\n";
    let text = format!("{}{rows}{}", &CORNER[..CORNER.find("ground").unwrap()], &CORNER[CORNER.find("[[").unwrap()..]);
    let square = read(&text).map().unwrap().squares[3].clone();
    assert_eq!((&*square.name, square.landscape), ("Square B2", Landscape::TownOnRiver));
    mistake(&text, ["Woods", "Wods"], "Wods", "did you mean \"woods\"?");
}

#[test]
fn a_campaign_and_a_scenario_are_not_taken_for_each_other() {
    assert!(Scenario::parse("war.toml", BORDER).unwrap_err().to_string().ends_with("a campaign, not a scenario"));
    let battle = fixture(&begin(&read(BORDER), 0)).scenario;
    assert!(
        Campaign::parse("it.toml", &battle.source).unwrap_err().to_string().ends_with("a scenario, not a campaign")
    );
}

#[test]
fn any_names_in_any_usual_encoding_reach_the_battle_and_the_page() {
    let name = r#"Légion "d'Or" \ {place}"#;
    let text = BORDER.replace("\"3rd Foot\"", &format!("'''{name}'''")).replace("\"Ustoria\"", "'\"\"\"Ü\\'");
    let (folder, units) = (tempfile::tempdir().unwrap(), text.replace('\n', "\r\n"));
    let path = folder.path().join("war.toml");
    std::fs::write(&path, units.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    let mut war = begin(&Campaign::load(&path).unwrap(), 0);
    let scenario = fixture(&war).scenario;
    assert!(scenario.pieces.iter().any(|piece| piece.name == name) && scenario.sides[FIRST].name == "\"\"\"Ü\\");
    wage(&mut war, 6);
    assert!(war.ending().is_some());
}

#[test]
fn every_size_of_force_can_be_staged() {
    for (id, size) in ["scailand", "mowabe"].into_iter().flat_map(|id| [1, 2, 30].map(|size| (id, size))) {
        let (source, extra) =
            (shipped(id).source.clone(), if id == "mowabe" { ", grade = 'red', weapon = 'bow'" } else { "" });
        let recruits: String =
            (0..20).map(|nth| format!("{{ name = 'No. {nth}', type = 'cavalry'{extra} }},")).collect();
        let text = source.replace("regiment = [", &format!("regiment = [{recruits}"));
        let is_a_size = |line: &&str| {
            ["[forces]", "small", "pitched", "rearguard", "pursuit"].iter().any(|it| line.starts_with(it))
        };
        let text = text.lines().filter(|line| !is_a_size(line)).collect::<Vec<_>>().join("\n");
        let sizes = format!("\n[forces]\nsmall = {size}\npitched = {size}\nrearguard = {size}\npursuit = {size}");
        let mut war = begin(&read(&(text + &sizes)), 2);
        wage(&mut war, 4);
        assert!(war.battles().all(|(fixture, _)| fixture.units(FIRST).len() == size));
    }
}

#[test]
fn the_examples_in_the_manual_are_valid() {
    let manual = std::fs::read_to_string("../../docs/campaigns.md").unwrap();
    let examples = manual.split("```toml\n").skip(1).filter_map(|rest| rest.split("```").next());
    assert_eq!(examples.map(|text| read(text).press().is_some()).collect::<Vec<_>>(), [true, false]);
}
