//! Takes apart text that is known to be valid JSON.

/// The values, and any keys, that come after an opening bracket and before its closing one.
pub fn split(text: &str) -> Vec<&str> {
    let (mut pieces, mut start, mut depth) = (Vec::new(), 0, 0);
    let (mut is_quoted, mut is_escaped) = (false, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            b',' | b':' | b']' | b'}' if depth == 0 => {
                let piece = text[start..at].trim_ascii();
                if !piece.is_empty() {
                    pieces.push(piece);
                }
                start = at + 1;
            }
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= 1,
            _ => {}
        }
    }
    pieces
}

/// `None` if `text` is no string, or has half of a surrogate pair.
pub fn unquote(text: &str) -> Option<String> {
    let mut rest = text.strip_prefix('"')?.strip_suffix('"')?.chars();
    let mut unquoted = String::new();
    while let Some(next) = rest.next() {
        unquoted.push(match next {
            '\\' => unescape(&mut rest)?,
            plain => plain,
        });
    }
    Some(unquoted)
}

/// Reads what follows a backslash.
fn unescape(rest: &mut std::str::Chars) -> Option<char> {
    let unit = |rest: &mut std::str::Chars| {
        (0..4).try_fold(0, |unit, _| {
            Some(unit << 4 | rest.next()?.to_digit(16)? as u16)
        })
    };
    Some(match rest.next()? {
        'b' => '\u{8}',
        'f' => '\u{c}',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'u' => {
            let first = unit(rest)?;
            let second = std::iter::from_fn(|| {
                *rest = rest.as_str().strip_prefix("\\u")?.chars();
                unit(rest)
            });
            char::decode_utf16([first].into_iter().chain(second))
                .next()?
                .ok()?
        }
        itself => itself,
    })
}
