//! `sheet`: the printed pack.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use sandtable_rules::Side;
use sandtable_rules::internal::{FileKind, alike};
use sandtable_sheet::print::{Format, Options, Pack, Paper, PrintError, Section, Source};
use serde_json::json;

use crate::words::{counted, either, suggestion};
use crate::{Failure, Output, open};

#[derive(Args)]
pub struct Request {
    /// A scenario, a saved game or a saved campaign
    #[arg(value_name = "SCENARIO|SAVE")]
    source: PathBuf,
    /// Ends in .pdf, .svg or .png. The last two take a file for each page: FILE, then FILE-page-2 and so on
    #[arg(short, long, value_name = "FILE", value_parser = printable)]
    output: PathBuf,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = one_of(&Paper::ALL, Paper::word, Paper::label))]
    paper: Paper,
    /// Print this side's copy, without the enemy's secrets [default: the organiser's, with both sides']
    #[arg(long, value_name = "NAME")]
    side: Option<String>,
    /// What to print, with commas between [default: a game's report, or else the pack of the next battle]
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = one_of(&Section::ALL, Section::word, Section::label))]
    sections: Vec<Section>,
}

impl From<PrintError> for Failure {
    fn from(error: PrintError) -> Self {
        Self::Refused(error.to_string())
    }
}

pub fn run(request: &Request, output: Output) -> Result<(), Failure> {
    let pack = match open::kind(&request.source) {
        Some(FileKind::SavedGame) => pack(Source::Game(&open::save(&request.source)?), request),
        Some(FileKind::SavedWar) => pack(Source::War(&open::war(&request.source)?), request),
        _ => pack(Source::Scenario(&open::scenario(&request.source)?), request),
    }?;
    let files: Vec<_> = pack.write(&request.output)?.iter().map(|file| file.display().to_string()).collect();
    let titles: Vec<_> = pack.pages().iter().map(|page| page.title()).collect();
    output.result(&json!({ "files": files, "pages": titles }), || match &files[..] {
        [file] => format!("Wrote {} to {file}.\n", counted(titles.len(), "page")),
        _ => files.iter().zip(&titles).map(|(file, title)| format!("Wrote {file}: {title}\n")).collect(),
    })
}

fn pack(source: Source, request: &Request) -> Result<Pack, Failure> {
    let offered = source.sections();
    if let Some(missing) = request.sections.iter().find(|section| !offered.contains(section)) {
        let (file, words) = (request.source.display(), offered.iter().map(|section| section.word()));
        let choice = either(&words.collect::<Vec<_>>());
        return Err(Failure::Refused(format!("{file} has no \"{}\" to print; choose from {choice}", missing.word())));
    }
    let sections = if request.sections.is_empty() { source.usual_sections() } else { request.sections.clone() };
    let side = request.side.as_deref().map(|name| side_called(name, source)).transpose()?;
    Ok(Pack::new(source, &Options { paper: request.paper, side, sections })?)
}

fn side_called(name: &str, source: Source) -> Result<Side, Failure> {
    let names = Side::BOTH.map(|side| source.side_name(side));
    let side = Side::BOTH.into_iter().find(|side| alike(names[side.index()], name));
    side.ok_or_else(|| Failure::Refused(format!("there is no side \"{name}\"{}", suggestion(name, &names))))
}

fn printable(name: &str) -> Result<PathBuf, PrintError> {
    Format::of(name.as_ref()).map(|_| name.into())
}

fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    word: fn(T) -> &'static str,
    label: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let choices = all.iter().map(|&choice| PossibleValue::new(word(choice)).help(label(choice)));
    PossibleValuesParser::new(choices).try_map(move |typed| {
        all.iter().copied().find(|&choice| word(choice).eq_ignore_ascii_case(&typed)).ok_or("it is not a choice")
    })
}
