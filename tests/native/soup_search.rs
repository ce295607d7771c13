//! Tests of the soup search, which compare it with the ordinary engine and census.

use crate::universes::{parse, rule};
use lifeboard_analysis::soup_search::{Haul, Searcher, Soups};
use lifeboard_analysis::{Fate, Kind, census, identify};
use lifeboard_core::rule::Rule;
use lifeboard_core::universe::Universe;

fn open(soups: &Soups, number: u64, rule: &Rule) -> Universe {
    parse(soups.rle(number, rule).unwrap())
}

fn haul(searcher: &mut Searcher, soups: &Soups, numbers: impl IntoIterator<Item = u64>) -> Haul {
    let mut haul = Haul::default();
    numbers.into_iter().for_each(|number| searcher.run(soups, number, &mut haul));
    haul
}

fn assert_counts_as_census(text: &str, symmetries: &[&str], count: u64) {
    let rule = rule(text);
    let mut searcher = Searcher::new(&rule).unwrap();
    for symmetry in symmetries {
        let soups = Soups::new(symmetry, "test").unwrap();
        for number in 0..count {
            let mut ash = open(&soups, number, &rule);
            ash.step(12_000_u32).unwrap();
            let row = |tally: lifeboard::Tally| (tally.identity.unwrap().apgcode.unwrap(), tally.count as u32);
            let mut counted: Vec<_> = census(&ash).unwrap().into_iter().map(row).collect();
            let finds = haul(&mut searcher, &soups, [number]).finds;
            let mut found: Vec<_> = finds.into_iter().map(|find| (find.apgcode, find.count)).collect();
            counted.sort();
            found.sort();
            assert_eq!(found, counted, "{text} {symmetry} {number}");
        }
    }
}

#[test]
fn a_soup_leaves_what_a_census_counts_after_a_long_run_in_every_symmetry() {
    let names = Soups::symmetries();
    let symmetries: Vec<_> = names.split(", ").collect();
    assert_eq!(symmetries.len(), 14);
    assert_counts_as_census("B3/S23", &symmetries, 4);
}

#[test]
fn a_soup_leaves_what_a_census_counts_in_isotropic_hexagonal_and_alternating_rules() {
    for rule in ["B36/S125", "B3/S2-i34q", "B2/S34H", "B2/S013V", "B017/S01"] {
        assert_counts_as_census(rule, &["C1", "C2_4"], 4);
    }
}

#[test]
fn a_soup_is_the_bits_of_a_sha_256() {
    // `printf demo0 | sha256sum` prints 1d6875ee...d2da.
    let soup = open(&Soups::new("C1", "demo").unwrap(), 0, &rule("B3/S23"));
    let bounds = soup.bounds().unwrap();
    let row = |y| (0..16).fold(0_u16, |bits, x| bits << 1 | u16::from(soup.get(bounds.left + x, bounds.top + y)));
    assert_eq!([row(0), row(1), row(15)], [0x1d68, 0x75ee, 0xd2da]);
}

#[test]
fn a_soup_ends_the_same_way_whatever_came_before_it() {
    let (rule, soups) = (rule("B3/S23"), Soups::new("D8_1", "test").unwrap());
    let mut searcher = Searcher::new(&rule).unwrap();
    let first = haul(&mut searcher, &soups, 0..40);
    haul(&mut searcher, &soups, 40..80);
    assert_eq!(haul(&mut searcher, &soups, 0..40), first);
}

#[test]
fn the_longest_lived_soup_settles_about_when_identify_says() {
    let (rule, soups) = (rule("B3/S23"), Soups::new("C1", "demo").unwrap());
    let longest = haul(&mut Searcher::new(&rule).unwrap(), &soups, 0..50).longest;
    assert_eq!(longest.len(), 10);
    assert!(longest.is_sorted_by(|a, b| a.1 >= b.1));
    let (number, lifespan) = longest[0];
    let Kind::Unknown(Fate::Settles(exact)) = identify(&open(&soups, number, &rule)).unwrap().kind else { panic!() };
    assert!(lifespan.abs_diff(exact) <= 12, "{lifespan} and {exact}");
}

#[test]
fn a_switch_engine_is_reported_as_linear_growth_with_its_number() {
    let finds = haul(&mut Searcher::new(&rule("B3/S23")).unwrap(), &Soups::new("C1", "demo").unwrap(), [17823]).finds;
    assert_eq!(finds.len(), 1);
    assert!(finds[0].apgcode.starts_with("yl144_"), "{}", finds[0].apgcode);
    assert_eq!(finds[0].samples, [17823]);
}

#[test]
fn rules_that_leave_no_ash_are_refused_with_the_reason() {
    for (text, reason) in [("B2/S", "explode"), ("/2/3", "two states"), ("B3/S23:T64,64", "unbounded")] {
        let message = Searcher::new(&rule(text)).err().unwrap().to_string();
        assert!(message.contains(reason), "{message}");
    }
}
