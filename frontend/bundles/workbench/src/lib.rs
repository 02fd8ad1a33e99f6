//! Match-3 on one device: levels to play, the level editor and the difficulty curve.
//!
//! Only opening a race calls the server. Simulation runs in Web Workers, from the `match3-simulator` bundle.

mod curve;
mod editor;
mod level_file;
mod link;
mod page;
mod play;
mod sharing;
mod simulator;
mod verdict;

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
        _ => html! { <NotFound /> },
    });
}
