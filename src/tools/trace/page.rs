//! Steps as data for the page in `page.html`.

use super::{Mark, Step, Tile, Trace, View};
use crate::tools::lf;
use std::io;

/// Far more than any judge-sized input needs, and still quick to open on a phone.
const LARGEST_PAGE: usize = 8 << 20;

/// Holds the page back until it is known to fit.
#[derive(Default)]
pub struct Page {
    cases: String,
}

impl Page {
    pub fn finish<P: Trace>(self, source: &str) -> String {
        let [title, source, focus] = [P::TITLE, source, P::FOCUS].map(string);
        let play =
            format!("{{title:{title},source:{source},focus:{focus},cases:[\n{}]}}", self.cases);
        lf(include_str!("page.html")).replacen("PLAY_GOES_HERE", &play, 1)
    }
}

impl View for Page {
    fn begin_case(&mut self, position: usize) -> io::Result<()> {
        self.cases += &format!("{{position:{position},steps:[\n");
        Ok(())
    }

    fn step(&mut self, step: Step) -> io::Result<()> {
        let caption = string(&step.caption);
        let remark = string(&step.remark.unwrap_or_default());
        let tally = string(&step.tally);
        let tiles: String = step.tiles.into_iter().map(letter).collect();
        self.cases += &format!("[{caption},{remark},{tally},{},\"{tiles}\"],\n", step.width);
        if self.cases.len() > LARGEST_PAGE {
            let limit = LARGEST_PAGE >> 20;
            let reason = format!("the page would be over {limit} MiB, too large for a browser");
            return Err(io::Error::new(io::ErrorKind::Other, reason));
        }
        Ok(())
    }

    fn end_case(&mut self, answer: &str) -> io::Result<()> {
        self.cases += &format!("],answer:{}}},\n", string(answer));
        Ok(())
    }
}

/// A tile is one character: `.` empty, `#` black, or its digit. A block about to
/// go is a letter, `a` for 0 to `j` for 9, and a capital if it is the focus.
fn letter(tile: Tile) -> char {
    let zero = match tile.mark {
        Mark::None => b'0',
        Mark::Going => b'a',
        Mark::Focus => b'A',
    };
    match tile.value {
        None => '.',
        Some(value @ 0..) => char::from(zero + value as u8),
        Some(_) => '#',
    }
}

/// A JavaScript string that cannot end itself or its `<script>`.
fn string(text: &str) -> String {
    let escape = |letter: char| match letter {
        ' '..='~' if !"\"\\<>&".contains(letter) => letter.to_string(),
        _ => format!("\\u{{{:x}}}", u32::from(letter)),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
