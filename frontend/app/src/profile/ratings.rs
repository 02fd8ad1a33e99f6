use catalogue::t;
use kit::chart::{Chart, Line};
use kit::format;
use kit::hooks::use_fetch;
use protocol::{GameId, RatingPoint};
use yew::prelude::*;

/// The chart's scale runs between multiples of this.
const SCALE_STEP: i32 = 20;

#[derive(PartialEq, Properties)]
pub struct RatingsProps {
    pub username: AttrValue,
    pub game: GameId,
}

/// A player's rating in one game, match by match.
#[kit::component]
pub fn Ratings(RatingsProps { username, game }: &RatingsProps) -> Html {
    let points = use_fetch::<Vec<RatingPoint>>(format!("/api/users/{username}/ratings?game={game}"));
    match points.error() {
        Some(_) => html! { <p class="small muted">{ t!("profile.ratings.failed") }</p> },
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
    let [first_date, last_date] = [first, last].map(|point| format::date(&point.ended_at));
    let description = t!(
        "profile.ratings.description",
        first = first.elo_before,
        first_date,
        last = last.elo_rating,
        last_date,
        high,
        low,
    );
    let plotted = |(index, &rating): (usize, &i32)| (index as f64 / points.len() as f64, f64::from(rating));
    let bottom = (low - 1).div_euclid(SCALE_STEP) * SCALE_STEP;
    let top = (high.div_euclid(SCALE_STEP) + 1) * SCALE_STEP;
    Some(Chart {
        description,
        lines: vec![Line { class: "", points: ratings.iter().enumerate().map(plotted).collect() }],
        range: bottom..=top,
        ends: [first_date, last_date],
    })
}
