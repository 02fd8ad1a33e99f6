use protocol::{EndReason, Game, MatchEnd, MatchPlayer, Outcome, Place};
use yew::prelude::*;

use super::PictureButton;
use crate::live::LiveMatch;
use crate::page::{announce, focus};
use crate::widgets::{Icon, avatar, icon, player_name, rating_change};
use crate::{format, routes};

#[derive(PartialEq, Properties)]
pub struct ResultProps {
    pub game: Game,
    pub live: LiveMatch,
    /// What to do next, as buttons.
    #[prop_or_default]
    pub children: Html,
}

/// How a match ended: the verdict, the places and the new ratings. Empty while it runs.
#[component]
pub fn ResultCard(ResultProps { game, live, children }: &ResultProps) -> Html {
    let (game, state) = (*game, &live.state);
    let summary = state.result.as_ref().map(|end| Summary {
        game,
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
    let Some(summary) = summary else { return Html::default() };
    let won = live.me().is_some_and(|me| summary.end.winner_id.as_ref() == Some(&me.user_id));
    html! {
        <section class={classes!("card", "stack", "result", won.then_some("won"))} aria-label="Result">
            { summary.view() }
            if let Some(reason) = state.unrated_reason.as_ref().filter(|_| state.players.len() > 1) {
                <p class="small muted">{ reason }</p>
            }
            <div class="row centred">
                { children.clone() }
                <a class="button" href={routes::replay(&state.match_id)}>{ icon(Icon::PLAY) }{ "Replay" }</a>
                <PictureButton {game} board=".match-board" />
            </div>
        </section>
    }
}

/// The verdict and the places, as one viewer is told them.
#[derive(Clone, Copy)]
pub struct Summary<'a> {
    pub game: Game,
    pub players: &'a [MatchPlayer],
    pub end: &'a MatchEnd,
    pub your_seat: Option<u8>,
}

impl<'a> Summary<'a> {
    /// For inside an element of the class `result`.
    pub fn view(self) -> Html {
        let for_others = Self { your_seat: None, ..self }.verdict();
        let celebrated = self.my_outcome().map_or(self.end.winner_id.is_some(), |mine| mine == Outcome::Win);
        let rows = self
            .end
            .places
            .iter()
            .filter_map(|place| Some(place_row(self.game, self.player(&place.user_id)?, place)));
        html! {
            <>
                <div class="stack tight result-head">
                    { icon(if celebrated { Icon::TROPHY } else { Icon::FLAG }) }
                    <h2 id="verdict" tabindex="-1" data-for-others={for_others}>{ self.verdict() }</h2>
                    <p class="muted">{ self.cause() }</p>
                </div>
                <ol class="places">{ for rows }</ol>
            </>
        }
    }

    fn player(self, user_id: &str) -> Option<&'a MatchPlayer> {
        self.players.iter().find(|player| player.user_id == user_id)
    }

    fn my_outcome(self) -> Option<Outcome> {
        self.end.places.iter().find(|place| Some(place.seat) == self.your_seat).map(|place| place.result)
    }

    fn verdict(self) -> String {
        let alone = self.players.len() == 1;
        match (self.my_outcome(), self.end.winner_id.as_deref().and_then(|id| self.player(id))) {
            (_, Some(_)) if alone => "Solved!".into(),
            (Some(Outcome::Win), _) => "You win!".into(),
            (_, Some(winner)) => format!("{} wins", format::isolated(&winner.display_name)),
            (_, None) if alone => "Not this time".into(),
            (Some(Outcome::Loss), None) => "The leaders drew".into(),
            (_, None) => "A draw".into(),
        }
    }

    fn cause(self) -> &'static str {
        match (self.end.reason, self.game) {
            (EndReason::Completed, Game::Sudoku) => "The grid was completed.",
            (EndReason::Completed, Game::Territory) => "The last turn has been played.",
            (EndReason::Completed, Game::Match3) => "The level's goals were met.",
            (EndReason::TimeUp, _) => "Time ran out.",
            (EndReason::MistakeLimit, _) => "The mistake limit decided it.",
            (EndReason::OutOfMoves, _) => "Nobody had a move left.",
            (EndReason::Resigned, _) if self.players.len() == 1 => "The puzzle was given up.",
            (EndReason::Resigned, _) => "It ended by resignation.",
        }
    }
}

fn place_row(game: Game, player: &MatchPlayer, place: &Place) -> Html {
    let unit = match game {
        Game::Sudoku => "cell",
        Game::Territory => "tile",
        Game::Match3 => "point",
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
                <p class="small muted">{ format::facts(facts) }</p>
            </div>
            if let (Some(before), Some(after)) = (place.elo_before, place.elo_after) {
                <p class="new-rating">
                    <span class="sr-only">{ "New rating " }</span>{ after }{ " " }{ rating_change(after - before) }
                </p>
            }
        </li>
    }
}
