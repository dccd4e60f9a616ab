//! `generate`: a random scenario.

use serde_json::json;

use crate::{Failure, Output, arguments, open, output};

pub fn run(rules: &str, seed: Option<u64>, output: Output) -> Result<(), Failure> {
    let book = open::rules(rules)?;
    let chosen = arguments::seed_or_new(seed);
    if seed.is_none() {
        output::remark(&format!("--seed {chosen} gives this scenario again"));
    }
    let scenario = book.generate(chosen);
    output.result(&json!({ "rules": book.id, "seed": chosen, "scenario": scenario }), || scenario.clone())
}
