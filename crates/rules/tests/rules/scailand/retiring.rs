//! S6: retiring to cancel a hit.

use super::position::{shows, table};

#[test]
fn s6_a_unit_may_cancel_one_hit_by_retiring_two_squares() {
    let play = table("a infantry L10", "t infantry L8").start().roll("shoot a t", &[4]);
    assert_eq!((play.asked(), play.cells("retire", "t")), ("North", vec!["K6".into(), "L6".into(), "M6".into()]));
    let (stood, retired) = (play.clone().act("stand t"), play.act("retire t K6"));
    assert_eq!((stood.figures("t"), shows(&stood, "t", "disorganised")), (11, false));
    assert_eq!((retired.figures("t"), retired.at("t"), shows(&retired, "t", "disorganised")), (12, "K6".into(), true));
}

#[test]
fn s6_it_retires_away_from_the_attacker_and_not_toward_its_edge() {
    let play = table("a infantry J6 se", "t infantry L8").start().roll("shoot a t", &[4]);
    assert_eq!(play.cells("retire", "t"), ["L10", "M10", "N8", "N9"]);
}

#[test]
fn s6_the_standing_choice_retires_only_when_that_saves_the_unit() {
    let play = table("a infantry L10", "t infantry L8 hits=11").with_reserves().start();
    let standing = [3, 4, 5].map(|pips| play.clone().roll("shoot a t", &[pips]).standing());
    assert_eq!(standing, [Some("stand t".into()), Some("retire t L6".into()), None]);
}

#[test]
fn s6_the_standing_choice_takes_cover() {
    let play = table("a infantry L10", "t infantry L8 hits=11").terrain("town", "M6").start();
    assert_eq!(play.fight("shoot a t", &[4]).at("t"), "M6");
}

#[test]
fn s6_without_room_for_both_squares_it_cannot_retire() {
    let positions = [
        table("a infantry L4", "t infantry L2 hits=11"),
        table("a infantry L10", "t infantry L8 hits=11").terrain("woods", "K6 L6 M6"),
        table("a infantry L10", "t cavalry L8 hits=11").terrain("town", "K6 L6 M6"),
        table("a infantry L10", "t infantry L8 hits=11, u infantry K7, v infantry L7, w infantry M7"),
    ];
    for position in positions {
        assert_eq!(position.start().roll("shoot a t", &[4]).at("t"), "lost");
    }
}

#[test]
fn s6_a_disorganised_unit_cannot_retire_and_spends_its_turn_reforming() {
    let play = table("a infantry L10, b artillery M12", "t infantry L8").start();
    let play = play.roll("shoot a t", &[2]).act("retire t L6").roll("shoot b t", &[3]).act("end");
    assert_eq!(["move t L5 s", "roll t", "shoot t a"].map(|action| play.verdict(action)), ["S6"; 3]);
    assert_eq!(play.battle.reach(play.battle.scenario().piece_called("t").unwrap()), []);
    let play = play.act("end");
    assert!(!shows(&play, "t", "disorganised"));
    assert_eq!(play.roll("shoot a t", &[2]).asked(), "North");
}
