use gravity_grid::{boj21609, cli};

fn main() -> std::process::ExitCode {
    cli::main::<boj21609::Case>()
}
