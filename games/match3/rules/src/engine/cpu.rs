//! Instructions that only some processors have, detected at run time. They change the speed and nothing else.
//!
//! Plain x86-64 cannot count bits in one step, as Arm and Wasm can. Newer x86-64 can, and can also move scattered
//! bits and work on four words at once.

#[cfg(not(target_arch = "x86_64"))]
pub(crate) use other::Cpu;
#[cfg(target_arch = "x86_64")]
pub(crate) use x86::Cpu;

/// Keeps one copy of the work, instead of one for each caller.
#[inline(never)]
fn plainly<T>(work: impl FnOnce(Cpu) -> T) -> T {
    work(Cpu::PLAIN)
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::{_pdep_u64, _pext_u64};

    use fearless_simd::{Avx2, Level, Simd, kernel};

    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Cpu(Option<Modern>);

    impl Cpu {
        pub const PLAIN: Self = Self(None);

        pub fn detect() -> Self {
            // Before Zen 3, which brought VAES, AMD's `pext` and `pdep` take hundreds of cycles.
            let is_early_amd = is_x86_feature_detected!("sse4a") && !is_x86_feature_detected!("vaes");
            // The AVX2 level includes `popcnt` and BMI2.
            Self(Level::new().as_avx2().filter(|_| !is_early_amd).map(|simd| Modern { simd }))
        }

        /// Runs `work` as compiled for this processor, which reaches only as far as the code is inlined.
        /// The `Cpu` that it is handed is a constant, so asking that one costs nothing.
        #[inline(always)]
        pub fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
            match self.0 {
                Some(modern) => modern.simd.vectorize(
                    #[inline(always)]
                    move || work(Self(Some(modern))),
                ),
                None => super::plainly(work),
            }
        }

        #[inline(always)]
        pub fn modern(self) -> Option<Modern> {
            self.0
        }
    }

    /// Proof that the processor has AVX2, and a quick BMI2.
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Modern {
        pub simd: Avx2,
    }

    impl Modern {
        /// Packs the bits at some places into the lowest ones.
        #[inline(always)]
        pub fn gather(self, bits: u64, places: u64) -> u64 {
            kernel!(
                #[inline(always)]
                fn pext(modern: Avx2, bits: u64, places: u64) -> u64 {
                    _pext_u64(bits, places)
                }
            );
            pext(self.simd, bits, places)
        }

        /// Hands the lowest bits out to some places.
        #[inline(always)]
        pub fn scatter(self, bits: u64, places: u64) -> u64 {
            kernel!(
                #[inline(always)]
                fn pdep(modern: Avx2, bits: u64, places: u64) -> u64 {
                    _pdep_u64(bits, places)
                }
            );
            pdep(self.simd, bits, places)
        }
    }
}

#[cfg(not(target_arch = "x86_64"))]
mod other {
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Cpu;

    impl Cpu {
        pub const PLAIN: Self = Self;

        pub fn detect() -> Self {
            Self::PLAIN
        }

        #[inline(always)]
        pub fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
            super::plainly(work)
        }

        #[inline(always)]
        pub fn modern(self) -> Option<Modern> {
            None
        }
    }

    #[derive(Clone, Copy)]
    pub(crate) enum Modern {}

    impl Modern {
        pub fn gather(self, _: u64, _: u64) -> u64 {
            match self {}
        }

        pub fn scatter(self, _: u64, _: u64) -> u64 {
            match self {}
        }
    }
}

/// Games are equal whatever they run on.
impl PartialEq for Cpu {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Cpu {}
