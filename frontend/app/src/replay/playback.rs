//! Where on the timeline the viewer is, and how that changes.

use std::rc::Rc;

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::timeline::Timeline;

pub const SPEEDS: [u8; 4] = [1, 3, 10, 30];
const TICK_MS: u32 = 50;
/// The first speed offered is the slowest that shows the match within this time.
const COMFORTABLE_LENGTH_MS: f64 = 75_000.0;
/// Above normal speed, nobody waits longer than this for a move.
const LONGEST_WAIT_MS: f64 = 2_000.0;

#[derive(Clone, PartialEq)]
pub struct Playback {
    pub timeline: Rc<Timeline>,
    /// Kept beside the time, since several moves can share a millisecond.
    pub index: usize,
    pub time_ms: f64,
    pub playing: bool,
    pub speed: u8,
}

#[derive(Clone, Copy)]
pub enum Command {
    PlayOrPause,
    Start,
    Back,
    Forward,
    End,
    Seek(f64),
    Speed(u8),
    Tick,
}

/// Opens on the final position.
#[hook]
pub fn use_playback(timeline: &Rc<Timeline>) -> UseReducerHandle<Playback> {
    let playback = use_reducer(|| {
        let fits = |&speed: &u8| timeline.duration_ms / f64::from(speed) <= COMFORTABLE_LENGTH_MS;
        let speed = SPEEDS.into_iter().find(fits).unwrap_or(SPEEDS[SPEEDS.len() - 1]);
        Playback {
            timeline: timeline.clone(),
            index: timeline.last_index(),
            time_ms: timeline.duration_ms,
            playing: false,
            speed,
        }
    });
    let dispatcher = playback.dispatcher();
    use_effect_with(playback.playing, |playing| {
        let timer = playing.then(|| Interval::new(TICK_MS, move || dispatcher.dispatch(Command::Tick)));
        move || drop(timer)
    });
    playback
}

impl Playback {
    fn is_at_end(&self) -> bool {
        self.index == self.timeline.last_index() && self.time_ms >= self.timeline.duration_ms
    }

    fn paused_on(&self, index: usize) -> Self {
        let time_ms =
            self.timeline.frames.get(index).map_or(self.timeline.duration_ms, |frame| frame.time_ms);
        Self { index: index.min(self.timeline.last_index()), time_ms, playing: false, ..self.clone() }
    }

    fn at(&self, time_ms: f64) -> Self {
        // The panic message of `clamp` would bring the code that prints floats, which is large.
        let time_ms = time_ms.max(0.0).min(self.timeline.duration_ms);
        let playing = self.playing && time_ms < self.timeline.duration_ms;
        Self { index: self.timeline.index_at(time_ms), time_ms, playing, ..self.clone() }
    }

    fn ticked(&self) -> Self {
        let speed = f64::from(self.speed);
        let next_move_ms = self.paused_on(self.index + 1).time_ms;
        let skipped_to = if self.speed > 1 { next_move_ms - LONGEST_WAIT_MS * speed } else { 0.0 };
        self.at((self.time_ms + f64::from(TICK_MS) * speed).max(skipped_to))
    }
}

impl Reducible for Playback {
    type Action = Command;

    fn reduce(self: Rc<Self>, command: Command) -> Rc<Self> {
        Rc::new(match command {
            Command::PlayOrPause if self.is_at_end() => Self { playing: true, ..self.paused_on(0) },
            Command::PlayOrPause => Self { playing: !self.playing, ..(*self).clone() },
            Command::Start => self.paused_on(0),
            Command::Back => self.paused_on(self.index.saturating_sub(1)),
            Command::Forward => self.paused_on(self.index + 1),
            Command::End => self.paused_on(usize::MAX),
            Command::Seek(time_ms) => self.at(time_ms),
            Command::Speed(speed) => Self { speed, ..(*self).clone() },
            Command::Tick if self.playing => self.ticked(),
            Command::Tick => return self,
        })
    }
}
