//! Fills each `{{blank}}` in the page and the manifest.

use std::collections::HashMap;

use anyhow::{Context, Result, anyhow, bail};
use fluent_syntax::ast::{Entry, PatternElement};
use regex_lite::Regex;

pub const CATALOGUE: &str = "words/en";

/// The value of each blank: a message, a file's address, or a setting.
#[derive(Default)]
pub struct Blanks(HashMap<String, String>);

impl Blanks {
    pub fn with_words() -> Result<Self> {
        let mut blanks = Self::default();
        for (name, content) in crate::files::read_folder(CATALOGUE)? {
            blanks
                .add_words(&String::from_utf8(content)?)
                .context(name)?;
        }
        Ok(blanks)
    }

    /// Takes the messages that are plain text.
    fn add_words(&mut self, catalogue: &str) -> Result<()> {
        let resource =
            fluent_syntax::parser::parse(catalogue).map_err(|(_, errors)| anyhow!("{errors:?}"))?;
        for entry in resource.body {
            let Entry::Message(message) = entry else {
                continue;
            };
            let elements = message.value.iter().flat_map(|value| &value.elements);
            let text = elements.map(|element| match element {
                PatternElement::TextElement { value } => Some(*value),
                PatternElement::Placeable { .. } => None,
            });
            if let Some(text) = text.collect::<Option<String>>() {
                self.set(message.id.name, text.replace('\n', " "));
            }
        }
        Ok(())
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
                bail!(
                    "{} is neither a file nor plain text in {CATALOGUE}",
                    &blank[0]
                );
            };
            text = text.replace(&blank[0], &escape(value));
        }
        Ok(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(catalogue: &str) -> Result<Blanks> {
        let mut blanks = Blanks::default();
        blanks.add_words(catalogue).map(|()| blanks)
    }

    #[test]
    fn a_message_is_escaped_for_its_place() {
        let blanks = parse("page-a = \"Sow\" &\n  <reap>\n").unwrap();
        let html = blanks.html("{{page-a}}").unwrap();
        assert_eq!(html, "&quot;Sow&quot; &amp; &lt;reap>");
        assert_eq!(blanks.json("{{page-a}}").unwrap(), r#"\"Sow\" & <reap>"#);
    }

    #[test]
    fn a_missing_key_or_a_bad_message_is_an_error() {
        let missing = parse("").unwrap().html("{{page-b}}").unwrap_err();
        assert!(missing.to_string().contains("page-b"));
        let with_value = parse("page-a = Hello, { $name }").unwrap();
        assert!(with_value.html("{{page-a}}").is_err());
        assert!(parse("page-a").is_err());
    }
}
