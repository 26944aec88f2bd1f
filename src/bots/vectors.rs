//! Running a loop with the widest vector instructions that the processor has.

use pulp::{Arch, Simd, WithSimd};

/// Only what is inlined into `work` gains, so mark it `#[inline(always)]`. Keep to integers, or
/// to floats that are never summed across a vector, so that its width cannot change a result.
pub fn with_vectors<T>(work: impl FnOnce() -> T) -> T {
    // Given a closure itself, `dispatch` calls it through a shim that is compiled without them.
    struct Work<F>(F);

    impl<T, F: FnOnce() -> T> WithSimd for Work<F> {
        type Output = T;

        #[inline(always)]
        fn with_simd<S: Simd>(self, _: S) -> T {
            (self.0)()
        }
    }

    Arch::new().dispatch(Work(work))
}
