use catalogue::t;
use yew::prelude::*;

use super::picture::PictureButton;
use super::summary::Summary;
use crate::game::Card;
use crate::hooks::use_tap_guard;
use crate::live::LiveMatch;
use crate::page::{announce, focus};
use crate::widgets::{Icon, icon};
use crate::{format, routes};

#[derive(PartialEq, Properties)]
pub struct ResultProps {
    pub card: Card,
    pub live: LiveMatch,
    /// What to do next, as buttons.
    #[prop_or_default]
    pub children: Html,
}

/// How a match ended: the verdict, the places and the new ratings. Empty while it runs.
#[component]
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
    use_tap_guard(summary.is_some());
    let Some(summary) = summary else { return Html::default() };

    let won = live.me().is_some_and(|me| summary.end.winner_id.as_ref() == Some(&me.user_id));
    html! {
        <section class={classes!("card", "stack", "result", won.then_some("won"))} aria-label={t!("result.label")}>
            { summary.view() }
            if let Some(reason) = state.unrated_code.and_then(format::unrated) {
                <p class="small muted">{ reason }</p>
            }
            <div class="row centred">
                { children.clone() }
                <a class="button" href={routes::replay(&state.match_id)}>{ icon(Icon::PLAY) }{ t!("result.replay") }</a>
                <PictureButton card={card.clone()} board=".match-board" />
            </div>
        </section>
    }
}
