//! Long polling, for networks that block sockets. A waiting poll keeps its room awake, so a hidden page has none.

use futures::channel::mpsc::UnboundedSender;
use futures::future::{AbortHandle, abortable};
use futures::{FutureExt, StreamExt};
use protocol::{ErrorCode, Event, EventPage, MoveRequest, Seq};
use wasm_bindgen_futures::spawn_local;

use super::outbox::MoveWatch;
use super::{Channel, Link, Shared, Signal, Update};
use crate::api::{self, Request, Result};
use crate::page;

const WAIT_S: u32 = 25;
/// Between matches, sockets get another chance after this long.
const RETRY_SOCKET_AFTER_S: u32 = 120;
/// How long a stopgap lasts: polling a match in place of its lobby, or waiting hidden with no connection.
const STOPGAP_S: u32 = 10;

/// Ends well when the channel has no more to say, or when it is time to try a socket again.
pub async fn run(shared: &Shared) -> Result<()> {
    let outcome = follow(shared, &shared.channel).await;
    let running = shared.running.borrow().clone();
    match (&outcome, running) {
        // It takes the database to find a lobby, but not to find a match.
        (Err(error), Some(id)) if error.code == ErrorCode::Unavailable => {
            follow(shared, &Channel::Match(id)).await.or(outcome)
        }
        _ => outcome,
    }
}

async fn follow(shared: &Shared, channel: &Channel) -> Result<()> {
    let (sender, mut signals) = shared.new_attempt();
    let poll =
        |after| page::is_visible().then(|| Call::start(events(channel, after), &sender, Signal::Polled));

    let mut _polling = poll(None);
    // One at a time, so that moves arrive in the order they were made.
    let mut posting = None;
    let mut moves = MoveWatch::default();
    let (mut live, mut age_s) = (false, 0);
    while let Some(signal) = signals.next().await {
        match signal {
            Signal::Polled(reply) => {
                let EventPage { events, seq, server_time } = api::parse(&reply?)?;
                live = true;
                shared.report(Link::Polling);
                shared.updates.emit(Update::ServerTime(server_time));
                events.into_iter().for_each(|event| shared.receive(event));
                let between_matches = shared.running.borrow().is_none();
                let is_done = if *channel == shared.channel {
                    shared.exhausted.get() || (between_matches && age_s >= RETRY_SOCKET_AFTER_S)
                } else {
                    between_matches || age_s >= STOPGAP_S
                };
                if is_done {
                    break;
                }
                _polling = poll((!shared.wants_reveal.take()).then_some(seq));
            }
            Signal::Posted(id, reply) => {
                posting = None;
                match reply.and_then(|text| api::parse::<Event>(&text)) {
                    // A new answer is left for the poll to bring, in its place among the other events.
                    Ok(answer) if answer.seq > Some(shared.seq.get()) => {}
                    Ok(repeat) => shared.receive(repeat),
                    Err(error) if api::is_temporary(&error) => return Err(error),
                    Err(error) => shared.refuse(error.for_move(Some(id))),
                }
            }
            Signal::Wake | Signal::Hide | Signal::Offline => _polling = poll(None),
            Signal::Tick => {
                age_s += 1;
                if !live && age_s >= STOPGAP_S && !page::is_visible() {
                    break;
                }
                if moves.is_overdue(&shared.outbox.borrow()) {
                    shared.report(Link::Reconnecting);
                    (moves, posting, _polling) = (MoveWatch::default(), None, poll(None));
                }
            }
            _ => {}
        }
        if live && posting.is_none() {
            posting = shared.outbox.borrow_mut().next_unsent().and_then(|request| post(request, &sender));
        }
    }
    Ok(())
}

fn events(channel: &Channel, after: Option<Seq>) -> Request {
    let query = after.map(|seq| format!("?after={seq}&wait={WAIT_S}")).unwrap_or_default();
    api::get(match channel {
        Channel::Lobby(code) => format!("/api/lobbies/{code}/events{query}"),
        Channel::Match(id) => format!("/api/matches/{id}/events{query}"),
    })
}

fn post(request: MoveRequest, signals: &UnboundedSender<Signal>) -> Option<Call> {
    let call = api::post(format!("/api/matches/{}/moves", request.match_id.as_ref()?)).body(&request);
    let id = request.move_id?;
    Some(Call::start(call, signals, move |reply| Signal::Posted(id, reply)))
}

/// A request whose reply comes as a signal. Dropping it cancels the request.
struct Call(AbortHandle);

impl Call {
    fn start(
        request: Request,
        signals: &UnboundedSender<Signal>,
        signal: impl FnOnce(Result<String>) -> Signal + 'static,
    ) -> Self {
        let signals = signals.clone();
        let call = request.text().map(move |reply| drop(signals.unbounded_send(signal(reply))));
        let (task, handle) = abortable(call.boxed_local());
        spawn_local(task.map(drop));
        Self(handle)
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        self.0.abort();
    }
}
