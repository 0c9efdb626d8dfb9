//! Fills each `{{blank}}` in the page and the manifest.

use std::collections::HashMap;

use anyhow::{Context, Result, anyhow, bail};
use fluent_syntax::ast::{Entry, PatternElement};
use regex_lite::Regex;

const CATALOGUE: &str = "words/en/page.ftl";

/// The value of each blank: a message, a file's address, or a setting.
pub struct Blanks(HashMap<String, String>);

impl Blanks {
    pub fn with_words() -> Result<Self> {
        let catalogue = String::from_utf8(crate::files::read(CATALOGUE)?)?;
        Self::parse(&catalogue).context(CATALOGUE)
    }

    fn parse(catalogue: &str) -> Result<Self> {
        let resource =
            fluent_syntax::parser::parse(catalogue).map_err(|(_, errors)| anyhow!("{errors:?}"))?;
        let mut blanks = Self(HashMap::new());
        for entry in resource.body {
            let Entry::Message(message) = entry else {
                continue;
            };
            let mut text = String::new();
            for element in message.value.iter().flat_map(|value| &value.elements) {
                match element {
                    PatternElement::TextElement { value } => text += value,
                    _ => bail!("{} must be plain text", message.id.name),
                }
            }
            blanks.set(message.id.name, text.replace('\n', " "));
        }
        Ok(blanks)
    }

    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        self.0.insert(name.into(), value.into());
    }

    pub fn html(&self, template: &str) -> Result<String> {
        self.fill(template, |value| {
            let value = value.replace('&', "&amp;");
            value.replace('<', "&lt;").replace('"', "&quot;")
        })
    }

    pub fn json(&self, template: &str) -> Result<String> {
        self.fill(template, |value| {
            value.replace('\\', r"\\").replace('"', "\\\"")
        })
    }

    fn fill(&self, template: &str, escape: fn(&str) -> String) -> Result<String> {
        let mut text = template.to_owned();
        // Trunk's own blanks begin with an underscore.
        for blank in Regex::new(r"\{\{([a-z][\w.-]*)\}\}")?.captures_iter(template) {
            let Some(value) = self.0.get(&blank[1]) else {
                bail!("{} is neither in {CATALOGUE} nor a file", &blank[0]);
            };
            text = text.replace(&blank[0], &escape(value));
        }
        Ok(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_is_escaped_for_its_place() {
        let blanks = Blanks::parse("page-a = \"Sow\" &\n  <reap>\n").unwrap();
        let html = blanks.html("{{page-a}}").unwrap();
        assert_eq!(html, "&quot;Sow&quot; &amp; &lt;reap>");
        assert_eq!(blanks.json("{{page-a}}").unwrap(), r#"\"Sow\" & <reap>"#);
    }

    #[test]
    fn a_missing_key_or_a_bad_message_is_an_error() {
        let missing = Blanks::parse("").unwrap().html("{{page-b}}").unwrap_err();
        assert!(missing.to_string().contains("page-b"));
        assert!(Blanks::parse("page-a = Hello, { $name }").is_err());
        assert!(Blanks::parse("page-a").is_err());
    }
}
