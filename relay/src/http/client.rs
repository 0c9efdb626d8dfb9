//! Who is really asking, when a proxy may stand in between.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use actix_web::HttpRequest;
use actix_web::http::header::{HOST, X_FORWARDED_FOR, X_FORWARDED_HOST};

use super::proxy;
use super::state::AppState;
use crate::quota::Quota;

impl AppState {
    pub(super) fn quota(&self, request: &HttpRequest) -> Quota {
        let headers = request.headers().get_all(X_FORWARDED_FOR);
        let hops = headers.flat_map(|value| value.as_bytes().split(|&byte| byte == b','));
        let hops: Vec<_> = hops.map(String::from_utf8_lossy).collect();
        let peer = peer(request);
        proxy::check_forwarded_for(self.trusted_proxies.contains(&peer), !hops.is_empty());
        let client = client_address(peer, &hops, &self.trusted_proxies);
        self.quotas.quota(client)
    }

    /// The host and port that the browser asked for.
    pub(super) fn own_host<'a>(&self, request: &'a HttpRequest) -> Option<&'a str> {
        let headers = request.headers();
        let trusted = self.trusted_proxies.contains(&peer(request));
        let forwarded = headers.get(X_FORWARDED_HOST).filter(|_| trusted);
        let hosts = forwarded.or_else(|| headers.get(HOST))?.to_str().ok()?;
        // Each proxy in a chain appends the host that it was asked for.
        hosts.split(',').next().map(str::trim)
    }
}

fn peer(request: &HttpRequest) -> IpAddr {
    let peer = request.peer_addr().map(|peer| peer.ip().to_canonical());
    peer.unwrap_or(Ipv4Addr::UNSPECIFIED.into())
}

/// Each proxy appends the address that it saw, so the list is believed from its end, for only as
/// long as whoever wrote an entry is trusted.
fn client_address(peer: IpAddr, hops: &[impl AsRef<str>], trusted: &[IpAddr]) -> IpAddr {
    let mut client = peer;
    for hop in hops.iter().rev().map(|hop| hop.as_ref().trim()) {
        let with_port = || hop.parse().map(|address: SocketAddr| address.ip());
        match hop.parse().or_else(|_| with_port()) {
            Ok(address) if trusted.contains(&client) => client = address.to_canonical(),
            _ => break,
        }
    }
    client
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_trusted_proxy_wrote_is_believed() {
        let trusted = ["10.0.0.1", "10.0.0.2"].map(|proxy| proxy.parse().unwrap());
        for (peer, hops, client) in [
            ("192.0.2.9", &["192.0.2.1"][..], "192.0.2.9"),
            ("10.0.0.1", &[], "10.0.0.1"),
            ("10.0.0.1", &["192.0.2.66", " 192.0.2.1"], "192.0.2.1"),
            ("10.0.0.1", &["192.0.2.1", "10.0.0.2"], "192.0.2.1"),
            ("10.0.0.1", &["[2001:db8::1]:4711"], "2001:db8::1"),
            ("10.0.0.1", &["192.0.2.1", "unknown"], "10.0.0.1"),
        ] {
            let found = client_address(peer.parse().unwrap(), hops, &trusted);
            assert_eq!(found.to_string(), client, "{hops:?} from {peer}");
        }
    }
}
