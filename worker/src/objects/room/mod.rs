//! The object that owns a room. It loads, calls the `room` crate, stores, and sends; it has no rules of its own.

mod calls;
mod handle;
mod host;
mod messages;
mod polls;
mod sockets;
mod store;

use std::rc::Rc;

use worker::{
    DurableObject, Env, Request, Response, State, WebSocket, WebSocketIncomingMessage, durable_object,
};

pub use self::handle::{LobbyAction, MatchAction, RoomCall, RoomHandle, TableAction, no_such_room};
use self::host::Host;

#[durable_object]
pub struct RoomObject {
    host: Rc<Host>,
}

impl DurableObject for RoomObject {
    fn new(state: State, env: Env) -> Self {
        Self { host: Rc::new(Host::new(state, env)) }
    }

    async fn fetch(&self, request: Request) -> worker::Result<Response> {
        match request.headers().get(handle::CHANNEL_HEADER)? {
            Some(channel) => super::respond("room socket", self.host.accept_socket(&channel).await),
            None => super::answer("room", request, async |call| self.host.answer(call).await).await,
        }
    }

    /// An error makes the runtime try again.
    async fn alarm(&self) -> worker::Result<Response> {
        self.host.wake_by_alarm().await.map_err(|failure| failure.into_answer("room alarm").detail)?;
        Response::empty()
    }

    async fn websocket_message(
        &self,
        socket: WebSocket,
        frame: WebSocketIncomingMessage,
    ) -> worker::Result<()> {
        self.host.receive(&socket, frame).await;
        Ok(())
    }

    async fn websocket_close(
        &self,
        socket: WebSocket,
        _code: usize,
        _reason: String,
        _clean: bool,
    ) -> worker::Result<()> {
        self.host.part_with(&socket).await;
        Ok(())
    }

    async fn websocket_error(&self, socket: WebSocket, _error: worker::Error) -> worker::Result<()> {
        self.host.part_with(&socket).await;
        Ok(())
    }
}
