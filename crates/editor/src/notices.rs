//! The latest notice, for as long as it is true.

use crate::facts::{Notice, PostedNotice};
use lifeboard_core::playback::Board;

#[derive(Default)]
pub struct Notices {
    posted: Option<PostedNotice>,
    serial: u32,
    /// The undo stack's count of moves after the transaction that the notice is about, once that has ended.
    undo_moves: Option<u32>,
}

impl Notices {
    pub fn post(&mut self, notice: Notice) {
        self.serial = self.serial.wrapping_add(1);
        (self.posted, self.undo_moves) = (Some(PostedNotice { serial: self.serial, notice }), None);
    }

    /// Call at the end of each transaction. A notice goes once Undo would undo something other than what it says.
    pub fn end_transaction(&mut self, undo_moves: u32) {
        if *self.undo_moves.get_or_insert(undo_moves) != undo_moves {
            self.posted = None;
        }
    }

    /// Withdraws a notice that describes a state of affairs which has ended.
    pub fn withdraw_if_untrue(&mut self, board: &Board, has_stamp: bool, is_asking: bool) {
        self.posted.take_if(|posted| match &posted.notice {
            Notice::RuleChangedMidRun { rule, .. } | Notice::BeforeRuleChange { rule, .. } => {
                *rule != board.run().rule().to_string()
            }
            Notice::StampForOtherRule { board_rule, .. } => {
                !has_stamp || *board_rule != board.run().rule().unbounded().to_string()
            }
            Notice::StampFromImage { .. } | Notice::NoPositions { .. } | Notice::StampWouldDie => !has_stamp,
            // While a stamp floats, Undo would only drop it.
            Notice::Reset { .. } | Notice::NewSoup | Notice::MarksOff | Notice::RuleFileUpdated { .. } => has_stamp,
            Notice::TooFarOutToDraw => board.viewport().layout().can_aim(),
            Notice::TapsAsk { .. } => !is_asking,
            _ => false,
        });
    }

    pub fn posted(&self) -> Option<&PostedNotice> {
        self.posted.as_ref()
    }
}
