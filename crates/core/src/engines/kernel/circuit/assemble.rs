//! Writes a circuit as a WebAssembly module, with a local for each wire and an instruction for each gate.
//!
//! The module does all of [`Kernel::step`](crate::engines::kernel::Kernel::step), with the circuit written out for each
//! of a plane's eight vectors. A row of cells is then fetched once, and serves the rows above and below it too.

use super::gates::{CELLS, Gate, Operation};
use crate::engines::kernel::Changes;
use std::mem::offset_of;
use wasm_encoder::{
    CodeSection, EntityType, ExportKind, ExportSection, Function, FunctionSection, ImportSection, InstructionSink,
    MemArg, MemArgTarget, MemoryType, Module, TypeSection, ValType,
};

// The indices of the function's three parameters and of its locals. The locals are the addresses of the nine planes,
// the union of the changes so far, the west, centre and east of each of ten vectors, and the gates' wires.
const AROUND: u32 = 0;
const TARGET: u32 = 1;
const CHANGES: u32 = 2;
const PLANES: u32 = 3;
const ALL: u32 = PLANES + 9;
const ROWS: u32 = ALL + 1;
const WIRES: u32 = ROWS + 30;

/// The size of a vector in bytes.
const VECTOR: usize = 16;

fn at(offset: usize) -> MemArg {
    MemArg { offset: offset as u64, align: 0, target: MemArgTarget::Memory(0), ordering: None }
}

/// Emits code that pushes vector `i`, numbered as in `Rows::among`, of the left (0), middle (1) or right (2) column of
/// planes.
fn vector(code: &mut InstructionSink, column: u32, i: usize) {
    let mut load =
        |row: u32, vector: usize| _ = code.local_get(PLANES + 3 * row + column).v128_load(at(vector * VECTOR));
    let (rows, vector, skipped) = match i {
        0 => ([0, 1], 7, 12),
        9 => ([1, 2], 0, 4),
        _ => return load(1, i - 1),
    };
    rows.into_iter().for_each(|row| load(row, vector));
    code.i8x16_shuffle(std::array::from_fn(|byte| skipped + byte as u8));
}

/// Emits code that fills the west, centre and east locals of vector `i`.
fn fetch(code: &mut InstructionSink, i: usize) {
    let [west, centre, east] = [0, 1, 2].map(|cell| ROWS + 3 * i as u32 + cell);
    vector(code, 1, i);
    code.local_tee(centre).i32_const(1).i32x4_shl();
    vector(code, 0, i);
    code.i32_const(31).i32x4_shr_u().v128_or().local_set(west).local_get(centre).i32_const(1).i32x4_shr_u();
    vector(code, 2, i);
    code.i32_const(31).i32x4_shl().v128_or().local_set(east);
}

fn step(gates: &[Gate]) -> Function {
    let mut step = Function::new([(9, ValType::I32), (WIRES - ALL + gates.len() as u32, ValType::V128)]);
    let code = &mut step.instructions();
    for plane in 0..9 {
        code.local_get(AROUND).i32_load(at(4 * plane as usize)).local_set(PLANES + plane);
    }
    (0..2).for_each(|i| fetch(code, i));
    for i in 0..8 {
        fetch(code, i + 2);
        // The first nine wires are the cells of the 3x3 square, from the south-east back to the north-west.
        let local =
            |wire: usize| if wire < CELLS { ROWS + (3 * i + 8 - wire) as u32 } else { WIRES + (wire - CELLS) as u32 };
        for (index, &Gate { operation, inputs: [a, b] }) in gates.iter().enumerate() {
            code.local_get(local(a)).local_get(local(b));
            match operation {
                Operation::And => code.v128_and(),
                Operation::AndNot => code.v128_andnot(),
                Operation::Or => code.v128_or(),
                Operation::Xor => code.v128_xor(),
            };
            code.local_set(local(CELLS + index));
        }
        let (answer, changed) = (local(CELLS + gates.len() - 1), local(CELLS - 1));
        code.local_get(TARGET).v128_load(at(i * VECTOR)).local_get(answer).v128_xor().local_set(changed);
        code.local_get(TARGET).local_get(answer).v128_store(at(i * VECTOR));
        code.local_get(CHANGES).local_get(ALL).local_get(changed).v128_or().local_tee(ALL);
        code.v128_store(at(offset_of!(Changes, all)));
        if i == 0 || i == 7 {
            let end = if i == 0 { offset_of!(Changes, first) } else { offset_of!(Changes, last) };
            code.local_get(CHANGES).local_get(changed).v128_store(at(end));
        }
    }
    code.end();
    step
}

/// The bytes of the circuit's module, which imports `host.memory` and exports `run`.
pub fn assemble(gates: &[Gate]) -> Vec<u8> {
    let memory = MemoryType { minimum: 0, maximum: None, memory64: false, shared: false, page_size_log2: None };
    let (mut types, mut module) = (TypeSection::new(), Module::new());
    types.ty().function([ValType::I32; 3], []);
    module
        .section(&types)
        .section(ImportSection::new().import("host", "memory", EntityType::Memory(memory)))
        .section(FunctionSection::new().function(0))
        .section(ExportSection::new().export("run", ExportKind::Func, 0))
        .section(CodeSection::new().function(&step(gates)));
    module.finish()
}
