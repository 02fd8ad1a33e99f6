use protocol::{ErrorCode, Game, Mode, QueueRequest, Ticket, User, UserKind};
use room::{RatedUser, queue::Queue, time::SECOND};

use crate::hall::{refusal, user};

const RANKED: QueueRequest = QueueRequest { game: Game::Sudoku, mode: Mode::Ranked };

fn rated(id: &str, rating: i32) -> RatedUser {
    RatedUser { user: user(id), rating }
}

fn queue_of(players: &[(&str, i32)]) -> Queue {
    let mut queue = Queue::default();
    players.iter().for_each(|&(id, rating)| queue.enter(rated(id, rating), RANKED, 0).unwrap());
    queue
}

#[test]
fn the_closest_rating_is_chosen() {
    let mut queue = queue_of(&[("far", 1290), ("near", 1190), ("me", 1200)]);
    assert_eq!(queue.pair("me", 0).unwrap().players, [rated("near", 1190), rated("me", 1200)]);
    assert_eq!(queue.pair("far", 0), None);
}

#[test]
fn the_reach_widens_with_the_wait() {
    let mut queue = queue_of(&[("a", 1200), ("b", 1500)]);
    assert_eq!(queue.pair("a", 7 * SECOND), None);
    assert!(queue.pair("a", 8 * SECOND).is_some());
}

#[test]
fn games_and_modes_do_not_mix_and_a_user_has_one_ticket() {
    let mut queue = queue_of(&[("a", 1200), ("b", 1200), ("b", 1200)]);
    queue.enter(rated("a", 1200), QueueRequest { game: Game::Territory, ..RANKED }, 0).unwrap();
    assert_eq!((queue.pair("a", 0), queue.pair("b", 0)), (None, None));
}

#[test]
fn those_who_cancel_or_stop_polling_are_dropped() {
    let mut queue = queue_of(&[("gone", 1200), ("cancelled", 1200), ("patient", 1200)]);
    queue.cancel("cancelled");
    queue.poll("patient", 6 * SECOND);
    assert_eq!(queue.pair("patient", 11 * SECOND), None);
    assert_eq!(queue.ticket("gone", 11 * SECOND), Ticket::None);
    assert!(matches!(queue.ticket("patient", 11 * SECOND), Ticket::Waiting { bot_offered: true, .. }));
}

#[test]
fn nobody_is_seated_twice() {
    let mut queue = queue_of(&[("a", 1200), ("b", 1200)]);
    let party = queue.pair("a", 0).unwrap();
    for id in ["a", "c"] {
        queue.enter(rated(id, 1200), RANKED, 0).unwrap();
    }
    assert_eq!((queue.pair("c", 0), queue.take_alone("a")), (None, None));

    queue.seat(&party, "CODE", "first");
    queue.enter(rated("a", 1200), RANKED, 0).unwrap();
    assert_eq!(queue.pair("c", 0), None);
    queue.forget_match("a", "first");
    queue.enter(rated("a", 1200), RANKED, 0).unwrap();
    assert!(queue.pair("c", 0).is_some());
}

#[test]
fn a_party_whose_room_failed_keeps_its_place() {
    let mut queue = queue_of(&[("a", 1200), ("b", 1200)]);
    let party = queue.pair("a", 0).unwrap();
    queue.put_back(&party);
    assert_eq!(queue.pair("b", 0), Some(party));
}

#[test]
fn bots_are_kept_out_and_guests_out_of_ranked() {
    let bot = RatedUser { user: User { kind: UserKind::Bot, ..user("bot") }, rating: 1200 };
    assert_eq!(refusal(Queue::default().enter(bot, QueueRequest::default(), 0)), ErrorCode::AccountRequired);
    assert_eq!(refusal(Queue::default().enter(rated("guest", 1200), RANKED, 0)), ErrorCode::AccountRequired);
}
