//! Writes each message as a constant, or as a struct with a field for each of its values.

use crate::catalogue::{Message, Piece, Sentence, Value};

pub fn module(messages: &[Message]) -> String {
    let items: String = messages.iter().map(item).collect();
    let listed: String = messages.iter().map(listing).collect();
    format!("{items}#[cfg(test)] pub const ALL: &[crate::tests::Listed] = &[{listed}];")
}

fn item(message: &Message) -> String {
    let (name, compiled) = (message.key.replace('-', "_"), compile(message));
    if message.values.is_empty() {
        return format!("pub const {name}: Message = Message({compiled:?});\n");
    }
    let mut fields: Vec<_> = message.values.iter().map(field).collect();
    fields.sort();
    fields.dedup();
    let values: Vec<_> = message.values.iter().map(argument).collect();
    format!(
        "pub struct {name}<'a> {{ {} }}\n\
         impl {name}<'_> {{ #[inline] pub fn text(self) -> String {{ render({compiled:?}, &[{}]) }} }}\n",
        fields.join(", "),
        values.join(", "),
    )
}

/// One person gives both `$who` and `$name`.
fn field(value: &Value) -> String {
    match &*value.name {
        "who" | "name" => "pub who: &'a Person".into(),
        name if value.is_count => format!("pub {name}: &'a dyn Count"),
        name => format!("pub {name}: &'a dyn Display"),
    }
}

fn argument(value: &Value) -> String {
    match &*value.name {
        "who" => "Value::Text(&self.who.kind())".into(),
        "name" => "Value::Text(self.who)".into(),
        name if value.is_count => format!("Value::Count(self.{name}.get())"),
        name => format!("Value::Text(self.{name})"),
    }
}

fn listing(message: &Message) -> String {
    let values = message.values.iter();
    let values: Vec<_> = values.map(|it| (&it.name, it.is_count)).collect();
    format!("({:?}, {:?}, &{values:?}),", message.key, compile(message))
}

/// The form that `src/render.rs` describes and reads.
fn compile(message: &Message) -> String {
    let sentences: Vec<_> = message.sentences.iter().map(sentence).collect();
    sentences.join("\x1e")
}

fn sentence(Sentence { conditions, pieces }: &Sentence) -> String {
    let conditions = conditions
        .iter()
        .map(|(index, variant)| format!("{index}{variant}\x1f"));
    let pieces = pieces.iter().map(|piece| match piece {
        Piece::Text(text) => text.clone(),
        Piece::Value(index) => format!("\x1a{index}"),
    });
    conditions.chain(pieces).collect()
}
