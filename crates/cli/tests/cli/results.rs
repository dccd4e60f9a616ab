//! `campaign record` and `undo`: a result played, resolved or typed in.

use sandtable_rules::Game;
use sandtable_rules::internal::{BattleResult, DeedKind};
use serde_json::json;

use crate::desk::Desk;

/// Every regiment is in every battle. With the name of one of the first battle's positions, as it can be typed.
fn at_the_border() -> (Desk, String) {
    let desk = Desk::new();
    desk.write("border.toml", include_str!("border.toml"));
    let war = desk.run("campaign new border.toml --seed 1 --save war.json --json").json();
    let position = war["next"]["positions"][0].as_str().expect("a named position").replace(' ', "-");
    (desk, position)
}

/// The flags that tell a game's result.
fn as_typed(game: &Game) -> Vec<String> {
    let (result, scenario) = (BattleResult::of(game), game.scenario());
    let mut flags =
        vec![result.winner.map_or("--draw".into(), |side| format!("--winner={}", scenario.sides[side].name))];
    let lost = result.losses.iter().rev().filter_map(|loss| loss.unit);
    flags.extend(lost.map(|unit| format!("--lost={}", scenario.piece(unit).id)));
    flags.extend(result.deeds.iter().map(|deed| {
        let who = deed.unit.map_or(&scenario.sides[deed.side].name, |unit| &scenario.piece(unit).name);
        let position = deed.position.as_deref().unwrap_or_default().to_lowercase();
        match deed.kind {
            DeedKind::Glorious => format!("--glorious={who}={position}"),
            DeedKind::Valiant => format!("--valiant={who}={position}"),
            _ => format!("--charge={who}"),
        }
    }));
    flags
}

#[test]
fn a_typed_result_and_the_same_result_played_give_the_same_file() {
    let mut flags = Vec::new();
    for (kind, preparations) in
        [("scailand", &[][..]), ("mowabe", &[]), ("ww2", &["attack played.json B3", "pick played.json"])]
    {
        let desk = Desk::new();
        desk.run(&format!("campaign new {kind} --seed 1 --save played.json")).shows(&[]);
        preparations.iter().for_each(|command| desk.run(&format!("campaign {command}")).shows(&[]));
        desk.write("typed.json", desk.read("played.json"));
        for battle in 1..=if kind == "ww2" { 1 } else { 3 } {
            desk.run("campaign next played.json -o battle.toml --force").shows(&["play battle.toml"]);
            desk.run("play battle.toml --players recruit,recruit --seed 1 --save game.json --json").json();
            assert_eq!(desk.run("campaign record played.json game.json --json").json()["battles"], battle);

            let typed = as_typed(&Game::from_json(&desk.read("game.json")).unwrap());
            let run = desk.command("campaign record typed.json").args(&typed).output().unwrap();
            assert!(desk.read("typed.json") == desk.read("played.json"), "{kind} {typed:?}: {run:?}");
            flags.extend(typed);
        }
    }
    let has = |flag| flags.iter().any(|typed| typed.starts_with(flag));
    assert!(has("--lost") && (has("--glorious") || has("--valiant") || has("--charge")), "{flags:?}");
}

#[test]
fn losses_rolls_and_deeds_make_the_accounts() {
    let (desk, position) = at_the_border();
    let typed = format!(
        "--winner novia --lost Ustoria=1,Grenadiers,novia=2 --rolls ustoria=6,3 --rolls novia=12 \
                 --charge hussars --glorious belsk={position} --valiant ustoria={position}"
    );
    let ustoria = ["Palace Grenadiers lost, and not saved", "A unit lost, but saved", "Valiant", "Murau", "55%"];
    let novia = ["Glorious action at", "(Belsk Regiment)", "45%"];
    let accounts = [&ustoria[..], &novia, &["The Ustorian Courier", "The Novian Standard"]].concat();
    desk.run(&format!("campaign record war.json {typed}")).shows(&accounts);

    desk.run("campaign record war.json --winner Ustoria").shows(&["Battle 2."]);
    desk.run("campaign status war.json --battle 1 --regiments").shows(&[&accounts[..], &["Storming of"]].concat());
    let war = desk.run("campaign status war.json --json").json();
    assert_eq!(war["history"][0]["losses"][0], json!({ "side": "Ustoria", "unit": "palace", "roll": 3 }));
    assert_eq!((&war["sides"][1]["opinion"], &war["finished"]), (&json!(45), &json!(false)));
    desk.run("campaign status war.json --battle 3").fails(1, &["has had 2 battles"]);
}

#[test]
fn an_impossible_result_is_refused_with_the_reason_and_changes_nothing() {
    let (desk, position) = at_the_border();
    for (typed, reason) in [
        ("--draw --lost Ustoria=5", "Ustoria had only 4 units"),
        ("--draw --lost Ustoria=4,palace", "cannot have lost 5"),
        ("--draw --lost palace,palace", "cannot be lost twice"),
        ("--draw --lost Ustoria", "\"Ustoria=2\""),
        ("--draw --lost Ustoria=-1", "\"Ustoria=2\""),
        ("--draw --lost novia,Novia-Guard", "Novia Guard cannot be lost twice"),
        ("--draw --lost palace=2", "name a unit alone"),
        ("--draw --lost Battery", "gurten (Gurten Battery) or citadel (Citadel Battery)"),
        ("--draw --lost Murau-Husars", "did you mean \"Murau Hussars\"?"),
        ("--winner France", "choose Ustoria or Greater Novia"),
        ("--draw --lost palace --rolls Ustoria=7", "from 1 to 6"),
        ("--draw --lost palace --rolls Ustoria=4,4", "lost 1 unit, and has 2 saving rolls"),
        ("--draw --lost palace --rolls Ustoria=4 --rolls Ustoria=5", "twice"),
        ("--draw --lost palace --rolls 4", "\"Ustoria=4,2\""),
        ("--draw --lost belsk --charge palace", "is not cavalry"),
        ("--draw --charge murau", "only if it destroys a unit"),
        (&format!("--draw --valiant Ustoria={position} --valiant Novia={position}"), "only one side"),
        ("--draw --glorious Ustoria=Nowhere", "no position called \"Nowhere\""),
        ("--draw --valiant Ustoria", "who did it and where"),
    ] {
        desk.refuses(&format!("campaign record war.json {typed}"), "war.json", &[reason]);
    }
    for typed in
        ["", "--lost palace", "--draw --winner Ustoria", "--computer --lost palace", "game.json --charge murau"]
    {
        desk.run(&format!("campaign record war.json {typed}")).fails(2, &["Usage"]);
    }
}

#[test]
fn only_a_finished_game_of_the_right_battle_is_taken() {
    let (desk, _) = at_the_border();
    desk.run("campaign next war.json -o battle.json").shows(&[]);
    desk.refuses("campaign record war.json battle.json", "war.json", &["not over yet", "--save battle.json"]);
    desk.run("play battle.json --players random,random --save battle.json --json").json();
    desk.run("campaign record war.json battle.json").shows(&["Battle 1."]);
    desk.refuses("campaign record war.json battle.json", "war.json", &["not the battle"]);
}

#[test]
fn undo_gives_back_the_file_as_it_was() {
    let (desk, _) = at_the_border();
    desk.refuses("campaign undo war.json", "war.json", &["no battle has a result"]);
    let before = desk.read("war.json");
    desk.run("campaign record war.json --winner Ustoria --lost Novia=4").shows(&["Battle 2 is"]);
    desk.run("campaign undo war.json").shows(&["Took back: Ustoria won", "Battle 1 is"]);
    assert!(desk.read("war.json") == before);
}
