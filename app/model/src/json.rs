//! Reads JSON into the app's types, in far less code than `serde_json::from_str` compiles to.
//!
//! `serde_json` does all the parsing, a level at a time. The saving is in what each type then
//! leaves out: its own copy of the parser, its error messages, and reading a struct from an array.

use std::fmt;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{
    self, DeserializeSeed, EnumAccess, IntoDeserializer, MapAccess, VariantAccess, Visitor,
};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};
use serde_json::value::RawValue;

/// `None` if `text` is not JSON, or not a `T`.
pub fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Option<T> {
    T::deserialize(Value::of(text).ok()?).ok()
}

/// Whether `text` is the start of some JSON, and no more.
pub fn is_cut_short(text: &str) -> bool {
    serde_json::from_str::<&RawValue>(text).is_err_and(|error| error.is_eof())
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

impl<'a> Value<'a> {
    #[inline(never)]
    fn of(text: &'a str) -> Result<Self, Mismatch> {
        Ok(Self(serde_json::from_str::<&RawValue>(text)?.get()))
    }

    #[inline(never)]
    fn string(self) -> Result<String, Mismatch> {
        Ok(serde_json::from_str(self.0)?)
    }

    #[inline(never)]
    fn items(self) -> Result<Vec<Self>, Mismatch> {
        let items: Vec<&RawValue> = serde_json::from_str(self.0)?;
        Ok(items.iter().map(|item| Self(item.get())).collect())
    }

    #[inline(never)]
    fn members(self) -> Result<Vec<(Self, Self)>, Mismatch> {
        Ok(self.parser().deserialize_map(Members)?)
    }

    fn parser(self) -> serde_json::Deserializer<serde_json::de::StrRead<'a>> {
        serde_json::Deserializer::from_str(self.0)
    }
}

struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<(Value<'a>, Value<'a>)>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut members = Vec::new();
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            members.push((Value(key.get()), Value(value.get())));
        }
        Ok(members)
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
        Ok(self.parser().deserialize_any(visitor)?)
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
        SeqDeserializer::new(self.items()?.into_iter()).deserialize_any(visitor)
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
            [b'$', ..] => Ok(self.parser().deserialize_newtype_struct(name, visitor)?),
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
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[derive(Debug, Default, PartialEq, Deserialize)]
    #[serde(default)]
    struct Sample {
        flag: bool,
        count: u8,
        margin: Option<i32>,
        name: String,
        pair: (u8, u8),
        shapes: Vec<Shape>,
        ratio: f32,
    }

    #[derive(Debug, PartialEq, Deserialize)]
    enum Shape {
        Dot,
        Ring(u8),
        Line(u8, u8),
        Box { width: u8 },
    }

    const KEYS: &str = "flag|count|margin|name|n\\\\u0061me|pair|shapes|ratio|other";
    const VALUES: [&str; 20] = [
        "null",
        "true",
        "7",
        "-7",
        "256",
        "1.5",
        "1e2",
        r#""7""#,
        r#""é\n\ud83c\udf31""#,
        r#""\ud83c""#,
        "[]",
        "[ 1 , 2 ]",
        "[1,2,3]",
        r#"["Dot",{"Dot":null},{"Ring":1},{"Line":[1,2]},{"Box":{"width":1}}]"#,
        r#"["Ring"]"#,
        r#"["Star"]"#,
        r#"[{"Dot":1}]"#,
        r#"[{"Ring":1,"Dot":null}]"#,
        "{}",
        "nul",
    ];

    proptest! {
        #[test]
        fn it_reads_what_serde_json_would(
            members in prop::collection::vec((KEYS, prop::sample::select(&VALUES[..])), 0..3)
        ) {
            let members: Vec<_> = members.iter().map(|(key, it)| format!(r#""{key}" : {it} "#)).collect();
            let text = format!(" {{{}}} ", members.join(","));
            prop_assert_eq!(read::<Sample>(&text), serde_json::from_str(&text).ok());
        }
    }

    #[test]
    fn every_kind_of_variant_is_read() {
        let shapes = [
            Shape::Dot,
            Shape::Dot,
            Shape::Ring(1),
            Shape::Line(1, 2),
            Shape::Box { width: 1 },
        ];
        assert_eq!(read(VALUES[13]), Some(shapes));
    }

    #[test]
    fn a_raw_value_keeps_its_text() {
        let items: Vec<&RawValue> = read(r#"[ {"a": 1.50} ]"#).unwrap();
        assert_eq!(items[0].get(), r#"{"a": 1.50}"#);
    }

    #[test]
    fn endless_nesting_is_refused() {
        let text = "[".repeat(100_000) + &"]".repeat(100_000);
        assert_eq!(read::<serde_json::Value>(&text), None);
    }

    #[test]
    fn only_an_early_end_is_cut_short() {
        assert!(is_cut_short(r#"{"data":[1,"#));
        assert!(!is_cut_short(r#"{"data":]"#));
        assert!(!is_cut_short("{}"));
    }
}
