//! A rule file with no pattern beside it, which opens as an empty board under that rule.

use crate::Draft;
use crate::loader::{Attempt, Dispute, InputFormat};
use crate::unpack::Text;
use lifeboard_core::cells::{Bitmap, Cells};
use lifeboard_core::error::Result;
use lifeboard_core::loading::Pattern;
use lifeboard_core::universe::{About, Snapshot};
use num_bigint::BigUint;

pub struct RuleFileAlone;

impl InputFormat for RuleFileAlone {
    fn start(&self, text: &Text, draft: Draft, dispute: Option<&Dispute>) -> Result<Attempt> {
        let Some(file) = text.rule_files.first().filter(|_| dispute.is_none()) else {
            return Ok(Attempt::Declined);
        };
        let rule = file.read(draft.registry())?;
        let snapshot = Snapshot { cells: Cells::Blocks(Bitmap::new(rule.depth())), rule, generation: BigUint::ZERO };
        let pattern = Pattern { snapshot, about: About::default(), warning: None, is_rule_alone: true, anchor: None };
        Ok(Attempt::Read(Box::new(pattern)))
    }
}
