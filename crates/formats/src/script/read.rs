//! Parsing a script's words into commands. A command that is unknown, or lacks its arguments, is ignored.

use super::words::{Word, number, unquoted, words};
use lifeboard_core::cells::Cell;
use lifeboard_core::playback::{Script, Waypoint};
use lifeboard_core::view::{Annotation, AnnotationKind, Colour};
use std::ops::Range;

/// The commands that would change what is shown or run, and are not carried out. The first one is reported to the user,
/// unless it is followed by a 0.
const OMITTED_COMMANDS: [&str; 17] = [
    "PASTE",
    "PASTET",
    "RLE",
    "RANDOMIZE",
    "RANDOMIZE2",
    "RANDCELLS",
    "KILLGLIDERS",
    "REVERSESTART",
    "VIEWONLY",
    "XOFFSET",
    "YOFFSET",
    "ANGLE",
    "TILT",
    "LABELANGLE",
    "ARROWANGLE",
    "POLYANGLE",
    "POLYFILL",
];
/// The prefix of the commands for each kind of annotation, as in `LABEL`, `LABELSIZE` and `POLYLINE`.
const KINDS: [(&str, AnnotationKind); 3] =
    [("LABEL", AnnotationKind::Label), ("ARROW", AnnotationKind::Arrow), ("POLY", AnnotationKind::Outline)];

/// A script, with the positions of the words that an edit may have to change.
pub(crate) struct ParsedScript {
    pub script: Script,
    /// For each annotation, the indices of the words that make it up.
    pub annotation_words: Vec<Range<usize>>,
    pub coordinates: Vec<CoordinateWord>,
}

/// A word of a script that is a coordinate.
pub(crate) struct CoordinateWord {
    /// The word's index in the script.
    pub word: usize,
    /// This is 0 for x and 1 for y.
    pub axis: usize,
    /// Whether the coordinate counts from the anchor's middle, as the camera's do, or else from its corner.
    pub is_from_middle: bool,
}

struct Parser<'a> {
    words: &'a [Word],
    at: usize,
    script: Script,
    annotation_words: Vec<Range<usize>>,
    coordinates: Vec<CoordinateWord>,
    /// For each annotation, whether it stays with the cells when `TRACK` moves the camera.
    are_fixed: Vec<bool>,
    /// The style that the next annotation of each of [`KINDS`] will have.
    styles: [Annotation; 3],
    /// The bookmark that the last `POI` began. The commands for the camera belong to it from then on.
    bookmark: Option<Waypoint>,
    /// Whether that bookmark is the `INITIAL` one, which the board starts at.
    is_bookmark_initial: bool,
}

/// Reads a colour that is given by its CSS name or as `#rrggbb`.
fn colour(word: &str) -> Option<Colour> {
    let Some(digits) = word.strip_prefix('#') else {
        let named =
            csscolorparser::NAMED_COLORS.entries().find(|(name, _)| name.to_string().eq_ignore_ascii_case(word));
        return named.map(|(_, &[red, green, blue])| [red, green, blue, u8::MAX]);
    };
    Some((u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 6)? << 8 | 0xff).to_be_bytes())
}

impl Parser<'_> {
    /// Parses the next word with `read`, and moves past it only if that succeeds.
    fn take<T>(&mut self, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = read(&self.words.get(self.at)?.text)?;
        self.at += 1;
        Some(value)
    }

    fn number(&mut self) -> Option<f64> {
        self.take(number)
    }

    fn count(&mut self) -> Option<u64> {
        self.take(|word| word.parse().ok())
    }

    /// Reads a zoom in pixels per cell. In a script, a negative zoom is a number of cells per pixel.
    fn zoom(&mut self) -> Option<f64> {
        self.number().filter(|&zoom| zoom != 0.0).map(|zoom| if zoom < 0.0 { -1.0 / zoom } else { zoom })
    }

    /// Reads the optional `OFF` after a switch such as `GRID`, and returns whether it was absent.
    fn is_on(&mut self) -> bool {
        self.take(|word| word.eq_ignore_ascii_case("OFF").then_some(())).is_none()
    }

    fn colour(&mut self) -> Option<Colour> {
        self.take(colour).or_else(|| Some([self.count()? as u8, self.count()? as u8, self.count()? as u8, u8::MAX]))
    }

    fn waypoint(&mut self) -> &mut Waypoint {
        self.bookmark.as_mut().or(self.script.waypoints.last_mut()).expect("a script starts with a waypoint")
    }

    /// Ends a bookmark. Only the initial one is ever shown, and what it leaves out stays as the script had it.
    fn end_bookmark(&mut self) {
        let is_initial = std::mem::take(&mut self.is_bookmark_initial);
        if let Some(bookmark) = self.bookmark.take().filter(|_| is_initial) {
            self.script.waypoints[0] = bookmark;
        }
    }

    fn begin_bookmark(&mut self) {
        self.end_bookmark();
        self.bookmark = Some(self.script.waypoints[0].clone());
    }

    /// Reads one command's arguments and applies it. It returns `None` if the command is unknown or lacks an argument.
    fn command(&mut self, word: &str) -> Option<()> {
        match word {
            "X" | "Y" => {
                let value = Some(self.number()?);
                self.coordinates.push(CoordinateWord {
                    word: self.at - 1,
                    axis: usize::from(word == "Y"),
                    is_from_middle: true,
                });
                let target = &mut self.waypoint().camera_target;
                *if word == "X" { &mut target.x } else { &mut target.y } = value;
            }
            "ZOOM" | "Z" => self.waypoint().camera_target.zoom = Some(self.zoom()?),
            "AUTOFIT" => self.waypoint().fits = Some(self.is_on()),
            "TRACK" => self.script.track = Some([self.number()?, self.number()?]),
            "TRACKLOOP" => {
                self.script.loop_at = self.count();
                self.command("TRACK")?;
            }
            "TRACKBOX" => {
                let [east, south, west, north] = [self.number()?, self.number()?, self.number()?, self.number()?];
                self.script.track = Some([(east + west) / 2.0, (north + south) / 2.0]);
            }
            "POI" => self.begin_bookmark(),
            "INITIAL" => self.is_bookmark_initial = true,
            "STOP" | "LOOP" | "GRID" if self.bookmark.is_some() && !self.is_bookmark_initial => {}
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
            "ZOOMRANGE" => self.styles[kind].zooms = self.zoom().zip(self.zoom()).map(Into::into),
            "VIEWDIST" => self.styles[kind].view_distance = self.number(),
            "" | "LINE" | "FILL" => {
                let first = self.at;
                let numbers: Vec<f64> = std::iter::from_fn(|| self.number()).collect();
                let (points, &[_]) = numbers.as_chunks() else { return None };
                self.at -= 1;
                let zoom = self.zoom();
                let is_fixed = self.take(|word| word.eq_ignore_ascii_case("FIXED").then_some(())).is_some();
                let text = if kind == 0 { self.take(unquoted)? } else { String::new() };
                let points =
                    Some(points.to_vec()).filter(|points| points.len() == kind + 1 || kind == 2 && points.len() > 1)?;
                let coordinate = |at| CoordinateWord { word: first + at, axis: at % 2, is_from_middle: false };
                self.coordinates.extend((0..2 * points.len()).map(coordinate));
                self.script.annotations.push(Annotation { points, text, zoom, ..self.styles[kind].clone() });
                self.are_fixed.push(is_fixed);
                self.annotation_words.push(first - 1..self.at);
            }
            _ => {}
        }
        Some(())
    }
}

/// Reads the script in a pattern's comments. `corner` is the top left corner of the script's anchor.
pub(crate) fn read(comments: &[String], corner: Cell) -> ParsedScript {
    let (words, script) = (words(comments), Script { waypoints: vec![Waypoint::default()], ..Script::default() });
    let styles = KINDS.map(|(_, shape)| Annotation { origin: corner, ..Annotation::new(shape) });
    let mut parser = Parser {
        words: &words,
        at: 0,
        script,
        annotation_words: Vec::new(),
        coordinates: Vec::new(),
        are_fixed: Vec::new(),
        styles,
        bookmark: None,
        is_bookmark_initial: false,
    };
    while let Some(word) = parser.take(|word| Some(word.to_owned())) {
        let command = word.to_ascii_uppercase();
        let is_idle = command != "POLYFILL" && words.get(parser.at).is_some_and(|next| next.text == "0");
        let omitted = OMITTED_COMMANDS.into_iter().find(|known| *known == command && !is_idle);
        parser.script.omission = parser.script.omission.or(omitted);
        match unquoted(&word) {
            Some(caption) => parser.waypoint().caption = Some(caption),
            None => _ = parser.command(&command),
        }
    }
    parser.end_bookmark();
    let track = parser.script.track.unwrap_or_default();
    for (annotation, _) in parser.script.annotations.iter_mut().zip(parser.are_fixed).filter(|(_, is_fixed)| !is_fixed)
    {
        annotation.camera_drift = track;
    }
    ParsedScript { script: parser.script, annotation_words: parser.annotation_words, coordinates: parser.coordinates }
}
