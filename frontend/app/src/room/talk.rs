use std::rc::Rc;

use catalogue::t;
use gloo::utils::document;
use kit::chunk::{Chunk, use_chunk_if};
use kit::hooks::use_flag;
use kit::widgets::{Icon, icon};
use protocol::{GameData, Lobby, UserId};
use yew::prelude::*;

use super::phrases::{Phrases, PhrasesProps};

type ShowPhrases = fn(PhrasesProps) -> Html;
const PHRASES: Chunk<ShowPhrases> = kit::chunk!(phrases, ShowPhrases, |props| html! { <Phrases ..props /> });

/// The button that offers the phrases, and what has been said. The button is in the header, where it takes no room
/// from a board.
#[hook]
pub fn use_talk(lobby: Option<&Rc<Lobby>>, user_id: &UserId, heard: Vec<GameData>) -> Html {
    let (is_choosing, choose) = use_flag();
    let phrases = use_chunk_if(is_choosing || !heard.is_empty(), PHRASES);
    let Some(lobby) = lobby.cloned() else { return Html::default() };
    let people = || lobby.players.iter().filter(|player| player.bot_level.is_none());
    let can_speak = people().count() > 1 && people().any(|player| player.user_id == *user_id);
    let button = html! {
        <button class="button quiet square" aria-label={t!("phrases.say")} onclick={choose.reform(|_| true)}>
            { icon(Icon::SPEECH) }
        </button>
    };
    let header = document().get_element_by_id("room-tools").filter(|_| can_speak);
    let props = PhrasesProps { lobby, heard, is_choosing, onclose: choose.reform(|()| false) };
    html! { <>{ header.map(|header| create_portal(button, header)) }{ phrases.value().map(|show| show(props)) }</> }
}
