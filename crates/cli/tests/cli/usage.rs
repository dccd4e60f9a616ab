//! What every command shares: flags, exit statuses and pipes.

use crate::desk::Desk;

#[test]
fn json_may_come_first_or_last() {
    let desk = Desk::new();
    assert_eq!(desk.run("--json sight duel.toml A1").json(), desk.run("sight duel.toml A1 --json").json());
}

#[test]
fn wrong_usage_exits_with_2() {
    let desk = Desk::new();
    for (arguments, advice) in [
        ("", "Usage"),
        ("check", "SCENARIO"),
        ("simulate duel.toml --games 0", "--games"),
        ("simulate duel.toml --games 1 --threads 0", "--threads"),
        ("simulate duel.toml --games 1 --players human,random", "only the computer"),
        ("play duel.toml --players random", "two players"),
        ("play duel.toml --players human,recriut", "did you mean \"recruit\"?"),
        ("play duel.toml --players human,marshal", "choose human, random"),
    ] {
        desk.run(arguments).fails(2, &[advice]);
    }
}

#[test]
fn an_unknown_scenario_gets_the_nearest_name() {
    let desk = Desk::new();
    desk.run("play frist-patrol").fails(1, &["did you mean \"first-patrol\"?"]);
    desk.run("sight duel A1").fails(1, &["did you mean \"duel.toml\"?"]);
    desk.run("check .").fails(1, &["cannot be read"]);
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let desk = Desk::new();
    let unattended = "play duel.toml --players random,random --save game.json";
    for arguments in ["list", "generate mowabe", "play duel.toml", unattended, "replay game.json", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status = desk.command(arguments).stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap();
        assert_eq!(status.code(), Some(0), "{arguments}");
    }
    assert_eq!(desk.run("replay game.json --json").json()["finished"], true);
}
