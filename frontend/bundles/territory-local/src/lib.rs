//! Territory on one screen, for two people or against a bot. Nothing here calls the server.

mod bot;
mod game;
mod page;
mod play;
mod setup;

use ui::widgets::NotFound;
use wasm_bindgen::prelude::wasm_bindgen;
use yew::html;

use crate::page::LocalPage;

#[wasm_bindgen]
pub fn start() {
    ui::mount(|path| match path {
        ["territory"] => html! { <LocalPage /> },
        _ => html! { <NotFound /> },
    });
}

#[wasm_bindgen]
pub fn start_worker() {
    bot::serve();
}
