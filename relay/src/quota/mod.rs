//! What each client address has used of its limits.

mod meter;
mod recent_codes;

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use mancala_protocol::Code;
use parking_lot::Mutex;

use crate::limits::{AddressLimits, Bucket};
use crate::metrics::METRICS;
use crate::refused::Refused;
use meter::Meter;
use recent_codes::RecentCodes;

/// Past this many, new addresses share one quota, which bounds the table.
const MAX_ADDRESSES: usize = 200_000;
/// Sockets over the relay's own limit use its spare files, so they get at most half of those.
const MAX_EXTRA_SOCKETS: usize = 64;
const SHARED: IpAddr = IpAddr::V6(Ipv6Addr::UNSPECIFIED);

pub struct Quotas {
    limits: AddressLimits,
    /// For all addresses together.
    max_sockets: usize,
    sockets: AtomicUsize,
    by_address: Mutex<HashMap<IpAddr, Arc<AddressUsage>>>,
}

#[derive(Default)]
struct AddressUsage {
    rooms: Meter,
    wrong_codes: Meter,
    recent_codes: Mutex<RecentCodes>,
    seat_queries: Mutex<Bucket>,
    sockets: AtomicUsize,
}

impl Quotas {
    pub fn new(limits: AddressLimits, max_sockets: usize) -> Arc<Self> {
        Arc::new(Self {
            limits,
            max_sockets,
            sockets: AtomicUsize::default(),
            by_address: Mutex::default(),
        })
    }

    pub fn quota(self: &Arc<Self>, address: IpAddr) -> Quota {
        let (address, mut known) = (subscriber(address), self.by_address.lock());
        let fits = known.len() < MAX_ADDRESSES || known.contains_key(&address);
        let usage = known.entry(if fits { address } else { SHARED });
        Quota {
            quotas: Arc::clone(self),
            usage: Arc::clone(usage.or_default()),
        }
    }

    pub fn sockets(&self) -> usize {
        self.sockets.load(Relaxed)
    }

    pub fn forget_idle(&self, now: Instant) {
        self.by_address.lock().retain(|_, usage| {
            Arc::strong_count(usage) > 1
                || !usage.rooms.is_full(now)
                || !usage.wrong_codes.is_full(now)
                || !usage.seat_queries.lock().is_full(now)
        });
    }
}

/// One household has one IPv4 address, or a whole IPv6 /64.
fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 @ IpAddr::V4(_) => v4,
    }
}

/// One address's account.
pub struct Quota {
    quotas: Arc<Quotas>,
    usage: Arc<AddressUsage>,
}

impl Quota {
    /// Runs `make`, and charges the address only if a room comes of it.
    pub async fn make_room(
        &self,
        make: impl Future<Output = Result<Code, Refused>>,
    ) -> Result<Code, Refused> {
        let reserved = self.usage.rooms.reserve(self.quotas.limits.rooms).await;
        let reservation = reserved.ok_or(Refused::TooManyRoomsMade)?;
        make.await.inspect(|_| reservation.spend())
    }

    /// Runs a look-up of `code`, telling it whether this address may still guess, and charges the
    /// address only if there is no such room, or a pass was wrong.
    pub async fn try_code<T>(
        &self,
        code: &Code,
        look_up: impl AsyncFnOnce(Result<(), Refused>) -> Result<T, Refused>,
    ) -> Result<T, Refused> {
        let rate = self.quotas.limits.wrong_codes;
        let Some(reservation) = self.usage.wrong_codes.reserve(rate).await else {
            return look_up(Err(Refused::TooManyWrongCodes)).await;
        };
        let found = look_up(Ok(())).await;
        let is_guess = match found {
            Err(Refused::NoSuchRoom) => self.usage.recent_codes.lock().insert(code, Instant::now()),
            Err(Refused::WrongPass) => true,
            _ => false,
        };
        if is_guess {
            reservation.spend();
        }
        found
    }

    pub fn query_seats(&self) -> Result<(), Refused> {
        let rate = self.quotas.limits.seat_queries;
        let allowed = self.usage.seat_queries.lock().take(rate, Instant::now());
        allowed.then_some(()).ok_or(Refused::TooManyMessages)
    }

    /// When a network drops, its sockets count until their heartbeats fail. So that their players
    /// can come back at once, some are let in over each limit: as many again for an address, and
    /// a few for the relay.
    pub fn open_socket(self) -> Result<SocketPermit, Refused> {
        let (limit, max_in_all) = (self.quotas.limits.sockets, self.quotas.max_sockets);
        let in_all = self.quotas.sockets.fetch_add(1, Relaxed);
        let from_address = self.usage.sockets.fetch_add(1, Relaxed);
        METRICS.sockets.inc();
        let relay_full = (in_all >= max_in_all).then_some(Refused::RelayFull);
        let permit = SocketPermit {
            quota: self,
            over_limit: relay_full.or((from_address >= limit).then_some(Refused::TooManySockets)),
        };
        if in_all >= max_in_all.saturating_add(MAX_EXTRA_SOCKETS.min(max_in_all / 16)) {
            Err(Refused::RelayFull)
        } else if from_address >= limit.saturating_mul(2) {
            Err(Refused::TooManySockets)
        } else {
            Ok(permit)
        }
    }
}

/// Counts one open socket, until it is dropped.
pub struct SocketPermit {
    pub quota: Quota,
    /// If set, the socket may only take back a seat, in place of the player's older sockets. Anyone
    /// else gets this refusal.
    pub over_limit: Option<Refused>,
}

impl Drop for SocketPermit {
    fn drop(&mut self) {
        self.quota.usage.sockets.fetch_sub(1, Relaxed);
        self.quota.quotas.sockets.fetch_sub(1, Relaxed);
        METRICS.sockets.dec();
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::limits::Rate;

    const LIMITS: AddressLimits = AddressLimits {
        seat_queries: Rate::new(1, Duration::from_hours(1)),
        sockets: 2,
        ..AddressLimits::NONE
    };

    fn open(quotas: &Arc<Quotas>, address: &str) -> Result<SocketPermit, Refused> {
        quotas.quota(address.parse().unwrap()).open_socket()
    }

    #[test]
    fn sockets_are_counted_by_household_and_in_all() {
        let quotas = Quotas::new(LIMITS, 5);
        let mut permits: Vec<_> = (0..4)
            .map(|host| open(&quotas, &format!("2001:db8::{host:x}")).unwrap())
            .collect();
        let over_limit: Vec<_> = permits
            .iter()
            .map(|permit| permit.over_limit.is_some())
            .collect();
        assert_eq!(over_limit, [false, false, true, true]);
        let one_more = open(&quotas, "2001:db8::ffff");
        assert_eq!(one_more.err(), Some(Refused::TooManySockets));
        let _neighbour = open(&quotas, "2001:db8:0:1::1").unwrap();
        let stranger = open(&quotas, "192.0.2.1");
        assert_eq!(stranger.err(), Some(Refused::RelayFull));
        permits.pop();
        assert!(open(&quotas, "2001:db8::ffff").is_ok());
    }

    #[test]
    fn a_full_relay_lets_in_a_few_more_sockets_for_seats_alone() {
        let quotas = Quotas::new(AddressLimits::NONE, 2000);
        let permits: Vec<_> = (0..3000).flat_map(|_| open(&quotas, "192.0.2.1")).collect();
        assert_eq!(permits.len(), 2064);
        assert_eq!(permits[1999].over_limit, None);
        assert_eq!(permits[2000].over_limit, Some(Refused::RelayFull));
    }

    #[test]
    fn the_table_is_bounded_and_forgets_idle_addresses() {
        let quotas = Quotas::new(LIMITS, 1);
        let _permit = open(&quotas, "192.0.2.1").unwrap();
        let refused = (0..MAX_ADDRESSES as u32 + 1000)
            .map(|n| quotas.quota(IpAddr::V4(n.into())).query_seats())
            .filter(Result::is_err);
        assert!(refused.count() > 0);
        assert_eq!(quotas.by_address.lock().len(), MAX_ADDRESSES + 1);
        quotas.forget_idle(Instant::now() + Duration::from_hours(2));
        assert_eq!(quotas.by_address.lock().len(), 1);
    }
}
