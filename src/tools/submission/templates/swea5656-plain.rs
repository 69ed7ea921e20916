// SWEA 5656, Brick Breaking. Compile with: rustc -O submit.rs

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut text = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut text)?;
    let text = text.replace('\x1a', " "); // A file may end in Ctrl-Z.
    let mut words = text.split_whitespace();
    let mut next = |most: usize| {
        let number = words.next().and_then(|word| word.parse().ok());
        number.filter(|&number| number <= most).ok_or("a number is missing, or too large")
    };
    for number in 1..=next(usize::MAX)? {
        let marbles = next(6)?;
        let width = next(MAX)?;
        let height = next(MAX)?;
        let rows = (0..height).map(|_| (0..width).map(|_| Ok(next(9)? as i8)).collect());
        let wall = Wall::new(&rows.collect::<Result<Vec<_>, &str>>()?);
        println!("#{} {}", number, fewest_bricks(&wall, marbles));
    }
    Ok(())
}
