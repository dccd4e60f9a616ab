//! What a clone of a battle costs, in time and in memory.

use std::hint::black_box;
use std::time::Instant;

use sandtable_rules::Battle;

use crate::Section;
use crate::clock::{Growth, written};
use crate::request::Request;
use crate::sample::Sample;

pub const SECTION: Section = Section {
    word: "clone",
    title: "A clone of a battle (memory on Linux only)",
    headings: &["Time", "Times the time", "Bytes", "Times the memory"],
    rows,
};

const BATCH: usize = 200;
/// In bytes: how far the process grows before it is taken to have no freed memory left, and then while it is weighed.
const SETTLING: u64 = 4 << 20;
const WEIGHING: u64 = 32 << 20;

fn rows(request: &Request, samples: &[Sample], section: &Section) {
    let (mut slower, mut larger) = (Growth::default(), Growth::default());
    for sample in samples {
        // Every scenario is in it, however slow its games may be.
        let battles: Vec<_> = sample.scenarios.iter().cloned().map(Battle::new).collect();
        let (mut clones, start) = (0, Instant::now());
        while start.elapsed() < request.allowance / 4 {
            battles.iter().cycle().take(BATCH).for_each(|battle| drop(black_box(battle.clone())));
            clones += BATCH;
        }
        let time = start.elapsed().div_f64(clones as f64);
        let memory = weight(&battles).map(|bytes| [format!("{bytes:.0}"), larger.to(bytes)]).unwrap_or_default();
        section.print(&sample.name, &[[written(time), slower.to(time.as_secs_f64())], memory].concat());
    }
}

/// The mean bytes of a clone, by how the process grows as they are kept. It includes what the allocator adds.
fn weight(battles: &[Battle]) -> Option<f64> {
    let mut kept = Vec::new();
    let mut grow_by = |bytes| {
        let (before, mut clones) = (resident()?, 0);
        while resident()? < before + bytes {
            kept.push(battles.iter().cycle().take(BATCH).cloned().collect::<Vec<_>>());
            clones += BATCH;
        }
        Some(resident()?.saturating_sub(before) as f64 / clones as f64)
    };
    grow_by(SETTLING).and_then(|_| grow_by(WEIGHING))
}

fn resident() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.split_whitespace().next()?;
    Some(kilobytes.parse::<u64>().ok()? * 1024)
}
