//! A room's code and link, ready to pass on.

use leptos::prelude::*;
use mancala_model::online::is_this_computer_only;
use mancala_protocol::Code;
use mancala_words::t;

use crate::browser::address;
use crate::ui::{QrCode, ShareLink};

const LISTEN_FLAG: &str = "--listen 0.0.0.0:8080";

pub fn link_to(code: &Code) -> String {
    format!("{}room/{code}", address::base_url())
}

/// `about` goes between the code and the link.
pub fn invitation(code: &Code, class: &'static str, about: String) -> AnyView {
    let url = link_to(code);
    view! {
        <section class=class>
            <h2>{t!(online_code)}</h2>
            <p class="code" translate="no">
                {code.grouped()}
            </p>
            <p class="small">{about}</p>
            <ShareLink url=url.clone() />
            <QrCode url />
            {is_this_computer_only(&address::hostname()).then(local_link_warning)}
        </section>
    }
    .into_any()
}

fn local_link_warning() -> AnyView {
    let warning = t!(lobby_this_computer_only, flag: LISTEN_FLAG);
    let (before, after) = warning.split_once(LISTEN_FLAG).unwrap_or((&warning, ""));
    let (before, after) = (before.to_owned(), after.to_owned());
    view! { <p class="warning small">{before}<code>{LISTEN_FLAG}</code>{after}</p> }.into_any()
}
