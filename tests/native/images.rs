//! Reading patterns from images of boards.

use lifeboard::{Error, image_to_rle};

type Colour = [u8; 4];

const WHITE: Colour = [255; 4];
const BLACK: Colour = [0, 0, 0, 255];
const GREY: Colour = [200, 200, 200, 255];

const PATTERNS: [(&[&str], &str); 4] = [
    (&[".O.", "..O", "OOO"], "bo$2bo$3o!"),
    (&[".O.....", "...O...", "OO..OOO"], "bo$3bo$2o2b3o!"),
    (&["OOO"], "3o!"),
    (&["OO.OO", "OO.OO", ".....", "....O"], "2ob2o$2ob2o2$4bo!"),
];

#[derive(Clone, Copy, Debug)]
struct Style {
    period: f64,
    line: f64,
    /// The width of the empty border around the pattern, in cells.
    margin: f64,
    /// The colours of the background, the live cells and the grid lines.
    colours: [Colour; 3],
    noise: u8,
}

fn read(rows: &[&str], Style { period, line, margin, colours, noise }: Style) -> Result<String, Error> {
    let [width, height] = [rows[0].len(), rows.len()].map(|cells| ((cells as f64 + 2.0 * margin) * period) as usize);
    let mut random = fastrand::Rng::with_seed(1970);
    let pixels = (0..width * height).flat_map(|at| {
        let [x, y] = [at % width, at / width].map(|pixel| (pixel as f64 + 0.5) / period - margin);
        let is_live =
            x >= 0.0 && y >= 0.0 && rows.get(y as usize).and_then(|row| row.as_bytes().get(x as usize)) == Some(&b'O');
        let is_line = [x, y].iter().any(|at| at.rem_euclid(1.0) * period < line);
        colours[if is_line { 2 } else { is_live.into() }].map(|channel| channel.saturating_sub(random.u8(0..=noise)))
    });
    image_to_rle(&pixels.collect::<Vec<_>>(), width, height).map(|rle| rle.lines().skip(1).collect())
}

#[test]
fn a_picture_of_a_board_opens_at_one_cell_a_square() {
    let palettes = [
        [WHITE, BLACK, GREY],
        [WHITE, BLACK, BLACK],
        [BLACK, [0, 255, 0, 255], BLACK],
        [[0; 4], BLACK, [0; 4]],
        [[200, 0, 0, 255], [0, 100, 0, 255], [200, 0, 0, 255]],
    ];
    let mut wrong = Vec::new();
    for (rows, runs) in PATTERNS {
        for (period, line, margin) in [
            (1., 0., 2.),
            (2., 0., 1.),
            (3., 0., 2.),
            (4., 1., 2.),
            (10., 0., 1.7),
            (10., 1., 3.),
            (12.4, 1., 2.3),
            (7.5, 0., 2.),
            (30., 4., 1.),
        ] {
            for (colours, noise) in palettes.into_iter().zip([20, 0, 20, 0, 10]) {
                let style = Style { period, line, margin, colours, noise };
                wrong.extend(
                    Some(read(rows, style))
                        .filter(|got| got.as_deref() != Ok(runs))
                        .map(|got| format!("{runs} {style:?}: {got:?}")),
                );
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_pattern_cropped_close_is_dark_on_light() {
    for period in [1., 8.] {
        let style = Style { period, line: 0., margin: 0., colours: [WHITE, BLACK, GREY], noise: 0 };
        assert_eq!(read(PATTERNS[0].0, style).unwrap(), PATTERNS[0].1);
    }
}

#[test]
fn a_block_is_four_cells_where_its_margin_or_lines_show_their_size() {
    for (period, line, margin) in [(1., 0., 1.), (10., 0., 1.), (10., 1., 2.)] {
        assert_eq!(
            read(&["OO", "OO"], Style { period, line, margin, colours: [WHITE, BLACK, GREY], noise: 0 }).unwrap(),
            "2o$2o!"
        );
    }
}

#[test]
fn an_image_with_no_cells_or_too_many_pixels_is_refused() {
    for line in [0., 1.] {
        let style = Style { period: 10., line, margin: 3., colours: [WHITE, BLACK, GREY], noise: 0 };
        assert!(matches!(read(&["."], style), Err(Error::Unreadable(_))));
    }
    assert!(matches!(image_to_rle(&[], 0, 0), Err(Error::Unreadable(_))));
    assert!(matches!(image_to_rle(&[0; 5], 1, 1), Err(Error::Unreadable(_))));
    assert!(matches!(image_to_rle(&[], 5000, 5000), Err(Error::Limit(_))));
}

/// Reads a picture of the acorn on a board that is 16 by 9 cells of this size, within a margin of 20 pixels. `cell` gives
/// the colour at a place within a cell, from 0 to 1 each way, and `around` gives the colour of the margin.
fn read_framed(
    size: [usize; 2],
    cell: impl Fn(bool, [f64; 2]) -> Colour,
    around: impl Fn(usize, usize) -> Colour,
) -> String {
    let ([width, height], rows) = ([16 * size[0] + 40, 9 * size[1] + 40], PATTERNS[1].0);
    let pixels = (0..width * height).flat_map(|at| {
        let [x, y] = [at % width, at / width];
        if !(20..width - 20).contains(&x) || !(20..height - 20).contains(&y) {
            return around(x, y);
        }
        let [x, y] = [(x, size[0]), (y, size[1])].map(|(at, side)| (at as f64 - 19.5) / side as f64);
        let row = rows.get((y as usize).wrapping_sub(3));
        cell(
            row.and_then(|row| row.as_bytes().get((x as usize).wrapping_sub(4))) == Some(&b'O'),
            [x.fract(), y.fract()],
        )
    });
    let read = image_to_rle(&pixels.collect::<Vec<_>>(), width, height);
    read.map_or_else(|error| error.to_string(), |rle| rle.lines().skip(1).collect())
}

#[test]
fn a_board_is_found_within_an_image() {
    let lined = |dead, live| {
        move |is_live, [x, y]: [f64; 2]| {
            if x.min(y) < 0.1 {
                GREY
            } else if is_live {
                live
            } else {
                dead
            }
        }
    };
    let round =
        |is_live: bool, [x, y]: [f64; 2]| if is_live && (x - 0.5).hypot(y - 0.5) < 0.45 { BLACK } else { WHITE };
    let caption = |x: usize, y: usize| {
        if (5..16).contains(&y) && (x % 7 < 2 || (x + y).is_multiple_of(9)) { BLACK } else { WHITE }
    };
    let cases = [
        ("a caption", read_framed([12, 12], lined(WHITE, BLACK), caption)),
        ("a dark board on a white page", read_framed([12, 12], lined([40, 40, 40, 255], WHITE), |_, _| WHITE)),
        ("a dark board with a caption", read_framed([14, 14], lined([40, 40, 40, 255], WHITE), caption)),
        ("transparent margins", read_framed([10, 10], lined(WHITE, BLACK), |_, _| [0; 4])),
        ("oblong cells", read_framed([12, 18], lined(WHITE, BLACK), |_, _| WHITE)),
        ("round cells", read_framed([16, 16], round, |_, _| WHITE)),
    ];
    for (case, runs) in cases {
        assert_eq!(runs, PATTERNS[1].1, "{case}");
    }
}

#[test]
fn a_png_carries_its_pattern_and_says_when_it_is_damaged() {
    let head = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0\x1f\x15\xc4\x89";
    let png =
        lifeboard_formats::image::png::with_pattern(&[head, &b"\0\0\0\0IEND\xaeB`\x82"[..]].concat(), "bo$2bo$3o!");
    assert_eq!(lifeboard::Universe::parse(&png[..]).unwrap().population(), 5_u32.into());
    assert!(lifeboard::Universe::parse(&png[..50]).err().unwrap().to_string().contains("damaged"));
}
