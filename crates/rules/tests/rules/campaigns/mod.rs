//! The press and supply campaigns.

mod opinion;

use std::sync::Arc;

use sandtable_rules::{BattleResult, BySide, Campaign, Fixture, Seat, ShippedCampaign, Side, War};

const FIRST: Side = Side::First;
const SECOND: Side = Side::Second;

/// Every regiment is in every battle but the rearguard action, and two of each side's six are cavalry.
const BORDER: &str = r#"format = 1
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

fn begin(campaign: &Arc<Campaign>, seed: u64) -> War {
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
