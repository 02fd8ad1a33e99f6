//! Trying many moves from one position.

#[cfg(target_arch = "x86_64")]
use super::lines::Runs;
use super::refills::Playback;
use super::{Action, Bits, Cpu, Layout, Legal, Outcome, Silent, State, Tape};

/// Plays a move from the start of the tape. Returns the position before any shuffle.
#[inline]
pub(crate) fn try_one<B: Bits>(
    layout: &Layout<B>,
    state: &State<B>,
    action: Action,
    tape: &mut Tape,
) -> State<B> {
    let mut next = *state;
    next.play(layout, action, &mut Playback::new(tape), &mut Silent);
    next
}

/// Reports the outcome of [`try_one`] for each move, in order. With it comes a test that passes for nearly
/// every position that has a move, and never for one that needs a shuffle.
#[inline(always)]
pub(crate) fn try_all<B: Bits>(
    cpu: Cpu,
    layout: &Layout<B>,
    state: &State<B>,
    actions: &[Action],
    tape: &mut Tape,
    mut report: impl FnMut(Action, Outcome, &dyn Fn() -> bool),
) {
    #[cfg(target_arch = "x86_64")]
    if let Some(modern) = cpu.modern()
        && B::WORDS == 1
        && !Runs::find(layout, &state.planes).any()
    {
        use super::lanes::{LANES, Lanes};
        tape.prepare(cpu, layout.palette);
        let mut spare = *state;
        for actions in actions.chunks(LANES) {
            let mut lanes = Lanes::new(modern.simd, layout, state);
            lanes.play(cpu, actions, tape, &mut spare);
            lanes.report(actions, &mut report);
        }
        return;
    }
    for &action in actions {
        let mut next = state.duplicate();
        next.play_inline(cpu, layout, action, &mut Playback::new(tape), &mut Silent);
        report(action, Outcome::from(&next), &|| Legal::exists(layout, &next.planes));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::{Rng, Stream};
    use crate::{Level, Status, builtin_levels};

    /// Standing lines, boxes beside ice, two layers of everything, and cascades long enough to pass the tape's head.
    const AWKWARD: &str = "size 8 8\nmoves 30\ncolors 3\ngoal color 1 900\ngoal color 1 20\ngoal grass 9\ngoal ice 9\ngoal box 7
        grid\n0 0 0 . . . . .\n. B 1I 1I 1I B . .\n.G .G . . . . # .\n. . .Gi . - . . .\n. b . . . .I B .
        . . . .g . . . .\n# . . . . .G . .\n. . .I . . . . #";

    #[test]
    fn trying_all_moves_with_this_processors_help_is_trying_each_without() {
        let levels = builtin_levels().iter().map(|builtin| builtin.text).chain([AWKWARD]);
        for level in levels
            .map(|text| Level::parse(text).unwrap())
            .filter(|level| level.width() * level.height() <= 64)
        {
            let layout = Layout::<u64>::new(&level);
            let mut plain = layout.clone();
            plain.cpu = Cpu::PLAIN;
            for seed in 0..20 {
                let (mut rng, mut actions) = (Rng::new(seed, Stream::Board), Vec::new());
                let (mut state, mut legal) = State::deal(&layout, &mut rng);
                while state.status == Status::Playing {
                    legal.list(&plain, &mut actions);
                    let future = Rng::new(rng.seed(), Stream::LookAhead);
                    let mut expected = actions.iter().map(|&action| {
                        let mut next = state;
                        next.play(&plain, action, &mut future.clone(), &mut Silent);
                        (action, Outcome::from(&next), Legal::exists(&plain, &next.planes))
                    });
                    let tape = &mut Tape::new(future.clone());
                    try_all(
                        layout.cpu,
                        &layout,
                        &state,
                        &actions,
                        tape,
                        |action, outcome, surely_has_move| {
                            let (expected_action, expected_outcome, has_move) = expected.next().unwrap();
                            assert_eq!((action, outcome), (expected_action, expected_outcome));
                            assert!(has_move || !surely_has_move());
                        },
                    );
                    assert!(expected.next().is_none());
                    state.play(&layout, rng.pick(&actions).unwrap(), &mut rng, &mut Silent);
                    legal = state.ensure_a_move(&layout, &mut rng, &mut Silent);
                }
            }
        }
    }
}
