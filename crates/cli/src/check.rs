//! `check`: every mistake in every scenario or campaign file.

use std::path::{Path, PathBuf};

use sandtable_rules::Problem;
use sandtable_rules::internal::FileKind;
use serde_json::{Value, json};

use crate::columns::Align::Left;
use crate::columns::Columns;
use crate::failure::quoted;
use crate::words::counted;
use crate::{Failure, Output, list, open, output};

struct Checked {
    file: String,
    reading: Result<Reading, Failure>,
}

/// What is told of a file without errors.
struct Reading {
    title: String,
    extent: String,
    warnings: Vec<Problem>,
}

pub fn run(names: &[PathBuf], output: Output) -> Result<(), Failure> {
    let files: Vec<_> =
        names.iter().map(|name| Checked { file: name.display().to_string(), reading: read(name) }).collect();
    for file in &files {
        match &file.reading {
            Ok(reading) => reading.warnings.iter().for_each(|warning| output::remark(&quoted("warning", warning))),
            Err(failure) => output::remark(&failure.to_string()),
        }
    }
    output.result(&files.iter().map(Checked::data).collect::<Vec<_>>(), || table(&files))?;
    if files.iter().all(|file| file.reading.is_ok()) { Ok(()) } else { Err(Failure::Told) }
}

fn read(name: &Path) -> Result<Reading, Failure> {
    match open::scenario_quietly(name) {
        Ok(scenario) => {
            let size = match scenario.table.size() {
                Some([width, depth]) => format!("{width} x {depth} mm"),
                None => format!("{} x {}", scenario.table.columns(), scenario.table.rows()),
            };
            let extent = format!("{size} table, {} units", list::forces(&scenario));
            Ok(Reading { title: scenario.title.clone(), extent, warnings: scenario.warnings.clone() })
        }
        Err(_) if open::kind(name) == Some(FileKind::Campaign) => {
            let campaign = open::campaign_quietly(name)?;
            Ok(Reading {
                title: campaign.title.clone(),
                extent: list::extent(&campaign),
                warnings: campaign.warnings.clone(),
            })
        }
        Err(failure) => Err(failure),
    }
}

fn table(files: &[Checked]) -> String {
    let mut table = Columns::headed([("File", Left), ("Result", Left), ("Title", Left), ("Is", Left)]);
    for checked in files {
        let Ok(reading) = &checked.reading else {
            table.row([&checked.file, &counted(checked.errors().len(), "error"), &"", &""]);
            continue;
        };
        let result = match reading.warnings.len() {
            0 => "ok".into(),
            warnings => format!("ok, {}", counted(warnings, "warning")),
        };
        table.row([&checked.file, &result, &reading.title, &reading.extent]);
    }
    table.to_string()
}

impl Checked {
    fn data(&self) -> Value {
        let warnings: Vec<_> = self.reading.iter().flat_map(|reading| &reading.warnings).map(problem).collect();
        json!({ "file": self.file, "ok": self.reading.is_ok(), "errors": self.errors(), "warnings": warnings })
    }

    fn errors(&self) -> Vec<Value> {
        match &self.reading {
            Ok(_) => Vec::new(),
            Err(Failure::Scenario(error)) => error.problems.iter().map(problem).collect(),
            Err(failure) => {
                let cause = failure.to_string();
                let cause = cause.trim_start_matches("error: ");
                vec![json!({ "file": self.file, "line": null, "cause": cause, "nearest": null })]
            }
        }
    }
}

fn problem(problem: &Problem) -> Value {
    json!({ "file": problem.file, "line": problem.line, "cause": problem.cause, "nearest": problem.nearest })
}
