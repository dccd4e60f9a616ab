//! B5: attacking.

use sandtable_rules::internal::Reading;
use sandtable_rules::{Dice, Event};

use super::position::{BLANK, FLAG, FOOT, HIT, SABRE, both, choice, hexes, shows, squares};

#[test]
fn b5_the_target_must_be_an_enemy_in_the_arc() {
    for position in both("a infantry H5, b infantry H3", "t infantry I5") {
        let play = position.start();
        assert_eq!(["shoot a t", "charge a t", "shoot a b"].map(|attack| play.verdict(attack)), ["B5"; 3]);
    }
}

#[test]
fn b5_units_of_either_side_block_sight_but_a_lone_general_does_not() {
    let verdict = |south, north| {
        let position = squares(&format!("a infantry H7{south}"), &format!("t infantry H4{north}"));
        position.start().verdict("shoot a t")
    };
    assert_eq!([verdict(", b infantry H6", ""), verdict("", ", u skirmishers H5")], ["B5", "B5"]);
    assert_eq!(verdict(", lee general H6", ", grant general H5"), "allowed");
}

#[test]
fn b5_woods_towns_and_hills_block_sight_and_other_terrain_does_not() {
    let verdicts = ["woods", "town", "hill", "fortification", "stream", "road"]
        .map(|kind| hexes("a infantry E5 ne", "t infantry H5").terrain(kind, "G5").start().verdict("shoot a t"));
    assert_eq!(verdicts, ["B5", "B5", "B5", "allowed", "allowed", "allowed"]);
}

#[test]
fn b5_a_hill_gives_no_view_over_an_obstacle() {
    let position = squares("a foot-artillery H7, b infantry H6", "t infantry H3").terrain("hill", "H7");
    assert_eq!(position.start().verdict("shoot a t"), "B5");
}

#[test]
fn b5_a_charge_is_made_on_an_adjacent_enemy_and_a_shot_on_any_in_range() {
    let play = hexes("a infantry H5", "near infantry H4, far infantry G3").start();
    assert_eq!([play.verdict("charge a near"), play.verdict("charge a far")], ["allowed", "B5"]);
    let play = hexes("a infantry H5", "near infantry I5, far infantry G3").start();
    assert_eq!(play.verdict("shoot a far"), "allowed");
}

#[test]
fn b5_a_sabre_hits_any_target_in_a_charge_only() {
    for kind in ["infantry", "cavalry", "foot-artillery"] {
        let play = hexes("a infantry H5", &format!("t {kind} H4")).start();
        let loss = |attack| play.figures("t") - play.clone().fight(attack, &[SABRE, BLANK, BLANK]).figures("t");
        assert_eq!([loss("shoot a t"), loss("charge a t")], [0, 1], "{kind}");
    }
}

#[test]
fn b5_a_6_is_a_flag_and_no_hit() {
    let play = hexes("a infantry H5", "t infantry H4").start().fight("shoot a t", &[FLAG, BLANK, BLANK]);
    assert!(shows(&play, "t", "disordered") && play.figures("t") == 4);
}

#[test]
fn b5_the_dice_are_shown_as_pictures_with_their_meaning() {
    use Reading::{Bonus, Flag, Hit, Miss, Peril};
    for (attack, sabre) in [("shoot a t", Peril), ("charge a t", Bonus)] {
        let mut battle = hexes("a infantry breech-loader H5", "t cavalry H4").start().battle;
        let attack = battle.scenario().action(attack).unwrap();
        let events = battle.apply(attack, &mut Dice::given([SABRE, FOOT, HIT, FLAG])).unwrap();
        let Event::Rolled { faces, .. } = &events[1] else { panic!("{events:?}") };
        assert_eq!(faces.iter().map(|face| face.reading).collect::<Vec<_>>(), [sabre, Miss, Hit, Flag]);
        assert!(faces.iter().all(|face| face.pictured));
    }
}

#[test]
fn b5_a_disordered_unit_rolls_one_die_fewer_and_cannot_charge() {
    let play = squares("a infantry disordered H5", "t infantry H4").start();
    assert_eq!((play.dice("shoot a t"), play.verdict("charge a t")), (2, "B5"));
    assert!(!choice(&play, "move a G5 n").attacks_after);
}

#[test]
fn b5_a_shot_with_no_die_left_is_allowed_and_does_nothing() {
    for north in ["t infantry H4", "t general H4, u infantry A1"] {
        let play = squares("a infantry disordered H7", north).start();
        let (odds, shot) = (play.odds("shoot a t").target, choice(&play, "shoot a t").action);
        assert_eq!((odds.loss, odds.driven_back, odds.disordered), (vec![1.0], 0.0, 0.0));
        assert_eq!(play.battle.attack_notes(shot).unwrap().lines[1..], ["The shot can do no harm"]);
        let play = play.act("shoot a t");
        assert_eq!([&play.at("t"), play.asked(), play.verdict("move a H6 n")], ["H4", "South", "B3"]);
    }
}

#[test]
fn b5_the_target_does_not_fight_back() {
    let play = hexes("a infantry H5", "t infantry elite H4, grant general H4").start();
    assert_eq!(play.odds("charge a t").attacker.loss.len(), 1);
    assert_eq!(play.roll("charge a t", &[BLANK; 3]).asked(), "South");
}

#[test]
fn b5_the_notes_on_an_attack_count_its_dice_and_the_targets_defences() {
    let position = squares("a infantry disordered H6", "t skirmishers elite H4").terrain("town", "H4");
    let battle = position.start().battle;
    let notes = battle.attack_notes(battle.scenario().action("shoot a t").unwrap()).unwrap();
    let lines = [
        "1 die: 2 at range 2, disorder −1",
        "Hits on foot (4) or horse and guns (5)",
        "A flag (6) disorders it; more drive it back",
        "Elite: cancels a flag",
        "Town: cancels a hit or flag",
        "It may evade one hit",
    ];
    assert_eq!((notes.title.as_str(), notes.lines), ("Shoot at Skirmishers", lines.map(String::from).into()));
}
