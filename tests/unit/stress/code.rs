//! A source without its comments and docstrings.

use crate::tools::generate::Random;
use crate::tools::language::Language::*;
use crate::tools::stress::solution::code::without_comments;

#[test]
fn comments_go_and_strings_stay() {
    // What stands between `<` and `>` has to go.
    let sources = [
        (Python, "mark = '#'; import sys <# it's slow>\nx = \"\\\"#\" <#>"),
        (
            Python,
            "<'''\nimport sys\n'''>\ndef f(): <r\"\"\"open(\"a\")\"\"\"> <# too>\n  <'doc'>\r\n",
        ),
        (Python, "text = '''# a\n'''\nopen(\n'a.txt'\n)\n'#'.join(a)\nb = \\\n'c'\n4 // 2"),
        (C, "</* freopen(\n*/> a <//  \"b>\nc = '\"'; </**/> d = \"/*\"; e = '\\''; </*/ /* */> f"),
        (Cpp, "n = 1'000; <// it's>\ns = R\"x(\\)\"//)x\"; <// a>\n#include \"a.h\" </* 한글 */>"),
        (Java, "s = \"\"\"\n\" // a\n\"\"\"; <// b>\nt = \"http://a\\\\\"; </* c */>"),
        (Rust, "fn f(a: &'a str) <// it's>\n</* a /* b */ c */> r#\"\"//\\\"# r\"\\\" <// d>"),
    ];
    for (language, marked) in sources {
        let blank = |text: &str| text.replace(|letter| letter != '\n', " ");
        let parts = marked.split(['<', '>']).enumerate();
        let code: String =
            parts.map(|(at, part)| if at % 2 == 1 { blank(part) } else { part.into() }).collect();
        assert_eq!(without_comments(&marked.replace(['<', '>'], ""), language), code);
    }
}

#[test]
fn any_text_keeps_its_lines() {
    let parts = ["\"", "'", "\\", "#", "/", "*", "\n", "R", "r", "(", ")", "한", " ", "\"\"\""];
    let mut random = Random::new(1);
    for _ in 0..20_000 {
        let text: String = (0..12).map(|_| random.choose(&parts)).collect();
        let language = random.choose(&[Python, Java, C, Cpp, Rust]);
        let lengths =
            |text: &str| text.split('\n').map(|line| line.chars().count()).collect::<Vec<_>>();
        let code = std::panic::catch_unwind(|| without_comments(&text, language));
        assert!(code.is_ok_and(|code| lengths(&code) == lengths(&text)), "{language:?}: {text:?}");
    }
}
