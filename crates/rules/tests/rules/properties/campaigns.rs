//! A mangled campaign, or a mangled save of one, is refused or can be fought.

use rand::RngExt;
use rand::seq::IndexedRandom;
use sandtable_rules::internal::{Campaign, ShippedCampaign, Step, War};
use sandtable_rules::{BySide, Seat};
use serde_json::{Value, json};

use super::games::whim;
use super::mangling::{assert_each_has_a_line_and_a_cause, graft, mangled};
use super::trials::{Exhibit, Trials};
use crate::campaigns::supply::CORNER;
use crate::campaigns::{BORDER, everything, wage};
use crate::saves::resealed;

pub fn specimens() -> Vec<String> {
    let shipped = ShippedCampaign::all().into_iter().map(|shipped| shipped.campaign().source.clone());
    shipped.chain([BORDER, CORNER].map(String::from)).collect()
}

fn begin(text: &str, seed: u64) -> Result<War, sandtable_rules::ScenarioError> {
    let campaign = Campaign::parse("mangled.toml", text)?;
    Ok(War::new(campaign, BySide::from_fn(|_| Seat::human()), seed).expect("a valid campaign can begin"))
}

#[test]
fn a_mangled_campaign_is_refused_with_a_line_or_else_can_be_fought() {
    let specimens = specimens();
    let trials = Trials::default().run("campaigns", 600, |seed, chance| {
        let [text, donor] = [0; 2].map(|_| specimens.choose(chance).unwrap());
        let text = mangled(text, donor, chance);
        let _exhibit = Exhibit(&text);
        let begun = begin(&text, seed).map_err(|error| assert_each_has_a_line_and_a_cause(&error, &text));
        let Ok(mut war) = begun else { return false };
        wage(&mut war, 2);
        assert_eq!(everything(&War::from_json(&war.to_json()).unwrap()), everything(&war));
        true
    });
    trials.pass_both_ways();
}

/// After two battles: waiting for an order or a muster, if it has them, and some way into the third.
fn saves(text: &str) -> Vec<Value> {
    let (mut war, chance) = (begin(text, 1).expect("it is valid"), &mut rand::SeedableRng::seed_from_u64(1));
    wage(&mut war, 2);
    let mut saves = vec![war.to_json()];
    while let Some(&order) = war.orders().first() {
        war.order(order).expect("it is listed");
    }
    while let Step::Muster(call_up) = war.step().clone() {
        saves.push(war.to_json());
        war.muster(&call_up.suggestion).expect("it is suggested");
    }
    if let Some(mut game) = war.fight() {
        (0..5).for_each(|_| drop(game.play(whim(game.battle(), chance))));
        war.keep(game).expect("it is the war's own battle");
        saves.push(war.to_json());
    }
    saves.iter().map(|save| serde_json::from_str(save).expect("a save is JSON")).collect()
}

#[test]
fn a_saved_campaign_with_any_part_changed_and_sealed_again_is_refused_or_goes_on() {
    let saves: Vec<_> = specimens().iter().flat_map(|text| saves(text)).collect();
    let trials = Trials::default().run("saved campaigns", 400, |_, chance| {
        let [save, donor] = [0; 2].map(|_| saves.choose(chance).unwrap());
        let text = resealed(&save.to_string(), |save| match ["/history", "/step", "/campaign", ""].choose(chance) {
            Some(&"/campaign") => {
                let [own, theirs] = [&*save, donor].map(|it| it["campaign"].as_str().unwrap());
                save["campaign"] = json!(mangled(own, theirs, chance));
            }
            Some(part) => {
                for _ in 0..chance.random_range(1..=2) {
                    graft(save.pointer_mut(part).unwrap(), donor.pointer(part).unwrap(), chance);
                }
            }
            None => {}
        });
        let _exhibit = Exhibit(&text);
        let Ok(mut war) = War::from_json(&text) else { return false };
        everything(&war);
        wage(&mut war, 1);
        everything(&war);
        war.take_back();
        everything(&war);
        true
    });
    trials.pass_both_ways();
}
