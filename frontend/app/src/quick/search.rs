//! Holding a ticket in the queue. One task makes every request in turn, so that a cancellation can never
//! overtake the entry that it cancels.

use catalogue::t;
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures::future::{Either, select};
use futures::{FutureExt, StreamExt};
use gloo::events::EventListener;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::window;
use js_sys::Date;
use kit::failure::{Failure, Result};
use kit::room::{usual_ends, usual_games};
use kit::task::Task;
use kit::{api, routes, session};
use protocol::{ErrorCode, QueueRequest, Ticket};
use yew::prelude::*;

const QUEUE: &str = "/api/queue";
const RETRY_MS: u32 = 2_000;
/// A search keeps the queue's object awake, so one that has been forgotten must end. It outlasts the longest hold.
const LONGEST_SEARCH_MS: f64 = 600_000.0;

#[derive(Clone, PartialEq)]
pub enum Status {
    /// With the reason, if a search has just failed.
    Idle(Option<Failure>),
    Waiting(Wait),
    /// The player has cancelled, but the queue has not heard of it yet.
    Cancelling,
    Matched,
}

#[derive(Clone, PartialEq)]
pub struct Wait {
    pub request: QueueRequest,
    pub bot_offered: bool,
    /// Seconds until the player can be paired, after leaving matches early.
    pub held_s: u32,
    pub reachable: bool,
}

/// What the player can ask for while they wait.
pub enum Command {
    PlayBot,
    Cancel,
}

pub struct Search {
    pub status: Status,
    pub start: Callback<QueueRequest>,
    pub command: Callback<Command>,
}

struct Running {
    commands: UnboundedSender<Command>,
    _task: Task,
}

#[hook]
pub fn use_search() -> Search {
    let status = use_state_eq(|| Status::Idle(None));
    let running = use_mut_ref(|| None::<Running>);

    let give_up = {
        let (running, show) = (running.clone(), status.setter());
        Callback::from(move |()| {
            if running.take().is_some() {
                api::delete(QUEUE).send_while_leaving();
            }
            // The Back button may bring this very document back.
            show.set(Status::Idle(None));
        })
    };
    use_effect_with((), |()| {
        let on_hide = give_up.clone();
        let listener = EventListener::new(&window(), "pagehide", move |_| on_hide.emit(()));
        move || {
            drop(listener);
            give_up.emit(());
        }
    });

    let start = {
        let (running, show) = (running.clone(), status.setter());
        Callback::from(move |request| {
            if running.borrow().is_some() {
                return;
            }
            let (commands, received) = unbounded();
            let (finished, show) = (running.clone(), show.clone());
            let task = Task::spawn(async move {
                let outcome = search(request, received, &show).await;
                finished.take();
                conclude(outcome, &show);
            });
            running.replace(Some(Running { commands, _task: task }));
        })
    };
    let command = Callback::from(move |command| {
        if let Some(running) = &*running.borrow() {
            let _ = running.commands.unbounded_send(command);
        }
    });
    Search { status: (*status).clone(), start, command }
}

fn conclude(outcome: Result<Option<String>>, show: &UseStateSetter<Status>) {
    match outcome {
        Ok(Some(code)) => {
            show.set(Status::Matched);
            routes::go(&routes::lobby(&code));
        }
        Ok(None) => show.set(Status::Idle(None)),
        Err(failure) => show.set(Status::Idle(Some(failure))),
    }
}

/// The code of the lobby found, or `None` if the search was given up.
async fn search(
    request: QueueRequest,
    mut commands: UnboundedReceiver<Command>,
    show: &UseStateSetter<Status>,
) -> Result<Option<String>> {
    let request = QueueRequest {
        ends: Some(usual_ends(request.mode)),
        games: Some(usual_games(request.mode)),
        ..request
    };
    let enter = || api::post(QUEUE).body(&request).json::<Ticket>();
    let just_entered = Wait { request: request.clone(), bot_offered: false, held_s: 0, reachable: true };
    show.set(Status::Waiting(just_entered.clone()));
    session::ensure(None).await?;
    let mut reply: Result<Ticket> = Ok(enter().await?);
    let gives_up_at = Date::now() + LONGEST_SEARCH_MS;
    loop {
        let pause_ms = match reply {
            Ok(Ticket::Matched { code, .. }) => return Ok(Some(code)),
            _ if Date::now() > gives_up_at => {
                let nobody_came = Failure::new(ErrorCode::NotFound, t!("quick.gave_up"));
                return cancel(show).await?.map(Some).ok_or(nobody_came);
            }
            Ok(Ticket::Waiting { game, mode, bot_offered, held_s, .. }) => {
                let request = QueueRequest { game: Some(game), mode, ends: None, games: None };
                show.set(Status::Waiting(Wait { request, bot_offered, held_s, reachable: true }));
                0
            }
            // A ticket is dropped when its holder goes quiet, as a sleeping phone does.
            Ok(Ticket::None) => {
                reply = enter().await;
                continue;
            }
            Err(failure) if failure.code == ErrorCode::Unavailable => {
                show.set(Status::Waiting(Wait { reachable: false, ..just_entered.clone() }));
                RETRY_MS
            }
            Err(failure) => return Err(failure),
        };
        reply = match select(commands.next(), poll_after(pause_ms).boxed_local()).await {
            Either::Right((polled, _)) => polled,
            Either::Left((Some(Command::PlayBot), _)) => api::post("/api/queue/bot").json().await,
            Either::Left((Some(Command::Cancel) | None, _)) => return cancel(show).await,
        };
    }
}

async fn poll_after(pause_ms: u32) -> Result<Ticket> {
    if pause_ms > 0 {
        TimeoutFuture::new(pause_ms).await;
    }
    api::get(format!("{QUEUE}?wait=25")).json().await
}

/// The lobby's code if it was too late, since someone is now waiting there. It goes on until the queue answers,
/// as a ticket that only looks cancelled can still be matched.
async fn cancel(show: &UseStateSetter<Status>) -> Result<Option<String>> {
    loop {
        match api::delete(QUEUE).json().await {
            Ok(Ticket::Matched { code, .. }) => return Ok(Some(code)),
            Ok(_) => return Ok(None),
            Err(failure) if failure.is_temporary() => show.set(Status::Cancelling),
            Err(failure) => return Err(failure),
        }
        TimeoutFuture::new(RETRY_MS).await;
    }
}
