use protocol::{ErrorCode, Profile, Standing, UserKind};
use ui::format;
use ui::hooks::use_fetch;
use ui::page::use_title;
use ui::widgets::{avatar, dead_end, player_name};
use yew::prelude::*;

use crate::history::History;
use crate::ratings::Ratings;

#[derive(PartialEq, Properties)]
pub struct ProfileProps {
    pub username: AttrValue,
}

#[component]
pub fn ProfilePage(ProfileProps { username }: &ProfileProps) -> Html {
    let profile = use_fetch::<Profile>(format!("/api/users/{username}"));
    use_title(profile.value().map_or(username, |profile| &profile.display_name));
    if profile.error().is_some_and(|error| error.code == ErrorCode::NotFound) {
        return dead_end("No such player", "Nobody has this name. They may have changed it, or left.");
    }
    profile.view(|profile| {
        html! {
            <div class="stack loose medium">
                <div class="row person">
                    { avatar(&profile.display_name, 1) }
                    <div class="grow">
                        <h1>{ player_name(&profile.display_name, profile.kind) }</h1>
                        <p class="muted">{ facts(profile) }</p>
                    </div>
                </div>
                <div class="standings">{ for profile.games.iter().map(|game| standing(&profile.username, game)) }</div>
                <History username={profile.username.clone()} />
            </div>
        }
    })
}

fn facts(profile: &Profile) -> String {
    let username_adds_something = profile.kind != UserKind::Guest && profile.username != profile.display_name;
    format::facts([
        username_adds_something.then(|| profile.username.clone()),
        Some(format!("Here since {}", format::date(&profile.created_at))),
    ])
}

fn standing(username: &str, standing: &Standing) -> Html {
    let Standing { game, elo_rating, wins, losses, draws, ranked_matches } = *standing;
    html! {
        <section class={format!("card standing game-{}", game.id())} aria-label={format::game(game)}>
            <h2 class="eyebrow">{ format::game(game) }</h2>
            if ranked_matches > 0 {
                <p class="standing-rating">{ elo_rating }</p>
            } else {
                <p class="standing-rating unrated">{ "Unrated" }</p>
            }
            <p class="small muted">{ format!("{wins} won · {losses} lost · {draws} drawn") }</p>
            if ranked_matches > 0 {
                <Ratings username={username.to_owned()} {game} />
            }
        </section>
    }
}
