//! Whole campaigns with every battle fought by recruits. They are seeded, so every machine prints the same but for the
//! times.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use rayon::prelude::*;
use sandtable_ai::{Level, take_step};
use sandtable_rules::internal::{Campaign, Effort, Landscape, Occasion, Order, ShippedCampaign, Step, War};
use sandtable_rules::{BySide, Seat, Side};

const WARS: u64 = 50;
/// Of each effort on each landscape.
const ATTACKS: u64 = 200;

fn main() {
    for shipped in ShippedCampaign::all() {
        let campaign = shipped.campaign();
        let mut pairings = vec![[Level::Recruit; 2]];
        if campaign.map().is_some() {
            pairings.extend([[Level::Recruit, Level::Random], [Level::Random, Level::Recruit]]);
        }
        for levels in pairings {
            println!("{}: orders by {} and {}", shipped.id(), levels[0].word(), levels[1].word());
            report(&(0..WARS).into_par_iter().map(|seed| wage(&campaign, BySide(levels), seed)).collect::<Vec<_>>());
        }
        if campaign.map().is_some() {
            attacks(campaign.rules.id);
        }
    }
}

fn begin(campaign: &Arc<Campaign>, seed: u64) -> War {
    War::new(Arc::clone(campaign), BySide::from_fn(|_| Seat::new(Level::Recruit.word())), seed).expect("it can begin")
}

/// With the seconds that it took.
fn wage(campaign: &Arc<Campaign>, levels: BySide<Level>, seed: u64) -> (War, f64) {
    let (start, mut war) = (Instant::now(), begin(campaign, seed));
    while war.ending().is_none() {
        let level = if let &Step::Order(side) = war.step() { levels[side] } else { Level::Recruit };
        take_step(&mut war, level).expect("the computer's steps are legal");
    }
    (war, start.elapsed().as_secs_f64())
}

fn report(wars: &[(War, f64)]) {
    let won_by = |winner| wars.iter().filter(|(war, _)| war.ending().is_some_and(|it| it.winner == winner)).count();
    let mean = |of: fn(&(War, f64)) -> f64| wars.iter().map(of).sum::<f64>() / wars.len() as f64;
    println!(
        "  first side {}, second {}, drawn {}; mean {:.1} battles in {:.2} s",
        won_by(Some(Side::First)),
        won_by(Some(Side::Second)),
        won_by(None),
        mean(|(war, _)| war.battles().count() as f64),
        mean(|(_, seconds)| *seconds),
    );
    if wars.iter().all(|(war, _)| war.front().is_some()) {
        let squares = mean(|(war, _)| war.front().map_or(0.0, |front| front.squares(Side::First) as f64));
        println!("  the first side ends with {squares:.1} squares");
    }
    let mut kinds = BTreeMap::<_, (u32, u32)>::new();
    for (fixture, result) in wars.iter().flat_map(|(war, _)| war.battles()) {
        let (side, role) = match fixture.occasion {
            Occasion::Attack(attack) => (attack.attacker, "attacker"),
            Occasion::Rearguard(retreating) => (retreating.enemy(), "pursuer"),
            _ => (Side::First, "first side"),
        };
        let (fought, won) = kinds.entry((fixture.occasion.name(), role)).or_default();
        (*fought, *won) = (*fought + 1, *won + u32::from(result.winner == Some(side)));
    }
    for ((kind, role), (fought, won)) in kinds {
        println!("  {kind}: {fought} fought, {won} won by the {role}");
    }
}

/// Each is the first battle of a campaign on three squares.
fn attacks(rules: &str) {
    println!("{rules}: attacks won, of {ATTACKS} limited and {ATTACKS} all-out");
    use Landscape::{Clear, River, Town, TownOnRiver, Woods};
    for ground in [Clear, Woods, Town, River, TownOnRiver].map(Landscape::word) {
        let text = format!(
            r#"format = 1
            title = "One attack"
            rules = "{rules}"
            campaign = "supply"
            map = {{ ground = ["clear {ground} clear"] }}
            side = [{{ name = "Attacker", holds = ["A1"] }}, {{ name = "Defender" }}]"#
        );
        let campaign = Campaign::parse("one attack", &text).expect("it is valid");
        let succeeds = |effort, seed| {
            let mut war = begin(&campaign, seed);
            war.order(Order::Attack("B1".parse().expect("it is a cell"), effort)).expect("it is legal");
            while war.history().is_empty() {
                take_step(&mut war, Level::Recruit).expect("the computer's steps are legal");
            }
            war.battles().any(|(_, result)| result.winner == Some(Side::First))
        };
        let wins = Effort::ALL.map(|effort| (0..ATTACKS).into_par_iter().filter(|&it| succeeds(effort, it)).count());
        println!("  {ground:14} {:4} {:4}", wins[0], wins[1]);
    }
}
