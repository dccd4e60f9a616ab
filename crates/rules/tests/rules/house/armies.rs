//! Armies that have types of their own.

use std::path::Path;

use sandtable_rules::Side;
use sandtable_rules::internal::{Draft, FileKind, Shelf};

use super::{amended, position, read, setting, shipped};

fn camel_corps() -> String {
    Draft::load(Path::new("../../scenarios/house-rules/examples/the-last-well.toml"))
        .expect("the file is valid")
        .army(Side::First)
}

fn salt_road(house_rules: &str) -> Draft {
    Draft::of(&amended(&shipped("salt-road"), house_rules))
}

#[test]
fn an_army_brings_the_types_that_it_uses_and_no_others() {
    let (army, mut draft) = (camel_corps(), salt_road(""));
    let remarks = draft.take_army(Side::Second, "army", &army).unwrap().join(" ");
    assert!(remarks.starts_with("A house rule now adds its unit, camel corps. A house rule now adds its weapon, gat"));
    assert_eq!(
        draft.sketch().house_rules(),
        [
            "Camel corps: new unit, like cavalry; figures 4 (was 6); move and still battle 1 (was 3).",
            "Gatling: new weapon, like early machine gun; range 3 (was 4); extra dice 1 (was 0).",
        ]
    );
    assert_eq!(draft.army(Side::Second), army);
    assert!(!draft.army(Side::First).contains("house-rule"));
    assert_eq!((draft.take_army(Side::Second, "army", &army), draft.count(Shelf::HouseRules)), (Ok(Vec::new()), 2));

    let file = tempfile::Builder::new().suffix(".toml").tempfile().unwrap();
    std::fs::write(&file, army).unwrap();
    assert_eq!(FileKind::of(file.path()), FileKind::Army);
}

#[test]
fn a_type_keeps_its_own_sides_numbers_whatever_is_done_to_its_models() {
    let rules = "{ weapon = 'rifles', range = 30 }, { weapon = 'long', like = 'rifles' }, \
                 { weapon = 'longer', like = 'long' }, { weapon = 'longer', side = 'North', shooting-squads = 3 }";
    let scenario = |weapon: &str, rules| {
        let squad = |id| format!("{id} squad figures=5 quality=4 armour='light' weapons=['pistols';'{weapon}']");
        Draft::of(&read(&position("squads", &squad("s"), &squad("n"), rules)))
    };
    let mut draft = scenario("rifles", "{ weapon = 'rifles', range = 10, fighting-squads = 1 }");
    draft.take_army(Side::First, "army", &scenario("longer", rules).army(Side::Second)).unwrap();
    assert_eq!(draft.sketch().rules.additions().len(), 1);
    let numbers = ["range", "shooting-squads", "fighting-squads"];
    assert_eq!(numbers.map(|key| setting(draft.sketch(), Some("longer"), key).present.0[0]), [30, 3, 0]);
}

#[test]
fn a_type_whose_name_is_taken_is_numbered_and_both_are_kept() {
    let mut draft = salt_road("[[house-rule]]\nunit = \"camel-corps\"\nlike = \"cavalry\"\nfigures = 9");
    for _ in 0..2 {
        let remarks = draft.take_army(Side::First, "army", &camel_corps()).unwrap();
        assert_eq!(
            remarks[0],
            "This scenario has a different unit \"camel-corps\", so the army's is now \"camel-corps-2\"."
        );
        assert_eq!(draft.sketch().rules.additions().len(), 3);
    }
    let camels = &draft.sketch().pieces[1];
    assert_eq!((camels.kind, camels.strength), ("camel-corps-2", 4));
    assert_eq!(setting(draft.sketch(), Some("camel-corps"), "figures").present.0, [9; 2]);
}

#[test]
fn an_army_may_use_the_scenarios_types_but_not_change_its_rules() {
    let mut draft = salt_road("[[house-rule]]\nunit = \"mules\"\nlike = \"wagon\"");
    let army = "format = 1\narmy = \"Train\"\nrules = \"mowabe\"\nunit = [{ type = \"mules\" }]\n";
    draft.take_army(Side::First, "army", army).unwrap();
    let before = draft.clone();
    for (rule, cause) in [
        ("red-dice = 6", "army:5: an army's house rule can only add a type"),
        ("unit = \"asses\"\nlike = \"wagon\"\nmove = 40", "army:8: \"move\" must be a whole number from 1 to 6"),
    ] {
        let error = draft.take_army(Side::First, "army", &format!("{army}[[house-rule]]\n{rule}")).unwrap_err();
        assert!(error.to_string().starts_with(cause) && draft == before, "{error}");
    }
}
