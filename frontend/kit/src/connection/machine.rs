//! Which way to the room is tried next, and when.

use std::mem;

use protocol::{ErrorCode, GameData, MoveRequest};

use super::conversation::Conversation;
use super::poll_attempt::{PollAttempt, PollEnd};
use super::socket_attempt::{SocketAttempt, SocketEnd};
use super::vocabulary::{Channel, Effect, Input, Link};

const AFTER_DROP_MS: u32 = 250;
const FIRST_RETRY_MS: u32 = 500;
const LONGEST_RETRY_MS: u32 = 8_000;
/// How many sockets may fail in a row before polling takes over.
const SOCKET_TRIES: u8 = 2;

enum State {
    Socket(SocketAttempt),
    Polling(PollAttempt),
    Paused,
    Closed,
}

pub struct Machine {
    room: Conversation,
    state: State,
    socket_failures: u8,
    retry_ms: u32,
}

impl Machine {
    /// `unsent` are the moves that an earlier page left unanswered.
    pub fn start(channel: Channel, unsent: Vec<MoveRequest>, is_visible: bool) -> (Self, Vec<Effect>) {
        let mut room = Conversation::new(channel, unsent, is_visible);
        let state = State::Socket(SocketAttempt::begin(&mut room));
        let effects = mem::take(&mut room.effects);
        (Self { room, state, socket_failures: 0, retry_ms: FIRST_RETRY_MS }, effects)
    }

    pub fn handle(&mut self, input: Input) -> Vec<Effect> {
        if let Input::Visible(is_visible) = input {
            self.room.is_visible = is_visible;
        }
        match input {
            Input::Play(request) => self.play(request),
            input => self.advance(input),
        }
        mem::take(&mut self.room.effects)
    }

    /// `None` if it is too late, because the move has been sent.
    pub fn take_back(&mut self, play: &GameData) -> Option<Vec<Effect>> {
        self.room.take_back(play).then(|| mem::take(&mut self.room.effects))
    }

    fn play(&mut self, request: MoveRequest) {
        self.room.play(request);
        match &mut self.state {
            State::Socket(attempt) => attempt.flush(&mut self.room),
            State::Polling(attempt) => attempt.flush(&mut self.room),
            State::Paused | State::Closed => {}
        }
    }

    fn advance(&mut self, input: Input) {
        match &mut self.state {
            State::Socket(attempt) => {
                if let Some(end) = attempt.handle(&mut self.room, input) {
                    self.room.ask(Effect::HangUp);
                    self.state = self.after_socket(end);
                }
            }
            State::Polling(attempt) => {
                if let Some(end) = attempt.handle(&mut self.room, input) {
                    let polled = attempt.channel.clone();
                    self.room.ask(Effect::HangUp);
                    self.state = self.after_polling(&polled, end);
                }
            }
            State::Paused if matches!(input, Input::PauseOver | Input::Visible(true) | Input::Online) => {
                self.room.ask(Effect::HangUp);
                self.state = self.try_socket();
            }
            State::Paused | State::Closed => {}
        }
    }

    fn after_socket(&mut self, end: SocketEnd) -> State {
        match end {
            _ if self.room.is_exhausted => State::Closed,
            SocketEnd::Dropped => {
                self.socket_failures = 0;
                self.retry_ms = FIRST_RETRY_MS;
                self.pause(AFTER_DROP_MS)
            }
            SocketEnd::Failed if self.socket_failures + 1 < SOCKET_TRIES => {
                self.socket_failures += 1;
                self.try_socket()
            }
            SocketEnd::Failed | SocketEnd::Blocked => {
                // From here on, one socket is tried between polling attempts.
                self.socket_failures = SOCKET_TRIES - 1;
                self.poll(self.room.channel.clone())
            }
        }
    }

    /// Unlike a socket's, a poll's failure says why, so this is where a connection is given up.
    fn after_polling(&mut self, polled: &Channel, end: PollEnd) -> State {
        let failure = match end {
            Ok(()) if self.room.is_exhausted => return State::Closed,
            Ok(()) => {
                self.retry_ms = FIRST_RETRY_MS;
                return self.try_socket();
            }
            Err(failure) => failure,
        };
        let was_stopgap = *polled != self.room.channel;
        // It takes the database to find a lobby, but not to find a match.
        if failure.code == ErrorCode::Unavailable
            && matches!(polled, Channel::Lobby(_))
            && let Some(running) = self.room.running.clone()
        {
            return self.poll(Channel::Match(running));
        }
        if !failure.is_temporary() && !was_stopgap {
            self.room.report(Link::Refused(failure));
            return State::Closed;
        }
        self.room.report(Link::Reconnecting);
        let wait_ms = failure.retry_after.map_or(self.retry_ms, |seconds| seconds.saturating_mul(1_000));
        self.retry_ms = (self.retry_ms * 2).min(LONGEST_RETRY_MS);
        self.pause(wait_ms)
    }

    fn try_socket(&mut self) -> State {
        State::Socket(SocketAttempt::begin(&mut self.room))
    }

    fn poll(&mut self, channel: Channel) -> State {
        State::Polling(PollAttempt::begin(&mut self.room, channel))
    }

    fn pause(&mut self, ms: u32) -> State {
        self.room.ask(Effect::Pause { ms });
        State::Paused
    }
}
