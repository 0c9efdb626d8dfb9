//! What `/metrics` reports.

use std::sync::LazyLock;

use mancala_protocol::RefusalCode;
use prometheus_client::encoding::prometheus_text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

pub struct Metrics {
    registry: Registry,
    pub sockets: Gauge,
    pub seat_lists: Gauge,
    pub rooms_open: Gauge,
    pub rooms_stored: Gauge,
    pub store_up: Gauge,
    pub rooms_made: Counter,
    pub moves: Counter,
    pub unreadable_rooms: Counter,
    pub save_seconds: Histogram,
    refusals: Family<[(&'static str, String); 1], Counter>,
    alerts: Family<[(&'static str, &'static str); 1], Counter>,
}

impl Metrics {
    fn new() -> Self {
        let mut registry = Registry::with_prefix("mancala");
        macro_rules! metric {
            ($name:literal, $help:literal, $metric:expr) => {{
                let metric = $metric;
                registry.register($name, $help, metric.clone());
                metric
            }};
        }
        Self {
            sockets: metric!("sockets", "Open WebSockets", Gauge::default()),
            seat_lists: metric!(
                "watch_sockets",
                "Sockets that watch seats",
                Gauge::default()
            ),
            rooms_open: metric!("rooms_open", "Rooms in memory", Gauge::default()),
            rooms_stored: metric!("rooms_stored", "Rooms in the store", Gauge::default()),
            store_up: metric!("store_up", "1 while the store works", Gauge::default()),
            rooms_made: metric!("rooms_made", "Rooms made", Counter::default()),
            moves: metric!("moves", "Sowings stored", Counter::default()),
            unreadable_rooms: metric!(
                "unreadable_rooms",
                "Failed attempts to read a stored room",
                Counter::default()
            ),
            save_seconds: metric!(
                "save_seconds",
                "Time until a change is durable",
                Histogram::new(exponential_buckets(0.001, 2.0, 12))
            ),
            refusals: metric!("refusals", "Refusals, by code", Family::default()),
            alerts: metric!("alerts", "Turn alerts, by outcome", Family::default()),
            registry,
        }
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("a string takes any text");
        text
    }
}

pub fn count_refusal(code: RefusalCode) {
    let label = crate::json::write(&code).replace('"', "");
    METRICS.refusals.get_or_create(&[("code", label)]).inc();
}

pub fn count_alert(outcome: &'static str) {
    METRICS.alerts.get_or_create(&[("outcome", outcome)]).inc();
}

/// Sets a gauge from any count.
pub fn show(gauge: &Gauge, count: impl TryInto<i64>) {
    gauge.set(count.try_into().unwrap_or(i64::MAX));
}
