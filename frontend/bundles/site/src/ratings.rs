use protocol::{Game, RatingPoint};
use ui::chart::{Chart, Line};
use ui::format;
use ui::hooks::use_fetch;
use yew::prelude::*;

/// The chart's scale runs between multiples of this.
const SCALE_STEP: i32 = 20;

#[derive(PartialEq, Properties)]
pub struct RatingsProps {
    pub username: AttrValue,
    pub game: Game,
}

/// A player's rating in one game, match by match.
#[component]
pub fn Ratings(RatingsProps { username, game }: &RatingsProps) -> Html {
    let points = use_fetch::<Vec<RatingPoint>>(format!("/api/users/{username}/ratings?game={}", game.id()));
    match points.error() {
        Some(_) => html! { <p class="small muted">{ "The rating's history could not be loaded." }</p> },
        None => {
            html! { <div class="ratings">{ points.value().and_then(|points| chart(points)).map(Chart::view) }</div> }
        }
    }
}

fn chart(points: &[RatingPoint]) -> Option<Chart> {
    let (first, last) = (points.first()?, points.last()?);
    let ratings: Vec<i32> =
        [first.elo_before].into_iter().chain(points.iter().map(|point| point.elo_rating)).collect();
    let (low, high) = (*ratings.iter().min()?, *ratings.iter().max()?);
    let ends = [first, last].map(|point| format::date(&point.ended_at));
    let across = |index: usize| index as f64 / points.len() as f64;
    Some(Chart {
        description: format!(
            "From {} on {} to {} on {}. The highest was {high}, and the lowest {low}.",
            first.elo_before, ends[0], last.elo_rating, ends[1]
        ),
        lines: vec![Line {
            class: "",
            points: ratings
                .iter()
                .enumerate()
                .map(|(index, &rating)| (across(index), rating.into()))
                .collect(),
        }],
        range: (low - 1).div_euclid(SCALE_STEP) * SCALE_STEP..=(high.div_euclid(SCALE_STEP) + 1) * SCALE_STEP,
        ends,
    })
}
