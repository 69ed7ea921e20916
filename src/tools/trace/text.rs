//! Steps as aligned judge numbers, written as they come.

use super::{Ending, Mark, Step, Tile, Trace, View};
use std::io::{self, Write};

/// What only a terminal gets. Piped text is promised, and stays without both.
#[derive(Clone, Copy, Default)]
pub struct Look {
    pub colour: bool,
    /// Row and column numbers.
    pub rulers: bool,
}

pub struct Text<'a> {
    output: &'a mut dyn Write,
    look: Look,
    empty: &'static str,
    move_name: &'static str,
    counted: bool,
    /// What goes before the next case: the legend, and after that a blank line.
    opening: String,
}

const BOLD: &str = "1";
const FAINT: &str = "2";

impl<'a> Text<'a> {
    pub fn new<P: Trace>(output: &'a mut dyn Write, look: Look) -> Self {
        let opening =
            format!("[ ] is about to go, < > is {}. Rows and columns count from 0.\n", P::FOCUS);
        Self {
            output,
            look,
            empty: P::EMPTY,
            move_name: P::MOVE,
            counted: P::COUNT.is_some(),
            opening,
        }
    }

    fn paint(&mut self, style: &str, text: &str) -> io::Result<()> {
        if self.look.colour {
            write!(self.output, "\x1b[{style}m{text}\x1b[0m")
        } else {
            self.output.write_all(text.as_bytes())
        }
    }

    /// Four characters, with the digit third. A row's last has no trailing space.
    fn tile(&mut self, Tile { value, mark, .. }: Tile, is_last: bool) -> io::Result<()> {
        const STYLES: [&str; 11] =
            ["90", "1;4", "31", "32", "33", "34", "35", "36", "91", "92", "95"];
        const SPELT: [&str; 11] = ["-1", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
        let at = value.map(|value| (value + 1) as usize);
        let style = at.map_or(FAINT, |at| STYLES[at]);
        let text = at.map_or(self.empty, |at| SPELT[at]);
        let [open, close] = match mark {
            Mark::Going => ["[", "]"],
            Mark::Focus => ["<", ">"],
            Mark::None => ["", if is_last { "" } else { " " }],
        };
        self.output.write_all(&b"  "[..3 - open.len() - text.len()])?;
        if mark == Mark::None {
            self.paint(style, text)?;
            self.output.write_all(close.as_bytes())
        } else {
            self.paint(&format!("7;{style}"), &format!("{open}{text}{close}"))
        }
    }
}

impl View for Text<'_> {
    fn begin_case(&mut self, position: usize) -> io::Result<()> {
        writeln!(self.output, "{}", std::mem::take(&mut self.opening))?;
        if self.counted || position > 1 {
            self.paint(BOLD, &format!("Case {position}"))?;
            writeln!(self.output, "\n")?;
        }
        Ok(())
    }

    fn step(&mut self, step: Step) -> io::Result<()> {
        let caption = match step.part_of {
            Some(part_of) => format!("{} {}: {}", self.move_name, part_of.number, step.caption),
            None => step.caption,
        };
        self.paint(BOLD, &caption)?;
        writeln!(self.output, " ({})", step.tally)?;
        if let Some(tie_break) = step.tie_break {
            writeln!(self.output, "{}", tie_break.in_text)?;
        }
        if self.look.rulers {
            let columns: String = (0..step.width).map(|column| format!(" {column:3}")).collect();
            self.paint(FAINT, &format!("   {columns}\n   +{}", "-".repeat(4 * step.width)))?;
            writeln!(self.output)?;
        }
        for (number, row) in step.tiles.chunks(step.width).enumerate() {
            if self.look.rulers {
                self.paint(FAINT, &format!("{number:2} |"))?;
            }
            for (column, &tile) in row.iter().enumerate() {
                self.tile(tile, column + 1 == step.width)?;
            }
            writeln!(self.output)?;
        }
        writeln!(self.output)
    }

    fn end_case(&mut self, ending: &Ending) -> io::Result<()> {
        self.paint(BOLD, &format!("Answer: {}", ending.answer))?;
        writeln!(self.output)?;
        self.output.flush()
    }
}
