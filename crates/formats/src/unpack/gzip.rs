//! Unpacking gzip a slice at a time.

use flate2::bufread::GzDecoder;
use lifeboard_core::error::{Error, Result};
use std::io::{Cursor, Read};

pub(crate) fn is_gzip(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b])
}

pub(crate) struct Gzip(GzDecoder<Cursor<Vec<u8>>>);

impl Gzip {
    pub(crate) fn new(bytes: Vec<u8>) -> Self {
        Self(GzDecoder::new(Cursor::new(bytes)))
    }

    /// Appends up to `most` inflated bytes to `text`, and returns whether there may be more. Like `gunzip`, it goes on
    /// to the next member of the file, and ignores any other trailing bytes.
    pub(crate) fn unpack(&mut self, text: &mut Vec<u8>, most: usize) -> Result<bool> {
        let read = self.0.by_ref().take(most as u64).read_to_end(text);
        if read.map_err(|_| Error::Unreadable("The gzip file is damaged or cut short".to_owned()))? == most {
            return Ok(true);
        }
        let rest = std::mem::take(self.0.get_mut());
        let has_more = is_gzip(&rest.get_ref()[rest.position() as usize..]);
        self.0 = GzDecoder::new(rest);
        Ok(has_more)
    }
}
