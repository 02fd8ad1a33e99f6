//! The fixed phrases that a room's players can say.

use std::rc::Rc;

use catalogue::t;
use gloo::timers::callback::Timeout;
use kit::api;
use kit::hooks::use_action;
use kit::storage::{Slot, use_other_tabs};
use kit::widgets::bare_name;
use kit::widgets::{Dialog, checkbox};
use protocol::{GameData, Lobby, Phrase, PhraseNews, PhraseRequest};
use yew::prelude::*;

const SHOWN_FOR_MS: u32 = 4_000;
const MOST_SHOWN: usize = 2;

#[derive(PartialEq, Properties)]
pub struct PhrasesProps {
    pub lobby: Rc<Lobby>,
    /// All that has been said since the page connected.
    pub heard: Vec<GameData>,
    pub is_choosing: bool,
    pub onclose: Callback<()>,
}

#[kit::component]
pub fn Phrases(PhrasesProps { lobby, heard, is_choosing, onclose }: &PhrasesProps) -> Html {
    let faded = use_state(|| 0);
    let fade = faded.setter();
    use_memo(heard.len(), move |&count| Timeout::new(SHOWN_FOR_MS, move || fade.set(count)));
    let redraw = use_force_update();
    use_other_tabs(muted_slot(), {
        let redraw = redraw.clone();
        move || redraw.force_update()
    });
    let is_muted = muted_slot().load().unwrap_or(false);
    let set_muted = Callback::from(move |is_muted: bool| {
        muted_slot().save(&is_muted);
        redraw.force_update();
    });
    let action = use_action();
    let button = |(phrase, text): (Phrase, &'static str)| {
        let (request, onclose) = (api::post(format!("/api/lobbies/{}/phrases", lobby.code)), onclose.clone());
        let onclick = action.on(move |_| {
            let (request, onclose) = (request.clone().body(&PhraseRequest { phrase }), onclose.clone());
            async move { request.send().await.map(|()| onclose.emit(())) }
        });
        html! { <button key={text} class="button" disabled={is_muted} {onclick}>{ text }</button> }
    };
    let first_shown = if is_muted { heard.len() } else { heard.len().saturating_sub(MOST_SHOWN).max(*faded) };
    html! {
        <>
            <div class="bubbles" role="log" aria-label={t!("phrases.label")}>
                { for heard.iter().enumerate().skip(first_shown).filter_map(|(index, news)| bubble(index, news, lobby)) }
            </div>
            if *is_choosing {
                <Dialog title={t!("phrases.say")} {onclose}>
                    <div class="phrases">{ for wording().map(button) }</div>
                    { action.notice() }
                    { checkbox(t!("phrases.mute"), is_muted, set_muted) }
                </Dialog>
            }
        </>
    }
}

fn muted_slot() -> Slot {
    Slot::device("phrases-muted", 1)
}

fn bubble(index: usize, news: &GameData, lobby: &Lobby) -> Option<Html> {
    let PhraseNews::Phrase { user_id, phrase } = news.read().ok()?;
    let speaker = lobby.players.iter().find(|player| player.user_id == user_id)?;
    let (_, text) = wording().into_iter().find(|(each, _)| *each == phrase)?;
    Some(
        html! { <p key={index} class="bubble">{ bare_name(&speaker.display_name) }{ " " }<b>{ text }</b></p> },
    )
}

fn wording() -> [(Phrase, &'static str); 12] {
    [
        (Phrase::Hello, t!("phrases.hello")),
        (Phrase::GoodLuck, t!("phrases.good_luck")),
        (Phrase::NiceMove, t!("phrases.nice_move")),
        (Phrase::Oops, t!("phrases.oops")),
        (Phrase::GoodGame, t!("phrases.good_game")),
        (Phrase::Thanks, t!("phrases.thanks")),
        (Phrase::OneMore, t!("phrases.one_more")),
        (Phrase::MustGo, t!("phrases.must_go")),
        (Phrase::ThumbsUp, "👍"),
        (Phrase::Smile, "😄"),
        (Phrase::Thinking, "🤔"),
        (Phrase::Applause, "👏"),
    ]
}
