use protocol::{ApiError, ErrorCode, Game};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;
use yew::prelude::*;

use crate::hooks::use_action;
use crate::widgets::{Icon, icon};

#[wasm_bindgen(js_namespace = gridhall)]
extern "C" {
    /// Fetches `frontend/picture` and runs it.
    #[wasm_bindgen(js_name = savePicture)]
    fn save_picture(game: &str, title: &str, board: &str) -> js_sys::Promise;
}

#[derive(PartialEq, Properties)]
pub struct PictureProps {
    pub game: Game,
    /// The selector of the board's element.
    pub board: &'static str,
    /// The chance to bring the final position on screen.
    #[prop_or_default]
    pub before: Callback<()>,
}

/// Downloads a PNG of a board and of the result that is on the page.
#[component]
pub fn PictureButton(props: &PictureProps) -> Html {
    let action = use_action();
    let (game, board, before) = (props.game, props.board, props.before.clone());
    let onclick = action.on(move |_| {
        before.emit(());
        async move {
            let saved = JsFuture::from(save_picture(game.id(), game.title(), board)).await;
            saved
                .map(drop)
                .map_err(|_| ApiError::new(ErrorCode::Unavailable, "The picture could not be made."))
        }
    });
    html! {
        <>
            <button class="button" {onclick}>{ icon(Icon::PICTURE) }{ "Save picture" }</button>
            { action.notice() }
        </>
    }
}
