//! Every word that a rule set puts on the table has art.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sandtable_rules::internal::{Draft, Footprint};
use sandtable_rules::{Battle, Dice, Grid, RuleBook, Scenario, Shipped, Side, View};
use sandtable_sheet::{base, counter, die_face, emblem, terrain, token};

/// Every shipped scenario, and some generated ones of every rule set.
fn scenarios() -> impl Iterator<Item = Arc<Scenario>> {
    let texts = RuleBook::all().iter().flat_map(|rules| (0..4).map(|seed| rules.generate(seed)));
    let generated = texts.map(|text| Scenario::parse("generated", &text).expect("a generated scenario is valid"));
    Shipped::all().into_iter().map(Shipped::scenario).chain(generated)
}

/// The table at each step of some random play.
fn views_in_play(scenario: Arc<Scenario>) -> Vec<View> {
    let (mut battle, mut dice, mut chance) = (Battle::new(scenario), Dice::seeded(1), Pcg32::seed_from_u64(1));
    let mut seen = Vec::new();
    for _ in 0..80 {
        seen.push(battle.view(Side::First));
        let actors = battle.actors().into_iter().map(Some).chain([None]);
        let choices: Vec<_> = actors.flat_map(|actor| battle.options(actor)).collect();
        let Some(choice) = choices.choose(&mut chance) else { break };
        battle.apply_quietly(choice.action, &mut dice).expect("an option is legal");
    }
    seen
}

#[test]
fn every_look_marker_and_token_has_art() {
    let views: Vec<View> =
        scenarios().filter(|scenario| scenario.rules.is_enforced()).flat_map(views_in_play).collect();
    for lying in views.iter().flat_map(|view| &view.tokens) {
        let [drawn, stand_in] = [&lying.look, "?"].map(|look| token(look, lying.side, Grid::Square));
        assert_ne!(drawn, stand_in, "{} has no token", lying.look);
    }
    let (mut looks, mut markers) = (HashSet::new(), HashSet::new());
    let known = views.into_iter().flat_map(|view| view.pieces).filter(|piece| !piece.look.is_empty());
    for mut piece in known.collect::<HashSet<_>>() {
        let words = std::mem::take(&mut piece.markers);
        let plain = counter(&piece);
        if looks.insert(piece.look) {
            assert!(!plain.svg().contains("-unknown"), "{} has no figure", piece.look);
            let is_an_element = matches!(piece.footprint, Some(Footprint::Base { .. }));
            assert!(!is_an_element || base(&piece, 50.0).svg().contains("plans-"), "{} has no plan", piece.look);
        }
        let bare = emblem(&piece, 50.0);
        for word in words.into_iter().filter(|word| markers.insert(word.clone())) {
            piece.markers = vec![word];
            assert_ne!(counter(&piece), plain, "{:?} does not show", piece.markers);
            assert!(piece.footprint.is_none() || emblem(&piece, 50.0) != bare, "{:?} has no badge", piece.markers);
        }
    }
}

#[test]
fn a_plain_table_offers_every_look_that_has_art_and_shows_every_status() {
    let plain = RuleBook::all().iter().find(|rules| !rules.is_enforced()).unwrap();
    let files = std::fs::read_dir("../../assets/pieces").unwrap().map(|file| file.unwrap().path());
    let drawn: BTreeSet<_> = files.map(|path| path.file_stem().unwrap().to_string_lossy().into_owned()).collect();
    let stocks = Draft::blank(plain).stocks();
    let mut offered: Vec<_> = stocks.iter().map(|stock| stock.sample.look).chain(["unknown"]).collect();
    offered.sort_unstable();
    assert_eq!(offered, Vec::from_iter(drawn));

    let battle = Battle::new(Scenario::parse("generated", &plain.generate(0)).unwrap());
    let bare = battle.view(Side::First).pieces.swap_remove(1);
    for (status, _) in battle.statuses(bare.id) {
        let mut marked = bare.clone();
        marked.markers = vec![status.into()];
        assert!(counter(&marked) != counter(&bare) && emblem(&marked, 50.0) != emblem(&bare, 50.0), "{status}");
    }
}

fn with_terrain(rules: &RuleBook, word: &str) -> String {
    let text = rules.generate(1);
    let [bare, sides] = [text.find("[[terrain]]"), text.find("[[side]]")];
    let (head, armies) = (&text[..bare.or(sides).unwrap_or_default()], &text[sides.unwrap_or_default()..]);
    format!("{head}[[terrain]]\ntype = \"{word}\"\ncells = [\"A4\"]\n{armies}")
}

/// In the north-west corner, which is out of everyone's way.
const OUTLINE: &str = "outline = [[2, 2], [62, 2], [62, 62], [2, 62]]";
const PATH: &str = "path = [[0, 40], [40, 0]]\nwidth = 20";

/// The rule set's first scenario, if it is on a free table.
fn free_table(rules: &RuleBook) -> Option<Arc<Scenario>> {
    let first = Shipped::all().into_iter().map(Shipped::scenario).find(|scenario| scenario.rules.id == rules.id);
    first.filter(|scenario| scenario.table.size().is_some())
}

fn with_feature(scenario: &Scenario, word: &str, shape: &str) -> String {
    format!("{}\n[[terrain]]\ntype = \"{word}\"\n{shape}\n", scenario.source)
}

#[test]
fn every_kind_of_terrain_on_a_free_table_has_art_of_its_own() {
    for table in RuleBook::all().iter().filter_map(|rules| free_table(rules)) {
        let mut seen = HashSet::new();
        for word in table.rules.terrain().iter().map(|kind| kind.word) {
            let shape = if ["river", "road", "railway"].contains(&word) { PATH } else { OUTLINE };
            let patches = terrain(&Scenario::parse(word, &with_feature(&table, word, shape)).unwrap());
            let patch = patches.iter().find(|patch| patch.drawing.bounds().x < -0.4 && patch.drawing.bounds().y < -0.4);
            let drawing = &patch.unwrap_or_else(|| panic!("{word} is not drawn")).drawing;
            assert!(!drawing.svg().contains("-unknown"), "{word} needs a stand-in");
            let pixels = drawing.raster(20.0).rgba;
            assert!(pixels.chunks(4).any(|pixel| pixel[3] > 200), "{word} is blank");
            assert!(seen.insert(pixels), "{word} looks like another");
        }
    }
}

#[test]
fn every_kind_of_terrain_on_a_grid_has_art() {
    for rules in RuleBook::all().iter().filter(|rules| rules.yardstick.is_none()) {
        for word in rules.terrain().iter().map(|kind| kind.word) {
            let patches = terrain(&Scenario::parse(word, &with_terrain(rules, word)).unwrap());
            if word == "minefield" {
                assert!(patches.is_empty(), "a minefield is drawn as a token");
                continue;
            }
            let [patch] = &patches[..] else { panic!("{word} makes {} patches", patches.len()) };
            assert!(!patch.drawing.svg().contains("-unknown"), "{word} needs a stand-in");
            assert!(patch.drawing.raster(20.0).rgba.chunks(4).any(|pixel| pixel[3] > 200), "{word} is blank");
        }
    }
}

#[test]
fn every_pictured_die_face_has_art() {
    let words = RuleBook::all().iter().flat_map(|rules| rules.die_faces).flatten();
    for word in words.filter(|word| *word != "blank") {
        assert_ne!(die_face(word), die_face("blank"), "{word} has no picture");
    }
}
