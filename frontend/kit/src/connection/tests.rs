use protocol::{ApiError, ClientMessage, ErrorCode, Event, EventPage, MoveId, MoveRequest, ServerMessage};
use serde_json::{Value, json};

use super::machine::Machine;
use super::vocabulary::{Channel, Effect, Input, Link, Update};
use crate::failure::Failure;

fn lobby() -> Channel {
    Channel::Lobby("CODE".into())
}

fn event(json: Value) -> Event {
    serde_json::from_value(json).unwrap()
}

fn board_state(seq: u64, match_id: &str, status: &str) -> Event {
    event(json!({
        "seq": seq, "type": "board_state", "game": "any", "match_id": match_id, "mode": "casual", "status": status,
        "counting_down": false, "started_at": 0, "server_time": 0, "players": [], "resigned_user_ids": [],
    }))
}

fn answer(seq: u64, id: i64) -> Event {
    event(json!({ "seq": seq, "type": "move_result", "game": "any", "move_id": id }))
}

fn a_move(id: i64) -> MoveRequest {
    serde_json::from_value(json!({ "cell": id, "move_id": id, "match_id": "first" })).unwrap()
}

fn polled(seq: u64, events: Vec<Event>) -> Input {
    Input::Polled(Ok(EventPage { events, seq, server_time: 0.0 }))
}

fn poll_failed(code: ErrorCode) -> Input {
    Input::Polled(Err(Failure::new(code, "")))
}

fn sending(id: i64) -> Effect {
    Effect::Send(ClientMessage::Move(a_move(id)))
}

fn link(link: Link) -> Effect {
    Effect::Tell(Update::Link(link))
}

fn opening_poll(channel: Channel) -> Effect {
    Effect::Poll { channel, after: None }
}

fn wait(machine: &mut Machine, seconds: u32) -> Vec<Effect> {
    (0..seconds).flat_map(|_| machine.handle(Input::Tick)).collect()
}

fn connecting() -> Machine {
    Machine::start(lobby(), Vec::new(), true).0
}

fn playing_by_socket() -> Machine {
    let mut machine = connecting();
    machine.handle(Input::SocketEvent(board_state(1, "first", "active")));
    machine
}

fn playing_by_polling() -> Machine {
    let mut machine = connecting();
    machine.handle(Input::SocketUnavailable);
    machine.handle(polled(1, vec![board_state(1, "first", "active")]));
    machine
}

#[test]
fn polling_takes_over_when_two_sockets_fail() {
    let (mut machine, effects) = Machine::start(lobby(), Vec::new(), true);
    assert_eq!(effects, [Effect::OpenSocket(lobby())]);
    assert_eq!(machine.handle(Input::SocketClosed), [Effect::HangUp, Effect::OpenSocket(lobby())]);
    assert_eq!(machine.handle(Input::SocketClosed), [Effect::HangUp, opening_poll(lobby())]);
}

#[test]
fn polling_takes_over_at_once_from_a_socket_that_never_answers() {
    let mut machine = connecting();
    assert_eq!(wait(&mut machine, 4), []);
    assert_eq!(wait(&mut machine, 1), [Effect::HangUp, opening_poll(lobby())]);
}

#[test]
fn a_socket_that_worked_is_replaced_after_a_pause_and_then_the_version_is_checked() {
    let mut machine = playing_by_socket();
    wait(&mut machine, 10);
    let lost = machine.handle(Input::SocketClosed);
    assert_eq!(lost, [link(Link::Reconnecting), Effect::HangUp, Effect::Pause { ms: 250 }]);
    assert!(machine.handle(Input::PauseOver).contains(&Effect::OpenSocket(lobby())));
    let back = machine.handle(Input::SocketEvent(board_state(1, "first", "active")));
    assert_eq!(back[..2], [Effect::CheckForUpgrade, link(Link::Socket)]);
}

#[test]
fn a_quiet_socket_is_asked_and_then_replaced() {
    let mut machine = playing_by_socket();
    assert_eq!(
        wait(&mut machine, 15),
        [Effect::Send(ClientMessage::TimeUp), Effect::Send(ClientMessage::Sync)]
    );
    assert!(wait(&mut machine, 5).contains(&link(Link::Reconnecting)));
}

#[test]
fn a_hidden_page_only_pings_and_checks_in_when_it_is_shown() {
    let mut machine = playing_by_socket();
    machine.handle(Input::Visible(false));
    assert_eq!(wait(&mut machine, 40), [Effect::Ping, Effect::Ping]);
    assert!(machine.handle(Input::Visible(true)).contains(&Effect::Send(ClientMessage::Sync)));
    assert!(wait(&mut machine, 2).contains(&Effect::HangUp));
}

#[test]
fn an_unanswered_move_is_sent_again_and_its_repeated_answer_is_not_applied_twice() {
    let mut machine = playing_by_socket();
    assert!(machine.handle(Input::Play(a_move(7))).contains(&sending(7)));
    assert!(wait(&mut machine, 6).contains(&Effect::OpenSocket(lobby())));
    assert!(machine.handle(Input::SocketEvent(board_state(2, "first", "active"))).contains(&sending(7)));

    let told = machine.handle(Input::SocketEvent(answer(2, 7)));
    assert!(matches!(
        &told[..],
        [Effect::Tell(Update::Answer { outcome: Ok(_), .. }), Effect::Tell(Update::Pending(left))] if left.is_empty()
    ));
}

#[test]
fn moves_kept_across_a_reload_are_sent_to_their_own_match_only() {
    for (running, is_sent) in [("first", true), ("second", false)] {
        let (mut machine, _) = Machine::start(lobby(), vec![a_move(7)], true);
        let before_the_match =
            machine.handle(Input::SocketEvent(event(json!({ "seq": 1, "type": "other" }))));
        assert!(!before_the_match.contains(&sending(7)));
        let effects = machine.handle(Input::SocketEvent(board_state(1, running, "active")));
        assert_eq!(effects.contains(&sending(7)), is_sent, "{running}");
    }
}

#[test]
fn only_a_lasting_refusal_settles_a_move() {
    let refusal = |code| {
        let error = ApiError::new(code, "").for_move(Some(MoveId::Number(7)));
        Input::SocketEvent(Event { seq: None, message: ServerMessage::Error(error) })
    };
    let mut machine = playing_by_socket();
    machine.handle(Input::Play(a_move(7)));
    assert_eq!(machine.handle(refusal(ErrorCode::RateLimited)), []);
    assert!(
        machine.handle(refusal(ErrorCode::NotYourTurn)).contains(&Effect::Tell(Update::Pending(Vec::new())))
    );
}

#[test]
fn a_refusal_with_a_code_from_a_later_release_settles_its_move() {
    let mut machine = playing_by_socket();
    machine.handle(Input::Play(a_move(7)));
    let refusal = json!({ "type": "error", "detail": "", "code": "not_invented_yet", "move_id": 7 });
    let effects = machine.handle(Input::SocketEvent(event(refusal)));
    assert!(effects.contains(&Effect::Tell(Update::Pending(Vec::new()))));
    assert_eq!(wait(&mut machine, 10), []);
}

#[test]
fn only_a_move_that_has_never_been_sent_can_be_taken_back() {
    let mut machine = playing_by_socket();
    machine.handle(Input::Play(a_move(1)));
    machine.handle(Input::Offline);
    machine.handle(Input::Play(a_move(2)));
    machine.handle(Input::Play(a_move(3)));
    assert_eq!(machine.take_back(&a_move(1).play), None);
    let left = Effect::Tell(Update::Pending(vec![a_move(1), a_move(3)]));
    assert_eq!(machine.take_back(&a_move(2).play), Some(vec![left]));

    let back = machine.handle(Input::SocketEvent(board_state(1, "first", "active")));
    assert!(back.ends_with(&[sending(1), sending(3)]));
    assert_eq!(machine.take_back(&a_move(3).play), None);
}

#[test]
fn a_move_that_waits_to_be_sent_again_cannot_be_taken_back() {
    let (mut machine, _) = Machine::start(lobby(), vec![a_move(1), a_move(2)], true);
    machine.handle(Input::SocketUnavailable);
    machine.handle(polled(1, vec![board_state(1, "first", "active")]));
    machine.handle(Input::Play(a_move(3)));
    machine.handle(polled(2, vec![answer(2, 1)]));
    assert_eq!(machine.take_back(&a_move(2).play), None);
    assert!(machine.take_back(&a_move(3).play).is_some());
}

#[test]
fn a_move_that_is_already_waiting_is_not_sent_twice() {
    let mut machine = playing_by_socket();
    machine.handle(Input::Play(a_move(7)));
    assert!(!machine.handle(Input::Play(a_move(7))).contains(&sending(7)));
}

#[test]
fn polling_posts_moves_one_at_a_time_and_in_order() {
    let mut machine = playing_by_polling();
    assert!(machine.handle(Input::Play(a_move(1))).contains(&Effect::Post(a_move(1))));
    assert!(!machine.handle(Input::Play(a_move(2))).contains(&Effect::Post(a_move(2))));
    assert_eq!(machine.handle(Input::Posted(MoveId::Number(1), Ok(answer(2, 1)))), [Effect::Post(a_move(2))]);
}

#[test]
fn a_hidden_page_does_not_poll() {
    let mut machine = playing_by_polling();
    assert_eq!(machine.handle(Input::Visible(false)), [Effect::StopPolling]);
    assert_eq!(wait(&mut machine, 300), []);
    assert_eq!(machine.handle(Input::Visible(true)), [opening_poll(lobby())]);
}

#[test]
fn the_running_match_is_polled_while_its_lobby_is_out_of_reach() {
    let effects = playing_by_polling().handle(poll_failed(ErrorCode::Unavailable));
    assert_eq!(effects, [Effect::HangUp, opening_poll(Channel::Match("first".into()))]);
}

#[test]
fn pauses_double_up_to_a_limit() {
    let mut machine = connecting();
    for ms in [500, 1_000, 2_000, 4_000, 8_000, 8_000] {
        machine.handle(Input::SocketUnavailable);
        assert_eq!(machine.handle(poll_failed(ErrorCode::Unavailable)).last(), Some(&Effect::Pause { ms }));
        machine.handle(Input::PauseOver);
    }
}

#[test]
fn a_refusal_is_for_good() {
    let mut machine = playing_by_polling();
    let refused = link(Link::Refused(Failure::new(ErrorCode::Kicked, "")));
    assert_eq!(machine.handle(poll_failed(ErrorCode::Kicked)), [Effect::HangUp, refused]);
    assert_eq!(machine.handle(Input::Online), []);
    assert_eq!(wait(&mut machine, 300), []);
}

#[test]
fn a_match_channel_closes_with_its_match() {
    let (mut machine, _) = Machine::start(Channel::Match("first".into()), Vec::new(), true);
    let effects = machine.handle(Input::SocketEvent(board_state(9, "first", "finished")));
    assert_eq!(effects.last(), Some(&Effect::HangUp));
    assert_eq!(wait(&mut machine, 300), []);
}
