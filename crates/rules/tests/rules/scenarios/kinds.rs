//! What a file is taken for, and what is said of one that is not quite that.

use sandtable_rules::internal::{Campaign, FileKind, ShippedCampaign};
use sandtable_rules::{Scenario, Shipped};

fn patrol() -> String {
    Shipped::find("first-patrol").expect("it is shipped").scenario().source.clone()
}

#[test]
fn a_scenario_with_a_stray_key_of_a_campaigns_or_an_armys_is_still_a_scenario() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for stray in ["ground = 'hilly'", "army = 'British'"] {
        std::fs::write(file.path(), format!("{stray}\n{}", patrol())).unwrap();
        assert_eq!(FileKind::of(file.path()), FileKind::Scenario);
    }
}

#[test]
fn a_later_format_is_told_as_such_even_if_it_is_not_todays_toml() {
    let text = patrol().replace("format = 1", "format = 2\ntitle = 1\ntitle = {{");
    let problems = Scenario::parse("later", &text).unwrap_err().problems;
    assert!(matches!(&problems[..], [only] if only.cause.contains("from a newer Sandtable")), "{problems:?}");
}

#[test]
fn a_copy_of_house_rules_must_be_text_and_is_remarked_on_if_it_is_not_in_force() {
    let error = Scenario::parse("test", &format!("house-rules-copy = 7\n{}", patrol())).unwrap_err();
    assert!(error.to_string().contains("each file's text"), "{error}");
    let unnamed = Scenario::parse("test", &format!("{}\n[house-rules-copy]\n'club.toml' = ''", patrol())).unwrap();
    assert!(unnamed.warnings.iter().any(|warning| warning.cause.contains("is not in force")));
}

#[test]
fn a_landscape_on_a_campaigns_map_may_have_spaces_for_its_hyphens() {
    let clean = ShippedCampaign::find("ww2").unwrap().campaign();
    assert!(clean.source.contains("town-on-river"));
    let spaced = Campaign::parse("test", &clean.source.replace("town-on-river", "Town on River")).unwrap();
    assert_eq!(format!("{:?}", spaced.map()), format!("{:?}", clean.map()));
}
