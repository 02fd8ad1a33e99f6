//! The bot thinks in a Web Worker, so that the page never waits for it. Both ends of the exchange are here.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use protocol::BotLevel;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use territory::Cell;
use territory::bot::{self, Level};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::prelude::*;

use crate::game::LocalGame;

/// The bot lets the move before its own be seen. A claim's animation takes longer than a placement's.
const PAUSE_MS: u32 = 450;
const PAUSE_AFTER_CLAIM_MS: u32 = 1_100;

/// What the worker sends. It is sent a [`LocalGame`].
#[derive(Serialize, Deserialize)]
enum Reply {
    Ready,
    /// It names the game, which the page may have left meanwhile by undoing.
    Move {
        game: LocalGame,
        cell: u8,
    },
}

/// The worker's end.
pub fn serve() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let _ = scope.post_message(&encode(&Reply::Ready));
    let listener = EventListener::new(&scope.clone(), "message", move |event| {
        if let Some(reply) = decode(event).and_then(think) {
            let _ = scope.post_message(&encode(&reply));
        }
    });
    listener.forget();
}

fn think(game: LocalGame) -> Option<Reply> {
    let settings = game.bot?;
    let level = match settings.level {
        BotLevel::Easy => Level::Easy,
        BotLevel::Medium => Level::Medium,
        BotLevel::Hard => Level::Hard,
    };
    let cell = bot::choose(&game.scene().position, level, settings.seed.into())?;
    Some(Reply::Move { game, cell: cell.index() as u8 })
}

#[derive(Clone, PartialEq)]
enum Thinker {
    Starting,
    Ready(Worker),
    Failed,
}

/// The page's end: whenever it is the bot's turn, `onchange` soon gets the game with its move made. If the worker
/// has failed, this returns the way to start another.
#[hook]
pub fn use_bot(game: &LocalGame, onchange: &Callback<LocalGame>) -> Option<Callback<()>> {
    let thinker = use_state_eq(|| Thinker::Starting);
    let attempt = use_state(|| 0_u32);
    let setter = thinker.setter();
    use_effect_with((game.bot.is_some(), *attempt), move |&(wanted, _)| {
        let running = wanted.then(|| Running::start(setter));
        move || drop(running)
    });
    let onchange = onchange.clone();
    use_effect_with((game.clone(), (*thinker).clone()), move |(game, thinker)| {
        let question = match thinker {
            Thinker::Ready(worker) if game.awaits_bot() => Some(ask(worker.clone(), game.clone(), onchange)),
            _ => None,
        };
        move || drop(question)
    });
    (*thinker == Thinker::Failed).then(|| Callback::from(move |()| attempt.set(*attempt + 1)))
}

/// Dropping the result withdraws the question.
fn ask(worker: Worker, asked: LocalGame, onchange: Callback<LocalGame>) -> (Timeout, EventListener) {
    let claimed = asked.scene().last.is_some_and(|last| !last.turn.cleared.is_empty());
    let question = encode(&asked);
    let answer = EventListener::new(&worker, "message", move |event| {
        if let Some(Reply::Move { game, cell }) = decode(event)
            && game == asked
            && let Some(next) = Cell::new(cell).and_then(|cell| game.then(cell))
        {
            onchange.emit(next);
        }
    });
    let pause = if claimed { PAUSE_AFTER_CLAIM_MS } else { PAUSE_MS };
    (Timeout::new(pause, move || drop(worker.post_message(&question))), answer)
}

/// A worker, which ends when this is dropped.
struct Running {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Running {
    fn start(thinker: UseStateSetter<Thinker>) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = ui::bundle::worker_url("territory-local")
            .and_then(|url| Worker::new_with_options(&url, &options).ok());
        thinker.set(if worker.is_some() { Thinker::Starting } else { Thinker::Failed });
        let worker = worker?;
        let _listeners = [("message", Thinker::Ready(worker.clone())), ("error", Thinker::Failed)].map(
            |(event, state)| {
                let thinker = thinker.clone();
                EventListener::once(&worker, event, move |_| thinker.set(state))
            },
        );
        Some(Self { worker, _listeners })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn encode(message: &impl Serialize) -> JsValue {
    serde_json::to_string(message).unwrap_or_default().into()
}

fn decode<T: DeserializeOwned>(event: &Event) -> Option<T> {
    serde_json::from_str(&event.unchecked_ref::<MessageEvent>().data().as_string()?).ok()
}
