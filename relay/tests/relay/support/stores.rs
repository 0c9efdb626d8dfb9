use super::{Relay, ValkeyServer};

/// Runs a test with one relay on the embedded store, and beside it with two on a Valkey.
pub fn on_both_stores(flags: &[&str], test: impl Fn(&Relay, &Relay) + Sync) {
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let alone = Relay::start(flags);
            test(&alone, &alone);
        });
        let valkey = ValkeyServer::start(&[]);
        test(
            &Relay::on_with(&valkey, flags),
            &Relay::on_with(&valkey, flags),
        );
    });
}
