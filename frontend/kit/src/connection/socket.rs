//! The browser's WebSocket, as inputs for the state machine.

use gloo::events::EventListener;
use protocol::Hello;
use serde::Serialize;
use wasm_bindgen::JsCast;
use web_sys::{CloseEvent, MessageEvent, WebSocket};
use yew::Callback;

use super::vocabulary::{Channel, Input};
use crate::{credentials, http, routes};

/// The close code for a token that the room does not accept.
const POLICY_VIOLATION: u16 = 1008;

/// Closes when dropped.
pub struct Socket {
    inner: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    pub async fn open(channel: &Channel, inputs: &Callback<Input>) -> Option<Self> {
        let hello = Hello { token: credentials::token().await.ok()??, after: None };
        let address = routes::absolute(&match channel {
            Channel::Lobby(code) => format!("/ws/lobby/{code}"),
            Channel::Match(id) => format!("/ws/match/{id}"),
            Channel::Own(user_id) => format!("/ws/me?user={user_id}"),
            Channel::Tournament(code) => format!("/ws/tournament/{code}"),
        });
        let inner = WebSocket::new(&format!("ws{}", address.strip_prefix("http")?)).ok()?;

        let greeted = inner.clone();
        let on_open = EventListener::new(&inner, "open", move |_| send_json(&greeted, &hello));
        let messages = inputs.clone();
        let on_message = EventListener::new(&inner, "message", move |event| {
            let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
            // A `pong` is no event.
            if let Ok(event) = http::parse(&text) {
                messages.emit(Input::SocketEvent(event));
            }
        });
        let closings = inputs.clone();
        let on_close = EventListener::new(&inner, "close", move |event| {
            if event.unchecked_ref::<CloseEvent>().code() == POLICY_VIOLATION {
                credentials::distrust_token();
            }
            closings.emit(Input::SocketClosed);
        });
        Some(Self { inner, _listeners: [on_open, on_message, on_close] })
    }

    pub fn send(&self, message: &impl Serialize) {
        send_json(&self.inner, message);
    }

    pub fn ping(&self) {
        let _ = self.inner.send_with_str("ping");
    }
}

/// A failure shows itself as a close, or as an answer that never comes.
fn send_json(socket: &WebSocket, message: &impl Serialize) {
    let _ = socket.send_with_str(&serde_json::to_string(message).unwrap_or_default());
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.inner.close();
    }
}
