use catalogue::t;
use protocol::{EndReason, GoalsMet, MatchEnd, MatchPlayer, Outcome, Place, Seat, UserId};
use yew::prelude::*;

use crate::format;
use crate::game::Card;
use crate::widgets::{Icon, avatar, icon, rating_change, seated_name};

/// The verdict and the places, as one viewer is told them.
#[derive(Clone, Copy)]
pub struct Summary<'a> {
    pub card: &'a Card,
    pub players: &'a [MatchPlayer],
    pub end: &'a MatchEnd,
    pub your_seat: Option<Seat>,
}

impl<'a> Summary<'a> {
    /// For inside an element of the class `result`.
    pub fn view(self) -> Html {
        let for_others = Self { your_seat: None, ..self }.verdict();
        let celebrated = match self.my_outcome() {
            Some(mine) => mine == Outcome::Win,
            None => self.end.winner_id.is_some(),
        };
        html! {
            <>
                <div class="stack tight result-head">
                    { icon(if celebrated { Icon::TROPHY } else { Icon::FLAG }) }
                    <h2 id="verdict" tabindex="-1" data-for-others={for_others}>{ self.verdict() }</h2>
                    <p class="muted">{ self.cause() }</p>
                    if self.went_by_goals() {
                        <p class="small muted">{ t!("result.by_goals") }</p>
                    }
                </div>
                <ol class="places">{ for self.end.places.iter().filter_map(|place| self.place_row(place)) }</ol>
            </>
        }
    }

    pub(super) fn cause(self) -> &'static str {
        match self.end.reason {
            EndReason::Completed if self.end.places.iter().any(|place| place.total.is_some()) => {
                t!("result.cause.pair")
            }
            EndReason::Completed => self.card.completed,
            EndReason::RoundOver => t!("result.cause.round_over"),
            EndReason::TimeUp => t!("result.cause.time_up"),
            EndReason::MistakeLimit => t!("result.cause.mistake_limit"),
            EndReason::OutOfMoves => t!("result.cause.out_of_moves"),
            EndReason::Resigned if self.players.iter().filter(|player| !player.ghost).count() == 1 => {
                t!("result.cause.given_up")
            }
            EndReason::Resigned if self.end.places.iter().any(|place| place.abandoned) => {
                t!("result.cause.claimed")
            }
            EndReason::Resigned => t!("result.cause.resigned"),
        }
    }

    fn went_by_goals(self) -> bool {
        self.end.places.iter().filter(|place| place.goals.is_some() && !place.resigned).count() > 1
    }

    fn player(self, user_id: &UserId) -> Option<&'a MatchPlayer> {
        self.players.iter().find(|player| player.user_id == *user_id)
    }

    fn my_outcome(self) -> Option<Outcome> {
        self.end.places.iter().find(|place| Some(place.seat) == self.your_seat).map(|place| place.result)
    }

    fn verdict(self) -> String {
        let alone = self.players.len() == 1;
        let winner = self.end.winner_id.as_ref().and_then(|id| self.player(id));
        match (self.my_outcome(), winner) {
            (_, Some(_)) if alone => t!("result.verdict.solved").into(),
            (Some(Outcome::Win), _) => t!("result.verdict.you_win").into(),
            (_, Some(winner)) if winner.ghost => {
                t!("result.verdict.ghost", name = format::name(&winner.display_name))
            }
            (_, Some(winner)) => t!("result.verdict.winner", name = format::name(&winner.display_name)),
            (_, None) if alone => t!("result.verdict.unsolved").into(),
            (Some(Outcome::Loss), None) => t!("result.verdict.leaders_drew").into(),
            (_, None) => t!("result.verdict.draw").into(),
        }
    }

    fn place_row(self, place: &Place) -> Option<Html> {
        let player = self.player(&place.user_id)?;
        let facts = [
            place.goals.map(|GoalsMet { done, total }| t!("result.goals", done, total)),
            Some(place.total.map_or_else(
                || (self.card.score)(place.score),
                |total| t!("result.over_both", score = (self.card.score)(total)),
            )),
            place.mistakes.map(format::mistakes),
            place.solve_time_ms.map(|ms| format::clock(ms / 1_000)),
            place.resigned.then(|| {
                if place.abandoned { t!("result.abandoned") } else { t!("result.resigned") }.to_owned()
            }),
        ];
        Some(html! {
            <li key={place.seat.number()}>
                <span class="place">{ place.place }</span>
                { avatar(&player.display_name, player.seat) }
                <div class="grow">
                    { seated_name(player, self.your_seat == Some(place.seat)) }
                    <p class="small muted">{ format::facts(facts) }</p>
                </div>
                if let (Some(before), Some(after)) = (place.elo_before, place.elo_after) {
                    <p class="new-rating">
                        <span class="sr-only">{ t!("result.new_rating") }{ " " }</span>
                        { after }{ " " }{ rating_change(after - before) }
                    </p>
                }
            </li>
        })
    }
}
