//! Steps as data for the page in `page.html`.

use super::{Ending, Mark, Move, Step, Tile, Trace, View};
use crate::tools::lf;
use std::io;
use std::path::Path;

/// Far more than any judge-sized input needs, and still quick to open on a phone.
const LARGEST_PAGE: usize = 8 << 20;

/// Holds the page back until it is known to fit.
#[derive(Default)]
pub struct Page {
    cases: String,
    pub case_count: usize,
}

impl Page {
    pub fn finish<P: Trace>(self, source: &str) -> String {
        let file = Path::new(source).file_name().unwrap_or_default().to_string_lossy();
        let [title, source, file, name, legend] =
            [P::TITLE, source, &file, P::MOVE, P::LEGEND].map(string);
        let about =
            format!("title:{title},source:{source},file:{file},move:{name},legend:{legend}");
        let play = format!("{{{about},cases:[\n{}]}}", self.cases);
        lf(include_str!("page.html")).replacen("PLAY_GOES_HERE", &play, 1)
    }
}

impl View for Page {
    fn begin_case(&mut self, position: usize) -> io::Result<()> {
        self.case_count += 1;
        self.cases += &format!("{{position:{position},steps:[\n");
        Ok(())
    }

    fn step(&mut self, step: Step) -> io::Result<()> {
        let Move { number, of } = step.part_of.unwrap_or(Move { number: 0, of: None });
        let of = of.unwrap_or(0);
        let [caption, tally] = [step.caption.as_str(), &step.tally].map(string);
        let tiles: String = step.tiles.iter().map(letter).collect();
        self.cases += &format!("[{number},{of},{caption},{tally},{},\"{tiles}\"", step.width);
        if let Some(tie_break) = step.tie_break {
            // Places, because a second board would make the page of a long game much larger.
            let places = |mark| -> Vec<_> {
                (0..step.tiles.len()).filter(|&at| step.tiles[at].runner_up == mark).collect()
            };
            let anchor_first = [places(Mark::Focus), places(Mark::Going)].concat();
            let places = format!("{anchor_first:?}").replace(' ', "");
            self.cases += &format!(",{},{places}", string(&tie_break.on_page));
        }
        self.cases += "],\n";
        if self.cases.len() > LARGEST_PAGE {
            let limit = LARGEST_PAGE >> 20;
            let reason = format!("the page would be over {limit} MiB, too large for a browser");
            return Err(io::Error::new(io::ErrorKind::Other, reason));
        }
        Ok(())
    }

    fn end_case(&mut self, ending: &Ending) -> io::Result<()> {
        let [answer, reason] = [ending.answer.as_str(), ending.reason].map(string);
        self.cases += &format!("],answer:{answer},reason:{reason}}},\n");
        Ok(())
    }
}

/// A tile is one character: `.` empty, `#` black, or its digit. A block about to
/// go is a letter, `a` for 0 to `j` for 9, and a capital if it is the focus.
fn letter(tile: &Tile) -> char {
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
