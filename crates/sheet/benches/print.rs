//! How long a PDF takes, from the scenario, game or war to the finished bytes.
//!
//! The first run is shown beside the least of several, since only the first loads the fonts and shapes the words.

use std::time::{Duration, Instant};

use sandtable_ai::{Level, fight_out, take_step};
use sandtable_rules::internal::{ShippedCampaign, War};
use sandtable_rules::{BySide, Game, Seat, Shipped};
use sandtable_sheet::print::{Options, Pack, Source};

const REPEATS: usize = 3;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seats = || BySide::from_fn(|_| Seat::new("recruit"));
    println!("{:<36} {:>5} {:>7} {:>9} {:>9}", "PDF", "pages", "kB", "first ms", "least ms");
    for shipped in Shipped::all() {
        time(&format!("pack of {}", shipped.id()), Source::Scenario(&shipped.scenario()))?;
    }
    for shipped in Shipped::all().into_iter().filter(|shipped| shipped.scenario().rules.is_enforced()) {
        let mut game = Game::new(shipped.scenario(), seats(), 1);
        fight_out(&mut game);
        time(&format!("report of {}", shipped.id()), Source::Game(&game))?;
    }
    for shipped in ShippedCampaign::all() {
        let mut war = War::new(shipped.campaign(), seats(), 1)?;
        while war.ending().is_none() {
            take_step(&mut war, Level::Recruit)?;
        }
        time(&format!("war of {}", shipped.id()), Source::War(&war))?;
    }
    Ok(())
}

fn time(name: &str, source: Source) -> Result<(), Box<dyn std::error::Error>> {
    let (mut times, mut pages, mut bytes) = (Vec::<Duration>::new(), 0, 0);
    for _ in 0..REPEATS {
        let start = Instant::now();
        let pack = Pack::new(source, &Options::usual(source))?;
        (pages, bytes) = (pack.pages().len(), pack.pdf()?.len());
        times.push(start.elapsed());
    }
    let [first, least] = [times.first(), times.iter().min()].map(|time| time.map_or(0, Duration::as_millis));
    println!("{name:<36} {pages:>5} {:>7} {first:>9} {least:>9}", bytes / 1000);
    Ok(())
}
