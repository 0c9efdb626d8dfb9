//! Reads JSON into the app's types, in far less code than `serde_json::from_str` compiles to.
//!
//! `serde_json` checks the text, which is then taken apart a level at a time. The saving is in what
//! is left out: a parser for each type, error messages, floats, and reading a struct from an array.

mod text;

use std::fmt;

use serde::de::value::{BorrowedStrDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{
    self, DeserializeSeed, EnumAccess, IgnoredAny, IntoDeserializer, VariantAccess, Visitor,
};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};

/// `None` if `text` is not JSON, or not a `T`.
pub fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Option<T> {
    check(text).ok()?;
    T::deserialize(Value(text.trim_ascii())).ok()
}

/// Whether `text` is the start of some JSON, and no more.
pub fn is_cut_short(text: &str) -> bool {
    check(text).is_err_and(|error| error.is_eof())
}

#[inline(never)]
fn check(text: &str) -> serde_json::Result<IgnoredAny> {
    serde_json::from_str(text)
}

#[derive(Debug)]
struct Mismatch;

impl fmt::Display for Mismatch {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("not the JSON that was expected")
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}

impl From<serde_json::Error> for Mismatch {
    fn from(_: serde_json::Error) -> Self {
        Self
    }
}

/// The text of one valid value, with no space around it.
#[derive(Clone, Copy)]
struct Value<'a>(&'a str);

impl Value<'_> {
    #[inline(never)]
    fn string(self) -> Result<String, Mismatch> {
        text::unquote(self.0).ok_or(Mismatch)
    }

    /// What lies between the brackets, if they are of the kind that `open` is.
    #[inline(never)]
    fn inside(self, open: char) -> Result<Vec<Self>, Mismatch> {
        let inside = self.0.strip_prefix(open).ok_or(Mismatch)?;
        Ok(text::split(inside).into_iter().map(Self).collect())
    }

    #[inline(never)]
    fn members(self) -> Result<Vec<(Self, Self)>, Mismatch> {
        let inside = self.inside('{')?;
        let (pairs, _) = inside.as_chunks();
        Ok(pairs.iter().map(|&[key, value]| (key, value)).collect())
    }
}

/// Methods that hand the visitor what `$read` makes of the value.
macro_rules! methods {
    ($($method:ident)+ => $visit:ident, $read:expr) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
            visitor.$visit($read(self).map_err(|_| Mismatch)?)
        }
    )+};
}

impl<'a> Deserializer<'a> for Value<'a> {
    type Error = Mismatch;

    /// Whatever the app seldom reads is left wholly to `serde_json`.
    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        Ok(serde_json::Deserializer::from_str(self.0).deserialize_any(visitor)?)
    }

    forward_to_deserialize_any! {
        <V: Visitor<'a>> i128 u128 f32 f64 char bytes byte_buf unit unit_struct tuple_struct map
    }

    methods!(deserialize_bool => visit_bool, |it: Self| it.0.parse());
    methods!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64
        => visit_u64, |it: Self| it.0.parse());
    methods!(deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64
        => visit_i64, |it: Self| it.0.parse());
    methods!(deserialize_str deserialize_string deserialize_identifier
        => visit_string, Self::string);

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            "null" => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        SeqDeserializer::new(self.inside('[')?.into_iter()).deserialize_any(visitor)
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_map(MapDeserializer::new(self.members()?.into_iter()))
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        // No type has such a name: it is how a `RawValue` asks `serde_json` for its text.
        match name.as_bytes() {
            [b'$', ..] => {
                let text = BorrowedStrDeserializer::new(self.0);
                visitor.visit_map(MapDeserializer::new([(name, text)].into_iter()))
            }
            _ => visitor.visit_newtype_struct(self),
        }
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_enum(Variant::of(self)?)
    }
}

impl<'a> IntoDeserializer<'a, Mismatch> for Value<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

struct Variant<'a> {
    name: Value<'a>,
    content: Value<'a>,
}

impl<'a> Variant<'a> {
    /// `"name"`, or `{"name":content}`.
    #[inline(never)]
    fn of(value: Value<'a>) -> Result<Self, Mismatch> {
        let (name, content) = match value.members().as_deref() {
            Ok(&[only]) => only,
            _ => (value, Value("null")),
        };
        Ok(Self { name, content })
    }
}

impl<'a> EnumAccess<'a> for Variant<'a> {
    type Error = Mismatch;
    type Variant = Value<'a>;

    fn variant_seed<S: DeserializeSeed<'a>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Value<'a>), Mismatch> {
        Ok((seed.deserialize(self.name)?, self.content))
    }
}

impl<'a> VariantAccess<'a> for Value<'a> {
    type Error = Mismatch;

    fn unit_variant(self) -> Result<(), Mismatch> {
        (self.0 == "null").then_some(()).ok_or(Mismatch)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Mismatch> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'a>>(self, _: &[&str], visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_struct("", &[], visitor)
    }
}

#[cfg(test)]
mod tests;
