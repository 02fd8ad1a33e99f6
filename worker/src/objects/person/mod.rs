//! A person's own object. It knows their rooms and their slow games, and holds their channel and their push
//! subscriptions. No move waits for it.

mod channel;
mod games;
mod notice;
mod push;
mod push_service;
mod rooms;
mod runtime;
mod store;

use std::rc::Rc;

use wasm_bindgen::prelude::wasm_bindgen;
use worker::{DurableObject, Env, Request, Response, State, durable_object, web_sys};

use self::runtime::PersonRuntime;
use super::{
    key,
    listeners::Announcer,
    person_handle::PersonCall,
    transport::{self, UPGRADE_HEADER},
};
use crate::reply::{self, Reply};

#[durable_object(alarm)]
pub struct PersonObject {
    runtime: Rc<PersonRuntime>,
}

impl DurableObject for PersonObject {
    fn new(state: State, env: Env) -> Self {
        Self { runtime: Rc::new(PersonRuntime::new(state, env)) }
    }

    async fn fetch(&self, request: Request) -> worker::Result<Response> {
        match request.headers().get(UPGRADE_HEADER)? {
            Some(upgrade) => transport::respond("person socket", self.runtime.accept_socket(&upgrade)),
            None => {
                transport::answer("person", request, async |call| answer(&self.runtime, call).await).await
            }
        }
    }

    /// An error makes the runtime try again.
    async fn alarm(&self) -> worker::Result<Response> {
        let wake = async {
            self.runtime.push_what_is_due().await?;
            self.runtime.call_due_rooms().await
        };
        wake.await.map_err(|failure| failure.into_answer("person alarm").detail)?;
        Response::empty()
    }
}

/// The entry module passes socket events to these.
#[wasm_bindgen]
impl PersonObject {
    pub fn receive(&self, socket: web_sys::WebSocket, text: Option<String>) {
        self.runtime.receive(socket.into(), text);
    }

    #[wasm_bindgen(js_name = partWith)]
    pub fn part_with(&self, socket: web_sys::WebSocket) {
        self.runtime.sockets.borrow_mut().remove(&socket.into(), None);
    }
}

async fn answer(runtime: &Rc<PersonRuntime>, call: PersonCall) -> Reply {
    match call {
        PersonCall::Enrol { room_id } => reply::ok(&runtime.enrol(&room_id).await?),
        PersonCall::AccountChanged(user_id) => reply::ok(&runtime.follow_account(&user_id).await?),
        PersonCall::Tell(user_id, news) => reply::ok(&runtime.announce(&user_id, *news)?),
        PersonCall::Post(user_id, bulletin) => reply::ok(&runtime.take_bulletin(&user_id, *bulletin).await?),
        PersonCall::Poll { user_id, after, wait } => reply::ok(&runtime.poll(&user_id, after, wait).await?),
        PersonCall::IsOnline => reply::ok(&runtime.is_online()?),
        PersonCall::Games => reply::ok(&runtime.store.games()?),
        PersonCall::PushSetup => {
            key::load(&runtime.env).await;
            reply::ok(&runtime.push_setup()?)
        }
        PersonCall::Subscribe { subscription, claims, origin } => {
            reply::ok(&runtime.subscribe(subscription, claims, origin).await?)
        }
        PersonCall::Unsubscribe(endpoint) => reply::ok(&runtime.store.remove_device(&endpoint)?),
    }
}
