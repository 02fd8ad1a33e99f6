//! The bot thinks in a Web Worker, so that the page never waits for it.

use std::cell::RefCell;

use futures::future::join;
use gloo::timers::future::TimeoutFuture;
use kit::task::Task;
use territory::Cell;
use territory_web_worker::{BotTurn, ChooseMove};
use web_worker::{Broken, Worker};
use yew::prelude::*;

use super::game::LocalGame;
use super::state::Action;

/// The bot lets the move before its own be seen. A claim's animation takes longer than a placement's.
const PAUSE_MS: u32 = 450;
const PAUSE_AFTER_CLAIM_MS: u32 = 1_100;

/// Holds the worker between the bot's turns.
type IdleWorker = RefCell<Option<Worker<ChooseMove>>>;

/// Whenever it is the bot's turn, `onaction` soon gets its move. If the worker has failed, this returns the way to
/// try again.
#[hook]
pub fn use_bot(game: &LocalGame, onaction: &Callback<Action>) -> Option<Callback<()>> {
    let idle = use_memo((), |()| IdleWorker::default());
    let has_failed = use_state_eq(|| false);
    let attempt = use_state(|| 0_u32);

    let (onaction, set_failed) = (onaction.clone(), has_failed.setter());
    use_effect_with((game.clone(), *attempt), move |(game, _)| {
        set_failed.set(false);
        let asked = game.clone();
        let pause_ms = if game.scene().last_move_scored() { PAUSE_AFTER_CLAIM_MS } else { PAUSE_MS };
        let task = game.bot_turn().map(|turn| {
            Task::spawn(async move {
                let (answer, ()) = join(think(&idle, &turn), TimeoutFuture::new(pause_ms)).await;
                match answer {
                    Ok(cell) => onaction.emit(Action::BotMove { asked, cell }),
                    Err(Broken) => set_failed.set(true),
                }
            })
        });
        move || drop(task)
    });
    has_failed.then(|| Callback::from(move |()| attempt.set(*attempt + 1)))
}

/// The worker is put back only once it has answered. So one that fails or is interrupted ends here, and the next
/// turn starts another.
async fn think(idle: &IdleWorker, turn: &BotTurn) -> Result<Cell, Broken> {
    let mut worker = match idle.take() {
        Some(worker) => worker,
        None => Worker::spawn().await?,
    };
    let reply = worker.ask(turn).await?;
    idle.replace(Some(worker));
    reply.and_then(Cell::new).ok_or(Broken)
}
