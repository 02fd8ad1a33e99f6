//! Match-3 on one device: levels to play, the level editor and the difficulty curve.
//!
//! Only opening a race calls the server. Simulation runs in Web Workers, from the `match3-simulator` bundle.

mod curve;
mod editor;
mod level_file;
mod link;
mod page;
mod play;
mod replay;
mod sharing;
mod simulator;
mod verdict;

use protocol::Game;
use replay_page::ReplayPage;
use ui::widgets::NotFound;
use wasm_bindgen::prelude::wasm_bindgen;
use yew::html;

#[wasm_bindgen]
pub fn start() {
    link::follow_changes();
    ui::mount(|path| match path {
        ["match3"] => play::home(),
        ["match3", "level", id] => play::builtin(id),
        ["match3", "shared"] => play::shared(),
        ["match3", "editor"] => html! { <editor::Editor /> },
        ["match3", "curve"] => html! { <curve::Curve /> },
        ["replay", id] => {
            html! { <ReplayPage match_id={id.to_string()} game={Game::Match3} stage={replay::stage} /> }
        }
        _ => html! { <NotFound /> },
    });
}
