//! Requests and replies travel as JSON text. A request comes after its job's name and a space.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent};

pub fn encode(value: &impl Serialize) -> Option<String> {
    serde_json::to_string(value).ok()
}

pub fn decode<T: DeserializeOwned>(json: &str) -> Option<T> {
    serde_json::from_str(json).ok()
}

/// What a `message` event carries.
pub fn data(event: &Event) -> JsValue {
    event.unchecked_ref::<MessageEvent>().data()
}
