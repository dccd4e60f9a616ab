//! P1 to P3, and the accounts of the original post.

use sandtable_rules::Side;
use sandtable_rules::internal::{BattleResult, Deed, Loss, Occasion, War};

use super::{BORDER, FIRST, SECOND, begin, fixture, read, shipped, win};

/// With seven units a side.
fn starting_at([first, second]: [u8; 2]) -> War {
    let text = BORDER
        .replace(" = 6", " = 7")
        .replace("regiment = [", "regiment = [{ name = 'Scouts', type = 'skirmishers' },");
    let text = text.replace("slant =", &format!("opinion = {first}\nslant ="));
    begin(&read(&text.replace("\"The Gazette\"", &format!("\"The Gazette\"\nopinion = {second}"))), 1)
}

/// A win for the first side, in which each side's losses have these saving rolls.
fn losing(rolls: [&[u8]; 2]) -> BattleResult {
    let mut result = BattleResult::won_by(Some(FIRST));
    for (side, &roll) in Side::BOTH.into_iter().flat_map(|side| rolls[side.index()].iter().map(move |it| (side, it))) {
        let mut loss = Loss::new(side, None);
        loss.roll = Some(roll);
        result.losses.push(loss);
    }
    result
}

fn opinion(war: &War) -> [u8; 2] {
    war.opinion().pop().expect("a press campaign").0
}

#[test]
fn p4_the_four_rows_of_the_posts_table() {
    let mut war = starting_at([35, 40]);
    let (third, mut result) = (fixture(&war), losing([&[4, 1, 6, 3], &[2, 5, 4]]));
    result.deeds.extend(third.positions()[..2].iter().map(|&place| Deed::glorious(SECOND, place, None)));
    result.winner = Some(SECOND);
    war.record(result).unwrap();
    assert_eq!(opinion(&war), [25, 45]);

    let (fourth, mut result) = (fixture(&war), losing([&[2, 5], &[1, 4, 3, 3, 6]]));
    let places = fourth.positions();
    result.deeds.extend([Deed::charge(FIRST, None), Deed::glorious(FIRST, places[0], None)]);
    result.deeds.extend([Deed::valiant(SECOND, places[1], None), Deed::valiant(SECOND, places[2], None)]);
    war.record(result).unwrap();
    assert_eq!(war.opinion().iter().map(|level| level.0).collect::<Vec<_>>(), [[35, 40], [25, 45], [30, 40]]);

    let account = war.account(1, FIRST).unwrap();
    let items: Vec<_> = account.items.iter().map(|item| (item.roll, item.points, item.rule)).collect();
    assert_eq!(items, [(Some(2), -5, "P3"), (Some(5), 0, "P3"), (None, 5, "P4"), (None, 5, "P4")]);
    assert_eq!((account.before, account.after), (25, 30));
}

#[test]
fn p1_opinion_starts_at_50_and_after_six_battles_the_higher_wins_whoever_won_them() {
    let mut war = begin(&read(BORDER), 2);
    assert_eq!(opinion(&war), [50, 50]);
    war.record(losing([&[1], &[]])).unwrap();
    for _ in 1..6 {
        assert!(war.ending().is_none());
        win(&mut war, FIRST);
    }
    let ending = war.ending().unwrap();
    assert_eq!(
        (ending.winner, &*ending.reason),
        (Some(SECOND), "After six battles Greater Novia won the war, by 50% to 45%.")
    );
    assert_eq!(war.record(losing([&[], &[]])).unwrap_err().reason, "the campaign is over");
}

#[test]
fn p1_level_opinion_is_a_draw() {
    let mut war = begin(&read(&BORDER.replace("year =", "battles = 1\nyear =")), 2);
    win(&mut war, FIRST);
    assert_eq!(war.ending().unwrap().winner, None);
}

#[test]
fn p1_a_country_at_0_sues_for_peace_at_once() {
    for (rolls, after, winner) in [([&[1, 1, 1][..], &[]], [0, 5], Some(SECOND)), ([&[1, 1], &[1]], [0, 0], None)] {
        let mut war = starting_at([10, 5]);
        war.record(losing(rolls)).unwrap();
        assert_eq!((opinion(&war), war.ending().unwrap().winner), (after, winner));
    }
}

#[test]
fn p1_the_limits_apply_to_the_sum_of_a_battle() {
    let mut war = starting_at([5, 100]);
    let mut result = losing([&[1, 1], &[6, 6]]);
    result.deeds.extend([FIRST, FIRST, SECOND].map(|side| Deed::charge(side, None)));
    war.record(result).unwrap();
    assert_eq!((opinion(&war), war.ending()), ([5, 100], None));
}

#[test]
fn p2_a_small_engagement_opens_a_lost_pitched_battle_brings_a_retreat_and_otherwise_a_die_decides() {
    let (campaign, mut pitched, mut rolled, mut drawn) = (read(BORDER), 0, 0, 0);
    for seed in 0..30 {
        let mut war = begin(&campaign, seed);
        assert_eq!(fixture(&war).occasion, Occasion::Small);
        for battle in 1..6 {
            let last = fixture(&war);
            let winner = [Some(FIRST), Some(SECOND), None][(seed as usize + battle) % 3];
            let winner = winner.or((!last.allows_a_draw()).then_some(FIRST));
            war.record(BattleResult::won_by(winner)).unwrap();
            let next = fixture(&war);
            if let (Occasion::Pitched, Some(winner)) = (last.occasion, winner) {
                assert_eq!(next.occasion, Occasion::Rearguard(winner.enemy()));
                assert_eq!([winner, winner.enemy()].map(|side| next.units(side).len()), [6, 3]);
                assert_eq!(next.scenario.winner_at_limit, Some(winner.enemy()));
                continue;
            }
            let is_low = ["showed 1", "showed 2", "showed 3"].iter().any(|roll| next.why.contains(roll));
            assert_eq!(next.occasion, if is_low { Occasion::Pitched } else { Occasion::Small });
            (pitched, rolled) = (pitched + u32::from(is_low), rolled + 1);
            drawn += u32::from(last.occasion == Occasion::Pitched);
        }
    }
    assert!(drawn > 0 && (rolled * 2 / 5..rolled * 3 / 5).contains(&pitched), "{pitched} of {rolled}");
}

#[test]
fn p3_the_campaign_rolls_for_each_loss_and_saves_about_half() {
    let (campaign, mut saved) = (read(BORDER), 0);
    for seed in 0..40 {
        let (mut war, mut result) = (begin(&campaign, seed), BattleResult::won_by(Some(FIRST)));
        result.lose(SECOND, 5);
        war.record(result).unwrap();
        let passed = war.account(0, SECOND).unwrap().items.iter().filter(|item| item.roll.unwrap() >= 4).count() as u8;
        assert_eq!(opinion(&war), [50, 25 + 5 * passed]);
        saved += passed;
    }
    assert!((80..120).contains(&saved), "{saved}");
}

#[test]
fn p3_a_regiment_that_is_not_saved_keeps_its_name_and_honours_and_lets_its_like_go_first() {
    let campaign = shipped("mowabe");
    let mut replaced = 0;
    for seed in 0..12 {
        let (mut war, mut unhurt) = (begin(&campaign, seed), begin(&campaign, seed));
        let (first, mut result) = (fixture(&war), losing([&[1], &[]]));
        let named = |&unit: &_| first.scenario.piece(unit).name.ends_with("Askaris");
        let unit = first.units(FIRST).into_iter().find(named).unwrap();
        result.losses[0].unit = Some(unit);
        war.record(result).unwrap();
        win(&mut unhurt, FIRST);

        let name = &first.scenario.piece(unit).name;
        let colours = war.regiments(FIRST).into_iter().find(|colours| colours.name == *name).unwrap();
        assert_eq!((colours.battles, colours.reverses, colours.honours.len()), (vec![1], vec![1], 1));
        let [next, otherwise] = [&war, &unhurt].map(|war| fixture(war).scenario);
        assert!(next.pieces.iter().map(|piece| piece.kind).eq(otherwise.pieces.iter().map(|piece| piece.kind)));
        if fixture(&war).occasion == Occasion::Small {
            assert!(next.pieces.iter().all(|piece| piece.name != *name));
            replaced += usize::from(otherwise.pieces.iter().any(|piece| piece.name == *name));
        }
    }
    assert!(replaced > 0);
}
