//! Tests of the engines for the many-state and long-range rules, each against its rule worked out a cell at a time.

use crate::engines::EngineControls;
use crate::universes::{self, Listed, empty, parse};
use lifeboard_core::cells::Cell;
use lifeboard_core::universe::Universe;
use lifeboard_formats::write::to_text;
use oracle::{BoardShape, Cells, OracleRule};
use proptest::prelude::*;
use std::collections::BTreeSet;

type Place = (i128, i128);
/// Gives a cell's next state, from its place and a function that reads the state at an offset, right and down.
type NextState<'a> = &'a dyn Fn(Place, &dyn Fn(i128, i128) -> u8) -> u8;

fn stepped(cells: &Cells, shape: BoardShape, reach: i128, next_state: NextState) -> Cells {
    let around =
        |&(x, y): &Place| (-reach..=reach).flat_map(move |dx| (-reach..=reach).map(move |dy| (x + dx, y + dy)));
    let near: BTreeSet<Place> = cells.keys().flat_map(around).filter_map(|place| shape.look(place)).collect();
    let next = |place @ (x, y): Place| {
        let look = |dx, dy| shape.look((x + dx, y + dy)).and_then(|seen| cells.get(&seen).copied()).unwrap_or(0);
        (place, next_state(place, &look))
    };
    near.into_iter().map(next).filter(|&(_, state)| state != 0).collect()
}

/// An empty universe. `rule` is a rule string and a newline, followed by the rule's file if it needs one.
fn empty_board(rule: &str, shape: BoardShape) -> Universe {
    parse(format!("x = 0, y = 0, rule = {}", rule.replacen('\n', &format!("{}\n!\n", shape.suffix()), 1)))
}

/// Draws each clump in turn, runs it, and compares the result with `next_state`. Between clumps it changes engine, and
/// saves and reopens the pattern. `rule` is as for [`empty_board`].
fn check(
    rule: &str,
    shape: BoardShape,
    reach: i128,
    clumps: Vec<Vec<(Place, u8)>>,
    generations: u32,
    next_state: NextState,
) {
    let mut universe = empty_board(rule, shape);
    let mut cells = Cells::new();
    for clump in clumps {
        for ((x, y), state) in clump.into_iter().filter(|&(place, _)| shape.contains(place)) {
            let state =
                ((u16::from(state) + (x * y % 3 == 1) as u16 * (x + 99) as u16) % universe.rule().states()) as u8;
            universe.set(x, y, state).unwrap();
            cells.insert((x, y), state);
        }
        cells.retain(|_, state| *state != 0);
        universe.step(generations).unwrap();
        cells = (0..generations).fold(cells, |cells, _| stepped(&cells, shape, reach, next_state));
        assert_eq!(universe.listed(), cells);
        let counts = universe.rule().counted_states();
        assert_eq!(universe.population(), cells.values().filter(|&&state| counts[usize::from(state)]).count().into());
        universe.switch_engine();
        let mut reopened = parse(to_text(&universe).unwrap());
        *reopened.engine_mut() = universe.engine_mut().clone();
        universe = reopened;
    }
}

fn clumps() -> impl Strategy<Value = Vec<Vec<(Place, u8)>>> {
    prop::collection::vec(oracle::clumps(), 3)
}

fn square(look: &dyn Fn(i128, i128) -> u8) -> [u8; 9] {
    std::array::from_fn(|at| look(at as i128 % 3 - 1, at as i128 / 3 - 1))
}

type Includes = fn(i128, i128, i128) -> bool;

/// Each neighbourhood's letter, and a test of whether it includes the offset `(x, y)` at range `r`.
const NEIGHBOURHOODS: [(char, Includes); 13] = [
    ('M', |_, _, _| true),
    ('N', |x, y, r| x.abs() + y.abs() <= r),
    ('C', |x, y, r| 4 * (x * x + y * y) < (2 * r + 1).pow(2)),
    ('2', |x, y, r| x * x + y * y <= r * r),
    ('B', |x, y, _| (x + y) % 2 != 0),
    ('D', |x, y, _| (x + y) % 2 == 0),
    ('+', |x, y, _| x * y == 0),
    ('X', |x, y, _| x * x == y * y),
    ('*', |x, y, _| x * y == 0 || x * x == y * y),
    ('#', |x, y, _| x * x == 1 || y * y == 1),
    ('H', |x, y, r| (x - y).abs() <= r),
    ('A', |x, y, _| x * y * (x - y) == 0),
    ('3', |x, y, _| [x.max(0) - y.max(0), x.min(0) * y.min(0)] == [0; 2]),
];

fn plain_shapes() -> impl Strategy<Value = BoardShape> {
    let side = || 20..140_i128;
    let torus = |(width, height)| BoardShape::Torus { width, height, shift_x: 0, shift_y: 0 };
    prop_oneof![
        Just(oracle::UNBOUNDED),
        (side(), side()).prop_map(|(x, y)| BoardShape::Plane(x, y)),
        (side(), side()).prop_map(torus)
    ]
}

fn aged(state: u8, lives: bool, states: u8) -> u8 {
    match state {
        0 | 1 if lives => 1,
        0 => 0,
        _ => (state + 1) % states,
    }
}

proptest! {
    #![proptest_config(oracle::seeded(60))]

    #[test]
    fn history_leaves_its_marks_on_any_board(rule in oracle::steady_rules(), shape in oracle::shapes(), clumps in clumps(), generations in 1..9_u32) {
        prop_assume!(!rule.table[0] && !rule.text.starts_with("MAP"));
        let unseen: &[usize] = if rule.text.ends_with('H') { &[2, 4, 6] } else if rule.text.ends_with('V') { &[0, 2, 4, 6, 8] } else { &[4] };
        check(&format!("{}History\n", rule.text), shape, 1, clumps, generations, &|_, look| {
            let square = square(look);
            let is_beside_boundary = (0..9).any(|at| square[at] == 6 && !unseen.contains(&at));
            let lives = rule.table[square.iter().fold(0, |index, state| 2 * index + usize::from(state % 2))];
            let lives = lives && !(is_beside_boundary && square[4] % 2 == 1);
            [[0, 2, 2, 4, 4, 4, 6], [1, 1, 1, 3, 3, 5, 6]][usize::from(lives)][usize::from(square[4])]
        });
    }

    #[test]
    fn the_engines_agree_with_super_and_investigator(name in prop::sample::select(vec!["LifeSuper", "B2/S34HInvestigator"]), shape in oracle::shapes(), clumps in clumps(), generations in 1..9_u32) {
        let rule = universes::rule(name);
        check(&format!("{name}\n"), shape, 1, clumps, generations, &|_, look| rule.next_state_of_square(&square(look)));
    }

    #[test]
    fn the_first_transition_that_matches_wins(
        lines in prop::collection::vec((prop::array::uniform5(0..6_u8), 0..4_u8), 1..40), shape in oracle::shapes(), clumps in clumps(), generations in 1..9_u32,
    ) {
        // In a line, 4 stands for any state and 5 for any but 0. Each cell has its own variables, so none is bound.
        let lines: Vec<_> = lines.into_iter().filter(|(cells, _)| cells.iter().any(|cell| cell % 4 != 0)).collect();
        let variables = (0..5).map(|at| format!("var a{at}={{0,1,2,3}}\nvar b{at}={{1,2,3}}\n"));
        let entry = |(at, &cell): (usize, &u8)| ["0", "1", "2", "3", &format!("a{at}"), &format!("b{at}")][usize::from(cell)].to_owned() + ",";
        let transitions = lines.iter().map(|(cells, next)| format!("{}{next}\n", cells.iter().enumerate().map(entry).collect::<String>()));
        let table: String = variables.chain(transitions).collect();
        let rule = format!("Random\n@RULE Random\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:rotate4\n{table}");
        check(&rule, shape, 1, clumps, generations, &|_, look| {
            let ring = [look(0, -1), look(1, 0), look(0, 1), look(-1, 0)];
            let accepts = |cell: u8, state: u8| cell == state || cell == 4 || cell == 5 && state > 0;
            let matches = |cells: &[u8; 5]| accepts(cells[0], look(0, 0)) && (0..4).any(|turn| (0..4).all(|at| accepts(cells[1 + at], ring[(at + turn) % 4])));
            lines.iter().find(|(cells, _)| matches(cells)).map_or(look(0, 0), |&(_, next)| next)
        });
    }

    #[test]
    fn every_wide_neighbourhood_is_counted_cell_by_cell(
        kind in 0..NEIGHBOURHOODS.len(), range in 1..10_i128, states in 2..5_u8, shares in prop::array::uniform2(0.1..0.5), shape in plain_shapes(), clumps in clumps(),
    ) {
        let (letter, is_in) = NEIGHBOURHOODS[kind];
        let offsets: Vec<Place> = (-range..=range).flat_map(|x| (-range..=range).map(move |y| (x, y))).filter(|&(x, y)| (x, y) != (0, 0) && is_in(x, y, range)).collect();
        let [birth, survival] = shares.map(|share: f64| 1 + (share * offsets.len().min(40) as f64) as usize);
        let rule = format!("R{range},C{states},S0,{survival}-{},B{birth}-{},N{letter}\n", (2 * survival).min(offsets.len()), (birth + 2).min(offsets.len()));
        check(&rule, shape, range, clumps[..2].to_vec(), 1, &|_, look| {
            let count = offsets.iter().filter(|&&(x, y)| look(x, y) == 1).count();
            let lives = if look(0, 0) == 0 { (birth..=birth + 2).contains(&count) } else { count == 0 || (survival..=2 * survival).contains(&count) };
            aged(look(0, 0), lives, states)
        });
    }

    #[test]
    fn weights_count_on_squares_and_on_triangles(weights in prop::array::uniform9(-100..127_i32), on_triangles in any::<bool>(), clumps in clumps()) {
        let most: i32 = weights.iter().map(|weight| 3 * weight.max(&0)).sum();
        prop_assume!(most > 100);
        let digits: String = weights.iter().map(|&weight| format!("{:02x}", if weight < 0 { 128 - weight } else { weight })).collect();
        let rule = format!("R1,C3,S0-{},B9-{},NW{digits},031{}\n", most / 3, most / 2, if on_triangles { "L" } else { "" });
        check(&rule, oracle::UNBOUNDED, 1, clumps, 3, &|(x, y), look| {
            let way = if on_triangles && (x + y) % 2 != 0 { -1 } else { 1 };
            let count: i32 = square(&|dx, dy| look(dx, way * dy)).iter().zip(weights).map(|(&state, weight)| weight * [0, 3, 1][usize::from(state)]).sum();
            aged(look(0, 0), if look(0, 0) == 0 { 9..=most / 2 } else { 0..=most / 3 }.contains(&count), 3)
        });
    }

    #[test]
    fn range_1_is_the_same_rule_by_another_name_even_under_b0(birth in 0..512_u32, survival in 0..512_u32, shape in plain_shapes(), soup in oracle::clumps()) {
        let list = |set: u32| (0..9).filter(|count| set >> count & 1 == 1).map(|count| count.to_string()).collect::<Vec<_>>().join(",");
        let rules = [format!("R1,C2,S{},B{}", list(survival), list(birth)), OracleRule::counting(birth, survival, "", 2).text];
        let [wide, near] = rules.map(|rule| {
            let mut universe = empty(&format!("{rule}{}", shape.suffix()));
            soup.iter().for_each(|&((x, y), state)| _ = universe.set(x, y, state));
            universe.step(7_u32).unwrap();
            universe.listed()
        });
        prop_assert_eq!(wide, near);
    }
}

/// Checks that each of a rule's engines steps a clump as `Rule::next_state` says, from two even and two odd
/// generations. `rule` is as for [`empty_board`].
fn check_next_state(rule: &str, shape: BoardShape, clump: &[(Place, u8)]) {
    let mut stepper = empty_board(rule, shape);
    let rule = stepper.rule().clone();
    for &((x, y), state) in clump.iter().filter(|&&(place, _)| shape.contains(place)) {
        // Clumps are mostly of state 1, so a third of the cells get a state from their position.
        let state = if (x + 2 * y) % 3 == 0 { (7 * x + 11 * y).rem_euclid(256) as u16 } else { state.into() };
        stepper.set(x, y, (state % rule.states()) as u8).unwrap();
    }
    // If the rule has no jumper, this is a second stepper.
    let mut jumper = stepper.clone();
    jumper.switch_engine();
    assert_eq!(jumper.is_on_tree(), rule.suits_hashlife());

    let mut cells = stepper.listed();
    for generation in 0..4 {
        cells = stepped(&cells, shape, rule.reach() as i128, &|(x, y), look| {
            rule.next_state(Cell::new(x, y), generation % 2 == 1, &|[dx, dy]| look(dx.into(), dy.into()))
        });
        for universe in [&mut stepper, &mut jumper] {
            universe.step(1_u32).unwrap();
            assert_eq!(universe.listed(), cells, "{rule} from generation {generation}");
        }
    }
}

/// A rule file with a random `@TREE` of four neighbours and three nodes to a level, under which space stays empty.
fn tree_rule(states: usize, choices: &[usize]) -> String {
    let mut text = format!("Random\n@RULE Random\n@TREE\nnum_states={states}\nnum_neighbors=4\nnum_nodes=15\n");
    for node in 0..15 {
        let level = node / 3 + 1;
        text += &level.to_string();
        for state in 0..states {
            // Empty space goes from the root, which is the last node, through the last node of each level.
            let is_empty_space = node % 3 == 2 && state == 0;
            let choice = choices[4 * node + state];
            let child = match (level, is_empty_space) {
                (1, true) => 0,
                (1, false) => choice % states,
                (_, true) => 3 * (level - 2) + 2,
                (_, false) => 3 * (level - 2) + choice % 3,
            };
            text += &format!(" {child}");
        }
        text += "\n";
    }
    text
}

proptest! {
    #![proptest_config(oracle::seeded(60))]

    #[test]
    fn next_state_agrees_with_the_engines_for_two_states(rule in oracle::steady_rules(), shape in oracle::shapes(), clump in oracle::clumps()) {
        check_next_state(&format!("{}\n", rule.text), shape, &clump);
    }

    #[test]
    fn next_state_agrees_with_the_engines_under_b0(birth in 0..512_u32, survival in 0..512_u32, shape in oracle::shapes(), clump in oracle::clumps()) {
        check_next_state(&format!("{}\n", OracleRule::counting(birth | 1, survival, "", 2).text), shape, &clump);
    }

    #[test]
    fn next_state_agrees_with_the_engines_for_generations(
        birth in 0..512_u32, survival in 0..512_u32, states in prop::sample::select(vec![3_u16, 4, 9, 256]), shape in oracle::shapes(), clump in oracle::clumps(),
    ) {
        check_next_state(&format!("{}\n", OracleRule::counting(birth & !1, survival, "", states).text), shape, &clump);
    }

    #[test]
    fn next_state_agrees_with_the_engines_for_history_super_and_investigator(base in oracle::steady_rules(), shape in oracle::shapes(), clump in oracle::clumps()) {
        for suffix in ["History", "Super", "Investigator"] {
            check_next_state(&format!("{}{suffix}\n", base.text), shape, &clump);
        }
    }

    #[test]
    fn next_state_agrees_with_the_engines_for_rule_files(
        states in 2..5_usize, choices in prop::collection::vec(0..12_usize, 60), shape in oracle::shapes(), clump in oracle::clumps(),
    ) {
        for rule in ["WireWorld\n", "Langtons-Ant\n", &tree_rule(states, &choices)] {
            check_next_state(rule, shape, &clump);
        }
    }

    #[test]
    fn next_state_agrees_with_the_engines_for_larger_than_life(
        letter in prop::sample::select("MNC2BD+X*#HA3LG".chars().collect::<Vec<_>>()), range in 2..4_u32, states in prop::sample::select(vec![2, 3, 256]),
        birth in 1..5_u32, survival in 1..5_u32, shape in plain_shapes(), clump in oracle::clumps(),
    ) {
        check_next_state(&format!("R{range},C{states},S{survival}-6,B{birth}-{},N{letter}\n", birth + 2), shape, &clump);
    }

    #[test]
    fn next_state_agrees_with_the_engines_for_larger_than_life_under_b0(
        (letter, neighbours) in prop::sample::select(vec![('M', 24), ('N', 12), ('L', 36)]), birth in 0..9_u32, survival in 1..9_u32,
        background_survives in any::<bool>(), shape in plain_shapes(), clump in oracle::clumps(),
    ) {
        let most = if background_survives { neighbours } else { neighbours - 2 };
        check_next_state(&format!("R2,C2,S{}-{most},B0-{birth},N{letter}\n", most - survival), shape, &clump);
    }

    #[test]
    fn next_state_agrees_with_the_engines_for_weights_on_squares_and_on_triangles(
        weights in prop::array::uniform9(0..16_u32), state_weights in prop::sample::select(vec!["", ",031"]), grid in prop::sample::select(vec!["", "H", "L"]),
        shape in plain_shapes(), clump in oracle::clumps(),
    ) {
        // A digit from 8 up is a negative weight.
        prop_assume!(weights.iter().filter(|&&weight| weight < 8).sum::<u32>() >= 9);
        let digits: String = weights.iter().map(|weight| format!("{weight:x}")).collect();
        check_next_state(&format!("R1,C3,S0-4,8,B2-6,9,NW{digits}{state_weights}{grid}\n"), shape, &clump);
    }
}
