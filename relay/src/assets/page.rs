//! The app's page, fitted to the address at which it was asked for.

use std::io::Write;

use actix_web::HttpRequest;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

use super::site::File;

/// A DNS name and a port, or a prefix.
const LONGEST: usize = 253 + 6;

/// The page's own scripts and styles as sources for its policy, with a space before each.
#[derive(Default)]
pub struct InlineHashes {
    pub scripts: String,
    pub styles: String,
}

impl InlineHashes {
    pub fn of(page: &File) -> Self {
        let html = String::from_utf8_lossy(&page.plain);
        Self {
            scripts: hashes(&html, "script"),
            styles: hashes(&html, "style"),
        }
    }
}

fn hashes(html: &str, tag: &str) -> String {
    let end = format!("</{tag}>");
    html.split(&format!("<{tag}"))
        .skip(1)
        .filter_map(|rest| rest.split_once('>')?.1.split_once(&end))
        .map(|(text, _)| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text))))
        .collect()
}

/// The host, if it is safe to write into a page or a policy. Proxies list the browser's first.
pub fn plain_host(hosts: &str) -> Option<&str> {
    plain(first(hosts), b".-:[]").filter(|host| !host.is_empty())
}

fn first(list: &str) -> &str {
    list.split(',').next().unwrap_or_default().trim()
}

fn plain<'a>(text: &'a str, marks: &[u8]) -> Option<&'a str> {
    let plain = |byte: u8| byte.is_ascii_alphanumeric() || marks.contains(&byte);
    (text.len() <= LONGEST && text.bytes().all(plain)).then_some(text)
}

/// The app's whole address, without its last slash. Any peer may claim HTTPS or a prefix: the
/// claim changes only the picture's address in its own answer, and not its host.
fn site(request: &HttpRequest, host: &str) -> String {
    let secure = request.connection_info().scheme() == "https";
    let scheme = if secure { "https" } else { "http" };
    let prefix = request.headers().get("x-forwarded-prefix");
    let prefix = prefix
        .and_then(|prefix| plain(first(prefix.to_str().ok()?), b"/.-_~%"))
        .filter(|prefix| prefix.starts_with('/'))
        .unwrap_or_default();
    format!("{scheme}://{host}{}", prefix.trim_end_matches('/'))
}

/// The way from `path` up to the app's root. It holds under any prefix that a proxy has taken off.
fn way_to_root(path: &str) -> String {
    match path.matches('/').count() {
        0 | 1 => "./".into(),
        slashes => "../".repeat(slashes - 1),
    }
}

/// Makes the page's base relative, and its preview picture absolute, as chat apps need it to be.
pub fn fit(page: &File, request: &HttpRequest, host: Option<&str>) -> File {
    const PICTURE: &str = r#"property="og:image" content=""#;
    let base = format!(r#"<base href="{}""#, way_to_root(request.path()));
    let mut html = String::from_utf8_lossy(&page.plain).replacen(r#"<base href="/""#, &base, 1);
    if let Some(host) = host {
        let absolute = format!("{PICTURE}{}/", site(request, host));
        html = html.replacen(&format!("{PICTURE}/"), &absolute, 1);
    }
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    let gzip = packer
        .write_all(html.as_bytes())
        .and_then(|()| packer.finish());
    File::new(html.into(), None, gzip.ok().map(Into::into))
}
