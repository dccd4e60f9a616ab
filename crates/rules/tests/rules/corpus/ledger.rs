//! The guard against regenerating the corpus: a list of checksums, to which lines are only ever added.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::CORPUS;
use crate::files;

const LEDGER: &str = "checksums.txt";

/// For each release, how many lines the list had and their checksum. A release adds a pair, and changes none.
const RELEASED: [(usize, u32); 1] = [(261, 0x509b_986b)];

fn ledger() -> String {
    std::fs::read_to_string(Path::new(CORPUS).join(LEDGER)).expect("the corpus has its list")
}

#[test]
fn every_file_is_listed_and_is_as_it_was_to_the_byte() {
    let ledger = ledger();
    let entries = ledger.lines().map(|line| line.split_once("  ").expect("a checksum and a name"));
    let mut listed: BTreeMap<PathBuf, _> = entries.map(|(sum, name)| (Path::new(CORPUS).join(name), sum)).collect();
    assert_eq!(listed.len(), ledger.lines().count(), "a file is listed twice");
    for path in files::under(CORPUS).into_iter().filter(|path| !path.ends_with(LEDGER)) {
        let found = format!("{:08x}", crc32fast::hash(&std::fs::read(&path).unwrap()));
        let Some(sum) = listed.remove(&path) else {
            panic!("add {} to the end of {LEDGER}, as {found}", path.display())
        };
        assert_eq!(sum, found, "{} has changed; put it back, and add a new file if one is needed", path.display());
    }
    assert!(listed.is_empty(), "these are gone; put them back: {:?}", listed.keys());
}

#[test]
fn what_was_listed_at_a_release_is_still_listed() {
    let ledger = ledger();
    for (lines, sum) in RELEASED {
        let then: String = ledger.split_inclusive('\n').take(lines).collect();
        assert_eq!(crc32fast::hash(then.as_bytes()), sum, "one of the first {lines} lines of {LEDGER} has changed");
    }
}
