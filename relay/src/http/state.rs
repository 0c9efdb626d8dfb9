use std::net::IpAddr;
use std::sync::Arc;

use super::origin::Origin;
use crate::hub::Hub;
use crate::quota::Quotas;

/// What every request can reach.
pub struct AppState {
    pub hub: Arc<Hub>,
    pub quotas: Arc<Quotas>,
    pub allowed_origins: Vec<Origin>,
    pub trusted_proxies: Vec<IpAddr>,
}
