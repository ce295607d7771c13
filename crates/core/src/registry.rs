//! The list of what a build is made of.
//!
//! The core reaches rule families, engines and formats only through a [`Registry`], so the linker drops whichever a
//! build's registry does not name. Every `Rule` remembers the registry that made it, so code that has a rule or a
//! universe has the registry too.

use crate::cells::{Cell, Rect};
use crate::engines::{JumperKind, StepperKind};
use crate::error::{Error, Result};
use crate::loading::{Loading, Pattern, Source};
use crate::playback::Script;
use crate::rule::{ParseFamily, ReadRuleFile};

pub struct Registry {
    /// The parsers of rule strings. A string belongs to the first family that recognises it.
    pub families: &'static [ParseFamily],
    /// The reader of Golly's `.rule` files, if the build has one.
    pub read_rule_file: Option<ReadRuleFile>,
    /// A rule runs on the first stepper that supports it. Every rule of `families` must have one.
    pub steppers: &'static [StepperKind],
    /// A rule may also run on the first jumper that supports it.
    pub jumpers: &'static [JumperKind],
    /// Starts to read a pattern, in any of the build's formats.
    pub load: fn(&'static Registry, Source) -> Box<dyn Loading>,
    /// The language of the scripts in a pattern's comments, if the build reads them.
    pub scripts: Option<ScriptLanguage>,
    /// Whether a larger build has rule families or formats that this one lacks.
    pub is_partial: bool,
}

/// How to find a script in a pattern's comments, and how to keep it in step with the cells.
pub struct ScriptLanguage {
    /// Reads the script. The cell is the corner of the rectangle that its coordinates count from.
    pub read: fn(&[String], Cell) -> Script,
    /// Rewrites the comments so that coordinates which counted from the first rectangle count from the second.
    pub reanchor: fn(&[String], &Rect, &Rect) -> Vec<String>,
    /// Prepares comments that have just been read, given whether Lifeboard is known to have written them. It returns
    /// whether their script counts from the pattern's own rectangle, as those of earlier releases do.
    pub adopt: fn(&mut Vec<String>, bool) -> bool,
}

impl Registry {
    /// The error to report for a rule or a pattern that this build could not read. A partial build cannot tell
    /// faulty input from input that needs a part which it lacks, so it reports both as [`Error::NeedsFullBuild`].
    pub fn refusal(&self, error: Error) -> Error {
        match error {
            Error::Rule { .. } | Error::Line { .. } | Error::Unreadable(_) if self.is_partial => {
                Error::NeedsFullBuild(error.to_string())
            }
            _ => error,
        }
    }

    /// Reads a pattern to its end.
    pub fn read_pattern(&'static self, source: Source) -> Result<Pattern> {
        let mut loading = self.start_loading(source);
        loop {
            if let Some(pattern) = loading.work()? {
                return Ok(pattern);
            }
        }
    }

    /// Starts to read a pattern a slice at a time.
    pub fn start_loading(&'static self, source: Source) -> Box<dyn Loading> {
        (self.load)(self, source)
    }
}

/// The registry of the core's own unit tests, which open no files.
#[cfg(test)]
pub static CORE_ONLY: Registry = Registry {
    families: &[crate::rule::NearestNeighbourRule::parse_family],
    read_rule_file: None,
    steppers: &[crate::engines::tiles::TILES],
    jumpers: &[],
    load: |_, _| unreachable!("the core has no formats"),
    scripts: None,
    is_partial: false,
};
