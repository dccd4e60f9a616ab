//! Front pages, honours and the story so far.

use std::collections::HashSet;

use sandtable_rules::Side;
use sandtable_rules::internal::{BattleResult, Deed, Engraving, FrontPage, Loss, War};

use super::{BORDER, FIRST, SECOND, begin, fixture, played, read, shipped, wage, win};

fn pages(war: &War, side: Side) -> Vec<FrontPage> {
    (0..war.history().len()).map(|chapter| war.front_page(chapter, side).expect("a page for each battle")).collect()
}

fn body(page: &FrontPage) -> String {
    page.columns.iter().map(|column| column.text.as_str()).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_page_is_whole_and_no_paper_repeats_a_headline_or_a_column() {
    let mut engravings = HashSet::new();
    for (campaign, seed) in
        [shipped("scailand"), read(BORDER)].iter().flat_map(|it| (0..25).map(move |seed| (it, seed)))
    {
        let mut war = begin(campaign, seed);
        wage(&mut war, 6);
        for side in Side::BOTH {
            let mut printed = HashSet::new();
            for page in pages(&war, side) {
                let all = format!("{} | {} | {} | {}", page.headline, page.subheading, page.caption, body(&page));
                let flaws = ["{", "  ", " .", " ,", "the The", "the the", "no units", "one units"];
                assert!(flaws.iter().all(|flaw| !all.contains(flaw)) && page.headline.len() < 70, "{all}");
                for text in page.columns.iter().map(|column| &column.text).chain([&page.headline]) {
                    assert!(text.starts_with(char::is_uppercase) && printed.insert(text.clone()), "{text}");
                }
                engravings.insert(page.engraving);
            }
        }
    }
    assert_eq!(engravings, Engraving::ALL.into());
}

#[test]
fn the_two_papers_differ_in_their_pictures_and_do_not_borrow_from_the_last_issue() {
    for seed in 0..25 {
        let mut war = begin(&shipped("scailand"), seed);
        wage(&mut war, 6);
        let issues: Vec<_> = pages(&war, FIRST).into_iter().zip(pages(&war, SECOND)).collect();
        for (first, second) in &issues {
            assert!(first.engraving != second.engraving || first.engraving == Engraving::Peace, "{seed}");
        }
        for pair in issues.windows(2) {
            let views = pair.iter().flat_map(|(first, second)| [first, second]).map(|page| &page.columns[2].text);
            let mut printed = HashSet::new();
            for sentence in views.flat_map(|view| view.split(". ")) {
                assert!(printed.insert(sentence), "{seed}: {sentence}");
            }
        }
    }
}

#[test]
fn a_page_counts_as_the_account_does_and_tells_a_disputed_position_once() {
    for seed in 0..12 {
        let (mut war, mut result) = (begin(&shipped("scailand"), seed), BattleResult::won_by(Some(FIRST)));
        let battle = fixture(&war);
        let position = battle.positions().into_iter().find(|name| !name.contains(&battle.place)).unwrap();
        result.lose(SECOND, 4);
        result.losses.iter_mut().zip([1, 6, 6, 6]).for_each(|(loss, roll)| loss.roll = Some(roll));
        result.deeds.extend([Deed::glorious(FIRST, position, None), Deed::valiant(SECOND, position, None)]);
        war.record(result).unwrap();
        for page in Side::BOTH.map(|side| war.front_page(0, side).unwrap()) {
            let (name, all) = (position.trim_start_matches("The "), format!("{} {}", page.headline, body(&page)));
            assert!(all.matches(name).count() == 1 && page.columns[1].text.contains("four units"), "{all}");
        }
    }
}

#[test]
fn a_page_stays_as_it_was_printed_and_the_last_announces_the_peace() {
    let mut war = begin(&shipped("mowabe"), 1);
    wage(&mut war, 2);
    let early = pages(&war, SECOND);
    wage(&mut war, 4);
    let all = pages(&war, SECOND);
    assert_eq!((&all[..2], all.last().unwrap().engraving), (&early[..], Engraving::Peace));
    assert!(all[0].masthead == "The Oru Herald" && all[0].date.ends_with("1896") && all[0].date != all[1].date);
    assert_eq!(war.front_page(all.len(), SECOND), None);
}

#[test]
fn a_loyal_paper_hides_a_defeat_behind_a_deed_and_a_critical_one_does_not() {
    let engraving = |loser: Side| {
        let (mut war, mut result) = (begin(&read(BORDER), 0), BattleResult::won_by(Some(loser.enemy())));
        result.deeds.push(Deed::valiant(loser, fixture(&war).positions()[0], None));
        war.record(result).unwrap();
        war.front_page(0, loser).unwrap().engraving
    };
    assert_eq!(Side::BOTH.map(engraving), [Engraving::Defeat, Engraving::Defence]);
}

#[test]
fn deeds_and_losses_reach_the_page_and_the_colours() {
    let (mut war, mut result) = (begin(&read(BORDER), 0), BattleResult::won_by(Some(SECOND)));
    let battle = fixture(&war);
    let piece = |id| battle.scenario.piece_called(id).ok();
    result.losses.push(Loss::new(FIRST, piece("3rd")));
    result.losses[0].roll = Some(1);
    result.deeds.push(Deed::charge(SECOND, piece("lancers")));
    war.record(result).unwrap();
    win(&mut war, FIRST);

    let [beaten, victorious] = Side::BOTH.map(|side| body(&war.front_page(0, side).unwrap()).to_lowercase());
    assert!(beaten.contains("the 3rd foot") && victorious.contains("the lancers"), "{beaten}\n{victorious}");
    let lancers = war.regiments(SECOND).swap_remove(3);
    let honours: Vec<_> = lancers.honours.iter().map(|honour| (honour.battle, honour.text.clone())).collect();
    assert_eq!(honours, [(1, battle.place.clone()), (1, format!("Charge at {}", battle.place))]);
    assert_eq!((&*lancers.name, lancers.battles), ("The Lancers", vec![1, 2]));
}

#[test]
fn the_story_tells_the_last_battles_the_opinion_and_the_battle_in_hand() {
    let mut war = begin(&read(BORDER), 0);
    let first = fixture(&war).place;
    win(&mut war, SECOND);
    war.keep(played(&war, 40)).unwrap();
    let (next, turn) = (fixture(&war), war.game().unwrap().battle().turn());
    let expected = format!(
        "One battle has been fought. Greater Novia won the small engagement at {first}. Public opinion stands at 50% \
         for Ustoria and 50% for Greater Novia. The {} at {} is in turn {turn}.",
        next.occasion.name(),
        next.place
    );
    assert_eq!(war.story(), expected);
}
