//! The page's TypeScript types are written from the editor's own, so the two cannot drift apart.

use crate::answers::graph::GraphFacts;
use crate::facts::{Description, Status};
use crate::sharing::SharedBoard;
use crate::sharing::film::{FilmFacts, FilmOptions};
use crate::{Command, Saves};
use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../www/app/editor/types.ts");
const HEADING: &str = "// The editor's commands and facts. Their comments are in crates/editor, from which this file is
// written by `UPDATE_TYPES=1 cargo test -p lifeboard-editor shell_types`.\n";

/// The declaration of each type that has been met, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        if T::output_path().is_some() && self.0.insert(T::ident(&config), T::decl(&config)).is_none() {
            T::visit_dependencies(self);
        }
    }
}

/// A declaration on one line, without its comments.
fn bare(declaration: &str) -> String {
    let code: String =
        declaration.split("/**").map(|part| part.split_once("*/").map_or(part, |(_, code)| code)).collect();
    code.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_page_has_the_editors_present_types() {
    let mut declarations = Declarations::default();
    type Crossing = (Command, Status, Saves, Description, SharedBoard, FilmOptions, FilmFacts, GraphFacts);
    declarations.visit::<Crossing>();
    Crossing::visit_generics(&mut declarations);
    let text = declarations.0.values().fold(HEADING.to_owned(), |text, one| format!("{text}export {}\n", bare(one)));
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(FILE, &text).unwrap();
    }
    assert!(std::fs::read_to_string(FILE).unwrap() == text, "run this test with UPDATE_TYPES=1 to rewrite {FILE}");
}
