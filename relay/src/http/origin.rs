use std::str::FromStr;

use actix_web::http::Uri;

/// A scheme, a host and a port, as a browser writes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    scheme: String,
    host: String,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("an origin is a scheme and a host with no path, such as https://games.example.org")]
pub struct BadOrigin;

impl FromStr for Origin {
    type Err = BadOrigin;

    fn from_str(text: &str) -> Result<Self, BadOrigin> {
        let uri: Uri = text.to_ascii_lowercase().parse().map_err(|_| BadOrigin)?;
        let (scheme, host) = uri.scheme_str().zip(uri.authority()).ok_or(BadOrigin)?;
        if uri.path() != "/" || uri.query().is_some() || host.as_str().contains(['@', '*']) {
            return Err(BadOrigin);
        }
        let usual_port = if scheme == "https" { ":443" } else { ":80" };
        let host = host.as_str();
        Ok(Self {
            scheme: scheme.into(),
            host: host.strip_suffix(usual_port).unwrap_or(host).into(),
        })
    }
}

impl Origin {
    /// Under either scheme, since a proxy may have taken TLS off.
    pub fn is_served_by(&self, host: &str) -> bool {
        format!("{}://{host}", self.scheme).parse().as_ref() == Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_origin_is_read_as_a_browser_would_write_it() {
        let plain: Origin = "https://games.example".parse().unwrap();
        assert_eq!("HTTPS://Games.Example:443/".parse(), Ok(plain.clone()));
        assert_ne!("http://games.example".parse(), Ok(plain.clone()));
        assert!(plain.is_served_by("games.example:443"));
        assert!(!plain.is_served_by("games.example:8443"));
        for bad in ["null", "*", "a.example", "https://a.example/sub", ""] {
            assert_eq!(bad.parse::<Origin>(), Err(BadOrigin), "{bad}");
        }
    }
}
