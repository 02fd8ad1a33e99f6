//! Giving a level to other people: as a link, or as a race.

use protocol::{Game, SettingsRequest};
use ui::hooks::use_action;
use ui::widgets::{CopyButton, Dialog, Icon, icon, share_button};
use ui::{room, routes};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::level_file::LevelFile;
use crate::link;
use crate::page::sets;

#[derive(PartialEq, Properties)]
pub struct SharingProps {
    /// Without a valid level the buttons are disabled.
    pub file: Option<LevelFile>,
}

#[component]
pub fn Sharing(SharingProps { file }: &SharingProps) -> Html {
    let is_sharing = use_state(|| false);
    let action = use_action();
    let raced = file.clone();
    let race = action.on(move |_| room::open(raced.as_ref().map(race_settings).unwrap_or_default()));
    let disabled = file.is_none();
    html! {
        <>
            <button class="button" {disabled} onclick={sets(&is_sharing, true)}>{ icon(Icon::SHARE) }{ "Share" }</button>
            <button class="button" {disabled} aria-disabled={action.is_busy().then_some("true")} onclick={race}>
                { icon(Icon::FLAG) }{ "Race" }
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
    let level = LevelFile::builtins()
        .into_iter()
        .find(|builtin| builtin.level == file.level)
        .and_then(|builtin| builtin.stem);
    SettingsRequest {
        game: Some(Game::Match3),
        level_text: level.is_none().then(|| file.level.to_string()),
        level,
        ..Default::default()
    }
}

fn link_panel(file: &LevelFile) -> Html {
    let url = AttrValue::from(routes::absolute(&link::to_play(&file.level.to_string())));
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <>
            <p>{ "The whole level is in the link, so it never expires. Whoever opens it can play, edit or race it." }</p>
            <input readonly=true aria-label="Level link" value={&url} onfocus={select} />
            <div class="row">
                <CopyButton class="button primary" text={&url} label="Copy link" />
                { share_button("Send", file.title().to_owned().into(), url.clone()) }
            </div>
        </>
    }
}
