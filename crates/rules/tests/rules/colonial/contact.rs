//! C10 and C11: zones of control, contact, hordes and lurkers.

use sandtable_rules::{Dice, Place, Side};

use super::position::{Position, bare, offered, proposal, proposed, spot};
use crate::play::Play;

fn against(south: &str) -> Play {
    bare(south, "n spears 300:300").moving()
}

fn verdicts<const N: usize>(play: &Play, poses: [&str; N]) -> [&'static str; N] {
    poses.map(|pose| play.verdict(&format!("move a {pose}")))
}

#[test]
fn c10_in_a_zone_of_control_an_element_only_closes_lines_up_or_goes_straight_back() {
    let play = against("a cavalry 310:330");
    assert_eq!(verdicts(&play, ["300,300 0", "300,330 0", "310,315 0", "310,380 0"]), ["allowed"; 4]);
    assert_eq!(verdicts(&play, ["360,330 0", "330,380 0", "310,360 180"]), ["C10"; 3]);
    assert_eq!(verdicts(&against("a cavalry 310:341"), ["360,341 0"]), ["allowed"]);
}

#[test]
fn c10_an_element_cannot_cross_an_enemys_front_unless_it_is_screened() {
    let crossing = |friend: &str| against(&format!("a cavalry 275:338:90 {friend}")).verdict("move a 370,338 90");
    assert_eq!([crossing(""), crossing(", f blades 300:300")], ["C10", "allowed"]);
}

#[test]
fn c10_contact_is_front_edge_to_edge_and_corner_to_corner() {
    let play = against("a cavalry 310:360");
    assert_eq!(verdicts(&play, ["300,300 0", "310,300 0", "340,300 0"]), ["allowed", "C10", "allowed"]);
    assert_eq!(verdicts(&against("a general 300:360"), ["300,300 0"]), ["C16"]);
}

#[test]
fn c10_a_flank_or_rear_is_contacted_only_from_that_side() {
    let [flank, rear] = ["320,280 270", "300,285 180"];
    assert_eq!(verdicts(&against("a cavalry 340:300"), [flank, rear]), ["allowed", "C10"]);
    assert_eq!(verdicts(&against("a cavalry 310:240:180"), [flank, rear]), ["C10", "allowed"]);
}

#[test]
fn c10_an_element_with_no_enemy_in_front_turns_to_face_with_its_rear_rank() {
    let charged = |south: &str| {
        let play =
            bare(south, "n spears 300:300, r spears 300:285").moving().act("move a 320,280 270").act("end-moves");
        [spot(&play, "n"), spot(&play, "r")]
    };
    assert_eq!(charged("a cavalry 360:280:270"), ["320,280 90", "305,280 90"]);
    assert_eq!(charged("a cavalry 360:280:270, f blades 300:300"), ["300,300 180", "300,285 180"]);
    assert_eq!(spot(&against("a cavalry 300:240:180").act("move a 300,285 180").act("end-moves"), "n"), "300,285 0");
}

#[test]
fn c10_only_a_faster_element_breaks_off_200p_or_more_straight_back() {
    let play = against("a cavalry 300:300, b cavalry 340:300");
    assert_eq!(verdicts(&play, ["300,350 0", "300,349 0", "290,380 0"]), ["allowed", "C10", "C10"]);
    assert_eq!(play.verdict("move b+a 340,280 0"), "C10");
    assert_eq!(verdicts(&against("a blades 300:300"), ["300,350 0"]), ["C10"]);
    let flanked = bare("a cavalry 300:300", "n spears 300:300, f spears 320:320:270").moving();
    assert_eq!(verdicts(&flanked, ["300,380 0"]), ["C10"]);
}

#[test]
fn a_drop_near_an_enemy_or_through_him_snaps_into_contact() {
    let play = against("a cavalry 315:380, b blades 255:340, c blades 215:340, h cavalry 380:280:270");
    for wish in ["308,308 20", "300,290 0", "315,200 0"] {
        assert_eq!(proposed(&play, &format!("move a {wish}")), "move a 300,300 0");
    }
    assert_eq!(proposed(&play, "move h 328,284 270"), "move h 320,280 270");
    assert_eq!(proposal(&play, "move a 308,308 20").note, "1 PIP, into contact with n");
}

#[test]
fn a_short_step_away_from_an_enemy_is_not_snapped_into_contact() {
    assert_eq!(proposed(&against("a cavalry 300:305"), "move a 300,315 0"), "move a 300,315 0");
}

#[test]
fn c10_a_group_that_comes_at_an_angle_conforms() {
    let play = bare("a blades 300:330:350, b blades 339.39:323.05:350", "n spears 300:300, m spears 340:300").moving();
    assert_eq!(proposed(&play, "move a+b 290,270 350"), "move a+b 300,300 0");
}

/// South's `a` has lost a fight by these dice, and it is South's bound again with six PIPs.
fn after_losing(play: Play, dice: [u8; 2]) -> Play {
    play.act("end-moves").roll("fight a n", &[dice[0], dice[1], 1]).roll("end-moves", &[6])
}

const RESERVE: &str = "x elephants 40:550, y elephants 80:550";

#[test]
fn c11_a_lost_horde_returns_for_a_pip_near_its_edge_and_clear_of_the_enemy() {
    let play = after_losing(bare(&format!("a horde 300:480, {RESERVE}"), "n spears 300:480").moving(), [1, 6]);
    let returns = ["200,449", "300,529", "300,530"].map(|at| play.verdict(&format!("enter a {at} 0")));
    assert_eq!((spot(&play, "a"), returns), ("lost".into(), ["C11", "C11", "allowed"]));

    let (mut shown, mut battle) = (play.battle.view(Side::First), play.battle.clone());
    let events = battle.apply(battle.scenario().action("enter a 200,450 0").unwrap(), &mut Dice::given([])).unwrap();
    events.iter().for_each(|event| shown.show(event, battle.scenario()));
    assert_eq!((shown.pieces[0].strength, &shown.pieces), (1, &battle.view(Side::First).pieces));
    assert_eq!(Play { battle }.orders(), "5 PIPs to spend");
}

fn lurking(kind: &str) -> Position {
    bare(&format!("a {kind}, {RESERVE}"), "n warband 300:300")
}

#[test]
fn c11_lurkers_traps_and_water_lurkers_each_appear_against_an_enemy_in_their_own_terrain() {
    let verdicts = |kind| {
        let across = |way| lurking(kind).path(way, &[[300, 0], [300, 600]], 20);
        let grounds =
            [lurking(kind), lurking(kind).block("woods", [200, 200, 400, 400]), across("road"), across("river")];
        grounds.map(|position| position.moving().verdict("lurk a 300,300 0") == "allowed")
    };
    assert_eq!(verdicts("lurkers"), [false, true, false, false]);
    assert_eq!(verdicts("lurkers trap"), [false, true, true, false]);
    assert_eq!(verdicts("water-lurkers"), [false, false, false, true]);
}

#[test]
fn c11_lurkers_are_secret_until_they_appear_for_one_pip_then_two_then_three_and_no_more() {
    let mut play = lurking("lurkers").block("woods", [200, 200, 400, 400]).moving();
    assert_eq!(play.battle.view(Side::Second).pieces[0].place, Place::Unknown);
    assert_eq!(play.verdict("lurk a 300,340 0"), "C11");
    for left in [5, 4, 3] {
        let order = offered(&play, "a").swap_remove(0);
        play = play.act(&order);
        assert_eq!(play.orders(), format!("{left} PIPs to spend"));
        play = after_losing(play, [4, 4]);
    }
    assert_eq!((spot(&play, "a"), offered(&play, "a")), ("lost".into(), Vec::new()));
}

#[test]
fn c11_lurkers_never_leave_their_terrain_and_a_trap_never_moves() {
    let lurkers =
        |kind: &str| bare(&format!("a {kind} 300:410"), "n spears 50:50").block("woods", [200, 400, 400, 500]);
    assert_eq!(verdicts(&lurkers("lurkers").moving(), ["300,380 0", "300,365 0"]), ["allowed", "C11"]);
    assert_eq!(verdicts(&lurkers("lurkers trap").moving(), ["300,420 0"]), ["C11"]);
}
