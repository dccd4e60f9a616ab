//! A plain table in the terminal.

use crate::desk::Desk;

#[test]
fn whatever_needs_rules_is_refused_in_a_sentence() {
    let desk = Desk::new();
    let commands = [
        "odds club-night guards east",
        "simulate club-night --games 2",
        "balance club-night",
        "moves club-night guards",
        "play club-night --players human,recruit",
    ];
    for command in commands {
        desk.run(command).fails(1, &["Club Night at Hatherley Bridge", "plain table", "no opponent and no odds"]);
    }
    desk.typing("play club-night --save game.json", "begin\n");
    desk.refuses("play game.json --players random,human", "game.json", &["no opponent"]);
}

#[test]
fn two_people_play_it_out_and_it_replays() {
    let desk = Desk::new();
    let typed =
        "begin\nmove east 650,545\nmove west 520,730\nok\nroll 2d10\nhit guards\nremove east\nundo\nend\nconcede\n";
    desk.typing("play club-night --seed 1 --save game.json", typed).shows(&[
        "Brigade (human) against County (human)",
        "East Militia moved 6 in.",
        "another piece stands there",
        "12.8 in · 32 cm",
        "Brigade rolled 2D10 for a total of",
        "Foot Guards lost 1 figure.",
        "Took back: remove east",
        "Victory for Brigade in turn 1",
    ]);
    assert_eq!(desk.run("replay game.json --json").json()["winner"], "Brigade");
}
