//! The players' own armies: their colours, flags and figures, and the files that they are kept in.

use sandtable_rules::internal::{Colour, Draft, FileKind, Flag, Livery, Part, Pattern, Shelf};
use sandtable_rules::{Battle, RuleBook, Scenario, Shipped, Side};

/// Tests count its lines.
const FORD: &str = r##"format = 1
title = "The ford"
rules = "mowabe"
first = "Expedition"
table = { grid = "hex", columns = 15, rows = 9 }

[[side]]
name = "Expedition"
edge = "south"
coat = "Scarlet"
facings = "#fc0"
flag = "cross"
flag-field = "white"
figures = 12
crew = 3
unit = [
  { id = "rifles", name = "1st Rifles", type = "foot", grade = "red", weapon = "carbine", at = "H8", hits = 2 },
  { id = "scouts", type = "foot", grade = "red", weapon = "carbine", coat = "rifle green", figures = 5, aboard = "lorry" },
  { id = "horse", type = "cavalry", grade = "red", weapon = "lance", arrives = 2 },
  { id = "gun", type = "artillery", grade = "red", weapon = "field-gun", at = "G8", status = ["set-up"] },
  { id = "lorry", type = "truck", at = "J8" },
  { id = "chief", type = "officer", at = "H8" },
]

[[side]]
name = "Mowabe"
edge = "north"
unit = [{ id = "bows", type = "foot", grade = "green", weapon = "bow", at = "E2" }, { type = "officer", at = "E2" }]

[[plan]]
arrow = [{ unit = "bows", path = ["E2", "E4"] }, { unit = "rifles", path = ["H8", "H6"] }]
"##;

fn ford() -> Draft {
    Draft::parse("ford", FORD).expect("it is valid")
}

fn colour(text: &str) -> Option<Colour> {
    Some(text.parse().expect("it is valid"))
}

fn ids(draft: &Draft, side: Side) -> Vec<String> {
    draft.sketch().sides[side].pieces().map(|piece| draft.sketch().piece(piece).id.clone()).collect()
}

#[test]
fn a_piece_wears_its_sides_livery_but_for_what_it_has_of_its_own() {
    let pieces = Battle::new(ford().scenario().unwrap()).open_view().pieces;
    let liveries: Vec<_> = pieces.iter().map(|piece| piece.livery).collect();
    let figures: Vec<_> = liveries[..6].iter().map(|livery| livery.figures).collect();
    assert_eq!(figures, [Some(12), Some(5), None, Some(3), None, None]);
    assert_eq!([liveries[0].uniform.coat, liveries[1].uniform.coat], ["scarlet", "rifle-green"].map(colour));
    assert_eq!(liveries[1].uniform.facings, Some(Colour([255, 204, 0])));
    let Flag { pattern, field, device, trim, .. } = liveries[1].flag.unwrap();
    assert_eq!((pattern, Some(field), Some(device), trim), (Pattern::Cross, colour("white"), colour("#ffcc00"), None));
    assert_eq!(liveries[6], Livery::default());
    assert_eq!((pieces[0].strength, pieces[0].full_strength), (6, 8));
}

#[test]
fn figures_fall_in_proportion_and_the_last_goes_with_the_last_hit() {
    let left = |figures, full: u8| {
        let mut livery = Livery::default();
        livery.figures = Some(figures);
        (0..=full).rev().filter_map(|strength| livery.figures_left(strength, full)).collect::<Vec<_>>()
    };
    assert_eq!(left(12, 8), [12, 11, 9, 8, 6, 5, 3, 2, 0]);
    assert_eq!(left(2, 5), [2, 2, 2, 1, 1, 0]);
}

#[test]
fn a_livery_changes_no_rule() {
    let mut bare = ford();
    for key in ["coat", "facings", "flag", "flag-field", "figures", "crew"] {
        bare.set(Part::side(Side::First), key, None).unwrap();
    }
    let [dressed, bare] = [ford(), bare].map(|mut draft| {
        draft.set(Part::On(Shelf::Units(Side::Second), 0), "at", Some("H6".into())).unwrap();
        let scenario = draft.scenario().unwrap();
        let shot = scenario.action("battle rifles bows").unwrap();
        Battle::new(scenario).supposing(shot).odds(shot).unwrap().target.loss
    });
    assert!(dressed == bare && dressed.len() > 1);
}

#[test]
fn a_colour_is_read_back_as_it_is_written() {
    for colour in Colour::NAMED.map(|(_, colour)| colour).into_iter().chain([Colour([1, 2, 254])]) {
        assert_eq!([colour.to_string(), colour.hex()].map(|text| text.parse()), [Ok(colour), Ok(colour)]);
    }
    assert_eq!(colour("Field Gray"), colour("field-grey"));
    for text in ["", "#", "#12345", "#+12345", "#ééé", "b22222"] {
        assert!(text.parse::<Colour>().is_err(), "{text}");
    }
}

#[test]
fn a_mistake_is_told_with_its_line_and_the_choices() {
    let cases = [
        ("\"Scarlet\"", "\"scarlett\"", 10, "or choose white, cream"),
        ("\"Scarlet\"", "\"scarlett\"", 10, "did you mean \"scarlet\"?"),
        ("\"#fc0\"", "\"#fc00\"", 11, "\"#fc00\" is not a colour; write one as \"#b22222\""),
        ("\"#fc0\"", "#fc0", 11, "a colour goes in quotes"),
        ("\"cross\"", "\"eagle\"", 12, "choose plain, tricolour"),
        ("figures = 12", "figures = 49", 14, "from 1 to 48"),
        ("crew = 3", "crew = 0", 15, "from 1 to 8"),
        ("arrives = 2", "figures = 24", 19, "from 1 to 18"),
    ];
    for (old, new, line, words) in cases {
        let error = Scenario::parse("ford", &FORD.replace(old, new)).unwrap_err().to_string();
        assert!(error.starts_with(&format!("ford:{line}: ")) && error.contains(words), "{error}");
    }
    let scenario = Scenario::parse("ford", &FORD.replace("\"truck\"", "\"truck\", figures = 4")).unwrap();
    assert!(scenario.warnings.iter().any(|warning| warning.line == Some(21) && warning.cause.contains("ignored")));
}

#[test]
fn figures_that_the_rules_count_are_left_to_the_rules() {
    let mut draft = Draft::of(&Shipped::find("pump-nine").unwrap().scenario());
    assert!(draft.form(Part::side(Side::First)).iter().all(|blank| blank.key != "figures"));
    draft.set(Part::side(Side::First), "figures", Some(20.into())).unwrap();
    assert!(draft.reviews().iter().any(|review| review.problem.cause.contains("each unit gives its own figures")));
    assert!(draft.sketch().pieces.iter().all(|piece| piece.livery.figures.is_none()));
}

#[test]
fn an_army_is_saved_whole_and_without_places() {
    let expected = r##"format = 1
army = "Expedition"
rules = "mowabe"
coat = "Scarlet"
facings = "#fc0"
flag = "cross"
flag-field = "white"
figures = 12
crew = 3
unit = [
  { id = "rifles", name = "1st Rifles", type = "foot", grade = "red", weapon = "carbine" },
  { id = "scouts", type = "foot", grade = "red", weapon = "carbine", coat = "rifle green", figures = 5 },
  { id = "horse", type = "cavalry", grade = "red", weapon = "lance" },
  { id = "gun", type = "artillery", grade = "red", weapon = "field-gun" },
  { id = "lorry", type = "truck" },
  { id = "chief", type = "officer" },
]
"##;
    assert_eq!(ford().army(Side::First), expected);
}

#[test]
fn every_shipped_army_can_be_taken_into_another_scenario() {
    for shipped in Shipped::all() {
        let source = Draft::of(&shipped.scenario());
        let mut draft = Draft::blank(source.sketch().rules);
        for blank in source.form(Part::Options) {
            draft.set(Part::Options, blank.key, source.get(Part::Options, blank.key)).unwrap();
        }
        draft.set(Part::Table, "grid", source.get(Part::Table, "grid")).unwrap();
        for side in Side::BOTH {
            draft.set(Part::side(side), "edge", source.get(Part::side(side), "edge")).unwrap();
            assert_eq!(draft.take_army(side, "army", &source.army(side)), Ok(Vec::new()), "{}", shipped.id());
            assert_eq!(draft.army(side), source.army(side));
        }
        draft.scenario().unwrap_or_else(|error| panic!("{}: {error}", shipped.id()));
    }
}

#[test]
fn an_army_can_face_itself() {
    let mut draft = ford();
    let remarks = draft.take_army(Side::Second, "army", &ford().army(Side::First)).unwrap().join(" ");
    assert_eq!(ids(&draft, Side::Second), ["rifles-2", "scouts-2", "horse-2", "gun-2", "lorry-2", "chief-2"]);
    assert_eq!(ids(&draft, Side::First), ids(&ford(), Side::First));
    for words in ["\"gun\" is now \"gun-2\"", "The plan loses 1 marking", "keeps its name"] {
        assert!(remarks.contains(words), "{remarks}");
    }
    let scenario = draft.scenario().unwrap();
    assert_eq!((&*scenario.sides[Side::Second].name, scenario.plan[0].markings.len()), ("Mowabe", 1));
    assert!(draft.text().contains("edge = \"north\"\ncoat = \"Scarlet\"\n"), "{}", draft.text());
}

#[test]
fn an_army_brings_its_name_and_leaves_none_of_the_old_colours() {
    let army = "format = 1\narmy = \"Rebels\"\nrules = \"mowabe\"\n[[unit]]\ntype = \"truck\"\nat = \"Z99\"\n";
    let mut draft = ford();
    draft.take_army(Side::First, "army", army).unwrap();
    let scenario = draft.scenario().unwrap();
    assert_eq!(
        (ids(&draft, Side::First), scenario.sides[Side::First].livery),
        (vec!["truck1".into()], Livery::default())
    );
    assert_eq!(draft.get(Part::Top, "first"), Some("Rebels".into()));
}

#[test]
fn under_other_rules_only_the_colours_and_flag_are_taken() {
    for rules in RuleBook::all().iter().filter(|rules| rules.id != "mowabe") {
        let before = Draft::parse("random", &rules.generate(1)).unwrap();
        let mut draft = before.clone();
        let remarks = draft.take_army(Side::First, "army", &ford().army(Side::First)).unwrap();
        assert!(remarks.len() == 1 && remarks[0].contains("only its colours and flag"), "{remarks:?}");
        assert_eq!(draft.sketch().sides[Side::First].livery, ford().sketch().sides[Side::First].livery);
        assert_eq!(ids(&draft, Side::First), ids(&before, Side::First));
        assert_eq!(draft.get(Part::side(Side::First), "figures"), None);
    }
}

#[test]
fn a_faulty_army_is_refused_by_its_own_lines_and_changes_nothing() {
    let army = ford().army(Side::First);
    let cases = [
        (army.replace("\"lance\"", "\"lanse\""), "army:13: \"lanse\" is not a valid \"weapon\""),
        (army.replace("\"gun\"", "\"horse\""), "army:14: the id \"horse\" is already used"),
        (army.replace("\"Scarlet\"", "[7]"), "army:4: \"coat\" must be text"),
        (army.replace("army = \"Expedition\"\n", ""), "army:1: an army needs \"army\""),
        (
            army.replace("unit = [", &format!("unit = [{}", "{ type = \"truck\" },".repeat(499))),
            "army:10: there may be at most 500",
        ),
        (FORD.into(), "army:7: this is a scenario, not an army"),
    ];
    for (text, words) in cases {
        let mut draft = ford();
        let error = draft.take_army(Side::First, "army", &text).unwrap_err().to_string();
        assert!(error.starts_with(words), "{error}");
        assert_eq!(draft, ford());
    }
}

#[test]
fn an_army_file_is_known_for_what_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("expedition.toml");
    std::fs::write(&path, ford().army(Side::First)).unwrap();
    assert_eq!(FileKind::of(&path), FileKind::Army);
    assert!(Scenario::load(&path).unwrap_err().to_string().contains(":2: this is an army, not a scenario"));
    assert_eq!(ford().load_army(Side::First, &path).map(|remarks| remarks.len()), Ok(1));
}
