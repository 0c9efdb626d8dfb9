//! A program written against release 4582a95 of `mancala-engine` and `mancala-protocol`. It uses
//! each of their documented items as an outside caller may.
//!
//! NEVER EDIT THIS FOLDER. If it stops compiling or passing, a caller's program has broken too, so
//! mend the crate. Items that come later are tested elsewhere.

// Neither a newer lint nor a deprecation may force an edit.
#![allow(clippy::all, deprecated)]

/// Compiles only if each type has the traits.
macro_rules! implement {
    ([$($bound:tt)+] $($type:ty),+ $(,)?) => {
        const _: () = {
            fn check<T: $($bound)+>() {}
            $(let _ = check::<$type>;)+
        };
    };
}

mod coach;
mod computer;
mod protocol;
mod rules;
mod traits;

use mancala_engine::{Pit, Position};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// Pit 2 wins by 6, pit 5 loses by 2 and pit 6 draws.
const ENDING: &str = "0,1,0,0,1,8,12/1,0,0,0,1,0,12/s";
const OVER: &str = "0,0,0,0,0,0,20/0,0,0,0,0,0,16/-";

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn pit(number: u8) -> Pit {
    Pit::new(number).unwrap()
}

/// `value` is read from `wire`, and written as it. A later release may write more fields.
#[track_caller]
fn assert_wire<T: Serialize + DeserializeOwned + PartialEq>(value: T, wire: Value) {
    assert_written(&value, &wire);
    let read: T = serde_json::from_str(&wire.to_string()).unwrap();
    assert!(read == value, "{wire} was read as {}", json!(read));
}

#[track_caller]
fn assert_written(value: &impl Serialize, wire: &Value) {
    fn holds(written: &Value, wire: &Value) -> bool {
        match (written, wire) {
            (Value::Object(written), Value::Object(wire)) => wire
                .iter()
                .all(|(name, field)| written.get(name).is_some_and(|it| holds(it, field))),
            _ => written == wire,
        }
    }
    let written = json!(value);
    assert!(holds(&written, wire), "{written} is not {wire}");
}

/// For types whose fields are private: whatever they write, they read back.
#[track_caller]
fn assert_round_trip<T: Serialize + DeserializeOwned + PartialEq>(value: T) {
    let wire = json!(value);
    assert_wire(value, wire);
}
