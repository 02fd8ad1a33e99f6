//! Sockets that only listen: a tournament's, or a person's own.

use std::{cell::RefCell, rc::Rc};

use protocol::{ApiError, Hello, Seq};
use room::input;
use serde::Deserialize;
use worker::{Env, State, WebSocket};

use super::{
    frames::{Frame, send_error, text_of},
    key, ledger,
    sockets::{Attachment, Sockets},
};
use crate::{
    auth::{
        current_account,
        token::{self, Claims},
    },
    config::{Capacity, Config},
    db::Db,
    failure::Fallible,
    limits::{Payer, Purpose},
    platform::now,
    reply::Reply,
};

/// An object whose sockets only listen.
pub trait Announcer: Sized + 'static {
    const MESSAGE_IN_LOG: &str;

    fn state(&self) -> &State;
    fn env(&self) -> &Env;
    fn sockets(&self) -> &RefCell<Sockets>;

    /// Answers a hello or a later message, once it has passed the limits.
    async fn handle(
        self: &Rc<Self>,
        socket: &WebSocket,
        attachment: &Attachment,
        frame: Frame<'_>,
        capacity: Capacity,
    ) -> Fallible<()>;

    fn accept_socket(self: &Rc<Self>, upgrade: &str) -> Reply {
        let (response, newcomer) =
            self.sockets().borrow_mut().accept(self.state(), serde_json::from_str(upgrade)?)?;
        self.in_background(newcomer.payers.clone(), "await hello", async move |runtime| {
            newcomer.turn_away_if_silent(runtime.sockets()).await;
            Ok(())
        });
        Ok(response)
    }

    fn receive(self: &Rc<Self>, socket: WebSocket, frame: Option<String>) {
        let Some(attachment) = self.sockets().borrow_mut().attachment(&socket) else { return };
        self.in_background(attachment.payers(), Self::MESSAGE_IN_LOG, async move |runtime| {
            let handling = async {
                let capacity = Config(runtime.env()).capacity()?;
                runtime.sockets().borrow_mut().limit(&socket, capacity.refused_messages, now())?;
                ledger::check(runtime.env(), &attachment.payers(), Purpose::GoingOn)?;
                runtime.handle(&socket, &attachment, frame.as_deref(), capacity).await
            };
            if let Err(failure) = handling.await {
                let refusal = failure.into_answer(Self::MESSAGE_IN_LOG);
                match attachment.claims {
                    Some(_) => send_error(&socket, refusal),
                    None => runtime.sockets().borrow_mut().remove(&socket, Some(refusal)),
                }
            }
            Ok(())
        });
    }

    fn in_background(
        self: &Rc<Self>,
        payers: Vec<Payer>,
        during: &'static str,
        work: impl AsyncFnOnce(&Rc<Self>) -> Fallible<()> + 'static,
    ) {
        let runtime = Rc::clone(self);
        self.state().wait_until(async move {
            let outcome = ledger::billed_to(runtime.env(), &payers, work(&runtime)).await;
            outcome.unwrap_or_else(|failure| failure.log(during));
        });
    }
}

/// `time_up` is let pass, so that one client can serve every channel.
pub fn asks_for_opening(frame: Frame) -> Result<bool, ApiError> {
    #[derive(Deserialize)]
    struct Tagged {
        r#type: String,
    }
    match input::parse::<Tagged>(text_of(frame)?)?.r#type.as_str() {
        "sync" => Ok(true),
        "time_up" => Ok(false),
        _ => Err(ApiError::invalid("type", "must be sync. Moves go to the match's routes")),
    }
}

/// These objects keep no passes, so this asks D1 whether the session has ended.
pub async fn check_hello(env: &Env, network: &str, frame: Frame<'_>) -> Fallible<(Claims, Option<Seq>)> {
    key::load(env).await;
    let Hello { token, after } = input::parse(text_of(frame)?)?;
    let claims = token::verify(Config(env), &token)?;
    ledger::check(env, &Payer::of(network, Some(&claims.sub)), Purpose::GoingOn)?;
    current_account(&Db::new(env)?, &claims).await?;
    Ok((claims, after))
}
