//! The hint: the general's action, and its reason.

use sandtable_ai::{Watch, hint};
use sandtable_rules::Battle;

use crate::table::{LEVY, RIFLES, enforced, position, under_way, unit};

fn sentence(battle: &Battle) -> String {
    let battle = battle.supposing(battle.scenario().action("move rifles A1").expect("the piece exists"));
    hint(&battle, 0, &Watch::default()).expect("it is not over").sentence
}

#[test]
fn an_attack_is_explained_by_its_exact_odds() {
    let gun = r#"type = "machine-gun", grade = "red", weapon = "late-machine-gun""#;
    let battle = position(9, "", &[&unit("rifles", gun, "H8")], &[&unit("levy", &format!("{LEVY}, hits = 7"), "H5")]);
    let sentence = sentence(&battle);
    // Four dice, each missing on 1-4.
    assert!(sentence.contains(" to attack ") && sentence.ends_with("destroys them 80% of the time."), "{sentence}");
}

#[test]
fn a_move_is_explained_by_what_it_gains() {
    let weak = unit("levy", &format!("{LEVY}, hits = 7"), "H3");
    let sentence = sentence(&position(9, "", &[&unit("rifles", RIFLES, "H8")], &[&weak]));
    assert!(sentence.contains(" to move to ") && sentence.contains("from there it can attack"), "{sentence}");
}

#[test]
fn every_rule_set_gets_a_legal_action_in_one_sentence() {
    for battle in enforced().map(|rules| under_way(rules, 1, 1)) {
        let hint = hint(&battle, 0, &Watch::default()).unwrap();
        assert_eq!(battle.check(hint.action), Ok(()));
        assert!(hint.sentence.contains(": ") && hint.sentence.ends_with('.'), "{}", hint.sentence);
    }
}

#[test]
fn a_cancelled_hint_is_none() {
    let watch = Watch::default();
    watch.cancel();
    assert_eq!(hint(&under_way(enforced().next().unwrap(), 1, 1), 0, &watch), None);
}
