use protocol::{EndReason, GameView, MatchEnd, Outcome, Place};
use yew::prelude::*;

use crate::live::LiveMatch;
use crate::page::{announce, focus};
use crate::widgets::{Icon, avatar, icon, player_name, rating_change};
use crate::{format, routes};

#[derive(PartialEq, Properties)]
pub struct ResultProps {
    pub live: LiveMatch,
    /// What to do next, as buttons.
    #[prop_or_default]
    pub children: Html,
}

/// How a match ended: the verdict, the places and the new ratings. Empty while it runs.
#[component]
pub fn ResultCard(ResultProps { live, children }: &ResultProps) -> Html {
    let words = live.state.result.as_ref().map(|end| (verdict(live, end), cause(live, end)));
    use_effect_with(words.clone(), |words| {
        if let Some((_, cause)) = words {
            focus("#verdict");
            announce(cause);
        }
    });
    let (Some(end), Some((verdict, cause))) = (&live.state.result, words) else { return Html::default() };
    let won = live.me().is_some_and(|me| end.winner_id.as_ref() == Some(&me.user_id));
    html! {
        <section class={classes!("card", "stack", "result", won.then_some("won"))} aria-label="Result">
            <div class="stack tight result-head">
                { icon(if won { Icon::TROPHY } else { Icon::FLAG }) }
                <h2 id="verdict" tabindex="-1">{ verdict }</h2>
                <p class="muted">{ cause }</p>
            </div>
            <ol class="places">{ for end.places.iter().map(|place| place_row(live, place)) }</ol>
            if let Some(reason) = &live.state.unrated_reason {
                <p class="small muted">{ reason }</p>
            }
            <div class="row centred">
                { children.clone() }
                <a class="button" href={routes::replay(&end.match_id)}>{ icon(Icon::PLAY) }{ "Replay" }</a>
            </div>
        </section>
    }
}

fn verdict(live: &LiveMatch, end: &MatchEnd) -> String {
    let mine = end.places.iter().find(|place| Some(place.seat) == live.state.your_seat);
    let winner = end.winner_id.as_deref().and_then(|id| live.player(id));
    match (mine.map(|place| place.result), winner) {
        (Some(Outcome::Win), _) if end.places.len() == 1 => "Solved!".into(),
        (Some(Outcome::Win), _) => "You win!".into(),
        // The isolates keep a right-to-left name from reordering the sentence.
        (_, Some(winner)) => format!("\u{2068}{}\u{2069} wins", winner.display_name),
        (_, None) if end.places.len() == 1 => "Not this time".into(),
        (Some(Outcome::Loss), None) => "The leaders drew".into(),
        (_, None) => "A draw".into(),
    }
}

fn cause(live: &LiveMatch, end: &MatchEnd) -> &'static str {
    match (end.reason, &live.state.view) {
        (EndReason::Completed, GameView::Sudoku(_)) => "The grid was completed.",
        (EndReason::Completed, GameView::Territory(_)) => "The last turn has been played.",
        (EndReason::Completed, GameView::Match3(_)) => "The level's goals were met.",
        (EndReason::TimeUp, _) => "Time ran out.",
        (EndReason::MistakeLimit, _) => "The mistake limit decided it.",
        (EndReason::OutOfMoves, _) => "Nobody had a move left.",
        (EndReason::Resigned, _) => "It ended by resignation.",
    }
}

fn place_row(live: &LiveMatch, place: &Place) -> Html {
    let Some(player) = live.player(&place.user_id) else { return Html::default() };
    let unit = match live.state.view {
        GameView::Sudoku(_) => "cell",
        GameView::Territory(_) => "tile",
        GameView::Match3(_) => "point",
    };
    let facts = [
        Some(format::count(place.score, unit)),
        place.mistakes.map(|mistakes| format::count(mistakes, "mistake")),
        place.solve_time_ms.map(|ms| format::clock(ms / 1_000)),
        place.resigned.then(|| "resigned".to_owned()),
    ];
    html! {
        <li>
            <span class="place">{ place.place }</span>
            { avatar(&player.display_name, player.seat) }
            <div class="grow">
                { player_name(&player.display_name, player.kind) }
                <p class="small muted">{ facts.into_iter().flatten().collect::<Vec<_>>().join(" · ") }</p>
            </div>
            if let (Some(before), Some(after)) = (place.elo_before, place.elo_after) {
                <p class="new-rating">
                    <span class="sr-only">{ "New rating " }</span>{ after }{ " " }{ rating_change(after - before) }
                </p>
            }
        </li>
    }
}
