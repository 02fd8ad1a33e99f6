//! An evolved level beside the one that it came from.

use match3::{Evolution, Game, Level, Pos};
use match3_board::{Grid, goals};
use ui::format::count;
use yew::prelude::*;

use super::tiles;
use crate::verdict;

pub fn proposal(before: &Level, evolution: &Evolution, accept: Callback<()>, reject: Callback<()>) -> Html {
    let after = &evolution.level;
    let tile =
        |level: &Level, [x, y]: Pos| level.draft().grid.get(usize::from(y))?.get(usize::from(x)).copied();
    let side = |label: &'static str, level: &Level, rate| {
        html! {
            <div class="stack tight">
                <h3>{ label }</h3>
                <p class="row spread"><b>{ verdict::percent(rate) }</b>{ verdict::badge(level.band(), rate) }</p>
                <Grid {label} rows={tiles::squares(level.draft(), "changed", |at| tile(before, at) != tile(after, at))} />
                { goals(&Game::new(level, 0).snapshot().goals) }
                <p class="small muted">{ count(level.draft().colors.into(), "colour") }</p>
            </div>
        }
    };
    html! {
        <>
            <div class="proposal">
                { side("Before", before, evolution.win_rate_before) }
                { side("After", after, evolution.win_rate) }
            </div>
            <p class="small muted">
                if !evolution.in_band { { "This is as close to the band as it came. " } }
                { "Changed tiles are outlined. Evolving again tries other changes." }
            </p>
            <div class="row tools">
                <button class="button primary" onclick={accept.reform(drop)}>{ "Accept" }</button>
                <button class="button" onclick={reject.reform(drop)}>{ "Reject" }</button>
            </div>
        </>
    }
}
