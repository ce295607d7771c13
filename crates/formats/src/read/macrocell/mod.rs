//! Macrocell: a quadtree with one node on each line, numbered from 1, the root last.
//!
//! Two-state files start from 8x8 pictures, and others from 2x2 squares of states.

mod nodes;
mod truncation;

use super::{Candidate, Detector, LineFormat, LineKind, Reader, Recognition, Segment, TextStats};
use crate::lines::trim;
use crate::{Draft, ParseError};
use lifeboard_core::error::excerpt;
use lifeboard_core::rule::is_blank;
use nodes::Nodes;
use truncation::TruncationCheck;

pub const FORMAT: LineFormat = LineFormat::of::<MacrocellDetector>();

#[derive(Default)]
struct MacrocellDetector;

impl Detector for MacrocellDetector {
    fn inspect(&mut self, segment: &Segment, _: &mut TextStats) -> Recognition {
        if segment.text.starts_with("[M2]") {
            Recognition::Certain(Candidate::new(Macrocell::default(), segment.number + 1))
        } else {
            Recognition::Unrecognised
        }
    }
}

#[derive(Default)]
struct Macrocell {
    nodes: Nodes,
    truncation: TruncationCheck,
}

fn not_a_node(line: &str) -> ParseError {
    format!("\"{}\" should be a level and four node numbers", excerpt(line)).into()
}

/// Reads an 8x8 picture such as `.*$..*$***$` into a byte for each row, with the top left cell in the lowest bit.
fn read_picture(line: &str) -> Result<u64, ParseError> {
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
    fn hash_line(&mut self, text: &str, draft: &mut Draft) -> Result<(), ParseError> {
        if let Some(text) = text.strip_prefix("FRAME") {
            self.truncation.note_timeline(text, &mut self.nodes);
            return Ok(());
        }
        match text.split_at_checked(1) {
            Some(("R", _)) if self.nodes.count() > 0 => Err("the rule must come before the nodes".into()),
            Some(("R", rule)) => draft.set_rule(rule),
            Some(("G", generation)) => draft.set_generation(generation),
            _ => draft.add_tagged_comment(text),
        }
    }

    fn read(&mut self, line: &str, draft: &mut Draft) -> Result<LineKind<'static>, ParseError> {
        if let Some(text) = line.strip_prefix('#') {
            return self.hash_line(text, draft).map(|()| LineKind::Metadata);
        }
        if line.is_empty() {
            return Ok(LineKind::Metadata);
        }
        // A line with three or more numbers is a damaged node, and must not be passed over as prose.
        let has_few_numbers = || line.split(is_blank).filter(|word| word.parse::<u32>().is_ok()).count() < 3;
        // A line of dots is an ellipsis in prose, unless a file that a program wrote stops in it. Then it is a picture
        // that was cut short.
        let is_ellipsis = line.bytes().all(|byte| byte == b'.')
            && !(draft.is_line_unterminated && self.truncation.is_from_a_program());
        let starts_like_node = line.starts_with(|c: char| c.is_ascii_digit() || ".*$".contains(c)) && !is_ellipsis;
        if self.nodes.count() > 0 && !starts_like_node && has_few_numbers() {
            return Ok(LineKind::Unrecognised(Some(not_a_node(line))));
        }
        if line.starts_with(['.', '*', '$']) {
            return self.nodes.add_picture(read_picture(line)?).map(|()| LineKind::Cells);
        }
        let numbers: Option<Vec<u32>> =
            line.split(is_blank).filter(|word| !word.is_empty()).take(6).map(|word| word.parse().ok()).collect();
        let Some(&[level, nw, ne, sw, se]) = numbers.as_deref() else { return Err(not_a_node(line)) };
        self.nodes.add(level, [nw, ne, sw, se], draft).map(|()| LineKind::Cells)
    }
}

impl Reader for Macrocell {
    fn line_above(&mut self, line: &str, draft: &mut Draft) -> Result<LineKind<'static>, ParseError> {
        if let Some(text) = line.strip_prefix("[M2]") {
            self.truncation.note_first_line(trim(text));
        }
        draft.try_comment(line).map(|_| LineKind::Metadata)
    }

    fn allows_rule_line(&self, line: &str, _: &Draft) -> bool {
        self.nodes.count() == 0 && line.starts_with('#') && !line.starts_with("#R")
    }

    fn line<'a>(&mut self, line: &'a str, draft: &mut Draft) -> Result<LineKind<'a>, ParseError> {
        self.read(trim(line), draft).map_err(|ParseError(reason)| {
            ParseError(
                reason
                    + if draft.is_line_unterminated {
                        ". The file stops in this line, so it may be cut short"
                    } else {
                        ""
                    },
            )
        })
    }

    fn finish(&mut self, draft: &mut Draft) -> Result<(), ParseError> {
        self.truncation.check(&self.nodes, draft)?;
        self.nodes.write_to(draft)
    }
}
