//! `completions` and `man-pages`: what a package installs beside the program, written from its own arguments.

use std::io::Write;
use std::path::Path;

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;
use serde_json::json;

use crate::arguments::Arguments;
use crate::words::counted;
use crate::{Failure, Output, files};

const PROGRAM: &str = env!("CARGO_BIN_NAME");

pub fn completions(shell: Shell, output: Output) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), PROGRAM, &mut script);
    // For bash, clap spells a hyphen in the program's name in two ways, and then nothing after a command completes.
    let script = String::from_utf8_lossy(&script).replace("sandtable__subcmd__cli", "sandtable__cli");
    output.result(&json!({ "shell": shell.to_string(), "script": script }), || script.clone())
}

pub fn man_pages(folder: &Path, output: Output) -> Result<(), Failure> {
    let unwritable = |error| Failure::Refused(format!("{} cannot be made: {error}", folder.display()));
    std::fs::create_dir_all(folder).map_err(unwritable)?;
    let mut program = Arguments::command().disable_help_subcommand(true);
    program.build();
    let mut written = Vec::new();
    for command in with_all_below(&program) {
        let file = folder.join(Man::new(command.clone()).get_filename());
        files::write(&file, &page(command)?, true)?;
        written.push(file.display().to_string());
    }
    output.result(&json!({ "files": written }), || {
        format!("Wrote {} to {}.\n", counted(written.len(), "page"), folder.display())
    })
}

fn with_all_below(command: &Command) -> Vec<&Command> {
    [command].into_iter().chain(command.get_subcommands().flat_map(with_all_below)).collect()
}

fn page(command: &Command) -> std::io::Result<String> {
    let mut page = Vec::new();
    let source = format!("Sandtable {}", env!("CARGO_PKG_VERSION"));
    // With no date at all, the source would be shown in its place.
    Man::new(command.clone()).date("\"\"").source(source).manual("Sandtable Manual").render(&mut page)?;
    writeln!(page, "{}", include_str!("installing.roff").trim_end())?;
    Ok(String::from_utf8_lossy(&page).into())
}
