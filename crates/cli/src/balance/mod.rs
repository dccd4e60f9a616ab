//! `balance`: whether a scenario is fair, and the small changes that would make it so.

mod data;
mod tables;

use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use sandtable_ai::{Remedy, Watch, appraise, balance};

use crate::simulate::{progress_bar, threads};
use crate::{Failure, Output, arguments, files, open, output};

const GLANCE: Duration = Duration::from_millis(100);

pub fn run(request: &arguments::Balance, output: Output) -> Result<(), Failure> {
    let scenario = open::ruled_scenario(&request.scenario)?;
    if let Some(file) = &request.output {
        files::claim(file, request.force)?;
    }
    let (seed, watch) = (arguments::seed_or_new(request.seed), Watch::with_threads(threads(request.threads)));
    let appraisal = watched(&watch, || appraise(&scenario, request.games, seed, &watch));
    if !output.json {
        output.result(&(), || tables::appraisal(&scenario, &appraisal))?;
    }
    let remedies = watched(&watch, || balance(&scenario, &appraisal, &watch));
    let data = data::of(&scenario, &appraisal, &remedies);
    output.result(&data, || tables::remedies(&scenario, &appraisal, &remedies))?;
    request.output.as_ref().map_or(Ok(()), |file| write(remedies.first(), file, request.force))
}

/// Does the work, with its progress shown meanwhile.
pub fn watched<T>(watch: &Watch, work: impl FnOnce() -> Option<T>) -> T {
    let (bar, (working, rest)) = (progress_bar(0), mpsc::channel::<()>());
    let show = move || {
        while rest.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
            let progress = watch.progress();
            if bar.prefix() != format!("{} ", progress.doing) {
                bar.reset();
                bar.set_prefix(format!("{} ", progress.doing));
            }
            bar.set_length(progress.total.into());
            bar.set_position(progress.done.into());
        }
        bar.finish_and_clear();
    };
    std::thread::scope(|scope| {
        let _working = working;
        // With no thread to spare, it goes without a bar.
        let _ = std::thread::Builder::new().spawn_scoped(scope, show);
        work().expect("nothing here cancels it")
    })
}

fn write(best: Option<&Remedy>, file: &Path, may_replace: bool) -> Result<(), Failure> {
    let Some(best) = best else {
        output::remark(&format!("There is no change to make, so {} was not written.", file.display()));
        return Ok(());
    };
    files::write(file, best.draft.text(), may_replace)?;
    output::remark(&format!("Wrote the scenario with the first change to {}.", file.display()));
    Ok(())
}
