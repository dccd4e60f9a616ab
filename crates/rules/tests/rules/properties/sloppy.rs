//! A file that is typed any old way is read, and edited, as the clean one is.

use std::fmt::Debug;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sandtable_rules::internal::{Campaign, Draft};
use sandtable_rules::{RuleBook, Scenario, Side};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::scenarios::{some_house_rules, specimens};
use super::trials::{Exhibit, Trials};
use crate::conformance::playout::rule_books;
use crate::drafts::scribbles::scribble;

/// The keys whose text is kept as it is typed, or is more than a word.
const PROSE: &str = "title briefing name text id called adjective newspaper names ground house-rules";
const AMERICAN: [(&str, &str); 6] = [
    ("armour", "armor"),
    ("theatre", "theater"),
    ("aeroplane", "airplane"),
    ("ised", "ized"),
    ("grey", "gray"),
    ("anti-", "anti"),
];

fn respelt(word: &str, chance: &mut Pcg32) -> String {
    let is_american = chance.random() && word != "revised";
    let word = AMERICAN.iter().filter(|_| is_american).fold(word.to_owned(), |word, it| word.replace(it.0, it.1));
    let word = word.replace('-', ["-", "_", " ", "  ", "–"][chance.random_range(0..5)]);
    match chance.random_range(0..4) {
        0 => word.to_uppercase(),
        1 => word.to_lowercase(),
        2 => word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect(),
        _ => word,
    }
}

/// Every key, word, number and space has its chance of being spoilt. No line moves.
fn sloppy(text: &str, chance: &mut Pcg32) -> String {
    let tokens: Vec<_> =
        Source::new(text).lex().map(|it| (it.kind(), &text[it.span().start()..it.span().end()])).collect();
    let (mut typed, mut key) = (String::from(["", "\u{feff}"][chance.random_range(0..2)]), "");
    for (index, &(kind, token)) in tokens.iter().enumerate() {
        let is_in_a_decimal = || [index - 1, index + 1].iter().any(|&beside| tokens[beside].0 == TokenKind::Dot);
        typed += &match kind {
            TokenKind::Atom if ["true", "false"].contains(&token) => {
                let answer = if token == "true" { "yes" } else { "no" };
                [respelt(token, chance), format!("\"{token}\""), respelt(answer, chance)][chance.random_range(0..3)]
                    .clone()
            }
            TokenKind::Atom if token.starts_with(char::is_alphabetic) => {
                key = token;
                respelt(token, chance)
            }
            TokenKind::Atom if !is_in_a_decimal() => {
                [format!("\"{token}\""), format!("' {token} '"), format!("{token}.0")][chance.random_range(0..3)]
                    .clone()
            }
            TokenKind::BasicString if PROSE.split(' ').any(|prose| prose == key) => token.replacen('"', "\" ", 1),
            TokenKind::BasicString => format!("\"{} \"", respelt(token.trim_matches('"'), chance)),
            TokenKind::Whitespace => [" ", "  ", "\t", "\u{a0}"][chance.random_range(0..4)].into(),
            TokenKind::Newline if chance.random() => " \n".into(),
            _ => token.into(),
        };
    }
    typed.replace('\n', ["\n", "\r\n", "\r"][chance.random_range(0..3)])
}

/// All that was read, but for the text itself and the places in it.
fn meaning(read: &impl Debug, source: &str) -> String {
    let whole = format!("{read:?}").replace(&format!("{source:?}"), "");
    whole.split("line: ").map(|part| part.trim_start_matches(|letter: char| letter.is_ascii_digit())).collect()
}

fn scenario_meaning(scenario: &Scenario) -> String {
    let mut bare = scenario.clone();
    let warnings = std::mem::take(&mut bare.warnings).len();
    meaning(&(bare, warnings, scenario.settings()), &scenario.source)
}

#[track_caller]
fn assert_same(sloppy: &str, clean: &str) {
    let alike = sloppy.bytes().zip(clean.bytes()).take_while(|(one, other)| one == other).count();
    let [one, other] = [sloppy, clean].map(|text| &text[text.floor_char_boundary(alike.saturating_sub(100))..]);
    assert!(sloppy == clean, "they differ:\n{one:.300}\n{other:.300}");
}

#[test]
fn a_sloppy_scenario_is_read_and_edited_as_the_clean_one() {
    let batch = |trials: Trials, rules: &RuleBook| {
        let (specimens, stocks) = (specimens(rules), Draft::blank(rules).stocks());
        trials.run(&format!("{} sloppy scenarios", rules.id), 12, |seed, chance| {
            let scenario = specimens.choose(chance).unwrap();
            let house_rules = if seed % 3 == 0 { some_house_rules(scenario, chance) } else { "".into() };
            // A new type's name is the writer's own, and keeps his spelling.
            let clean = format!("{}\n{}", scenario.source, house_rules.replace("new-type", "novelty"));
            let text = sloppy(&clean, chance);
            let _exhibit = Exhibit(&text);
            let Ok(clean) = Draft::parse("it", &clean) else { return false };
            let read = Scenario::parse("it", &text).map(drop);
            assert_eq!(read.is_ok(), clean.scenario().is_ok(), "{read:?}");
            let mut drafts = [Draft::parse("it", &text).unwrap(), clean];
            assert_eq!(drafts[0].text(), text);
            for _ in 0..6 {
                let [sloppy, clean] = drafts.each_ref().map(|draft| scenario_meaning(draft.sketch()));
                assert_same(&sloppy, &clean);
                let [sloppy, clean] = drafts.each_ref().map(|draft| draft.reviews().into_iter().map(|it| it.part));
                assert!(sloppy.eq(clean), "{}", drafts[0].text());
                let edited = drafts.each_mut().map(|draft| scribble(draft, &stocks, &mut chance.clone()).is_ok());
                assert_eq!(edited[0], edited[1]);
                *chance = rand::SeedableRng::from_rng(chance);
            }
            true
        })
    };
    rule_books().fold(Trials::default(), batch).pass();
}

#[test]
fn a_sloppy_campaign_or_army_is_read_as_the_clean_one() {
    let (campaigns, scenarios) =
        (super::campaigns::specimens(), Vec::from_iter(rule_books().flat_map(super::games::shipped)));
    let trials = Trials::default().run("sloppy campaigns", 20, |_, chance| {
        let clean = campaigns.choose(chance).unwrap();
        let text = sloppy(clean, chance);
        let _exhibit = Exhibit(&text);
        let [sloppy, clean] = [&text, clean].map(|text| Campaign::parse("it", text).unwrap());
        assert_same(&meaning(&sloppy, &sloppy.source), &meaning(&clean, &clean.source));
        true
    });
    let trials = trials.run("sloppy armies", 20, |_, chance| {
        let draft = Draft::of(scenarios.choose(chance).unwrap());
        let clean = draft.army(Side::First).replace("army = ", "name = ");
        let text = sloppy(&clean, chance);
        let [sloppy, clean] = [&text, &clean].map(|text| {
            let at = text.to_ascii_lowercase().find("name").unwrap();
            let (mut draft, text) = (draft.clone(), format!("{}army{}", &text[..at], &text[at + 4..]));
            let _exhibit = Exhibit(&text);
            let remarks = draft.take_army(Side::First, "army.toml", &text).unwrap();
            format!("{remarks:?} {}", scenario_meaning(draft.sketch()))
        });
        assert_same(&sloppy, &clean);
        true
    });
    trials.pass();
}
