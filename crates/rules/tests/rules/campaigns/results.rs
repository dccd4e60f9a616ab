//! Results that are played, typed, refused and taken back.

use sandtable_rules::Side;
use sandtable_rules::internal::{BattleResult, Deed, DeedKind, Loss, Order, War};

use super::{BORDER, FIRST, SECOND, begin, everything, fixture, march, played, read, shipped, wage};

const TO_THE_END: usize = 50_000;

/// The same nations, with the French and Indian War's units.
fn in_the_backwoods() -> String {
    let text = BORDER.replace("brigadier", "french-indian").replace("\"infantry\", weapon = \"musket\"", "\"line\"");
    let text = text.replace(", elite = true", "").replace("light-cavalry", "light").replace("cavalry", "warriors");
    text.replace("foot-artillery", "medium-artillery").replace("horse-artillery", "light-artillery")
}

/// As a player might type it: in another order, and in small letters.
fn retyped(result: &BattleResult) -> BattleResult {
    let mut typed = BattleResult::won_by(result.winner);
    typed.losses.extend(result.losses.iter().rev().map(|loss| Loss::new(loss.side, loss.unit)));
    typed.deeds.extend(result.deeds.iter().rev().map(|deed| match (deed.kind, &deed.position) {
        (DeedKind::Glorious, Some(place)) => Deed::glorious(deed.side, place.to_lowercase(), deed.unit),
        (_, Some(place)) => Deed::valiant(deed.side, place.to_lowercase(), deed.unit),
        (_, None) => Deed::charge(deed.side, deed.unit),
    }));
    typed
}

#[test]
fn a_typed_result_and_the_same_result_played_give_the_same_campaign_under_every_rule_set() {
    let campaigns = [shipped("scailand"), shipped("mowabe"), shipped("ww2"), read(BORDER), read(&in_the_backwoods())];
    let (mut losses, mut deeds) = (0, 0);
    for campaign in campaigns {
        let mut war = begin(&campaign, 3);
        for _ in 0..3 {
            march(&mut war, &mut rand::SeedableRng::seed_from_u64(1));
            let (game, mut typed, mut counted) = (played(&war, TO_THE_END), war.clone(), war.clone());
            let mut result = BattleResult::of(&game);
            assert_eq!(game.report().losses.len(), usize::from(game.battle().turn()));
            war.conclude(&game).unwrap();
            typed.record(retyped(&result)).unwrap();
            assert!(typed.to_json() == war.to_json(), "{}", campaign.rules.id);
            (losses, deeds) = (losses + result.losses.len(), deeds + result.deeds.len());

            result.losses.iter_mut().for_each(|loss| loss.unit = None);
            result.deeds.iter_mut().for_each(|deed| deed.unit = None);
            counted.record(result).unwrap();
            assert_eq!((counted.opinion(), counted.front()), (war.opinion(), war.front()));
        }
    }
    assert!(losses > 20 && deeds > 3, "{losses} losses, {deeds} deeds");
}

#[track_caller]
fn refused(war: &War, reason: &str, edit: impl FnOnce(&mut BattleResult)) {
    let (mut copy, mut result) = (war.clone(), BattleResult::won_by(Some(FIRST)));
    edit(&mut result);
    let objection = copy.record(result).expect_err(reason).to_string();
    assert!(objection.contains(reason), "{objection}");
    assert!(copy.to_json() == war.to_json());
}

#[test]
fn impossible_losses_are_refused_with_the_reason_and_change_nothing() {
    let war = begin(&read(BORDER), 0);
    let piece = |id| fixture(&war).scenario.piece_called(id).ok();
    refused(&war, "Ustoria had only 6 units in this battle, and so cannot have lost 7 (P3)", |it| it.lose(FIRST, 7));
    refused(&war, "3rd Foot cannot be lost twice", |it| it.losses.extend([Loss::new(FIRST, piece("3rd")); 2]));
    refused(&war, "Guards is not a unit of Ustoria", |it| it.losses.push(Loss::new(FIRST, piece("guards"))));
    refused(&war, "General Aver is not a unit", |it| it.losses.push(Loss::new(FIRST, piece("aver"))));
    refused(&war, "from 1 to 6", |it| {
        it.lose(FIRST, 1);
        it.losses[0].roll = Some(7);
    });
    let stranger = fixture(&begin(&shipped("mowabe"), 0)).units(SECOND).pop();
    refused(&war, "not in this battle", |it| it.losses.push(Loss::new(SECOND, stranger)));
}

#[test]
fn a_side_whose_losses_ended_the_battle_has_neither_won_nor_drawn() {
    let verdict = |war: &War, winner, losses: [u16; 2]| {
        let mut result = BattleResult::won_by(winner);
        Side::BOTH.into_iter().for_each(|side| result.lose(side, losses[side.index()]));
        war.check(&result).err().map(|objection| objection.rule)
    };
    let [scailand, mowabe, mut attack] = ["scailand", "mowabe", "ww2"].map(|id| begin(&shipped(id), 0));
    march(&mut attack, &mut rand::SeedableRng::seed_from_u64(1));
    refused(&scailand, "Ustoria cannot have won with 6 units lost: losing 4 loses this battle (S7)", |it| {
        it.lose(FIRST, 6)
    });
    let verdicts = [[3, 0], [4, 1], [4, 4]].map(|losses| verdict(&scailand, Some(FIRST), losses));
    assert_eq!((verdicts, verdict(&scailand, None, [0, 4])), ([None, Some("S7"), Some("S7")], Some("S7")));

    let all = fixture(&attack).units(FIRST).len() as u16;
    assert_eq!([all - 1, all].map(|lost| verdict(&attack, Some(FIRST), [lost, 0])), [None, Some("W8")]);

    // M7: one attack can bring both sides to their total.
    let [own, other] = Side::BOTH.map(|side| fixture(&mowabe).units(side).len() as u16);
    let losses = [[own / 3 - 1, 0], [own / 3, 0], [own / 3, other / 3], [own, other / 3]];
    assert_eq!(losses.map(|losses| verdict(&mowabe, Some(FIRST), losses)), [None, Some("M7"), None, Some("M7")]);
}

#[test]
fn impossible_deeds_are_refused_with_the_reason_and_change_nothing() {
    let war = begin(&read(BORDER), 0);
    let battle = fixture(&war);
    let (piece, places) = (|id| battle.scenario.piece_called(id).ok(), battle.positions());
    let claim = |reason: &str, losses: [u16; 2], deeds: &[Deed]| {
        refused(&war, reason, |result| {
            Side::BOTH.into_iter().for_each(|side| result.lose(side, losses[side.index()]));
            result.deeds = deeds.into();
        });
    };
    let (take, hold) = (Deed::glorious(FIRST, places[0], None), Deed::valiant(FIRST, places[0], piece("3rd")));
    let (charge, hussars) = (Deed::charge(FIRST, None), Deed::charge(FIRST, piece("blue")));
    let near_miss = Deed::glorious(FIRST, format!("{}x", places[0]), None);
    claim(&format!("did you mean \"{}\"?", places[0]), [0, 0], &[near_miss]);
    claim("counts only once for Ustoria", [0, 0], &[take.clone(), take.clone()]);
    claim("counts only once for Ustoria", [0, 0], &[take, hold.clone()]);
    claim("only one side can have held", [0, 0], &[hold.clone(), Deed::valiant(SECOND, places[0], None)]);
    claim("cannot hold two positions", [0, 0], &[hold.clone(), Deed::valiant(FIRST, places[1], piece("3rd"))]);
    claim("0 units left, too few to hold 1 position", [6, 0], std::slice::from_ref(&hold));
    claim("3rd Foot is not cavalry", [0, 1], &[Deed::charge(FIRST, piece("3rd"))]);
    claim("The Lancers is not a unit of Ustoria", [0, 1], &[Deed::charge(FIRST, piece("lancers"))]);
    claim("claims 2 charges, and the enemy lost 1 unit", [0, 1], &[charge.clone(), hussars.clone()]);
    claim("had 2 cavalry units", [0, 5], &[charge.clone(), charge.clone(), charge]);
    claim("a charge by Blue Hussars counts only once", [0, 2], &[hussars.clone(), hussars]);
    refused(&war, "cannot both be lost and hold", |result| {
        result.losses.push(Loss::new(FIRST, piece("3rd")));
        result.deeds.push(hold);
    });
}

#[test]
fn a_rearguard_action_and_an_attack_cannot_be_drawn() {
    let wars = (0..20).map(|seed| {
        let mut war = begin(&shipped("scailand"), seed);
        wage(&mut war, 2);
        war
    });
    let retreat = wars.into_iter().find(|war| fixture(war).occasion.name() == "rearguard action").unwrap();
    refused(&retreat, "this rearguard action cannot be drawn", |result| result.winner = None);
    let mut attack = begin(&shipped("ww2"), 0);
    march(&mut attack, &mut rand::SeedableRng::seed_from_u64(1));
    refused(&attack, "attack cannot be drawn: name its winner (W3)", |result| result.winner = None);
}

#[test]
fn a_war_takes_only_the_step_that_it_waits_for() {
    let (mut press, mut supply) = (begin(&read(BORDER), 0), begin(&shipped("ww2"), 0));
    refused(&supply, "waiting for the Commonwealth to attack or pass", |_| {});
    assert!(press.order(Order::Pass).unwrap_err().reason.contains("waiting for the result"));
    assert_eq!(press.conclude(&played(&press, 5)).unwrap_err().reason, "the battle is not over yet");
    let other = played(&begin(&read(BORDER), 1), TO_THE_END);
    assert!(press.conclude(&other).is_err() && press.keep(other.clone()).is_err() && supply.keep(other).is_err());
    assert!(press.history().is_empty() && press.game().is_none());
}

#[test]
fn a_result_that_is_taken_back_and_entered_again_meets_the_same_dice() {
    for id in ["scailand", "ww2"] {
        let mut war = begin(&shipped(id), 5);
        assert!(!war.can_take_back() && war.take_back().is_none());
        wage(&mut war, 3);
        let (after, told) = (war.to_json(), everything(&war));
        let result = war.take_back().unwrap();
        assert_eq!((war.battles().count(), fixture(&war).number), (2, 3));
        assert!(result.losses.iter().all(|loss| loss.roll.is_none()));

        let mut other = BattleResult::won_by(Some(result.winner.map_or(FIRST, Side::enemy)));
        other.lose(FIRST, 1);
        war.record(other).unwrap();
        war.take_back().unwrap();
        war.record(result).unwrap();
        assert!(war.to_json() == after && everything(&war) == told);
    }
}

#[test]
fn taking_back_reopens_a_war_that_is_over_and_forgets_the_battle_in_progress() {
    let mut war = begin(&read(BORDER), 1);
    wage(&mut war, 6);
    assert!(war.ending().is_some() && war.take_back().is_some() && war.ending().is_none());
    war.keep(played(&war, 3)).unwrap();
    war.take_back().unwrap();
    assert!(war.game().is_none() && war.fight().unwrap().record().is_empty());
    assert_eq!((fixture(&war).number, war.opinion().len()), (5, 5));
}
