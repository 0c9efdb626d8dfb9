//! Decides what is in a release, and what the service worker keeps of it. Every address but the
//! page's `<base>` is relative, so the same files work under any path.

use anyhow::Result;
use serde_json::json;

use crate::dist::Dist;
use crate::files::{Files, take, take_text};
use crate::page::{self, Styles};
use crate::programs::WORKERS;
use crate::public_url::PublicUrl;
use crate::template::Blanks;
use crate::{alerts, minify, pack};

const MANIFEST: &str = "manifest.webmanifest";
/// `fetch-part.js` looks for it beside the part.
const COACH_STYLES: &str = "split_coach.css";

const ALERT_ICON: &str = "icon-192.png";

/// Besides the programs, all that play needs with no network. The system keeps an installed app's icons.
const OFFLINE: [&str; 3] = ["style.css", "icon.svg", "icon-32.png"];

/// An empty `relay` is the one that serves the app.
pub fn assemble(mut built: Files, url: &PublicUrl, relay: &str, label: &str) -> Result<Dist> {
    let styles = Styles::read(built.contains_key("split_coach.wasm"))?;
    if !styles.coach.is_empty() {
        built.insert(COACH_STYLES.into(), minify::styles(&styles.coach)?.into());
    }
    let page = page::assemble(&take_text(&mut built, "index.html")?, &styles)?;
    let service_worker = minify::js(&take_text(&mut built, "sw.js")?);
    let manifest = take_text(&mut built, MANIFEST)?;
    let book = take(&mut built, "book.bin")?;
    built.insert("style.css".into(), minify::styles(&styles.linked)?.into());

    let (label, files) = (label.into(), Files::new());
    let (mut dist, mut blanks) = (Dist { label, files }, Blanks::with_words()?);
    for worker in WORKERS {
        add_worker(worker, &mut built, &mut dist, &mut blanks)?;
    }
    let packed = pack::packed(&built);
    let preload = add_page_program(&mut built, &mut dist, &mut blanks);
    let is_packed = |path: &str| packed.iter().any(|name| path.ends_with(name));
    let unpacked = dist.files.keys().filter(|path| !is_packed(path));
    let mut offline: Vec<_> = unpacked.map(|path| dist.listed(path)).collect();
    let mut icon = String::new();
    for (name, content) in built {
        let path = dist.add_hashed(&name, content);
        if name == ALERT_ICON {
            icon.clone_from(&path);
        }
        offline.extend(OFFLINE.contains(&&*name).then(|| dist.listed(&path)));
        blanks.set(&name, path);
    }
    let book = dist.add_hashed("book.bin", book);
    blanks.set("book.bin", &book);
    blanks.set(MANIFEST, MANIFEST);
    blanks.set("base", &url.base);
    blanks.set("site", format!("{}{}", url.origin, url.base));
    blanks.set("relay", relay);

    let manifest = blanks.json(&manifest)?;
    let page = page.replacen("</head>", &format!("{preload}</head>"), 1);
    blanks.set("version", "");
    let words = alerts::words()?;
    let texts = [
        &blanks.html(&page)?,
        &manifest,
        &service_worker,
        &words.to_string(),
    ];
    let version = dist.hash(dist.files.keys().chain(texts));
    blanks.set("version", &version);
    let page = blanks.html(&page)?;

    // The service worker fetches hashed copies of these two, which no other build can answer for.
    let page_copy = dist.add_hashed("index.html", page.clone());
    let manifest_copy = dist.add_hashed(MANIFEST, manifest.clone());
    let build = json!({
        "version": version,
        "page": page_copy,
        "manifest": dist.listed(&manifest_copy),
        "files": offline,
        "book": dist.listed(&book),
        "icon": icon,
        "words": words,
    });
    let fixed = [
        ("sw.js", format!("const BUILD={build};{service_worker}")),
        (MANIFEST, manifest),
        // Static hosts answer a deep link with this one.
        ("404.html", page.clone()),
        ("index.html", page),
    ];
    dist.files
        .extend(fixed.map(|(name, text)| (name.into(), text.into())));
    Ok(dist)
}

/// One script in place of Trunk's two. A failure is thrown again, to reach the page's `onerror`.
fn add_worker(name: &str, built: &mut Files, dist: &mut Dist, blanks: &mut Blanks) -> Result<()> {
    take(built, &format!("{name}_loader.js"))?;
    let wasm = take(built, &format!("{name}_bg.wasm"))?;
    let (wasm, glue) = (
        dist.add_hashed(&format!("{name}.wasm"), wasm),
        format!("{name}.js"),
    );
    let script = format!(
        "{};wasm_bindgen({{module_or_path:\"../{wasm}\"}}).catch(error=>setTimeout(()=>{{throw error}}))",
        take_text(built, &glue)?
    );
    blanks.set(&glue, dist.add_hashed(&glue, script));
    Ok(())
}

/// These files name each other, so their folder has the hash. Returns the tags that preload them.
fn add_page_program(built: &mut Files, dist: &mut Dist, blanks: &mut Blanks) -> String {
    let is_program =
        |name: &str| name.ends_with(".js") || name.ends_with(".wasm") || name == COACH_STYLES;
    let program: Files = built.extract_if(.., |name, _| is_program(name)).collect();
    let folder = format!("assets/page-{}", dist.hash(program.values()));
    let mut preload = String::new();
    for (name, content) in program {
        let path = format!("{folder}/{name}");
        if name == "parts.js" {
            preload = format!(r#"<link rel="modulepreload" href="{path}">"#);
        }
        blanks.set(&name, &path);
        dist.files.insert(path, content);
    }
    preload
}
