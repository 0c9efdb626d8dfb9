//! Whether turn alerts can be had, and what keeps them working.

use mancala_protocol::{Code, Detail, DetailedRefusal, RefusalCode};

use super::listing::Survey;
use super::retry::is_passing;
use crate::saves::{Alerts, Platform};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    Unasked,
    Granted,
    Denied,
}

/// Why alerts are not on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The relay sends none.
    NotOffered,
    /// An iPhone gives them only to an app on its Home Screen.
    NeedsInstall,
    Unsupported,
    Denied,
    /// The player closed the browser's question.
    Unanswered,
    /// The browser's push service gave no subscription.
    NoSubscription,
    Unreachable,
    Refused(DetailedRefusal),
}

impl Obstacle {
    /// `permission` is `None` in a browser without Web Push.
    pub fn in_browser(platform: Platform, permission: Option<Permission>) -> Option<Self> {
        match permission {
            None if platform == Platform::IosTab => Some(Self::NeedsInstall),
            None => Some(Self::Unsupported),
            Some(Permission::Denied) => Some(Self::Denied),
            Some(_) => None,
        }
    }

    /// `None` is no answer at all.
    pub fn at_relay(refusal: Option<DetailedRefusal>) -> Self {
        let Some(refusal) = refusal else {
            return Self::Unreachable;
        };
        match (refusal.code, refusal.detail) {
            (_, Detail::AlertsOff | Detail::NoSuchRoute)
            | (RefusalCode::BadMessage, Detail::Unknown) => Self::NotOffered,
            _ if is_passing(&refusal) => Self::Unreachable,
            _ => Self::Refused(refusal),
        }
    }

    /// Whether another tap could not help.
    pub fn is_lasting(&self) -> bool {
        matches!(
            self,
            Self::NotOffered | Self::NeedsInstall | Self::Unsupported | Self::Denied
        )
    }
}

/// Whether the browser's subscription, at `endpoint`, is of no more use: it was made for another
/// `key`, or the relay has dropped it, as it does when the push service says that it is gone.
pub fn is_spent(
    alerts: &Alerts,
    key: &str,
    endpoint: &str,
    wanted: &[Code],
    survey: &Survey,
) -> bool {
    let was_dropped = |code| alerts.endpoint(code) == Some(endpoint) && survey.lacks_alerts(code);
    alerts.key.as_deref() != Some(key) || wanted.iter().any(was_dropped)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{code, seat};

    #[test]
    fn an_iphone_is_told_to_install_and_other_browsers_that_they_cannot() {
        let found = [Platform::IosTab, Platform::IosApp, Platform::Other];
        let found = found.map(|platform| Obstacle::in_browser(platform, None).unwrap());
        let (install, cannot) = (Obstacle::NeedsInstall, Obstacle::Unsupported);
        assert_eq!(found, [install, cannot.clone(), cannot]);
        let unasked = Obstacle::in_browser(Platform::IosApp, Some(Permission::Unasked));
        assert_eq!(unasked, None);
    }

    #[test]
    fn an_older_relay_offers_none_and_a_busy_one_may_yet() {
        let found = |code, detail| Obstacle::at_relay(Some(DetailedRefusal::new(code, "", detail)));
        let older = found(RefusalCode::BadMessage, Detail::NoSuchRoute);
        assert_eq!(older, Obstacle::NotOffered);
        assert!(!found(RefusalCode::Unavailable, Detail::StoreDown).is_lasting());
    }

    #[test]
    fn a_subscription_is_spent_by_a_new_key_or_when_the_relay_drops_it() {
        let (mut alerts, mut survey, wanted) = (Alerts::default(), Survey::default(), [code(1)]);
        alerts.key = Some("key".into());
        alerts.given(&code(1), Some("old".into()));
        assert!(!is_spent(&alerts, "key", "old", &wanted, &survey));
        assert!(is_spent(&alerts, "new key", "old", &wanted, &survey));
        survey.hear_all(&[seat(1, "")]);
        assert!(is_spent(&alerts, "key", "old", &wanted, &survey));
        assert!(!is_spent(&alerts, "key", "renewed", &wanted, &survey));
    }
}
