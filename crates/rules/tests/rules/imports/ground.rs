//! The table, its terrain and their names.

use sandtable_rules::Side;
use serde_json::json;

use super::{Map, terrain, units};

#[test]
fn hexes_that_touch_on_the_board_are_one_wood_on_the_table() {
    let round_b2 = [(0, 2), (0, 4), (1, 1), (1, 3), (1, 5), (2, 2), (2, 4)];
    let hexes = round_b2.into_iter().chain([(2, 8), (8, 24)]);
    let mut map = Map::new();
    let woods = hexes.map(|(row, col)| json!({ "row": row, "col": col, "terrain": { "name": "woods" } }));
    map.0["board"]["hexagons"].as_array_mut().unwrap().extend(woods);
    let (scenario, notes) = map.under("mowabe");
    assert_eq!(terrain(&scenario), ["woods: A2 B1 B2 B3 C1 C2 C3", "woods: E3", "woods: M9"]);
    notes.include(&["Added: a hex at the east end of each short row (M2, M4, M6, M8)"]);
}

#[test]
fn each_board_has_its_size_and_one_of_no_type_fits_its_hexes() {
    let size = |map: Map| {
        let table = &map.under("brigadier").0.table;
        (table.columns(), table.rows())
    };
    let of_type = |word| Map::new().set("board", "type", word);
    assert_eq!(size(of_type(json!("standard"))), (13, 9));
    assert_eq!(size(of_type(json!("BRKTHRU"))), (13, 17));
    assert_eq!(size(of_type(json!("Overlord"))), (26, 9));
    assert_eq!(size(of_type(json!(null))), (13, 9));
    assert_eq!(size(of_type(json!(null)).lay("terrain", "woods", "C12")), (13, 17));
}

#[test]
fn a_river_runs_under_its_bridge_and_on_to_the_edge() {
    let map = Map::new().lay("terrain", "river", "J4 K4 L4").lay("rect_terrain", "bridge", "K4");
    let map = map.lay("terrain", "road", "K3 K5").label("K4", &["Mill", "Bridge"]);
    let (scenario, notes) = map.under("mowabe");
    assert_eq!(terrain(&scenario), ["bridge Mill Bridge: K4", "water: J4 L4 M4"]);
    notes.include(&["Left out: roads (K3, K5)"]);
    let (scenario, notes) = map.under("brigadier");
    assert_eq!(terrain(&scenario), ["road Mill Bridge: K4", "road: K3", "road: K5", "stream: J4 K4 L4 M4"]);
    notes.include(&["Changed: rivers to stream (J4 to M4)", "Changed: bridges to road (K4)"]);
}

#[test]
fn a_road_goes_through_a_town_that_cuts_it_but_not_one_that_it_passes() {
    let map = Map::new().lay("terrain", "road", "A5 B5 D5 E5 F5 G5").lay("terrain", "church", "C5 E4");
    let (scenario, notes) = map.under("brigadier");
    assert_eq!(terrain(&scenario), ["road: A5 B5 C5 D5 E5 F5 G5", "town: C5", "town: E4"]);
    notes.include(&["Added: a street through each town that cuts a road (C5)"]);
}

#[test]
fn a_cell_keeps_as_many_layers_as_the_rule_set_has() {
    let map = Map::new().lay("terrain", "whillforest", "C3").lay("terrain", "hills", "G3");
    let map = map.lay("obstacle", "sand", "C3 G3").lay("obstacle", "wire", "H5").lay("terrain", "lava", "B7");
    let (scenario, notes) = map.under("brigadier");
    assert_eq!(terrain(&scenario), ["fortification: G3", "hill: C3", "hill: G3", "woods: C3"]);
    notes.include(&[
        "Left out: sandbags in a cell of woods (C3)",
        "Left out: wire, road blocks and tank traps (H5)",
        "Left out: the tile \"lava\" (B7)",
    ]);
    let (scenario, notes) = map.under("mowabe");
    assert_eq!(terrain(&scenario), ["rocks: G3", "woods: C3"]);
    notes.include(&["Left out: hills in a cell of woods (C3)", "Changed: hills to rocks (G3)"]);
}

#[test]
fn labels_share_out_a_ridge_and_one_in_the_open_is_listed() {
    let map = Map::new().lay("terrain", "hills", "B3 C3 D3 E3").label("B3", &["Côte <304> & \"Co\""]);
    let (scenario, notes) = map.label("E3", &["Spur"]).label("H7", &["Heath"]).under("brigadier");
    assert_eq!(terrain(&scenario), ["hill Côte <304> & \"Co\": B3 C3", "hill Spur: D3 E3"]);
    notes.include(&["Left out: the label \"Heath\", with no terrain to name (H7)"]);
}

#[test]
fn a_landing_force_stays_in_the_surf() {
    let (scenario, notes) = Map::new().set("board", "face", json!("beach")).under("mowabe");
    assert_eq!(units(&scenario, Side::First), ["foot A9"]);
    notes.include(&[
        "Changed: surf, streams and ice to ford (A8 to M8)",
        "Changed: the open sea to ford (A9 to M9)",
        "Left out: beaches (A5 to M5, A6 to M6, A7 to M7)",
    ]);
}

#[test]
fn the_theatre_follows_the_board_and_the_front() {
    let theatre = |map: Map| map.under("mowabe").0.theatre;
    assert_eq!(theatre(Map::new()), "farmland");
    assert_eq!(theatre(Map::new().lay("terrain", "hedgerow", "C3")), "bocage");
    assert_eq!(theatre(Map::new().set("board", "face", json!("DESERT"))), "desert");
    assert_eq!(theatre(Map::new().set("game_info", "front", json!("PACIFIC"))), "riverland");
}
