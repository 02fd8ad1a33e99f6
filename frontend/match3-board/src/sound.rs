//! What a game sounds like to the one who plays it.

use match3::{Event, EventKind, Status};
use ui::sound::{Tune, play};
use yew::prelude::*;

use crate::Scene;

/// Each link of a chain rings a step higher.
const SCALE: &[f32] = &[392.0, 440.0, 523.0, 587.0, 659.0, 784.0, 880.0, 1047.0];
const BLAST: Tune = Tune { pitches: &[196.0, 131.0, 98.0], ring_s: 0.3 };
const WON: Tune = Tune { pitches: &[523.0, 659.0, 784.0, 1047.0], ring_s: 0.6 };
const LOST: Tune = Tune { pitches: &[330.0, 294.0, 220.0], ring_s: 0.5 };
/// Notes that come quicker than this are only noise.
const SHORTEST_BEAT_MS: u32 = 50;

#[hook]
pub fn use_sound(scene: &Scene) {
    let now = (scene.shown.moves_left, scene.shown.status);
    let heard = use_mut_ref(|| now);
    let (beat_ms, of_beat) = (scene.beat_ms(), tune(scene.events()));
    use_effect_with(scene.key(), move |_| {
        let (moves_left, status) = heard.replace(now);
        let tune = match now.1 {
            Status::Won if status == Status::Playing => Some(WON),
            Status::Lost if status == Status::Playing => Some(LOST),
            _ => of_beat.filter(|_| beat_ms >= Some(SHORTEST_BEAT_MS)),
        };
        play(tune.or((now.0 < moves_left).then_some(Tune::TAP)).into_iter().collect());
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
