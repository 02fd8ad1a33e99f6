//! The object that owns a room. It loads, calls the `room` crate, stores, and sends; it has no rules of its own.

mod cached;
mod calls;
mod gate;
mod messages;
mod passes;
mod phrases;
mod runtime;
mod starting;
mod store;
mod table;

use std::rc::Rc;

use protocol::DailyAllowance;
use wasm_bindgen::prelude::wasm_bindgen;
use worker::{DurableObject, Env, Request, Response, State, durable_object, web_sys};

use self::runtime::RoomRuntime;
use super::{
    key, ledger,
    transport::{self, UPGRADE_HEADER},
};
use crate::meter;

#[durable_object(alarm)]
pub struct RoomObject {
    runtime: Rc<RoomRuntime>,
}

impl DurableObject for RoomObject {
    fn new(state: State, env: Env) -> Self {
        Self { runtime: Rc::new(RoomRuntime::new(state, env)) }
    }

    async fn fetch(&self, request: Request) -> worker::Result<Response> {
        match request.headers().get(UPGRADE_HEADER)? {
            Some(upgrade) => {
                // The hello will need it, and cannot wait.
                key::load(&self.runtime.env).await;
                transport::respond("room socket", self.runtime.accept_socket(&upgrade))
            }
            None => transport::answer("room", request, async |call| self.runtime.answer(call).await).await,
        }
    }

    /// An error makes the runtime try again.
    async fn alarm(&self) -> worker::Result<Response> {
        let wake = async {
            meter::count(DailyAllowance::ObjectRequests, 1);
            self.runtime.wake_by_alarm().await
        };
        let outcome = ledger::billed_to(&self.runtime.env, &[], wake).await;
        outcome.map_err(|failure| failure.into_answer("room alarm").detail)?;
        Response::empty()
    }
}

/// workers-rs would make a promise of each socket event, which costs more than a move does.
#[wasm_bindgen]
impl RoomObject {
    /// `text` is `None` for a binary frame.
    pub fn receive(&self, socket: web_sys::WebSocket, text: Option<String>) {
        self.runtime.receive(&socket.into(), text.as_deref());
    }

    #[wasm_bindgen(js_name = partWith)]
    pub fn part_with(&self, socket: web_sys::WebSocket) {
        self.runtime.part_with(&socket.into());
    }
}
