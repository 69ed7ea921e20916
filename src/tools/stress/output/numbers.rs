//! The numbers and the words of a line that a program printed.

/// The whole numbers in a text. `9.0` is one, and a time such as `0.012` is not.
pub fn numbers(text: &str) -> Vec<i64> {
    let words = text.split(|letter| !is_in_number(letter)).map(|word| {
        // Dots and dashes also decorate a line.
        let word = word.trim_end_matches(['.', '-']).trim_start_matches('.');
        word.rsplit_once("--").map_or(word, |(_, rest)| rest)
    });
    let values = words.filter_map(|word| word.parse::<f64>().ok());
    values.filter(|value| value.fract() == 0.0).map(|value| value as i64).collect()
}

/// The rest of the line, without spaces. Of `score: 16`, it is `score:`.
pub fn label(line: &str) -> String {
    line.chars().filter(|&letter| !is_in_number(letter) && !letter.is_whitespace()).collect()
}

/// Several numbers and no word, such as `[1, 0, 2]`.
pub fn is_row(line: &str) -> bool {
    numbers(line).len() > 1
        && !line.contains(|letter: char| letter.is_alphabetic() || letter == '#')
}

fn is_in_number(letter: char) -> bool {
    letter.is_ascii_digit() || letter == '-' || letter == '.'
}
