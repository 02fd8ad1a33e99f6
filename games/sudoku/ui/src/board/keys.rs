use sudoku::Cell;

/// What a key or the keypad asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// An entry, or a note while notes are on.
    Digit(u8),
    Note(u8),
    Erase,
    ToggleNotes,
    /// Rows down and columns right.
    Step(i8, i8),
}

/// Reads a key press by `KeyboardEvent`'s `key` and `code`, with Shift or Alt held if `modified`.
pub fn read(key: &str, code: &str, modified: bool) -> Option<Input> {
    let digit_of = |text: &str| text.parse::<u8>().ok().filter(|digit| *digit <= 9);
    let on_numpad = code.strip_prefix("Numpad").and_then(digit_of);
    // The position comes first, since some layouts type other characters on the digit row.
    let digit = on_numpad.or(code.strip_prefix("Digit").and_then(digit_of)).or(digit_of(key));
    // Windows reports Shift with a numpad digit as a navigation key, with Shift not held.
    let hidden_shift = on_numpad.is_some() && digit_of(key).is_none();
    Some(match (digit, key) {
        (Some(0), _) | (None, "Backspace" | "Delete") => Input::Erase,
        (Some(digit), _) if modified || hidden_shift => Input::Note(digit),
        (Some(digit), _) => Input::Digit(digit),
        _ if modified && key != "N" => return None,
        (_, "n" | "N") => Input::ToggleNotes,
        (_, "ArrowUp") => Input::Step(-1, 0),
        (_, "ArrowDown") => Input::Step(1, 0),
        (_, "ArrowLeft") => Input::Step(0, -1),
        (_, "ArrowRight") => Input::Step(0, 1),
        (_, "Home") => Input::Step(0, -8),
        (_, "End") => Input::Step(0, 8),
        _ => return None,
    })
}

/// Stops at the grid's edge.
pub fn step(from: Cell, rows: i8, columns: i8) -> Option<Cell> {
    let moved = |line: u8, by| line.saturating_add_signed(by).min(8);
    Cell::new(moved(from.row(), rows) * 9 + moved(from.column(), columns))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_modifier_never_enters_a_digit() {
        assert_eq!(read("5", "Numpad5", false), Some(Input::Digit(5)));
        assert_eq!(read("%", "Digit5", true), Some(Input::Note(5)));
        assert_eq!(read("5", "Numpad5", true), Some(Input::Note(5)));
        assert_eq!(read("ArrowDown", "Numpad2", false), Some(Input::Note(2)));
    }

    #[test]
    fn the_digit_row_works_on_an_azerty_keyboard() {
        assert_eq!(read("é", "Digit2", false), Some(Input::Digit(2)));
    }

    #[test]
    fn the_browsers_own_shortcuts_pass() {
        assert_eq!(read("ArrowLeft", "ArrowLeft", true), None);
    }
}
