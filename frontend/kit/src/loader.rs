//! What the page's script, `frontend/loader`, does for the app.

use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = gridhall)]
extern "C" {
    /// Lets no tap or click reach the page for a moment.
    #[wasm_bindgen(js_name = ignoreTaps)]
    pub fn ignore_taps();

    #[wasm_bindgen(js_name = formatTime)]
    pub(crate) fn format_time(time: &str, options: &str) -> String;

    #[wasm_bindgen(js_name = reloadIfUpgraded)]
    fn start_upgrade_check() -> js_sys::Promise;

    #[wasm_bindgen(js_name = savePicture)]
    fn start_saving_picture(game: &str, title: &str, board: &str) -> js_sys::Promise;
}

/// Reloads the page, once, if the site has been upgraded since this tab was loaded.
pub async fn reload_if_upgraded() {
    let _ = JsFuture::from(start_upgrade_check()).await;
}

/// Downloads a PNG of the element that the selector `board` finds. False if it could not be made.
pub(crate) async fn save_picture(game: &str, title: &str, board: &str) -> bool {
    JsFuture::from(start_saving_picture(game, title, board)).await.is_ok()
}
