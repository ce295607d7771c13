//! Where the allocator gets its memory.

use std::alloc::Layout;
use std::arch::wasm32::{memory_grow, memory_size};
use std::ptr::NonNull;
use talc::base::Talc;
use talc::base::binning::Binning;
use talc::cell::TalcSyncCell;
use talc::source::Source;
use talc::wasm::WasmBinning;

const PAGE: usize = 1 << 16;
/// Once the memory has about this many pages, each growth can set off a JavaScript garbage collection. From there on it
/// therefore grows by at least its size divided by `SHARE`.
const LARGE: usize = 512;
const SHARE: usize = 16;

/// This allocator is used because it lets [`Pages`] decide how the memory grows, which the standard one does not.
#[global_allocator]
static ALLOCATOR: TalcSyncCell<Pages, WasmBinning> = TalcSyncCell::new_wasm(Pages { end: None });

#[derive(Debug)]
struct Pages {
    end: Option<NonNull<u8>>,
}

// SAFETY: it does not allocate.
unsafe impl Source for Pages {
    fn acquire<B: Binning>(talc: &mut Talc<Self, B>, layout: Layout) -> Result<(), ()> {
        // The allocator asks again if its own bookkeeping leaves this short.
        let (needed, size) = (layout.size() / PAGE + 1, memory_size::<0>());
        let ample = needed.max(if size < LARGE { 0 } else { size / SHARE });
        let pages = [ample, needed].into_iter().find(|&pages| memory_grow::<0>(pages) != usize::MAX).ok_or(())?;
        let (start, bytes) = ((size * PAGE) as *mut u8, pages * PAGE);
        // SAFETY: the pages are new, so nothing else uses them. The last byte of all has no address after it.
        talc.source.end = unsafe {
            match talc.source.end.filter(|end| end.as_ptr() == start) {
                Some(end) => Some(talc.extend(end, start.addr().saturating_add(bytes) as *mut u8)),
                None => talc.claim(start, bytes),
            }
        };
        Ok(())
    }
}
