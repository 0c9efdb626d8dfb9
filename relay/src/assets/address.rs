//! Tells the app's routes from its files. `public/sw.js` draws the same line offline.

/// Every file in this folder has a hash of its content in its name.
pub const HASHED: &str = "assets/";

#[derive(Debug, PartialEq, Eq)]
pub enum Address<'a> {
    /// A route of the app, which itself explains those that it does not know.
    Page,
    /// Never answered with the page: a browser would take that for the script that it asked for.
    File(&'a str),
    /// An unknown part of the relay's API.
    Api,
}

impl<'a> Address<'a> {
    pub fn of(path: &'a str) -> Self {
        let path = path.strip_prefix('/').unwrap_or(path);
        let has_extension = path.rsplit_once('.').is_some_and(|(_, extension)| {
            !extension.is_empty() && extension.bytes().all(|byte| byte.is_ascii_alphanumeric())
        });
        if path == "api" || path.starts_with("api/") {
            Self::Api
        } else if path.starts_with("room/") {
            // Chat apps leave punctuation, and even the next word, on the end of a link.
            Self::Page
        } else if has_extension || path.starts_with(HASHED) {
            Self::File(path)
        } else {
            Self::Page
        }
    }
}
