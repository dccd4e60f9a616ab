//! `replay`: a save, verified and told from its stored events.

use std::path::Path;

use sandtable_rules::Verified;

use crate::words::counted;
use crate::{Failure, Output, narration, open, output};

pub fn run(path: &Path, output: Output) -> Result<(), Failure> {
    let game = open::save(path)?;
    let is_replayed = game.verify().map_err(|error| Failure::of_save(path, &error))? == Verified::Replayed;
    if !is_replayed {
        output::remark("warning: it was played under another revision of the rules, so only its checksums are checked");
    }
    output.result(&narration::result_data(&game), || {
        let story: String =
            game.record().iter().map(|entry| narration::dispatches(&entry.events, game.scenario())).collect();
        let actions = counted(game.record().len(), "action");
        let proof = if is_replayed { format!("Verified by playing {actions} again.\n") } else { String::new() };
        format!("{}\n{story}{}{proof}", narration::opening(&game), narration::result(&game))
    })
}
