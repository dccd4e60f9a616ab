//! The settings in the corpus. The rules' tests open the rest of it.

use std::path::Path;

use sandtable_rules::RuleBook;

use super::{Pace, Quality, Settings};

#[test]
fn settings_in_format_1_come_back_whole_and_can_be_written_again() {
    let stored = Path::new("../../tests/corpus/format-1/settings/every-setting-changed.toml");
    let (settings, notice) = Settings::read(stored);
    assert_eq!(notice, None);
    assert_eq!((settings.pace, settings.quality, settings.interface_scale), (Pace::Fast, Quality::Medium, 150));
    assert!(!settings.coordinates && !settings.hints && !settings.confirm_forfeits);
    assert!(settings.undo_past_dice && settings.turn_table);
    let replies = RuleBook::all().iter().flat_map(|rules| rules.replies.iter().map(move |reply| (rules, reply)));
    let asked = replies.filter(|(rules, reply)| settings.asks(rules, reply));
    assert_eq!(asked.map(|(_, reply)| reply.word).collect::<Vec<_>>(), ["retreat"]);

    let folder = tempfile::tempdir().unwrap();
    let again = folder.path().join("settings.toml");
    settings.write(&again).unwrap();
    assert_eq!(Settings::read(&again), (settings, None));
}
