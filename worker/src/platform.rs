//! The runtime's clock, randomness, timers and log.

use std::pin::pin;

use futures_channel::oneshot;
use futures_util::future::{Either, select};
use room::time::Millis;
use serde_json::Value;
use wasm_bindgen::prelude::*;
use worker::{console_log, js_sys};

// workers-rs's `Delay` takes a timer's handle for a number, and the runtime now gives an object.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &JsValue, milliseconds: f64) -> JsValue;
    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(handle: &JsValue);
}

/// Cancelled when dropped.
struct Timer {
    handle: JsValue,
    _callback: Closure<dyn FnMut()>,
}

impl Drop for Timer {
    fn drop(&mut self) {
        clear_timeout(&self.handle);
    }
}

pub fn now() -> Millis {
    js_sys::Date::now() as Millis
}

pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the runtime has Web Crypto");
    bytes
}

pub fn random_u64() -> u64 {
    u64::from_le_bytes(random_bytes())
}

/// `None` if `limit` passes first.
pub async fn within<T>(limit: Millis, work: impl Future<Output = T>) -> Option<T> {
    let (alarm, rung) = oneshot::channel::<()>();
    let callback = Closure::once(move || drop(alarm));
    let _timer = Timer { handle: set_timeout(callback.as_ref(), limit as f64), _callback: callback };
    match select(pin!(work), rung).await {
        Either::Left((output, _)) => Some(output),
        Either::Right(_) => None,
    }
}

/// Writes one line of JSON. Tokens, passwords, emails, addresses and invite codes do not belong in `fields`.
pub fn log(event: &str, mut fields: Value) {
    fields["event"] = event.into();
    console_log!("{fields}");
}
