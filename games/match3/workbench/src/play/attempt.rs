//! One game of a level, played by a person, the bot or both.

use std::rc::Rc;

use match3::{Bot, BotKind, Event, Game, Level, Move};
use serde::{Deserialize, Serialize};
use yew::Reducible;

/// All that is needed to play a game again up to where it was.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    pub seed: u64,
    pub moves: Vec<Move>,
    pub bot_helped: bool,
}

#[derive(Clone, PartialEq)]
pub struct Attempt {
    pub level: Rc<Level>,
    pub game: Game,
    pub history: History,
    /// What the last move did.
    pub events: Vec<Event>,
    pub hint: Option<Move>,
    pub bot_is_playing: bool,
    /// Seeded as in the simulator, so that left alone it plays the very game that was counted there.
    bot: Bot,
}

pub enum Action {
    Play(Move),
    Hint,
    ToggleBot,
    BotMove,
    Restart { seed: u64 },
}

impl Attempt {
    pub fn new(level: Rc<Level>, seed: u64, bot_is_playing: bool) -> Self {
        Self {
            game: Game::new(&level, seed),
            level,
            history: History { seed, ..History::default() },
            events: Vec::new(),
            hint: None,
            bot_is_playing,
            bot: Bot::new(BotKind::Greedy, seed),
        }
    }

    pub fn resume(level: Rc<Level>, history: &History) -> Self {
        let mut attempt = Self::new(level, history.seed, false);
        history.moves.iter().for_each(|&played| attempt.play(played));
        attempt.history.bot_helped = history.bot_helped;
        attempt.events.clear();
        attempt
    }

    fn play(&mut self, wanted: Move) {
        if let Ok(events) = self.game.play(wanted) {
            self.history.moves.push(wanted);
            self.events = events;
            self.hint = None;
        }
    }
}

impl Reducible for Attempt {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut attempt = Rc::unwrap_or_clone(self);
        match action {
            Action::Play(wanted) => attempt.play(wanted),
            Action::Hint => attempt.hint = attempt.bot.clone().choose(&attempt.game),
            Action::ToggleBot => attempt.bot_is_playing ^= true,
            Action::BotMove => {
                if let Some(chosen) = attempt.bot.choose(&attempt.game) {
                    attempt.history.bot_helped = true;
                    attempt.play(chosen);
                }
            }
            Action::Restart { seed } => attempt = Self::new(attempt.level, seed, false),
        }
        attempt.into()
    }
}
