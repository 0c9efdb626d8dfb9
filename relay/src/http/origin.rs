//! Which websites' pages may use the relay.

use std::str::FromStr;

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderValue};
use actix_web::http::{Method, Uri};
use actix_web::middleware::Next;
use actix_web::{Error, HttpResponse, web};

use super::Relay;
use crate::refused::Refused;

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
    fn is_served_by(&self, host: &str) -> bool {
        format!("{}://{host}", self.scheme).parse().as_ref() == Ok(self)
    }
}

/// Lets in programs, the relay's own pages and the allowed origins, and answers their preflights.
pub async fn guard(
    relay: web::Data<Relay>,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> Result<ServiceResponse, Error> {
    let Some(sent) = request.headers().get(header::ORIGIN).cloned() else {
        return next.call(request).await;
    };
    let origin = sent.to_str().ok().and_then(|text| text.parse().ok());
    let own_host = relay.own_host(request.request());
    let welcome = origin.is_some_and(|origin: Origin| {
        relay.allowed_origins.contains(&origin) || own_host.is_some_and(|h| origin.is_served_by(h))
    });
    if !welcome {
        return Ok(request.error_response(Refused::ForeignOrigin));
    }
    let mut response = if request.method() == Method::OPTIONS {
        request.into_response(preflight())
    } else {
        next.call(request).await?
    };
    let headers = response.headers_mut();
    headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, sent);
    headers.insert(header::VARY, HeaderValue::from_static("Origin"));
    Ok(response)
}

fn preflight() -> HttpResponse {
    HttpResponse::NoContent()
        .insert_header((header::ACCESS_CONTROL_ALLOW_METHODS, "GET, POST"))
        .insert_header((header::ACCESS_CONTROL_ALLOW_HEADERS, "content-type"))
        .insert_header((header::ACCESS_CONTROL_MAX_AGE, "86400"))
        .finish()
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
