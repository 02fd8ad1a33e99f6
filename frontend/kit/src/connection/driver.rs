//! The state machine, run in a browser.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::{Interval, Timeout};
use gloo::timers::future::TimeoutFuture;
use gloo::utils::{document, window};
use protocol::{GameData, MatchId, MoveId, MoveRequest, Seq};
use yew::Callback;

use super::machine::Machine;
use super::socket::Socket;
use super::vocabulary::{Channel, Effect, Input, Update};
use crate::storage::Slot;
use crate::task::Task;
use crate::{api, credentials, loader, page};

const POLL_WAIT_S: u32 = 25;
/// Every page follows the user's own channel. A poll that waited there would spend their share of the day.
const BETWEEN_OWN_POLLS_MS: u32 = 20_000;
/// A pause is up to half as long again, and at most this much, so that a deploy's clients do not all return at once.
const LONGEST_SPREAD_MS: u32 = 4_000;

/// Closes when dropped.
pub struct Connection {
    driver: Rc<Driver>,
    _listeners: [EventListener; 4],
    _ticks: Interval,
}

impl Connection {
    pub fn open(channel: Channel, updates: Callback<Update>) -> Self {
        let unanswered = outbox_slot(&channel);
        let (machine, effects) =
            Machine::start(channel, unanswered.load().unwrap_or_default(), page::is_visible());
        let driver = Rc::new(Driver {
            machine: RefCell::new(machine),
            updates,
            unanswered,
            line: RefCell::default(),
            upgrade_check: Cell::default(),
        });
        driver.carry_out(effects);

        let listen = |target: &web_sys::EventTarget, event, input: fn() -> Input| {
            let inputs = driver.inputs();
            EventListener::new(target, event, move |_| inputs.emit(input()))
        };
        let visibility = || Input::Visible(page::is_visible());
        let _listeners = [
            listen(&document(), "visibilitychange", visibility),
            listen(&document(), "resume", visibility),
            listen(&window(), "online", || Input::Online),
            listen(&window(), "offline", || Input::Offline),
        ];
        let inputs = driver.inputs();
        let _ticks = Interval::new(1_000, move || inputs.emit(Input::Tick));
        Self { driver, _listeners, _ticks }
    }

    pub fn play(&self, match_id: MatchId, play: GameData, id: Option<MoveId>) {
        // Random, because a seat's other tabs and earlier page loads share its ids.
        let id = id.unwrap_or_else(|| MoveId::Number((js_sys::Math::random() * 2_f64.powi(53)) as i64));
        self.driver.handle(Input::Play(MoveRequest { play, move_id: Some(id), match_id: Some(match_id) }));
    }

    /// False if it is too late, because the move has been sent.
    pub fn take_back(&self, play: &GameData) -> bool {
        let Some(effects) = self.driver.machine.borrow_mut().take_back(play) else { return false };
        self.driver.carry_out(effects);
        true
    }
}

/// Keeps a user's unanswered moves in one channel across a reload.
fn outbox_slot(channel: &Channel) -> Slot {
    let (Channel::Lobby(name) | Channel::Match(name) | Channel::Tournament(name) | Channel::Own(name)) =
        channel;
    let user_id = credentials::user().map(|user| user.id.to_string()).unwrap_or_default();
    Slot::tab(&format!("outbox.{user_id}.{name}"), 1)
}

struct Driver {
    machine: RefCell<Machine>,
    updates: Callback<Update>,
    unanswered: Slot,
    line: RefCell<Line>,
    upgrade_check: Cell<Option<Task>>,
}

/// All that the running attempt holds. Each part stops when it is dropped.
#[derive(Default)]
struct Line {
    opening: Option<Task>,
    socket: Option<Socket>,
    poll: Option<Task>,
    post: Option<Task>,
    pause: Option<Timeout>,
}

impl Driver {
    fn inputs(self: &Rc<Self>) -> Callback<Input> {
        let driver = Rc::downgrade(self);
        Callback::from(move |input| {
            if let Some(driver) = driver.upgrade() {
                driver.handle(input);
            }
        })
    }

    fn handle(self: &Rc<Self>, input: Input) {
        let effects = self.machine.borrow_mut().handle(input);
        self.carry_out(effects);
    }

    fn carry_out(self: &Rc<Self>, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::HangUp => drop(self.line.take()),
                Effect::OpenSocket(channel) => {
                    self.line.borrow_mut().opening = Some(self.open_socket(channel))
                }
                Effect::Send(message) => self.with_socket(|socket| socket.send(&message)),
                Effect::Ping => self.with_socket(Socket::ping),
                Effect::Poll { channel, after } => {
                    self.line.borrow_mut().poll = Some(self.poll(&channel, after))
                }
                Effect::StopPolling => self.line.borrow_mut().poll = None,
                Effect::Post(request) => self.line.borrow_mut().post = self.post(request),
                Effect::Pause { ms } => self.line.borrow_mut().pause = Some(self.pause(ms)),
                Effect::CheckForUpgrade => {
                    self.upgrade_check.set(Some(Task::spawn(loader::reload_if_upgraded())))
                }
                Effect::Tell(update) => self.tell(update),
            }
        }
    }

    fn with_socket(&self, act: impl FnOnce(&Socket)) {
        if let Some(socket) = &self.line.borrow().socket {
            act(socket);
        }
    }

    fn open_socket(self: &Rc<Self>, channel: Channel) -> Task {
        let (driver, inputs) = (Rc::downgrade(self), self.inputs());
        Task::spawn(async move {
            match (Socket::open(&channel, &inputs).await, driver.upgrade()) {
                (Some(socket), Some(driver)) => driver.line.borrow_mut().socket = Some(socket),
                _ => inputs.emit(Input::SocketUnavailable),
            }
        })
    }

    fn poll(self: &Rc<Self>, channel: &Channel, after: Option<Seq>) -> Task {
        let (pause_ms, wait_s) = match channel {
            Channel::Own(_) => (after.map(|_| BETWEEN_OWN_POLLS_MS), 0),
            _ => (None, POLL_WAIT_S),
        };
        let query = after.map(|seq| format!("?after={seq}&wait={wait_s}")).unwrap_or_default();
        let request = api::get(match channel {
            Channel::Lobby(code) => format!("/api/lobbies/{code}/events{query}"),
            Channel::Match(id) => format!("/api/matches/{id}/events{query}"),
            Channel::Own(_) => format!("/api/me/events{query}"),
            Channel::Tournament(code) => format!("/api/tournaments/{code}/events{query}"),
        });
        let inputs = self.inputs();
        Task::spawn(async move {
            if let Some(ms) = pause_ms {
                TimeoutFuture::new(ms).await;
            }
            inputs.emit(Input::Polled(request.json().await))
        })
    }

    fn post(self: &Rc<Self>, request: MoveRequest) -> Option<Task> {
        let call = api::post(format!("/api/matches/{}/moves", request.match_id.as_ref()?)).body(&request);
        let (id, inputs) = (request.move_id?, self.inputs());
        Some(Task::spawn(async move { inputs.emit(Input::Posted(id, call.json().await)) }))
    }

    fn pause(self: &Rc<Self>, ms: u32) -> Timeout {
        let spread = f64::from((ms / 2).min(LONGEST_SPREAD_MS)) * js_sys::Math::random();
        let inputs = self.inputs();
        Timeout::new(ms.saturating_add(spread as u32), move || inputs.emit(Input::PauseOver))
    }

    fn tell(&self, update: Update) {
        match &update {
            Update::Pending(requests) if requests.is_empty() => self.unanswered.clear(),
            Update::Pending(requests) => {
                self.unanswered.save(requests);
            }
            _ => {}
        }
        self.updates.emit(update);
    }
}
