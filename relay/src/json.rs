use serde::Serialize;
use serde::de::{DeserializeOwned, Error};

/// One of the relay's own types as JSON.
pub fn write(value: &impl Serialize) -> String {
    // Enough for a room, so that the text is not moved as it grows.
    let mut text = Vec::with_capacity(448);
    serde_json::to_writer(&mut text, value).expect("the relay has no map with odd keys");
    String::from_utf8(text).expect("JSON is UTF-8")
}

/// serde would also take an array for a struct, which the protocol does not promise.
pub fn read_object<T: DeserializeOwned>(text: &[u8]) -> serde_json::Result<T> {
    match text.trim_ascii_start() {
        [b'{', ..] => serde_json::from_slice(text),
        _ => Err(Error::custom("it must be a JSON object")),
    }
}
