//! Texts from the loader, and numbers and lists from `Intl`.

use wasm_bindgen::prelude::wasm_bindgen;

use super::Message;

#[wasm_bindgen(js_namespace = gridhall)]
extern "C" {
    #[wasm_bindgen(js_name = languageCode)]
    pub fn language() -> String;

    #[wasm_bindgen(js_name = isRightToLeft)]
    pub fn is_right_to_left() -> bool;

    #[wasm_bindgen(js_name = messageText)]
    fn message_text(id: &str, count: f64) -> String;

    #[wasm_bindgen(js_name = formatNumber)]
    pub fn number(value: f64, decimals: u8) -> String;

    #[wasm_bindgen(js_name = formatPercent)]
    pub fn percent(share: f64, decimals: u8) -> String;

    #[wasm_bindgen(js_name = formatList)]
    pub fn list(items: Vec<String>, with_and: bool) -> String;
}

pub fn template(message: Message, count: f64) -> String {
    message_text(message.id, count)
}
