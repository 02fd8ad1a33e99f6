//! A player's public page: their standing in each game, and their matches.

mod history;
mod ratings;

use catalogue::t;
use kit::hooks::use_fetch;
use kit::page::use_title;
use kit::session::{use_restore, use_user};
use kit::widgets::{avatar, dead_end, player_name};
use kit::{format, routes};
use protocol::{ErrorCode, Profile, Seat, Standing, UserKind};
use yew::prelude::*;

use self::history::History;
use self::ratings::Ratings;
use crate::game_list;
use crate::lazy::Lazy;
use crate::report::ReportButton;
use crate::rivals::Rivalry;

#[derive(PartialEq, Properties)]
pub struct ProfileProps {
    pub username: AttrValue,
}

#[kit::component]
pub fn ProfilePage(ProfileProps { username }: &ProfileProps) -> Html {
    let profile = use_fetch::<Profile>(format!("/api/users/{}", routes::encoded(username)));
    use_restore();
    let me = use_user();
    let is_own = |profile: &Profile| me.as_ref().is_some_and(|me| me.id == profile.id);
    use_title(profile.value().map_or(username, |profile| &profile.display_name));
    if profile.error().is_some_and(|error| error.code == ErrorCode::NotFound) {
        return dead_end(t!("profile.missing.title"), t!("profile.missing.explanation"));
    }
    profile.view(|profile| {
        html! {
            <div class="stack loose medium">
                <div class="row person">
                    { avatar(&profile.display_name, Seat::FIRST) }
                    <div class="grow">
                        <h1>{ player_name(&profile.display_name, profile.kind) }</h1>
                        <p class="muted">{ facts(profile) }</p>
                    </div>
                    <ReportButton people={vec![(profile.username.clone(), profile.display_name.clone())]} />
                </div>
                if me.is_some() && !is_own(profile) {
                    <Rivalry username={profile.username.clone()} />
                }
                <div class="standings">{ for profile.games.iter().filter_map(|game| standing(&profile.username, game)) }</div>
                if is_own(profile) {
                    for (index, chunk) in game_list::games().filter_map(|game| game.own_profile).enumerate() {
                        <Lazy key={index} {chunk} />
                    }
                }
                <History username={profile.username.clone()} />
            </div>
        }
    })
}

fn facts(profile: &Profile) -> String {
    let username_adds_something = profile.kind != UserKind::Guest && profile.username != profile.display_name;
    format::facts([
        username_adds_something.then(|| profile.username.clone()),
        Some(t!("profile.since", date = format::date(&profile.created_at))),
    ])
}

fn standing(username: &str, standing: &Standing) -> Option<Html> {
    let Standing { elo_rating, wins, losses, draws, ranked_matches, .. } = *standing;
    let card = game_list::card(&standing.game)?;
    Some(html! {
        <section key={card.id.as_str()} class={classes!("card", "standing", card.class())} aria-label={card.name}>
            <h2 class="eyebrow">{ card.name }</h2>
            if ranked_matches > 0 {
                <p class="standing-rating">{ elo_rating }</p>
            } else {
                <p class="standing-rating unrated">{ t!("profile.unrated") }</p>
            }
            <p class="small muted">{ t!("profile.record", wins, losses, draws) }</p>
            if ranked_matches > 0 {
                <Ratings username={username.to_owned()} game={card.id.clone()} />
            }
        </section>
    })
}
