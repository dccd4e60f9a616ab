//! The manual, the code and the tests speak of the same rules.

use std::collections::BTreeSet;

use sandtable_rules::RuleBook;

use crate::files;

const MANUAL: &str = "../../docs/rules";

fn text_under(folder: &str) -> String {
    files::under(folder).iter().map(|path| std::fs::read_to_string(path).expect("a text file") + "\n").collect()
}

/// The letters of a word such as `M15`.
fn series(word: &str) -> Option<&str> {
    let letters = word.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (!letters.is_empty() && letters != word && letters.chars().all(|letter| letter.is_ascii_uppercase()))
        .then_some(letters)
}

/// The number of each rule that has a heading, such as `### M15 Support`.
fn headed() -> BTreeSet<String> {
    let mut numbers = BTreeSet::new();
    for heading in text_under(MANUAL).lines().filter_map(|line| line.strip_prefix("### ")) {
        let (number, _title) = heading.split_once(' ').expect("a number and a title");
        assert!(series(number).is_some() && numbers.insert(number.to_owned()), "{heading}");
    }
    numbers
}

#[test]
fn every_rule_set_has_a_page_under_its_title() {
    for rules in RuleBook::all() {
        let page = std::fs::read_to_string(format!("{MANUAL}/{}.md", rules.id)).unwrap();
        assert_eq!(page.lines().next(), Some(format!("# {}", rules.title).as_str()));
    }
}

#[test]
fn every_rule_that_the_code_or_the_manual_cites_has_a_heading() {
    let (headed, text) = (headed(), text_under("src") + &text_under(MANUAL));
    let in_use: BTreeSet<_> = headed.iter().map(|number| series(number)).collect();
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    let cited: BTreeSet<_> = words.filter(|word| in_use.contains(&series(word))).collect();
    let missing: Vec<_> = cited.iter().filter(|&&number| !headed.contains(number)).collect();
    assert!(cited.contains("M15") && missing.is_empty(), "{missing:?}");
}

#[test]
fn every_rule_has_a_test_named_for_it() {
    let tests = text_under("tests/rules");
    let untested: Vec<_> =
        headed().into_iter().filter(|number| !tests.contains(&format!("fn {}_", number.to_lowercase()))).collect();
    assert!(untested.is_empty(), "{untested:?}");
}

#[test]
fn the_manual_keeps_to_the_markdown_that_the_client_draws() {
    for line in text_under(MANUAL).lines() {
        let is_nested = line.starts_with([' ', '\t', '>']) || line.starts_with("####");
        let is_plain = !["](", "<", "```"].iter().any(|mark| line.contains(mark));
        assert!(!is_nested && is_plain && line.matches('|').count() <= 6, "{line}");
    }
}
