//! Runs a pattern file and prints the result as RLE.
//!
//! ```sh
//! cargo run --release --example run -- pattern.rle 1000
//! ```

use lifeboard::{BigUint, Format, Universe};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [path, generations] = &arguments[..] else { return Err("usage: run FILE GENERATIONS".into()) };

    let mut universe = Universe::parse(std::fs::read(path)?)?;
    universe.step(generations.parse::<BigUint>()?)?;
    eprintln!("{} cells at generation {}", universe.population(), universe.generation());
    print!("{}", universe.serialize(Format::Rle)?);
    Ok(())
}
