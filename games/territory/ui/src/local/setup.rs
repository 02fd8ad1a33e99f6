//! The choice of a new local game, above the rules.

use std::rc::Rc;

use catalogue::{t, t_html};
use kit::format;
use kit::page::{focus, use_title};
use kit::widgets::choice;
use protocol::BotLevel;
use yew::prelude::*;

use super::game::{Bot, LocalGame};
use super::state::Action;
use crate::guide::guide;

#[derive(Clone, PartialEq, Properties)]
pub struct SetupProps {
    /// Its settings are offered again, and it can be resumed until a new game replaces it.
    pub previous: Option<LocalGame>,
    pub onaction: Callback<Action>,
}

#[kit::component]
pub fn Setup(props: &SetupProps) -> Html {
    use_title(t!("card.name"));
    use_effect_with(props.previous.is_some(), |&left_a_game| {
        if left_a_game {
            focus("h1");
        }
    });
    let open_a_room = html! { <a href="/">{ t!("setup.open_a_room") }</a> };
    html! {
        <div class="stack loose game-territory">
            <div class="territory-welcome">
                <div class="stack tight">
                    <p class="eyebrow">{ t!("setup.eyebrow") }</p>
                    <h1 tabindex="-1">{ t!("card.name") }</h1>
                    <p>{ t!("setup.pitch") }</p>
                    <p class="muted">{ t_html!("setup.elsewhere", open_a_room) }</p>
                </div>
                <NewGameForm ..props.clone() />
            </div>
            <section class="stack" aria-labelledby="guide">
                <h2 id="guide">{ t!("guide.title") }</h2>
                { guide() }
            </section>
        </div>
    }
}

#[kit::component]
fn NewGameForm(SetupProps { previous, onaction }: &SetupProps) -> Html {
    let choices = use_reducer(|| Choices::following(previous.as_ref()));
    let onchoose = use_callback(choices.dispatcher(), |choice: Choice, choices| choices.dispatch(choice));
    let onsubmit = onaction.reform({
        let choices = choices.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            Action::Start(choices.new_game())
        }
    });

    let opponents = [(true, t!("setup.opponent.bot")), (false, t!("setup.opponent.friend"))];
    let levels =
        [BotLevel::Easy, BotLevel::Medium, BotLevel::Hard].map(|level| (level, format::bot_level(level)));
    let beginners = [(false, t!("setup.first_move.you")), (true, t!("setup.first_move.bot"))];
    let Choices { against_bot, level, bot_begins } = *choices;
    html! {
        <form class="card stack" aria-label={t!("setup.label")} {onsubmit}>
            { choice(t!("setup.opponent.label"), opponents, &against_bot, onchoose.reform(Choice::AgainstBot)) }
            if against_bot {
                { choice(t!("setup.bot_level"), levels, &level, onchoose.reform(Choice::Level)) }
                { choice(t!("setup.first_move.label"), beginners, &bot_begins, onchoose.reform(Choice::BotBegins)) }
            }
            <button class="button primary large">{ t!("setup.start") }</button>
            if previous.as_ref().is_some_and(|game| !game.is_over()) {
                <button class="button" type="button" onclick={onaction.reform(|_| Action::Resume)}>
                    { t!("setup.resume") }
                </button>
            }
        </form>
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Choices {
    against_bot: bool,
    level: BotLevel,
    bot_begins: bool,
}

enum Choice {
    AgainstBot(bool),
    Level(BotLevel),
    BotBegins(bool),
}

impl Choices {
    /// Those of the previous game, or an easy bot for the first.
    fn following(previous: Option<&LocalGame>) -> Self {
        match previous.and_then(|game| game.bot) {
            Some(bot) => Self { against_bot: true, level: bot.level, bot_begins: bot.begins },
            None => Self { against_bot: previous.is_none(), level: BotLevel::Easy, bot_begins: false },
        }
    }

    fn new_game(&self) -> LocalGame {
        LocalGame::new(self.against_bot.then(|| Bot::new(self.level, self.bot_begins)))
    }
}

impl Reducible for Choices {
    type Action = Choice;

    fn reduce(self: Rc<Self>, choice: Choice) -> Rc<Self> {
        Rc::new(match choice {
            Choice::AgainstBot(against_bot) => Self { against_bot, ..*self },
            Choice::Level(level) => Self { level, ..*self },
            Choice::BotBegins(bot_begins) => Self { bot_begins, ..*self },
        })
    }
}
