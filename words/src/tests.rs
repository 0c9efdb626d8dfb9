use std::fs;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use walkdir::WalkDir;

use crate::catalogue::ALL;
use crate::render::{Value, render};
use crate::{Language, Person, pseudo, refusal, t};

#[expect(dead_code, reason = "only its errors are tested here")]
#[path = "../build/catalogue.rs"]
mod compiler;

/// A message's key, its compiled form, and each value's name with whether it is a count.
pub type Listed = (&'static str, &'static str, &'static [(&'static str, bool)]);

fn files(folder: &str, ending: &str) -> Vec<String> {
    let paths = WalkDir::new(folder).into_iter();
    paths
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|found| found == ending))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

#[test]
fn every_message_reads_as_fluents_own_library_reads_it() {
    let mut bundle = FluentBundle::new(vec!["en".parse().unwrap()]);
    bundle.set_use_isolating(false);
    for source in files("en", "ftl") {
        let resource = FluentResource::try_new(source).unwrap();
        bundle.add_resource(resource).unwrap();
    }
    for &(key, compiled, names) in ALL {
        let pattern = bundle.get_message(key).unwrap().value().unwrap();
        for who in ["you", "friend", "computer", "other"] {
            for first in 0..4 {
                let (mut named, mut values) = (FluentArgs::new(), Vec::new());
                for ((name, is_count), count) in names.iter().zip(first..) {
                    let text = if *name == "who" { &who } else { name };
                    if *is_count {
                        named.set(*name, count % 3);
                        values.push(Value::Count(count % 3));
                    } else {
                        named.set(*name, *text);
                        values.push(Value::Text(text));
                    }
                }
                let expected = bundle.format_pattern(pattern, Some(&named), &mut Vec::new());
                assert_eq!(render(compiled, &values), expected, "{key}");
            }
        }
    }
}

#[test]
fn every_message_is_used() {
    let code = ["../app", "../relay/src", "src"].map(|folder| files(folder, "rs").concat());
    let code = code.concat().replace(char::is_whitespace, "");
    let is_used = |key: &str| {
        let name = key.replace('-', "_");
        code.contains(&format!("!({name})")) || code.contains(&format!("!({name},"))
    };
    // The page's own messages are looked up by the bundler.
    let keys = ALL.iter().map(|&(key, ..)| key);
    let unused: Vec<_> = keys
        .filter(|key| !key.starts_with("page-") && !is_used(key))
        .collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn a_faulty_catalogue_is_refused_with_its_fault() {
    for (source, fault) in [
        ("a = fine\nb = { $open", "line 2"),
        (
            "a = { $n ->\n *[other] x\n}",
            "a: $n has no plural form [one]",
        ),
        ("a = { $n ->\n [on] x\n *[other] y\n}", "never [on]"),
        ("a = { $who ->\n [me] x\n *[other] y\n}", "never [me]"),
        (
            "a = { $who ->\n *[you] x\n [other] y\n}",
            "must be *[other]",
        ),
        ("a = { b }", "only a $value"),
        ("-a = b", "terms are not used"),
    ] {
        let error = compiler::parse(source).unwrap_err();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn the_pseudo_language_has_no_plain_letter_and_is_two_fifths_longer() {
    for &(key, compiled, _) in ALL.iter().filter(|(.., values)| values.is_empty()) {
        let disguised = pseudo::disguise(compiled);
        assert!(!disguised.contains(|it: char| it.is_ascii_alphabetic()));
        if compiled.contains(char::is_alphabetic) {
            let length = |text: &str| text.chars().count();
            let longer = (length(compiled) * 7).div_ceil(5);
            assert_eq!(length(&disguised), longer, "{key}");
        }
    }
}

#[test]
fn a_name_is_never_disguised_or_taken_for_anything_else() {
    let turn = |name: &str| t!(game_turn, who: Person::Named(name.into()));
    assert_eq!(turn("you"), "you’s turn");
    assert_eq!(turn("\x1a0 { $name }"), "\x1a0 { $name }’s turn");
    Language::Pseudo.make_current();
    assert!(turn("Kofi").starts_with("Kofi’š ţú"));
}

#[test]
fn every_refusal_that_this_version_knows_has_a_sentence() {
    for &detail in mancala_protocol::Detail::ALL {
        assert!(refusal(detail).is_some(), "{detail:?}");
    }
}
