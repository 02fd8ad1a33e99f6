//! The user's challenges, those whom they follow, and those whom they have blocked.

use catalogue::{t, t_html};
use futures::FutureExt;
use gloo::timers::callback::Interval;
use kit::api;
use kit::hooks::{Fetch, use_action, use_load};
use kit::live::use_news_count;
use kit::page::{is_visible, use_title};
use kit::session::{self, use_restore, use_user};
use kit::widgets::{Field, avatar, loading, player_link};
use protocol::{Challenge, ErrorCode, Relation, Relations, Rival, Seat, User, UserId};
use yew::prelude::*;

use super::challenge_form::ChallengeButton;
use super::challenge_row::ChallengeRow;
use super::relation;

/// Each look asks every rival's object whether they are online.
const BETWEEN_LOOKS_MS: u32 = 60_000;

#[kit::component]
pub fn RivalsPage() -> Html {
    use_title(t!("rivals.title"));
    let (is_restored, user) = (use_restore(), use_user());
    let followed = use_state(|| 0_u32);
    let onchange = Callback::from({
        let followed = followed.clone();
        move |()| followed.set(*followed + 1)
    });
    html! {
        <div class="stack medium">
            <div class="stack tight">
                <h1>{ t!("rivals.title") }</h1>
                <p class="muted">{ t!("rivals.pitch") }</p>
            </div>
            if let Some(user) = &user {
                <Challenges user_id={user.id.clone()} />
            }
            <section class="card stack" aria-label={t!("rivals.following")}>
                <h2>{ t!("rivals.following") }</h2>
                if let Some(user) = &user {
                    <Followed version={format!("{} {}", user.id, *followed)} />
                } else if is_restored {
                    <p class="muted">{ t!("rivals.none") }</p>
                } else {
                    { loading(t!("rivals.loading")) }
                }
                <FollowForm {onchange} />
                if let Some(user) = &user {
                    <p class="small muted">{ t_html!("rivals.own_username", username = html! { <code class="own-username">{ &user.username }</code> }) }</p>
                }
            </section>
            if let Some(user) = &user {
                <Blocked version={format!("{} {}", user.id, *followed)} />
            }
            <p class="centred-text"><a href="/bots">{ t!("rivals.to_bots") }</a></p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ChallengesProps {
    user_id: UserId,
}

#[kit::component]
fn Challenges(ChallengesProps { user_id }: &ChallengesProps) -> Html {
    let news_count = use_news_count();
    let key = format!("{user_id} {news_count}");
    let challenges = use_load(key, |_| api::get("/api/challenges").json::<Vec<Challenge>>().boxed_local());
    let action = use_action();
    if challenges.result.is_none() || challenges.value().is_some_and(Vec::is_empty) {
        return action.notice();
    }
    let row = |challenge: &Challenge| {
        html! { <li key={challenge.id.as_str()}><ChallengeRow challenge={challenge.clone()} user_id={user_id.clone()} action={action.clone()} /></li> }
    };
    html! {
        <section class="card stack" aria-label={t!("rivals.challenges")}>
            <h2>{ t!("rivals.challenges") }</h2>
            { challenges.view(|challenges| html! { <ul class="rivals">{ for challenges.iter().map(row) }</ul> }) }
            { action.notice() }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct ListProps {
    /// The list is fetched again when this changes.
    version: String,
}

#[kit::component]
fn Followed(ListProps { version }: &ListProps) -> Html {
    let rivals = use_load(version.clone(), |_| api::get("/api/me/rivals").json::<Vec<Rival>>().boxed_local());
    use_refresh(&rivals);
    let row = |rival: &Rival| {
        html! {
            <li key={rival.user.id.as_str()} class="row">
                { avatar(&rival.user.display_name, Seat::SECOND) }
                <div class="grow">{ link(&rival.user) }{ relation::standing(rival) }</div>
                <ChallengeButton rival={rival.user.clone()} />
            </li>
        }
    };
    rivals.view(|rivals| match rivals.as_slice() {
        [] => html! { <p class="muted">{ t!("rivals.none") }</p> },
        rivals => html! { <ul class="rivals">{ for rivals.iter().map(row) }</ul> },
    })
}

/// Fetches again now and then, while the page is in view.
#[hook]
pub fn use_refresh<T>(fetch: &Fetch<T>) {
    use_memo(fetch.reload.clone(), |reload| {
        let reload = reload.clone();
        Interval::new(BETWEEN_LOOKS_MS, move || {
            if is_visible() {
                reload.emit(());
            }
        })
    });
}

#[derive(PartialEq, Properties)]
struct FollowFormProps {
    onchange: Callback<()>,
}

#[kit::component]
fn FollowForm(FollowFormProps { onchange }: &FollowFormProps) -> Html {
    let (action, onchange) = (use_action(), onchange.clone());
    let onsubmit = action.on_submit(move |form| {
        let onchange = onchange.clone();
        async move {
            session::ensure(None).await?;
            let username = form.value("username").trim().trim_start_matches('@').to_owned();
            let followed = relation::set(username, Relation::Following, onchange).await;
            followed
                .map(|()| form.reset())
                .map_err(|failure| failure.reworded(ErrorCode::InvalidInput, t!("rivals.yourself")))
        }
    });
    let field =
        Field { label: t!("rivals.by_username"), name: "username", autocomplete: "off", ..Field::default() };
    html! {
        <form class="follow-form" {onsubmit}>
            { field.view() }
            <button class="button">{ t!("rivals.follow") }</button>
            { action.notice() }
        </form>
    }
}

#[kit::component]
fn Blocked(ListProps { version }: &ListProps) -> Html {
    let relations =
        use_load(version.clone(), |_| api::get("/api/me/relations").json::<Relations>().boxed_local());
    let action = use_action();
    let Some(Relations { blocked, .. }) = relations.value().filter(|lists| !lists.blocked.is_empty()) else {
        return Html::default();
    };
    let row = |user: &User| {
        let unblock = relation::change(&user.username, Relation::None, &action, &relations.reload);
        html! {
            <li key={user.id.as_str()} class="row spread">
                { link(user) }
                <button class="button small" onclick={unblock.reform(drop)}>{ t!("rivals.unblock") }</button>
            </li>
        }
    };
    html! {
        <section class="card stack" aria-label={t!("rivals.blocked")}>
            <h2>{ t!("rivals.blocked") }</h2>
            <ul class="rivals">{ for blocked.iter().map(row) }</ul>
            { action.notice() }
        </section>
    }
}

pub fn link(user: &User) -> Html {
    player_link(&user.username, &user.display_name, user.kind, false)
}
