//! `import`.

use crate::desk::Desk;

pub const MAP: &str = r#"{"board": {"type": "STANDARD", "hexagons": [
    {"row": 2, "col": 10, "unit": {"name": "infger"}, "obstacle": {"name": "wire"}},
    {"row": 5, "col": 11, "unit": {"name": "tankus"}}
]}}"#;

#[test]
fn an_imported_map_lists_what_it_lost_and_plays() {
    let desk = Desk::new();
    desk.write("map.m44", MAP);
    for rules in ["mowabe", "brigadier"] {
        let run = desk.run(&format!("import map.m44 --rules {rules} -o {rules}.toml"));
        run.shows(&["Left out: wire", "(F3)", "Changed: tanks", &format!("`play {rules}.toml`")]);
        assert_eq!(desk.run(&format!("simulate {rules}.toml --games 2 --seed 1 --json")).json()["games"], 2);
    }
}

#[test]
fn a_blank_map_is_written_and_said_to_need_units() {
    let desk = Desk::new();
    desk.write("map.m44", r#"{"board": {}}"#);
    desk.run("import map.m44 --rules mowabe -o map.toml").shows(&["Wrote map.toml.", "It needs units"]);
    let again = desk.run("import map.m44 --rules mowabe -o map.toml --json").json();
    assert_eq!(again["playable"], false);
    assert!(again["unmapped"][0].as_str().unwrap().starts_with("Needs units"));
}

#[test]
fn a_refused_import_writes_nothing() {
    let desk = Desk::new();
    desk.write("map.m44", MAP);
    desk.write("torn.m44", &MAP[..60]);
    desk.refuses("import torn.m44 --rules mowabe -o duel.toml --force", "duel.toml", &["torn.m44", "cut short"]);
    desk.refuses("import map.m44 --rules ww2 -o duel.toml --force", "duel.toml", &["choose mowabe or brigadier"]);
    desk.refuses("import map.m44 --rules mowabe -o map.m44 --force", "map.m44", &["the map itself"]);
    desk.refuses("import map.m44 --rules mowabe -o duel.toml", "duel.toml", &["already exists", "--force"]);
    desk.run("import map.m44 --rules mowabe -o duel.toml --force").shows(&["Wrote duel.toml"]);
    assert!(desk.read("duel.toml").contains("armoured-car"));
}
