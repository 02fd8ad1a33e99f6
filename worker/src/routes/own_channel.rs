//! The caller's own channel.

use futures_util::{
    Stream, StreamExt,
    future::{Either, select},
};
use protocol::{ErrorCode, Hello, OwnPage, Seq, UserId};
use room::input;
use wasm_bindgen_futures::spawn_local;
use worker::{Env, Response, WebSocket, WebSocketPair, WebsocketEvent};

use super::matches;
use crate::{
    auth::token,
    config::Config,
    failure::{Failure, Fallible},
    http::Call,
    objects::{
        frames::{HELLO_WITHIN, send, silence, text_of, turn_away},
        person_handle::{self, PersonCall},
    },
    platform::within,
    reply::{self, POLICY_VIOLATION, Reply},
};

const NORMAL_CLOSURE: u16 = 1000;
const TRY_AGAIN: u16 = 1012;

pub async fn events(call: &Call) -> Reply {
    let user_id = call.account().await?.id;
    let after = call.query_number("after", 0..=Seq::MAX)?;
    let wait = call.affordable_wait().await?;
    let question = PersonCall::Poll { user_id: user_id.clone(), after, wait: wait.time };
    let page: OwnPage = person_handle::ask(&call.env, &user_id, &question).await?;
    if wait.time > 0 && !page.events.is_empty() {
        // The session may have ended during the wait.
        call.account().await?;
    }
    reply::ok(&page)
}

pub async fn socket(call: &Call) -> Reply {
    matches::upgrade(call, async {
        let Some(user_id) = call.query("user").map(UserId::from) else { return accept_stranger(call) };
        // Asking an object of any name would make one.
        call.db()?
            .user_by_id(&user_id)
            .await?
            .ok_or_else(|| Failure::new(ErrorCode::NotFound, "No user has that id."))?;
        person_handle::connect(&call.env, user_id, call.address()).await
    })
    .await
}

/// Only its hello says whose socket this is, and an open socket cannot be handed to an object. So the Worker holds it,
/// and passes its frames on.
fn accept_stranger(call: &Call) -> Reply {
    let WebSocketPair { client, server } = WebSocketPair::new()?;
    server.accept()?;
    let (env, network) = (call.env.clone(), call.address());
    spawn_local(async move {
        if let Err(failure) = relay(&env, network, &server).await {
            turn_away(&server, failure.into_answer("relay socket"));
        }
    });
    Ok(Response::from_websocket(client)?)
}

async fn relay(env: &Env, network: String, caller: &WebSocket) -> Fallible<()> {
    let mut from_caller = caller.events()?;
    let hello = match within(HELLO_WITHIN, from_caller.next()).await.ok_or_else(silence)? {
        Some(Ok(WebsocketEvent::Message(hello))) => hello.text(),
        _ => return Err(silence().into()),
    };
    let Hello { token, .. } = input::parse(text_of(hello.as_deref())?)?;
    let upgraded = person_handle::connect(env, token::verify(Config(env), &token)?.sub, network).await?;
    let object =
        upgraded.websocket().ok_or_else(|| Failure::Fault("an object opened no socket".to_owned()))?;
    let from_object = object.events()?;
    object.accept()?;
    send(&object, &hello.unwrap_or_default());

    let code =
        match select(Box::pin(pass_on(from_caller, &object)), Box::pin(pass_on(from_object, caller))).await {
            Either::Left(_) => NORMAL_CLOSURE,
            Either::Right((Some(POLICY_VIOLATION), _)) => POLICY_VIOLATION,
            Either::Right(_) => TRY_AGAIN,
        };
    close(&object, NORMAL_CLOSURE);
    close(caller, code);
    Ok(())
}

/// Returns the code that `events` closed with. A binary frame goes on as an empty one, which is refused too.
async fn pass_on(
    mut events: impl Stream<Item = worker::Result<WebsocketEvent>> + Unpin,
    to: &WebSocket,
) -> Option<u16> {
    loop {
        match events.next().await?.ok()? {
            WebsocketEvent::Message(frame) => send(to, &frame.text().unwrap_or_default()),
            WebsocketEvent::Close(closing) => return Some(closing.code()),
        }
    }
}

fn close(socket: &WebSocket, code: u16) {
    drop(socket.close(Some(code), Some("goodbye")));
}
