//! `check`: every mistake in every file.

use std::path::PathBuf;
use std::sync::Arc;

use sandtable_rules::{Problem, Scenario};
use serde_json::{Value, json};

use crate::columns::Align::{Left, Right};
use crate::columns::Columns;
use crate::failure::quoted;
use crate::words::counted;
use crate::{Failure, Output, list, open, output};

struct Checked {
    file: String,
    reading: Result<Arc<Scenario>, Failure>,
}

pub fn run(names: &[PathBuf], output: Output) -> Result<(), Failure> {
    let files: Vec<_> =
        names.iter().map(|name| Checked { file: name.display().to_string(), reading: open::quietly(name) }).collect();
    for file in &files {
        match &file.reading {
            Ok(scenario) => scenario.warnings.iter().for_each(|warning| output::remark(&quoted("warning", warning))),
            Err(failure) => output::remark(&failure.to_string()),
        }
    }
    output.result(&files.iter().map(Checked::data).collect::<Vec<_>>(), || table(&files))?;
    if files.iter().all(|file| file.reading.is_ok()) { Ok(()) } else { Err(Failure::Told) }
}

fn table(files: &[Checked]) -> String {
    let mut table =
        Columns::headed([("Scenario", Left), ("Result", Left), ("Title", Left), ("Table", Right), ("Units", Right)]);
    for checked in files {
        let Ok(scenario) = &checked.reading else {
            table.row([&checked.file, &counted(checked.errors().len(), "error"), &"", &"", &""]);
            continue;
        };
        let result = match scenario.warnings.len() {
            0 => "ok".into(),
            warnings => format!("ok, {}", counted(warnings, "warning")),
        };
        let size = format!("{} x {}", scenario.table.columns(), scenario.table.rows());
        table.row([&checked.file, &result, &scenario.title, &size, &list::forces(scenario)]);
    }
    table.to_string()
}

impl Checked {
    fn data(&self) -> Value {
        let warnings: Vec<_> = self.reading.iter().flat_map(|scenario| &scenario.warnings).map(problem).collect();
        json!({ "file": self.file, "ok": self.reading.is_ok(), "errors": self.errors(), "warnings": warnings })
    }

    fn errors(&self) -> Vec<Value> {
        match &self.reading {
            Ok(_) => Vec::new(),
            Err(Failure::Scenario(error)) => error.problems.iter().map(problem).collect(),
            Err(_) => vec![json!({ "line": null, "cause": "there is no such file or scenario", "nearest": null })],
        }
    }
}

fn problem(problem: &Problem) -> Value {
    json!({ "line": problem.line, "cause": problem.cause, "nearest": problem.nearest })
}
