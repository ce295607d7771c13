//! Rules that a Golly `.rule` file defines: by a table of transitions or by a decision tree, with a colour
//! and a name for each state.

mod colours_and_names;
mod table;
mod tree;

use lifeboard_core::error::{Error, Result, excerpt};
use lifeboard_core::rule::nearest_neighbour::{Neighbourhood, offsets};
use lifeboard_core::rule::{
    Colours, Explanation, Family, Grid, NearestNeighbourRule, Surroundings, TruthTable, is_blank, names,
};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

/// The size limit of a rule file. The largest of Golly's own is a twentieth of it.
const MOST_BYTES: usize = 16_000_000;
const LONGEST_NAME: usize = 255;

/// Lines of a rule file, each with its line number.
type Lines<'a> = Vec<(usize, &'a str)>;

/// The next state as a function of the 3x3 square in reading order, as a `@TABLE` or a `@TREE` defines it.
trait TransitionFunction: Send + Sync {
    fn next_state(&self, square: &[u8; 9]) -> u8;
}

/// The contents of a `@TABLE` or `@TREE` section.
struct Automaton {
    function: Box<dyn TransitionFunction>,
    states: u16,
    /// The neighbours, as bits of a [`TruthTable`] index.
    neighbours: usize,
}

/// A rule that has been read from a file.
struct Definition {
    name: String,
    /// The file's text without its icons, or `None` if the rule is built in.
    text: Option<String>,
    automaton: Automaton,
    colours: Option<Colours>,
    state_names: Vec<Option<String>>,
    /// The same rule as a truth table for the bit-packed engines, if it has two states and leaves empty space empty.
    two_state_rule: Option<NearestNeighbourRule>,
}

/// The rules that [`define`] has registered.
static DEFINED: Mutex<Vec<Arc<Definition>>> = Mutex::new(Vec::new());

static BUILT_IN: [(&str, LazyLock<Arc<Definition>>); 2] = [
    ("wireworld", LazyLock::new(|| built_in(include_str!("WireWorld.rule")))),
    ("langtonsant", LazyLock::new(|| built_in(include_str!("Langtons-Ant.rule")))),
];

fn built_in(text: &str) -> Arc<Definition> {
    Arc::new(Definition { text: None, ..Definition::read(text, 1).expect("a test reads each built-in rule") })
}

fn lookup(name: &str) -> Option<Arc<Definition>> {
    let defined =
        DEFINED.lock().unwrap_or_else(PoisonError::into_inner).iter().find(|known| known.name == name).cloned();
    let key = names::key(name);
    defined.or_else(|| BUILT_IN.iter().find(|(known, _)| *known == key).map(|(_, definition)| Arc::clone(definition)))
}

/// The family's entry in a registry. It recognises the names that [`define`] has been given, and the built-in ones.
pub fn parse_family(name: &str) -> Option<Result<Arc<dyn Family>, String>> {
    lookup(name).map(|definition| Ok(definition as Arc<dyn Family>))
}

/// Reads a rule file without registering its name. `first_line` is the number of the text's first line in its file.
pub fn read(text: &str, first_line: usize) -> Result<Arc<dyn Family>> {
    Ok(Arc::new(Definition::read(text, first_line)?))
}

/// Reads a rule file and returns the rule's name, which from now on means that rule throughout the program.
pub fn define(text: &str) -> Result<String> {
    let definition = Definition::read(text, 1)?;
    let (name, mut defined) = (definition.name.clone(), DEFINED.lock().unwrap_or_else(PoisonError::into_inner));
    defined.retain(|known| known.name != name);
    defined.push(Arc::new(definition));
    Ok(name)
}

fn line_error(line: usize, reason: impl Into<String>) -> Error {
    Error::Line { line, reason: reason.into() }
}

/// Reads a state, which must be less than `states`.
fn parse_state(text: &str, states: u16) -> Result<u8, String> {
    let state = text.parse::<u8>().ok().filter(|&state| u16::from(state) < states);
    state.ok_or_else(|| format!("\"{}\" is neither a variable nor a state from 0 to {}", excerpt(text), states - 1))
}

/// The lines of a section after its heading, without comments or blank lines.
fn statements<'a>(lines: &Lines<'a>) -> impl Iterator<Item = (usize, &'a str)> {
    let bare = lines[1..]
        .iter()
        .map(|&(number, line)| (number, line.split('#').next().unwrap_or(line).trim_matches(is_blank)));
    bare.filter(|(_, line)| !line.is_empty())
}

impl Definition {
    /// Reads a rule file. `first_line` is the number of the text's first line, for error messages.
    fn read(text: &str, first_line: usize) -> Result<Self> {
        if text.len() > MOST_BYTES {
            return Err(Error::Limit(format!("A rule file can be at most {} MB", MOST_BYTES / 1_000_000)));
        }
        let text = text.replace("\r\n", "\n");
        let lines = (first_line..).zip(text.split(['\n', '\r']).map(|line| line.trim_matches(is_blank)));
        // A forum post may have text before the rule, and a code fence or a `[code]` tag around it.
        let lines = lines.skip_while(|(_, line)| !line.starts_with("@RULE"));
        let lines: Lines =
            lines.take_while(|(_, line)| !line.starts_with("```") && !line.starts_with("[/code]")).collect();
        let starts_section =
            |line: &str| line.strip_prefix('@').is_some_and(|tag| tag.starts_with(|c: char| c.is_ascii_uppercase()));
        let mut sections: Vec<Lines> = lines.chunk_by(|_, (_, line)| !starts_section(line)).map(Vec::from).collect();

        let &(line, title) =
            lines.first().ok_or(line_error(first_line, "a rule file starts with @RULE and the rule's name"))?;
        let name = title["@RULE".len()..].split(is_blank).find(|word| !word.is_empty()).unwrap_or_default();
        if name.is_empty() || name.len() > LONGEST_NAME || name.contains([':', '"', '(']) || name.ends_with('.') {
            return Err(line_error(line, "after @RULE comes a name, with no colon, bracket or quotation mark"));
        }
        let body =
            sections.iter_mut().find(|lines| lines[0].1.starts_with("@TABLE") || lines[0].1.starts_with("@TREE"));
        let body = body.ok_or(line_error(line, "the rule has neither a @TABLE nor a @TREE"))?;
        let automaton = if body[0].1.starts_with("@TABLE") { table::read(body) } else { tree::read(body) }?;
        let section = |tag: &str| sections.iter().find(|lines| lines[0].1.starts_with(tag));
        let kept = sections.iter().filter(|lines| !lines[0].1.starts_with("@ICONS")).flatten();
        let mut definition = Self {
            name: name.to_owned(),
            text: Some(kept.map(|&(_, line)| line).collect::<Vec<_>>().join("\n").trim_end().to_owned()),
            colours: colours_and_names::colours(section("@COLORS"), automaton.states),
            state_names: colours_and_names::names(section("@NAMES"), automaton.states),
            automaton,
            two_state_rule: None,
        };
        if definition.states() == 2 && !definition.fills_space() {
            let square = |index: usize| std::array::from_fn(|at| (index >> (8 - at) & 1) as u8);
            let table = TruthTable::from_fn(|index| definition.automaton.function.next_state(&square(index)) == 1);
            let neighbourhood = definition.neighbourhood();
            definition.two_state_rule =
                Some(NearestNeighbourRule::from_table(table, neighbourhood, definition.name.clone()));
        }
        Ok(definition)
    }

    /// The smallest standard neighbourhood that includes all the rule's neighbours.
    fn neighbourhood(&self) -> Neighbourhood {
        let mut smaller = [Neighbourhood::VonNeumann, Neighbourhood::Hexagonal].into_iter();
        smaller.find(|known| self.automaton.neighbours & !known.mask() == 0).unwrap_or(Neighbourhood::Moore)
    }
}

impl Family for Definition {
    fn spelling(&self) -> &str {
        &self.name
    }

    fn states(&self) -> u16 {
        self.automaton.states
    }

    fn grid(&self) -> Grid {
        self.neighbourhood().grid()
    }

    fn colours(&self) -> Option<Colours> {
        self.colours.clone()
    }

    fn rule_file(&self) -> Option<&str> {
        self.text.as_deref()
    }

    fn nearest_neighbour(&self) -> Option<&NearestNeighbourRule> {
        self.two_state_rule.as_ref()
    }

    fn neighbours(&self, _: bool) -> Vec<[i32; 2]> {
        offsets(self.automaton.neighbours)
    }

    fn reach(&self) -> usize {
        1
    }

    fn next_state(&self, cell: &Surroundings) -> u8 {
        self.automaton.function.next_state(&cell.square())
    }

    fn fills_space(&self) -> bool {
        self.automaton.function.next_state(&[0; 9]) != 0
    }

    fn state_name(&self, state: u8) -> String {
        self.state_names[usize::from(state)].clone().unwrap_or_else(|| format!("state {state}"))
    }

    fn explain(&self, cell: &Surroundings) -> Explanation {
        let (state, next) = ((cell.state_at)([0, 0]), self.next_state(cell));
        Explanation::Transition {
            state: self.state_name(state),
            beside: None,
            next: (next != state).then(|| self.state_name(next)),
            depends_on_neighbours: true,
        }
    }
}
