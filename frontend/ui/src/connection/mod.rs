//! One lasting connection to a room: a socket where that works, and polling where it does not.
//!
//! Each attempt opens with the room's whole state, so nothing depends on what an earlier one missed. A move
//! waits in the outbox until it is answered, and is sent again under the same id after each such opening.

mod outbox;
mod polling;
mod socket;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures::future::{AbortHandle, abortable};
use futures::{FutureExt, StreamExt};
use gloo::events::EventListener;
use gloo::timers::callback::{Interval, Timeout};
use gloo::utils::{document, window};
use protocol::{ApiError, Event, MatchId, MatchStatus, Move, MoveId, MoveOutcome, Seq, ServerMessage};
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use self::outbox::Outbox;
use self::socket::SocketEnd;
use crate::{api, page};

const FIRST_RETRY_MS: u32 = 500;
const LONGEST_RETRY_MS: u32 = 8_000;
/// How many sockets may fail in a row before polling takes over.
const SOCKET_TRIES: u8 = 2;

#[derive(Clone, PartialEq)]
pub enum Channel {
    /// A lobby and all its matches, by code.
    Lobby(String),
    /// One match, by id.
    Match(MatchId),
}

#[derive(Clone, PartialEq)]
pub enum Link {
    Connecting,
    Socket,
    Polling,
    Reconnecting,
    /// For good: the room is gone, or will not have this user.
    Refused(ApiError),
}

pub(crate) enum Update {
    Link(Link),
    Message(ServerMessage),
    ServerTime(f64),
    /// The moves that await an answer.
    Pending(Vec<Move>),
    Answer(Move, Result<MoveOutcome, ApiError>),
}

/// What the running attempt reacts to.
enum Signal {
    /// A second has passed.
    Tick,
    /// The page is back in view, or the network is back.
    Wake,
    /// The page went out of view.
    Hide,
    Offline,
    /// The outbox has a move to send.
    Flush,
    SocketOpened,
    SocketText(String),
    SocketClosed(u16),
    Polled(api::Result<String>),
    Posted(MoveId, api::Result<String>),
    RetryDue,
}

struct Shared {
    channel: Channel,
    updates: Callback<Update>,
    outbox: RefCell<Outbox>,
    /// Replaced for each attempt, so that one never hears from the last one's socket or requests.
    signals: RefCell<Option<UnboundedSender<Signal>>>,
    seq: Cell<Seq>,
    running: RefCell<Option<MatchId>>,
    /// A match has ended, and only its next `board_state` shows what was hidden.
    wants_reveal: Cell<bool>,
    /// A match channel has nothing more to say.
    exhausted: Cell<bool>,
}

/// Closes when dropped.
pub(crate) struct Connection {
    shared: Rc<Shared>,
    task: AbortHandle,
    _listeners: [EventListener; 4],
    _ticks: Interval,
}

impl Connection {
    pub fn open(channel: Channel, updates: Callback<Update>) -> Self {
        let shared = Rc::new(Shared {
            channel,
            updates,
            outbox: RefCell::default(),
            signals: RefCell::default(),
            seq: Cell::default(),
            running: RefCell::default(),
            wants_reveal: Cell::default(),
            exhausted: Cell::default(),
        });
        let listen = |target: &web_sys::EventTarget, event, signal: fn() -> Signal| {
            let shared = shared.clone();
            EventListener::new(target, event, move |_| shared.signal(signal()))
        };
        let visibility = || if page::is_visible() { Signal::Wake } else { Signal::Hide };
        let _listeners = [
            listen(&document(), "visibilitychange", visibility),
            listen(&document(), "resume", visibility),
            listen(&window(), "online", || Signal::Wake),
            listen(&window(), "offline", || Signal::Offline),
        ];
        let ticking = shared.clone();
        let _ticks = Interval::new(1_000, move || ticking.signal(Signal::Tick));
        let (running, task) = abortable(stay_connected(shared.clone()).boxed_local());
        spawn_local(running.map(drop));
        Self { shared, task, _listeners, _ticks }
    }

    pub fn play(&self, match_id: MatchId, play: Move) {
        self.shared.outbox.borrow_mut().push(match_id, play);
        self.shared.report_pending();
        self.shared.signal(Signal::Flush);
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.task.abort();
    }
}

async fn stay_connected(shared: Rc<Shared>) {
    let mut retry_ms = FIRST_RETRY_MS;
    let mut socket_failures = 0;
    while !shared.exhausted.get() {
        if socket_failures < SOCKET_TRIES {
            match socket::run(&shared).await {
                SocketEnd::Dropped => (socket_failures, retry_ms) = (0, FIRST_RETRY_MS),
                SocketEnd::Failed => socket_failures += 1,
                SocketEnd::Blocked => socket_failures = SOCKET_TRIES,
            }
            if socket_failures == 0 {
                shared.pause(FIRST_RETRY_MS / 2).await;
            }
            continue;
        }
        // Unlike a socket's, a poll's failure says why.
        match polling::run(&shared).await {
            Ok(()) => retry_ms = FIRST_RETRY_MS,
            Err(error) if api::is_temporary(&error) => {
                shared.report(Link::Reconnecting);
                shared
                    .pause(error.retry_after.map_or(retry_ms, |seconds| seconds.saturating_mul(1_000)))
                    .await;
                retry_ms = (retry_ms * 2).min(LONGEST_RETRY_MS);
            }
            Err(error) => return shared.report(Link::Refused(error)),
        }
        socket_failures = SOCKET_TRIES - 1;
    }
}

impl Shared {
    fn new_attempt(&self) -> (UnboundedSender<Signal>, UnboundedReceiver<Signal>) {
        let (sender, receiver) = unbounded();
        self.signals.replace(Some(sender.clone()));
        (sender, receiver)
    }

    fn signal(&self, signal: Signal) {
        if let Some(sender) = &*self.signals.borrow() {
            let _ = sender.unbounded_send(signal);
        }
    }

    /// Waits about `ms`, spread so that a deploy's clients do not all return at once.
    async fn pause(&self, ms: u32) {
        let (sender, mut signals) = self.new_attempt();
        let spread = (f64::from(ms.min(LONGEST_RETRY_MS)) * js_sys::Math::random() / 2.0) as u32;
        let _timer =
            Timeout::new(ms.saturating_add(spread), move || drop(sender.unbounded_send(Signal::RetryDue)));
        while !matches!(signals.next().await, Some(Signal::Wake | Signal::RetryDue) | None) {}
    }

    fn report(&self, link: Link) {
        self.updates.emit(Update::Link(link));
    }

    fn report_pending(&self) {
        let moves = self.outbox.borrow().moves();
        self.updates.emit(Update::Pending(moves));
    }

    fn receive(&self, Event { seq, message }: Event) {
        let is_new = seq.is_some_and(|seq| seq > self.seq.get());
        self.seq.set(self.seq.get().max(seq.unwrap_or(0)));
        match &message {
            ServerMessage::BoardState(state) => {
                let active = state.status == MatchStatus::Active;
                self.running.replace(active.then(|| state.match_id.clone()));
                self.exhausted.set(!active && matches!(self.channel, Channel::Match(_)));
                self.outbox.borrow_mut().restart(self.running.borrow().as_ref());
                self.updates.emit(Update::ServerTime(state.server_time));
                self.updates.emit(Update::Message(message));
                self.report_pending();
            }
            ServerMessage::MoveResult(result) => {
                let (id, outcome) = (result.move_id.clone(), result.outcome.clone());
                // The answer to a resent move is already part of the state.
                if is_new {
                    self.updates.emit(Update::Message(message));
                }
                self.settle(id, Ok(outcome));
            }
            ServerMessage::Error(error) => self.refuse(error.clone()),
            ServerMessage::MatchEnd(_) => {
                self.wants_reveal.set(true);
                self.updates.emit(Update::Message(message));
            }
            _ => self.updates.emit(Update::Message(message)),
        }
    }

    /// A move refused for now stays in the outbox, and goes out again when its attempt times out.
    fn refuse(&self, error: ApiError) {
        if !api::is_temporary(&error) {
            self.settle(error.move_id.clone(), Err(error));
        }
    }

    fn settle(&self, id: Option<MoveId>, outcome: Result<MoveOutcome, ApiError>) {
        let settled = id.and_then(|id| self.outbox.borrow_mut().settle(&id));
        if let Some(play) = settled {
            self.updates.emit(Update::Answer(play, outcome));
            self.report_pending();
        }
    }
}
