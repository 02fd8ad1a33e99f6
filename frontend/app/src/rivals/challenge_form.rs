//! The dialog in which a challenge is put together.

use std::rc::Rc;

use catalogue::t;
use kit::api;
use kit::chunk::use_chunk;
use kit::failure::Result;
use kit::format;
use kit::hooks::{use_action, use_fetch, use_flag};
use kit::listing::{AnySettingsForm, Game};
use kit::room::{usual_ends, usual_games};
use kit::session::use_user;
use kit::widgets::{Dialog, choice, failure, mode_choice};
use protocol::{
    Challenge, ChallengeOptions, ChallengeRequest, FoundMatch, GameData, GameDefaults, GameId, Mode, Pace,
    Rival, SettingsRequest, User, UserKind,
};
use yew::prelude::*;

use super::awaiting;
use crate::game_choice::game_choice;
use crate::notices::Notices;
use crate::{game_list, solo};

/// Time for the challenger to be brought from another page.
const COUNTDOWN_S: u8 = 5;

#[derive(Clone, PartialEq, Properties)]
pub struct ChallengeProps {
    pub rival: User,
}

#[kit::component]
pub fn ChallengeButton(props: &ChallengeProps) -> Html {
    let (is_open, open) = use_flag();
    let title = t!("challenge.title", name = format::name(&props.rival.display_name));
    html! {
        <>
            <button class="button primary small" aria-label={title.clone()} onclick={open.reform(|_| true)}>
                { t!("challenge.button") }
            </button>
            if is_open {
                <Dialog {title} onclose={open.reform(|()| false)}>
                    <Opening username={props.rival.username.clone()} onclose={open.reform(|()| false)} />
                </Dialog>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct OpeningProps {
    username: String,
    onclose: Callback<()>,
}

/// Asks afresh whether they are online, since that decides which kind of challenge is offered first.
#[kit::component]
fn Opening(OpeningProps { username, onclose }: &OpeningProps) -> Html {
    let rival = use_fetch::<Rival>(format!("/api/me/rivals/{username}"));
    rival.view(|rival| html! { <Form rival={rival.user.clone()} is_online={rival.online} {onclose} /> })
}

#[derive(Clone)]
struct Draft {
    game: GameId,
    mode: Mode,
    is_together: bool,
    /// The game's own settings that differ from its defaults.
    fields: GameData,
}

enum Edit {
    Game(GameId),
    Mode(Mode),
    Together(bool),
    Fields(GameData),
}

impl Reducible for Draft {
    type Action = Edit;

    /// What a game's fields may hold depends on the other three, so they start afresh with each.
    fn reduce(self: Rc<Self>, edit: Edit) -> Rc<Self> {
        let afresh = Self { fields: GameData::default(), ..Self::clone(&self) };
        Rc::new(match edit {
            Edit::Game(game) => Self { game, ..afresh },
            Edit::Mode(mode) => Self { mode, ..afresh },
            Edit::Together(is_together) => Self { is_together, ..afresh },
            Edit::Fields(fields) => {
                Self { fields: GameData::merged(&[self.fields.clone(), fields]), ..afresh }
            }
        })
    }
}

#[derive(PartialEq, Properties)]
struct FormProps {
    rival: User,
    is_online: bool,
    onclose: Callback<()>,
}

#[kit::component]
fn Form(FormProps { rival, is_online, onclose }: &FormProps) -> Html {
    let is_bot = rival.kind == UserKind::Bot;
    let draft = use_reducer(|| Draft {
        game: game_list::card_or_first(None).id,
        mode: Mode::Casual,
        is_together: *is_online || is_bot,
        fields: GameData::default(),
    });
    let dispatcher = draft.dispatcher();
    let edit = Callback::from(move |edit| dispatcher.dispatch(edit));
    let game = game_list::find(&draft.game).unwrap_or_else(game_list::first);
    let (card, parts) = ((game.card)(), use_chunk(game.settings));
    let slow_fields = parts.value().and_then(|parts| (parts.slow_settings)());
    let pace = match (draft.is_together, &slow_fields) {
        (false, Some(_)) => Pace::Slow,
        (false, None) if card.offers.is_race => Pace::Ghost,
        _ => Pace::Live,
    };
    let both_have_accounts = use_user().is_some_and(|me| [me.kind, rival.kind] == [UserKind::Account; 2]);
    let may_be_ranked = both_have_accounts && pace != Pace::Ghost;
    let mode = if may_be_ranked { draft.mode } else { Mode::Casual };
    let defaults = use_fetch::<Vec<GameDefaults>>(format!(
        "/api/games?mode={}",
        if mode == Mode::Ranked { "ranked" } else { "casual" }
    ));
    let action = use_action();
    if action.is_done() && pace == Pace::Slow {
        return html! {
            <>
                <p class="notice good" role="status">{ t!("challenge.sent", name = format::name(&rival.display_name)) }</p>
                <Notices offer={t!("notices.offer.turn")} />
                <button class="button" onclick={onclose.reform(drop)}>{ t!("challenge.done") }</button>
            </>
        };
    }

    let fields = GameData::merged(&[
        slow_fields.filter(|_| pace == Pace::Slow).unwrap_or_default(),
        draft.fields.clone(),
    ]);
    let current = defaults.value().and_then(|all| all.iter().find(|defaults| defaults.game == draft.game));
    let own_fields = parts.value().zip(current).map(|(parts, current)| {
        let (current, send) = (&current.settings, edit.reform(Edit::Fields));
        (parts.fields)(AnySettingsForm {
            current,
            asked: &fields,
            last_own: None,
            mode,
            pace: Some(pace),
            send,
        })
    });
    let (request, onclose) = (request(rival, game, mode, pace, fields), onclose.clone());
    let onclick = action.on(move |_| {
        let (request, onclose) = (request.clone(), onclose.clone());
        async move {
            send(game, request, pace).await?;
            if pace == Pace::Live {
                onclose.emit(());
            }
            Ok(())
        }
    });
    let (explanation, label) = match pace {
        Pace::Live => (t!("challenge.pace.live"), t!("challenge.send")),
        Pace::Slow => (t!("challenge.pace.slow"), t!("challenge.send")),
        Pace::Ghost => (t!("challenge.pace.ghost"), t!("challenge.play_first")),
    };
    let times = [(true, t!("challenge.when.together")), (false, t!("challenge.when.apart"))];
    html! {
        <div class={classes!("stack", card.class())}>
            { game_choice(&draft.game, edit.reform(Edit::Game)) }
            if !is_bot {
                { choice(t!("challenge.when.label"), times, &draft.is_together, edit.reform(Edit::Together)) }
            }
            <p class="small muted">{ explanation }</p>
            if may_be_ranked {
                { mode_choice(mode, edit.reform(Edit::Mode)) }
            }
            if mode == Mode::Ranked && !card.offers.is_race {
                <p class="small muted">{ t!("challenge.pair") }</p>
            }
            <div class="settings-grid">{ own_fields }</div>
            if let Some(error) = parts.error() {
                { failure(error, &parts.reload) }
            }
            if let Some(error) = defaults.error() {
                { failure(error, &defaults.reload) }
            }
            <div class="stack tight challenge-send">
                { action.notice() }
                <button class="button primary large" disabled={parts.value().is_none()} {onclick}>{ label }</button>
            </div>
        </div>
    }
}

pub fn request(rival: &User, game: &Game, mode: Mode, pace: Pace, settings: GameData) -> ChallengeRequest {
    ChallengeRequest {
        options: ChallengeOptions { to: rival.username.clone(), ghost: Some(pace == Pace::Ghost) },
        settings: SettingsRequest {
            game: Some((game.card)().id),
            mode: Some(mode),
            countdown_s: Some(if pace == Pace::Slow { 0 } else { COUNTDOWN_S }),
            ends: Some(usual_ends(mode)),
            games: Some(usual_games(mode)),
            settings,
        },
    }
}

/// Goes to the match, if there is one to play at once.
pub async fn send(game: &'static Game, request: ChallengeRequest, pace: Pace) -> Result<()> {
    solo::get_ready(game).await?;
    if pace == Pace::Live {
        awaiting::begin();
    }
    let sent = api::post("/api/challenges").body(&request).json().await;
    let Challenge { match_id, code, .. } = sent.inspect_err(|_| awaiting::end())?;
    if let Some(match_id) = match_id {
        awaiting::end();
        solo::go_to(FoundMatch { match_id, code });
    }
    Ok(())
}
