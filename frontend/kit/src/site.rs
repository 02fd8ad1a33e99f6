//! What the site's owner has set, as `frontend/loader/site.ts` keeps it.

use catalogue::t;
use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::prelude::wasm_bindgen;
use yew::prelude::*;

#[wasm_bindgen(js_namespace = gridhall)]
extern "C" {
    #[wasm_bindgen(js_name = siteText)]
    fn text(field: &str) -> String;

    #[wasm_bindgen(js_name = isRegistrationClosed)]
    pub fn is_registration_closed() -> bool;

    /// Asks the server, in the background.
    #[wasm_bindgen(js_name = refreshSite)]
    pub fn refresh();
}

pub fn name() -> String {
    Some(text("name")).filter(|name| !name.is_empty()).unwrap_or_else(|| t!("title.site").to_owned())
}

/// Empty if there is none.
pub fn notice() -> String {
    text("notice")
}

/// Renders again after each [`refresh`].
#[hook]
pub fn use_changes() {
    let update = use_force_update();
    use_memo((), move |()| EventListener::new(&window(), "gridhall:site", move |_| update.force_update()));
}
