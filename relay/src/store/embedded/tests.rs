//! What a crash, a power cut or a damaged file can leave in a data folder.

use std::fs;

use tempfile::{TempDir, tempdir};

use super::*;

const START: Time = Time(1_000_000);
const LATER: Time = Time(2_000_000);
const EXPIRY: Time = Time(3_000_000);

fn code(n: u64) -> Code {
    format!("{n:06}").parse().unwrap()
}

fn save(disk: &mut Disk, rooms: impl IntoIterator<Item = u64>, version: u64) {
    let stored = StoredRoom {
        version,
        expires_at: EXPIRY,
        bytes: format!("version {version}").into(),
    };
    let batch = rooms.into_iter().map(|n| (code(n), stored.clone()));
    let outcomes = disk.save(batch.collect(), START, u64::MAX).unwrap();
    assert!(outcomes.iter().all(|&saved| saved == Saved::Durably));
}

fn version(disk: &Disk, room: u64) -> Option<u64> {
    let text = String::from_utf8(disk.load(&code(room), START).unwrap()?).unwrap();
    text.strip_prefix("version ")?.parse().ok()
}

fn checkpoint(disk: &mut Disk) {
    disk.checkpoint_step(LATER).unwrap();
    while disk.is_checkpointing() {
        disk.checkpoint_step(LATER).unwrap();
    }
}

fn fresh() -> (TempDir, Disk) {
    let folder = tempdir().unwrap();
    let disk = Disk::open(folder.path(), START).unwrap();
    (folder, disk)
}

/// The folder as a crash at this moment would leave it.
fn copy(folder: &Path) -> TempDir {
    let copy = tempdir().unwrap();
    for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
    }
    copy
}

#[test]
fn a_crash_at_any_step_of_a_checkpoint_loses_nothing() {
    let (folder, mut disk) = fresh();
    save(&mut disk, 0..400, 1);
    for step in 2.. {
        disk.checkpoint_step(LATER).unwrap();
        save(&mut disk, [0, 399], step);
        let crashed = copy(folder.path());
        let found = Disk::open(crashed.path(), START).unwrap();
        assert_eq!(found.rooms(), 400);
        for room in 0..400 {
            let expected = if room % 399 == 0 { step } else { 1 };
            assert_eq!(version(&found, room), Some(expected));
        }
        if !disk.is_checkpointing() {
            assert!(step > 3, "the checkpoint took only one step");
            break;
        }
    }
    assert!(!folder.path().join("journal.previous").exists());
}

#[test]
fn a_database_that_a_first_start_left_unfinished_is_made_again_unless_it_may_hold_rooms() {
    for (written_at, journal, opens) in [
        (12, false, true),
        (12, true, false),
        (0, false, false),
        (5000, false, false),
    ] {
        let folder = tempdir().unwrap();
        let (path, mut bytes) = (folder.path().join("rooms.redb"), vec![0; 73_728]);
        bytes[written_at] = 1;
        fs::write(&path, &bytes).unwrap();
        if journal {
            fs::write(folder.path().join("journal"), "").unwrap();
        }
        assert_eq!(Disk::open(folder.path(), START).is_ok(), opens);
        assert_eq!(fs::read(&path).unwrap() == bytes, !opens);
    }
}

#[test]
fn a_torn_last_line_is_dropped_and_writing_goes_on() {
    let (folder, mut disk) = fresh();
    save(&mut disk, [1], 1);
    save(&mut disk, [1], 2);
    drop(disk);
    let path = folder.path().join("journal");
    let whole = fs::read(&path).unwrap();
    for length in [whole.len() / 2 + 1, whole.len() - 5, whole.len() - 1] {
        fs::write(&path, &whole[..length]).unwrap();
        let mut disk = Disk::open(folder.path(), START).unwrap();
        assert_eq!(version(&disk, 1), Some(1));
        save(&mut disk, [1], 2);
        assert_eq!(fs::read(&path).unwrap(), whole);
    }
}

#[test]
fn a_damaged_line_harms_no_other_room() {
    let (folder, mut disk) = fresh();
    save(&mut disk, 1..=3, 1);
    drop(disk);
    let path = folder.path().join("journal");
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, text.replace("000002 1 ", "000002 7 ")).unwrap();
    let disk = Disk::open(folder.path(), START).unwrap();
    let found = [1, 2, 3].map(|room| version(&disk, room));
    assert_eq!(found, [Some(1), None, Some(1)]);
}

#[test]
fn expired_rooms_are_removed_unless_they_have_been_used_since() {
    let (_folder, mut disk) = fresh();
    save(&mut disk, 0..500, 1);
    checkpoint(&mut disk);
    save(&mut disk, [7], 2);
    for (now, left) in [(LATER, 500), (EXPIRY, 1)] {
        (0..3).for_each(|_| disk.remove_some_expired(now).unwrap());
        assert_eq!(disk.rooms(), left);
    }
    assert_eq!((version(&disk, 7), version(&disk, 8)), (Some(2), None));
}

#[test]
fn no_new_room_takes_the_code_of_one_that_a_wrong_clock_hides() {
    let (folder, mut disk) = fresh();
    save(&mut disk, [1], 1);
    drop(disk);
    let mut disk = Disk::open(folder.path(), EXPIRY).unwrap();
    let new = StoredRoom {
        version: 1,
        expires_at: Time(u64::MAX),
        bytes: "new".into(),
    };
    let saved = disk.save(vec![(code(1), new)], EXPIRY, u64::MAX);
    assert_eq!(saved.unwrap(), [Saved::Conflict]);
    assert_eq!(version(&disk, 1), Some(1));
}

#[test]
fn a_folder_in_a_later_format_is_refused_and_left_alone() {
    let (folder, disk) = fresh();
    drop(disk);
    let database = redb::Database::open(folder.path().join("rooms.redb")).unwrap();
    let transaction = database.begin_write().unwrap();
    let meta = redb::TableDefinition::<&str, u32>::new("meta");
    let mut table = transaction.open_table(meta).unwrap();
    table.insert("format", 2).unwrap();
    drop(table);
    transaction.commit().unwrap();
    drop(database);
    for _ in 0..2 {
        let error = Embedded::open(folder.path(), 1).err().unwrap();
        assert!(error.to_string().contains("format 2"), "{error}");
    }
}

#[test]
fn reopening_after_a_failure_never_makes_a_new_store() {
    let (folder, disk) = fresh();
    drop(disk);
    drop(Disk::reopen(folder.path(), START).unwrap());
    fs::remove_dir_all(folder.path()).unwrap();
    assert!(Disk::reopen(folder.path(), START).is_err());
    assert!(!folder.path().exists());
}
