//! Whether Valkey is set up to keep what it has acknowledged.

use std::collections::HashMap;

use redis::aio::MultiplexedConnection;

const NEEDED: [(&str, &str); 4] = [
    ("appendonly", "yes"),
    ("appendfsync", "always"),
    ("no-appendfsync-on-rewrite", "no"),
    ("maxmemory-policy", "noeviction"),
];

pub async fn warn_if_lossy(connection: &mut MultiplexedConnection) {
    for (setting, needed) in NEEDED {
        let mut get = redis::cmd("CONFIG");
        get.arg("GET").arg(setting);
        let answer = get.query_async::<HashMap<String, String>>(connection).await;
        match answer.ok().and_then(|mut values| values.remove(setting)) {
            Some(found) if found == needed => {}
            Some(found) => tracing::warn!(
                setting,
                found,
                "Valkey's persistence settings can lose moves: set {setting} to {needed}"
            ),
            None => tracing::warn!(
                setting,
                "Valkey does not show its persistence settings: make sure that {setting} is {needed}"
            ),
        }
    }
}
