//! What each client address has used.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::time::Instant;

use parking_lot::Mutex;

use crate::limits::{Bucket, MAX_SOCKETS_AN_ADDRESS, ROOMS_MADE, WRONG_CODES};
use crate::metrics::{METRICS, show};
use crate::refused::Refused;

/// Past this many, new addresses share one quota, which bounds the table.
const MAX_ADDRESSES: usize = 200_000;
const SHARED: IpAddr = IpAddr::V6(Ipv6Addr::UNSPECIFIED);

pub struct Quotas {
    limited: bool,
    max_sockets: usize,
    ledger: Mutex<Ledger>,
}

#[derive(Default)]
struct Ledger {
    sockets: usize,
    by_address: HashMap<IpAddr, Usage>,
}

#[derive(Default)]
struct Usage {
    rooms_made: Bucket,
    wrong_codes: Bucket,
    sockets: usize,
}

impl Quotas {
    /// `max_sockets` is for all addresses together, and holds even if they are not `limited`.
    pub fn new(limited: bool, max_sockets: usize) -> Arc<Self> {
        Arc::new(Self {
            limited,
            max_sockets,
            ledger: Mutex::default(),
        })
    }

    pub fn quota(self: &Arc<Self>, address: IpAddr) -> Quota {
        let address = subscriber(address);
        let known = &self.ledger.lock().by_address;
        let fits = known.len() < MAX_ADDRESSES || known.contains_key(&address);
        Quota {
            quotas: Arc::clone(self),
            address: if fits { address } else { SHARED },
        }
    }

    pub fn sockets(&self) -> usize {
        self.ledger.lock().sockets
    }

    pub fn forget_idle(&self, now: Instant) {
        self.ledger.lock().by_address.retain(|_, usage| {
            usage.sockets > 0 || !usage.rooms_made.is_full(now) || !usage.wrong_codes.is_full(now)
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
    address: IpAddr,
}

impl Quota {
    pub fn make_room(&self) -> Result<(), Refused> {
        let allowed = self.with_usage(|usage| usage.rooms_made.take(ROOMS_MADE, Instant::now()));
        self.verdict(allowed, Refused::TooManyRoomsMade)
    }

    /// Runs a look-up by code, with_publish it whether this address may still try codes. The try is paid
    /// for first and refunded after, so that many at once cannot slip under the limit.
    pub async fn try_code<T>(
        &self,
        look_up: impl AsyncFnOnce(Result<(), Refused>) -> Result<T, Refused>,
    ) -> Result<T, Refused> {
        let paid = self.with_usage(|usage| usage.wrong_codes.take(WRONG_CODES, Instant::now()));
        let found = look_up(self.verdict(paid, Refused::TooManyWrongCodes)).await;
        if paid && !matches!(found, Err(Refused::NoSuchRoom)) {
            self.with_usage(|usage| usage.wrong_codes.give_back(WRONG_CODES));
        }
        found
    }

    pub fn open_socket(self) -> Result<SocketPermit, Refused> {
        let mut ledger = self.quotas.ledger.lock();
        if ledger.sockets >= self.quotas.max_sockets {
            return Err(Refused::RelayFull);
        }
        let open = &mut ledger.by_address.entry(self.address).or_default().sockets;
        self.verdict(*open < MAX_SOCKETS_AN_ADDRESS, Refused::TooManySockets)?;
        *open += 1;
        ledger.sockets += 1;
        show(&METRICS.sockets, ledger.sockets);
        drop(ledger);
        Ok(SocketPermit { quota: self })
    }

    fn with_usage<T>(&self, use_it: impl FnOnce(&mut Usage) -> T) -> T {
        let mut ledger = self.quotas.ledger.lock();
        use_it(ledger.by_address.entry(self.address).or_default())
    }

    fn verdict(&self, within_limit: bool, refusal: Refused) -> Result<(), Refused> {
        (within_limit || !self.quotas.limited)
            .then_some(())
            .ok_or(refusal)
    }
}

/// Counts one open socket, until it is dropped.
pub struct SocketPermit {
    pub quota: Quota,
}

impl Drop for SocketPermit {
    fn drop(&mut self) {
        self.quota.with_usage(|usage| usage.sockets -= 1);
        let mut ledger = self.quota.quotas.ledger.lock();
        ledger.sockets -= 1;
        show(&METRICS.sockets, ledger.sockets);
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn open(quotas: &Arc<Quotas>, address: &str) -> Result<SocketPermit, Refused> {
        quotas.quota(address.parse().unwrap()).open_socket()
    }

    #[test]
    fn sockets_are_counted_by_household_and_in_all() {
        let quotas = Quotas::new(true, MAX_SOCKETS_AN_ADDRESS + 1);
        let mut permits: Vec<_> = (0..MAX_SOCKETS_AN_ADDRESS)
            .map(|host| open(&quotas, &format!("2001:db8::{host:x}")).unwrap())
            .collect();
        let one_more = open(&quotas, "2001:db8::ffff");
        assert_eq!(one_more.err(), Some(Refused::TooManySockets));
        let _neighbour = open(&quotas, "2001:db8:0:1::1").unwrap();
        let stranger = open(&quotas, "192.0.2.1");
        assert_eq!(stranger.err(), Some(Refused::RelayFull));
        permits.pop();
        assert!(open(&quotas, "2001:db8::ffff").is_ok());
    }

    #[test]
    fn the_table_is_bounded_and_forgets_idle_addresses() {
        let quotas = Quotas::new(true, 1);
        let _permit = open(&quotas, "192.0.2.1").unwrap();
        let refused = (0..MAX_ADDRESSES as u32 + 1000)
            .map(|n| quotas.quota(IpAddr::V4(n.into())).make_room())
            .filter(Result::is_err);
        assert!(refused.count() > 0);
        assert_eq!(quotas.ledger.lock().by_address.len(), MAX_ADDRESSES + 1);
        quotas.forget_idle(Instant::now() + Duration::from_hours(2));
        assert_eq!(quotas.ledger.lock().by_address.len(), 1);
    }
}
