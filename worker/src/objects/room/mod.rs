//! The object that owns a room. It loads, calls the `room` crate, stores, and sends; it has no rules of its own.

mod calls;
mod handle;
mod host;
mod messages;
mod polls;
mod sockets;
mod store;

use std::rc::Rc;

use wasm_bindgen::prelude::wasm_bindgen;
use worker::{DurableObject, Env, Request, Response, State, durable_object, web_sys};

pub use self::handle::{Acted, LobbyAction, MatchAction, RoomCall, RoomHandle, TableAction, no_such_room};
use self::host::Host;

#[durable_object(alarm)]
pub struct RoomObject {
    host: Rc<Host>,
}

impl DurableObject for RoomObject {
    fn new(state: State, env: Env) -> Self {
        Self { host: Rc::new(Host::new(state, env)) }
    }

    async fn fetch(&self, request: Request) -> worker::Result<Response> {
        match request.headers().get(handle::CHANNEL_HEADER)? {
            Some(channel) => super::respond("room socket", self.host.accept_socket(&channel)),
            None => super::answer("room", request, async |call| self.host.answer(call).await).await,
        }
    }

    /// An error makes the runtime try again.
    async fn alarm(&self) -> worker::Result<Response> {
        self.host.wake_by_alarm().await.map_err(|failure| failure.into_answer("room alarm").detail)?;
        Response::empty()
    }
}

/// workers-rs would make a promise of each socket event, which costs more than a move does.
#[wasm_bindgen]
impl RoomObject {
    /// `text` is `None` for a binary frame.
    pub fn receive(&self, socket: web_sys::WebSocket, text: Option<String>) {
        self.host.receive(&socket.into(), text.as_deref());
    }

    #[wasm_bindgen(js_name = partWith)]
    pub fn part_with(&self, socket: web_sys::WebSocket) {
        self.host.part_with(&socket.into());
    }
}
