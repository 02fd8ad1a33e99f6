use territory::{Cell, Outcome, Player, Position};
use territory_board::{Seat, Table, side_name};
use ui::format;
use ui::page::{announce, focus};
use ui::widgets::{Icon, icon};
use yew::prelude::*;

use crate::bot::use_bot;
use crate::game::LocalGame;
use crate::setup::new_game;

#[derive(PartialEq, Properties)]
pub struct PlayProps {
    pub game: LocalGame,
    pub onchange: Callback<LocalGame>,
    /// Asks for a game with other settings.
    pub onleave: Callback<()>,
}

#[component]
pub fn Play(PlayProps { game, onchange, onleave }: &PlayProps) -> Html {
    let restart_bot = use_bot(game, onchange);
    let (scene, is_over) = (game.scene(), game.is_over());
    let viewer = game.bot.map(|bot| bot.side().other());
    let seats = [Player::One, Player::Two].map(|player| {
        let name = name(game, player);
        Seat { label: html! { { &name } }, name }
    });
    let onplay = (!is_over && !game.awaits_bot()).then(|| {
        let game = game.clone();
        onchange.reform(move |cell: Cell| game.then(cell).unwrap_or_else(|| game.clone()))
    });
    let undo = game.undone().map(|earlier| {
        onchange.reform(move |_| {
            announce("Move taken back.");
            earlier.clone()
        })
    });
    html! {
        <div class={classes!("match", "game-territory", if is_over { "over" } else { "playing" })}>
            <div class="match-top">
                <div class="row spread">
                    <h1 class="territory-title">{ "Territory" }</h1>
                    <button class="button quiet small" onclick={onleave.reform(drop)}>{ "New game" }</button>
                </div>
                if let Some(restart) = restart_bot {
                    <div class="notice bad" role="alert">
                        <p>{ "The bot could not start. Your game is safe." }</p>
                        <button class="button small" onclick={restart.reform(drop)}>{ "Try again" }</button>
                    </div>
                }
            </div>
            if is_over {
                <Verdict game={game.clone()} {onchange} {onleave} />
            }
            <Table {scene} {seats} {viewer} {is_over} {onplay}>
                <button class="button" aria-disabled={undo.is_none().then_some("true")} onclick={undo}>
                    { icon(Icon::UNDO) }{ "Undo" }
                </button>
            </Table>
        </div>
    }
}

#[component]
fn Verdict(PlayProps { game, onchange, .. }: &PlayProps) -> Html {
    let position = game.scene().position;
    let tally = tally(&position);
    use_effect_with(tally.clone(), |tally| {
        focus("#verdict");
        announce(tally);
    });
    let (verdict, won) = match (position.outcome(), game.bot) {
        (Some(Outcome::Won(winner)), Some(bot)) if winner != bot.side() => ("You win!".to_owned(), true),
        (Some(Outcome::Won(winner)), bot) => (format!("{} wins", name(game, winner)), bot.is_none()),
        _ => ("A draw".to_owned(), false),
    };
    let swapped = game.bot.map(|bot| (bot.level, !bot.begins));
    html! {
        <section class={classes!("card", "stack", "result", won.then_some("won"))} aria-label="Result">
            <div class="stack tight result-head">
                { icon(if won { Icon::TROPHY } else { Icon::FLAG }) }
                <h2 id="verdict" tabindex="-1">{ verdict }</h2>
                <p class="muted">{ tally }</p>
            </div>
            <button class="button primary" onclick={onchange.reform(move |_| new_game(swapped))}>
                { if swapped.is_some() { "Swap sides and play again" } else { "Play again" } }
            </button>
        </section>
    }
}

fn name(game: &LocalGame, player: Player) -> String {
    match game.bot {
        Some(bot) if bot.side() == player => format!("{} bot", format::bot_level(bot.level)),
        Some(_) => "You".to_owned(),
        None => side_name(player).to_owned(),
    }
}

fn tally(position: &Position) -> String {
    let (first, second) = (position.score(Player::One), position.score(Player::Two));
    format!("{} to {}.", format::count(first.max(second).into(), "tile"), first.min(second))
}
