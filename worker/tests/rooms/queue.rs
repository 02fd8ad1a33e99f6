use std::collections::BTreeMap;

use protocol::{ErrorCode, GameId, Mode, Ticket, User, UserId, UserKind};
use room::{
    RatedUser,
    queue::{Pool, Queue},
    time::{HOUR, SECOND},
};
use test_room::{id, refusal, user};

const RANKED: Pool = Pool { game: GameId::new("first"), mode: Mode::Ranked };

fn rated(name: &str, rating: i32) -> RatedUser {
    RatedUser { user: user(name), rating }
}

fn queue_of(players: &[(&str, i32)]) -> Queue {
    let mut queue = Queue::default();
    for &(name, rating) in players {
        queue.enter(rated(name, rating), RANKED, 0).unwrap();
    }
    queue
}

#[test]
fn the_closest_rating_is_chosen() {
    let mut queue = queue_of(&[("far", 1290), ("near", 1190), ("me", 1200)]);
    assert_eq!(queue.pair(&id("me"), 0).unwrap().players, [rated("near", 1190), rated("me", 1200)]);
    assert_eq!(queue.pair(&id("far"), 0), None);
}

#[test]
fn the_reach_widens_with_the_wait() {
    let mut queue = queue_of(&[("a", 1200), ("b", 1500)]);
    assert_eq!(queue.pair(&id("a"), 7 * SECOND), None);
    assert!(queue.pair(&id("a"), 8 * SECOND).is_some());
}

#[test]
fn games_and_modes_do_not_mix_and_a_user_has_one_ticket() {
    let mut queue = queue_of(&[("a", 1200), ("b", 1200), ("b", 1200)]);
    queue.enter(rated("a", 1200), Pool { game: GameId::new("second"), ..RANKED }, 0).unwrap();
    assert_eq!((queue.pair(&id("a"), 0), queue.pair(&id("b"), 0)), (None, None));
}

#[test]
fn those_who_cancel_or_stop_polling_are_dropped() {
    let mut queue = queue_of(&[("gone", 1200), ("cancelled", 1200), ("patient", 1200)]);
    queue.cancel(&id("cancelled"));
    queue.poll(&id("patient"), 6 * SECOND);
    assert_eq!(queue.pair(&id("patient"), 11 * SECOND), None);
    assert_eq!(queue.ticket(&id("gone"), 11 * SECOND), Ticket::None);
    assert!(matches!(queue.ticket(&id("patient"), 11 * SECOND), Ticket::Waiting { bot_offered: true, .. }));
}

#[test]
fn a_held_ticket_meets_nobody_until_its_time() {
    let mut queue = queue_of(&[("leaver", 1200), ("other", 1200)]);
    queue.hold(&id("leaver"), 8 * SECOND);
    assert!(matches!(queue.ticket(&id("leaver"), SECOND), Ticket::Waiting { held_s: 7, .. }));
    assert_eq!((queue.pair(&id("leaver"), SECOND), queue.pair(&id("other"), SECOND)), (None, None));
    assert!(queue.pair(&id("other"), 8 * SECOND).is_some());
}

#[test]
fn nobody_is_seated_twice() {
    let mut queue = queue_of(&[("a", 1200), ("b", 1200)]);
    let party = queue.pair(&id("a"), 0).unwrap();
    for name in ["a", "c"] {
        queue.enter(rated(name, 1200), RANKED, 0).unwrap();
    }
    assert_eq!((queue.pair(&id("c"), 0), queue.take_alone(&id("a"))), (None, None));

    queue.seat(&party, "CODE", "first");
    queue.enter(rated("a", 1200), RANKED, 0).unwrap();
    assert_eq!(queue.pair(&id("c"), 0), None);
    queue.release_player(&id("a"), "first");
    queue.enter(rated("a", 1200), RANKED, 0).unwrap();
    assert!(queue.pair(&id("c"), 0).is_some());
}

#[test]
fn a_result_frees_the_players_of_that_match_only() {
    let mut queue = queue_of(&[("a", 1200), ("b", 1200), ("c", 1900), ("d", 1900)]);
    for (name, match_id) in [("a", "first"), ("c", "second")] {
        let party = queue.pair(&id(name), 0).unwrap();
        queue.seat(&party, "CODE", match_id);
    }
    queue.release_match("first");
    let is_free = ["a", "b", "c", "d"].map(|name| queue.ticket(&id(name), 0) == Ticket::None);
    assert_eq!(is_free, [true, true, false, false]);
}

#[test]
fn a_party_whose_room_failed_keeps_its_place() {
    let mut queue = queue_of(&[("a", 1200), ("b", 1200)]);
    let party = queue.pair(&id("a"), 0).unwrap();
    queue.put_back(&party);
    assert_eq!(queue.pair(&id("b"), 0), Some(party));
}

#[test]
fn bots_are_kept_out_and_guests_out_of_ranked() {
    let bot = RatedUser { user: User { kind: UserKind::Bot, ..user("bot") }, rating: 1200 };
    assert_eq!(
        refusal(Queue::default().enter(bot, Pool { mode: Mode::Casual, ..RANKED }, 0)),
        ErrorCode::AccountRequired
    );
    assert_eq!(refusal(Queue::default().enter(rated("guest", 1200), RANKED, 0)), ErrorCode::AccountRequired);
}

/// Brings `rows` up to date, and returns how many were written.
fn save(queue: &mut Queue, rows: &mut BTreeMap<UserId, String>) -> usize {
    let mut written = 0;
    let write = |user_id: &UserId, row: Option<String>| {
        written += 1;
        match row {
            Some(row) => rows.insert(user_id.clone(), row),
            None => rows.remove(user_id),
        };
        Ok::<(), ()>(())
    };
    queue.save(write).unwrap();
    written
}

#[test]
fn only_the_tickets_that_changed_are_written() {
    let mut rows = BTreeMap::new();
    let mut queue = queue_of(&[("a", 1200), ("b", 1200), ("far", 2000), ("cancelled", 500)]);
    assert_eq!(queue.save(|_, _| Err("the disk is full")), Err("the disk is full"));
    assert_eq!(save(&mut queue, &mut rows), 4);
    queue.poll(&id("far"), SECOND);
    assert_eq!(save(&mut queue, &mut rows), 0);

    let party = queue.pair(&id("a"), SECOND).unwrap();
    queue.seat(&party, "CODE", "first");
    queue.cancel(&id("cancelled"));
    assert_eq!(save(&mut queue, &mut rows), 3);
    let mut loaded = Queue::load(rows.values(), SECOND).unwrap();
    for name in ["a", "b", "far", "cancelled"] {
        assert_eq!(loaded.ticket(&id(name), SECOND), queue.ticket(&id(name), SECOND));
    }

    loaded.poll(&id("nobody"), 2 * HOUR);
    save(&mut loaded, &mut rows);
    assert!(rows.is_empty());
}
