//! Macrocell: a quadtree with one node on each line, numbered from 1, the root last.
//!
//! Two-state files start from 8x8 pictures, and others from 2x2 squares of states.

mod nodes;
mod promise;

use super::{Claim, Detector, Line, LineFormat, Part, Reader, Recognition, Tally};
use crate::lines::trim;
use crate::{Draft, Fault};
use lifeboard_core::error::excerpt;
use lifeboard_core::rule::is_blank;
use nodes::Nodes;
use promise::Promise;

pub const FORMAT: LineFormat = LineFormat::of::<MacrocellDetector>();

#[derive(Default)]
struct MacrocellDetector;

impl Detector for MacrocellDetector {
    fn look(&mut self, part: &Part, _: &mut Tally) -> Recognition {
        if part.text.starts_with("[M2]") {
            Recognition::Certain(Claim::new(Macrocell::default(), part.number + 1))
        } else {
            Recognition::Nothing
        }
    }
}

#[derive(Default)]
struct Macrocell {
    nodes: Nodes,
    promise: Promise,
}

fn not_a_node(line: &str) -> Fault {
    format!("\"{}\" should be a level and four node numbers", excerpt(line)).into()
}

fn read_picture(line: &str) -> Result<u64, Fault> {
    let (mut cells, mut x, mut y) = (0, 0, 0);
    for symbol in line.chars().filter(|&c| !is_blank(c)) {
        match symbol {
            '$' => (x, y) = (0, y + 1),
            '.' | '*' if x > 7 || y > 7 => return Err("a leaf has more than 8 rows or columns".into()),
            '.' | '*' => (cells, x) = (cells | u64::from(symbol == '*') << (8 * y + x), x + 1),
            _ => return Err(format!("\"{}\" cannot be in a Macrocell leaf", symbol.escape_debug()).into()),
        }
    }
    Ok(cells)
}

impl Macrocell {
    fn hash_line(&mut self, text: &str, draft: &mut Draft) -> Result<(), Fault> {
        if let Some(text) = text.strip_prefix("FRAME") {
            self.promise.note_timeline(text, &mut self.nodes);
            return Ok(());
        }
        match text.split_at_checked(1) {
            Some(("R", _)) if self.nodes.count() > 0 => Err("the rule must come before the nodes".into()),
            Some(("R", rule)) => draft.set_rule(rule),
            Some(("G", generation)) => draft.set_generation(generation),
            _ => draft.tagged_comment(text),
        }
    }

    fn read(&mut self, line: &str, draft: &mut Draft) -> Result<Line<'static>, Fault> {
        if let Some(text) = line.strip_prefix('#') {
            return self.hash_line(text, draft).map(|()| Line::Aside);
        }
        if line.is_empty() {
            return Ok(Line::Aside);
        }
        // A damaged last node still has digits in it, and must not pass for words.
        let has_few_numbers = || line.split(is_blank).filter(|word| word.parse::<u32>().is_ok()).count() < 3;
        // Where a program's file stops in dots, they are the start of a picture.
        let is_ellipsis =
            line.bytes().all(|byte| byte == b'.') && !(draft.is_line_unended && self.promise.is_from_a_program());
        let starts_like_node = line.starts_with(|c: char| c.is_ascii_digit() || ".*$".contains(c)) && !is_ellipsis;
        if self.nodes.count() > 0 && !starts_like_node && has_few_numbers() {
            return Ok(Line::Foreign(Some(not_a_node(line))));
        }
        if line.starts_with(['.', '*', '$']) {
            return self.nodes.add_picture(read_picture(line)?).map(|()| Line::Cells);
        }
        let numbers: Option<Vec<u32>> =
            line.split(is_blank).filter(|word| !word.is_empty()).take(6).map(|word| word.parse().ok()).collect();
        let Some(&[level, nw, ne, sw, se]) = numbers.as_deref() else { return Err(not_a_node(line)) };
        self.nodes.add(level, [nw, ne, sw, se], draft).map(|()| Line::Cells)
    }
}

impl Reader for Macrocell {
    fn line_above(&mut self, line: &str, draft: &mut Draft) -> Result<Line<'static>, Fault> {
        if let Some(text) = line.strip_prefix("[M2]") {
            self.promise.note_first_line(trim(text));
        }
        draft.any_comment(line).map(|_| Line::Aside)
    }

    fn takes_rule(&self, line: &str, _: &Draft) -> bool {
        self.nodes.count() == 0 && line.starts_with('#') && !line.starts_with("#R")
    }

    fn line<'a>(&mut self, line: &'a str, draft: &mut Draft) -> Result<Line<'a>, Fault> {
        self.read(trim(line), draft).map_err(|Fault(reason)| {
            Fault(
                reason
                    + if draft.is_line_unended { ". The file stops in this line, so it may be cut short" } else { "" },
            )
        })
    }

    fn finish(&mut self, draft: &mut Draft) -> Result<(), Fault> {
        self.promise.check(&self.nodes, draft)?;
        self.nodes.place(draft)
    }
}
