//! Campaigns, as they are typed and as they are saved.

use std::collections::BTreeSet;

use sandtable_rules::internal::{Campaign, FileKind, Step, War};

use super::{assert_described, assert_kept, assert_plays_on, description, opened, stored};
use crate::campaigns::{begin, everything, wage};

#[test]
fn every_saved_campaign_comes_back_whole_and_goes_on_to_its_end() {
    let mut moments = BTreeSet::new();
    for path in stored("campaigns", "json") {
        let mut war = opened(&path, War::load(&path));
        assert_eq!(FileKind::of(&path), FileKind::SavedWar, "{}", path.display());
        assert_described(&path, &description::war(&war));
        assert_kept(&path, &war.to_json());
        let moment = match war.step() {
            Step::Order(_) => "order",
            Step::Muster(_) => "muster",
            Step::Battle(_) if war.game().is_some() => "mid-battle",
            Step::Battle(_) => "battle",
            _ => "over",
        };
        moments.insert(format!("{} {moment}", if war.campaign().press().is_some() { "press" } else { "supply" }));
        war.fight().into_iter().for_each(|game| assert_plays_on(&path, game));
        wage(&mut war, 25);
        assert!(everything(&war) == everything(&opened(&path, War::from_json(&war.to_json()))), "{}", path.display());
        assert!(war.ending().is_some(), "{}", path.display());
    }
    let press = ["press battle", "press mid-battle", "press over"];
    let supply = ["supply battle", "supply mid-battle", "supply muster", "supply order", "supply over"];
    assert_eq!(Vec::from_iter(moments), [&press[..], &supply].concat());
}

#[test]
fn every_campaign_file_reads_as_it_did_and_can_be_fought() {
    for path in stored("campaigns", "toml") {
        let campaign = opened(&path, Campaign::load(&path));
        assert_eq!(FileKind::of(&path), FileKind::Campaign, "{}", path.display());
        assert_described(&path, &description::campaign(&campaign));
        let mut war = begin(&campaign, 1);
        wage(&mut war, 25);
        assert!(war.ending().is_some(), "{}", path.display());
    }
}
