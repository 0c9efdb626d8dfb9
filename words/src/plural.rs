//! CLDR's plural category for a number. A browser has the rules already, so they cost no download.

#[cfg(target_arch = "wasm32")]
pub fn category(count: u32) -> String {
    use js_sys::{Array, Intl::PluralRules, Object};

    thread_local! {
        static RULES: PluralRules = PluralRules::new(&Array::of1(&"en".into()), &Object::new());
    }
    RULES.with(|rules| rules.select(count.into())).into()
}

#[cfg(not(target_arch = "wasm32"))]
pub fn category(count: u32) -> String {
    use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};

    let english: unic_langid::LanguageIdentifier = "en".parse().unwrap_or_default();
    let category = PluralRules::create(english, PluralRuleType::CARDINAL)
        .and_then(|rules| rules.select(count))
        .unwrap_or(PluralCategory::OTHER);
    format!("{category:?}").to_lowercase()
}
