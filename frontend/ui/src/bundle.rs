//! The app's side of the loader in `frontend/loader`.

use std::cell::Cell;

use gloo::utils::document;
use protocol::{ApiError, ErrorCode, Game};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use crate::identity::Identity;
use crate::{api, routes};

#[wasm_bindgen(js_namespace = gridhall)]
extern "C" {
    #[wasm_bindgen(js_name = launchGame)]
    fn launch_game(game: &str);

    #[wasm_bindgen(js_name = servesGame)]
    fn serves_game(game: &str) -> bool;

    #[wasm_bindgen(js_name = qrCode)]
    fn draw_qr_code(link: &str) -> js_sys::Promise;

    /// The module script that runs a bundle's `start_worker` in a Web Worker.
    #[wasm_bindgen(js_name = workerUrl)]
    pub fn worker_url(bundle: &str) -> Option<String>;
}

thread_local! {
    static APP: Cell<Option<AppHandle<App>>> = const { Cell::new(None) };
}

#[derive(PartialEq, Properties)]
struct AppProps {
    page: Html,
}

#[component]
fn App(props: &AppProps) -> Html {
    let identity = document().get_element_by_id("identity");
    html! {
        <>
            { identity.map(|slot| create_portal(html! { <Identity /> }, slot)) }
            { props.page.clone() }
        </>
    }
}

/// Shows the page that `pages` picks for the segments of the current path.
pub fn mount(pages: fn(&[&str]) -> Html) {
    let Some(root) = document().get_element_by_id("app") else { return };
    let path = routes::path();
    let segments: Vec<&str> = path.split('/').filter(|segment| !segment.is_empty()).collect();
    let props = AppProps { page: pages(&segments) };
    APP.set(Some(yew::Renderer::with_root_and_props(root, props).render()));
}

/// Gives the page over to the bundle that serves this path for `game`. False if there is none.
fn hand_over(game: Game) -> bool {
    let served = serves_game(game.id());
    if served && let Some(app) = APP.take() {
        spawn_local(async move {
            app.destroy();
            launch_game(game.id());
        });
    }
    served
}

/// Hands over once the game `played` turns out not to be this bundle's `own`. True if no bundle has it.
#[hook]
pub fn use_hand_over(own: Game, played: Option<Game>) -> bool {
    let unplayable = use_state_eq(|| false);
    let setter = unplayable.setter();
    use_effect_with(played.filter(|&played| played != own), move |other| {
        setter.set(other.is_some_and(|game| !hand_over(game)));
    });
    *unplayable
}

/// The address of a picture of `link` as a QR code, from the bundle that draws them.
pub async fn qr_code(link: &str) -> api::Result<String> {
    let image = JsFuture::from(draw_qr_code(link)).await.ok().and_then(|image| image.as_string());
    image.ok_or_else(|| ApiError::new(ErrorCode::Unavailable, "The QR code could not be made."))
}
