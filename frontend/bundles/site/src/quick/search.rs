//! Holding a ticket in the queue. One task makes every request in turn, so that a cancellation can never
//! overtake the entry that it cancels.

use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures::future::{Either, select};
use futures::{FutureExt, StreamExt};
use gloo::events::EventListener;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::window;
use protocol::{ApiError, ErrorCode, QueueRequest, Ticket};
use ui::{api, routes, session};
use yew::platform::spawn_local;
use yew::prelude::*;

const QUEUE: &str = "/api/queue";
const RETRY_MS: u32 = 2_000;

#[derive(Clone, PartialEq)]
pub enum Status {
    /// With the reason, if a search has just failed.
    Idle(Option<ApiError>),
    Waiting {
        request: QueueRequest,
        bot_offered: bool,
        reachable: bool,
    },
    Matched,
}

/// What the player can ask for while they wait.
pub enum Wish {
    Bot,
    Cancel,
}

pub struct Search {
    pub status: Status,
    pub start: Callback<QueueRequest>,
    pub wish: Callback<Wish>,
}

#[hook]
pub fn use_search() -> Search {
    let status = use_state_eq(|| Status::Idle(None));
    // Present while a search runs.
    let wishes = use_mut_ref(|| None::<UnboundedSender<Wish>>);

    let (running, show) = (wishes.clone(), status.setter());
    use_effect_with((), |()| {
        let listener = EventListener::new(&window(), "pagehide", move |_| {
            if running.take().is_some() {
                api::delete(QUEUE).send_while_leaving();
            }
            // The Back button may bring this very page back.
            show.set(Status::Idle(None));
        });
        move || drop(listener)
    });

    let (running, show) = (wishes.clone(), status.setter());
    let start = Callback::from(move |request| {
        if running.borrow().is_some() {
            return;
        }
        let (sender, receiver) = unbounded();
        running.replace(Some(sender));
        let (running, show) = (running.clone(), show.clone());
        spawn_local(async move {
            let outcome = search(request, receiver, &show).await;
            running.take();
            match outcome {
                Ok(Some(code)) => {
                    show.set(Status::Matched);
                    routes::go(&routes::lobby(&code));
                }
                outcome => show.set(Status::Idle(outcome.err())),
            }
        });
    });
    let wish = Callback::from(move |wish| {
        let _ = wishes.borrow().as_ref().map(|sender| sender.unbounded_send(wish));
    });
    Search { status: (*status).clone(), start, wish }
}

/// The code of the lobby found, or `None` if the search was given up.
async fn search(
    request: QueueRequest,
    mut wishes: UnboundedReceiver<Wish>,
    show: &UseStateSetter<Status>,
) -> api::Result<Option<String>> {
    let enter = || api::post(QUEUE).body(&request).json::<Ticket>();
    show.set(Status::Waiting { request, bot_offered: false, reachable: true });
    session::ensure(None).await?;
    let mut reply: api::Result<Ticket> = Ok(enter().await?);
    loop {
        let (pause_ms, dropped) = match reply {
            Ok(Ticket::Matched { code, .. }) => return Ok(Some(code)),
            Ok(Ticket::Waiting { game, mode, bot_offered, .. }) => {
                show.set(Status::Waiting {
                    request: QueueRequest { game, mode },
                    bot_offered,
                    reachable: true,
                });
                (0, false)
            }
            Ok(Ticket::None) => (0, true),
            Err(error) if error.code == ErrorCode::Unavailable => {
                show.set(Status::Waiting { request, bot_offered: false, reachable: false });
                (RETRY_MS, false)
            }
            Err(error) => return Err(error),
        };
        // A ticket is dropped when its holder goes quiet, as a sleeping phone does.
        if dropped {
            reply = enter().await;
            continue;
        }
        reply = match select(wishes.next(), poll_after(pause_ms).boxed_local()).await {
            Either::Right((polled, _)) => polled,
            Either::Left((Some(Wish::Bot), _)) => api::post("/api/queue/bot").json().await,
            Either::Left((Some(Wish::Cancel), _)) => return Ok(cancel().await),
            Either::Left((None, _)) => return Ok(None),
        };
    }
}

async fn poll_after(pause_ms: u32) -> api::Result<Ticket> {
    if pause_ms > 0 {
        TimeoutFuture::new(pause_ms).await;
    }
    api::get(format!("{QUEUE}?wait=25")).json().await
}

/// The lobby's code if it was too late, since someone is now waiting there. If the request fails, the ticket
/// lapses by itself.
async fn cancel() -> Option<String> {
    match api::delete(QUEUE).json().await {
        Ok(Ticket::Matched { code, .. }) => Some(code),
        _ => None,
    }
}
