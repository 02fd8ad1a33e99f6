use catalogue::t;
use protocol::MatchPlayer;
use yew::prelude::*;

use crate::page::announce;
use crate::widgets::{avatar, marked_name, seat_class};

/// One player's standing in a race.
pub struct Racer<'a> {
    pub player: &'a MatchPlayer,
    pub is_me: bool,
    pub done: u32,
    pub total: u32,
    /// Mistakes, moves left or the like.
    pub detail: Html,
    /// Why they are not moving, if they are out or away.
    pub out: Option<&'static str>,
}

/// Everyone's progress, as bars.
pub fn racers<'a>(racers: impl IntoIterator<Item = Racer<'a>>) -> Html {
    html! { <ul class="racers" aria-label={t!("racers.label")}>{ for racers.into_iter().map(racer) }</ul> }
}

fn racer(Racer { player, is_me, done, total, detail, out }: Racer) -> Html {
    let percent = done.saturating_mul(100).checked_div(total).unwrap_or(0).min(100);
    html! {
        <li key={player.seat.number()} class={classes!("racer", seat_class(player.seat), is_me.then_some("me"), out.map(|_| "out"))}>
            { avatar(&player.display_name, player.seat) }
            { marked_name(&player.display_name, player.kind, is_me) }
            <span class="racer-score">{ format!("{done}/{total}") }</span>
            <div
                class="meter"
                role="progressbar"
                aria-label={player.display_name.clone()}
                aria-valuenow={done.to_string()}
                aria-valuemax={total.to_string()}
            >
                <div style={format!("width:{percent}%")} />
            </div>
            <span class="racer-detail">
                if let Some(reason) = out { <span class="badge bad">{ reason }</span> } else { { detail } }
            </span>
        </li>
    }
}

/// Tells screen readers when a rival passes a quarter of the way or drops out. Every move would be noise.
#[hook]
pub fn use_rival_news(racers: &[Racer<'_>]) {
    let news: Vec<String> = racers.iter().filter(|racer| !racer.is_me).filter_map(milestone).collect();
    let told = use_mut_ref(|| news.clone());
    use_effect_with(news, move |news| {
        let told = told.replace(news.clone());
        news.iter().filter(|line| !told.contains(line)).for_each(|line| announce(line));
    });
}

fn milestone(racer: &Racer) -> Option<String> {
    let name = &racer.player.display_name;
    if let Some(reason) = racer.out {
        return Some(t!("racers.out", name, reason));
    }
    match racer.done.saturating_mul(4).checked_div(racer.total)? {
        1 => Some(t!("racers.quarter", name)),
        2 => Some(t!("racers.half", name)),
        3 => Some(t!("racers.three_quarters", name)),
        _ => None,
    }
}
