//! Export and import.

use leptos::prelude::*;
use mancala_model::saves::{Backup, BadImport, Imported};
use mancala_model::words;
use mancala_words::t;
use web_sys::{File, HtmlInputElement};

use crate::browser::{device, files};
use crate::reactive::spawn;
use crate::services::{App, saves};
use crate::ui::{Button, Icon};

const FILE_NAME: &str = "mancala-backup.json";

pub fn transfer(changed: RwSignal<bool>) -> AnyView {
    let (prefs, outcome) = (App::get().prefs, RwSignal::new(String::new()));
    let export = move || {
        let saved = files::download(FILE_NAME, &saves::read(Backup::of).to_file());
        outcome.set(match saved {
            Err(_) => t!(transfer_cannot_export),
            Ok(()) if saves::read(|device| device.is_all_readable()) => String::new(),
            Ok(()) => t!(transfer_incomplete),
        });
    };
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        outcome.set(String::new());
        spawn(async move {
            let imported = import(&file).await;
            outcome.set(imported.map_or_else(words::saves::bad_import, words::saves::imported));
            prefs.reload();
            changed.set(true);
            // So that choosing the same file again is a change.
            input.set_value("");
        });
    };
    let advice = device::platform().advice(true).map(words::saves::advice);
    view! {
        <section class="card transfer">
            <h2>{t!(transfer_title)}</h2>
            <p class="small">{t!(transfer_about)}</p>
            {advice.map(|advice| view! { <p class="warning small">{advice}</p> })}
            <div class="row">
                <Button label=t!(transfer_export) icon=Icon::Download on_press=export />
                <label class="button">
                    {Icon::Upload.view()} <span>{t!(transfer_import)}</span>
                    <input type="file" class="unseen" on:change=chosen />
                </label>
            </div>
            <p role="status" prop:textContent=move || outcome.get() />
        </section>
    }
    .into_any()
}

async fn import(file: &File) -> Result<Imported, BadImport> {
    if file.size() > Backup::MAX_BYTES as f64 {
        return Err(BadImport::TooLarge);
    }
    let bytes = files::read(file).await.ok_or(BadImport::CannotOpen)?;
    let backup = Backup::from_file(&bytes)?;
    saves::write(|device| backup.import(device))
}
