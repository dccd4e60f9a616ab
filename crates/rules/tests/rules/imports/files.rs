//! Files that are loosely written, damaged or not maps at all.

use sandtable_rules::RuleBook;
use sandtable_rules::internal::Import;
use serde_json::{Value, json};

use super::{Map, importers, rules, terrain};

#[test]
fn only_the_rule_sets_on_hexes_import() {
    assert_eq!(importers().collect::<Vec<_>>(), ["mowabe", "brigadier"]);
    for rules in RuleBook::all().iter().filter(|rules| !rules.can_import()) {
        let error = Import::from_bytes("a.m44", Map::new().0.to_string().as_bytes(), rules).unwrap_err();
        assert_eq!(error.cause, format!("{} is not played on hexes", rules.title));
    }
}

#[test]
fn a_loose_file_reads_as_a_tidy_one_does() {
    let loose = "\u{feff}{\"Board\": {\"type\": \"Standard\", \"hexagons\": {\"item\": [
        {\"row\": \"0\", \"col\": 0, \"unit\": {\"name\": \"INFGER\"}}, null,
        {\"ROW\": 8.0, \"col\": \" 0\", \"unit\": \"infus\", \"terrain\": {\"name\": \"RiverFL\"}, \"tags\": []}
    ]}, \"labels\": {\"row\": 8, \"col\": 0, \"text\": 112}}}";
    let tidy = Map::new().lay("terrain", "riverFL", "A9").label("A9", &["112"]);
    assert_eq!(terrain(&tidy.under("brigadier").0), ["stream 112: A9"]);
    assert_eq!(Import::from_bytes("field.m44", loose.as_bytes(), rules("brigadier")), Ok(tidy.import("brigadier")));
}

#[test]
fn the_story_is_plain_text_in_a_language_that_was_written() {
    let french = json!({
        "name": "L'\"Étang\" <1> & \\", "subtitle": "\t", "description": "My prompt",
        "historical": "<p>Un <B>pont</B> &amp; 2 < 3.<br />Puis \"\"\" rien.</p>", "rules": "Nuit.",
    });
    let scenario =
        Map::new().set("text", "en", json!({ "name": "My name" })).set("text", "fr", french).under("mowabe").0;
    assert_eq!(scenario.title, "L'\"Étang\" <1> & \\");
    let rules = "The original's special rules, which are not enforced: Nuit.";
    assert_eq!(scenario.briefing, format!("Un pont & 2 < 3.\n\nPuis \"\"\" rien.\n\n{rules}"));
    assert_eq!(Map::new().under("mowabe").0.title, "field");
}

#[test]
fn places_that_are_on_no_board_are_listed() {
    let mut map = Map::new();
    let places = [json!([0, 1]), json!([1, 25]), json!([-1, 1]), json!([1e300, "NaN"]), json!([0.5, null])];
    let strays = places.map(|place| json!({ "row": place[0], "col": place[1], "terrain": { "name": "woods" } }));
    map.0["board"]["hexagons"].as_array_mut().unwrap().extend(strays);
    let (scenario, notes) = map.under("mowabe");
    assert!(scenario.terrain.is_empty());
    let start = "Left out: hexes that are not on the board (row 0 col 1, row 1 col 25, row -1 col 1, row 1e";
    assert!(notes.0.iter().any(|note| note.starts_with(start) && note.ends_with("row 0.5 col null)")));
}

#[test]
fn a_file_that_is_no_map_says_why() {
    let (deep, huge) = ("[".repeat(5000), " ".repeat(2 << 20));
    for (text, cause) in [
        (" \n", "it is empty"),
        ("{\n\"board\": {", "it is cut short at line 2"),
        ("format = 1", "it is not JSON"),
        (&deep, "nested more than"),
        (&huge, "too large"),
        ("[1]", "it has no \"board\""),
        ("{\"board\": {\"hexagons\": 7}}", "not a list of hexes"),
    ] {
        let error = Import::from_bytes("a.m44", text.as_bytes(), rules("mowabe")).unwrap_err().to_string();
        assert!(error.starts_with("a.m44 cannot be imported: ") && error.contains(cause), "{error}");
    }
    assert!(Import::read("no-such.m44".as_ref(), rules("mowabe")).unwrap_err().cause.starts_with("it cannot be read"));
}

/// Where every value within this one is.
fn pointers(value: &Value, to: String) -> Vec<String> {
    let fields = value.as_object().into_iter().flatten().map(|(key, inner)| (key.clone(), inner));
    let items = value.as_array().into_iter().flatten().enumerate().map(|(index, inner)| (index.to_string(), inner));
    let within: Vec<_> =
        fields.chain(items).flat_map(|(step, inner)| pointers(inner, format!("{to}/{step}"))).collect();
    [vec![to], within].concat()
}

#[test]
fn any_value_inside_the_board_or_beside_it_may_be_nonsense() {
    let medal = json!({ "name": "medal1", "group": ["b4"], "medal": { "counts_for": 9, "nbr_hex": 1 } });
    let hex = json!({ "terrain": { "name": "hills", "behavior": "CLIFF" }, "tags": [medal] });
    let map = Map::new().hex("C3", hex).label("C3", &["Knoll"]).set("text", "en", json!({ "name": "T", "rules": "R" }));
    let odd =
        [json!(null), json!(0), json!(255), json!(u64::MAX), json!("\u{0}\n\"\u{7f}\\"), json!("IV256"), json!([[]])];
    for pointer in pointers(&map.0, String::new()) {
        let is_vital = ["", "/board", "/board/hexagons"].contains(&pointer.as_str());
        for value in odd.iter().filter(|_| !is_vital) {
            let mut mangled = map.0.clone();
            *mangled.pointer_mut(&pointer).unwrap() = value.clone();
            let import = Map(mangled).import("mowabe");
            assert_eq!(import.is_playable, !import.unmapped[0].starts_with("Needs units"), "{pointer} = {value}");
        }
    }
}
