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
    /** The fields from here on are present only when they are new. */
    rule?: string;
    /** For the page's board, the JSON of the fields of its status that have changed. */
    statusChanges?: string;
    failure?: Pick<Failure, "message" | "kind">;
}
"#;

pub fn frame(frame: Frame, board: &Board, is_revised: bool, status_changes: Option<String>) -> JsValue {
    let (run, timeline, pace) = (board.run(), board.run().timeline(), board.pace());
    object(&[
        ("scene", scene(frame.scene)),
        ("generation", bigint(run.generation()).into()),
        ("population", bigint(&run.universe().population()).into()),
        ("earliest", bigint(timeline.earliest()).into()),
        ("furthest", bigint(timeline.furthest()).into()),
        ("start", timeline.start().map(|start| bigint(&start.generation)).into()),
        ("running", pace.is_running().into()),
        ("speed", pace.speed().into()),
        ("reached", pace.actual_speed().into()),
        ("progress", frame.progress.into()),
        ("revision", run.revision().into()),
        ("rule", is_revised.then(|| run.rule().to_string()).into()),
        ("statusChanges", status_changes.into()),
        ("failure", frame.failure.map(|error| object(&Failure::from(error).fields())).into()),
    ])
}
