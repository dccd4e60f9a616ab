//! `play` with secrets, tokens and single models: Scailand and 1944.

use crate::desk::Desk;

const FLANK: &str = r#"
format = 1
title = "Flank"
rules = "scailand"
first = "South"
table = { grid = "square", columns = 24, rows = 16 }

[[side]]
name = "South"
edge = "south"
unit = [{ id = "foot", type = "infantry", at = "H14" }, { id = "horse", type = "cavalry", detachment = "flank-march" }]

[[side]]
name = "North"
edge = "north"
unit = [{ id = "guard", type = "infantry", at = "H2" }]
"#;

const FARM: &str = r#"
format = 1
title = "Farm"
rules = "ww2"
first = "South"
table = { grid = "square", columns = 8, rows = 8 }
terrain = [{ type = "buildings", name = "The Farm", cells = ["B2"] }, { type = "minefield", cells = ["G5"] }]

[[side]]
name = "South"
edge = "south"
unit = [{ id = "rifles", type = "infantry", at = "D7" }, { id = "planes", type = "aircraft" }]

[[side]]
name = "North"
edge = "north"
unit = [
  { id = "tank", type = "tank", at = "B3" },
  { id = "pickets", type = "infantry", at = "H1", status = ["disrupted"] },
]
"#;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("flank.toml", FLANK);
    desk.write("farm.toml", FARM);
    desk
}

#[test]
fn a_secret_is_shown_unasked_only_where_no_enemy_can_read_it() {
    let (desk, secret) = (desk(), "enters from the west");
    desk.typing("play flank.toml --seed 1", "begin\nleft-flank\nmap\n").shows(&[secret]);
    let shared = |input| desk.typing("play flank.toml --seed 1 --players human,human", input);
    let unasked = shared("begin\nleft-flank\nmap\nend\nsecrets\n");
    unasked.shows(&["type secrets", "North> secrets\nYou have none."]);
    assert!(!unasked.out.contains(secret));
    shared("begin\nleft-flank\nsecrets\n").shows(&[secret]);
}

#[test]
fn typed_dice_do_not_give_away_the_computers_flank() {
    let desk = desk();
    desk.write("open.toml", FLANK.replace("first = \"South\"", ""));
    let run = desk.typing("play open.toml --players recruit,human --dice typed --save game.json", "6\n1\n");
    run.shows(&["Turn 1"]);
    assert!(desk.actions("game.json").iter().any(|action| action.ends_with("-flank")));
    assert!(!run.out.contains("-flank"), "{}", run.out);
}

#[test]
fn what_goes_without_saying_may_be_left_out() {
    let desk = desk();
    let input = "begin\nleft-flank\nroll\n4\nend\nmove H11 ne\nend\nend\nturn foot w\n";
    let run = desk.typing("play flank.toml --players human,human --dice typed --save game.json", input);
    run.shows(&["turn PIECE FACING", "For now, type move, turn or stay."]);
    assert_eq!(desk.actions("game.json")[2..], ["roll foot", "move foot H11 ne", "end", "end", "turn foot H11 w"]);
}

#[test]
fn tokens_disruption_and_ground_are_told() {
    desk().typing("play farm.toml --seed 1", "begin\nmap\n? B2\n? G5\n? A8\n? planes\n").shows(&[
        "Now disrupted: (pi)",
        "Cells held by North: B2",
        "Ground, buildings (The Farm)",
        "Ground, minefield",
        "Open ground",
        "sortie planes tank  on 4+ (50.0%) destroys 41.7%, leaves disrupted 41.7%",
    ]);
}

#[test]
fn the_enemys_deployment_is_drawn_before_ones_own() {
    Desk::new().typing("play operation-gannet --seed 1", "begin\n").shows(&[
        "> begin",
        "(ti)",
        "* minefield",
        "deploy a unit",
    ]);
}
