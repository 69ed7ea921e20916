use gravity_grid::{cli, swea5656};

fn main() -> std::process::ExitCode {
    cli::main::<swea5656::Case>()
}
