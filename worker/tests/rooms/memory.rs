//! What rooms hold in memory, and what they do without.

use protocol::ErrorCode;
use room::{
    Room, RoomCache,
    time::{MINUTE, SECOND},
};
use serde_json::json;
use test_room::{OPENED_AT, TestRoom, refusal};

use crate::{evening::right_digits, site::CONFIG};

/// With this many changes of its settings in its log, all stored.
fn fiddled(changes: usize) -> TestRoom {
    let mut test = TestRoom::new(CONFIG, &["a", "b"], json!({}));
    for change in 1..=changes {
        test.configure("a", json!({ "countdown_s": change % 2 })).unwrap();
    }
    test.save();
    test
}

fn woken(test: &TestRoom) -> Box<Room> {
    Box::new(Room::load(test.rows.iter().rev(), CONFIG).unwrap().unwrap())
}

#[test]
fn the_cache_keeps_to_its_budget_and_keeps_the_room_in_use() {
    let test = fiddled(20);
    let budget = 4 * test.room.bytes_in_memory();
    let mut cache = RoomCache::new(budget);
    let first = cache.put(woken(&test), OPENED_AT);
    let mut busy = cache.put(woken(&test), OPENED_AT);
    for _ in 0..100 {
        cache.put(woken(&test), OPENED_AT);
        let room = cache.take(busy).unwrap();
        busy = cache.put(room, OPENED_AT);
        assert!(cache.bytes() <= budget);
    }
    assert!(cache.take(first).is_none());
}

#[test]
fn rooms_give_up_their_events_before_any_is_dropped() {
    let test = fiddled(200);
    let mut cache = RoomCache::new(2 * test.room.bytes_in_memory());
    let keys: Vec<_> = (0..8).map(|_| cache.put(woken(&test), OPENED_AT)).collect();
    assert!(keys.into_iter().all(|key| cache.take(key).is_some()));
    assert_eq!(cache.bytes(), 0);
}

#[test]
fn a_room_that_nobody_comes_for_is_dropped() {
    let test = fiddled(0);
    let mut cache = RoomCache::new(usize::MAX);
    let keys = [0, 30 * SECOND, MINUTE].map(|later| cache.put(woken(&test), OPENED_AT + later));
    assert_eq!(keys.map(|key| cache.take(key).is_some()), [false, true, true]);
}

#[test]
fn events_that_left_memory_are_read_from_storage_in_pages() {
    let mut test = fiddled(600);
    let all = test.events("b", 0);
    test.room.forget_events();
    assert!(test.page("b", Some(0)).unwrap().events.len() < 300);
    assert_eq!((test.events("b", 0), test.events("b", 590)), (all.clone(), all[590..].to_vec()));

    test.rows.truncate(10);
    assert_eq!(refusal(test.page("b", Some(0))), ErrorCode::Unavailable);
}

#[test]
fn a_repeated_move_is_answered_from_the_moves_alone_but_not_without_end() {
    let mut test = TestRoom::playing(CONFIG, &["a", "b"], json!({}));
    let mut answers = Vec::new();
    for (move_id, mut request) in right_digits(&test.view("b")).into_iter().take(40).enumerate() {
        request["move_id"] = json!(move_id);
        answers.push(test.play("b", request).unwrap());
    }
    test.save();
    test.room.forget_events();

    let repeat = |test: &mut TestRoom| test.play("b", json!({ "cell": 0, "move_id": 39 }));
    let answered =
        (0..2000).map_while(|_| repeat(&mut test).ok()).inspect(|again| assert_eq!(*again, answers[39]));
    assert!(answered.count() > 1000);
    assert_eq!(refusal(repeat(&mut test)), ErrorCode::RateLimited);
    test.now += MINUTE;
    assert_eq!(repeat(&mut test).unwrap(), answers[39]);
}
