//! W1 to W3, and the muster before each battle.

use sandtable_rules::internal::{CallUp, Effort, Landscape, Order, Picks, Step, War};
use sandtable_rules::{Cell, Edge, Side};

use super::{FIRST, SECOND, begin, fixture, muster, read, shipped, win};

/// Red has 600 tonnes, and Blue 200.
pub const CORNER: &str = r#"format = 1
title = "The Corner"
rules = "ww2"
campaign = "supply"

[map]
ground = [
  "clear town",
  "woods town-on-river",
]
names = ["Farm, Village", "Copse, Old Bridge"]

[[side]]
name = "Red"
holds = ["A1"]

[[side]]
name = "Blue"
"#;

fn cell(name: &str) -> Cell {
    name.parse().expect("a cell")
}

#[track_caller]
fn attack(war: &mut War, square: &str, effort: Effort, winner: Side) {
    assert_eq!(war.order(Order::Attack(cell(square), effort)), Ok(()));
    muster(war);
    win(war, winner);
}

/// Each side's squares, then its supplies.
fn standing(war: &War) -> ([usize; 2], [u32; 2]) {
    let front = war.front().expect("a supply campaign");
    (Side::BOTH.map(|side| front.squares(side)), front.supplies.0)
}

fn turn(war: &War) -> Option<Side> {
    if let Step::Order(side) = war.step() { Some(*side) } else { None }
}

#[track_caller]
fn call_up(war: &War) -> CallUp {
    let Step::Muster(call_up) = war.step() else { panic!("no side is mustering") };
    *call_up.clone()
}

#[test]
fn w1_the_shipped_map_is_five_by_five_with_7_squares_against_18() {
    let war = begin(&shipped("ww2"), 0);
    let map = war.campaign().map().unwrap();
    assert_eq!((map.table.columns(), map.table.rows(), standing(&war).0), (5, 5, [7, 18]));
    for word in ["clear", "woods", "town", "river", "town-on-river"] {
        assert!(map.squares.iter().any(|square| square.landscape.word() == word));
    }
}

#[test]
fn w1_a_square_gives_the_battle_its_name_and_its_ground() {
    let mut war = begin(&read(&CORNER.replace("[\"A1\"]", "[\"B1\"]")), 0);
    let square = war.campaign().map().unwrap().square(cell("B2")).unwrap().clone();
    assert_eq!((&*square.name, square.landscape), ("Old Bridge", Landscape::TownOnRiver));
    war.order(Order::Attack(square.cell, Effort::Limited)).unwrap();
    muster(&mut war);
    let scenario = fixture(&war).scenario;
    assert!(scenario.title.ends_with("Old Bridge") && scenario.terrain.iter().any(|it| it.kind.word == "river"));
}

#[test]
fn w2_the_commonwealth_starts_with_3600_tonnes_and_the_germans_with_1400() {
    let war = begin(&shipped("ww2"), 0);
    assert_eq!(standing(&war).1, [3600, 1400]);
    assert!(war.story().contains("7 squares and 3,600 tonnes for the Commonwealth"), "{}", war.story());
}

#[test]
fn w3_an_attack_is_on_an_enemy_square_that_shares_a_side_with_ones_own() {
    let mut war = begin(&read(CORNER), 0);
    let attacks = ["B1", "A2"].into_iter().flat_map(|name| Effort::ALL.map(|effort| Order::Attack(cell(name), effort)));
    assert_eq!(war.orders(), attacks.chain([Order::Pass]).collect::<Vec<_>>());
    for (square, objection) in [
        ("B2", "you hold no square that shares a side with Old Bridge (W3)"),
        ("A1", "you already hold Farm (W3)"),
        ("C1", "C1 is off the map, which runs from A1 to B2 (W1)"),
    ] {
        assert_eq!(war.order(Order::Attack(cell(square), Effort::Limited)).unwrap_err().to_string(), objection);
    }
    assert_eq!((turn(&war), standing(&war)), (Some(FIRST), ([1, 3], [600, 200])));
}

#[test]
fn w3_an_attack_costs_200_or_400_won_or_lost_and_a_win_takes_the_square() {
    let mut war = begin(&shipped("ww2"), 0);
    attack(&mut war, "B3", Effort::Limited, FIRST);
    assert_eq!((turn(&war), standing(&war)), (Some(SECOND), ([8, 17], [3400, 1400])));
    attack(&mut war, "B3", Effort::AllOut, FIRST);
    assert_eq!((turn(&war), standing(&war)), (Some(FIRST), ([8, 17], [3400, 1000])));
    assert_eq!(
        [0, 1].map(|chapters| war.front_after(chapters).unwrap().holder(cell("B3"))),
        [Some(SECOND), Some(FIRST)]
    );
    assert_eq!(
        war.summary(1).unwrap(),
        "The Commonwealth held Hautmesnil against an all-out attack, with no unit lost on either side."
    );
}

#[test]
fn the_story_counts_the_losses_and_knows_a_second_attempt() {
    let mut war = begin(&shipped("ww2"), 0);
    attack(&mut war, "B3", Effort::Limited, SECOND);
    war.order(Order::Pass).unwrap();
    war.order(Order::Attack(cell("B3"), Effort::Limited)).unwrap();
    muster(&mut war);
    let (battle, mut result) = (fixture(&war), sandtable_rules::internal::BattleResult::won_by(Some(SECOND)));
    let (told, units) = (format!("{} {}", battle.why, battle.scenario.briefing), battle.units(FIRST).len());
    assert_eq!(
        [" tonnes", &format!(" {units} units and an aircraft")].map(|it| told.matches(it).count()),
        [1, 2],
        "{told}"
    );
    result.lose(FIRST, 5);
    result.lose(SECOND, 1);
    war.record(result).unwrap();
    let expected = "The Germans won both battles. The Germans passed. The Germans held Hautmesnil once more, against a \
                    limited attack, losing one unit to the enemy's five.";
    assert!(war.story().starts_with(expected), "{}", war.story());
}

#[test]
fn w3_two_passes_in_turn_end_it_and_more_squares_wins() {
    let mut war = begin(&shipped("ww2"), 0);
    war.order(Order::Pass).unwrap();
    attack(&mut war, "A3", Effort::Limited, SECOND);
    war.order(Order::Pass).unwrap();
    assert_eq!(turn(&war), Some(SECOND));
    war.order(Order::Pass).unwrap();
    let ending = war.ending().unwrap();
    assert_eq!(ending.reason, "Both sides passed in turn, and the Germans won the campaign, by 19 squares to 6.");
    assert!(ending.winner == Some(SECOND) && war.orders().is_empty());
}

#[test]
fn w3_a_side_that_cannot_pay_is_not_asked_and_it_ends_when_neither_can() {
    let mut war = begin(&read(CORNER), 0);
    attack(&mut war, "B1", Effort::Limited, SECOND);
    let dear = war.order(Order::Attack(cell("A1"), Effort::AllOut)).unwrap_err();
    assert_eq!(dear.reason, "an all-out attack costs 400 tonnes, and you have 200 tonnes");
    attack(&mut war, "A1", Effort::Limited, FIRST);
    attack(&mut war, "B1", Effort::Limited, FIRST);
    assert_eq!((turn(&war), standing(&war)), (Some(FIRST), ([2, 2], [200, 0])));

    let mut content = war.clone();
    content.order(Order::Pass).unwrap();
    assert_eq!(content.ending().unwrap().winner, None);
    attack(&mut war, "B2", Effort::Limited, FIRST);
    assert_eq!(war.ending().unwrap().winner, Some(FIRST));
}

#[test]
fn w3_the_file_says_who_begins_and_a_side_with_no_squares_has_lost() {
    let mut war = begin(&read(&CORNER.replace("[map]", "first = 'Blue'\n[map]")), 0);
    attack(&mut war, "A1", Effort::Limited, SECOND);
    assert_eq!((war.ending().unwrap().winner, standing(&war)), (Some(SECOND), ([0, 4], [600, 0])));
}

#[test]
fn the_defender_and_then_the_attacker_pick_and_the_battle_has_what_they_picked() {
    let mut war = begin(&read(CORNER), 4);
    war.order(Order::Attack(cell("B1"), Effort::AllOut)).unwrap();
    let first = call_up(&war);
    assert_eq!(standing(&war).1, [200, 200]);
    for (side, kind, edge) in [(SECOND, "mortar", Some(Edge::West)), (FIRST, "infantry", None)] {
        let mut picks = call_up(&war).suggestion;
        assert_eq!(call_up(&war).side, side);
        picks.units.iter_mut().for_each(|pick| pick.kind = kind);
        picks.edge = edge;
        war.muster(&picks).unwrap();
    }
    let scenario = fixture(&war).scenario;
    for (side, kind, edge, more) in [(SECOND, "mortar", Edge::West, 6), (FIRST, "infantry", Edge::East, 18)] {
        let kinds: Vec<_> = scenario.sides[side].pieces().map(|piece| scenario.piece(piece).kind).collect();
        let rolled = usize::from(first.levies[side].size_dice.iter().sum::<u8>());
        assert_eq!((kinds, scenario.sides[side].edge), (vec![kind; rolled + more], edge));
    }
    assert_eq!(format!("{:?}", scenario.terrain), format!("{:?}", first.preview.terrain));
}

#[test]
fn picks_that_the_dice_or_the_limits_forbid_are_refused() {
    let sixes = |war: &War| call_up(war).levies[SECOND].unit_dice.iter().filter(|&&die| die == 6).count();
    let ordered = |seed| {
        let mut war = begin(&read(CORNER), seed);
        war.order(Order::Attack(cell("B1"), Effort::Limited)).unwrap();
        war
    };
    let mut war = (0..20).map(ordered).find(|war| sixes(war) > 1).unwrap();
    let (before, suggestion) = (war.to_json(), call_up(&war).suggestion);
    let mut refused = |reason: &str, edit: &dyn Fn(&mut Picks)| {
        let mut picks = suggestion.clone();
        edit(&mut picks);
        let objection = war.muster(&picks).unwrap_err().to_string();
        assert!(objection.contains(reason) && war.to_json() == before, "{objection}");
    };
    let spend = |picks: &mut Picks, least, kind| {
        picks.units.iter_mut().filter(|pick| pick.die >= least).for_each(|pick| pick.kind = kind);
    };
    refused("heavy tank needs a roll of 6", &|picks| spend(picks, 1, "heavy-tank"));
    refused("at most 1 of the type pillbox (W5)", &|picks| spend(picks, 6, "pillbox"));
    refused("cannot have the type aircraft", &|picks| spend(picks, 6, "aircraft"));
    refused("one unit for each", &|picks| picks.units.truncate(3));
    refused("one unit for each", &|picks| picks.units.iter_mut().for_each(|pick| pick.die = 6));
    refused("the defender picks an edge", &|picks| picks.edge = None);
}
