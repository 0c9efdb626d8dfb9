//! The app's page, fitted to the address at which it was asked for.

use std::io::Write;

use actix_web::HttpRequest;
use actix_web::http::header;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

use super::site::File;

/// A DNS name and a port.
const LONGEST_HOST: usize = 253 + 6;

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

/// The host that was asked for, if it is safe to write into a page or a policy.
pub fn host(request: &HttpRequest) -> Option<&str> {
    let host = request.headers().get(header::HOST)?.to_str().ok()?;
    let plain = |byte: u8| byte.is_ascii_alphanumeric() || b".-:[]".contains(&byte);
    ((1..=LONGEST_HOST).contains(&host.len()) && host.bytes().all(plain)).then_some(host)
}

/// Any peer may claim HTTPS: the claim changes only the picture's address in its own answer.
pub fn scheme(request: &HttpRequest) -> &'static str {
    if request.connection_info().scheme() == "https" {
        "https"
    } else {
        "http"
    }
}

/// Makes the address of the preview picture absolute, as chat apps need it to be.
pub fn at_origin(page: &File, scheme: &str, host: Option<&str>) -> File {
    const PICTURE: &str = r#"property="og:image" content=""#;
    let Some(host) = host else {
        return page.clone();
    };
    let html = String::from_utf8_lossy(&page.plain).replacen(
        &format!("{PICTURE}/"),
        &format!("{PICTURE}{scheme}://{host}/"),
        1,
    );
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    let gzip = packer
        .write_all(html.as_bytes())
        .and_then(|()| packer.finish());
    File::new(html.into(), None, gzip.ok().map(Into::into))
}
