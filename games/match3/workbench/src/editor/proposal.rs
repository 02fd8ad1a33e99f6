//! The dialog that shows an evolved level beside the one that it came from.

use catalogue::t;
use kit::widgets::Dialog;
use match3::{Evolution, Game, Level, Pos};
use match3_board::{Grid, goals};
use yew::prelude::*;

use super::brush::tile_at;
use super::tiles::{self, Mark};
use crate::verdict;

pub fn proposal(before: &Level, evolution: &Evolution, accept: Callback<()>, reject: Callback<()>) -> Html {
    let after = &evolution.level;
    let is_changed = |at: Pos| tile_at(before.draft(), at) != tile_at(after.draft(), at);
    let side = |label: &'static str, level: &Level, rate: f64| {
        html! {
            <div class="stack tight">
                <h3>{ label }</h3>
                <p class="row spread"><b>{ verdict::percent(rate) }</b>{ verdict::badge(level.band(), rate) }</p>
                <Grid {label} rows={tiles::squares(level.draft(), Mark::Changed, is_changed)} />
                { goals(&Game::new(level, 0).snapshot().goals) }
                <p class="small muted">{ t!("proposal.colours", count = level.draft().colors) }</p>
            </div>
        }
    };
    let explanation = if evolution.in_band { t!("proposal.in_band") } else { t!("proposal.out_of_band") };
    html! {
        <Dialog title={t!("proposal.title")} onclose={&reject}>
            <div class="editor-proposal">
                { side(t!("proposal.before"), before, evolution.win_rate_before) }
                { side(t!("proposal.after"), after, evolution.win_rate) }
            </div>
            <p class="small muted">{ explanation }</p>
            <div class="row bench-tools">
                <button class="button primary" onclick={accept.reform(drop)}>{ t!("proposal.accept") }</button>
                <button class="button" onclick={reject.reform(drop)}>{ t!("proposal.reject") }</button>
            </div>
        </Dialog>
    }
}
