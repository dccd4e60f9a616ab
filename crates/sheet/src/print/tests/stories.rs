use sandtable_ai::{Level, take_step};
use sandtable_rules::internal::{Emphasis, ShippedCampaign, War};

use super::fit::assert_tidy;
use super::*;

#[test]
fn an_arrow_says_how_long_it_takes_from_where_the_last_phase_left_its_piece() {
    let plan = r#"
        [[plan]]
        arrow = [{ unit = "fusiliers", path = [[240, 475], [240, 430]] }]
        [[plan]]
        arrow = [{ unit = "fusiliers", path = [[240, 430], [240, 310]] }]
    "#;
    let pack = pack(Source::Scenario(&altered("umm-sidra", &[], plan)), None, &[Section::Plan]);
    assert_tidy(&pack);
    // Rifles go 200 paces, which is 50 mm.
    assert_says(&text(&pack.pages()[..1]), &["(a) 1 turn", "Fusiliers (3) 24, 47.5 to 24, 43: 1 turn"]);
    assert_says(&text(&pack.pages()[1..]), &["(a) 3 turns"]);
}

#[test]
fn a_report_has_a_map_for_each_turn_and_tells_every_loss() {
    for game in ["first-patrol", "bir-sallam"].map(|id| fought(shipped(id))) {
        let pack = pack(Source::Game(&game), None, &[Section::Report]);
        assert_tidy(&pack);
        let turns: Vec<_> = pack.pages().iter().filter(|page| page.title == "Turn by turn").collect();
        let headings =
            turns.iter().flat_map(|page| lines(page)).filter_map(|(text, _)| text.strip_prefix("Turn ")?.parse().ok());
        assert_eq!(headings.collect::<Vec<u16>>(), (1..=game.battle().turn()).collect::<Vec<_>>());
        let maps = turns.iter().flat_map(|page| &page.content.items).filter(|item| matches!(item, Item::Clipped(..)));
        assert!(maps.count() >= game.battle().turn().into());
        let dispatches =
            game.record().iter().flat_map(|entry| &entry.events).filter_map(|event| event.dispatch(game.scenario()));
        let grave: Vec<_> =
            dispatches.filter(|dispatch| dispatch.emphasis == Emphasis::Grave).map(|grave| grave.text).collect();
        assert!(!grave.is_empty());
        assert_says(&text(turns), &grave.iter().map(String::as_str).collect::<Vec<_>>());
    }
}

#[test]
fn a_war_prints_each_battle_with_its_front_pages_and_then_the_next() {
    for shipped in ShippedCampaign::all() {
        let mut war = War::new(shipped.campaign(), BySide::from_fn(|_| Seat::new("recruit")), 3).unwrap();
        while war.battles().count() < 2 || war.fixture().is_none() {
            take_step(&mut war, Level::Recruit).unwrap();
        }
        let whole = pack(Source::War(&war), None, &[Section::War]);
        assert_tidy(&whole);
        assert_eq!(whole.pages().iter().filter(|page| page.title.starts_with("Battle 2: ")).count(), 1);
        let papers: Vec<_> = Side::BOTH.into_iter().filter_map(|side| war.front_page(1, side)).collect();
        assert_eq!(papers.is_empty(), war.front().is_some());
        papers.iter().for_each(|paper| {
            assert_says(&text(whole.pages()), &[&paper.masthead, &paper.headline, &paper.columns[0].text])
        });

        let next = Pack::new(Source::War(&war), &Options::usual(Source::War(&war))).unwrap();
        assert_says(&text(&next.pages()[..1]), &[&war.fixture().unwrap().scenario.title, "Legend"]);
    }
}
