use proptest::prelude::*;

use serde_json::value::RawValue;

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
fn a_string_is_read_as_serde_json_would_whatever_it_escapes() {
    let pieces = [
        "a", "é", ",", ":", "]", "{", " ", r#"\""#, r"\\", r"\/", r"\b", r"\f", r"\n", r"\r",
        r"\t", r"\u0000", r"\u00E9", r"\ud83c", r"\udf31", r"\u12", r"\x", "🌱",
    ];
    for first in pieces {
        for second in pieces {
            let text = format!(r#"["{first}{second}", "{second}"]"#);
            let expected = serde_json::from_str::<Vec<String>>(&text).ok();
            assert_eq!(read(&text), expected, "{text}");
        }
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
