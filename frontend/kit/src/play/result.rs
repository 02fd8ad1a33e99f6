use catalogue::t;
use protocol::{BoardState, MatchId, MatchPlayer, Occasion, Place, SoloMatch};
use yew::prelude::*;

use super::follow::FollowButtons;
use super::picture::PictureButton;
use super::summary::Summary;
use crate::failure::Result;
use crate::game::Card;
use crate::hooks::use_action;
use crate::language::Verbatim;
use crate::live::LiveMatch;
use crate::page::{announce, focus};
use crate::widgets::{Icon, icon, share_or_copy};
use crate::{api, format, routes, solo};

#[derive(Clone, PartialEq, Properties)]
pub struct ResultProps {
    pub card: Card,
    pub live: LiveMatch,
    /// What to do next, as buttons.
    #[prop_or_default]
    pub children: Html,
}

/// How a match ended: the verdict, the places and the new ratings.
#[kit::component]
pub fn ResultCard(ResultProps { card, live, children }: &ResultProps) -> Html {
    let state = &live.state;
    let summary = state.result.as_ref().map(|end| Summary {
        card,
        players: &state.players,
        end,
        your_seat: state.your_seat,
    });
    use_effect_with(summary.map(Summary::cause), |cause| {
        if let Some(cause) = cause {
            focus("#verdict");
            announce(cause);
        }
    });
    let action = use_action();
    let Some(summary) = summary else { return Html::default() };

    let won = live.me().is_some_and(|me| summary.end.winner_id.as_ref() == Some(&me.user_id));
    let own_place = summary.end.places.iter().find(|place| Some(place.seat) == state.your_seat);
    let expects_rating = matches!(state.occasion, None | Some(Occasion::Bot));
    // Whoever leaves a tournament's page would miss the start of their next match.
    let may_leave = !matches!(state.occasion, Some(Occasion::Tournament { .. }));
    let is_rival = |player: &&MatchPlayer| {
        player.bot_level.is_none() && live.me().is_some_and(|me| me.user_id != player.user_id.behind_ghost())
    };
    let rivals: Vec<MatchPlayer> = state.players.iter().filter(is_rival).cloned().collect();
    let continue_board = {
        let (card, match_id) = (card.clone(), state.match_id.clone());
        action.on(move |_| continue_board(card.clone(), match_id.clone()))
    };
    html! {
        <section class={classes!("card", "stack", "result", won.then_some("won"))} aria-label={t!("result.label")}>
            { summary.view() }
            if let Some(reason) = state.unrated_code.filter(|_| expects_rating).and_then(format::unrated) {
                <p class="small muted">{ reason }</p>
            }
            if !state.ghosts.is_empty() {
                <p class="small muted">{ t!("unrated.ghosts") }</p>
            }
            <div class="row centred">
                { children.clone() }
                if card.offers.is_race && may_leave && own_place.is_some_and(|place| place.solve_time_ms.is_none()) {
                    <button class="button" onclick={continue_board}>{ t!("result.continue") }</button>
                }
                if card.offers.has_review && may_leave {
                    <a class="button" href={routes::review(&state.match_id)}>{ icon(Icon::BULB) }{ t!("result.review") }</a>
                }
            </div>
            { action.notice() }
            if may_leave {
                <div class="row centred result-sharing">
                    { own_place.and_then(|place| beat_my_time(card, state, place)) }
                    <a class="button" href={routes::replay(&state.match_id)}>{ icon(Icon::PLAY) }{ t!("result.replay") }</a>
                    <PictureButton card={card.clone()} board=".match-board" />
                    if !rivals.is_empty() {
                        <FollowButtons {rivals} />
                    }
                </div>
            }
        </section>
    }
}

async fn continue_board(card: Card, of: MatchId) -> Result<()> {
    let continued: SoloMatch = api::post(format!("/api/matches/{of}/continue")).json().await?;
    routes::go(&solo::page(&card, &continued.id, Some(&Occasion::Continued { of })));
    Ok(())
}

/// A daily that counts and a challenge may not be raced yet, and a continued board's time is only a part of one.
fn beat_my_time(card: &Card, state: &BoardState, place: &Place) -> Option<Html> {
    let is_raceable = !matches!(
        state.occasion,
        Some(Occasion::Daily { counts: true, .. } | Occasion::Challenge | Occasion::Continued { .. })
    );
    let time = format::clock(place.solve_time_ms.filter(|_| is_raceable)? / 1_000);
    let text = t!(
        "result.beat_my_time.text",
        game = card.name,
        time,
        link = Verbatim(&routes::absolute(&routes::ghost_race(&state.match_id)))
    );
    Some(share_or_copy(t!("result.beat_my_time.label"), text))
}
