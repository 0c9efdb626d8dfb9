use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::thread;

use parking_lot::Mutex;
use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::http::{Request, Response};

use super::{TIMEOUT, ValkeyServer, assert_has_detail};

/// The relay's command, free of any settings in the environment.
pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala-relay"));
    for (name, _) in std::env::vars_os() {
        if name.to_string_lossy().starts_with("MANCALA_") {
            command.env_remove(name);
        }
    }
    command
}

pub struct Relay {
    process: Child,
    /// `127.0.0.1:port`. The port changes with each restart.
    pub host: String,
    folder: TempDir,
    flags: Vec<String>,
    log: Arc<Mutex<String>>,
}

impl Relay {
    pub fn start(flags: &[&str]) -> Self {
        Self::start_in(TempDir::new().unwrap(), flags)
    }

    pub fn on(valkey: &ValkeyServer) -> Self {
        Self::on_with(valkey, &[])
    }

    pub fn on_with(valkey: &ValkeyServer, flags: &[&str]) -> Self {
        Self::start(&[&["--valkey", &valkey.url()], flags].concat())
    }

    pub fn start_in(folder: TempDir, flags: &[&str]) -> Self {
        Self::start_with(folder, flags, &[])
    }

    pub fn start_with(folder: TempDir, flags: &[&str], environment: &[(&str, PathBuf)]) -> Self {
        let flags: Vec<_> = flags.iter().map(|&flag| flag.to_owned()).collect();
        let log = Arc::default();
        let (process, host) = launch(folder.path(), &flags, environment, &log);
        Self {
            process,
            host,
            folder,
            flags,
            log,
        }
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    pub fn restart(&mut self) {
        self.restart_with(&[]);
    }

    pub fn restart_with(&mut self, environment: &[(&str, PathBuf)]) {
        self.kill();
        (self.process, self.host) = launch(self.folder.path(), &self.flags, environment, &self.log);
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.pid());
        let status = Command::new("sh").args(["-c", &kill]).status();
        assert!(status.unwrap().success());
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.process.try_wait().unwrap()
    }

    pub fn pid(&self) -> u32 {
        self.process.id()
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn log(&self) -> String {
        self.log.lock().clone()
    }

    pub fn request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> Answer {
        let config = ureq::Agent::config_builder()
            .proxy(None)
            .http_status_as_error(false)
            .timeout_global(Some(TIMEOUT));
        let url = format!("http://{}{path}", self.host);
        let mut request = Request::builder().method(method).uri(url);
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let agent = ureq::Agent::from(config.build());
        let response = match body {
            "" => agent.run(request.body(()).unwrap()),
            body => agent.run(request.body(body).unwrap()),
        };
        Answer(response.unwrap().map(|mut b| b.read_to_string().unwrap()))
    }

    pub fn get(&self, path: &str) -> Answer {
        self.request("GET", path, &[], "")
    }

    pub fn post(&self, path: &str, body: &Value) -> Answer {
        self.request("POST", path, &[], &body.to_string())
    }

    pub fn make_slow_room(&self, token: &str) -> String {
        self.make_room_with(token, &json!({"pace": "slow"}))
    }

    /// The answer must repeat `choices`, and have nothing else but the code.
    #[track_caller]
    pub fn make_room_with(&self, token: &str, choices: &Value) -> String {
        let mut body = choices.clone();
        (body["token"], body["name"]) = (token.into(), "Ama".into());
        let mut made = self.post("/api/v1/rooms", &body).json();
        let code = made.as_object_mut().unwrap().remove("code").unwrap();
        assert_eq!(&made, choices);
        code.as_str().unwrap().into()
    }

    pub fn command(&self, code: &str, token: &str, command: &Value) -> Answer {
        let body = json!({"token": token, "command": command});
        self.post(&format!("/api/v1/rooms/{code}/commands"), &body)
    }

    /// The token's entry for one room.
    pub fn seat(&self, token: &str, code: &str) -> Value {
        self.seats(token, &[code]).json()["rooms"][0].clone()
    }

    pub fn ask_for_room(&self, headers: &[(&str, &str)], token: &str) -> Answer {
        let body = json!({"token": token, "seeds": 4, "name": "Ama"});
        self.request("POST", "/api/v1/rooms", headers, &body.to_string())
    }

    pub fn make_room(&self, token: &str) -> String {
        let answer = self.ask_for_room(&[], token);
        assert_eq!(answer.status(), 201, "{}", answer.text());
        answer.json()["code"].as_str().unwrap().into()
    }

    pub fn seats(&self, token: &str, codes: &[impl serde::Serialize]) -> Answer {
        let body = json!({"token": token, "codes": codes});
        self.post("/api/v1/seats", &body)
    }

    pub fn is_healthy(&self) -> bool {
        self.get("/healthz").status() == 200
    }

    pub fn metric(&self, name: &str) -> Option<u64> {
        let (answer, prefix) = (self.get("/metrics"), format!("mancala_{name} "));
        let mut lines = answer.text().lines();
        lines.find_map(|line| line.strip_prefix(&prefix)?.parse().ok())
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.kill();
        if thread::panicking() {
            eprintln!("The relay's log:\n{}", self.log());
        } else {
            assert!(!self.log().contains("panicked"), "{}", self.log());
        }
    }
}

fn launch(
    folder: &Path,
    flags: &[String],
    environment: &[(&str, PathBuf)],
    log: &Arc<Mutex<String>>,
) -> (Child, String) {
    let mut process = command()
        // Two workers, so that sockets in one room are on different threads on any machine.
        .args(["--listen", "127.0.0.1:0", "--workers", "2", "--data"])
        .arg(folder)
        .args(flags)
        .envs(environment.iter().cloned())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (errors, copy) = (process.stderr.take().unwrap(), Arc::clone(log));
    let reader = thread::spawn(move || {
        for line in BufReader::new(errors).lines().map_while(Result::ok) {
            copy.lock().push_str(&(line + "\n"));
        }
    });
    let mut greeting = BufReader::new(process.stdout.take().unwrap()).lines();
    let Some(Ok(greeting)) = greeting.next() else {
        reader.join().unwrap();
        panic!("the relay ended, {:?}: {}", process.wait(), log.lock());
    };
    let port = greeting.rsplit_once(':').unwrap().1;
    (process, format!("127.0.0.1:{port}"))
}

pub struct Answer(Response<String>);

impl Answer {
    pub fn status(&self) -> u16 {
        self.0.status().as_u16()
    }

    pub fn text(&self) -> &str {
        self.0.body()
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(self.text()).unwrap()
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.0.headers().get(name)?.to_str().ok()
    }

    #[track_caller]
    pub fn assert_detail(&self, status: u16, detail: &str) {
        assert_eq!(
            (self.status(), &self.json()["detail"]),
            (status, &detail.into())
        );
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, code: &str) {
        assert_eq!(
            (self.status(), &self.json()["code"]),
            (status, &code.into())
        );
        assert_has_detail(&self.json());
    }
}
