//! Steps as data for the page in `page.html`.

use super::{Mark, Step, Trace, View};
use crate::tools::lf;
use std::fmt;

/// Far more than any judge-sized input needs, and still quick to open on a phone.
const LARGEST_PAGE: usize = 8 << 20;

pub struct TooLarge;

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the page would be over {} MiB, too large for a browser", LARGEST_PAGE >> 20)
    }
}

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
    type Error = TooLarge;

    fn begin_case(&mut self, position: usize) -> Result<(), TooLarge> {
        self.cases += &format!("{{position:{position},steps:[\n");
        Ok(())
    }

    /// A tile is one character: `.` empty, `#` black, or its digit. A block about to
    /// go is a letter, `a` for 0 to `j` for 9, and a capital if it is the focus.
    fn step(&mut self, step: Step) -> Result<(), TooLarge> {
        let tile = |tile: &super::Tile| match (tile.value.map(u8::try_from), tile.mark) {
            (None, _) => '.',
            (Some(Err(_)), _) => '#',
            (Some(Ok(value)), Mark::None) => char::from(b'0' + value),
            (Some(Ok(value)), Mark::Going) => char::from(b'a' + value),
            (Some(Ok(value)), Mark::Focus) => char::from(b'A' + value),
        };
        let tiles: String = step.tiles.iter().map(tile).collect();
        let texts =
            [step.caption, step.remark.unwrap_or_default(), step.tally].map(|text| string(&text));
        self.cases += &format!("[{},{},\"{tiles}\"],\n", texts.join(","), step.width);
        if self.cases.len() > LARGEST_PAGE {
            return Err(TooLarge);
        }
        Ok(())
    }

    fn end_case(&mut self, answer: &str) -> Result<(), TooLarge> {
        self.cases += &format!("],answer:{}}},\n", string(answer));
        Ok(())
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
