//! Tests that the circuits found for rules are exact and small.

use super::gates::{Builder, Gate};
use super::search::find_circuit;
use crate::registry::CORE_ONLY;
use crate::rule::{Rule, TruthTable};
use proptest::prelude::*;

fn table_of(gates: &[Gate]) -> TruthTable {
    let mut wires = Builder::new().tables;
    for &Gate { operation, inputs: [a, b] } in gates {
        wires.push(operation.apply(wires[a], wires[b]));
    }
    wires[wires.len() - 1]
}

proptest! {
    #![proptest_config(oracle::seeded(200))]

    #[test]
    fn any_table_has_an_exact_circuit(
        entries in prop::collection::vec(any::<u8>(), 512),
        density: u8,
        ignored in prop_oneof![Just(0), 0..512_usize],
    ) {
        let table = TruthTable::from_fn(|square| square & !ignored != 0 && entries[square & !ignored] <= density);
        let gates = find_circuit(&table);
        prop_assert_eq!(table_of(&gates), table);
    }
}

#[test]
fn a_rule_that_kills_everything_or_only_moves_it_takes_one_gate() {
    for table in Builder::new().tables.into_iter().chain([TruthTable::NONE]) {
        let gates = find_circuit(&table);
        assert_eq!((gates.len(), table_of(&gates)), (1, table));
    }
}

#[test]
fn well_known_rules_have_small_circuits() {
    for (rule, most) in [("B2/S013V", 14), ("B2/S34H", 25), ("B36/S23", 32), ("B3/S2-i34q", 42), ("B2-a/S12", 42)] {
        let gates =
            find_circuit(&Rule::parse(&CORE_ONLY, rule).unwrap().nearest_neighbour().unwrap().table(false)).len();
        assert!(gates <= most, "{rule} takes {gates} gates");
    }
}
