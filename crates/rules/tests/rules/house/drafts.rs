//! Editing house rules.

use sandtable_rules::Side;
use sandtable_rules::internal::{Draft, Part, Shelf};

use super::{amended, setting, shipped};

#[test]
fn a_number_is_set_for_one_side_or_both_and_put_back() {
    let mut draft = Draft::of(&shipped("salt-road"));
    let pace = setting(draft.sketch(), Some("foot"), "move");
    let present = |draft: &Draft| setting(draft.sketch(), Some("foot"), "move").present.0;
    draft.set_number(&pace, Some(Side::Second), Some(3)).unwrap();
    draft.set(Part::side(Side::Second), "name", Some("Rebels".into())).unwrap();
    assert_eq!(draft.scenario().unwrap().house_rules(), ["Foot: move 3 for Rebels (was 2)."]);
    draft.set_number(&pace, None, Some(4)).unwrap();
    assert_eq!((present(&draft), draft.count(Shelf::HouseRules)), ([4, 4], 1));
    assert!(draft.set_number(&pace, None, Some(40)).is_err() && present(&draft) == [4, 4]);
    draft.set_number(&pace, None, None).unwrap();
    assert!(present(&draft) == [2, 2] && !draft.text().contains("house-rule"));
}

#[test]
fn what_was_of_a_type_that_is_removed_falls_back_to_its_model() {
    let mut draft = Draft::of(&shipped("salt-road"));
    draft.add_like("unit", "Camel corps", "cavalry").unwrap();
    draft.add_like("unit", "racers", "camel-corps").unwrap();
    assert!(draft.add_like("unit", "foot", "cavalry").is_err() && draft.count(Shelf::HouseRules) == 2);
    let stock = draft.stocks().into_iter().find(|stock| stock.kind.contains("camel corps")).unwrap();
    let part = draft.enlist(Side::First, &stock, None).unwrap();
    assert!(draft.get(part, "type").unwrap().is("camel-corps"));
    draft.remove_like(draft.sketch().rules.additions()[0]).unwrap();
    assert!(draft.get(part, "type").unwrap().is("cavalry"));
    assert_eq!(draft.scenario().unwrap().house_rules(), ["Racers: new unit, like cavalry."]);
}

#[test]
fn without_house_rules_a_unit_keeps_at_least_one_hit() {
    let mut draft = Draft::of(&amended(&shipped("sawyers-clearing"), "[[house-rule]]\nhits = 12"));
    let unit = draft.sketch().sides[Side::First].pieces().find(|&it| draft.sketch().piece(it).counts).unwrap();
    let part = draft.part_of(unit);
    draft.set(part, "hits", Some(10.into())).unwrap();
    let plain = draft.without_house_rules().unwrap();
    assert!(plain.get(part, "hits") == Some(6.into()) && !plain.scenario().unwrap().has_house_rules());
}
