//! A local game, under way or over.

use catalogue::t;
use kit::hooks::use_tap_guard;
use kit::page::announce;
use kit::widgets::{Icon, icon};
use yew::prelude::*;

use super::bot::use_bot;
use super::game::LocalGame;
use super::state::Action;
use super::verdict::VerdictCard;
use crate::side::SIDES;
use crate::table::{Contestant, Table};

#[derive(PartialEq, Properties)]
pub struct PlayProps {
    pub game: LocalGame,
    pub onaction: Callback<Action>,
}

#[kit::component]
pub fn Play(PlayProps { game, onaction }: &PlayProps) -> Html {
    let retry_bot = use_bot(game, onaction);
    let is_over = game.is_over();
    use_tap_guard(is_over);
    let viewer = game.bot.map(|bot| bot.side().other());
    let contestants = SIDES.map(|side| {
        let name = game.name_of(side);
        Contestant { name: name.to_owned(), label: name.into() }
    });
    let may_move = !is_over && !game.awaits_bot();
    let onplay = may_move.then(|| onaction.reform(Action::Place));
    html! {
        <div class={classes!("match", "game-territory", if is_over { "over" } else { "playing" })}>
            <div class="match-top">
                <div class="row spread">
                    <h1 class="territory-title">{ t!("card.name") }</h1>
                    <button class="button quiet small" onclick={onaction.reform(|_| Action::ChooseNewGame)}>
                        { t!("local.new_game") }
                    </button>
                </div>
                if let Some(retry) = retry_bot {
                    <div class="notice bad" role="alert">
                        <p>{ t!("local.bot_failed") }</p>
                        <button class="button small" onclick={retry.reform(drop)}>{ t!("local.retry") }</button>
                    </div>
                }
            </div>
            if is_over {
                <VerdictCard game={game.clone()} onstart={onaction.reform(Action::Start)} />
            }
            <Table scene={game.scene()} {contestants} {viewer} {is_over} {onplay}>
                { undo_button(game, onaction) }
            </Table>
        </div>
    }
}

/// With nothing to undo it is only marked as disabled, so that it keeps the focus.
fn undo_button(game: &LocalGame, onaction: &Callback<Action>) -> Html {
    let can_undo = game.undone().is_some();
    let undo = onaction.reform(|_: MouseEvent| {
        announce(t!("local.undone"));
        Action::Undo
    });
    html! {
        <button class="button" aria-disabled={(!can_undo).then_some("true")} onclick={can_undo.then_some(undo)}>
            { icon(Icon::UNDO) }{ t!("local.undo") }
        </button>
    }
}
