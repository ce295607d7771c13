//! Writing pictures into a GIF that plays for ever.

use super::palette;
use gif::{Encoder, Frame, Repeat};
use lifeboard_core::error::{Error, Result};

pub struct Gif {
    encoder: Encoder<Vec<u8>>,
    size: [u16; 2],
    /// The length so far. A GIF counts in hundredths of a second, and rounding the total keeps errors from adding up.
    seconds: f64,
}

fn failed(error: impl std::fmt::Display) -> Error {
    Error::Unwritable(format!("The GIF could not be made: {error}"))
}

impl Gif {
    pub fn new(size: [u32; 2]) -> Result<Self> {
        let size = size.map(|side| side as u16);
        let mut encoder = Encoder::new(Vec::new(), size[0], size[1], &[]).map_err(failed)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
        Ok(Self { encoder, size, seconds: 0.0 })
    }

    pub fn add(&mut self, rgba: &[u8], seconds: f64) -> Result<()> {
        let before = (100.0 * self.seconds).round();
        self.seconds += seconds;
        let (delay, (palette, pixels)) = (((100.0 * self.seconds).round() - before) as u16, palette::reduce(rgba));
        let frame = Frame::from_palette_pixels(self.size[0], self.size[1], pixels, palette, None);
        self.encoder.write_frame(&Frame { delay, ..frame }).map_err(failed)
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        self.encoder.into_inner().map_err(failed)
    }
}
