//! Large tables, and two hints to the hardware that make them faster.

/// Room for `len` items, if the system grants it. Pages are only touched as the vector fills.
pub fn reserve<T>(len: usize) -> Option<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).ok()?;
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(items.spare_capacity_mut());
    Some(items)
}

/// With small pages, nearly every probe of a table would miss the address cache too.
#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "the standard library has no madvise")]
fn ask_for_huge_pages<T>(items: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = items.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    if let Some(length) = size_of_val(items).checked_sub(skipped) {
        // SAFETY: the range lies in `items`, and this advice never changes what memory holds.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}

/// Starts to fetch `item` into the cache, where the processor has a way to ask.
#[inline(always)]
#[allow(unsafe_code, reason = "there is no safe prefetch on stable Rust")]
pub fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch has no visible effect.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}
