//! The one Yew app: its router, its shell, and the pages that belong to no game.

mod account;
mod console;
mod daily;
mod docs;
mod game_choice;
mod game_list;
mod home;
mod lazy;
mod leaderboard;
mod loader;
mod navigation;
mod notices;
mod pages;
mod paging;
mod profile;
mod qr_code;
mod quick;
mod record;
mod replay;
mod report;
mod review;
mod rivals;
mod room;
mod sections;
mod shell;
mod solo;
mod tournament;

use gloo::utils::document;
use kit::language::LanguageProvider;
use kit::session::SessionProvider;
use wasm_bindgen::prelude::wasm_bindgen;
use yew::prelude::*;

use crate::pages::CurrentPage;
use crate::shell::Shell;

/// The loader calls this once the document is parsed.
#[wasm_bindgen]
pub fn start() {
    if let Some(root) = document().get_element_by_id("app") {
        navigation::take_over_history();
        yew::Renderer::<App>::with_root(root).render();
    }
}

#[kit::component]
fn App() -> Html {
    // An effect could run some time after the render, and until then the page would have two headers.
    use_memo((), |()| {
        if let Some(splash) = document().get_element_by_id("splash-screen") {
            splash.remove();
        }
    });
    html! {
        <LanguageProvider>
            <SessionProvider>
                <Shell><CurrentPage /></Shell>
            </SessionProvider>
        </LanguageProvider>
    }
}
