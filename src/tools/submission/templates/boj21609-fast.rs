// BOJ 21609, Shark Middle School: the total score of the block game.
// Compile with: rustc -O Main.rs. For a solution to study: boj21609 submission --plain

fn main() -> std::process::ExitCode {
    scanner::run(|numbers, lines| loop {
        lines.push(rules::score(&format::read(numbers)?).to_string());
        if numbers.0.trim_start().is_empty() {
            return Ok(());
        }
    })
}
