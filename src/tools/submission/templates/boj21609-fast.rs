// BOJ 21609, Shark Middle School: the total score of the block game.
// Compile with: rustc -O submit.rs. For a solution to study: boj21609 submission --plain

fn main() -> std::process::ExitCode {
    scanner::run(|numbers, lines| loop {
        lines.push(rules::score(&format::read(numbers)?).to_string());
        // A file may end in Ctrl-Z.
        if numbers.0.chars().all(|letter| letter.is_whitespace() || letter.is_control()) {
            return Ok(());
        }
    })
}
