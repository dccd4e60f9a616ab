//! `campaign new`, `status`, `next` and `auto`, and campaign files given to the other commands.

use sandtable_rules::internal::War;
use serde_json::{Value, json};

use crate::desk::{DUEL, Desk};

/// The manual's press campaign and its supply campaign.
pub fn examples() -> [&'static str; 2] {
    let page = include_str!("../../../../docs/campaigns.md");
    [1, 2].map(|nth| page.split("```toml").nth(nth).and_then(|rest| rest.split("```").next()).expect("an example"))
}

fn auto_finishes(kind: &str, seeds: [u64; 2]) {
    let desk = Desk::new();
    for seed in seeds {
        let war = desk.run(&format!("campaign auto {kind} --seed {seed} --json")).json();
        let score = |side: &Value| side["opinion"].as_u64().or(side["squares"].as_u64());
        let (first, second) = (&war["sides"][0], &war["sides"][1]);
        let ahead = if score(first) > score(second) { first } else { second };
        assert_eq!(war["winner"], if score(first) == score(second) { Value::Null } else { ahead["name"].clone() });
        let fought = war["history"].as_array().into_iter().flatten().filter(|it| it["pass"].is_null()).count();
        assert!(war["finished"] == true && fought > 0 && war["battles"] == fought, "{kind} {seed}");
    }
}

#[test]
fn auto_finishes_the_scailand_war() {
    auto_finishes("scailand", [1, 2]);
}

#[test]
fn auto_finishes_the_colonial_war() {
    auto_finishes("mowabe", [1, 2]);
}

#[test]
fn auto_finishes_the_supply_campaign() {
    auto_finishes("ww2", [1, 2]);
}

#[test]
fn auto_depends_on_its_seed_alone_and_changes_a_save_only_if_asked() {
    let desk = Desk::new();
    desk.write("customs.toml", examples()[0]);
    let history = |arguments: &str| desk.run(&format!("campaign auto {arguments} --json")).json()["history"].take();
    let whole = history("customs.toml --seed 4");
    assert_ne!(whole, history("customs.toml --seed 5"));

    desk.run("campaign new customs.toml --seed 4 --save war.json").shows(&["The Customs War", "seed 4"]);
    desk.run("campaign record war.json --computer").shows(&["Battle 1.", "Battle 2 is"]);
    let begun = desk.read("war.json");
    assert_eq!((history("war.json"), desk.read("war.json")), (whole.clone(), begun));
    assert_eq!(history("war.json --save war.json"), whole);
    assert!(War::from_json(&desk.read("war.json")).unwrap().ending().is_some());
    desk.refuses("campaign record war.json --draw", "war.json", &["the campaign is over"]);
}

#[test]
fn no_file_is_overwritten_unasked() {
    let desk = Desk::new();
    for file in ["campaign-1.json", "campaign-2.json"] {
        assert_eq!(desk.run("campaign new mowabe --json").json()["file"], file);
    }
    for (arguments, file, reason) in [
        ("campaign new ww2 --save campaign-1.json", "campaign-1.json", "--force"),
        ("campaign auto ww2 --save campaign-1.json", "campaign-1.json", "--force"),
        ("campaign auto campaign-2.json --save campaign-1.json", "campaign-1.json", "--force"),
        ("campaign next campaign-1.json -o duel.toml", "duel.toml", "--force"),
        ("campaign next campaign-1.json -o ./campaign-1.json --force", "campaign-1.json", "the campaign itself"),
        ("play duel.toml --save campaign-1.json", "campaign-1.json", "left as it is"),
    ] {
        desk.refuses(arguments, file, &[reason]);
    }
    desk.run("campaign new ww2 --save campaign-1.json --force").shows(&["Out of the Bridgehead"]);
    assert_eq!(desk.run("campaign status campaign-1.json --json").json()["campaign"], "supply");
}

#[test]
fn a_battle_in_progress_is_handed_over_as_it_stands() {
    let desk = Desk::new();
    desk.run("campaign new scailand --seed 1 --save war.json").shows(&[]);
    let mut war = War::from_json(&desk.read("war.json")).unwrap();
    let mut game = war.fight().unwrap();
    game.play(game.scenario().action("begin").unwrap()).unwrap();
    war.keep(game).unwrap();
    desk.write("war.json", war.to_json());
    desk.run("campaign next war.json -o battle.json").shows(&["To go on with it", "play battle.json"]);
    assert_eq!(desk.actions("battle.json"), ["begin"]);
}

#[test]
fn a_file_of_the_wrong_kind_is_told_what_it_is_for() {
    let desk = Desk::new();
    desk.write("customs.toml", examples()[0]);
    desk.run("campaign new customs.toml --save war.json").shows(&[]);
    desk.run("play duel.toml --save game.json").shows(&[]);
    for (arguments, advice) in [
        ("play scailand", "`campaign new scailand`"),
        ("simulate customs.toml --games 1", "`campaign new customs.toml`"),
        ("campaign status customs.toml", "`campaign new customs.toml`"),
        ("play war.json", "`campaign next war.json -o FILE`"),
        ("replay war.json", "`campaign status war.json`"),
        ("sight war.json A1", "`campaign next war.json -o FILE`"),
        ("campaign new duel.toml", "`play duel.toml"),
        ("campaign record war.json duel.toml", "`play duel.toml --save FILE`"),
        ("campaign record game.json war.json", "`campaign record SAVE game.json`"),
        ("campaign auto scailnd", "did you mean \"scailand\"?"),
        ("campaign auto peninsula", "scailand, mowabe or ww2"),
    ] {
        desk.run(arguments).fails(1, &[advice]);
    }
    desk.write("short.json", &desk.read("war.json")[..300]);
    desk.refuses("campaign record short.json --draw", "short.json", &["cut short"]);
}

#[test]
fn check_reads_campaigns_and_list_names_them_to_people_only() {
    let desk = Desk::new();
    desk.write("river.toml", examples()[1]);
    desk.write("bad.toml", examples()[1].replace("woods", "wodos"));
    desk.write("odd.toml", format!("briefing = '''\nground = what you hold'''\n{DUEL}"));
    desk.run("check river.toml scailand odd.toml").shows(&["on 6 squares", "of 6 battles", "Duel"]);
    let data: Value = serde_json::from_str(&desk.run("check bad.toml --json").out).unwrap();
    assert_eq!((&data[0]["errors"][0]["line"], &data[0]["errors"][0]["nearest"]), (&json!(13), &json!("woods")));

    desk.run("list").shows(&["first-patrol", "Out of the Bridgehead", "campaign new"]);
    assert!(!desk.run("list --json").out.contains("Out of the Bridgehead"));
}
