//! What a game sounds like to the one who plays it.

use kit::sound::{Tune, play};
use match3::{Event, EventKind, Status};
use yew::prelude::*;

use crate::scene::Scene;

/// Each link of a chain rings a step higher.
const SCALE: &[f32] = &[392.0, 440.0, 523.0, 587.0, 659.0, 784.0, 880.0, 1047.0];
const BLAST: Tune = Tune { pitches: &[196.0, 131.0, 98.0], ring_s: 0.3 };
const WON: Tune = Tune { pitches: &[523.0, 659.0, 784.0, 1047.0], ring_s: 0.6 };
const LOST: Tune = Tune { pitches: &[330.0, 294.0, 220.0], ring_s: 0.5 };
/// Notes that come quicker than this are only noise.
const SHORTEST_BEAT_MS: u32 = 50;

/// What was true of the game when a tune was last chosen.
#[derive(Clone, Copy)]
struct Heard {
    moves_left: u32,
    status: Status,
}

#[hook]
pub fn use_sound(scene: &Scene) {
    let now = Heard { moves_left: scene.shown.moves_left, status: scene.shown.status };
    let heard = use_mut_ref(|| now);
    let is_long_enough = scene.beat_ms().is_some_and(|ms| ms >= SHORTEST_BEAT_MS);
    let of_beat = tune(scene.events()).filter(|_| is_long_enough);
    use_effect_with(scene.key(), move |_| {
        let before = heard.replace(now);
        let of_move = (now.moves_left < before.moves_left).then_some(Tune::TAP);
        let tune = match (before.status, now.status) {
            (Status::Playing, Status::Won) => Some(WON),
            (Status::Playing, Status::Lost) => Some(LOST),
            _ => of_beat.or(of_move),
        };
        play(tune.into_iter().collect());
    });
}

fn tune(events: &[Event]) -> Option<Tune> {
    events.iter().find_map(|event| match event.kind {
        EventKind::SpecialFired { .. } => Some(BLAST),
        EventKind::Cleared { .. } => {
            let step = usize::from(event.phase).min(SCALE.len() - 1);
            Some(Tune { pitches: &SCALE[step..=step], ring_s: 0.22 })
        }
        _ => None,
    })
}
