//! The object that owns a tournament. It loads, calls the `room` crate, stores, and sends; it has no rules of its own.

mod calls;
mod channel;
mod results_csv;
mod runtime;
mod store;
mod tasks;

use std::rc::Rc;

use protocol::DailyAllowance;
use wasm_bindgen::prelude::wasm_bindgen;
use worker::{DurableObject, Env, Request, Response, State, durable_object, web_sys};

use self::runtime::TournamentRuntime;
use super::{
    key, ledger,
    listeners::Announcer,
    tournament_handle::Addressed,
    transport::{self, UPGRADE_HEADER},
};
use crate::meter;

#[durable_object(alarm)]
pub struct TournamentObject {
    runtime: Rc<TournamentRuntime>,
}

impl DurableObject for TournamentObject {
    fn new(state: State, env: Env) -> Self {
        Self { runtime: Rc::new(TournamentRuntime::new(state, env)) }
    }

    async fn fetch(&self, request: Request) -> worker::Result<Response> {
        key::load(&self.runtime.env).await;
        match request.headers().get(UPGRADE_HEADER)? {
            Some(upgrade) => transport::respond("tournament socket", self.runtime.accept_socket(&upgrade)),
            None => {
                let answer = async |Addressed { code, call }| self.runtime.answer(&code, call).await;
                transport::answer("tournament", request, answer).await
            }
        }
    }

    /// An error makes the runtime try again.
    async fn alarm(&self) -> worker::Result<Response> {
        key::load(&self.runtime.env).await;
        let wake = async {
            meter::count(DailyAllowance::ObjectRequests, 1);
            self.runtime.wake_by_alarm().await
        };
        let outcome = ledger::billed_to(&self.runtime.env, &[], wake).await;
        outcome.map_err(|failure| failure.into_answer("tournament alarm").detail)?;
        Response::empty()
    }
}

/// The entry module passes socket events to these.
#[wasm_bindgen]
impl TournamentObject {
    pub fn receive(&self, socket: web_sys::WebSocket, text: Option<String>) {
        self.runtime.receive(socket.into(), text);
    }

    #[wasm_bindgen(js_name = partWith)]
    pub fn part_with(&self, socket: web_sys::WebSocket) {
        self.runtime.sockets.borrow_mut().remove(&socket.into(), None);
    }
}
