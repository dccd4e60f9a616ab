//! `sheet`.

use serde_json::json;

use crate::desk::Desk;

#[test]
fn the_first_page_goes_in_the_file_that_was_named_and_the_rest_beside_it() {
    let desk = Desk::new();
    let written = desk.run("sheet duel.toml -o pack.svg --paper letter --sections reference,map --json").json();
    assert_eq!(
        written,
        json!({ "files": ["pack.svg", "pack-page-2.svg"], "pages": ["Set-up map", "Rules reference"] })
    );
    assert!(desk.read("pack.svg").contains(r#"width="612pt" height="792pt""#));
    assert!(desk.read("pack-page-2.svg").contains("<title>Rules reference</title>"));
}

#[test]
fn the_extension_chooses_the_format() {
    let desk = Desk::new();
    for (file, signature) in [("kit.PDF", &b"%PDF"[..]), ("kit.png", b"\x89PNG")] {
        desk.run(&format!("sheet duel.toml -o {file} --sections kit")).shows(&["Wrote 1 page to", file]);
        assert!(desk.bytes(file).starts_with(signature));
    }
    desk.run("sheet duel.toml -o kit.doc").fails(2, &["kit.doc must end in .pdf, .svg or .png"]);
}

#[test]
fn a_side_gets_only_its_own_briefing() {
    let written = Desk::new().run("sheet duel.toml -o pack.svg --side north --sections briefings --json").json();
    assert_eq!(written["pages"], json!(["Briefing: North"]));
}

#[test]
fn a_save_gives_its_report_and_a_campaign_its_next_battle_or_the_war() {
    let desk = Desk::new();
    desk.run("play duel.toml --players recruit,recruit --seed 1 --save game.json --json").json();
    desk.run("campaign new scailand --seed 1 --save war.json --json").json();
    for (source, first) in
        [("game.json", "Battle report"), ("war.json", "Set-up map"), ("war.json --sections war", "The whole war")]
    {
        assert_eq!(desk.run(&format!("sheet {source} -o out.svg --json")).json()["pages"][0], first);
    }
}

#[test]
fn a_request_that_cannot_be_met_says_why_and_leaves_the_file_alone() {
    let desk = Desk::new();
    desk.write("pack.pdf", "last week's");
    desk.refuses("sheet duel.toml -o pack.pdf --side East", "pack.pdf", &["there is no side \"East\"", "North"]);
    desk.refuses("sheet duel.toml -o pack.pdf --sections report", "pack.pdf", &["no \"report\" to print", "map"]);
    desk.refuses("sheet scailand -o pack.pdf", "pack.pdf", &["is a campaign", "campaign new"]);
    desk.run("sheet duel.toml -o nowhere/pack.svg").fails(1, &["nowhere/pack.svg cannot be written"]);
}
