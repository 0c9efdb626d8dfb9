//! The words of a turn alert, which the service worker shows with no app to ask.

use anyhow::{Context, Result, anyhow, bail};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, PatternElement};
use serde_json::{Map, Value};

use crate::files;
use crate::template::CATALOGUE;

const PREFIX: &str = "page-alert-";

/// Each message by what follows the prefix, with `{name}` where the rival's name goes.
pub fn words() -> Result<Value> {
    let mut words = Map::new();
    for (name, content) in files::read_folder(CATALOGUE)? {
        add(&mut words, &String::from_utf8(content)?).context(name)?;
    }
    Ok(words.into())
}

fn add(words: &mut Map<String, Value>, catalogue: &str) -> Result<()> {
    let resource =
        fluent_syntax::parser::parse(catalogue).map_err(|(_, errors)| anyhow!("{errors:?}"))?;
    for entry in resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let id = message.id.name;
        let Some(key) = id
            .strip_prefix(PREFIX)
            .or((id == "name-friend").then_some("friend"))
        else {
            continue;
        };
        let mut text = String::new();
        for element in message.value.iter().flat_map(|value| &value.elements) {
            text += match element {
                PatternElement::TextElement { value } => value,
                PatternElement::Placeable {
                    expression: Expression::Inline(InlineExpression::VariableReference { id }),
                } if id.name == "name" => "{name}",
                PatternElement::Placeable { .. } => bail!("{id} can have no value but $name"),
            };
        }
        words.insert(key.into(), text.into());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn parse(catalogue: &str) -> Result<Value> {
        let mut words = Map::new();
        add(&mut words, catalogue).map(|()| words.into())
    }

    #[test]
    fn an_alert_may_name_the_rival_and_nothing_else() {
        let words = parse("page-alert-lost = { $name } won\nname-friend = Pal\nother = { $n }\n");
        assert_eq!(
            words.unwrap(),
            json!({"lost": "{name} won", "friend": "Pal"})
        );
        let error = parse("page-alert-won = By { $seeds }\n").unwrap_err();
        assert!(error.to_string().contains("page-alert-won"));
    }
}
