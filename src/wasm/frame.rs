//! A frame as a plain object, which can cross to the page.

use super::scene::scene;
use super::values::{Failure, bigint, object};
use lifeboard_core::playback::{Board, Frame};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Frame {
    scene: Scene;
    generation: bigint;
    population: bigint;
    earliest: bigint;
    furthest: bigint;
    /** The generation of the starting cells, if there have been any. */
    start?: bigint;
    running: boolean;
    speed: number;
    reached?: number;
    progress?: number;
    revision: number;
    document: number;
    /** The fields from here on are present only when they are new. */
    rule?: string;
    name?: string;
    notice?: string;
    failure?: Pick<Failure, "message" | "kind">;
}
"#;

pub fn frame(frame: Frame, board: &Board, is_revised: bool) -> JsValue {
    let (universe, timeline) = (&board.universe, &board.timeline);
    let notice_or_failure = match frame.notice {
        Some(Err(error)) => ("failure", object(&Failure::from(error).fields())),
        notice => ("notice", notice.and_then(Result::ok).into()),
    };
    object(&[
        ("scene", scene(frame.scene)),
        ("generation", bigint(universe.generation()).into()),
        ("population", bigint(&frame.population).into()),
        ("earliest", bigint(timeline.earliest()).into()),
        ("furthest", bigint(timeline.furthest()).into()),
        ("start", timeline.start().map(|start| bigint(&start.generation)).into()),
        ("running", frame.running.into()),
        ("speed", frame.speed.into()),
        ("reached", frame.reached.into()),
        ("progress", frame.progress.into()),
        ("revision", frame.revision.into()),
        ("document", frame.document.into()),
        ("rule", is_revised.then(|| universe.rule().to_string()).into()),
        ("name", is_revised.then(|| universe.about().name.clone()).into()),
        notice_or_failure,
    ])
}
