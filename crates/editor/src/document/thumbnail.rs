//! A likeness of a pattern that is small enough to store beside its name.

use lifeboard_core::cells::{Bitmap, Cell};
use lifeboard_core::error::Result;
use lifeboard_core::rule::Rule;
use lifeboard_core::universe::Universe;
use lifeboard_core::view::{Camera, Palette, Raster, Theme, paint};
use lifeboard_formats::write::rle;

/// The thumbnail's width and height, in cells.
const SIDE: u32 = 56;

/// The pattern as it looks from far enough away, itself as RLE. The dying states of its rule are the paler shades.
pub fn thumbnail(universe: &Universe) -> Result<String> {
    let (mut camera, shades) = (Camera::default(), Rule::parse(universe.rule().registry(), "/2/4")?);
    camera.resize(SIDE, SIDE, 1.0);
    universe.bounds().inspect(|bounds| camera.fit(bounds, [1.0; 2], false));
    let mut raster = Raster::new(camera.layout());
    let mut palette = Palette::new(Theme::default(), universe.rule());
    if universe.rule().colours().is_some() {
        palette.states.iter_mut().skip(2).for_each(|colour| colour[3] = 150);
    }
    paint(&mut raster, universe, &palette);
    let columns = raster.layout.columns;
    let cells = raster.dots.iter().enumerate().filter(|(_, dot)| dot[3] > 0).map(|(at, dot)| {
        let state = 1 + u8::from(dot[3] < 190) + u8::from(dot[3] < 110);
        (Cell::new((at % columns) as i128, (at / columns) as i128), state)
    });
    rle::encode(&Bitmap::from_cells(shades.depth(), cells), &shades)
}
