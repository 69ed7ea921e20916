//! Joins the source files that the binary runs into one file for a judge.
//! Each goes in whole, inside `mod name { ... }`, so no path needs rewriting.

#[derive(Clone, Copy)]
pub struct Module {
    pub name: &'static str,
    pub source: &'static str,
}

/// The [`Module`] in a file, named from `src/`.
macro_rules! module {
    ($folder:literal, $name:literal) => {
        $crate::tools::bundle::Module {
            name: $name,
            source: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/src/",
                $folder,
                "/",
                $name,
                ".rs"
            )),
        }
    };
}
pub(crate) use module;

/// `main`, the puzzle's `rules`, the reader, and the grid with `grid_extras`.
pub fn rust(main: &str, rules: &[Module], grid_extras: &[Module]) -> String {
    let wrap = |module: &Module| format!("\nmod {} {{\n{}}}\n", module.name, module.source);
    let join = |modules: &[Module]| modules.iter().map(wrap).collect::<String>();
    let unused = "\n// Shared with another puzzle and with tools, so not all of it is used.\n#[allow(dead_code)]";
    let grid = format!(
        "pub use {{board::Board, cells::{{Cell, Cells}}}};\n{}{}",
        join(&[module!("grid", "cells"), module!("grid", "board")]),
        join(grid_extras),
    );
    lf(&format!(
        "{main}{}{}{unused}{}{unused}\nmod grid {{\n{grid}}}\n",
        join(rules),
        join(&[module!("tools", "plain"), module!(".", "cpu")]),
        wrap(&module!(".", "judge")),
    ))
}

/// The same text from a checkout with either line end.
pub fn lf(source: &str) -> String {
    source.replace("\r\n", "\n")
}
