//! Makes styles and scripts small.

use anyhow::{Result, anyhow};
use lightningcss::printer::PrinterOptions;
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};

/// Newer syntax is rewritten, and prefixes are added, for these browsers, which the README names.
fn oldest_browsers() -> Targets {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    Targets::from(Browsers {
        chrome: version(108, 0),
        firefox: version(110, 0),
        ios_saf: version(16, 4),
        safari: version(16, 4),
        ..Browsers::default()
    })
}

pub fn styles(sheets: &[(String, String)]) -> Result<String> {
    sheets.iter().map(|(path, text)| css(path, text)).collect()
}

/// `name` is for the error, if `source` is not valid.
fn css(name: &str, source: &str) -> Result<String> {
    let targets = oldest_browsers();
    let parsing = ParserOptions {
        filename: name.to_owned(),
        ..ParserOptions::default()
    };
    let mut sheet = StyleSheet::parse(source, parsing).map_err(|error| anyhow!("{error}"))?;
    sheet.minify(MinifyOptions {
        targets,
        ..MinifyOptions::default()
    })?;
    let printing = PrinterOptions {
        minify: true,
        targets,
        ..PrinterOptions::default()
    };
    Ok(sheet.to_css(printing)?.code)
}

pub fn js(source: &str) -> String {
    // The minifier needs semicolons, and wasm-bindgen writes none after an import.
    let (imports, code): (Vec<_>, Vec<_>) = source
        .split_inclusive('\n')
        .partition(|line| line.starts_with("import "));
    imports.concat() + &minifier::js::minify(&code.concat()).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn styles_are_rewritten_for_older_safari() {
        assert_eq!(
            css("pit.css", ".pit { & b { user-select: none; } }").unwrap(),
            ".pit b{-webkit-user-select:none;user-select:none}"
        );
    }

    #[test]
    fn an_import_keeps_its_line() {
        let script = js("import * as a from \"a\"\nlet b = 1;\n");
        assert_eq!(script, "import * as a from \"a\"\nlet b=1;");
    }

    #[test]
    fn a_broken_style_names_its_file() {
        let error = css("pit.css", "..pit {}").unwrap_err();
        assert!(error.to_string().contains("pit.css"), "{error}");
    }
}
