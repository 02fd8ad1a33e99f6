//! Where the colours of new pieces come from.

use super::Cpu;
use super::planes::code_at;
use crate::rng::{Palette, Rng};

/// Up to 64 colours, as the three planes of their binary digits, with the first colour in the lowest bit.
pub(crate) type Colors = [u64; 3];

pub(crate) trait Refills {
    /// The next `count` colours, each from a palette of the lowest colours. Any bits above them mean nothing.
    fn next(&mut self, cpu: Cpu, count: u32, palette: Palette) -> Colors;
}

impl Refills for Rng {
    #[inline(always)]
    fn next(
        &mut self,
        #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))] cpu: Cpu,
        count: u32,
        palette: Palette,
    ) -> Colors {
        #[cfg(target_arch = "x86_64")]
        if let Some(modern) = cpu.modern()
            && let Some(colors) = self.digits_below(modern.simd, count, palette.count_ones())
        {
            return colors;
        }
        one_by_one(self, count, palette)
    }
}

#[inline(never)]
fn one_by_one(rng: &mut Rng, count: u32, palette: Palette) -> Colors {
    // A copy can stay in registers, in Wasm too.
    let mut local = rng.clone();
    let colors = pack(count, || local.color(palette));
    *rng = local;
    colors
}

/// Collects `count` single colours.
#[inline(always)]
pub(super) fn pack(count: u32, mut next_color: impl FnMut() -> u8) -> Colors {
    let mut planes = [0; 3];
    for place in 0..count {
        let color = u64::from(next_color());
        planes = std::array::from_fn(|digit| planes[digit] | (color >> digit & 1) << place);
    }
    planes
}

/// A generator's colours, drawn when first needed and kept, so that many moves can be tried on them.
pub(crate) struct Tape {
    rng: Rng,
    /// The first colours, which are nearly always enough, and how many of them are drawn.
    head: Colors,
    in_head: u32,
    tail: Vec<u8>,
}

impl Tape {
    /// The head is drawn this many colours at a time: a full stock where they are drawn in vectors.
    const BATCH: u32 = if cfg!(target_arch = "x86_64") { 24 } else { 8 };
    const HEAD: u32 = 48;

    pub fn new(rng: Rng) -> Self {
        Self { rng, head: [0; 3], in_head: 0, tail: Vec::new() }
    }

    /// Draws the first colours now, so that the first move does not stop for them.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub fn prepare(&mut self, cpu: Cpu, palette: Palette) {
        self.draw_head(cpu, 1, palette);
    }

    /// The next `count` colours for a reader that has `used` some already.
    #[inline(always)]
    pub fn read(&mut self, cpu: Cpu, used: &mut u32, count: u32, palette: Palette) -> Colors {
        let start = *used;
        *used += count;
        if *used > self.in_head {
            self.draw_head(cpu, *used, palette);
            if *used > Self::HEAD {
                return self.read_into_tail(start, count, palette);
            }
        }
        self.head.map(|plane| plane >> start)
    }

    #[cold]
    #[inline(never)]
    fn draw_head(&mut self, cpu: Cpu, end: u32, palette: Palette) {
        cpu.run(
            #[inline(always)]
            move |cpu| {
                while self.in_head < end.min(Self::HEAD) {
                    for (plane, drawn) in self.head.iter_mut().zip(self.rng.next(cpu, Self::BATCH, palette)) {
                        *plane |= (drawn % (1 << Self::BATCH)) << self.in_head;
                    }
                    self.in_head += Self::BATCH;
                }
            },
        );
    }

    #[cold]
    #[inline(never)]
    fn read_into_tail(&mut self, start: u32, count: u32, palette: Palette) -> Colors {
        let length = self.tail.len().max((start + count - Self::HEAD) as usize);
        self.tail.resize_with(length, || self.rng.color(palette));
        let mut kept = (start..).map(|place| match place.checked_sub(Self::HEAD) {
            Some(beyond) => self.tail[beyond as usize],
            None => code_at(&self.head, place),
        });
        pack(count, || kept.next().unwrap_or_default())
    }
}

/// One run through a tape.
pub(super) struct Playback<'a> {
    tape: &'a mut Tape,
    used: u32,
}

impl<'a> Playback<'a> {
    pub fn new(tape: &'a mut Tape) -> Self {
        Self { tape, used: 0 }
    }
}

impl Refills for Playback<'_> {
    #[inline(always)]
    fn next(&mut self, cpu: Cpu, count: u32, palette: Palette) -> Colors {
        self.tape.read(cpu, &mut self.used, count, palette)
    }
}
