//! Free tables in the terminal.

use crate::desk::Desk;

const TYPED: &str = "play pump-nine --players human,human --dice typed --seed 1 --save game.json";
const ACTING: &str = "begin\nroll-3 altair\n666\n";

#[test]
fn the_map_is_to_scale_and_the_roster_gives_places_and_ranges() {
    let run = Desk::new().typing(TYPED, "? 200,550\n? 5,5\n? 901,5\n");
    run.shows(&[
        "  mm  0     100",
        " 800 │",
        "░[al]░",
        "# building",
        "450,800  (sl) 23.4 in",
        "(The Old Cistern)",
        "Open ground",
        "off the table",
    ]);
}

#[test]
fn a_piece_lists_its_risks_and_then_a_sample_of_its_moves() {
    let run = Desk::new().typing(TYPED, format!("begin\n? altair\n{}? altair\n", &ACTING[6..]));
    run.shows(&["Enemies: slag 23.4 in", "roll-3 altair", "26% to end the turn", "move altair 450,680 0 ", "4.8 in"]);
}

#[test]
fn a_move_that_is_not_quite_legal_is_answered_with_one_that_is() {
    let desk = Desk::new();
    let run = desk.typing(TYPED, format!("{ACTING}ok\nmove al 450, 600\nok\nmove altair 400,700\nmove altair slag\n"));
    run.shows(&[
        "No move has been offered",
        "(Q3)\nThe nearest legal one is \"move altair 450,680 0\": 4.8 in, 1 action.",
    ]);
    assert_eq!(run.out.matches("The nearest legal one").count(), 2);
    assert_eq!(desk.actions("game.json")[2..], ["move altair 450,680 0", "move altair 400,700 0"]);
}

#[test]
fn a_mistyped_place_is_told_how_to_write_it() {
    let run = Desk::new().typing(
        TYPED,
        format!("{ACTING}move altair\nmove altair H7\nmove altair nan,5\nmove altair 5,950\nmove nobody 5,5\n"),
    );
    run.shows(&[
        "move PIECE X,Y [DEGREES]\"",
        "\"H7\" is not a place",
        "\"nan,5\" is not a place",
        "off the table",
        "no piece",
    ]);
}

#[test]
fn moves_and_sight_refuse_a_table_with_no_cells() {
    for command in ["moves pump-nine altair", "sight pump-nine A1"] {
        Desk::new().run(command).fails(1, &["free table, which has no cells"]);
    }
    Desk::new().run("check pump-nine").shows(&["900 x 900 mm table"]);
}

/// North has `crocs` in hiding, and South a line of two.
fn with_a_secret() -> Desk {
    let desk = Desk::new();
    let text = r#"format = 1
title = "Field"
rules = "colonial"
first = "South"
table = { grid = "free", width = 600, depth = 600 }
[[side]]
name = "South"
edge = "south"
unit = [{ id = "a", type = "general", at = [300, 500] }, { id = "b", type = "cavalry", at = [340, 500] }]
[[side]]
name = "North"
edge = "north"
unit = [{ id = "emir", type = "general", at = [300, 100] }, { id = "crocs", name = "Crocodiles", type = "lurkers" }]
"#;
    desk.write("field.toml", text);
    desk
}

#[test]
fn a_group_is_moved_by_its_first_piece() {
    let desk = with_a_secret();
    let run = desk.typing(
        "play field.toml --players human,human --dice typed --save game.json",
        "begin\n3\n? a\nmove a+ 300,450\n",
    );
    run.shows(&["[a]↑", "300,500 0°", "(em) 1600p", "group is a+b", "and 1 other moved 200p"]);
    assert_eq!(desk.actions("game.json"), ["begin", "move a+b 300,450 0"]);
}

#[test]
fn a_hidden_piece_is_shown_only_to_its_own_side_and_on_a_shared_screen_only_when_asked() {
    let asking = "begin\npieces\nmap\n?\n? croc\n? cr\nshoot a croks\n";
    let printed = |players: &str, typed: &str| {
        with_a_secret().typing(&format!("play field.toml --players {players} --seed 1"), typed).out.to_lowercase()
    };
    let tells = |out: String| out.contains("crocs") || out.contains("crocodiles") || out.contains("lurkers");
    assert!(!tells(printed("human,random", &format!("{asking}secrets\n"))));
    assert!(!tells(printed("human,human", &format!("{asking}end-moves\npieces\n?\n"))));
    assert!(tells(printed("human,human", "begin\nend-moves\nsecrets\n")));
    assert!(tells(printed("random,human", "")));
}
