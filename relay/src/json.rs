use serde::Serialize;

use crate::refused::Refused;

/// One of the relay's own types as JSON.
pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("only maps with odd keys fail, and the relay has none")
}

/// serde would also take an array for a struct, which the protocol does not promise.
pub fn require_object(text: &[u8]) -> Result<(), Refused> {
    match text.trim_ascii_start() {
        [b'{', ..] => Ok(()),
        _ => Err(Refused::Unreadable("it must be a JSON object".into())),
    }
}
