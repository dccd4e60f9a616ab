//! Editing a scenario's text.

mod plans;
pub mod scribbles;

use sandtable_rules::internal::{Draft, Part, Shelf, Spot, TerrainKind, Value};
use sandtable_rules::{Cell, PieceId, RuleBook, Shipped, Side};

const FORD: &str = r#"# For Saturday.
format = 1
Title = "The ford"   # a working title
rules = "mowabe"
first = "Expedition"

[table]
grid = "hex"
columns = 15
rows = 9

# The only cover.
[[terrain]]
type = "woods"
cells = ["C4", "D4"]

[[side]]
name = "Expedition"
edge = "south"

# Borrow these.
[[side.unit]]
type = "truck"
at = "H8"  # by the road

[[side.unit]]
type = "truck"
at = "J8"

[[side.unit]]
type = "foot"
grade = "red"
weapon = "magazine-rifle"
aboard = "truck2"

[[side]]
name = "Mowabe"
edge = "north"
unit = [
  { type = "officer", at = "E2" },  # the chief
  { type = "foot", grade = "green", weapon = "bow", at = "E2" },  # his bows
]

[[objective]]
side = "Expedition"
hold = ["C4", "N2"]
need = 2
"#;

fn ford() -> Draft {
    Draft::parse("ford.toml", FORD).expect("a scenario")
}

fn cell(name: &str) -> Cell {
    name.parse().expect("a cell")
}

fn terrain(draft: &Draft, word: &str) -> &'static TerrainKind {
    draft.sketch().rules.terrain().iter().find(|kind| kind.word == word).expect("terrain")
}

fn piece(draft: &Draft, side: Side, index: usize) -> PieceId {
    draft.piece_in(Part::On(Shelf::Units(side), index)).expect("a piece")
}

fn comments(text: &str) -> Vec<&str> {
    let mut comments: Vec<_> = text.lines().filter_map(|line| Some(line.split_once("# ")?.1)).collect();
    comments.sort();
    comments
}

#[test]
fn every_shipped_scenario_is_loaded_and_saved_unchanged_even_after_an_edit_is_reversed() {
    for shipped in Shipped::all() {
        let source = shipped.scenario().source.clone();
        let mut draft = Draft::parse(shipped.id(), &source).unwrap();
        assert_eq!((draft.text(), draft.reviews()), (source.as_str(), Vec::new()));
        let title = draft.get(Part::Top, "title");
        draft.set(Part::Top, "title", Some("Another".into())).unwrap();
        assert_eq!(draft.sketch().title, "Another");
        draft.set(Part::Top, "title", title).unwrap();
        assert_eq!(draft.text(), source);
    }
}

#[test]
fn a_change_touches_only_its_own_value_however_the_file_is_typed() {
    for text in [FORD.to_owned(), FORD.replace('\n', "\r\n")] {
        let mut draft = Draft::parse("ford.toml", &text).unwrap();
        draft.set(Part::Top, "title", Some("Café <& co>".into())).unwrap();
        draft.place(piece(&draft, Side::First, 0), Some(Spot::Cell(cell("A9")))).unwrap();
        assert_eq!(draft.text(), text.replace("The ford", "Café <& co>").replace("H8", "A9"));
    }
}

#[test]
fn comments_outlive_what_they_were_written_beside() {
    let mut draft = ford();
    for part in [Shelf::Terrain, Shelf::Units(Side::First), Shelf::Units(Side::Second), Shelf::Units(Side::Second)] {
        draft.remove(Part::On(part, 0)).unwrap();
    }
    assert_eq!(draft.sketch().pieces.len(), 2);
    assert_eq!(comments(draft.text()), comments(FORD));
}

#[test]
fn a_new_unit_is_written_as_its_neighbours_are() {
    let mut draft = ford();
    draft.duplicate(piece(&draft, Side::First, 0)).unwrap();
    draft.duplicate(piece(&draft, Side::Second, 0)).unwrap();
    assert!(
        draft.text().contains("aboard = \"truck2\"\n\n[[side.unit]]\ntype = \"truck\"\n\n[[side]]"),
        "{}",
        draft.text()
    );
    assert!(draft.text().contains("  # his bows\n  { type = \"officer\" },\n]\n"), "{}", draft.text());
}

#[test]
fn what_refers_to_a_side_or_a_piece_still_does() {
    let mut draft = ford();
    draft.set(Part::side(Side::First), "name", Some("Relief".into())).unwrap();
    draft.remove(Part::On(Shelf::Units(Side::First), 0)).unwrap();
    assert_eq!(draft.scenario().unwrap().objectives[0].side, Side::First);
    assert_eq!(draft.sketch().pieces[0].id, "truck2");

    draft.remove(Part::On(Shelf::Units(Side::First), 0)).unwrap();
    assert!(draft.scenario().is_ok() && !draft.text().contains("aboard"));
}

#[test]
fn paint_joins_its_neighbours_and_displaces_what_it_cannot_lie_on() {
    let mut draft = ford();
    for (name, word) in [("E4", "woods"), ("C4", "water"), ("C4", "ford"), ("K7", "woods")] {
        draft.paint(cell(name), terrain(&draft, word)).unwrap();
    }
    let features = |draft: &Draft| -> Vec<_> {
        draft.sketch().terrain.iter().map(|feature| (feature.kind.word, feature.cells.len())).collect()
    };
    assert_eq!(features(&draft), [("woods", 2), ("water", 0), ("ford", 1), ("woods", 1)]);
    draft.clear(cell("C4")).unwrap();
    assert_eq!(features(&draft), [("woods", 2), ("woods", 1)]);
    assert!(draft.text().rfind("[[terrain]]") < draft.text().find("[[side]]"));
}

#[test]
fn a_table_that_shrinks_loses_only_what_is_off_it() {
    let mut draft = ford();
    draft.set(Part::Table, "columns", Some(9.into())).unwrap();
    let scenario = draft.scenario().unwrap();
    assert_eq!([0, 1].map(|index| scenario.pieces[index].spot()), [Some(Spot::Cell(cell("H8"))), None]);
    assert_eq!(draft.get(Part::On(Shelf::Objectives, 0), "hold"), Some(Value::from_iter([cell("C4")])));
}

#[test]
fn an_objective_gains_and_loses_places_and_goes_with_its_last() {
    let mut draft = ford();
    let mut contest = |objective, name| draft.contest(objective, Spot::Cell(cell(name))).unwrap();
    let [old, new] = [0, 1].map(|index| Part::On(Shelf::Objectives, index));
    assert_eq!(
        [contest(Err(Side::Second), "A1"), contest(Ok(new), "A2"), contest(Ok(old), "N2")],
        [new, new, old].map(Some)
    );
    assert_eq!(contest(Ok(old), "C4"), None);
    assert_eq!(draft.scenario().unwrap().objectives[0].text, "Hold A1, A2 at the end of the battle");
}

#[test]
fn a_problem_names_its_section_and_does_not_stop_the_editing() {
    let mut draft = ford();
    let second = piece(&draft, Side::First, 1);
    draft.place(second, Some(Spot::Cell(cell("H8")))).unwrap();
    let review = &draft.reviews()[0];
    assert!(
        review.is_an_error && review.problem.cause.contains("H8, which already holds") && draft.scenario().is_err()
    );
    assert_eq!(review.part, draft.part_of(second));
}

#[test]
fn a_change_that_leaves_a_unit_unreadable_is_refused() {
    let mut draft = ford();
    let error = draft.set(Part::On(Shelf::Units(Side::First), 2), "weapon", None).unwrap_err();
    assert!(error.to_string().contains("needs \"weapon\""));
    assert_eq!(draft.text(), FORD);
}

#[test]
fn a_playable_scenario_is_made_from_nothing_under_every_rule_set() {
    for rules in RuleBook::all() {
        let mut draft = Draft::blank(rules);
        assert!(draft.scenario().is_err());
        draft.roll_table(3).unwrap();
        for stock in draft.stocks().iter().take(2) {
            for side in Side::BOTH {
                draft.enlist(side, stock, None).unwrap();
            }
        }
        let scenario = draft.scenario().unwrap_or_else(|error| panic!("{error}\n{}", draft.text()));
        assert!(!scenario.terrain.is_empty() && scenario.pieces.len() == 4);
    }
}
