//! Saves on disk.

use std::fs;

use sandtable_rules::internal::write_atomically;
use sandtable_rules::{Game, SaveError};

use super::game;

#[test]
fn a_save_replaces_the_old_file_and_leaves_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("battle");
    fs::write(&path, "x".repeat(100_000)).unwrap();
    assert!(!Game::is_save(&path));
    game().save(&path).unwrap();
    assert!(Game::is_save(&path) && Game::load(&path).unwrap().battle() == game().battle());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn the_old_file_is_never_written_into() {
    let folder = tempfile::tempdir().unwrap();
    let [path, same_file] = ["battle.json", "link.json"].map(|name| folder.path().join(name));
    fs::write(&path, "old").unwrap();
    fs::hard_link(&path, &same_file).unwrap();
    write_atomically(&path, b"new").unwrap();
    assert_eq!([path, same_file].map(|path| fs::read_to_string(path).unwrap()), ["new", "old"]);
}

#[test]
fn a_place_that_cannot_take_a_file_is_an_error_and_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    for path in [folder.path().to_owned(), folder.path().join("missing/battle.json")] {
        assert!(matches!(game().save(&path), Err(SaveError::Write(_))));
        assert!(matches!(Game::load(&path), Err(SaveError::Read(_))));
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn loading_a_damaged_save_does_not_change_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "{\"format\": 1, \"posi").unwrap();
    assert!(matches!(Game::load(file.path()), Err(SaveError::Damaged(_))));
    assert_eq!(fs::read_to_string(&file).unwrap(), "{\"format\": 1, \"posi");
}

#[cfg(unix)]
#[test]
fn writing_through_a_link_keeps_the_link_and_the_files_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [file, link] = ["battle.json", "latest.json"].map(|name| folder.path().join(name));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    write_atomically(&link, b"new").unwrap();
    assert!(link.is_symlink() && fs::read_to_string(&file).unwrap() == "new");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("battle.json");
    fs::write(&path, "old").unwrap();
    let writable = path.metadata().unwrap().permissions();
    let mut locked = writable.clone();
    locked.set_readonly(true);
    fs::set_permissions(&path, locked).unwrap();
    assert_eq!(game().save(&path).unwrap_err().to_string(), "cannot be written: it is read-only");
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    fs::set_permissions(&path, writable).unwrap();
}

#[test]
fn what_a_killed_program_left_long_ago_is_swept_up_and_nothing_else_is() {
    let folder = tempfile::tempdir().unwrap();
    let [left, in_use, anothers] =
        [".sandtable-a.tmp", ".sandtable-b.tmp", "notes.tmp"].map(|it| folder.path().join(it));
    fs::write(&in_use, "").unwrap();
    for old in [&left, &anothers] {
        fs::File::create(old).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    game().save(&folder.path().join("battle.json")).unwrap();
    assert_eq!([left, in_use, anothers].map(|file| file.exists()), [false, true, true]);
}
