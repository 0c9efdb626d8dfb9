//! Where the relay may post. An endpoint comes from a stranger, and could name any machine.

use std::fmt;
use std::str::FromStr;

use hyper::Uri;

use crate::Subscription;

/// Chrome's, Firefox's, Safari's and Edge's. One that begins with a dot is any host under it.
const BROWSERS_HOSTS: [&str; 4] = [
    "fcm.googleapis.com",
    "updates.push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
];

/// A push service's scheme, host and port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    secure: bool,
    host: String,
    /// `None` for the scheme's own.
    port: Option<u16>,
}

/// The text is not an [`Origin`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected an origin with no path, such as https://push.example.org")]
pub struct BadOrigin;

impl Origin {
    pub(crate) fn of(uri: &Uri) -> Option<Self> {
        let (secure, usual_port) = match uri.scheme_str()? {
            "https" => (true, 443),
            "http" => (false, 80),
            _ => return None,
        };
        let host = uri.host().filter(|host| !host.is_empty())?;
        // Nothing but a port may stand beside the host: a user's name could pass for it.
        let port = match uri.authority()?.as_str().strip_prefix(host)? {
            "" => None,
            rest => Some(rest.strip_prefix(':')?.parse().ok()?),
        };
        Some(Self {
            secure,
            host: host.to_ascii_lowercase(),
            port: port.filter(|&port| port != usual_port),
        })
    }

    fn is_at(&self, pattern: &str) -> bool {
        let is_name = |byte: u8| byte.is_ascii_alphanumeric() || b".-".contains(&byte);
        let matches = if pattern.starts_with('.') {
            self.host.ends_with(pattern) && self.host.bytes().all(is_name)
        } else {
            self.host == pattern
        };
        matches && self.secure && self.port.is_none()
    }
}

impl FromStr for Origin {
    type Err = BadOrigin;

    fn from_str(text: &str) -> Result<Self, BadOrigin> {
        let uri: Uri = text.parse().or(Err(BadOrigin))?;
        let is_bare = uri.path() == "/" && uri.query().is_none();
        Self::of(&uri).filter(|_| is_bare).ok_or(BadOrigin)
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let scheme = if self.secure { "https" } else { "http" };
        write!(out, "{scheme}://{}", self.host)?;
        self.port.map_or(Ok(()), |port| write!(out, ":{port}"))
    }
}

/// The push services that are allowed: the four browsers', and any that the operator adds.
#[derive(Clone, Debug, Default)]
pub struct Services {
    added: Vec<Origin>,
}

impl Services {
    /// The browsers' services and these.
    pub fn with(added: Vec<Origin>) -> Self {
        Self { added }
    }

    /// Whether messages may be posted to this subscription's endpoint.
    pub fn allow(&self, subscription: &Subscription) -> bool {
        let origin = subscription.endpoint().and_then(|uri| Origin::of(&uri));
        origin.is_some_and(|origin| self.index_of(&origin).is_some())
    }

    pub(crate) fn count(&self) -> usize {
        self.added.len() + BROWSERS_HOSTS.len()
    }

    /// Which service it is, below [`Services::count`].
    pub(crate) fn index_of(&self, origin: &Origin) -> Option<usize> {
        let added = self.added.iter().map(|added| added == origin);
        let browsers = BROWSERS_HOSTS.iter().map(|host| origin.is_at(host));
        added.chain(browsers).position(|matches| matches)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allows(services: &Services, endpoint: &str) -> bool {
        let origin = endpoint.parse().ok().and_then(|uri| Origin::of(&uri));
        origin.is_some_and(|origin| services.index_of(&origin).is_some())
    }

    #[test]
    fn the_browsers_services_are_allowed_and_their_lookalikes_are_not() {
        let services = Services::default();
        for endpoint in [
            "https://fcm.googleapis.com/fcm/send/a:b",
            "https://FCM.googleapis.com:443/wp/a",
            "https://updates.push.services.mozilla.com/wpush/v2/a",
            "https://web.push.apple.com/a",
            "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
        ] {
            assert!(allows(&services, endpoint), "{endpoint}");
        }
        for endpoint in [
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com:99999/a",
            "https://fcm.googleapis.com.example.org/a",
            "https://fcm.googleapis.com@example.org/a",
            "https://example.org@fcm.googleapis.com/a",
            "https://example.org/fcm.googleapis.com",
            "https://example.org#.push.apple.com",
            "https://examplepush.apple.com/a",
            "https://localhost/a",
            "ftp://fcm.googleapis.com/a",
            "/a",
        ] {
            assert!(!allows(&services, endpoint), "{endpoint}");
        }
    }

    #[test]
    fn an_added_origin_allows_only_its_own_scheme_host_and_port() {
        let services = Services::with(vec!["http://localhost:9000/".parse().unwrap()]);
        assert!(allows(&services, "http://localhost:9000/a"));
        for endpoint in [
            "http://localhost:9001/a",
            "http://localhost/a",
            "https://localhost:9000/a",
        ] {
            assert!(!allows(&services, endpoint), "{endpoint}");
        }
    }

    #[test]
    fn an_origin_has_no_path_and_prints_without_its_usual_port() {
        let read = |text: &str| text.parse::<Origin>().map(|origin| origin.to_string());
        assert_eq!(
            read("https://Example.org:443").unwrap(),
            "https://example.org"
        );
        assert_eq!(read("http://[::1]:81").unwrap(), "http://[::1]:81");
        for bad in [
            "",
            "example.org",
            "https://example.org/a",
            "https://a@example.org",
        ] {
            assert_eq!(read(bad), Err(BadOrigin), "{bad}");
        }
    }
}
