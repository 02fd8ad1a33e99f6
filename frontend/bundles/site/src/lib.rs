//! The hall: the home page, accounts, profiles and leaderboards.

mod account;
mod auth;
mod history;
mod home;
mod leaderboard;
mod paging;
mod profile;
mod quick;
mod ratings;

use ui::widgets::NotFound;
use wasm_bindgen::prelude::wasm_bindgen;
use yew::html;

#[wasm_bindgen]
pub fn start() {
    ui::mount(|path| match path {
        [] => html! { <home::Home /> },
        ["account"] => html! { <account::Account /> },
        ["leaderboard"] => html! { <leaderboard::Leaderboard /> },
        ["login"] => html! { <auth::Login /> },
        ["quick"] => html! { <quick::Quick /> },
        ["register"] => html! { <auth::Register /> },
        ["reset"] => html! { <auth::Reset /> },
        ["u", username] => html! { <profile::ProfilePage username={username.to_string()} /> },
        _ => html! { <NotFound /> },
    });
}
