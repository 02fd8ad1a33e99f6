use territory::{Player, Position, TURNS};
use ui::format;
use ui::widgets::seat_class;
use yew::prelude::*;

use crate::tile::side_name;

/// From here on, the count of turns is stressed.
const CLOSING_TURNS: u8 = 6;

/// Both players with their tiles, who is to move, and the turns left.
pub fn scoreboard(position: &Position, [first, second]: [Html; 2]) -> Html {
    let turns_left = TURNS.saturating_sub(position.move_number());
    let share = |player| {
        let style = format!("width:{}%", u32::from(position.score(player)) * 100 / 81);
        html! { <i class={classes!("land", seat_class(Player::number(player)))} {style} /> }
    };
    html! {
        <div class="territory-scores" role="group" aria-label="Score">
            { side(position, Player::One, first) }
            { side(position, Player::Two, second) }
            <div class="territory-shares" aria-hidden="true">{ share(Player::One) }{ share(Player::Two) }</div>
            <p class={classes!("turns-left", (1..=CLOSING_TURNS).contains(&turns_left).then_some("closing"))}>
                { format!("{} left", format::count(turns_left.into(), "turn")) }
            </p>
        </div>
    }
}

fn side(position: &Position, player: Player, name: Html) -> Html {
    let to_move = position.outcome().is_none() && position.to_move() == player;
    let score = position.score(player);
    html! {
        <div class={classes!("territory-side", seat_class(player.number()), to_move.then_some("to-move"))}>
            <span class="territory-cell" role="img" aria-label={side_name(player)}>
                for layer in ["land", "piece"] {
                    <i class={classes!(layer, seat_class(player.number()))} />
                }
            </span>
            <div class="side-name">{ name }</div>
            <p class="side-score"><b key={score}>{ score }</b>{ if score == 1 { " tile" } else { " tiles" } }</p>
        </div>
    }
}
