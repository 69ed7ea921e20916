//! `validate`

use crate::common::*;

#[test]
fn validate_takes_only_what_the_judge_could_give() {
    for binary in BOTH {
        let text = binary.three_wide().text();
        for form in [text.clone(), text.replace('\n', " \r\n"), text.trim_end().into()] {
            assert_eq!(binary.run(&["validate"], form).quiet(), "");
        }
        let violations = [
            (String::new(), 1),
            (format!("\u{feff}{text}"), 1),
            (format!("title\n{text}"), 1),
            (format!(" {text}"), 1),
            (format!("0{text}"), 1),
            (text.replace('\n', "\r"), 1),
            (text.replace('\n', " "), 1),
            (text.replacen('\n', "\n\n", 1), 2),
            (text.replace("1 1", "1  1"), if binary == BOJ { 3 } else { 4 }),
            (text.replace("1 1", "1\t1"), if binary == BOJ { 3 } else { 4 }),
            (format!("{text}\n"), 5),
            (text.repeat(2), 5),
        ];
        for (form, line) in violations {
            binary.run(&["validate"], form).says(1, &[&format!("stdin:{line}:")]);
        }
    }
    BOJ.run(&["validate"], "21 1\n").says(1, &["N must be from 1 to 20"]);
    BOJ.run(&["validate"], "1 6\n1\n").says(1, &["M must be from 1 to 5"]);
    SWEA.run(&["validate"], "51\n").says(1, &["T must be from 1 to 50"]);
    SWEA.run(&["validate"], "1\n5 2 2\n").says(1, &["N must be from 1 to 4"]);
    SWEA.run(&["validate"], "1\n1 1 2\n").says(1, &["W must be from 2 to 12"]);
    SWEA.run(&["validate"], "1\n1 2 16\n").says(1, &["H must be from 2 to 15"]);
    SWEA.run(&["validate"], "1\n1 2 3\n0 0\n0 1\n1 0\n").says(1, &["stdin:4:", "above a gap"]);
}
