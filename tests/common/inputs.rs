//! Seeded boards, made without the product's generator.

pub type Rows = Vec<Vec<i8>>;

/// A xorshift generator.
pub struct Dice(pub u64);

impl Dice {
    pub fn between(&mut self, min: usize, max: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        min + (self.0 >> 20) as usize % (max - min + 1)
    }

    pub fn choose<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.between(0, options.len() - 1)]
    }

    pub fn rows(&mut self, width: usize, height: usize, values: &[i8]) -> Rows {
        (0..height).map(|_| (0..width).map(|_| self.choose(values)).collect()).collect()
    }

    /// Blocks of up to `colours` colours, with some share of black and rainbow ones.
    pub fn blocks(&mut self, side: usize, colours: usize) -> Rows {
        let mut values: Vec<_> = (1..=colours as i8).flat_map(|colour| [colour; 2]).collect();
        values.extend(vec![-1; self.between(0, 2)]);
        values.extend(vec![0; self.between(0, 3)]);
        self.rows(side, side, &values)
    }

    /// Mostly weak bricks, so that few walls are cleared. Some float.
    pub fn loose_bricks(&mut self, width: usize, height: usize) -> Rows {
        let mixes: [&[i8]; 5] =
            [&[1, 2], &[1, 1, 2], &[1, 1, 1, 1, 2, 2, 3], &[1; 9], &[1, 1, 1, 2, 4]];
        let mut values = self.choose(&mixes).repeat(2);
        values.push(self.between(1, 9) as i8);
        values.extend(vec![0; self.choose(&[0, 0, 2, 8])]);
        self.rows(width, height, &values)
    }

    pub fn settled_bricks(&mut self, width: usize, height: usize) -> Rows {
        let mut rows = self.loose_bricks(width, height);
        let steepness = self.choose(&[0, height / 2, height]);
        for column in 0..width {
            let mut cells: Vec<_> = rows.iter().map(|row| row[column]).collect();
            cells[..self.between(0, steepness)].fill(0);
            cells.sort_by_key(|&cell| cell != 0);
            rows.iter_mut().zip(cells).for_each(|(row, cell)| row[column] = cell);
        }
        rows
    }
}

fn lines(rows: &Rows) -> String {
    let line = |row: &Vec<i8>| row.iter().map(i8::to_string).collect::<Vec<_>>().join(" ") + "\n";
    rows.iter().map(line).collect()
}

pub fn boj_input(colours: usize, rows: &Rows) -> String {
    format!("{} {colours}\n{}", rows.len(), lines(rows))
}

/// One case, without T.
pub fn swea_case(marbles: usize, rows: &Rows) -> String {
    format!("{marbles} {} {}\n{}", rows[0].len(), rows.len(), lines(rows))
}

/// The same numbers, with this many on each line.
pub fn wrapped(text: &str, width: usize) -> String {
    let numbers: Vec<_> = text.split_whitespace().collect();
    numbers.chunks(width).map(|line| line.join(" ") + "\n").collect()
}
