//! Keeps the page in the player's theme. The page's script sets the first one, before anything is painted.

use leptos::prelude::*;

use super::preferences::Prefs;
use crate::browser::dom;
use crate::reactive::{memo, watch};

pub fn follow(prefs: Prefs) {
    let wants_contrast = dom::follow_media("(prefers-contrast: more)");
    let is_dark = dom::follow_media("(prefers-color-scheme: dark)");
    let theme = memo(move || prefs.get().theme.attribute(wants_contrast.get()));
    watch(move || {
        is_dark.track();
        dom::set_theme(theme.get());
    });
}
