//! What each key means.

use kit::hooks::shortcut_letter;
use sudoku::{Cell, Digit};

/// What a key or the keypad asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// An entry, or a note while notes are on.
    Digit(Digit),
    Note(Digit),
    Erase,
    ToggleNotes,
    /// Moves the selection down and to the right.
    Step {
        rows: i8,
        columns: i8,
    },
}

/// Reads a key press by `KeyboardEvent`'s `key` and `code`, with Shift or Alt held if `modified`.
pub fn read(key: &str, code: &str, modified: bool) -> Option<Input> {
    let on_numpad = code.strip_prefix("Numpad").and_then(number_of);
    let on_digit_row = code.strip_prefix("Digit").and_then(number_of);
    // The position comes first, since some layouts type other characters on the digit row.
    let Some(number) = on_numpad.or(on_digit_row).or(number_of(key)) else {
        return read_command(key, code, modified);
    };
    // Windows reports Shift with a numpad digit as a navigation key, with Shift not held.
    let hidden_shift = on_numpad.is_some() && number_of(key).is_none();
    Some(match Digit::new(number) {
        None => Input::Erase,
        Some(digit) if modified || hidden_shift => Input::Note(digit),
        Some(digit) => Input::Digit(digit),
    })
}

/// From 0 to 9.
fn number_of(text: &str) -> Option<u8> {
    text.parse().ok().filter(|number| *number <= 9)
}

fn read_command(key: &str, code: &str, modified: bool) -> Option<Input> {
    // Shift makes a capital, whereas Alt with a letter is the browser's.
    if shortcut_letter(key, code) == Some('n') && (!modified || key.starts_with(char::is_uppercase)) {
        return Some(Input::ToggleNotes);
    }
    let step = |rows, columns| Some(Input::Step { rows, columns });
    match key {
        "Backspace" | "Delete" => Some(Input::Erase),
        // These are the browser's own shortcuts.
        _ if modified => None,
        "ArrowUp" => step(-1, 0),
        "ArrowDown" => step(1, 0),
        "ArrowLeft" => step(0, -1),
        "ArrowRight" => step(0, 1),
        "Home" => step(0, -8),
        "End" => step(0, 8),
        _ => None,
    }
}

/// Stops at the grid's edge.
pub fn step(from: Cell, rows: i8, columns: i8) -> Option<Cell> {
    let moved = |line: u8, by| line.saturating_add_signed(by).min(8);
    Cell::new(moved(from.row(), rows) * 9 + moved(from.column(), columns))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::digit;

    #[test]
    fn a_modifier_never_enters_a_digit() {
        assert_eq!(read("5", "Numpad5", false), Some(Input::Digit(digit(5))));
        assert_eq!(read("%", "Digit5", true), Some(Input::Note(digit(5))));
        assert_eq!(read("5", "Numpad5", true), Some(Input::Note(digit(5))));
        assert_eq!(read("ArrowDown", "Numpad2", false), Some(Input::Note(digit(2))));
    }

    #[test]
    fn the_digit_row_works_on_an_azerty_keyboard() {
        assert_eq!(read("é", "Digit2", false), Some(Input::Digit(digit(2))));
    }

    #[test]
    fn n_switches_notes_on_a_russian_keyboard_too() {
        for (key, modified) in [("n", false), ("N", true), ("т", false), ("Т", true)] {
            assert_eq!(read(key, "KeyN", modified), Some(Input::ToggleNotes), "{key}");
        }
        assert_eq!(read("т", "KeyN", true), None);
    }

    #[test]
    fn zero_erases_like_the_keys_that_delete() {
        for (key, code) in [("0", "Digit0"), ("Backspace", "Backspace"), ("Delete", "Delete")] {
            assert_eq!(read(key, code, false), Some(Input::Erase), "{key}");
        }
    }

    #[test]
    fn the_browsers_own_shortcuts_pass() {
        assert_eq!(read("ArrowLeft", "ArrowLeft", true), None);
    }
}
