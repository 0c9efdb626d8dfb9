//! A saved list, in which an entry that cannot be read does not take the others with it.

use mancala_engine::BadGame;
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

/// Why one entry could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Shape,
    Illegal(BadGame),
}

pub(super) trait Entry: Serialize + Sized {
    fn read(text: &str) -> Result<Self, Flaw>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct List<T> {
    pub entries: Vec<T>,
    /// The text of each entry that is missing from `entries`. It is written back after them.
    pub unreadable: Vec<String>,
    /// The first of those: its number from 1, and what is wrong with it.
    pub first_flaw: Option<(usize, Flaw)>,
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            unreadable: Vec::new(),
            first_flaw: None,
        }
    }
}

impl<T: Entry> Serialize for List<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        for entry in &self.entries {
            list.serialize_element(entry)?;
        }
        for text in &self.unreadable {
            list.serialize_element(&crate::json::read::<&RawValue>(text))?;
        }
        list.end()
    }
}

impl<'de, T: Entry> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut list = Self::default();
        for (text, number) in Vec::<&RawValue>::deserialize(deserializer)?.iter().zip(1..) {
            match T::read(text.get()) {
                Ok(entry) => list.entries.push(entry),
                Err(flaw) => {
                    list.first_flaw.get_or_insert((number, flaw));
                    list.unreadable.push(text.get().into());
                }
            }
        }
        Ok(list)
    }
}
