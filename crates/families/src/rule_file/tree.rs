//! The `@TREE` section: a decision diagram. Starting from the root, each cell in turn chooses a child by its state, and
//! the last choice is the next state.

use super::{Automaton, Lines, TransitionFunction, line_error, parse_state, statements};
use lifeboard_core::error::{Result, excerpt};
use lifeboard_core::rule::is_blank;
use lifeboard_core::rule::parse_states;

/// The order in which the tree looks at cells, as places in the 3x3 square in reading order. With four neighbours it
/// uses only the last five.
const ORDER: [usize; 9] = [0, 2, 6, 8, 1, 3, 5, 7, 4];

struct DecisionTree {
    /// Every node's children, one for each state. A child is the index here at which its node starts, or in a node of
    /// level 1 it is the next state.
    children: Vec<u32>,
    root: usize,
    order: &'static [usize],
}

impl TransitionFunction for DecisionTree {
    fn next_state(&self, square: &[u8; 9]) -> u8 {
        self.order.iter().fold(self.root, |node, &at| self.children[node + usize::from(square[at])] as usize) as u8
    }
}

#[derive(Default)]
struct Reader {
    states: Option<u16>,
    neighbours: Option<usize>,
    /// The value of `num_nodes`, if the file gives one.
    declared_nodes: Option<usize>,
    /// The level of each node read so far.
    levels: Vec<usize>,
    children: Vec<u32>,
}

impl Reader {
    fn line(&mut self, line: &str) -> Result<(), String> {
        match line.split_once('=').map(|(key, value)| (key.trim(), value.trim())).filter(|_| self.levels.is_empty()) {
            Some(("num_states", value)) => self.states = Some(parse_states(value)?),
            Some(("num_neighbors", "4")) => self.neighbours = Some(4),
            Some(("num_neighbors", "8")) => self.neighbours = Some(8),
            Some(("num_neighbors", _)) => return Err("num_neighbors is 4 or 8".to_owned()),
            Some(("num_nodes", value)) => {
                self.declared_nodes = Some(value.parse().map_err(|_| "num_nodes is a whole number")?)
            }
            _ => self.node(line)?,
        }
        Ok(())
    }

    fn node(&mut self, line: &str) -> Result<(), String> {
        let (states, neighbours) =
            self.states.zip(self.neighbours).ok_or("num_states and num_neighbors must come before the nodes")?;
        let words: Vec<&str> = line.split(is_blank).filter(|word| !word.is_empty()).collect();
        let level = words[0].parse().ok().filter(|level| (1..=neighbours + 1).contains(level));
        let level = level.filter(|_| words.len() == usize::from(states) + 1);
        let level = level.ok_or(format!("a node is a level up to {} and {states} numbers", neighbours + 1))?;
        for word in &words[1..] {
            let node = word.parse().ok().filter(|&node: &usize| self.levels.get(node) == Some(&(level - 1)));
            self.children.push(match node {
                _ if level == 1 => parse_state(word, states)?.into(),
                Some(node) => node as u32 * u32::from(states),
                None => return Err(format!("\"{}\" is not an earlier node of level {}", excerpt(word), level - 1)),
            });
        }
        self.levels.push(level);
        Ok(())
    }
}

/// Reads the section, and takes out of it any prose that follows the last node, as in a forum post.
pub fn read(lines: &mut Lines) -> Result<Automaton> {
    let (mut reader, mut last) = (Reader::default(), lines[0].0);
    for (number, line) in statements(lines).collect::<Lines>() {
        if reader.declared_nodes == Some(reader.levels.len())
            && line.contains(char::is_alphabetic)
            && !reader.levels.is_empty()
        {
            lines.retain(|&(kept, _)| kept < number);
            break;
        }
        last = number;
        reader.line(line).map_err(|reason| line_error(number, reason))?;
    }
    let Reader { states, neighbours, declared_nodes, levels, children } = reader;
    let is_whole = |&(_, neighbours): &(u16, usize)| {
        levels.last() == Some(&(neighbours + 1))
            && declared_nodes.is_none_or(|declared_nodes| declared_nodes == levels.len())
    };
    let (states, neighbours) = (states.zip(neighbours).filter(is_whole))
        .ok_or(line_error(last, "the tree must have num_nodes nodes and end with its root. It may be cut short"))?;
    let order = &ORDER[8 - neighbours..];
    Ok(Automaton {
        neighbours: order[..neighbours].iter().map(|at| 256 >> at).sum(),
        function: Box::new(DecisionTree { root: children.len() - usize::from(states), children, order }),
        states,
    })
}
