//! From a code to the page that suits the visitor. Every page is rebuilt from its address, so any can be reloaded.

use std::rc::Rc;

use catalogue::t;
use futures::FutureExt;
use kit::failure::{Failure, Result};
use kit::hooks::use_load;
use kit::listing::Game;
use kit::live::{Link, use_tournament};
use kit::page::use_title;
use kit::session::use_user;
use kit::widgets::dead_end;
use kit::{api, routes, session};
use protocol::{ErrorCode, GuestRequest, OrganiserKey, Tournament, TournamentStatus, User};
use yew::prelude::*;

use super::door::Door;
use super::projector::{Projector, closing_screen};
use super::results::Results;
use super::running::running;
use super::way_back;
use crate::game_list;
use crate::lazy::MissingGame;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    TakingPart,
    Projecting,
}

#[derive(PartialEq, Properties)]
pub struct FindingProps {
    pub code: AttrValue,
    pub purpose: Purpose,
}

#[kit::component]
pub fn Finding(FindingProps { code, purpose }: &FindingProps) -> Html {
    let (user, purpose) = (use_user(), *purpose);
    let code = routes::id_in_link(code).unwrap_or("none").to_ascii_uppercase();
    let found = use_load(user.as_ref().map(|user| user.id.to_string()).unwrap_or_default(), move |_| {
        find(code, purpose).map(|found| found.map(Rc::new)).boxed_local()
    });
    use_title(found.value().map_or(t!("tournament.title"), |tournament| &tournament.name));
    if let Some(refusal) = found.error().filter(|failure| !failure.is_temporary()) {
        return turned_away(refusal);
    }
    found.view(|tournament| {
        let Some(game) = game_list::find(&tournament.game) else { return html! { <MissingGame /> } };
        let (tournament, onchange) = (tournament.clone(), found.reload.clone());
        match (tournament.status, purpose, user) {
            (TournamentStatus::Finished, Purpose::Projecting, _) => closing_screen(&tournament),
            (TournamentStatus::Finished, Purpose::TakingPart, _) => html! { <Results {game} {tournament} /> },
            (_, _, Some(user)) => html! { <Following key={user.id.as_str()} user={user.clone()} {tournament} {purpose} onfinish={onchange} /> },
            (_, _, None) => html! { <Door {game} {tournament} /> },
        }
    })
}

/// A channel needs a session, so a projector gets one. So does whoever brings an organiser's key.
async fn find(code: String, purpose: Purpose) -> Result<Tournament> {
    let path = format!("/api/tournaments/{code}");
    let key = routes::fragment().strip_prefix("key=").and_then(routes::id_in_link).map(str::to_owned);
    if purpose == Purpose::Projecting || key.is_some() {
        session::ensure_as(GuestRequest { name: None, tournament: Some(code) }).await?;
    } else {
        session::restore().await?;
    }
    if let Some(key) = key {
        match api::post(format!("{path}/organisers")).body(&OrganiserKey { key }).send().await {
            Err(failure) if failure.code != ErrorCode::MatchFinished => {
                return Err(failure.reworded(ErrorCode::NotHost, t!("tournament.wrong_key")));
            }
            // The key must not stay where it could be projected or passed on.
            _ => routes::rewrite(&routes::path()),
        }
    }
    api::get(path).json().await
}

fn turned_away(failure: &Failure) -> Html {
    match failure.code {
        ErrorCode::NotFound => dead_end(t!("tournament.missing.title"), t!("tournament.missing.explanation")),
        ErrorCode::Kicked => dead_end(t!("tournament.removed.title"), t!("tournament.removed.explanation")),
        _ => dead_end(t!("tournament.refused"), &failure.text),
    }
}

#[derive(PartialEq, Properties)]
struct FollowingProps {
    user: User,
    tournament: Rc<Tournament>,
    purpose: Purpose,
    onfinish: Callback<()>,
}

#[kit::component]
fn Following(FollowingProps { user, tournament, purpose, onfinish }: &FollowingProps) -> Html {
    let live = use_tournament(tournament);
    let onfinish = onfinish.clone();
    use_effect_with(live.now.status == TournamentStatus::Finished, move |&is_finished| {
        if is_finished {
            onfinish.emit(());
        }
    });
    let has_part =
        live.now.plan.is_some() || live.now.standings.iter().any(|standing| standing.user_id == user.id);
    let goes_on = live.now.status != TournamentStatus::Finished && !matches!(live.link, Link::Refused(_));
    use_memo((has_part && goes_on, live.now.round), |&(is_taking_part, _)| {
        if is_taking_part { way_back::remember(&live.now) } else { way_back::forget(&live.now.code) }
    });
    let game: Option<&'static Game> = game_list::find(&live.now.game);
    match (&live.link, game, purpose) {
        (Link::Refused(refusal), ..) => turned_away(refusal),
        (_, None, _) => html! { <MissingGame /> },
        (_, Some(game), Purpose::Projecting) => html! { <Projector {game} {live} /> },
        (_, Some(game), Purpose::TakingPart) => running(game, &live, user),
    }
}
