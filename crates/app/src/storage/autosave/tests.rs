use std::fs::{self, File};
use std::time::Duration;

use sandtable_rules::internal::{Draft, ShippedCampaign, War, write_atomically};
use sandtable_rules::{BySide, Game, Seat, Shipped};
use tempfile::TempDir;

use super::*;
use crate::storage::restore_autosave;

fn folder() -> (TempDir, Autosaves) {
    let folder = tempfile::tempdir().unwrap();
    let autosaves = Autosaves::in_folder(folder.path().join("autosaves"));
    (folder, autosaves)
}

fn people() -> BySide<Seat> {
    BySide::from_fn(|_| Seat::human())
}

/// Each seed gives another text.
fn battle(seed: u64) -> String {
    Game::new(Shipped::all()[0].scenario(), people(), seed).to_json()
}

fn newer(save: &str) -> String {
    save.replace("\"format\":1", "\"format\":2")
}

fn write(autosaves: &Autosaves, slot: &Path, text: &str) -> Result<(), SaveError> {
    autosaves.write(slot, |slot| write_atomically(slot, text.as_bytes()).map_err(SaveError::Write))
}

/// An autosave that is so many seconds younger than the others.
fn plant(autosaves: &Autosaves, name: &str, text: &str, time: u64) -> PathBuf {
    let slot = autosaves.folder().join(name);
    write(autosaves, &slot, text).unwrap();
    File::options().write(true).open(&slot).unwrap().set_modified(UNIX_EPOCH + Duration::from_secs(time)).unwrap();
    slot
}

fn read(file: &Path) -> String {
    fs::read_to_string(file).unwrap()
}

#[test]
fn only_the_oldest_battles_are_removed_and_never_a_newer_releases() {
    let (_home, autosaves) = folder();
    let others =
        [("battle-of-my-own.json", battle(1)), ("campaign-1.json", battle(1)), ("battle-1.json", newer(&battle(1)))];
    let others = others.map(|(name, text)| plant(&autosaves, name, &text, 1));
    plant(&autosaves, "battle-100.json", &battle(2), 2);
    let slots: Vec<_> = (100..=100 + BATTLES_KEPT as u64)
        .map(|stamp| plant(&autosaves, &format!("battle-{stamp}.json"), &battle(1), stamp))
        .collect();
    assert!(others.iter().all(|other| other.exists()) && slots[1].exists());
    assert!(!slots[0].exists() && !spare::of(&slots[0]).exists());
    assert_eq!(autosaves.recent(1)[0].path, slots[BATTLES_KEPT]);
}

#[test]
fn a_damaged_autosave_of_any_kind_gives_way_to_the_one_before() {
    let war = |seed| War::new(ShippedCampaign::all()[0].campaign(), people(), seed).unwrap().to_json();
    let draft = |title: &str| Draft::of(&Shipped::all()[0].scenario()).text().replace("First Patrol", title);
    for (kind, texts) in [
        (Slot::Battle, [1, 2, 3].map(battle)),
        (Slot::Campaign, [1, 2, 3].map(war)),
        (Slot::Draft, ["One", "Two", "Three"].map(draft)),
    ] {
        let (_home, autosaves) = folder();
        let slot = autosaves.new_slot(kind);
        // Writing the same again must not push the earlier one out.
        texts.iter().chain([&texts[2]]).for_each(|text| write(&autosaves, &slot, text).unwrap());
        assert_eq!(autosaves.recent(9).len(), 1, "{kind:?}");

        fs::write(&slot, &texts[2][..20]).unwrap();
        assert!(!autosaves.recent(1)[0].is_sound, "{kind:?}");
        let Some(Fallback::Spare(spare)) = autosaves.fallback(&slot) else { panic!("{kind:?} has no spare") };
        assert_eq!(read(&spare.path), texts[1]);

        restore_autosave(&slot).unwrap();
        assert_eq!(read(&slot), texts[1]);
        assert_eq!(read(&slot.with_added_extension("damaged")), texts[2][..20]);
        assert!(matches!(&autosaves.recent(9)[..], [only] if only.is_sound && only.progress == spare.progress));
    }
}

#[test]
fn with_no_sound_spare_the_last_sound_autosave_of_its_kind_is_offered() {
    let (_home, autosaves) = folder();
    let sound = plant(&autosaves, "battle-1.json", &battle(1), 1);
    plant(&autosaves, "battle-2.json", "", 2);
    plant(&autosaves, "draft-3.toml", &Shipped::all()[0].scenario().source, 3);
    plant(&autosaves, "battle-4.json", "{", 4);
    let damaged = plant(&autosaves, "battle-4.json", "{\"", 4);
    plant(&autosaves, "battle-5.json", &battle(5), 5);
    assert!(matches!(autosaves.fallback(&damaged), Some(Fallback::Other(other)) if other.path == sound));
}

#[test]
fn a_newer_releases_autosave_is_named_as_such_and_nothing_takes_its_place() {
    let (_home, autosaves) = folder();
    plant(&autosaves, "battle-1.json", &battle(1), 1);
    let slot = plant(&autosaves, "battle-1.json", &newer(&battle(2)), 2);
    assert_eq!(autosaves.recent(1)[0].progress, "from a newer Sandtable");
    assert!(autosaves.fallback(&slot).is_none() && write(&autosaves, &slot, &battle(3)).is_err());
    assert_eq!([read(&slot), read(&spare::of(&slot))], [newer(&battle(2)), battle(1)]);
}
