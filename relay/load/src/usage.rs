//! What processes have used, from Linux's `/proc`.

use std::fs;

use anyhow::{Context, Result};

/// `/proc` counts CPU time in hundredths of a second on every architecture in use.
const MICROS_A_TICK: f64 = 10_000.0;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// User and system time, of all threads.
    pub cpu_micros: f64,
    pub resident_kib: f64,
}

impl Usage {
    pub fn of(pids: &[u32]) -> Result<Self> {
        pids.iter().try_fold(Self::default(), |sum, pid| {
            let one = Self::read(*pid).with_context(|| format!("cannot measure process {pid}"))?;
            Ok(Self {
                cpu_micros: sum.cpu_micros + one.cpu_micros,
                resident_kib: sum.resident_kib + one.resident_kib,
            })
        })
    }

    fn read(pid: u32) -> Option<Self> {
        let file = |name| fs::read_to_string(format!("/proc/{pid}/{name}")).ok();
        let number = |text: &str, n| text.split_whitespace().nth(n)?.parse::<f64>().ok();
        let (stat, status) = (file("stat")?, file("status")?);
        let fields = stat.rsplit_once(')')?.1;
        Some(Self {
            cpu_micros: (number(fields, 11)? + number(fields, 12)?) * MICROS_A_TICK,
            resident_kib: number(status.split_once("VmRSS:")?.1, 0)?,
        })
    }
}
