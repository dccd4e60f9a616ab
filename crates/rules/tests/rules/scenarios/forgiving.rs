//! Files as people really type and save them. `properties::sloppy` tries these habits all at once.

use sandtable_rules::internal::{Draft, FileKind, Part, Shelf, Value};
use sandtable_rules::{Battle, Facing, Game, Scenario, Shipped, Side};

use super::FORD;
use crate::conformance::playout::new_game;

#[track_caller]
fn read(text: &str) -> std::sync::Arc<Scenario> {
    Scenario::parse("ford.toml", text).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn each_habit_gives_the_same_battle() {
    let clean =
        format!("winner-at-limit = \"Mowabe\"\n{FORD}\n[[side.unit]]\ntype = \"armoured-car\"\nnative = true\n");
    let view = |text: &str| {
        let scenario = read(text);
        (scenario.turns, scenario.cell_size, scenario.winner_at_limit, Battle::new(scenario).open_view())
    };
    for (tidy, typed) in [
        ("winner-at-limit", "\u{feff}Winner at  Limit"),
        ("winner-at-limit = \"Mowabe\"", "winner_at_limit\u{a0}=\t' MOWABE '"),
        ("[[side.unit]]", "[ [ Side . UNIT ] ]"),
        ("[[side]]", "[[SIDE]]"),
        ("armoured-car", "Armored Car"),
        ("magazine-rifle", "magazinerifle"),
        ("turns = 20", "turns = \" 20\""),
        ("turns = 20", "turns = 20.0"),
        ("format = 1", "Format = '1'"),
        ("\"H8\"", "\" h 8\""),
        ("true", "TRUE"),
        ("true", "'Yes'"),
        ("[\"moved\"]", "'Moved'"),
        ("\"5in\"", "'5 Inches'"),
        ("\"5in\"", "'12,7 cm'"),
        ("\"5in\"", "'5\"'"),
        ("true\n", "true\n\u{1a}"),
    ] {
        assert!(clean.contains(tidy) && view(&clean.replacen(tidy, typed, 1)) == view(&clean), "{typed}");
    }
}

#[test]
fn names_may_be_numbers_or_in_any_script_and_are_found_however_they_are_typed() {
    let text = FORD
        .replace("\"The ford\"", "1898")
        .replace("Expedition", "Le\u{301}gion")
        .replace("\"rifles\"", "\"Первый полк\"");
    let scenario = read(&format!("first = 'LÉGION'\n{text}[[plan]]\nghost = {{ unit = 'первый_полк', at = 'a1' }}"));
    assert_eq!(
        [&scenario.title, &scenario.sides[Side::First].name, &scenario.pieces[0].id],
        ["1898", "Légion", "Первый-полк"]
    );
    assert_eq!(scenario.plan[0].markings[0].piece, scenario.piece_called("ПЕРВЫЙ-ПОЛК").ok());
    assert_eq!(scenario.action("Move первый полк h 7").unwrap().text(&scenario), "move Первый-полк H7");
    assert_eq!(scenario.ruling("MARK первый полк set up").unwrap().text(&scenario), "mark Первый-полк set-up");
}

#[test]
fn two_ids_are_not_taken_for_a_third() {
    let unit = |id| format!("[[side.unit]]\ntype = 'truck'\nid = '{id}'\n");
    let scenario = read(&(FORD.to_owned() + &["a", "b", "a-b", "Officer 1"].map(unit).concat()));
    assert_eq!(scenario.action("battle a b").unwrap().text(&scenario), "battle a b");
    assert_eq!(scenario.pieces[1].id, "officer2");
}

#[test]
fn a_facing_may_be_a_point_of_the_compass_in_words() {
    let facing = |rules: &str, table: &str, keys: &str| {
        let side = |edge, unit| format!("[[side]]\nname = '{edge}'\nedge = '{edge}'\nunit = {{ {unit} }}\n");
        let heading = format!("format = 1\ntitle = 'T'\nrules = '{rules}'\ntable = {{ {table} }}\n");
        let scenario = read(&(heading + &side("south", keys) + &side("north", "")));
        let piece = Battle::new(scenario.clone()).open_view().pieces.swap_remove(0);
        (piece.facing, piece.place.pose().map(|pose| pose.degrees()), scenario.warnings.len())
    };
    let (hexes, free) = ("grid = 'hex', columns = 9, rows = 9", "grid = 'free', width = 600, depth = 600");
    assert_eq!(facing("plain", hexes, "at = 'A1', facing = 'South East'"), (Some(Facing::Se), None, 0));
    for typed in ["'south-east'", "'SE'", "'135°'"] {
        assert_eq!(facing("plain", free, &format!("at = ['300', ' 300.5'], facing = {typed}")), (None, Some(135.0), 0));
    }
    assert_eq!(facing("plain", free, "facing = 90"), (None, None, 1));
}

#[test]
fn a_scenario_and_its_house_rules_are_read_in_every_encoding_from_any_folder() {
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| format!("\u{feff}{text}").into_bytes(),
        |text| text.chars().map(|letter| if letter == '’' { 0x92 } else { letter as u8 }).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    let folder = tempfile::tempdir().unwrap();
    let (path, rules) =
        (folder.path().join("Мои (игры) 戦/gué.TOML"), folder.path().join("Мои (игры) 戦/Club/Re\u{300}gles.toml"));
    std::fs::create_dir_all(rules.parent().unwrap()).unwrap();
    let text =
        format!("House Rules = 'club\\règles.toml'\n{}", FORD.replace("The ford", "L’été").replace("name =", "Name ="));
    let shared = "FORMAT = '1'\nRules = 'Mowabe'\n[[House Rule]]\nUnit = 'FOOT'\nSide = 'expedition'\nFigures = '6'\n";
    for encode in encodings {
        std::fs::write(&path, encode(&text.replace('\n', "\r\n"))).unwrap();
        std::fs::write(&rules, encode(&shared.replace('\n', "\r\n"))).unwrap();
        let scenario = Scenario::load(&path).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!((&*scenario.title, scenario.pieces[0].strength, &scenario.warnings[..]), ("L’été", 6, &[][..]));
        assert_eq!(FileKind::of(&path), FileKind::Scenario);
        let saved = Game::from_json(&new_game(scenario, 0).to_json()).unwrap();
        assert_eq!(saved.scenario().pieces[0].strength, 6);
    }
    std::fs::write(&path, [b"\xef\xbb\xbf", FORD.as_bytes(), b"name = 'gu\xe9'"].concat()).unwrap();
    assert!(Scenario::load(&path).unwrap().warnings[0].to_string().contains(":45: a letter here could not be read"));
}

#[test]
fn a_shipped_scenario_is_found_by_its_id_in_words() {
    assert_eq!(Shipped::find(" First Patrol").map(Shipped::id), Some("first-patrol"));
}

#[test]
fn the_planner_changes_a_key_where_it_stands_however_it_is_spelt() {
    let text = FORD.replace("turns = 20", "TURNS = '20'  # till dusk\nWinner at limit = 'mowabe'");
    let text = text.replacen("[[side.unit]]", "[[Side.Unit]]", 1).replace("hits = 2", "Hits = \"2\"\nnative = 'Yes'");
    let (mut draft, rifles) = (Draft::parse("ford.toml", &text).unwrap(), Part::On(Shelf::Units(Side::First), 0));
    assert_eq!([draft.get(rifles, "hits"), draft.get(rifles, "native")], [Some(2.into()), Some(Value::Flag(true))]);
    draft.set(Part::Top, "turns", Some(9.into())).unwrap();
    draft.set(Part::side(Side::Second), "name", Some("Oru".into())).unwrap();
    draft.set(rifles, "hits", None).unwrap();
    let edited = text.replace("'20'", "9").replace("\"Mowabe\"", "\"Oru\"").replace("Hits = \"2\"\n", "");
    let edited = edited.replace("Winner at limit = 'mowabe'", "Winner-at-limit = \"Oru\"");
    assert_eq!(draft.text(), edited.replace("Side.Unit", "side.Unit").replace("side.unit", "side.Unit"));
}
