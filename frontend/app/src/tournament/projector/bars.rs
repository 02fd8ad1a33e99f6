//! Bars that overtake each other.

use catalogue::t;
use kit::widgets::{Icon, icon};
use protocol::{LiveRound, Outcome, Tournament, TournamentStanding};
use yew::prelude::*;

use crate::tournament::standings::{in_running_order, medal_class};
use crate::tournament::wording;

/// Two columns of these hold a class, and can still be read from the back of the room.
const ROWS: usize = 12;
const BARS_SHOWN: usize = 2 * ROWS;
const FEWEST_ROWS: usize = 6;

struct Bar<'a> {
    standing: &'a TournamentStanding,
    place: usize,
    percent: u32,
    figure: String,
    is_done: bool,
}

pub fn race(tournament: &Tournament) -> Html {
    let bar = |standing| {
        let live = live_of(standing)?;
        let figure = wording::live_figure(tournament, live);
        Some(Bar { standing, place: live.place, percent: live.percent.into(), figure, is_done: live.is_done })
    };
    bars(in_running_order(tournament).into_iter().filter_map(bar).collect(), t!("tournament.wall.race"))
}

fn live_of(standing: &TournamentStanding) -> Option<&LiveRound> {
    standing.live.as_ref()
}

pub fn totals(tournament: &Tournament) -> Html {
    let most = tournament.standings.first().map_or(0, |leader| leader.points).max(1);
    let all = tournament.standings.iter().map(|standing| Bar {
        standing,
        place: standing.place,
        percent: 100 * standing.points / most,
        figure: standing.points.to_string(),
        is_done: false,
    });
    bars(all.collect(), t!("tournament.standings"))
}

/// The stylesheet puts each bar in its row. They keep one order in the document, since an element that is moved there
/// jumps instead of sliding.
fn bars(ranked: Vec<Bar>, label: &'static str) -> Html {
    let (total, shown) = (ranked.len(), ranked.len().min(BARS_SHOWN));
    let columns = shown.div_ceil(ROWS).max(1);
    let rows = shown.div_ceil(columns).max(FEWEST_ROWS);
    let mut placed: Vec<(usize, Bar)> = ranked.into_iter().take(shown).enumerate().collect();
    placed.sort_by_key(|(_, bar)| &bar.standing.user_id);
    let item = |(index, Bar { standing, place, percent, figure, is_done }): (usize, Bar)| {
        let style = format!("--row:{};--column:{};--percent:{percent}%", index % rows, index / rows);
        let colour = if place <= 3 && percent > 0 { medal_class(place) } else { "seat-4" };
        html! {
            <li key={standing.user_id.as_str()} class={classes!(colour, is_done.then_some("done"))} {style}>
                <b>{ place }</b><bdi translate="no">{ &standing.name }</bdi><span>{ figure }</span>
            </li>
        }
    };
    html! {
        <>
            <ul class="wall-bars" style={format!("--rows:{rows};--columns:{columns}")} aria-label={label}>{ for placed.into_iter().map(item) }</ul>
            { more(total - shown) }
        </>
    }
}

/// Each pairing is a tug of war.
pub fn pairings(tournament: &Tournament) -> Html {
    let playing: Vec<_> = in_running_order(tournament)
        .into_iter()
        .filter_map(|standing| Some((standing, live_of(standing)?)))
        .collect();
    let pairs = playing
        .chunk_by(|(_, one), (_, other)| one.place == other.place)
        .filter_map(|pair| pair.first_chunk::<2>());
    let pairs: Vec<_> = pairs.collect();
    let shown = pairs.len().min(ROWS);
    html! {
        <>
            <ul class="wall-bars pairs" style={format!("--rows:{};--columns:1", shown.max(FEWEST_ROWS))} aria-label={t!("tournament.wall.pairings")}>
                for (row, [(one, ones), (other, others)]) in pairs.iter().take(shown).enumerate() {
                    <li
                        key={ones.place}
                        style={format!("--row:{row};--column:0;--percent:{}%", if ones.score == others.score { 50 } else { ones.percent })}
                    >
                        <bdi translate="no">{ &one.name }</bdi>
                        { cup(ones) }
                        <span>{ t!("tournament.wall.score", one = ones.score, other = others.score) }</span>
                        { cup(others) }
                        <bdi translate="no">{ &other.name }</bdi>
                    </li>
                }
            </ul>
            if let Some(resting) = tournament.standings.iter().find(|standing| tournament.bye_id.as_ref() == Some(&standing.user_id)) {
                <p class="wall-more">{ t!("tournament.wall.bye", name = resting.name) }</p>
            }
            { more(2 * (pairs.len() - shown)) }
        </>
    }
}

/// After a forfeit, the scores do not show who has won.
fn cup(side: &LiveRound) -> Html {
    html! {
        <span class="wall-cup">
            if side.outcome == Some(Outcome::Win) {
                <span role="img" aria-label={t!("history.won")}>{ icon(Icon::TROPHY) }</span>
            } else if side.outcome == Some(Outcome::Draw) {
                <span role="img" aria-label={t!("history.drawn")}>{ "=" }</span>
            }
        </span>
    }
}

fn more(count: usize) -> Html {
    html! { if count > 0 { <p class="wall-more">{ t!("tournament.wall.more", count) }</p> } }
}
