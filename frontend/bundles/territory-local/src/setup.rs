use protocol::BotLevel;
use territory_board::guide;
use ui::format;
use ui::hooks::setter;
use ui::page::{focus, use_title};
use ui::widgets::choice;
use yew::prelude::*;

use crate::game::{Bot, LocalGame};

#[derive(PartialEq, Properties)]
pub struct SetupProps {
    /// Its settings are offered again, and it can be resumed until a new game replaces it.
    pub previous: Option<LocalGame>,
    pub onstart: Callback<LocalGame>,
}

#[component]
pub fn Setup(SetupProps { previous, onstart }: &SetupProps) -> Html {
    use_title("Territory");
    use_effect_with(previous.is_some(), |&left_a_game| {
        if left_a_game {
            focus("h1");
        }
    });
    let last_bot = previous.as_ref().and_then(|game| game.bot);
    let against_bot = use_state(|| previous.is_none() || last_bot.is_some());
    let level = use_state(|| last_bot.map_or(BotLevel::Easy, |bot| bot.level));
    let begins = use_state(|| last_bot.is_some_and(|bot| bot.begins));

    let chosen = against_bot.then_some((*level, *begins));
    let onsubmit = onstart.reform(move |event: SubmitEvent| {
        event.prevent_default();
        new_game(chosen)
    });
    let resume =
        previous.clone().filter(|game| !game.is_over()).map(|game| onstart.reform(move |_| game.clone()));
    let levels =
        [BotLevel::Easy, BotLevel::Medium, BotLevel::Hard].map(|level| (level, format::bot_level(level)));
    html! {
        <div class="stack loose game-territory">
            <div class="territory-welcome">
                <div class="stack tight">
                    <p class="eyebrow">{ "On one screen" }</p>
                    <h1 tabindex="-1">{ "Territory" }</h1>
                    <p>{ "Three in a row claims the whole line. Take more of the board than your rival in 50 turns." }</p>
                    <p class="muted">
                        { "The game stays on this device. To play a friend elsewhere, " }
                        <a href="/">{ "open a room" }</a>{ "." }
                    </p>
                </div>
                <form class="card stack" aria-label="New game" {onsubmit}>
                    { choice("Opponent", [(true, "A bot"), (false, "A friend here")], &against_bot, setter(&against_bot)) }
                    if *against_bot {
                        { choice("Bot level", levels, &level, setter(&level)) }
                        { choice("First move", [(false, "You"), (true, "The bot")], &begins, setter(&begins)) }
                    }
                    <button class="button primary large">{ "Start game" }</button>
                    if let Some(onclick) = resume {
                        <button class="button" type="button" {onclick}>{ "Back to the unfinished game" }</button>
                    }
                </form>
            </div>
            <section class="stack" aria-labelledby="guide">
                <h2 id="guide">{ "How to play" }</h2>
                { guide() }
            </section>
        </div>
    }
}

/// A game for two people, or against a bot of this level that begins or does not.
pub fn new_game(bot: Option<(BotLevel, bool)>) -> LocalGame {
    let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
    LocalGame::new(bot.map(|(level, begins)| Bot { level, begins, seed }))
}
