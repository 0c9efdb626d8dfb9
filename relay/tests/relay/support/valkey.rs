//! A real Valkey or Redis server, on a port and in a folder of its own.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, io, thread};

use serde_json::Value;
use tempfile::TempDir;

pub struct ValkeyServer {
    process: Option<Child>,
    folder: TempDir,
    port: u16,
    tls: bool,
    settings: Vec<String>,
}

impl ValkeyServer {
    /// With the settings that the docs ask for, and then `settings`.
    pub fn start(settings: &[&str]) -> Self {
        Self::start_on_any_port(settings, false)
    }

    #[allow(dead_code, reason = "the store's own tests share this file")]
    pub fn start_with_tls(certificate: &Path, key: &Path) -> Self {
        let [certificate, key] = [certificate, key].map(|path| path.to_str().unwrap());
        let settings = [
            "--tls-cert-file",
            certificate,
            "--tls-key-file",
            key,
            "--tls-auth-clients",
            "no",
            "--port",
            "0",
        ];
        Self::start_on_any_port(&settings, true)
    }

    fn start_on_any_port(settings: &[&str], tls: bool) -> Self {
        let durable = ["--appendonly", "yes", "--appendfsync", "always"];
        let mut server = Self {
            process: None,
            folder: TempDir::new().unwrap(),
            port: 0,
            tls,
            settings: durable.iter().chain(settings).map(|&s| s.into()).collect(),
        };
        for _ in 0..20 {
            // Below the ports that the system hands out, so that it is still free for a restart.
            server.port = fastrand::u16(10_000..30_000);
            if server.launch() {
                return server;
            }
        }
        panic!("Valkey did not start on any of 20 ports");
    }

    pub fn url(&self) -> String {
        let scheme = if self.tls { "rediss" } else { "redis" };
        format!("{scheme}://127.0.0.1:{}", self.port)
    }

    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }
}

#[allow(dead_code, reason = "the store's own tests share this file")]
impl ValkeyServer {
    /// A room as it is stored.
    pub fn room(&self, code: &str) -> Value {
        let mut store = redis::Client::open(self.url()).unwrap();
        let get = redis::Cmd::hget(format!("mancala:room:{code}"), "room");
        serde_json::from_str(&get.query::<String>(&mut store).unwrap()).unwrap()
    }

    /// Sets `fields` in a stored room, as another relay would.
    pub fn plant(&self, code: &str, fields: &Value) -> Value {
        let mut room = self.room(code);
        room.as_object_mut()
            .unwrap()
            .extend(fields.as_object().unwrap().clone());
        let set = redis::Cmd::hset(format!("mancala:room:{code}"), "room", room.to_string());
        set.exec(&mut redis::Client::open(self.url()).unwrap())
            .unwrap();
        room
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn revive(&mut self) {
        assert!(self.launch(), "Valkey did not start again");
    }

    fn launch(&mut self) -> bool {
        self.kill();
        let port_flag = if self.tls { "--tls-port" } else { "--port" };
        let spawned = Command::new(program())
            .args(["--bind", "127.0.0.1", port_flag, &self.port.to_string()])
            .args(&self.settings)
            .current_dir(&self.folder)
            .stdout(Stdio::piped())
            .spawn();
        let process = self.process.insert(spawned.unwrap());
        let mut log = BufReader::new(process.stdout.take().unwrap());
        let is_ready = |line: String| line.to_lowercase().contains("ready to accept connections");
        let ready = (&mut log).lines().map_while(Result::ok).any(is_ready);
        thread::spawn(move || io::copy(&mut log, &mut io::sink()));
        ready
    }
}

impl Drop for ValkeyServer {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Looks without trying, since a spawn that fails interrupts the reads of other tests' threads.
fn program() -> PathBuf {
    let path = env::var_os("PATH").unwrap_or_default();
    ["valkey-server", "redis-server"]
        .iter()
        .flat_map(|name| env::split_paths(&path).map(move |folder| folder.join(name)))
        .find(|program| program.is_file())
        .expect("these tests need valkey-server or redis-server on PATH; ./scripts/test sees to it")
}
