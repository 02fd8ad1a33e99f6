//! Measuring a level on every core, in Web Workers.

use std::cell::{Cell, RefCell};

use futures::channel::mpsc::{UnboundedReceiver, unbounded};
use futures::future::{RemoteHandle, try_join_all};
use futures::{FutureExt, StreamExt};
use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::Date;
use match3::{BotKind, Level, Totals};
use serde_json::json;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

pub const FIRST_SEED: u64 = 1;
const MOST_WORKERS: f64 = 8.0;
/// Small, since one game of a huge level can take seconds.
const FIRST_BATCH: u64 = 8;
const FASTEST_GROWTH: f64 = 32.0;
/// Batches are sized to take this long: messages then cost little, and progress still moves.
const BATCH_MS: f64 = 40.0;

thread_local! {
    static IDLE: RefCell<Vec<Worker>> = const { RefCell::new(Vec::new()) };
}

/// A worker did not start, or stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Broken;

impl Broken {
    pub const MESSAGE: &str = "The simulator could not run. Check your connection and try again.";
}

/// Runs `work` until it ends or the handle is dropped.
pub fn start(work: impl Future<Output = ()> + 'static) -> RemoteHandle<()> {
    let (task, handle) = work.remote_handle();
    spawn_local(task);
    handle
}

/// Plays `games` games from `first_seed` up, and tells `progress` how many are done. Dropping the future
/// stops its workers at once.
pub async fn measure(
    level: &Level,
    bot: BotKind,
    first_seed: u64,
    games: u64,
    progress: impl Fn(u64),
) -> Result<Totals, Broken> {
    let level = level.to_string();
    let lanes = window().navigator().hardware_concurrency().clamp(1.0, MOST_WORKERS) as u64;
    let (dealt, totals) = (Cell::new(0), RefCell::new(Totals::default()));
    let lane = async || {
        let mut worker = match IDLE.with_borrow_mut(Vec::pop) {
            Some(worker) => worker,
            None => Worker::spawn().await?,
        };
        let mut batch = FIRST_BATCH;
        while dealt.get() < games {
            let left = games - dealt.get();
            let share = batch.min(left.div_ceil(lanes).max(FIRST_BATCH)).min(left);
            let first_seed = first_seed.wrapping_add(dealt.replace(dealt.get() + share));
            let started = Date::now();
            let reply = worker
                .ask(&json!({ "level": level, "bot": bot, "first_seed": first_seed, "games": share }))
                .await?;
            let growth = (BATCH_MS / (Date::now() - started).max(1.0)).min(FASTEST_GROWTH);
            batch = (share as f64 * growth).ceil() as u64;
            totals.borrow_mut().merge(&reply);
            progress(totals.borrow().games);
        }
        IDLE.with_borrow_mut(|idle| idle.push(worker));
        Ok(())
    };
    try_join_all((0..lanes).map(|_| lane())).await?;
    Ok(totals.take())
}

struct Worker {
    inner: web_sys::Worker,
    /// `None` stands for an error.
    replies: UnboundedReceiver<Option<String>>,
    _listeners: [EventListener; 2],
}

impl Worker {
    async fn spawn() -> Result<Self, Broken> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let url = ui::bundle::worker_url("match3-simulator").ok_or(Broken)?;
        let inner = web_sys::Worker::new_with_options(&url, &options).or(Err(Broken))?;
        let (sender, replies) = unbounded();
        let _listeners = ["message", "error"].map(|kind| {
            let sender = sender.clone();
            EventListener::new(&inner, kind, move |event| {
                let _ = sender.unbounded_send(
                    event.dyn_ref().and_then(|event: &MessageEvent| event.data().as_string()),
                );
            })
        });
        let mut worker = Self { inner, replies, _listeners };
        worker.reply().await?;
        Ok(worker)
    }

    async fn ask(&mut self, batch: &serde_json::Value) -> Result<Totals, Broken> {
        self.inner.post_message(&batch.to_string().into()).or(Err(Broken))?;
        serde_json::from_str(&self.reply().await?).or(Err(Broken))
    }

    async fn reply(&mut self) -> Result<String, Broken> {
        self.replies.next().await.flatten().ok_or(Broken)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.inner.terminate();
    }
}
