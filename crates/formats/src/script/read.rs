//! From words to a script. A command that is unknown, or lacks its numbers, is passed over.

use super::colours::colour;
use super::words::{Word, number, unquoted, words};
use lifeboard_core::cells::Cell;
use lifeboard_core::playback::{Script, Waypoint};
use lifeboard_core::view::{Annotation, AnnotationKind, Colour};
use std::ops::Range;

const CHANGING_CELLS: [&str; 6] = ["PASTE", "PASTET", "RLE", "RANDOMIZE", "RANDCELLS", "KILLGLIDERS"];
/// What starts the names of the commands for labels, arrows and polygons.
const KINDS: [(&str, AnnotationKind); 3] =
    [("LABEL", AnnotationKind::Label), ("ARROW", AnnotationKind::Arrow), ("POLY", AnnotationKind::Outline)];

/// A script, and which of its words say what, so that they can be edited in place.
pub struct ParsedScript {
    pub script: Script,
    /// For each annotation, the numbers of the words that make it.
    pub sources: Vec<Range<usize>>,
    /// For each word that is a coordinate: its number, its axis, and whether it counts from the anchor's middle.
    pub coordinates: Vec<(usize, usize, bool)>,
}

struct Reader<'a> {
    words: &'a [Word<'a>],
    at: usize,
    script: Script,
    sources: Vec<Range<usize>>,
    coordinates: Vec<(usize, usize, bool)>,
    /// What the next annotation of each kind will be like.
    styles: [Annotation; 3],
}

impl Reader<'_> {
    fn take<T>(&mut self, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = read(self.words.get(self.at)?.text)?;
        self.at += 1;
        Some(value)
    }

    fn number(&mut self) -> Option<f64> {
        self.take(number)
    }

    fn count(&mut self) -> Option<u64> {
        self.take(|word| word.parse().ok())
    }

    /// A negative one is so many cells to a pixel.
    fn zoom(&mut self) -> Option<f64> {
        self.number().filter(|&zoom| zoom != 0.0).map(|zoom| if zoom < 0.0 { -1.0 / zoom } else { zoom })
    }

    fn is_on(&mut self) -> bool {
        self.take(|word| word.eq_ignore_ascii_case("OFF").then_some(())).is_none()
    }

    fn colour(&mut self) -> Option<Colour> {
        self.take(colour).or_else(|| Some([self.count()? as u8, self.count()? as u8, self.count()? as u8, u8::MAX]))
    }

    fn waypoint(&mut self) -> &mut Waypoint {
        self.script.waypoints.last_mut().expect("a script starts with one")
    }

    fn command(&mut self, word: &str) -> Option<()> {
        match word {
            "X" | "Y" => {
                let value = Some(self.number()?);
                self.coordinates.push((self.at - 1, usize::from(word == "Y"), true));
                *if word == "X" {
                    &mut self.waypoint().camera_target.x
                } else {
                    &mut self.waypoint().camera_target.y
                } = value;
            }
            "ZOOM" | "Z" => self.waypoint().camera_target.zoom = Some(self.zoom()?),
            "AUTOFIT" => self.waypoint().fits = Some(self.is_on()),
            "TRACK" => self.script.track = Some([self.number()?, self.number()?]),
            "TRACKLOOP" => {
                self.script.loop_at = self.count();
                self.command("TRACK")?;
            }
            "GPS" | "STEP" => {
                self.waypoint().pace[usize::from(word == "STEP")] = self.number().filter(|&rate| rate > 0.0)
            }
            "AUTOSTART" => self.script.autostarts = self.is_on(),
            "STARTFROM" => self.script.start_from = self.count(),
            "STOP" => self.script.stop = self.count(),
            "LOOP" => self.script.loop_at = self.count(),
            "T" | "PAUSE" => {
                let before = self.waypoint().generation;
                let (generation, seconds) =
                    if word == "T" { (self.count()?.max(before), 0.0) } else { (before, self.number()?) };
                self.script.waypoints.push(Waypoint { generation, seconds, ..Waypoint::default() });
            }
            "GRID" => self.script.grid = Some(self.is_on()),
            "COLOR" | "COLOUR" => self.set_colour()?,
            "TITLE" | "RLE" => _ = self.take(|_| Some(())),
            _ => self.annotation(word)?,
        }
        Some(())
    }

    fn set_colour(&mut self) -> Option<()> {
        let (name, colour) = (self.take(|word| Some(word.to_ascii_uppercase()))?, self.colour()?);
        let states = ["BACKGROUND OFF", "ALIVE ON", "HISTORY", "MARK1", "MARKOFF", "MARK2", "KILL"];
        let state =
            (0..).zip(states).find(|(_, names)| names.split(' ').any(|known| known == name)).map(|(state, _)| state);
        match KINDS.iter().position(|kind| kind.0 == name) {
            Some(kind) => self.styles[kind].colour = Some(colour),
            None if name == "GRID" => self.script.grid_colour = Some(colour),
            None => self.script.colours.push((state.or(name.parse().ok())?, colour)),
        }
        Some(())
    }

    fn annotation(&mut self, word: &str) -> Option<()> {
        let (kind, rest) =
            KINDS.iter().enumerate().find_map(|(kind, (name, _))| Some((kind, word.strip_prefix(name)?)))?;
        match rest {
            "SIZE" => self.styles[kind].size = Some(self.number()?),
            "T" => {
                self.styles[kind].generations = [0, u64::MAX];
                self.styles[kind].generations = [self.count()?, self.count()?];
            }
            "TRACK" => self.styles[kind].drift = self.number().zip(self.number()).map_or([0.0; 2], Into::into),
            "" | "LINE" | "FILL" => {
                let first = self.at;
                let numbers: Vec<f64> = std::iter::from_fn(|| self.number()).collect();
                let (points, &[_]) = numbers.as_chunks() else { return None };
                self.at -= 1;
                let zoom = self.zoom();
                self.take(|word| (word == "FIXED").then_some(()));
                let text = if kind == 0 { self.take(unquoted)? } else { String::new() };
                let points =
                    Some(points.to_vec()).filter(|points| points.len() == kind + 1 || kind == 2 && points.len() > 1)?;
                self.coordinates.extend((0..2 * points.len()).map(|at| (first + at, at % 2, false)));
                self.script.annotations.push(Annotation { points, text, zoom, ..self.styles[kind].clone() });
                self.sources.push(first - 1..self.at);
            }
            _ => {}
        }
        Some(())
    }
}

/// Reads the script in a pattern's comments. `corner` is that of its anchor.
pub fn read(comments: &[String], corner: Cell) -> ParsedScript {
    let (words, script) = (words(comments), Script { waypoints: vec![Waypoint::default()], ..Script::default() });
    let styles = KINDS.map(|(_, shape)| Annotation { origin: corner, ..Annotation::new(shape) });
    let mut reader = Reader { words: &words, at: 0, script, sources: Vec::new(), coordinates: Vec::new(), styles };
    while let Some(word) = reader.take(|word| Some(word.to_owned())) {
        let command = word.to_ascii_uppercase();
        reader.script.omission = reader.script.omission.or(CHANGING_CELLS.into_iter().find(|known| *known == command));
        match unquoted(&word) {
            Some(caption) => reader.waypoint().caption = Some(caption),
            None => _ = reader.command(&command),
        }
    }
    ParsedScript { script: reader.script, sources: reader.sources, coordinates: reader.coordinates }
}
