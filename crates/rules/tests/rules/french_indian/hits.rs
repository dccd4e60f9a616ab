//! F10, face by face, and the hill of F8.

use sandtable_rules::Dice;

use super::position::{Position, draft, hits, revised};

type Edition = fn(&str, &str) -> Position;

/// The hits that `victim` takes for each face of the die that comes after these. Every later die is a 6.
fn by_face(position: Position, action: &str, before: &[u8], victim: &str) -> [u8; 6] {
    [1, 2, 3, 4, 5, 6].map(|face| {
        let mut play = position.start();
        assert_eq!(play.apply(action, &mut Dice::given([before, &[face, 6, 6, 6]].concat())), Ok(()));
        hits(&play, victim)
    })
}

/// `attack` is a type, a verb and the target's cell; the attacker is at `F6`.
fn scores(edition: Edition, attack: &str, ground: &str) -> [u8; 6] {
    let [kind, verb, cell] = attack.split(' ').collect::<Vec<_>>()[..] else { panic!("{attack}") };
    let position = edition(&format!("a {kind} F6"), &format!("t line {cell}")).terrain(ground, cell);
    by_face(position, &format!("{verb} a t"), &[6], "t")
}

#[test]
fn f10_a_revised_shot_scores_half_the_die_whatever_the_range_and_cover() {
    for (attack, ground) in [("line shoot F5", "road"), ("light shoot F4", "road"), ("warriors shoot F5", "woods")] {
        assert_eq!(scores(revised, attack, ground), [0, 1, 1, 2, 2, 3]);
    }
}

#[test]
fn f10_a_revised_volley_doubles_the_hits() {
    assert_eq!(["road", "buildings"].map(|ground| scores(revised, "line volley F5", ground)), [[0, 2, 2, 4, 4, 6]; 2]);
}

#[test]
fn f10_revised_artillery_scores_one_fewer_in_cover_after_any_doubling() {
    assert_eq!(scores(revised, "light-artillery shoot F2", "road"), [0, 1, 1, 2, 2, 3]);
    assert_eq!(scores(revised, "light-artillery shoot F2", "fences"), [0, 0, 0, 1, 1, 2]);
    assert_eq!(scores(revised, "medium-artillery shoot F2", "road"), [0, 2, 2, 4, 4, 6]);
    assert_eq!(scores(revised, "medium-artillery shoot F2", "entrenchment"), [0, 1, 1, 3, 3, 5]);
}

#[test]
fn f10_a_draft_shot_loses_to_range_and_to_cover() {
    assert_eq!(scores(draft, "line shoot F5", "road"), [0, 1, 1, 2, 2, 3]);
    assert_eq!(scores(draft, "line shoot F4", "road"), [0, 0, 1, 1, 1, 2]);
    assert_eq!(scores(draft, "line shoot F5", "fields"), [0, 0, 1, 1, 1, 2]);
    assert_eq!(scores(draft, "line shoot F4", "fields"), [0, 0, 0, 1, 1, 1]);
}

#[test]
fn f10_a_draft_volley_doubles_the_die_first() {
    assert_eq!(scores(draft, "line volley F5", "road"), [1, 2, 3, 4, 5, 6]);
    assert_eq!(scores(draft, "line volley F4", "road"), [0, 1, 2, 2, 3, 4]);
    assert_eq!(scores(draft, "line volley F5", "woods"), [0, 1, 2, 2, 3, 4]);
    assert_eq!(scores(draft, "line volley F4", "woods"), [0, 1, 1, 2, 2, 3]);
}

#[test]
fn f10_draft_artillery_loses_to_cover_but_not_to_range() {
    assert_eq!(scores(draft, "light-artillery shoot F2", "road"), [0, 1, 1, 2, 2, 3]);
    assert_eq!(scores(draft, "light-artillery shoot F2", "woods"), [0, 0, 1, 1, 1, 2]);
    assert_eq!(scores(draft, "medium-artillery shoot F2", "road"), [1, 2, 3, 4, 5, 6]);
    assert_eq!(scores(draft, "medium-artillery shoot F2", "woods"), [0, 1, 2, 2, 3, 4]);
}

#[test]
fn f10_a_charge_is_doubled_except_against_buildings_and_entrenchments() {
    for ground in ["road", "woods", "fields", "fences"] {
        assert_eq!(scores(revised, "line charge F5", ground), [0, 2, 2, 4, 4, 6]);
        assert_eq!(scores(draft, "line charge F5", ground), [2, 4, 6, 8, 10, 12]);
    }
    for ground in ["buildings", "entrenchment"] {
        assert_eq!(scores(revised, "line charge F5", ground), [0, 1, 1, 2, 2, 3]);
        assert_eq!(scores(draft, "line charge F5", ground), [1, 2, 3, 4, 5, 6]);
    }
}

#[test]
fn f10_the_reply_to_a_charge_is_the_same_for_any_unit_and_ignores_cover() {
    for kind in ["line", "warriors", "light-artillery", "medium-artillery"] {
        let position = |edition: Edition| edition("a line F6", &format!("t {kind} F5")).terrain("buildings", "F6");
        assert_eq!(by_face(position(revised), "charge a t", &[6, 1], "a"), [0, 1, 1, 2, 2, 3]);
        assert_eq!(by_face(position(draft), "charge a t", &[6, 1, 6], "a"), [1, 2, 3, 4, 5, 6]);
    }
}

#[test]
fn f12_return_fire_is_the_units_ordinary_shot_against_the_attackers_cover() {
    let position = |north| revised("a line F6", north).terrain("woods", "F6");
    assert_eq!(by_face(position("t line F5"), "volley a t", &[6, 1], "a"), [0, 1, 1, 2, 2, 3]);
    assert_eq!(by_face(position("t medium-artillery F5"), "volley a t", &[6, 1], "a"), [0, 1, 1, 3, 3, 5]);
}

#[test]
fn f8_streams_rough_crossings_and_hills_give_no_cover() {
    for ground in ["stream", "rough", "bridge", "ford", "hill"] {
        assert_eq!(scores(draft, "line shoot F5", ground), [0, 1, 1, 2, 2, 3], "{ground}");
    }
}

#[test]
fn f8_a_gun_on_a_hill_may_re_roll_and_by_standing_choice_does_on_one_to_three() {
    let play = revised("a light-artillery F6", "t line F2").terrain("hill", "F6").terrain("woods", "F6").start();
    let standing = |face| play.clone().roll("shoot a t", &[3, face]).standing().unwrap();
    assert_eq!([1, 3, 4, 5].map(standing), ["re-roll a", "re-roll a", "keep a", "keep a"]);
    assert_eq!(play.clone().roll("shoot a t", &[3, 6, 3]).standing(), None);
    let asked = play.roll("shoot a t", &[3, 4]);
    assert_eq!(asked.verdict("end"), "F8");
    assert_eq!([asked.clone().roll("keep a", &[3]), asked.roll("re-roll a", &[1])].map(|end| hits(&end, "t")), [2, 0]);
}

#[test]
fn f8_the_hill_helps_a_guns_return_fire_but_not_its_reply_to_a_charge_nor_muskets() {
    let play = revised("a line F6", "t light-artillery F5").terrain("hill", "F5 F6").start();
    let asked = play.clone().roll("shoot a t", &[2, 1, 1]);
    assert_eq!([asked.asked(), &asked.standing().unwrap()], ["North", "re-roll t"]);
    assert_eq!(play.roll("charge a t", &[3, 1, 1]).standing(), None);
}
