//! Territory outside a room: on one screen, for two people or against a bot, and replays.

mod bot;
mod game;
mod page;
mod play;
mod replay;
mod setup;

use protocol::Game;
use replay_page::ReplayPage;
use ui::widgets::NotFound;
use wasm_bindgen::prelude::wasm_bindgen;
use yew::html;

use crate::page::LocalPage;

#[wasm_bindgen]
pub fn start() {
    ui::mount(|path| match path {
        ["territory"] => html! { <LocalPage /> },
        ["replay", id] => {
            html! { <ReplayPage match_id={id.to_string()} game={Game::Territory} stage={replay::stage} /> }
        }
        _ => html! { <NotFound /> },
    });
}

#[wasm_bindgen]
pub fn start_worker() {
    bot::serve();
}
