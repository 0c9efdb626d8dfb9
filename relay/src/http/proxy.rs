//! Signs of a proxy that is set up wrongly. Only the host can mend that, so the log says how.

use std::collections::HashMap;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use actix_web::HttpRequest;
use actix_web::http::Version;
use actix_web::http::header::{ORIGIN, SEC_WEBSOCKET_KEY, UPGRADE};
use parking_lot::Mutex;

use crate::limits::{Bucket, Rate};
use crate::refused::Refused;

/// Any client can send these signs, so each warning is rationed.
const WARNINGS: Rate = Rate::new(1, Duration::from_mins(1));

const UPGRADE_DROPPED: &str = "a WebSocket request came without its Upgrade and Connection \
    headers. The proxy must pass both on; in nginx, add: proxy_http_version 1.1; \
    proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;";
const WRONG_HOST: &str = "a page was refused because its Origin does not match the Host header. A \
    proxy must pass Host on, or send X-Forwarded-Host and be named in --trusted-proxy; in nginx, \
    add: proxy_set_header Host $http_host; An app on another site needs --allow-origin";
const NOT_TRUSTED: &str = "X-Forwarded-For was ignored, so players behind that proxy share one \
    address's limits. If the proxy is yours, name it in --trusted-proxy";
const NO_CLIENT: &str = "a trusted proxy sent no X-Forwarded-For, so its players share one \
    address's limits. In nginx, add: proxy_set_header X-Forwarded-For $remote_addr;";
const PREFIX_KEPT: &str = "a path still began with its X-Forwarded-Prefix, so the game cannot \
    load. The proxy must take the prefix off; in nginx, end the address in proxy_pass with a slash";

/// Refuses a WebSocket request that has lost the headers that a proxy drops unless told otherwise.
pub fn check_upgrade(request: &HttpRequest) -> Result<(), Refused> {
    let headers = request.headers();
    let upgrades = headers.contains_key(UPGRADE) && request.head().upgrade();
    if upgrades || !headers.contains_key(SEC_WEBSOCKET_KEY) {
        return Ok(());
    }
    warn(UPGRADE_DROPPED);
    Err(Refused::ProxyDroppedUpgrade)
}

pub fn check_forwarded_for(from_trusted_proxy: bool, has_header: bool) {
    match (from_trusted_proxy, has_header) {
        (true, false) => warn(NO_CLIENT),
        (false, true) => warn(NOT_TRUSTED),
        _ => {}
    }
}

/// Serving such a path would let `/prefix/prefix/metrics` past a proxy that hides the metrics.
pub fn check_prefix(request: &HttpRequest) {
    let prefix = request.headers().get("x-forwarded-prefix");
    let prefix = prefix
        .and_then(|prefix| prefix.to_str().ok())
        .unwrap_or_default()
        .trim_end_matches('/');
    let rest = request.path().strip_prefix(prefix);
    if !prefix.is_empty() && rest.is_some_and(|rest| rest.starts_with('/')) {
        warn(PREFIX_KEPT);
    }
}

/// Why a request's origin is not `host`: the page is another site's, or a proxy changed the host.
pub fn explain_origin(request: &HttpRequest, host: Option<&str>) -> Refused {
    let header = |name: &str| request.headers().get(name)?.to_str().ok();
    if is_due(WRONG_HOST) {
        let short = |text: Option<&str>| format!("{:.100}", text.unwrap_or_default());
        let (origin, host) = (short(header(ORIGIN.as_str())), short(host));
        tracing::warn!(origin, host, "{WRONG_HOST}");
    }
    let upgrade_dropped = check_upgrade(request).is_err();
    // No browser speaks HTTP/1.0, but nginx does by default.
    let proxied = upgrade_dropped || request.version() == Version::HTTP_10;
    if proxied || header("sec-fetch-site") == Some("same-origin") {
        Refused::ProxyChangedHost
    } else {
        Refused::ForeignOrigin
    }
}

fn warn(warning: &'static str) {
    if is_due(warning) {
        tracing::warn!("{warning}");
    }
}

fn is_due(warning: &'static str) -> bool {
    static GIVEN: LazyLock<Mutex<HashMap<&str, Bucket>>> = LazyLock::new(Mutex::default);
    let mut given = GIVEN.lock();
    given
        .entry(warning)
        .or_default()
        .take(WARNINGS, Instant::now())
}
