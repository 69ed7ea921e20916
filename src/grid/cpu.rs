//! Runs the same source with wider registers where the processor has them.
//!
//! ```text
//! plain   | word | word |                 two words a step
//! AVX2    | word | word | word | word |   four
//! ```

/// Calls `work`, compiled a second time for AVX2 and chosen at run time.
/// Only code inlined into `work` gains, hence the `#[inline(always)]`s. Each
/// copy adds to the build time, so a function that calls this is `#[inline(never)]`.
#[inline(always)]
pub fn fastest<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt")
    {
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        unsafe fn wide<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the processor has these features.
        return unsafe { wide(work) };
    }
    work()
}
