use serde::Serialize;

use crate::refused::Refused;

/// One of the relay's own types as JSON.
pub fn write(value: &impl Serialize) -> String {
    // Enough for a room, so that the text is not moved as it grows.
    let mut text = Vec::with_capacity(448);
    serde_json::to_writer(&mut text, value).expect("the relay has no map with odd keys");
    String::from_utf8(text).expect("JSON is UTF-8")
}

/// serde would also take an array for a struct, which the protocol does not promise.
pub fn require_object(text: &[u8]) -> Result<(), Refused> {
    match text.trim_ascii_start() {
        [b'{', ..] => Ok(()),
        _ => Err(Refused::Unreadable("it must be a JSON object".into())),
    }
}
