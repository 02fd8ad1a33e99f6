use catalogue::t;
use protocol::{GhostTrack, MatchPlayer};
use yew::prelude::*;

use super::clocks::use_seconds;
use crate::format;
use crate::live::LiveMatch;
use crate::page::announce;
use crate::widgets::{Icon, avatar, icon, marked_name, seat_class};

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
                aria-label={format::name(&player.display_name)}
                aria-valuenow={done.to_string()}
                aria-valuemax={total.to_string()}
            >
                <div style={format!("width:{percent}%")} />
            </div>
            <span class="racer-detail">
                if player.ghost {
                    <span class="badge recording">{ t!("player.recording") }</span>
                }
                if let Some(reason) = out { <span class="badge bad">{ reason }</span> } else { { detail } }
            </span>
        </li>
    }
}

/// Draws a live race's standings, completed with what is the same in every game: where the ghosts are by now, and who has
/// finished.
#[hook]
pub fn use_race(live: &LiveMatch, standings: Vec<Racer<'_>>) -> Html {
    use_seconds(live, |live| {
        live.state.ghosts.iter().map(|track| steps_taken(live, track).len() as u32).sum()
    });
    let standings: Vec<Racer> = standings.into_iter().map(|racer| completed(live, racer)).collect();
    use_rival_news(&standings);
    racers(standings)
}

fn completed<'a>(live: &LiveMatch, mut racer: Racer<'a>) -> Racer<'a> {
    let track = live.state.ghosts.iter().find(|track| track.user_id == racer.player.user_id);
    if let Some(track) = track {
        racer.done = steps_taken(live, track).last().map_or(0, |&[_, done]| done);
        // The rest of what is known of a ghost is as old as the viewer's last move.
        racer.detail = Html::default();
    }
    let ghosts_time = track.and_then(|track| track.solve_time_ms).filter(|_| racer.done >= racer.total);
    if let Some(time_ms) = ghosts_time.or(live.finish_time_ms(&racer.player.user_id)) {
        racer.detail =
            html! { <span class="badge good">{ icon(Icon::CHECK) }{ format::clock(time_ms / 1_000) }</span> };
    }
    racer
}

fn steps_taken<'a>(live: &LiveMatch, track: &'a GhostTrack) -> &'a [[u32; 2]] {
    let elapsed_ms = (live.clock.now() - live.state.started_at) * 1_000.0;
    &track.progress
        [..track.progress.partition_point(|&[time_ms, _]| live.is_over() || f64::from(time_ms) <= elapsed_ms)]
}

/// Tells screen readers when a rival passes a quarter of the way or drops out. Every move would be noise.
#[hook]
fn use_rival_news(racers: &[Racer<'_>]) {
    let news: Vec<String> = racers.iter().filter(|racer| !racer.is_me).filter_map(milestone).collect();
    let told = use_mut_ref(|| news.clone());
    use_effect_with(news, move |news| {
        let told = told.replace(news.clone());
        news.iter().filter(|line| !told.contains(line)).for_each(|line| announce(line));
    });
}

fn milestone(racer: &Racer) -> Option<String> {
    let name = format::name(&racer.player.display_name);
    if let Some(reason) = racer.out {
        return Some(t!("racers.out", name, reason));
    }
    match racer.done.saturating_mul(4).checked_div(racer.total)? {
        1 => Some(t!("racers.quarter", name)),
        2 => Some(t!("racers.half", name)),
        3 => Some(t!("racers.three_quarters", name)),
        4.. => Some(t!("racers.finished", name)),
        _ => None,
    }
}
