/// The names whose conditions hold, as a `class` attribute.
pub fn classes(names: &[(&str, bool)]) -> String {
    let held = names.iter().filter(|(_, holds)| *holds);
    held.map(|(name, _)| *name).collect::<Vec<_>>().join(" ")
}

/// ARIA wants the words, where an ordinary boolean attribute would be present or absent.
pub fn aria(state: bool) -> String {
    state.to_string()
}
