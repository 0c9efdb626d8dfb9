//! Decides what is in a build, and what the service worker keeps of it.

use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::json;

use crate::dist::Dist;
use crate::public_url::PublicUrl;
use crate::{files_in, glue, minify, read, read_text, split};

const MANIFEST: &str = "manifest.webmanifest";
const SERVICE_WORKER: &str = "sw.js";
const BOOK: &str = "book.bin";

/// Besides the page and its parts, all that play needs with no network. The system keeps an installed app's icons.
const OFFLINE: [&str; 9] = [
    "page.js",
    "page.wasm",
    "style.css",
    "start-worker.js",
    "worker.js",
    "worker.wasm",
    "icon.svg",
    "icon-32.png",
    MANIFEST,
];

/// An empty `relay` is the one that serves the app.
pub fn assemble(compiled: &Path, url: &PublicUrl, relay: &str, label: &str) -> Result<Dist> {
    ensure!(
        !compiled.join("snippets").exists(),
        "the app imports JavaScript snippets, which are not bundled"
    );
    let mut dist = Dist::new(url, label);
    let mut parts = Vec::new();
    for path in split::parts(compiled)? {
        let name = path.rsplit('/').next().unwrap_or_default().to_owned();
        dist.add_hashed(&name, read(compiled.join(&path))?);
        parts.push(name);
    }
    for program in ["page", "worker"] {
        let mut wasm = read(compiled.join(format!("{program}_bg.wasm")))?;
        let mut script = read_text(compiled.join(format!("{program}.js")))?;
        if program == "page" {
            script = dist.fill(&split::with_loader(&script, compiled)?)?;
        }
        let script = minify::js(&glue::number_imports(&script, &mut wasm)?);
        dist.add_hashed(&format!("{program}.wasm"), wasm);
        dist.add_hashed(&format!("{program}.js"), script);
    }
    let starter = glue::worker_starter(&dist.url("worker.js")?, &dist.url("worker.wasm")?);
    dist.add_hashed("start-worker.js", starter);
    dist.add_hashed("style.css", styles()?);
    dist.add_hashed(BOOK, read("engine/data/book.bin")?);
    for name in files_in("public")? {
        if ![MANIFEST, SERVICE_WORKER].contains(&name.as_str()) {
            dist.add_hashed(&name, read(Path::new("public").join(&name))?);
        }
    }
    let manifest = dist.fill(&read_text(Path::new("public").join(MANIFEST))?)?;
    dist.add(MANIFEST, manifest);

    let page = minify::page(&read_text(compiled.join("index.html"))?)?.replace("{{relay}}", relay);
    let service_worker = minify::js(&read_text(Path::new("public").join(SERVICE_WORKER))?);
    let version = dist.version(&[&page, &service_worker]);
    let page = dist.fill(&page.replace("{{version}}", &version))?;
    // Static hosts answer a deep link with this one.
    dist.add("404.html", page.clone());
    dist.add("index.html", page);

    let listed = |name| Ok(json!({ "url": dist.url(name)?, "integrity": dist.integrity(name)? }));
    let offline = OFFLINE.into_iter().chain(parts.iter().map(String::as_str));
    let files: Vec<_> = offline.map(listed).collect::<Result<_>>()?;
    let build = json!({ "version": version, "files": files, "book": listed(BOOK)? });
    dist.add(
        SERVICE_WORKER,
        format!("const BUILD={build};{service_worker}"),
    );
    Ok(dist)
}

fn styles() -> Result<String> {
    let mut names = files_in("style")?;
    names.retain(|name| name.ends_with(".css"));
    names.sort_by_key(|name| (name != "tokens.css", name != "base.css"));
    names
        .iter()
        .map(|name| format!("style/{name}"))
        .map(|path| minify::css(&path, &read_text(&path)?))
        .collect()
}
