//! One game of a level, played by a person, the bot or both.

use std::rc::Rc;

use match3::{Bot, BotKind, Event, Game, Level, Move};
use serde::{Deserialize, Serialize};
use yew::Reducible;

/// All that is needed to play a game again up to where it was.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
    /// Ignored unless the bot is playing, since its timer can outlive the press that stopped it.
    BotMove,
    Restart {
        seed: u64,
    },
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
        for &played in &history.moves {
            attempt.play(played);
        }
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

    fn let_bot_move(&mut self) {
        if self.bot_is_playing
            && let Some(chosen) = self.bot.choose(&self.game)
        {
            self.history.bot_helped = true;
            self.play(chosen);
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
            Action::ToggleBot => attempt.bot_is_playing = !attempt.bot_is_playing,
            Action::BotMove => attempt.let_bot_move(),
            Action::Restart { seed } => attempt = Self::new(attempt.level, seed, false),
        }
        attempt.into()
    }
}

#[cfg(test)]
pub mod tests {
    use match3::{Status, builtin_levels, simulate};

    use super::*;

    /// The first built-in level, which the bot's moves win with this seed.
    pub fn warm_up() -> Rc<Attempt> {
        let level = Level::parse(builtin_levels()[0].text).unwrap();
        Rc::new(Attempt::new(level.into(), 5, false))
    }

    pub fn follow_hint(attempt: Rc<Attempt>) -> Rc<Attempt> {
        let hinted = attempt.reduce(Action::Hint);
        let hint = hinted.hint.unwrap();
        hinted.reduce(Action::Play(hint))
    }

    pub fn played_by_hints(mut attempt: Rc<Attempt>) -> Rc<Attempt> {
        while attempt.game.status() == Status::Playing {
            attempt = follow_hint(attempt);
        }
        attempt
    }

    pub fn played_by_bot(attempt: Rc<Attempt>) -> Rc<Attempt> {
        let mut attempt = attempt.reduce(Action::ToggleBot);
        while attempt.game.status() == Status::Playing {
            attempt = attempt.reduce(Action::BotMove);
        }
        attempt
    }

    #[test]
    fn the_bot_plays_the_game_that_the_simulator_counts_even_after_a_hint() {
        let attempt = played_by_bot(warm_up().reduce(Action::Hint));
        let end = attempt.game.snapshot();
        let counted = simulate(&attempt.level, BotKind::Greedy, attempt.history.seed, 1);
        assert_eq!((end.score, u64::from(end.moves_left)), (counted.score, counted.moves_left_when_won));
    }

    #[test]
    fn a_bot_that_was_stopped_makes_no_move() {
        let actions = [Action::ToggleBot, Action::ToggleBot, Action::BotMove];
        let attempt = actions.into_iter().fold(warm_up(), Attempt::reduce);
        assert_eq!(attempt.history, warm_up().history);
    }

    #[test]
    fn a_history_leads_back_to_the_same_position_and_passes_over_nonsense() {
        let attempt = follow_hint(follow_hint(warm_up()));
        let mut history = attempt.history.clone();
        history.moves.insert(1, Move::swap([255, 255], [2, 0]));
        let resumed = Attempt::resume(attempt.level.clone(), &history);
        assert_eq!((resumed.game.snapshot(), &resumed.history), (attempt.game.snapshot(), &attempt.history));
    }
}
