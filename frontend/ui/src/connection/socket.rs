//! One WebSocket, from opening to its end.

use futures::StreamExt;
use futures::channel::mpsc::UnboundedSender;
use gloo::events::EventListener;
use protocol::{ApiError, ClientMessage, ErrorCode, Event, Hello, ServerMessage};
use wasm_bindgen::JsCast;
use web_sys::{CloseEvent, MessageEvent, WebSocket};

use super::outbox::MoveWatch;
use super::{Channel, Link, Shared, Signal};
use crate::{api, page, routes, session};

const POLICY_VIOLATION: u16 = 1008;
/// How long the room has to answer a hello or a `sync`.
const ANSWER_WITHIN_S: u32 = 5;
/// A page that was asleep has probably lost its socket, and its user is waiting.
const ANSWER_ON_WAKING_WITHIN_S: u32 = 2;
/// The platform answers a `ping` without the room, so only an answered `sync` shows that events still flow.
const SYNC_IN_MATCH_AFTER_S: u32 = 15;
const SYNC_IN_LOBBY_AFTER_S: u32 = 45;
/// Keeps proxies from closing a quiet socket.
const PING_EVERY_S: u32 = 20;
/// A socket that ends sooner than this does not count as having worked.
const PROVEN_AFTER_S: u32 = 10;

pub enum SocketEnd {
    /// It worked for a good while.
    Dropped,
    Failed,
    /// Another would do no better: the room refused it, or a proxy let nothing through.
    Blocked,
}

pub async fn run(shared: &Shared) -> SocketEnd {
    let Ok(Some(token)) = session::token().await else { return SocketEnd::Blocked };
    let (sender, mut signals) = shared.new_attempt();
    let Some(socket) = Socket::open(&shared.channel, &sender) else { return SocketEnd::Blocked };

    let mut live = false;
    let (mut age_s, mut quiet_s) = (0, 0);
    let mut answer_due_s = Some(ANSWER_WITHIN_S);
    let mut moves = MoveWatch::default();
    while let Some(signal) = signals.next().await {
        match signal {
            Signal::SocketOpened => socket.send_json(&Hello { token: token.clone(), after: None }),
            Signal::SocketText(text) => {
                let Ok(event) = api::parse::<Event>(&text) else { continue };
                if let ServerMessage::Error(ApiError {
                    code: ErrorCode::Kicked | ErrorCode::NotFound,
                    move_id: None,
                    ..
                }) = event.message
                {
                    return SocketEnd::Blocked;
                }
                if event.seq.is_some() {
                    (live, quiet_s, answer_due_s) = (true, 0, None);
                    shared.report(Link::Socket);
                }
                shared.receive(event);
            }
            Signal::SocketClosed(code) => {
                if code == POLICY_VIOLATION {
                    session::distrust_token();
                }
                break;
            }
            Signal::Offline => break,
            Signal::Wake if live => {
                socket.check_in();
                answer_due_s = Some(age_s + ANSWER_ON_WAKING_WITHIN_S);
            }
            Signal::Tick => {
                (age_s, quiet_s) = (age_s + 1, quiet_s + 1);
                if answer_due_s.is_some_and(|due| age_s >= due) || moves.is_overdue(&shared.outbox.borrow()) {
                    if live {
                        break;
                    }
                    return SocketEnd::Blocked;
                }
                let patience = if shared.running.borrow().is_some() {
                    SYNC_IN_MATCH_AFTER_S
                } else {
                    SYNC_IN_LOBBY_AFTER_S
                };
                if quiet_s >= patience && answer_due_s.is_none() && page::is_visible() {
                    socket.check_in();
                    answer_due_s = Some(age_s + ANSWER_WITHIN_S);
                } else if quiet_s % PING_EVERY_S == 0 {
                    socket.send("ping");
                }
            }
            _ => {}
        }
        if shared.exhausted.get() {
            return SocketEnd::Dropped;
        }
        if live {
            socket.flush(shared);
        }
    }
    if live {
        shared.report(Link::Reconnecting);
    }
    if live && age_s >= PROVEN_AFTER_S { SocketEnd::Dropped } else { SocketEnd::Failed }
}

/// Closes when dropped.
struct Socket {
    inner: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    fn open(channel: &Channel, signals: &UnboundedSender<Signal>) -> Option<Self> {
        let address = routes::absolute(&match channel {
            Channel::Lobby(code) => format!("/ws/lobby/{code}"),
            Channel::Match(id) => format!("/ws/match/{id}"),
        });
        let inner = WebSocket::new(&format!("ws{}", address.strip_prefix("http")?)).ok()?;
        let listen = |name, read: fn(&web_sys::Event) -> Signal| {
            let signals = signals.clone();
            EventListener::new(&inner, name, move |event| drop(signals.unbounded_send(read(event))))
        };
        let _listeners = [
            listen("open", |_| Signal::SocketOpened),
            listen("message", |event| {
                Signal::SocketText(
                    event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default(),
                )
            }),
            listen("close", |event| Signal::SocketClosed(event.unchecked_ref::<CloseEvent>().code())),
        ];
        Some(Self { inner, _listeners })
    }

    fn flush(&self, shared: &Shared) {
        if shared.wants_reveal.take() {
            self.send_json(&ClientMessage::Sync);
        }
        while let Some(request) = shared.outbox.borrow_mut().next_unsent() {
            self.send_json(&ClientMessage::Move(request));
        }
    }

    /// Has the room look at its clocks and at who has gone, then say where things stand.
    fn check_in(&self) {
        self.send_json(&ClientMessage::TimeUp);
        self.send_json(&ClientMessage::Sync);
    }

    fn send_json(&self, message: &impl serde::Serialize) {
        self.send(&serde_json::to_string(message).unwrap_or_default());
    }

    /// A failure shows itself as a close, or as an answer that never comes.
    fn send(&self, text: &str) {
        let _ = self.inner.send_with_str(text);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.inner.close();
    }
}
