//! A scene as a plain object, which can cross to the page.

use super::values::object;
use js_sys::{Array, Float32Array, Uint8ClampedArray};
use lifeboard_core::view::{Colour, Overlay, OverlayKind, Scene};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Lengths are in device pixels, and a colour is 0xRRGGBBAA. */
export interface Scene {
    width: number;
    height: number;
    /** Device pixels to a CSS pixel. */
    ratio: number;
    background: number;
    grid: number;
    gridOpacity: number;
    /** The corner of the first dot, a dot's width, and how far each row lies below and left of the one above. */
    x: number;
    y: number;
    pitch: number;
    rise: number;
    slant: number;
    hasHexagons: boolean;
    hasRoundCells: boolean;
    /** The first cell of that dot, and how many cells wide a dot is. */
    left: number;
    top: number;
    span: number;
    /** The painted dots as RGBA, in rows of `columns`. The first is the dot at `column` and `row`. */
    dots: Uint8ClampedArray<ArrayBuffer>;
    columns: number;
    column: number;
    row: number;
    overlays: Overlay[];
}
export interface Overlay {
    kind: "edge" | "joinedEdge" | "outline" | "dots" | "crosses" | "label" | "caption" | "arrow" | "line";
    size: number;
    text: string;
    colour: number;
    /** The points as x, y, x, y and so on. Two NaNs end each path. */
    points: Float32Array;
}
"#;

fn colour(colour: Colour) -> JsValue {
    u32::from_be_bytes(colour).into()
}

fn overlay(overlay: &Overlay) -> JsValue {
    let mut points = Vec::new();
    for path in &overlay.paths {
        path.iter().for_each(|point| points.extend([point.x as f32, point.y as f32]));
        points.extend([f32::NAN; 2]);
    }
    let kind = match overlay.kind {
        OverlayKind::Edge => "edge",
        OverlayKind::JoinedEdge => "joinedEdge",
        OverlayKind::Outline => "outline",
        OverlayKind::Dots => "dots",
        OverlayKind::Crosses => "crosses",
        OverlayKind::Label => "label",
        OverlayKind::Caption => "caption",
        OverlayKind::Arrow => "arrow",
        OverlayKind::Line => "line",
    };
    object(&[
        ("kind", kind.into()),
        ("size", overlay.size.into()),
        ("text", overlay.text.as_str().into()),
        ("colour", colour(overlay.colour)),
        ("points", Float32Array::from(&points[..]).into()),
    ])
}

pub fn scene(scene: Scene) -> JsValue {
    let (layout, theme) = (scene.layout(), scene.palette.theme);
    let (dots, [column, row], columns) = scene.raster.crop();
    object(&[
        ("width", scene.size[0].into()),
        ("height", scene.size[1].into()),
        ("ratio", scene.ratio.into()),
        ("background", colour(theme.background)),
        ("grid", colour(theme.grid)),
        ("gridOpacity", scene.grid_opacity.into()),
        ("x", layout.offset[0].into()),
        ("y", layout.offset[1].into()),
        ("pitch", layout.pitch.into()),
        ("rise", layout.rise.into()),
        ("slant", layout.slant().into()),
        ("hasHexagons", layout.has_hexagons().into()),
        ("hasRoundCells", scene.has_round_cells.into()),
        ("left", (layout.corner.x as f64).into()),
        ("top", (layout.corner.y as f64).into()),
        ("span", f64::from(layout.shrink).exp2().into()),
        ("dots", Uint8ClampedArray::from(dots.as_flattened()).into()),
        ("columns", columns.into()),
        ("column", column.into()),
        ("row", row.into()),
        ("overlays", scene.overlays.iter().map(overlay).collect::<Array>().into()),
    ])
}
