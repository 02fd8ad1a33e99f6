//! Cuts a move's events into beats: things that are shown happening at the same time.

use match3::{Event, EventKind, Snapshot};

/// A long cascade is hurried, so that no move keeps the player waiting longer than this.
const LONGEST_MOVE_MS: f64 = 3_500.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Swap,
    Hits,
    Gravity,
    Shuffle,
}

#[derive(Debug, PartialEq)]
pub struct Beat {
    pub events: Vec<Event>,
    pub after: Snapshot,
    pub duration_ms: f64,
}

/// The beats that lead from one position to the other, or none if `events` do not.
pub fn beats(before: &Snapshot, events: &[Event], after: &Snapshot) -> Vec<Beat> {
    let mut shown = Snapshot { moves_left: after.moves_left, ..before.clone() };
    let play = |events: &[Event]| {
        events.iter().for_each(|event| shown.apply(event));
        Beat { events: events.to_vec(), after: shown.clone(), duration_ms: duration_ms(events) }
    };
    let mut beats: Vec<Beat> = events.chunk_by(are_simultaneous).map(play).collect();
    if shown.board != after.board || shown.score != after.score {
        return Vec::new();
    }
    let total_ms: f64 = beats.iter().map(|beat| beat.duration_ms).sum();
    let hurry = (total_ms / LONGEST_MOVE_MS).max(1.0);
    beats.iter_mut().for_each(|beat| beat.duration_ms /= hurry);
    beats
}

fn kind(event: &Event) -> Kind {
    match event.kind {
        EventKind::Swap { .. } => Kind::Swap,
        EventKind::Fell { .. } | EventKind::Spawned { .. } => Kind::Gravity,
        EventKind::Shuffled { .. } => Kind::Shuffle,
        _ => Kind::Hits,
    }
}

fn is_firing(event: &Event) -> bool {
    matches!(event.kind, EventKind::SpecialFired { .. })
}

fn are_simultaneous(first: &Event, next: &Event) -> bool {
    // The specials that a rainbow makes must be seen before they go off.
    let made_then_fired = matches!(first.kind, EventKind::SpecialCreated { .. }) && is_firing(next);
    first.phase == next.phase && kind(first) == kind(next) && !made_then_fired
}

fn duration_ms(events: &[Event]) -> f64 {
    match events.first().map(kind) {
        Some(Kind::Swap) => 150.0,
        Some(Kind::Hits) if events.iter().any(is_firing) => 420.0,
        Some(Kind::Shuffle) => 700.0,
        _ => 260.0,
    }
}

#[cfg(test)]
mod tests {
    use match3::{Bot, BotKind, Game, Level, builtin_levels};

    use super::*;

    #[test]
    fn every_move_ends_on_the_engines_position_in_bounded_time() {
        for builtin in builtin_levels() {
            let mut game = Game::new(&Level::parse(builtin.text).unwrap(), 3);
            let mut bot = Bot::new(BotKind::Greedy, 3);
            while let Some(chosen) = bot.choose(&game) {
                let before = game.snapshot();
                let events = game.play(chosen).unwrap();
                let beats = beats(&before, &events, &game.snapshot());
                let last = &beats.last().unwrap().after;
                assert_eq!(Snapshot { status: game.status(), ..last.clone() }, game.snapshot());
                assert!(beats.iter().map(|beat| beat.duration_ms).sum::<f64>() < LONGEST_MOVE_MS + 1.0);
            }
        }
    }

    #[test]
    fn events_from_another_position_are_not_animated() {
        let level = Level::parse(builtin_levels()[0].text).unwrap();
        let mut game = Game::new(&level, 1);
        let events = game.play(game.legal_moves()[0]).unwrap();
        assert_eq!(beats(&Game::new(&level, 2).snapshot(), &events, &game.snapshot()), []);
    }
}
