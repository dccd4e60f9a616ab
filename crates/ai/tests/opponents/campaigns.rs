//! The computer's part in a campaign.

use sandtable_ai::{Level, fight_out, take_step};
use sandtable_rules::internal::{BattleResult, Campaign, Effort, Order, ShippedCampaign, Step, War};
use sandtable_rules::{BySide, Game, Seat, Side};

use crate::table::generated;

fn seats(player: &str) -> BySide<Seat> {
    BySide::from_fn(|_| Seat::new(player))
}

/// A supply campaign on one row of squares, of which the first side holds these.
fn strip(ground: &str, holds: &str) -> War {
    let text = format!(
        r#"format = 1
        title = "Test"
        rules = "ww2"
        campaign = "supply"
        map = {{ ground = ["{ground}"] }}
        side = [{{ name = "West", holds = [{holds}] }}, {{ name = "East" }}]"#
    );
    War::new(Campaign::parse("test", &text).expect("it is valid"), seats("recruit"), 1).expect("it can begin")
}

/// The recruit's order.
fn order(war: &mut War) -> Order {
    take_step(war, Level::Recruit).expect("its order is legal");
    war.attack().map_or(Order::Pass, |attack| Order::Attack(attack.square, attack.effort))
}

fn decide(war: &mut War, winner: Side) {
    while matches!(war.step(), Step::Muster(_)) {
        take_step(war, Level::Recruit).expect("its picks are legal");
    }
    war.record(BattleResult::won_by(Some(winner))).expect("either side can win");
}

#[test]
fn every_shipped_campaign_is_fought_to_its_end() {
    for shipped in ShippedCampaign::all() {
        let mut war = War::new(shipped.campaign(), seats("human"), 1).unwrap();
        for _ in 0..200 {
            take_step(&mut war, Level::Recruit).unwrap();
        }
        assert!(war.ending().is_some() && war.battles().count() >= 3, "{}", shipped.id());
    }
}

#[test]
fn a_game_fought_out_from_the_middle_ends_as_it_would_have() {
    let mut whole = Game::new(generated(2), seats("human"), 5);
    fight_out(&mut whole);
    assert!(whole.battle().outcome().is_some());
    let mut resumed = whole.clone();
    assert!(resumed.rewind(whole.record().len() / 2));
    fight_out(&mut resumed);
    fight_out(&mut resumed);
    assert_eq!(resumed.record(), whole.record());
}

#[test]
fn each_side_fights_at_its_own_level() {
    for side in Side::BOTH {
        let mut game = Game::new(generated(2), seats("random"), 5);
        game.set_seat(side, Seat::human());
        fight_out(&mut game);
        assert_eq!(game.battle().outcome().unwrap().winner, Some(side));
    }
}

#[test]
fn it_attacks_the_easier_square() {
    let mut war = strip("town town clear river river", r#""C1""#);
    assert!(matches!(order(&mut war), Order::Attack(cell, _) if cell.to_string() == "D1"));
}

#[test]
fn it_passes_to_end_a_campaign_only_when_it_is_ahead() {
    let mut behind = strip("clear clear clear", r#""A1", "B1""#);
    behind.order(Order::Pass).unwrap();
    assert_ne!(order(&mut behind), Order::Pass);

    let mut ahead = strip("clear clear clear", r#""A1""#);
    ahead.order(Order::Pass).unwrap();
    assert_eq!(order(&mut ahead), Order::Pass);
    assert_eq!(ahead.ending().unwrap().winner, Some(Side::Second));
}

#[test]
fn it_makes_limited_attacks_while_it_needs_many_squares() {
    let mut war = strip("clear clear clear clear clear clear clear clear clear", r#""A1""#);
    assert!(matches!(order(&mut war), Order::Attack(_, Effort::Limited)));
}

#[test]
fn it_spends_its_supplies_better_than_random() {
    let campaign = ShippedCampaign::find("ww2").unwrap().campaign();
    // Every other attack succeeds, so that only the orders differ.
    let squares = |level: Level| {
        let mut war = War::new(campaign.clone(), seats("recruit"), 3).unwrap();
        let mut attacks = BySide::<u32>::default();
        while let &Step::Order(side) = war.step() {
            take_step(&mut war, if side == Side::First { level } else { Level::Recruit }).unwrap();
            if war.attack().is_some() {
                attacks[side] += 1;
                decide(&mut war, if attacks[side] % 2 == 0 { side } else { side.enemy() });
            }
        }
        war.front().unwrap().squares(Side::First)
    };
    assert!(squares(Level::Recruit) > squares(Level::Random));
}
