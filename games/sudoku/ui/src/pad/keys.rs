//! What each key means.

use kit::hooks::shortcut_letter;
use sudoku::{Cell, Digit};

use crate::marks::Layer;

/// What a key or a button asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// An entry, or a mark while a layer is chosen.
    Digit(Digit),
    /// A mark, even while no layer is chosen.
    Note(Digit),
    /// Chooses the digit for the cells that are tapped from now on, or lets go of it.
    Hold(Digit),
    Erase,
    ToggleLayer(Layer),
    /// Whether a tap adds to the selection.
    ToggleExtending,
    FillCandidates,
    Undo,
    Redo,
    /// Moves the selection down and to the right.
    Step {
        rows: i8,
        columns: i8,
        adds: bool,
    },
}

/// The modifier that is held with a key. Command counts as Ctrl.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Held {
    Nothing,
    Shift,
    Alt,
    Ctrl,
    CtrlShift,
}

/// Reads a key press by `KeyboardEvent`'s `key` and `code`.
pub fn read(key: &str, code: &str, held: Held) -> Option<Input> {
    if matches!(held, Held::Ctrl | Held::CtrlShift) {
        return match (shortcut_letter(key, code)?, held) {
            ('z', Held::Ctrl) => Some(Input::Undo),
            ('z', Held::CtrlShift) | ('y', Held::Ctrl) => Some(Input::Redo),
            _ => None,
        };
    }
    let on_numpad = code.strip_prefix("Numpad").and_then(number_of);
    let on_digit_row = code.strip_prefix("Digit").and_then(number_of);
    // The position comes first, since some layouts type other characters on the digit row.
    let Some(number) = on_numpad.or(on_digit_row).or(number_of(key)) else {
        return read_command(key, code, held);
    };
    // Windows reports Shift with a numpad digit as a navigation key, with Shift not held.
    let hidden_shift = on_numpad.is_some() && number_of(key).is_none();
    Some(match Digit::new(number) {
        None => Input::Erase,
        Some(digit) if held != Held::Nothing || hidden_shift => Input::Note(digit),
        Some(digit) => Input::Digit(digit),
    })
}

/// From 0 to 9.
fn number_of(text: &str) -> Option<u8> {
    text.parse().ok().filter(|number| *number <= 9)
}

fn read_command(key: &str, code: &str, held: Held) -> Option<Input> {
    let step = |rows, columns| Some(Input::Step { rows, columns, adds: held == Held::Shift });
    match key {
        "Backspace" | "Delete" => Some(Input::Erase),
        // These are the browser's own shortcuts.
        _ if held == Held::Alt => None,
        "ArrowUp" => step(-1, 0),
        "ArrowDown" => step(1, 0),
        "ArrowLeft" => step(0, -1),
        "ArrowRight" => step(0, 1),
        "Home" => step(0, -8),
        "End" => step(0, 8),
        _ => match shortcut_letter(key, code)? {
            'n' => Some(Input::ToggleLayer(Layer::Corner)),
            'c' => Some(Input::ToggleLayer(Layer::Centre)),
            'v' => Some(Input::ToggleLayer(Layer::Colour)),
            _ => None,
        },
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
        assert_eq!(read("5", "Numpad5", Held::Nothing), Some(Input::Digit(digit(5))));
        assert_eq!(read("%", "Digit5", Held::Shift), Some(Input::Note(digit(5))));
        assert_eq!(read("5", "Numpad5", Held::Shift), Some(Input::Note(digit(5))));
        assert_eq!(read("ArrowDown", "Numpad2", Held::Nothing), Some(Input::Note(digit(2))));
    }

    #[test]
    fn the_digit_row_works_on_an_azerty_keyboard() {
        assert_eq!(read("é", "Digit2", Held::Nothing), Some(Input::Digit(digit(2))));
    }

    #[test]
    fn n_switches_notes_on_a_russian_keyboard_too() {
        for (key, held) in
            [("n", Held::Nothing), ("N", Held::Shift), ("т", Held::Nothing), ("Т", Held::Shift)]
        {
            assert_eq!(read(key, "KeyN", held), Some(Input::ToggleLayer(Layer::Corner)), "{key}");
        }
        assert_eq!(read("т", "KeyN", Held::Alt), None);
    }

    #[test]
    fn zero_erases_like_the_keys_that_delete() {
        for (key, code) in [("0", "Digit0"), ("Backspace", "Backspace"), ("Delete", "Delete")] {
            assert_eq!(read(key, code, Held::Nothing), Some(Input::Erase), "{key}");
        }
    }

    #[test]
    fn the_browsers_own_shortcuts_pass() {
        assert_eq!(read("ArrowLeft", "ArrowLeft", Held::Alt), None);
        assert_eq!(read("c", "KeyC", Held::Ctrl), None);
        assert_eq!(read("1", "Digit1", Held::Ctrl), None);
    }
}
