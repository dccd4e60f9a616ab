//! W15: minefields.

use super::position::{Position, field, tokens, total};
use crate::play::{Play, state};

fn mined(south: &str) -> Position {
    field(south, "t infantry D3").terrain("minefield", "C5 D5 E5")
}

fn is_cleared(play: &Play) -> bool {
    tokens(play, "minefield") == ["C5", "E5"]
}

#[test]
fn w15_a_unit_that_enters_stops_and_is_attacked_with_2d6_plus_2() {
    let play = mined("a tank D6").start();
    assert_eq!(play.verdict("move a D4"), "W10");
    let after = |rolled| state(&play.clone().roll("move a D5", &total(rolled)), "a");
    assert_eq!([7, 8, 10, 11].map(after), ["moved", "disrupted", "disrupted", "lost"]);
}

#[test]
fn w15_cover_is_no_help_and_mines_know_no_side() {
    let play = mined("a tank A8").terrain("woods", "D5").terrain("road", "D3 D4 D5").start().act("end");
    assert_eq!(state(&play.roll("move t D5", &total(7)), "t"), "disrupted");
}

#[test]
fn w15_a_unit_that_retires_or_arrives_in_one_is_attacked_too() {
    assert_eq!(mined("a tank D4 disrupted").start().fight("end", &[1, 4, 4]).at("a"), "lost");
    let play = mined("a tank arrives=2").terrain("minefield", "D8").start().act("end").act("end");
    assert_eq!(state(&play.roll("enter a D8", &total(8)), "a"), "disrupted");
}

#[test]
fn w15_infantry_of_any_kind_clear_one_by_spending_a_turn_in_it() {
    for (kind, clears) in
        [("infantry", true), ("motorised-infantry", true), ("armoured-infantry", true), ("tank", false)]
    {
        let play = mined(&format!("a {kind} D6")).start().roll("move a D5", &[1, 1]).act("end").act("end");
        assert!(!is_cleared(&play), "{kind}");
        assert_eq!(is_cleared(&play.act("end")), clears, "{kind}");
    }
}

#[test]
fn w15_they_clear_nothing_while_they_fire_or_are_disrupted() {
    assert!(!is_cleared(&mined("a infantry D5").start().roll("shoot a t", &[1, 1]).act("end")));
    assert!(!is_cleared(&mined("a infantry D5 disrupted").start().roll("end", &[6])));
}

#[test]
fn w15_a_cleared_square_is_open_ground() {
    let play = mined("a infantry D5, b tank D7").start().act("end").act("end").act("move a D4");
    assert_eq!(state(&play.act("move b D5"), "b"), "moved");
}
