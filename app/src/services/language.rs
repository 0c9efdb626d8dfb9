//! The language of this tab.

use mancala_model::route;
use mancala_words::Language;

use crate::browser::{address, dom, storage};

const KEY: &str = "mancala.language";

/// Takes the one that the address asks for, or that it asked for before a reload.
pub fn choose() {
    let (_, query) = address::current();
    let remembered = || Language::from_tag(&storage::get_for_tab(KEY)?);
    if let Some(language) = route::language(&query).or_else(remembered) {
        storage::set_for_tab(KEY, language.tag());
        dom::set_language(language.tag());
        language.make_current();
    }
}
