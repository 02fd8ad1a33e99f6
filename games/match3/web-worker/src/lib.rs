//! A Web Worker that plays batches of games for the workbench.
//!
//! Messages are JSON text. It says `ready`, then answers each [`Batch`] with its `Totals`, or `null` if the
//! batch makes no sense.

use match3::{BotKind, Level, Totals, simulate};
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

#[derive(Deserialize)]
struct Batch {
    level: String,
    bot: BotKind,
    first_seed: u64,
    games: u64,
}

#[wasm_bindgen]
pub fn start_worker() -> Result<(), JsValue> {
    let answer = Closure::<dyn Fn(MessageEvent) -> Result<(), JsValue>>::new(|event: MessageEvent| {
        post(&serde_json::to_string(&play(&event)).unwrap_or_default())
    });
    scope().set_onmessage(Some(answer.into_js_value().unchecked_ref()));
    post("ready")
}

fn play(event: &MessageEvent) -> Option<Totals> {
    let Batch { level, bot, first_seed, games } = serde_json::from_str(&event.data().as_string()?).ok()?;
    Some(simulate(&Level::parse(&level).ok()?, bot, first_seed, games))
}

fn post(message: &str) -> Result<(), JsValue> {
    scope().post_message(&message.into())
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
