//! What the page's script, `frontend/loader`, does for the shell, the docs and notices.

use js_sys::Promise;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use web_sys::Element;

#[wasm_bindgen(js_namespace = gridhall)]
extern "C" {
    /// Fills an empty element with the API's docs, and resolves to the function that clears up after them.
    #[wasm_bindgen(js_name = showDocs)]
    pub fn show_docs(container: &Element) -> Promise;

    /// Once the current page works offline, resolves to the ids of the games that do. To none if it never will.
    #[wasm_bindgen(js_name = keepOffline)]
    pub fn keep_offline() -> Promise;

    /// `listener` is told whether the browser offers to install the app, each time that changes.
    #[wasm_bindgen(js_name = onInstallOffer)]
    pub fn on_install_offer(listener: &JsValue);

    pub fn install();

    /// The tag of each language that the site speaks.
    #[wasm_bindgen(js_name = languageCodes)]
    pub fn language_codes() -> Vec<String>;

    /// What a language calls itself.
    #[wasm_bindgen(js_name = languageName)]
    pub fn language_name(code: &str) -> String;

    /// Resolves to whether its texts could be loaded.
    #[wasm_bindgen(js_name = chooseLanguage)]
    pub fn choose_language(code: &str) -> Promise;

    /// `default`, `granted`, `denied`, or `unsupported` in a browser that has no Web Push.
    #[wasm_bindgen(js_name = pushPermission)]
    pub fn push_permission() -> String;

    /// Resolves to the JSON of the browser's subscription, after asking for permission if need be.
    #[wasm_bindgen(js_name = subscribeToPush)]
    pub fn subscribe_to_push(public_key: &str) -> Promise;

    /// Resolves to the endpoint that it had, if any.
    #[wasm_bindgen(js_name = unsubscribeFromPush)]
    pub fn unsubscribe_from_push() -> Promise;
}
