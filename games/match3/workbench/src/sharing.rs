//! Giving a level to other people: as a link, or as a race.

use std::rc::Rc;

use catalogue::t;
use kit::hooks::{use_action, use_flag};
use kit::widgets::{CopyButton, Dialog, Icon, icon, share_button};
use kit::{room, routes};
use match3::Level;
use match3_online::{Match3, Match3SettingsChange};
use protocol::{GameData, GameTypes, SettingsRequest};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::level_file::LevelFile;
use crate::link;

#[derive(PartialEq, Properties)]
pub struct SharingProps {
    /// Gives the level as it is at that moment, since a click can come before the last edit is drawn. Without a
    /// valid level the buttons are disabled.
    pub file: Callback<(), Option<LevelFile>>,
}

#[kit::component]
pub fn Sharing(SharingProps { file }: &SharingProps) -> Html {
    let (is_sharing, set_sharing) = use_flag();
    let opening = use_action();
    let open_race = {
        let file = file.clone();
        let open_room = opening.on(|level: Rc<Level>| room::open(race_request(&race_settings(&level))));
        move |_: MouseEvent| {
            if let Some(file) = file.emit(()) {
                open_room.emit(file.level);
            }
        }
    };
    let file = file.emit(());
    let disabled = file.is_none();
    html! {
        <>
            <button class="button" {disabled} onclick={set_sharing.reform(|_| true)}>
                { icon(Icon::SHARE) }{ t!("sharing.share") }
            </button>
            <button class="button" {disabled} aria-disabled={opening.is_busy().then_some("true")} onclick={open_race}>
                { icon(Icon::FLAG) }{ t!("sharing.race") }
            </button>
            { opening.notice() }
            if let Some(file) = file.as_ref().filter(|_| is_sharing) {
                <Dialog title={t!("sharing.title")} onclose={set_sharing.reform(|()| false)}>
                    { level_link(file) }
                </Dialog>
            }
        </>
    }
}

pub fn race_request(level: &Match3SettingsChange) -> SettingsRequest {
    let settings = GameData::of(level);
    SettingsRequest { game: Some(Match3::ID), settings, ..SettingsRequest::default() }
}

/// An unchanged built-in level goes by its name, so that the host can make the race ranked.
fn race_settings(level: &Level) -> Match3SettingsChange {
    let builtin = LevelFile::builtins().into_iter().find(|builtin| *builtin.level == *level);
    match builtin {
        Some(builtin) => Match3SettingsChange { level: builtin.stem, ..Default::default() },
        None => Match3SettingsChange { level_text: Some(level.to_string()), ..Default::default() },
    }
}

fn level_link(file: &LevelFile) -> Html {
    let path = link::to_play(&file.level.to_string());
    link_panel(t!("sharing.explanation"), t!("sharing.link"), file.title(), &path)
}

pub fn link_panel(explanation: &'static str, label: &'static str, title: &str, path: &str) -> Html {
    let url = AttrValue::from(routes::absolute(path));
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <>
            <p>{ explanation }</p>
            <input readonly=true aria-label={label} value={&url} onfocus={select} />
            <div class="row">
                <CopyButton class="button primary" text={&url} label={t!("sharing.copy")} />
                { share_button(t!("sharing.send"), title.to_owned().into(), url.clone()) }
            </div>
        </>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_built_in_level_is_raced_by_name_until_it_is_changed() {
        let level = LevelFile::builtins().remove(0).level;
        let unchanged = race_settings(&level);
        assert_eq!((unchanged.level.as_deref(), unchanged.level_text), (Some("01-warm-up"), None));

        let longer = level.with_moves(level.moves() + 1);
        let changed = race_settings(&longer);
        assert_eq!((changed.level, changed.level_text), (None, Some(longer.to_string())));
    }
}
