//! The hall: the home page, accounts, profiles and leaderboards.

use ui::widgets::NotFound;
use wasm_bindgen::prelude::wasm_bindgen;
use yew::html;

#[wasm_bindgen]
pub fn start() {
    ui::mount(|_| html! { <NotFound /> });
}
