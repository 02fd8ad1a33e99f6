//! Requests and replies travel as JSON text.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent};

pub fn encode(value: &impl Serialize) -> Option<JsValue> {
    serde_json::to_string(value).ok().map(JsValue::from)
}

pub fn decode<T: DeserializeOwned>(message: &JsValue) -> Option<T> {
    serde_json::from_str(&message.as_string()?).ok()
}

/// What a `message` event carries.
pub fn data(event: &Event) -> JsValue {
    event.unchecked_ref::<MessageEvent>().data()
}
