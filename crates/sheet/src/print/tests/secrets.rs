use super::*;

const PLAN: &str = r#"
    [[plan]]
    name = "Up the bank"
    arrow = [{ unit = "fusiliers", path = [[240, 475], [240, 330]], text = "Make for the groves" }]
    note = [{ at = [300, 300], text = "Dusty here" }, { side = "Babikr's Garrison", at = [99, 99], text = "Feign flight" }]

    [[plan]]
    name = "Spring the trap"
    ghost = [{ unit = "karrar", at = [210, 235] }]
"#;
const COLUMNS: [&str; 2] = ["Spare the mosque", "Make for the groves"];
const GARRISONS: [&str; 7] =
    ["Let them come close", "Feign flight", "Spring the trap", "Karrar", "The Boatmen", "Buried Shells", "S1"];

fn scenario() -> Arc<Scenario> {
    let orders = [
        ("edge = \"south\"", "edge = \"south\"\nbriefing = \"Spare the mosque.\""),
        ("edge = \"north\"", "edge = \"north\"\nbriefing = \"Let them come close.\""),
    ];
    altered("umm-sidra", &orders, PLAN)
}

#[test]
fn a_sides_copy_has_its_own_secrets_and_none_of_the_enemys() {
    for (side, own, others) in [(Side::First, &COLUMNS[..], &GARRISONS[..]), (Side::Second, &GARRISONS, &COLUMNS)] {
        let printed = text(pack(Source::Scenario(&scenario()), Some(side), &Section::ALL).pages());
        assert_says(&printed, own);
        assert_says(&printed, &["Dusty here"]);
        assert_eq!(others.iter().find(|secret| printed.contains(*secret)), None);
    }
}

#[test]
fn a_sides_copy_is_the_same_whatever_the_enemy_hides() {
    let other = [("\"Onur's Swordsmen\", type = \"warband\"", "\"Onur's Spears\", type = \"spears\"")];
    let [one, other] = [&[][..], &other].map(|changes| {
        let pack = pack(Source::Scenario(&altered("umm-sidra", changes, PLAN)), Some(Side::First), &Section::ALL);
        format!("{:?}", pack.pages())
    });
    assert!(one == other);
}

#[test]
fn in_the_organisers_copy_a_page_with_secrets_says_who_may_read_it() {
    let pack = pack(Source::Scenario(&scenario()), None, &Section::ALL);
    assert_says(&text(pack.pages()), &[&COLUMNS[..], &GARRISONS].concat());
    for printed in pack.pages().iter().map(|page| text([page])) {
        for (secrets, owner) in [(&COLUMNS[..], "For River Column only"), (&GARRISONS, "For Babikr's Garrison only")] {
            let is_marked = printed.starts_with(owner) || printed.starts_with("For the organiser only");
            assert!(is_marked || secrets.iter().all(|secret| !printed.contains(secret)), "{printed}");
        }
    }
}

#[test]
fn a_report_does_not_name_what_is_still_hidden() {
    let game = Game::new(scenario(), BySide::from_fn(|_| Seat::human()), 1);
    for side in [None, Some(Side::First)] {
        let printed = text(pack(Source::Game(&game), side, &[Section::Report]).pages());
        assert_says(&printed, &["Emir Babikr"]);
        assert_eq!(GARRISONS.iter().find(|secret| printed.contains(*secret)), None);
    }
}
