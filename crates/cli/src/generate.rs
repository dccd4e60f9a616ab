//! `generate`: a random scenario.

use sandtable_rules::RuleBook;
use serde_json::json;

use crate::words::suggestion;
use crate::{Failure, Output, arguments, output};

pub fn run(rules: &str, seed: Option<u64>, output: Output) -> Result<(), Failure> {
    let Some(book) = RuleBook::all().iter().find(|book| book.id.eq_ignore_ascii_case(rules)) else {
        let ids: Vec<_> = RuleBook::all().iter().map(|book| book.id).collect();
        return Err(Failure::Refused(format!("there is no rule set \"{rules}\"{}", suggestion(rules, &ids))));
    };
    let chosen = arguments::seed_or_new(seed);
    if seed.is_none() {
        output::remark(&format!("--seed {chosen} gives this scenario again"));
    }
    let scenario = book.generate(chosen);
    output.result(&json!({ "rules": book.id, "seed": chosen, "scenario": scenario }), || scenario.clone())
}
