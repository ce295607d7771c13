//! Identify and census keep within the memory limit. The allocator counts for the whole process, so
//! this file has one test.
#![cfg(not(target_arch = "wasm32"))]

use lifeboard::{Error, Universe};
use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call is passed on unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(HELD.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

fn filled(rule: &str, side: i128, mut is_live: impl FnMut(i128, i128) -> bool) -> Universe {
    let mut universe = Universe::new(rule).unwrap();
    for (x, y) in (0..side * side).map(|at| (at % side, at / side)).filter(|&(x, y)| is_live(x, y)) {
        universe.set(x - side / 2, y - side / 2, 1).unwrap();
    }
    universe
}

#[test]
fn an_analysis_answers_within_the_memory_limit_or_says_that_it_cannot() {
    type Analysis = fn(&Universe) -> Option<Error>;
    let analyses: [(&str, Analysis); 2] = [("census", |it| it.census().err()), ("identify", |it| it.identify().err())];
    let mut random = fastrand::Rng::with_seed(1970);
    let mut outcomes = Vec::new();
    for (name, mut universe) in [
        ("blocks", filled("B3/S23", 240, |x, y| x % 4 < 2 && y % 4 < 2)),
        ("scattered blinkers", filled("B3/S23", 1500, |x, y| x % 50 < 3 && y % 50 == 0)),
        ("a soup on a torus", filled("B3/S23:T100,100", 100, |_, _| random.bool())),
        ("an explosion", filled("B2/S", 20, |_, _| random.bool())),
        ("an explosion with many states", filled("12345/2/200", 20, |_, _| random.bool())),
    ] {
        for limit in [1 << 20, 3 << 20, 8 << 20] {
            universe.set_memory_limit(limit).unwrap();
            for (question, analyse) in analyses {
                let before = HELD.load(Relaxed);
                PEAK.store(before, Relaxed);
                let (error, peak) = (analyse(&universe), PEAK.load(Relaxed) - before);
                assert!(peak <= limit, "{question} of {name} took {peak} bytes of {limit}");
                assert!(error.iter().all(|error| *error == Error::Memory { limit }), "{error:?}");
                outcomes.push((question, error.is_none()));
            }
        }
    }
    for (question, _) in analyses {
        assert!(outcomes.contains(&(question, true)) && outcomes.contains(&(question, false)));
    }
}
