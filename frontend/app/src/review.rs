//! The page around a game's review: whose it is, and the way back.

use std::rc::Rc;

use catalogue::t;
use kit::chunk::{Chunk, use_chunk};
use kit::game::Card;
use kit::hooks::setter;
use kit::listing::Game;
use kit::page::use_title;
use kit::review::{self, PlayedGame, ReviewProps, ShowReview};
use kit::routes;
use kit::session::use_user;
use kit::widgets::{Icon, NotFound, dead_end, icon, select};
use protocol::Seat;
use yew::prelude::*;

use crate::game_list;
use crate::record::{use_record, view_record};

#[derive(PartialEq, Properties)]
pub struct ReviewPageProps {
    pub match_id: AttrValue,
}

#[kit::component]
pub fn ReviewPage(ReviewPageProps { match_id }: &ReviewPageProps) -> Html {
    use_title(t!("review.title"));
    let record = use_record(match_id);
    let me = use_user().map(|user| user.id);
    view_record(&record, |game, replay| {
        let own = replay.players.iter().find(|player| Some(&player.user_id) == me.as_ref());
        let replay_link = html! {
            <a class="button" href={routes::replay(&replay.match_id)}>{ icon(Icon::PLAY) }{ t!("replay.title") }</a>
        };
        review_of(game, PlayedGame::of(replay), own.map_or(Seat::FIRST, |player| player.seat), replay_link)
    })
}

/// For a game that was played on this device alone.
#[kit::component]
pub fn LocalReviewPage() -> Html {
    use_title(t!("review.title"));
    match review::local_game().and_then(|(played, seat)| Some((game_list::find(&played.game)?, played, seat)))
    {
        Some((game, played, seat)) => review_of(game, played, seat, Html::default()),
        None => dead_end(t!("review.nothing.title"), t!("review.nothing.explanation")),
    }
}

fn review_of(game: &'static Game, played: PlayedGame, seat: Seat, links: Html) -> Html {
    let Some(chunk) = game.review else { return html! { <NotFound /> } };
    html! { <Review card={(game.card)()} {chunk} played={Rc::new(played)} {seat} {links} /> }
}

#[derive(PartialEq, Properties)]
struct FrameProps {
    card: Card,
    chunk: Chunk<ShowReview>,
    played: Rc<PlayedGame>,
    /// Whose review it opens on.
    seat: Seat,
    links: Html,
}

#[kit::component]
fn Review(FrameProps { card, chunk, played, seat, links }: &FrameProps) -> Html {
    let show = use_chunk(*chunk);
    let chosen = use_state(|| None);
    let seat = chosen.unwrap_or(*seat);
    let players = Seat::all(played.names.len()).zip(played.names.iter().cloned());
    html! {
        <div class={classes!("stack", card.class())}>
            <div class="row review-title">
                <h1 class="grow">{ t!("review.of_game", game = card.name) }</h1>
                if played.names.len() > 1 {
                    { select(t!("review.player"), players, &seat, setter(&chosen).reform(Some)) }
                }
                { links.clone() }
            </div>
            <div key={seat.number()}>{ show.view(|show| show(ReviewProps { played: played.clone(), seat })) }</div>
        </div>
    }
}
