//! `import`: a scenario from the Memoir '44 editor's file.

use std::path::PathBuf;

use clap::Args;
use sandtable_rules::RuleBook;
use sandtable_rules::internal::Import;
use serde_json::json;

use crate::words::{either, for_the_shell, hanging};
use crate::{Failure, Output, files, open};

#[derive(Args)]
pub struct Request {
    /// A .m44 file
    file: PathBuf,
    /// A rule set that is played on hexes
    #[arg(long)]
    rules: String,
    /// The scenario file to write
    #[arg(short, long, value_name = "SCENARIO")]
    output: PathBuf,
    /// Replace that file if it exists
    #[arg(long)]
    force: bool,
}

pub fn run(request: &Request, output: Output) -> Result<(), Failure> {
    let (rules, path) = (open::rules(&request.rules)?, &request.output);
    let import = Import::read(&request.file, rules).map_err(|error| {
        let able: Vec<_> = RuleBook::all().iter().filter(|book| book.can_import()).map(|book| book.id).collect();
        let advice = if rules.can_import() { String::new() } else { format!("; choose {}", either(&able)) };
        Failure::Refused(format!("{error}{advice}"))
    })?;
    if files::are_one(&request.file, path) {
        return Err(Failure::Refused(format!("{} is the map itself; choose another name", path.display())));
    }
    files::write(path, &import.text, request.force)?;
    let (file, playable, unmapped) = (path.display().to_string(), import.is_playable, &import.unmapped);
    output.result(&json!({ "file": file, "rules": rules.id, "playable": playable, "unmapped": unmapped }), || {
        let notes: String = unmapped.iter().map(|note| hanging(note)).collect();
        let next = if playable {
            format!("`play {}` fights its battle.", for_the_shell(&file))
        } else {
            "It needs units on both sides: add them in the planner or a text editor.".into()
        };
        format!("{notes}\nWrote {file}.\n{next}\n")
    })
}
