//! Q4: who falls, and what a remnant does.

use super::position::{arms, opposed, state};
use crate::play::Play;

/// North's five figures have been shot down by so many.
fn after_losing(figures: u8, place: &str) -> Play {
    let target = format!("t 5 light pistols+flamethrower+anti-tank {place} veteran");
    opposed("a 5 light rifles 600:900 hero", &target).acting().roll("shoot a t", &[figures, 1])
}

#[test]
fn q4_the_bearers_fall_last_and_the_leader_last_of_all() {
    let left = [2, 3, 4].map(|figures| arms(&after_losing(figures, "600:400"), "t"));
    assert_eq!(left, ["pistols, flamethrower, anti tank", "pistols, flamethrower", "pistols"]);
    assert_eq!(state(&after_losing(4, "600:400"), "t"), "veteran broken");
    let worn = opposed("a 5 light rifles+claws+anti-tank hits=4 600:900 status=['tested']", "t 5 light claws 600:300");
    assert_eq!(arms(&worn.start(), "a"), "rifles, claws");
}

#[test]
fn q4_a_remnant_flees_a_move_for_each_failure_and_three_remove_it() {
    let ends =
        [[4, 5, 6], [3, 4, 4], [1, 6, 2], [3, 2, 1]].map(|dice| after_losing(3, "600:400").roll("end", &dice).at("t"));
    assert_eq!(ends, ["600,400", "600,280", "600,160", "lost"]);
}

#[test]
fn q4_a_squad_tests_once_and_only_for_losses() {
    let play = after_losing(3, "600:400").roll("end", &[6, 6, 6]).act("end");
    assert_eq!(state(&play.roll("roll-1 a", &[6]).roll("shoot a t", &[1, 1]).act("end"), "t"), "veteran");
    assert_eq!(after_losing(2, "600:400").act("end").asked(), "North");
    assert_eq!(state(&opposed("a 2 light rifles 600:900", "t 5 light claws 600:300").start(), "a"), "");
}

#[test]
fn q4_a_flight_stops_at_the_edge_of_the_table() {
    assert_eq!(after_losing(3, "600:250").roll("end", &[1, 1, 6]).at("t"), "600,60");
}
