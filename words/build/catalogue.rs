//! Reads Fluent, and spells out each message as the whole sentences that it can become.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

/// What `$who` can be. `Person` in the crate itself gives the same words.
const PEOPLE: [&str; 5] = ["you", "friend", "computer", "rival", "other"];
/// CLDR's plural categories for English.
const PLURALS: [&str; 2] = ["one", "other"];
/// A value is referred to by one digit.
const MAX_VALUES: usize = 10;

#[derive(Debug)]
pub struct Message {
    pub key: String,
    pub values: Vec<Value>,
    /// The first whose conditions all hold is the one said.
    pub sentences: Vec<Sentence>,
}

#[derive(Debug)]
pub struct Value {
    pub name: String,
    /// It chooses between plural forms, so it must be a number.
    pub is_count: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Sentence {
    /// A value's index, and the variant that it must match.
    pub conditions: Vec<(usize, String)>,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Debug)]
pub enum Piece {
    Text(String),
    Value(usize),
}

pub fn parse(source: &str) -> Result<Vec<Message>, String> {
    let resource = fluent_syntax::parser::parse_runtime(source).map_err(|(_, errors)| {
        let line = source.bytes().take(errors[0].pos.start);
        let line = 1 + line.filter(|&byte| byte == b'\n').count();
        format!("line {line}: {}", errors[0])
    })?;
    resource.body.iter().map(message).collect()
}

fn message(entry: &Entry<&str>) -> Result<Message, String> {
    let Entry::Message(message) = entry else {
        return Err("terms are not used here: write each sentence out whole".into());
    };
    let key = message.id.name;
    let (Some(pattern), []) = (&message.value, &message.attributes[..]) else {
        return Err(format!("{key}: give each text a key, and no attributes"));
    };
    let mut values = Vec::new();
    let sentences =
        expand(pattern, Sentence::default(), &mut values).map_err(|why| format!("{key}: {why}"))?;
    Ok(Message {
        key: key.into(),
        values,
        sentences,
    })
}

/// Every way in which `pattern` can continue `start`.
fn expand(
    pattern: &Pattern<&str>,
    start: Sentence,
    values: &mut Vec<Value>,
) -> Result<Vec<Sentence>, String> {
    let mut sentences = vec![start];
    for element in &pattern.elements {
        let piece = match element {
            PatternElement::TextElement { value } => Piece::Text((*value).into()),
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(inline) => Piece::Value(index_of(inline, values)?),
                Expression::Select { selector, variants } => {
                    let index = index_of(selector, values)?;
                    sentences = branch(&sentences, index, variants, values)?;
                    continue;
                }
            },
        };
        for sentence in &mut sentences {
            sentence.pieces.push(piece.clone());
        }
    }
    Ok(sentences)
}

fn branch(
    starts: &[Sentence],
    index: usize,
    variants: &[Variant<&str>],
    values: &mut Vec<Value>,
) -> Result<Vec<Sentence>, String> {
    values[index].is_count = values[index].name != "who";
    check(&values[index], variants)?;
    let mut sentences = Vec::new();
    for start in starts {
        for variant in variants {
            let mut start = start.clone();
            if !variant.default {
                start.conditions.push((index, key_of(variant).into()));
            }
            sentences.extend(expand(&variant.value, start, values)?);
        }
    }
    Ok(sentences)
}

fn check(value: &Value, variants: &[Variant<&str>]) -> Result<(), String> {
    let name = &value.name;
    let keys: Vec<_> = variants.iter().map(key_of).collect();
    let known: &[&str] = if value.is_count { &PLURALS } else { &PEOPLE };
    let is_known = |key: &&str| known.contains(key) || value.is_count && key.parse::<u32>().is_ok();
    if let Some(stray) = keys.iter().find(|key| !is_known(key)) {
        return Err(format!("${name} is never [{stray}], only one of {known:?}"));
    }
    if let Some(missing) = PLURALS.iter().find(|form| !keys.contains(form))
        && value.is_count
    {
        return Err(format!("${name} has no plural form [{missing}]"));
    }
    match variants.last() {
        Some(last) if last.default && key_of(last) == "other" => Ok(()),
        _ => Err(format!("the last variant of ${name} must be *[other]")),
    }
}

fn key_of<'a>(variant: &Variant<&'a str>) -> &'a str {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
        variant.key;
    key
}

fn index_of(expression: &InlineExpression<&str>, values: &mut Vec<Value>) -> Result<usize, String> {
    let InlineExpression::VariableReference { id } = expression else {
        return Err("only a $value may stand between braces".into());
    };
    if let Some(index) = values.iter().position(|value| value.name == id.name) {
        return Ok(index);
    }
    if values.len() == MAX_VALUES {
        return Err(format!("a message has at most {MAX_VALUES} values"));
    }
    values.push(Value {
        name: id.name.into(),
        is_count: false,
    });
    Ok(values.len() - 1)
}
