//! The worker's end.

use gloo::events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::DedicatedWorkerGlobalScope;

use crate::job::Job;
use crate::message;

/// A job with its types hidden, so that one worker can serve several.
#[derive(Clone, Copy)]
pub struct Served {
    name: &'static str,
    run: fn(&str) -> Option<String>,
}

impl Served {
    pub fn of<J: Job>() -> Self {
        Self { name: J::NAME, run: |request| message::encode(&J::run(message::decode(request)?)) }
    }
}

/// Answers the page's requests for as long as this worker lives.
pub fn serve(jobs: Vec<Served>) {
    let listener = EventListener::new(&scope(), "message", move |event| {
        let text = message::data(event).as_string().unwrap_or_default();
        let named = text.split_once(' ');
        let reply =
            named.and_then(|(name, request)| (jobs.iter().find(|job| job.name == name)?.run)(request));
        // A request that cannot be read is answered too, so that the page does not wait for ever.
        post(&reply.map_or(JsValue::UNDEFINED, JsValue::from));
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
