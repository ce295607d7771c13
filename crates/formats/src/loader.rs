//! From the bytes of a file to a pattern, a slice at a time.
//!
//! The loader unpacks the bytes, and then offers the text to each of the build's formats in turn. A format reads it,
//! fails, or declines. One that was unsure of the text may also decline after it has met a fault. A later format then
//! counts only if it accounts for the lines in dispute, and the fault is reported if none does.

use crate::Draft;
use crate::extract::no_pattern_found;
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
    /// Starts to read the text into an empty draft, if it is in this format. The pattern that it finds must include
    /// `disputed_lines`, which an earlier format took for part of a pattern and could not read.
    fn start(&self, text: &Text, draft: Draft, disputed_lines: &[usize]) -> Result<Attempt>;
}

/// What has come of a format's attempt to read a text.
pub enum Attempt {
    Read(Box<Pattern>),
    Unfinished(Box<dyn UnfinishedReading>),
    /// The text is not in this format.
    Declined,
    /// The text looked like this format but has a fault, so it may be in another.
    Disputed(Dispute),
}

impl Attempt {
    pub fn finished(draft: Draft) -> Result<Self> {
        Ok(Self::Read(Box::new(draft.finish()?)))
    }
}

pub struct Dispute {
    pub error: Error,
    /// The numbers of the line with the first cells and of the line with the fault.
    pub lines: Vec<usize>,
}

pub trait UnfinishedReading {
    /// Reads the next slice of the text.
    fn resume(self: Box<Self>, text: &Text) -> Result<Attempt>;

    /// How many bytes of the text have been read.
    fn offset(&self) -> usize;
}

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
}

impl Loader {
    pub fn new(readers: &Readers, registry: &'static Registry, source: Source) -> Self {
        Self {
            registry,
            options: source.options,
            unpacking: Some((readers.unpack)(source.bytes, source.zip_entry)),
            text: Text::default(),
            formats: readers.formats.iter(),
            reading: None,
            dispute: None,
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
            Attempt::Declined => {}
        }
        Ok(None)
    }

    fn offer_to_next_format(&mut self) -> Result<Attempt> {
        let Some(format) = self.formats.next() else {
            return Err(self
                .dispute
                .take()
                .map_or_else(|| no_pattern_found(&self.text.bytes), |dispute| dispute.error));
        };
        let draft = Draft::new(self.registry, &self.options, self.text.rule_files.clone());
        format.start(&self.text, draft, self.dispute.as_ref().map_or(&[], |dispute| &dispute.lines))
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
