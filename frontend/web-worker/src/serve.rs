//! The worker's end.

use gloo::events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::DedicatedWorkerGlobalScope;

use crate::job::Job;
use crate::message;

/// Answers the page's requests for as long as this worker lives.
pub fn serve<J: Job>() {
    let listener = EventListener::new(&scope(), "message", |event| {
        let request = message::decode(&message::data(event));
        let reply = request.map(J::run).and_then(|reply| message::encode(&reply));
        // A request that cannot be read is answered too, so that the page does not wait for ever.
        post(&reply.unwrap_or(JsValue::UNDEFINED));
    });
    listener.forget();
    // Requests that came before the listener would be lost, so the page waits for this.
    post(&JsValue::from("ready"));
}

fn post(message: &JsValue) {
    // Posting fails only for a value that cannot be copied, which text always can.
    let _ = scope().post_message(message);
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
