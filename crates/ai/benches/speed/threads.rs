//! The same simulation on one thread and on two.

use std::time::Instant;

use sandtable_ai::{Level, Trial, simulate};

use crate::Section;
use crate::clock::{GRACE, written};
use crate::request::Request;
use crate::sample::Sample;

pub const SECTION: Section = Section {
    word: "threads",
    title: "Games of the first scenario between recruits",
    headings: &["Games", "One thread", "Two threads", "Times as fast", "Tallies"],
    rows,
};

/// With fewer, the figure would only tell how evenly the games happened to be shared out.
const FEWEST_GAMES: u32 = 8;

fn rows(request: &Request, samples: &[Sample], section: &Section) {
    for sample in samples {
        let Some(game) = sample.positions().game.filter(|&game| game * FEWEST_GAMES < request.allowance * GRACE) else {
            section.print(&sample.name, &["no time"]);
            continue;
        };
        let games = FEWEST_GAMES.max(request.allowance.div_duration_f64(game) as u32).next_multiple_of(2);
        let [(alone, first), (shared, second)] = [1, 2].map(|threads| {
            let trial =
                Trial { games, players: [Level::Recruit.into(); 2], swap: false, seed: 0, threads: Some(threads) };
            let start = Instant::now();
            let tally = simulate(&sample.scenarios[0], &trial, || ());
            (start.elapsed(), tally)
        });
        assert_eq!(first, second, "{} went otherwise on two threads", sample.name);
        let gain = format!("{:.2}", alone.div_duration_f64(shared));
        section.print(&sample.name, &[games.to_string(), written(alone), written(shared), gain, "identical".into()]);
    }
}
