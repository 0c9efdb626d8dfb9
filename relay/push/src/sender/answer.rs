use std::time::{Duration, SystemTime};

use hyper::header::RETRY_AFTER;
use hyper::{HeaderMap, StatusCode};

use super::Outcome;

/// A service that asks for a longer wait gets this one.
const LONGEST_WAIT: Duration = Duration::from_hours(24);

/// What a service's answer means for the message.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Final(Outcome),
    /// It wants nothing more for a while, and may say how long.
    Busy(Option<Duration>),
    Broken,
}

impl Answer {
    pub fn read(status: StatusCode, headers: &HeaderMap) -> Self {
        match (status.as_u16(), retry_after(headers)) {
            (200..300, _) => Self::Final(Outcome::Delivered),
            (404 | 410, _) => Self::Final(Outcome::Gone),
            (429, wait) | (503, wait @ Some(_)) => Self::Busy(wait),
            (408 | 500.., _) => Self::Broken,
            (status, _) => Self::Final(Outcome::Refused(status)),
        }
    }
}

/// The header holds a number of seconds, or a date.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let text = headers.get(RETRY_AFTER)?.to_str().ok()?;
    let wait = text.parse().map(Duration::from_secs).ok().or_else(|| {
        let date = httpdate::parse_http_date(text).ok()?;
        date.duration_since(SystemTime::now()).ok()
    });
    Some(wait?.min(LONGEST_WAIT))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_is_read_as_seconds_or_a_date_and_is_bounded() {
        let busy = |text: &str| {
            let headers = HeaderMap::from_iter([(RETRY_AFTER, text.parse().unwrap())]);
            Answer::read(StatusCode::TOO_MANY_REQUESTS, &headers)
        };
        assert_eq!(busy("7"), Answer::Busy(Some(Duration::from_secs(7))));
        for far in ["18446744073709551615", "Fri, 31 Dec 9999 23:59:59 GMT"] {
            assert_eq!(busy(far), Answer::Busy(Some(LONGEST_WAIT)));
        }
        for useless in ["soon", "-1", "Thu, 01 Jan 1970 00:00:01 GMT"] {
            assert_eq!(busy(useless), Answer::Busy(None));
        }
    }
}
