//! What the board shows at this moment, on its way to the game's real position.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use match3::{Event, Pos, Snapshot};
use yew::prelude::*;

use crate::beat::{Beat, beats};
use crate::scoreboard::scoreboard;

const REMEMBERED_BEATS: usize = 4;

#[derive(Clone, PartialEq)]
pub struct Scene {
    /// Its status stays as it was until the move has played out.
    pub shown: Snapshot,
    script: Rc<Script>,
    step: usize,
    speed: f64,
}

#[derive(PartialEq)]
struct Script {
    serial: u32,
    beats: Vec<Beat>,
    end: Snapshot,
}

impl Scene {
    /// Whether the board has caught up with the game.
    pub fn is_settled(&self) -> bool {
        self.beat().is_none()
    }

    pub fn scoreboard(&self) -> Html {
        scoreboard(self.shown.moves_left, &self.shown.goals, self.shown.score)
    }

    /// Differs from one position of the game to the next.
    pub(crate) fn serial(&self) -> u32 {
        self.script.serial
    }

    /// Whether a cell already shows what it will hold once the board has settled.
    pub(crate) fn is_final(&self, at: Pos) -> bool {
        self.shown.board.get(at) == self.script.end.board.get(at)
    }

    pub(crate) fn events(&self) -> &[Event] {
        self.beat().map_or(&[], |beat| &beat.events)
    }

    /// The events of this beat and the few before it, each with its key.
    pub(crate) fn recent(&self) -> impl Iterator<Item = (String, &[Event])> {
        let steps = self.step.saturating_sub(REMEMBERED_BEATS)..=self.step;
        steps.filter_map(|step| Some((self.key_of(step), self.script.beats.get(step)?.events.as_slice())))
    }

    /// Differs from beat to beat, so that elements are made anew and their animations start over.
    pub(crate) fn key(&self) -> String {
        self.key_of(self.step)
    }

    fn key_of(&self, step: usize) -> String {
        format!("{}.{step}", self.script.serial)
    }

    pub(crate) fn beat_ms(&self) -> Option<u32> {
        self.beat().map(|beat| (beat.duration_ms / self.speed) as u32)
    }

    fn beat(&self) -> Option<&Beat> {
        self.script.beats.get(self.step)
    }
}

/// Follows `position`. When it changes and `events` lead there from the one before, they are played out at
/// `speed` times the usual pace. Any other change, such as a step back in a replay, shows at once.
#[hook]
pub fn use_scene(position: &Snapshot, events: &[Event], speed: f64) -> Scene {
    let latest = use_mut_ref(|| Rc::new(Script { serial: 0, beats: Vec::new(), end: position.clone() }));
    let script = follow(&mut latest.borrow_mut(), position, events);
    let reached = use_state(Reached::default);
    let step = if reached.serial == script.serial { reached.step } else { 0 };
    let shown = script.beats.get(step).map_or(position, |beat| &beat.after).clone();
    let scene = Scene { shown, script, step, speed };

    let beat_ms = scene.beat_ms();
    use_effect_with((scene.serial(), step), move |&(serial, step)| {
        let next = Reached { serial, step: step + 1 };
        let timer = beat_ms.map(|ms| Timeout::new(ms, move || reached.set(next)));
        move || drop(timer)
    });
    scene
}

/// How far a script has been played.
#[derive(Default)]
struct Reached {
    serial: u32,
    step: usize,
}

/// Replaces `script` with one that leads on to `position`, unless it ends there.
fn follow(script: &mut Rc<Script>, position: &Snapshot, events: &[Event]) -> Rc<Script> {
    if script.end != *position {
        let beats = if wants_stillness() { Vec::new() } else { beats(&script.end, events, position) };
        *script = Rc::new(Script { serial: script.serial + 1, beats, end: position.clone() });
    }
    script.clone()
}

fn wants_stillness() -> bool {
    window()
        .match_media("(prefers-reduced-motion: reduce)")
        .ok()
        .flatten()
        .is_some_and(|query| query.matches())
}
