//! The figures of one run.

use std::time::Duration;

use serde::Serialize;

use crate::usage::Usage;

/// A figure that was not measured is `null`.
#[derive(Debug, Default, Serialize)]
pub struct Delays {
    moves: usize,
    p50_ms: Option<f64>,
    p99_ms: Option<f64>,
    worst_ms: Option<f64>,
}

impl Delays {
    pub fn new(mut delays: Vec<Duration>) -> Self {
        delays.sort_unstable();
        let percentile = |percent: usize| {
            let rank = (delays.len() * percent).div_ceil(100).checked_sub(1)?;
            Some(tenths(delays[rank].as_secs_f64() * 1000.0))
        };
        Self {
            moves: delays.len(),
            p50_ms: percentile(50),
            p99_ms: percentile(99),
            worst_ms: percentile(100),
        }
    }
}

#[derive(Debug, Default, Serialize)]
pub struct Report {
    rooms: usize,
    errors: usize,
    #[serde(flatten)]
    delays: Delays,
    cpu_us_per_move: Option<f64>,
    kib_per_socket: Option<f64>,
}

impl Report {
    pub fn new(rooms: usize, errors: usize, delays: Vec<Duration>) -> Self {
        Self {
            rooms,
            errors,
            delays: Delays::new(delays),
            ..Self::default()
        }
    }

    /// From before any socket was open, before play, and after play.
    pub fn add_usage(&mut self, idle: Usage, before: Usage, after: Usage) {
        let each = |total: f64, count: usize| (count > 0).then(|| tenths(total / count as f64));
        self.cpu_us_per_move = each(after.cpu_micros - before.cpu_micros, self.delays.moves);
        self.kib_per_socket = each(after.resident_kib - idle.resident_kib, 2 * self.rooms);
    }
}

pub fn tenths(figure: f64) -> f64 {
    (figure * 10.0).round() / 10.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_by_nearest_rank() {
        let report = Delays::new((1..=200).rev().map(Duration::from_millis).collect());
        let figures = [report.p50_ms, report.p99_ms, report.worst_ms];
        assert_eq!(figures, [Some(100.0), Some(198.0), Some(200.0)]);
        assert_eq!(Delays::new(Vec::new()).p99_ms, None);
    }

    #[test]
    fn cpu_is_counted_over_play_and_memory_from_idle() {
        let usage = |cpu_micros, resident_kib| Usage {
            cpu_micros,
            resident_kib,
        };
        let mut report = Report::new(5, 0, vec![Duration::ZERO; 4]);
        report.add_usage(usage(0.0, 100.0), usage(50.0, 150.0), usage(250.0, 180.0));
        assert_eq!(report.cpu_us_per_move, Some(50.0));
        assert_eq!(report.kib_per_socket, Some(8.0));
    }
}
