//! Giving a level to other people: as a link, or as a race.

use match3::builtin_levels;
use protocol::{Game, Lobby, SettingsRequest};
use ui::hooks::use_action;
use ui::widgets::{CopyButton, Dialog, Icon, icon};
use ui::{api, routes, session, share};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::level_file::LevelFile;
use crate::link;
use crate::page::sets;

const COUNTDOWN_S: u8 = 3;

#[derive(PartialEq, Properties)]
pub struct SharingProps {
    /// Without a valid level the buttons are disabled.
    pub file: Option<LevelFile>,
}

#[component]
pub fn Sharing(SharingProps { file }: &SharingProps) -> Html {
    let is_sharing = use_state(|| false);
    let action = use_action();
    let settings = file.as_ref().map(race_settings).unwrap_or_default();
    let race = action.on(move |_| {
        let request = api::post("/api/lobbies").body(&settings);
        async move {
            session::ensure(None).await?;
            routes::go(&routes::lobby(&request.json::<Lobby>().await?.code));
            Ok(())
        }
    });
    let disabled = file.is_none();
    html! {
        <>
            <button class="button" {disabled} onclick={sets(&is_sharing, true)}>{ icon(Icon::SHARE) }{ "Share" }</button>
            <button class="button" {disabled} onclick={race}>
                { icon(Icon::FLAG) }{ if action.is_busy() { "Opening…" } else { "Race" } }
            </button>
            { action.notice() }
            if let Some(file) = file.as_ref().filter(|_| *is_sharing) {
                <Dialog title="Share this level" onclose={sets(&is_sharing, false)}>{ link_panel(file) }</Dialog>
            }
        </>
    }
}

/// An unchanged built-in level goes by its name, so that the host can make the race ranked.
fn race_settings(file: &LevelFile) -> SettingsRequest {
    let level = builtin_levels()
        .iter()
        .find(|builtin| builtin.text == file.text)
        .map(|builtin| builtin.id.to_owned());
    SettingsRequest {
        game: Some(Game::Match3),
        countdown_s: Some(COUNTDOWN_S),
        level_text: level.is_none().then(|| file.level.to_string()),
        level,
        ..Default::default()
    }
}

fn link_panel(file: &LevelFile) -> Html {
    let url = AttrValue::from(routes::absolute(&link::to_play(&file.level.to_string())));
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    let (title, shared) = (file.title().to_owned(), url.clone());
    let open_sheet = move |_| {
        let (title, url) = (title.clone(), shared.clone());
        spawn_local(async move { share::open_share_sheet(&title, &url).await });
    };
    html! {
        <>
            <p>{ "The whole level is in the link, so it never expires. Whoever opens it can play, edit or race it." }</p>
            <input readonly=true aria-label="Level link" value={&url} onfocus={select} />
            <div class="row">
                <CopyButton class="button primary" text={&url} label="Copy link" />
                if share::has_share_sheet() {
                    <button class="button" onclick={open_sheet}>{ icon(Icon::SHARE) }{ "Send" }</button>
                }
            </div>
        </>
    }
}
