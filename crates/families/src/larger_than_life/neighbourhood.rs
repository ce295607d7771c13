//! The neighbourhoods of Larger than Life, which are what follows `N` in a rule string.

use lifeboard_core::rule::Grid;

/// The greatest range of a custom (`@`) or weighted neighbourhood. Each of its cells may cost a pass over the board.
const MOST_DRAWN_RANGE: i32 = 50;

#[derive(Debug)]
pub struct WideNeighbourhood {
    /// The character after `N`, which names the kind of neighbourhood.
    pub letter: u8,
    range: i32,
    /// The weights in reading order for `@` and `W`. It is empty for the other letters.
    drawn: Vec<i32>,
    pub grid: Grid,
    pub is_triangular: bool,
}

/// Reads the hexadecimal digits at the start of a text, and returns what is left.
fn digits(text: &str) -> (Vec<u8>, &str) {
    let digits: Vec<u8> = text.chars().map_while(|digit| digit.to_digit(16)).map(|digit| digit as u8).collect();
    let rest = &text[digits.len()..];
    (digits, rest)
}

impl WideNeighbourhood {
    /// Reads what follows `N`, which must be in upper case. Also returns the weights of the states, if the text gives
    /// any.
    pub fn parse(text: &str, range: i32) -> Result<(Self, Option<Vec<u8>>), String> {
        let letter = text.bytes().next().filter(|letter| b"MNC2BD+X*#HA3LG@W".contains(letter));
        let letter = letter.ok_or("after N comes one of M N C 2 B D + X * # H A 3 L G @ W")?;
        let most = match letter {
            b'G' | b'@' | b'W' => MOST_DRAWN_RANGE,
            b'L' => 250,
            _ => 500,
        };
        if !(1..=most).contains(&range) {
            return Err(format!("the range of this neighbourhood is from 1 to {most}"));
        }
        let area = (2 * range as usize + 1).pow(2);
        let is_drawn = matches!(letter, b'@' | b'W');
        let (given, rest) = if is_drawn { digits(&text[1..]) } else { (Vec::new(), &text[1..]) };
        let signed = |bits: u8, sign: u8| if bits & sign == 0 { i32::from(bits) } else { -i32::from(bits - sign) };
        let drawn = match letter {
            b'@' if given.len() == area / 4 => {
                let mut bits: Vec<_> =
                    given.iter().flat_map(|digit| [3, 2, 1, 0].map(|bit| i32::from(digit >> bit & 1))).collect();
                bits.insert(area / 2, 1);
                bits
            }
            b'@' => return Err(format!("at range {range}, @ takes {} hexadecimal digits", area / 4)),
            b'W' if given.len() == area => given.iter().map(|&digit| signed(digit, 8)).collect(),
            b'W' if given.len() == 2 * area => {
                given.chunks(2).map(|pair| signed(pair[0] << 4 | pair[1], 128)).collect()
            }
            b'W' => return Err(format!("at range {range}, W takes {area} or {} hexadecimal digits", 2 * area)),
            _ => Vec::new(),
        };
        let (state_weights, rest) = match rest.strip_prefix(',').filter(|_| letter == b'W').map(digits) {
            Some((weights, rest)) => (Some(weights), rest),
            None => (None, rest),
        };
        if !(rest.is_empty() || is_drawn && matches!(rest, "H" | "L")) {
            return Err("something is left over after the neighbourhood".to_owned());
        }
        let grid = if rest == "H" || b"HA3".contains(&letter) { Grid::Hexagonal } else { Grid::Square };
        Ok((Self { letter, range, drawn, grid, is_triangular: rest == "L" || letter == b'L' }, state_weights))
    }

    /// The most columns or rows between a cell and a neighbour. The triangular neighbourhood is twice as wide as its
    /// range.
    pub fn reach(&self) -> i32 {
        if self.letter == b'L' { 2 * self.range } else { self.range }
    }

    pub fn is_weighted(&self) -> bool {
        matches!(self.letter, b'G' | b'W')
    }

    /// The weight of the cell at an offset, right and down, which is 0 outside the neighbourhood. On triangles it is
    /// the weight as seen from an even cell.
    pub fn weight(&self, [x, y]: [i32; 2]) -> i32 {
        let (range, is_middle) = (self.range, [x, y] == [0, 0]);
        let is_in = match self.letter {
            _ if x.abs() > self.reach() || y.abs() > range => false,
            b'@' | b'W' => return self.drawn[((y + range) * (2 * range + 1) + x + range) as usize],
            b'G' => return (range + 1 - x.abs()) * (range + 1 - y.abs()) + i32::from(is_middle),
            _ if is_middle => true,
            b'N' => x.abs() + y.abs() <= range,
            b'C' => x * x + y * y <= range * range + range,
            b'2' => x * x + y * y <= range * range,
            b'B' => (x + y) & 1 == 1,
            b'D' => (x + y) & 1 == 0,
            b'+' => x == 0 || y == 0,
            b'X' => x.abs() == y.abs(),
            b'*' => x == 0 || y == 0 || x.abs() == y.abs(),
            b'#' => x.abs() == 1 || y.abs() == 1,
            b'H' => (x - y).abs() <= range,
            b'A' => x == 0 || y == 0 || x == y,
            b'3' => x == 0 && y < 0 || y == 0 && x < 0 || x == y && x > 0,
            b'L' => x.abs() <= 2 * range - y.abs() + i32::from(y < 0),
            _ => true,
        };
        is_in.into()
    }

    pub fn weights(&self, is_odd_cell: bool) -> impl Iterator<Item = ([i32; 2], i32)> {
        let way = if is_odd_cell && self.is_triangular { -1 } else { 1 };
        let offsets = (-self.range..=self.range).flat_map(|y| (-self.reach()..=self.reach()).map(move |x| [x, y]));
        offsets.map(move |[x, y]| ([x, y], self.weight([x, way * y]))).filter(|&(_, weight)| weight != 0)
    }
}
