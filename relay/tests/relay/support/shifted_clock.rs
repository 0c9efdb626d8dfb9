use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

/// A wall clock for a relay, which a test can set wrong.
pub struct ShiftedClock(TempDir);

impl ShiftedClock {
    pub fn new() -> Self {
        let clock = Self(TempDir::new().unwrap());
        let source = concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/relay/support/shifted_clock.c"
        );
        let mut compile = Command::new("cc");
        compile
            .args(["-shared", "-fPIC", source, "-o"])
            .arg(clock.file("clock.so"));
        assert!(compile.status().unwrap().success());
        clock
    }

    pub fn environment(&self) -> [(&str, PathBuf); 2] {
        [
            ("LD_PRELOAD", self.file("clock.so")),
            ("CLOCK_SHIFT", self.file("days")),
        ]
    }

    pub fn shift(&self, days: i32) {
        fs::write(self.file("days"), days.to_string()).unwrap();
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }
}
