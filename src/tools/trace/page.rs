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
    /// They do not count towards the limit, so a longer wording refuses no page.
    remark_bytes: usize,
    pub case_count: usize,
}

impl Page {
    /// `has_case_option` says that the page was asked for with `--case`.
    pub fn finish<P: Trace>(self, source: &str, has_case_option: bool) -> String {
        let needs_case = has_case_option || self.case_count > 1;
        let file = Path::new(source).file_name().unwrap_or_default().to_string_lossy();
        let [title, source, file, name, legend] =
            [P::TITLE, source, &file, P::MOVE, P::LEGEND].map(string);
        let about =
            format!("title:{title},source:{source},file:{file},move:{name},legend:{legend}");
        let play = format!("{{{about},needsCase:{needs_case},cases:[\n{}]}}", self.cases);
        lf(include_str!("page.html")).replacen("PLAY_GOES_HERE", &play, 1)
    }

    fn add_remark(&mut self, remark: &str) {
        let item = format!(",{}", string(remark));
        self.remark_bytes += item.len();
        self.cases += &item;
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
            self.add_remark(&tie_break.on_page);
        }
        self.cases += "],\n";
        if self.cases.len() - self.remark_bytes > LARGEST_PAGE {
            let limit = LARGEST_PAGE >> 20;
            let reason = format!("the page would be over {limit} MiB, too large for a browser");
            return Err(io::Error::new(io::ErrorKind::Other, reason));
        }
        Ok(())
    }

    fn end_case(&mut self, ending: &Ending) -> io::Result<()> {
        let [answer, reason] = [ending.answer.as_str(), ending.reason].map(string);
        self.cases += &format!("],ending:[{answer},{reason}");
        self.add_remark(&ending.best_play);
        self.cases += "]},\n";
        Ok(())
    }
}

/// A tile is one character: `.` empty, `#` black, or its digit. A block about to go is a letter
/// from `a` for 0 to `j` for 9. One that lost a tie is `k` to `t`, and a rainbow block that is
/// both is `u`. A capital is the focus.
fn letter(tile: &Tile) -> char {
    let zero = match (tile.mark, tile.rival) {
        (Mark::None, Mark::None) => b'0',
        (Mark::Going, Mark::None) => b'a',
        (Mark::Focus, _) => b'A',
        (Mark::None, Mark::Going) => b'k',
        (Mark::None, Mark::Focus) => b'K',
        (Mark::Going, _) => b'u',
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
