//! The press and supply campaigns.

mod deeds;
mod deeds_in_scailand;
mod files;
mod newspapers;
mod opinion;
mod results;
mod saves;
pub mod supply;

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use sandtable_rules::internal::{BattleResult, Campaign, Deed, Fixture, Loss, ShippedCampaign, Step, War};
use sandtable_rules::{BySide, Game, Seat, Side};

use crate::conformance::playout::choose;

const FIRST: Side = Side::First;
const SECOND: Side = Side::Second;

/// Every regiment is in every battle but the rearguard action, and two of each side's six are cavalry.
pub const BORDER: &str = r#"format = 1
title = "The Border War"
rules = "brigadier"
campaign = "press"
year = 1861

[forces]
small = 6
pitched = 6
rearguard = 3
pursuit = 6

[[side]]
name = "Ustoria"
adjective = "Ustorian"
newspaper = "The Courier"
slant = "critical"
commander = [{ name = "General Aver" }, { name = "Colonel Brand" }]
regiment = [
  { name = "1st Foot", type = "infantry", weapon = "musket" },
  { name = "2nd Foot", type = "infantry", weapon = "musket" },
  { name = "3rd Foot", type = "infantry", weapon = "musket" },
  { name = "Blue Hussars", type = "light-cavalry" },
  { name = "Grey Dragoons", type = "cavalry" },
  { name = "Field Battery", type = "foot-artillery" },
]

[[side]]
name = "Greater Novia"
newspaper = "The Gazette"
regiment = [
  { name = "Guards", type = "infantry", weapon = "musket", elite = true },
  { name = "1st Line", type = "infantry", weapon = "musket" },
  { name = "2nd Line", type = "infantry", weapon = "musket" },
  { name = "The Lancers", type = "cavalry" },
  { name = "Cuirassiers", type = "cavalry" },
  { name = "Horse Battery", type = "horse-artillery" },
]
"#;

#[track_caller]
fn read(text: &str) -> Arc<Campaign> {
    Campaign::parse("test.toml", text).unwrap_or_else(|error| panic!("{error}"))
}

fn shipped(id: &str) -> Arc<Campaign> {
    ShippedCampaign::find(id).expect("a shipped campaign").campaign()
}

pub fn begin(campaign: &Arc<Campaign>, seed: u64) -> War {
    War::new(campaign.clone(), BySide::from_fn(|_| Seat::human()), seed).expect("a first battle")
}

#[track_caller]
fn fixture(war: &War) -> Fixture {
    war.fixture().expect("a battle to be fought").clone()
}

/// Records a win with no losses and no deeds.
#[track_caller]
fn win(war: &mut War, side: Side) {
    assert_eq!(war.record(BattleResult::won_by(Some(side))), Ok(()));
}

/// Gives the suggested picks until there is a battle.
fn muster(war: &mut War) {
    while let Step::Muster(call_up) = war.step() {
        assert_eq!(war.muster(&call_up.suggestion.clone()), Ok(()));
    }
}

/// Gives random orders until there is a battle or the war is over.
fn march(war: &mut War, chance: &mut Pcg32) {
    while let Some(&order) = war.orders().choose(chance) {
        assert_eq!(war.order(order), Ok(()));
    }
    muster(war);
}

/// The next battle, after up to so many random actions.
fn played(war: &War, actions: usize) -> Game {
    let (mut game, mut chance) = (war.fight().expect("a battle to be fought"), Pcg32::seed_from_u64(war.seed()));
    for _ in 0..actions {
        if game.battle().outcome().is_none() {
            game.play(choose(game.battle(), &mut chance)).expect("a listed action");
        }
    }
    game
}

/// A result that could have happened, with names or without.
fn invented(fixture: &Fixture, chance: &mut Pcg32) -> BattleResult {
    let is_drawn = fixture.allows_a_draw() && chance.random_ratio(1, 6);
    let mut result = BattleResult::won_by(Side::BOTH.choose(chance).copied().filter(|_| !is_drawn));
    let (is_named, places) = (chance.random_ratio(3, 4), fixture.positions());
    let mut survivors = BySide::from_fn(|side| fixture.units(side));
    for side in Side::BOTH {
        let units = survivors[side].len();
        let most = if result.winner == Some(side.enemy()) { units / 2 } else { (units / 3).saturating_sub(1) };
        for _ in 0..chance.random_range(0..=most) {
            let place = chance.random_range(0..survivors[side].len());
            result.losses.push(Loss::new(side, Some(survivors[side].remove(place)).filter(|_| is_named)));
        }
    }
    for side in Side::BOTH {
        let unit = survivors[side].choose(chance).copied().filter(|_| is_named);
        let has_killed = result.losses_of(side.enemy()).next().is_some();
        let deeds = [
            places.get(2).map(|&place| Deed::glorious(side, place, unit)),
            places.get(side.index()).map(|&place| Deed::valiant(side, place, unit)),
            fixture.cavalry(side).pop().filter(|_| has_killed).map(|it| Deed::charge(side, is_named.then_some(it))),
        ];
        result.deeds.extend(deeds.into_iter().flatten().filter(|_| chance.random_ratio(2, 5)));
    }
    result
}

/// Invents orders and results for up to so many battles.
pub fn wage(war: &mut War, battles: usize) {
    let mut chance = Pcg32::seed_from_u64(war.seed());
    for _ in 0..battles {
        march(war, &mut chance);
        let Some(result) = war.fixture().map(|fixture| invented(fixture, &mut chance)) else { return };
        assert_eq!(war.record(result), Ok(()));
    }
}

/// Everything that a front end can ask of a war, as text.
pub fn everything(war: &War) -> String {
    let pages = |chapter| Side::BOTH.map(|side| (war.account(chapter, side), war.front_page(chapter, side)));
    let chapter = |chapter| (war.summary(chapter), war.front_after(chapter), pages(chapter));
    let chapters: Vec<_> = (0..=war.history().len()).map(chapter).collect();
    let stakes = war.fight().and_then(|game| war.stakes(&game));
    let regiments = Side::BOTH.map(|side| war.regiments(side));
    format!("{:?}", (war.story(), war.opinion(), war.front(), war.orders(), chapters, regiments, stakes))
}

#[test]
fn every_shipped_campaign_runs_to_its_end_and_stages_battles_without_a_warning() {
    let ids: Vec<_> = ShippedCampaign::all().into_iter().map(ShippedCampaign::id).collect();
    assert_eq!(ids, ["scailand", "mowabe", "ww2"]);
    for (campaign, seed) in ids.into_iter().map(shipped).flat_map(|it| (0..8).map(move |seed| (it.clone(), seed))) {
        let mut war = begin(&campaign, seed);
        wage(&mut war, 25);
        assert!(campaign.warnings.is_empty() && war.story().ends_with(&war.ending().unwrap().reason));
        for (fixture, _) in war.battles() {
            assert_eq!(fixture.scenario.warnings, [], "{}", fixture.scenario.source);
            assert!(fixture.scenario.title.contains(&fixture.place) && fixture.positions().len() >= 3);
        }
    }
}
