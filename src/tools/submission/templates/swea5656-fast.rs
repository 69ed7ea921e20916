// SWEA 5656, Brick Breaking: the fewest bricks that N marbles can leave.
// Compile with: rustc -O submit.rs. For a solution to study: swea5656 submission --plain

fn main() -> std::process::ExitCode {
    scanner::run(|numbers, lines| {
        let [cases] = judge::Numbers::header(numbers, [format::CASES])?;
        for number in 1..=cases {
            lines.push(format::answer_line(number, search::answer(&format::read(numbers)?)));
        }
        Ok(())
    })
}
