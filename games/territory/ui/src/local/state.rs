//! What the page holds, and all that can change it.

use std::rc::Rc;

use kit::storage::Slot;
use territory::Cell;
use yew::Reducible;

use super::game::LocalGame;

#[derive(Clone, Debug, PartialEq)]
pub struct LocalState {
    /// The game that is stored on this device.
    pub game: Option<LocalGame>,
    /// Whether the settings of a new game are on screen in its place.
    pub is_choosing: bool,
}

pub enum Action {
    ChooseNewGame,
    /// Goes back from the settings to the stored game.
    Resume,
    Start(LocalGame),
    /// A person's move.
    Place(Cell),
    /// It names the game that the bot was asked about, which an undo or another tab may have left behind.
    BotMove {
        asked: LocalGame,
        cell: Cell,
    },
    Undo,
    /// Only takes up the stored game, which another tab has changed.
    Reload,
}

pub fn slot() -> Slot {
    Slot::device("territory-game", 1)
}

impl LocalState {
    pub fn load() -> Self {
        Self { game: slot().load(), is_choosing: false }
    }

    /// `None` if the action does not fit the game as it stands.
    fn after(&self, action: Action) -> Option<Self> {
        let game = self.game.as_ref();
        let next = match action {
            Action::ChooseNewGame => return Some(Self { is_choosing: true, ..self.clone() }),
            Action::Resume => return Some(Self { is_choosing: false, ..self.clone() }),
            Action::Start(new_game) => return Some(Self { game: Some(new_game), is_choosing: false }),
            Action::Place(cell) => game.filter(|game| !game.awaits_bot())?.then(cell)?,
            Action::BotMove { asked, cell } => game.filter(|game| **game == asked)?.then(cell)?,
            Action::Undo => game?.undone()?,
            Action::Reload => game?.clone(),
        };
        Some(Self { game: Some(next), is_choosing: self.is_choosing })
    }
}

impl Reducible for LocalState {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        // Storing waits for no render, so a reload straight after a move keeps it.
        slot().update(|stored: &mut Option<LocalGame>| {
            state.game = stored.clone();
            if let Some(next) = state.after(action) {
                *stored = next.game.clone();
                state = next;
            }
        });
        Rc::new(state)
    }
}

#[cfg(test)]
mod tests {
    use protocol::BotLevel;

    use super::*;
    use crate::local::game::Bot;

    const SECOND_BOT: Bot = Bot { level: BotLevel::Easy, begins: false, seed: 7 };

    fn cell(index: u8) -> Cell {
        Cell::new(index).unwrap()
    }

    fn place(index: u8) -> Action {
        Action::Place(cell(index))
    }

    fn played(bot: Option<Bot>, actions: impl IntoIterator<Item = Action>) -> LocalState {
        let start = LocalState { game: Some(LocalGame::new(bot)), is_choosing: false };
        actions.into_iter().fold(start, |state, action| state.after(action).unwrap())
    }

    #[test]
    fn a_person_cannot_move_for_the_bot() {
        assert_eq!(played(Some(SECOND_BOT), [place(40)]).after(place(0)), None);
        assert!(played(None, [place(40)]).after(place(0)).is_some());
    }

    #[test]
    fn the_bots_answer_to_a_move_that_was_taken_back_is_dropped() {
        let first_try = played(Some(SECOND_BOT), [place(40)]);
        let answer = || Action::BotMove { asked: first_try.game.clone().unwrap(), cell: cell(0) };
        assert!(first_try.after(answer()).is_some());

        let second_try = played(Some(SECOND_BOT), [place(40), Action::Undo, place(20)]);
        assert_eq!(second_try.after(answer()), None);
    }

    #[test]
    fn the_unfinished_game_stays_until_a_new_one_starts() {
        let choosing = played(None, [place(40), Action::ChooseNewGame]);
        assert!(choosing.is_choosing);
        assert_eq!(choosing.after(Action::Resume), Some(played(None, [place(40)])));
        assert_eq!(choosing.after(Action::Start(LocalGame::new(None))), Some(played(None, [])));
    }
}
