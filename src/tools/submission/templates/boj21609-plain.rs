// BOJ 21609, Shark Middle School. Compile with: rustc -O submit.rs

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut text = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut text)?;
    let text = text.replace('\x1a', " "); // A file may end in Ctrl-Z.
    let mut words = text.split_whitespace();
    let mut next = || words.next().and_then(|word| word.parse().ok()).ok_or("expected a number");
    let side: i8 = next()?;
    let _colours = next()?;
    let rows = (0..side).map(|_| (0..side).map(|_| next()).collect());
    println!("{}", score(rows.collect::<Result<_, _>>()?));
    Ok(())
}
