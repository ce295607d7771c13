//! The public `Universe`: the core's, with this build's rules and formats.

use crate::builds::REGISTRY;
use crate::{About, BigUint, Coord, Format, Rect, Rule};
use lifeboard_core::cells::{Bitmap, Cell, seed_from};
use lifeboard_core::error::Result;
use lifeboard_core::loading::Source;
use lifeboard_core::rule::Turn;
use lifeboard_core::universe::Universe as CoreUniverse;
use lifeboard_formats::write;

/// Cells, the rule that they follow, and a count of generations.
///
/// It steps every generation or jumps with HashLife, whichever is proving faster. Results never depend on which.
///
/// ```
/// # use lifeboard::Universe;
/// let mut universe = Universe::new("B3/S23")?;
/// for x in 0..3 {
///     universe.set(x, 0, 1)?;
/// }
/// universe.step(1u32)?;
/// assert_eq!(universe.get(1, -1), 1);
/// # Ok::<(), lifeboard::Error>(())
/// ```
///
/// It can be cloned, and sent to another thread:
///
/// ```
/// let now = lifeboard::Universe::parse("b2o$2o$bo!")?;
/// let mut later = now.clone();
/// let later = std::thread::spawn(move || later.step(1103u32).map(|()| later)).join().unwrap()?;
/// assert_eq!((now.population(), later.population()), (5u32.into(), 116u32.into()));
/// # Ok::<(), lifeboard::Error>(())
/// ```
#[derive(Clone)]
pub struct Universe(pub(crate) CoreUniverse);

impl Universe {
    /// An empty universe under a rule such as `B3/S23`, `HighLife` or `B3/S23:T64,64`. A History rule stands for
    /// its base rule here. [`Universe::with_rule`] keeps its marks.
    pub fn new(rule: &str) -> Result<Self> {
        Ok(Self(CoreUniverse::new(rule.parse::<Rule>()?.0.without_history())))
    }

    /// An empty universe.
    ///
    /// ```
    /// let universe = lifeboard::Universe::with_rule("WireWorld".parse()?);
    /// assert_eq!(universe.parsed_rule().states(), 4);
    /// # Ok::<(), lifeboard::Error>(())
    /// ```
    pub fn with_rule(rule: Rule) -> Self {
        Self(CoreUniverse::new(rule.0))
    }

    /// Opens a pattern in RLE, plaintext, Life 1.05 or 1.06, Macrocell or MCell, an apgcode, or a grid or list
    /// of points as a picture, a sheet, JSON or PBM, gzipped or not.
    /// The format is told from the content, and text around the pattern is passed over.
    ///
    /// ```
    /// let glider = lifeboard::Universe::parse("bo$2bo$3o!")?;
    /// assert_eq!(glider.population(), 5u32.into());
    /// # Ok::<(), lifeboard::Error>(())
    /// ```
    pub fn parse(source: impl Into<Vec<u8>>) -> Result<Self> {
        Self::open(Source::new(source.into()).without_marks())
    }

    /// As [`Universe::parse`], but a History pattern always keeps its rule and its marks. `parse` opens one under its
    /// base rule, unless it has a boundary cell, which changes how it evolves.
    pub fn parse_with_marks(source: impl Into<Vec<u8>>) -> Result<Self> {
        Self::open(Source::new(source.into()))
    }

    pub(crate) fn open(source: Source) -> Result<Self> {
        let mut universe = Self::default();
        universe.0.open(REGISTRY.read_pattern(source)?)?;
        Ok(universe)
    }

    /// Writes the pattern, or says why the format cannot hold it.
    pub fn serialize(&self, format: Format) -> Result<String> {
        write::serialize(&self.0, format)
    }

    /// The rule and board, in canonical form.
    pub fn rule(&self) -> String {
        self.0.rule().to_string()
    }

    /// The rule and board.
    pub fn parsed_rule(&self) -> &Rule {
        Rule::from_core(self.0.rule())
    }

    /// As [`Universe::change_rule`]. A History rule stands for its base rule, unless the universe has marks already.
    pub fn set_rule(&mut self, rule: &str) -> Result<()> {
        let rule = self.0.rule().parse_replacement(rule)?;
        self.0.change_rule(if self.0.rule().has_marks() { rule } else { rule.without_history() })
    }

    /// Changes the rule. Cells off the new board, or in a state that the new rule lacks, are cleared.
    /// Marks leave the live cells that they were on.
    ///
    /// ```
    /// let mut universe = lifeboard::Universe::parse("3o!")?;
    /// universe.change_rule("LifeHistory".parse()?)?;
    /// universe.step(1u32)?;
    /// assert_eq!(universe.get(0, 0), 2);
    /// # Ok::<(), lifeboard::Error>(())
    /// ```
    pub fn change_rule(&mut self, rule: Rule) -> Result<()> {
        self.0.change_rule(rule.0)
    }

    /// Advances exactly this many generations, which must be fewer than 2^1024.
    ///
    /// On an error the universe stands at the last whole generation that it reached.
    pub fn step(&mut self, generations: impl Into<BigUint>) -> Result<()> {
        self.0.step(generations)
    }

    /// How many generations have passed.
    pub fn generation(&self) -> &BigUint {
        self.0.generation()
    }

    /// How many cells are not in state 0. Under History, Super and Investigator, how many are live.
    pub fn population(&self) -> BigUint {
        self.0.population()
    }

    /// The smallest rectangle around the cells that are not in state 0, if there are any.
    pub fn bounds(&self) -> Option<Rect> {
        self.0.bounds()
    }

    /// The state of a cell: 0 for dead, 1 for live, and more for dying under a Generations rule.
    pub fn get(&self, x: Coord, y: Coord) -> u8 {
        self.0.get(x, y)
    }

    /// Sets the state of a cell.
    pub fn set(&mut self, x: Coord, y: Coord, state: u8) -> Result<()> {
        self.0.set(x, y, state)
    }

    /// The states of a rectangle, row by row. Cells off the board are 0.
    ///
    /// ```
    /// let glider = lifeboard::Universe::parse("bo$2bo$3o!")?;
    /// assert_eq!(glider.read(&glider.bounds().unwrap())?, [0, 1, 0, 0, 0, 1, 1, 1, 1]);
    /// # Ok::<(), lifeboard::Error>(())
    /// ```
    pub fn read(&self, rect: &Rect) -> Result<Vec<u8>> {
        self.0.read(rect)
    }

    /// Sets the states of a rectangle, row by row: all of them or, on an error, none.
    ///
    /// ```
    /// use lifeboard::{Rect, Universe};
    ///
    /// let mut universe = Universe::default();
    /// universe.write(&Rect { left: 0, top: 0, right: 1, bottom: 1 }, &[1; 4])?;
    /// assert_eq!(universe.identify()?.name, Some("block"));
    /// # Ok::<(), lifeboard::Error>(())
    /// ```
    pub fn write(&mut self, rect: &Rect, states: &[u8]) -> Result<()> {
        self.0.write(rect, states)
    }

    /// The rectangle of the board, if that is bounded both ways.
    pub fn board(&self) -> Option<Rect> {
        let topology = self.0.rule().topology;
        topology.size().iter().all(Option::is_some).then(|| topology.rect())
    }

    /// Sets each cell of a rectangle to 1 with the chance `density`, and otherwise to 0. A seed gives the same cells in
    /// every release.
    ///
    /// ```
    /// let mut universe = lifeboard::Universe::new("B3/S23:T64,64")?;
    /// universe.fill(&universe.board().unwrap(), 1.0, "any text")?;
    /// assert_eq!(universe.population(), 4096u32.into());
    /// # Ok::<(), lifeboard::Error>(())
    /// ```
    pub fn fill(&mut self, rect: &Rect, density: f64, seed: &str) -> Result<()> {
        self.0.fill(rect, density, seed_from(seed))
    }

    /// Adds a pattern's cells, mirrored left to right if `mirror` and then turned clockwise, with the corner of their box
    /// at `x`, `y`. A turn is a quarter of a circle, or on hexagons a sixth. On an error no cell is changed.
    pub fn place(&mut self, pattern: &Self, x: Coord, y: Coord, mirror: bool, turns: i32) -> Result<()> {
        let (rule, own) = (self.0.rule(), pattern.0.rule());
        let ((step, steps), mirror) = (Turn::clockwise(rule.grid()), mirror.then(|| Turn::mirror(rule.grid())));
        let turn = step.repeated(turns.rem_euclid(steps as i32) as usize).after(mirror.unwrap_or(Turn::NONE));
        // Marks that this rule lacks are left out. Any other state is kept, or refused.
        let translation = own.has_marks().then(|| own.translation(rule));
        let mut turned = Bitmap::new(rule.depth());
        for (cell, state) in pattern.0.copy(&Rect::WORLD)?.cells() {
            let state = translation.map_or(state, |translation| translation[usize::from(state)]);
            turned.set(turn.apply(cell), self.0.check_state(state.into())?);
        }
        let Some(bounds) = turned.bounds() else { return Ok(()) };
        let corner = Cell::new(x, y);
        self.0.check_on_board(&Rect::of(corner))?;
        self.0.check_on_board(&Rect::sized(corner, bounds.width(), bounds.height()))?;
        self.0.overlay(&turned.moved(corner.moved(-bounds.left, -bounds.top)))
    }

    /// The column, row and state of every cell that is not in state 0, in no particular order.
    /// However many there are, they are found as they are asked for.
    ///
    /// ```
    /// let blinker = lifeboard::Universe::parse("3o!")?;
    /// assert_eq!(blinker.cells().map(|(x, _, _)| x).sum::<i128>(), 3);
    /// # Ok::<(), lifeboard::Error>(())
    /// ```
    pub fn cells(&self) -> impl Iterator<Item = (Coord, Coord, u8)> {
        self.0.cells()
    }

    /// The name, author and comments, which are read from a file and written back to one.
    pub fn about(&self) -> &About {
        self.0.about()
    }

    /// The name, author and comments, to change.
    pub fn about_mut(&mut self) -> &mut About {
        self.0.about_mut()
    }

    /// The most memory that the engine will use, in bytes. It starts at 1 GiB.
    pub fn memory_limit(&self) -> usize {
        self.0.memory_limit()
    }

    /// Sets the limit, from 1 MiB to 2 GiB. At the limit HashLife frees what it can and goes on.
    pub fn set_memory_limit(&mut self, bytes: usize) -> Result<()> {
        self.0.set_memory_limit(bytes)
    }
}

impl Default for Universe {
    /// An empty, unbounded plane under Conway's rule.
    fn default() -> Self {
        Self::with_rule(Rule::default())
    }
}

impl std::fmt::Debug for Universe {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}
