//! A challenge that waits for an answer, from either side.

use catalogue::t;
use kit::chunk::use_chunk;
use kit::failure::{Failure, Result};
use kit::format;
use kit::hooks::{Action, use_action};
use kit::listing::Game;
use kit::{api, routes};
use protocol::{Challenge, ErrorCode, FoundMatch, Pace, UserId, UserKind};
use yew::prelude::*;

use crate::{game_list, solo};

#[derive(PartialEq, Properties)]
pub struct RowProps {
    pub challenge: Challenge,
    pub user_id: UserId,
    /// Whoever holds it shows its failure, which may be that the row is gone.
    pub action: Action,
}

#[kit::component]
pub fn ChallengeRow(RowProps { challenge, user_id, action }: &RowProps) -> Html {
    let game = game_list::find(&challenge.game).unwrap_or_else(game_list::first);
    let parts = use_chunk(game.room);
    let card = (game.card)();
    let is_own = challenge.from.id == *user_id;
    let other = if is_own { &challenge.to } else { &challenge.from };
    let name = format::name(&other.display_name);
    let headline = if is_own { t!("challenge.waiting", name) } else { t!("challenge.received", name) };

    let mut facts = vec![card.name.to_owned(), format::mode(challenge.mode).to_owned()];
    facts.extend((challenge.games == 2).then(|| t!("settings.games.pair").to_owned()));
    facts.extend(parts.value().into_iter().flat_map(|parts| (parts.settings_facts)(&challenge.settings)));
    facts.extend((challenge.pace == Pace::Ghost).then(|| t!("challenge.by_ghost").to_owned()));
    // A guest can take any name, so the row says what they are.
    let kind = match other.kind {
        UserKind::Account => {
            Some(format!("@{}", other.username)).filter(|_| other.username != other.display_name)
        }
        UserKind::Guest => Some(t!("challenge.guest").to_owned()),
        UserKind::Bot => Some(t!("challenge.bot").to_owned()),
    };

    let path = format!("/api/challenges/{}", challenge.id);
    let send = |request: api::Request| {
        action.on(move |_| {
            let request = request.clone();
            async { request.send().await.map_err(as_gone) }
        })
    };
    let accept = {
        let path = format!("{path}/accept");
        action.on(move |_| accept(game, path.clone()))
    };
    html! {
        <div class={classes!("row", "grow", "challenge", card.class())}>
            <div class="grow">
                <a href={routes::profile(&other.username)}><b>{ headline }</b></a>
                <p class="small muted">{ format::facts([kind].into_iter().chain(facts.into_iter().map(Some))) }</p>
            </div>
            <div class="row">
                if is_own {
                    <button class="button small" onclick={send(api::delete(path))}>{ t!("challenge.cancel") }</button>
                } else {
                    <button class="button primary small" onclick={accept}>{ t!("challenge.accept") }</button>
                    <button class="button small" onclick={send(api::post(format!("{path}/decline")))}>{ t!("challenge.decline") }</button>
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CardProps {
    pub challenge: Challenge,
    pub user_id: UserId,
}

/// A row that stands alone.
#[kit::component]
pub fn ChallengeCard(CardProps { challenge, user_id }: &CardProps) -> Html {
    let action = use_action();
    html! {
        <div class="stack tight grow">
            <ChallengeRow challenge={challenge.clone()} user_id={user_id.clone()} action={action.clone()} />
            { action.notice() }
        </div>
    }
}

async fn accept(game: &'static Game, path: String) -> Result<()> {
    solo::get_ready(game).await?;
    let found: FoundMatch = api::post(path).json().await.map_err(as_gone)?;
    solo::go_to(found);
    Ok(())
}

fn as_gone(failure: Failure) -> Failure {
    failure
        .reworded(ErrorCode::NotFound, t!("challenge.gone"))
        .reworded(ErrorCode::NotPossible, t!("challenge.gone"))
}
