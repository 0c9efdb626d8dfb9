//! What the hub relies on, asked of both stores.

#[path = "../../tests/relay/support/valkey.rs"]
mod server;

use std::time::Duration;

use futures_util::future::join_all;
use tempfile::TempDir;

use super::*;
use crate::clock::Time;

const MAX_ROOMS: u64 = 101;

enum Backing {
    Folder(TempDir),
    Server(server::ValkeyServer),
}

impl Backing {
    async fn open(&self) -> Store {
        match self {
            Self::Folder(folder) => {
                Store::Embedded(Embedded::open(folder.path(), MAX_ROOMS).unwrap())
            }
            Self::Server(server) => {
                Store::Valkey(Valkey::connect(&server.url(), MAX_ROOMS).await.unwrap().0)
            }
        }
    }

    fn restart(&mut self) {
        if let Self::Server(server) = self {
            server.kill();
            server.revive();
        }
    }
}

fn code(n: u32) -> Code {
    format!("{n:06}").parse().unwrap()
}

fn stored(version: u64, text: &str) -> StoredRoom {
    StoredRoom {
        version,
        expires_at: Time::now() + Duration::from_hours(1),
        bytes: text.into(),
    }
}

async fn held(store: &Store, n: u32) -> Option<String> {
    let bytes = store.load(&code(n)).await.unwrap()?;
    Some(String::from_utf8(bytes).unwrap())
}

async fn only_the_next_version_is_saved(backing: Backing) {
    let store = backing.open().await;
    assert_eq!(held(&store, 1).await, None);
    for (version, text, saved, then_held) in [
        (2, "a", Saved::Conflict, None),
        (1, "b é", Saved::Durably, Some("b é")),
        (1, "c", Saved::Conflict, Some("b é")),
        (3, "d", Saved::Conflict, Some("b é")),
        (2, "e", Saved::Durably, Some("e")),
    ] {
        assert_eq!(store.save(&code(1), stored(version, text)).await, Ok(saved));
        assert_eq!(held(&store, 1).await.as_deref(), then_held);
    }
    assert_eq!(store.rooms(), 1);
}

async fn a_race_has_one_winner(backing: Backing) {
    let (store, code) = (backing.open().await, code(1));
    let racers = (0..20).map(|n| store.save(&code, stored(1, &n.to_string())));
    let outcomes = join_all(racers).await;
    let winners: Vec<_> = (0..20)
        .filter(|&n| outcomes[n].unwrap() == Saved::Durably)
        .map(|n| n.to_string())
        .collect();
    assert_eq!(winners, [held(&store, 1).await.unwrap()]);
}

async fn a_burst_of_new_rooms_stops_at_the_limit(backing: Backing) {
    let store = backing.open().await;
    let save = async |n, version| store.save(&code(n), stored(version, "")).await.unwrap();
    let outcomes = join_all((0..150).map(|n| save(n, 1))).await;
    let count = |outcome| outcomes.iter().filter(|&&saved| saved == outcome).count();
    assert_eq!((count(Saved::Durably), count(Saved::Full)), (101, 49));
    assert_eq!(store.rooms(), MAX_ROOMS);
    let made = outcomes.iter().position(|&saved| saved == Saved::Durably);
    assert_eq!(save(made.unwrap() as u32, 2).await, Saved::Durably);
}

async fn an_expired_room_is_gone_and_its_code_is_free(backing: Backing) {
    let store = backing.open().await;
    store.save(&code(1), stored(1, "old")).await.unwrap();
    let mut expired = stored(2, "old");
    expired.expires_at = Time(Time::now().0 - 1000);
    assert_eq!(store.save(&code(1), expired).await, Ok(Saved::Durably));
    assert_eq!(held(&store, 1).await, None);
    for (version, saved) in [(3, Saved::Conflict), (1, Saved::Durably)] {
        assert_eq!(
            store.save(&code(1), stored(version, "new")).await,
            Ok(saved)
        );
    }
    assert_eq!(store.rooms(), 1);
}

async fn rooms_and_their_versions_outlast_a_restart(mut backing: Backing) {
    let store = backing.open().await;
    let save = async |n: u32| store.save(&code(n), stored(1, &n.to_string())).await;
    join_all((0..100).map(save)).await;
    assert_eq!(store.check().await, Ok(()));
    store.close().await;
    assert_eq!(store.check().await, Err(Down));
    assert_eq!(save(100).await, Err(Down));
    backing.restart();

    let store = backing.open().await;
    assert_eq!(store.rooms(), 100);
    for n in 0..100 {
        assert_eq!(held(&store, n).await, Some(n.to_string()));
    }
    assert_eq!(
        store.save(&code(7), stored(2, "")).await,
        Ok(Saved::Durably)
    );
}

async fn one_push_key_is_kept_for_good(mut backing: Backing) {
    let store = backing.open().await;
    let kept = join_all((0..20).map(|n| store.keep_push_key(format!("key {n}")))).await;
    assert!(kept[0].as_ref().unwrap().starts_with("key "));
    assert!(kept.iter().all(|key| *key == kept[0]));
    store.close().await;
    backing.restart();
    let store = backing.open().await;
    assert_eq!(store.keep_push_key("later".into()).await, kept[0]);
    assert_eq!(store.rooms(), 0);
}

async fn a_watch_hears_of_its_own_rooms_once_they_can_be_read(backing: Backing) {
    let store = backing.open().await;
    let watch = store.watch(vec![code(1), code(2)]);
    store.save(&code(3), stored(1, "other")).await.unwrap();
    for version in 1..=2 {
        let (text, code) = (version.to_string(), code(2));
        let hear = async { (watch.saved().await, held(&store, 2).await) };
        let (_, heard) = tokio::join!(store.save(&code, stored(version, &text)), hear);
        assert_eq!(heard, (vec![code], Some(text)));
    }
}

macro_rules! contract {
    ($($promise:ident),*) => {$(
        mod $promise {
            use super::*;

            #[tokio::test]
            async fn embedded() {
                $promise(Backing::Folder(TempDir::new().unwrap())).await;
            }

            #[tokio::test]
            async fn valkey() {
                $promise(Backing::Server(server::ValkeyServer::start(&[]))).await;
            }
        }
    )*};
}

contract!(
    only_the_next_version_is_saved,
    a_race_has_one_winner,
    a_burst_of_new_rooms_stops_at_the_limit,
    an_expired_room_is_gone_and_its_code_is_free,
    rooms_and_their_versions_outlast_a_restart,
    one_push_key_is_kept_for_good,
    a_watch_hears_of_its_own_rooms_once_they_can_be_read
);
