//! From the bytes of a file to a pattern, a slice at a time.
//!
//! The loader unpacks the bytes, and then offers the text to each of the build's formats in turn. A format reads it,
//! fails, or declines. One that was unsure of the text may also decline after it has met an error. A later format then
//! counts only if it accounts for the lines in dispute, and the error is reported if none does.

use crate::Draft;
use crate::unpack::{Text, Unpacking};
use lifeboard_core::Registry;
use lifeboard_core::error::{Error, Result};
use lifeboard_core::loading::{LoadOptions, Loading, Pattern, Source};

/// What a build can read.
pub struct Readers {
    /// Starts to turn a file's bytes into text. The path chooses among the patterns of a zip.
    pub unpack: fn(Vec<u8>, Option<String>) -> Box<dyn Unpacking>,
    /// The formats, in the order in which a text is offered to them.
    pub formats: &'static [&'static dyn InputFormat],
}

/// A format that can be read, or a group of formats that are told apart from each other.
pub trait InputFormat: Sync {
    /// Starts to read the text into an empty draft, if it is in this format. If an earlier format has left a
    /// dispute, the pattern that this one finds must include the disputed lines.
    fn start(&self, text: &Text, draft: Draft, dispute: Option<&Dispute>) -> Result<Attempt>;
}

/// What has come of a format's attempt to read a text.
pub enum Attempt {
    Read(Box<Pattern>),
    Unfinished(Box<dyn UnfinishedReading>),
    /// The text is not in this format.
    Declined,
    /// The format found no pattern in the first 4 MB of the text, and did not search the rest.
    SearchLimitReached,
    /// The text looked like this format but has an error, so it may be in another.
    Disputed(Dispute),
}

impl Attempt {
    pub(crate) fn finished(draft: Draft) -> Result<Self> {
        Ok(Self::Read(Box::new(draft.finish()?)))
    }
}

/// The error of a format that was unsure of the text. It is reported unless a later format can read the same lines.
pub struct Dispute {
    pub error: Error,
    /// The numbers of the line with the first cells and of the line with the error, where they are known.
    pub lines: Vec<usize>,
}

/// A text that a format has started to read.
pub trait UnfinishedReading {
    /// Reads the next slice of the text.
    fn resume(self: Box<Self>, text: &Text) -> Result<Attempt>;

    /// How many bytes of the text have been read.
    fn offset(&self) -> usize;
}

/// Reads one file with the formats of a build.
pub struct Loader {
    registry: &'static Registry,
    options: LoadOptions,
    /// This is `None` once the bytes have become `text`.
    unpacking: Option<Box<dyn Unpacking>>,
    text: Text,
    /// The formats that have not been offered the text yet.
    formats: std::slice::Iter<'static, &'static dyn InputFormat>,
    reading: Option<Box<dyn UnfinishedReading>>,
    dispute: Option<Dispute>,
    reached_search_limit: bool,
}

impl Loader {
    pub fn new(readers: &Readers, registry: &'static Registry, source: Source) -> Self {
        Self {
            registry,
            unpacking: Some((readers.unpack)(source.bytes, source.options.entry.clone())),
            options: source.options,
            text: Text::default(),
            formats: readers.formats.iter(),
            reading: None,
            dispute: None,
            reached_search_limit: false,
        }
    }

    fn work_on_slice(&mut self) -> Result<Option<Pattern>> {
        if let Some(unpacking) = &mut self.unpacking {
            if let Some(text) = unpacking.work()? {
                (self.text, self.unpacking) = (text, None);
            }
            return Ok(None);
        }
        let attempt = match self.reading.take() {
            Some(reading) => reading.resume(&self.text)?,
            None => self.offer_to_next_format()?,
        };
        match attempt {
            Attempt::Read(pattern) => return Ok(Some(*pattern)),
            Attempt::Unfinished(reading) => self.reading = Some(reading),
            Attempt::Disputed(dispute) => self.dispute = Some(dispute),
            Attempt::SearchLimitReached => self.reached_search_limit = true,
            Attempt::Declined => {}
        }
        Ok(None)
    }

    fn offer_to_next_format(&mut self) -> Result<Attempt> {
        let Some(format) = self.formats.next() else {
            return Err(self.dispute.take().map_or_else(|| self.no_pattern_found(), |dispute| dispute.error));
        };
        let draft = Draft::new(self.registry, &self.options, self.text.rule_files.clone());
        format.start(&self.text, draft, self.dispute.as_ref())
    }

    fn no_pattern_found(&self) -> Error {
        let within = if self.reached_search_limit { " in the first 4 MB" } else { "" };
        Error::Unreadable(format!(
            "No pattern was found{within}. Lifeboard reads RLE, plaintext (. for a dead cell and O for a live one), \
             Life 1.05 and 1.06, Macrocell, MCell and apgcodes, and grids or points as text, CSV, JSON, PBM, PGM or PPM"
        ))
    }
}

impl Loading for Loader {
    fn work(&mut self) -> Result<Option<Pattern>> {
        self.work_on_slice().map_err(|error| self.registry.refusal(error))
    }

    fn progress(&self) -> f64 {
        self.reading.as_ref().map_or(0.0, |reading| reading.offset() as f64 / self.text.bytes.len() as f64)
    }
}
