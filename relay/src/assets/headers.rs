//! What browsers are told about each file, and what the app is allowed to do.

use actix_web::HttpResponseBuilder;
use actix_web::http::{StatusCode, header};

use super::address::HASHED;
use super::page::InlineHashes;

pub const PLAIN_TEXT: &str = "text/plain; charset=utf-8";

pub fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("jpg") => "image/jpeg",
        Some("webp") => "image/webp",
        Some("ico") => "image/x-icon",
        Some("txt") => PLAIN_TEXT,
        _ => "application/octet-stream",
    }
}

pub fn caching(name: &str) -> &'static str {
    if name.starts_with(HASHED) {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    }
}

/// The content security policy of the page and of its workers.
pub fn policy(inline: &InlineHashes, host: Option<&str>) -> String {
    // Older Safari does not count a WebSocket as 'self'. A policy has no way to write an IPv6 address.
    let sockets = host
        .filter(|host| !host.starts_with('['))
        .map(|host| format!(" ws://{host} wss://{host}"))
        .unwrap_or_default();
    let InlineHashes { scripts, styles } = inline;
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{scripts}; \
         style-src 'self'{styles}; img-src 'self' data:; connect-src 'self'{sockets}; \
         worker-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'; \
         frame-ancestors 'none'"
    )
}

pub fn secured(status: StatusCode, policy: &str) -> HttpResponseBuilder {
    let mut response = HttpResponseBuilder::new(status);
    response
        .insert_header((header::CONTENT_SECURITY_POLICY, policy))
        .insert_header((header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .insert_header((header::X_FRAME_OPTIONS, "DENY"))
        // A room's address is its invitation.
        .insert_header((header::REFERRER_POLICY, "same-origin"))
        .insert_header((
            header::PERMISSIONS_POLICY,
            "camera=(), microphone=(), geolocation=()",
        ));
    response
}
