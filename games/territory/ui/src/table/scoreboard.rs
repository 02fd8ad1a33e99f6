//! Both players with their tiles, who is to move, and the turns left.

use catalogue::{t, t_html};
use territory::{Player, Position};
use yew::prelude::*;

use crate::scene::{Scene, TILES};
use crate::side::{side_class, side_name};

/// From here on, the count of turns is stressed.
const CLOSING_TURNS: u8 = 6;

/// `first` and `second` are the players' names.
pub fn scoreboard(scene: &Scene, [first, second]: [Html; 2]) -> Html {
    let position = &scene.position;
    let is_closing = (1..=CLOSING_TURNS).contains(&scene.turns_left());
    html! {
        <div class="territory-scores" role="group" aria-label={t!("score.label")}>
            { standing(position, Player::One, first) }
            { standing(position, Player::Two, second) }
            <div class="territory-shares" aria-hidden="true">
                { share(position, Player::One) }
                { share(position, Player::Two) }
            </div>
            <p class={classes!("turns-left", is_closing.then_some("closing"))}>
                { t!("score.turns_left", count = scene.turns_left()) }
            </p>
        </div>
    }
}

fn standing(position: &Position, side: Player, name: Html) -> Html {
    let is_to_move = position.outcome().is_none() && position.to_move() == side;
    let count = position.score(side);
    // The key makes a new score pop.
    let number = html! { <b key={count}>{ count }</b> };
    html! {
        <div class={classes!("territory-side", side_class(side), is_to_move.then_some("to-move"))}>
            <span class="territory-cell" role="img" aria-label={side_name(side)}>
                <i class={classes!("land", side_class(side))} />
                <i class={classes!("piece", side_class(side))} />
            </span>
            <div class="side-name">{ name }</div>
            <p class="side-score">{ t_html!("score.tiles", count, number) }</p>
        </div>
    }
}

fn share(position: &Position, side: Player) -> Html {
    let percent = u32::from(position.score(side)) * 100 / TILES;
    html! { <i class={side_class(side)} style={format!("width:{percent}%")} /> }
}
