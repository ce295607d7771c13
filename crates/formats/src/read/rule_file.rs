//! Rule files with no pattern beside them, which open as an empty board under the first rule.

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
        if text.rule_files.is_empty() || dispute.is_some() {
            return Ok(Attempt::Declined);
        }
        let rules_alone = text.rule_files.iter().map(|file| file.read(draft.registry())).collect::<Result<Vec<_>>>()?;
        let rule = rules_alone[0].clone();
        let snapshot = Snapshot { cells: Cells::Blocks(Bitmap::new(rule.depth())), rule, generation: BigUint::ZERO };
        let pattern = Pattern {
            snapshot,
            about: About::default(),
            warning: None,
            rules_alone,
            entries: Vec::new(),
            anchor: None,
        };
        Ok(Attempt::Read(Box::new(pattern)))
    }
}
