//! Reading a player's view of a match, and keeping it current.

use protocol::{Progress, UserId};
use sudoku::Grid;
use sudoku_online::{SudokuNews, SudokuOutcome, SudokuParticipant, SudokuView};

/// Digits as the wire has them. Any that make no grid are shown as an empty one.
pub fn to_grid(digits: &[u8]) -> Grid {
    Grid::from_digits(digits).unwrap_or(Grid::EMPTY)
}

/// The givens and the viewer's entries together.
pub fn filled_so_far(view: &SudokuView) -> Grid {
    let digits: Vec<u8> =
        view.givens.iter().zip(&view.board_state).map(|(&given, &entry)| given.max(entry)).collect();
    to_grid(&digits)
}

/// How many cells the viewer has filled.
pub fn entry_count(view: &SudokuView) -> u32 {
    view.board_state.iter().filter(|&&digit| digit != 0).count() as u32
}

/// `None` for the viewer, whose figures are the view's own.
pub fn rival<'a>(view: &'a SudokuView, user_id: &UserId) -> Option<&'a SudokuParticipant> {
    view.participants_state.iter().find(|rival| rival.user_id == *user_id)
}

/// A wrong digit changes nothing here: the mistake is counted by the news that follows it.
pub fn apply_outcome(view: &mut SudokuView, outcome: SudokuOutcome) {
    if outcome.correct
        && let Some(entry) = view.board_state.get_mut(usize::from(outcome.cell))
    {
        *entry = outcome.value;
    }
}

pub fn apply_news(view: &mut SudokuView, news: SudokuNews) {
    match news {
        SudokuNews::Progress(Progress { user_id, progress, .. }) => {
            match view.participants_state.iter_mut().find(|rival| rival.user_id == user_id) {
                Some(rival) => {
                    rival.cells_correct = progress.cells_correct;
                    rival.mistakes = progress.mistakes;
                }
                None => view.mistakes = progress.mistakes,
            }
        }
        SudokuNews::PlayerEliminated(player) => view.eliminated_user_ids.push(player.user_id),
    }
}

#[cfg(test)]
mod tests {
    use protocol::{GameTypes, Named};
    use sudoku_online::{Sudoku, SudokuProgress};

    use super::*;
    use crate::fixtures::race_view;

    fn progress(name: &str, cells_correct: u32, mistakes: u32) -> SudokuNews {
        let progress = SudokuProgress { cells_correct, mistakes };
        SudokuNews::Progress(Progress {
            user_id: name.into(),
            username: name.into(),
            game: Sudoku::ID,
            progress,
        })
    }

    #[test]
    fn only_a_right_digit_on_the_grid_is_written() {
        let mut view = race_view();
        for (cell, correct) in [(1, true), (2, false), (200, true)] {
            apply_outcome(&mut view, SudokuOutcome { cell, value: 7, correct });
        }
        assert_eq!(filled_so_far(&view).digits()[..3], [5, 7, 0]);
        assert_eq!(entry_count(&view), 1);
    }

    #[test]
    fn progress_goes_to_the_player_who_made_it() {
        let mut view = race_view();
        apply_news(&mut view, progress("bo", 4, 2));
        apply_news(&mut view, progress("the viewer", 9, 1));
        let bo = rival(&view, &"bo".into()).unwrap();
        assert_eq!((bo.cells_correct, bo.mistakes, view.mistakes), (4, 2, 1));
    }

    #[test]
    fn an_eliminated_player_is_listed() {
        let mut view = race_view();
        apply_news(
            &mut view,
            SudokuNews::PlayerEliminated(Named { user_id: "bo".into(), username: "bo".into() }),
        );
        assert_eq!(view.eliminated_user_ids, [UserId::from("bo")]);
    }

    #[test]
    fn digits_that_make_no_grid_show_as_an_empty_one() {
        assert_eq!(to_grid(&[1, 2, 3]), Grid::EMPTY);
        assert_eq!(to_grid(&[10; 81]), Grid::EMPTY);
    }
}
