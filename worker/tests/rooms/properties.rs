//! What must not change a room: leaving memory, and being refused.

use proptest::prelude::*;
use room::{ArchivedMatch, Limits, RoomConfig};
use serde_json::{Value, json};
use test_room::TestRoom;

use crate::{
    evening::{PEOPLE, act, config, evening, person},
    site::CONFIG,
};

/// Everything that can be learned from outside, but for the log's older events.
fn observe(test: &TestRoom) -> Value {
    let seen_by = |viewer: &str| {
        [None, Some(test.room.seq().saturating_sub(3))]
            .map(|after| test.page(viewer, after).ok().map(|page| page.events))
    };
    let outbox: Vec<ArchivedMatch> = test.room.undelivered().map(|finished| finished.archive).collect();
    json!([PEOPLE.map(seen_by), outbox])
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn leaving_memory_between_any_two_steps_changes_nothing(evening in evening(70), log_records in 5..60usize) {
        let config = RoomConfig { limits: Limits { log_records, ..Limits::DEFAULT }, ..CONFIG };
        let open = || TestRoom::new(config, &["a", "b"], json!({}));
        let (mut steady, mut evicted) = (open(), open());
        for (step, (actor, action)) in evening.iter().enumerate() {
            evicted.evict();
            if step % 2 == 0 {
                evicted.room.forget_events();
            }
            let actor = person(&steady, actor);
            prop_assert_eq!(act(&mut steady, actor, action), act(&mut evicted, actor, action));
            prop_assert_eq!(observe(&steady), observe(&evicted));
            prop_assert_eq!(steady.room.next_alarm(steady.now), evicted.room.next_alarm(steady.now));
        }
        steady.save();
        evicted.save();
        prop_assert_eq!(steady.rows, evicted.rows);
    }

    #[test]
    fn a_refusal_changes_nothing(evening in evening(70)) {
        let mut test = TestRoom::new(CONFIG, &["a", "b"], json!({}));
        for (actor, action) in &evening {
            // A bot can be due again at once, and its move would be mistaken for the command's doing.
            while test.room.next_alarm(test.now) <= test.now {
                test.wait(0);
            }
            test.save();
            let before = observe(&test);
            let actor = person(&test, actor);
            if act(&mut test, actor, action).is_err() {
                prop_assert_eq!((test.save(), observe(&test)), (0, before));
            }
        }
    }
}
