use super::*;
use crate::fixtures::{cell, digit, play, race_view};
use crate::view::to_grid;

fn sheet() -> Sheet {
    Sheet {
        id: None,
        givens: to_grid(&race_view().givens),
        entries: Grid::EMPTY,
        is_checked: true,
        allows_aids: true,
    }
}

fn tap(state: &mut PadState, index: u8, adds: bool) -> Option<Reaction> {
    let cell = cell(index);
    state.take_gesture(Gesture::Press { cell, by_mouse: false, adds }, &sheet());
    state.take_gesture(Gesture::Focus(cell), &sheet());
    state.take_gesture(Gesture::Tap { cell, adds }, &sheet())
}

fn marked(state: &PadState, layer: Layer, value: u8) -> Vec<usize> {
    Cell::all().filter(|&cell| state.marks[layer].has(cell, digit(value))).map(Cell::index).collect()
}

fn at(index: u8) -> PadState {
    let mut state = PadState::default();
    state.selection.select(cell(index), false);
    state
}

fn press(state: &mut PadState, input: Input) -> Option<Reaction> {
    state.take_input(input, &sheet())
}

fn type_digit(state: &mut PadState, value: u8) -> Option<Reaction> {
    press(state, Input::Digit(digit(value)))
}

#[test]
fn a_digit_needs_a_selected_blank() {
    assert_eq!(type_digit(&mut PadState::default(), 3), None);
    assert_eq!(type_digit(&mut at(0), 3), None);
    assert_eq!(type_digit(&mut at(1), 3), Some(Reaction::Ask(Request::Play(play(1, 3)))));
}

#[test]
fn a_cell_waits_for_its_verdict_and_the_others_do_not() {
    let mut state = at(1);
    type_digit(&mut state, 3);
    assert_eq!(type_digit(&mut state, 4), None);
    tap(&mut state, 2, false);
    assert_eq!(type_digit(&mut state, 4), Some(Reaction::Ask(Request::Play(play(2, 4)))));
}

#[test]
fn a_wrong_digit_is_not_sent_twice() {
    let mut state = at(1);
    type_digit(&mut state, 3);
    state.take_verdict(play(1, 3), Verdict::Wrong);
    assert_eq!(type_digit(&mut state, 3), Some(Reaction::AlreadyWrong(digit(3))));
    assert_eq!(type_digit(&mut state, 4), Some(Reaction::Ask(Request::Play(play(1, 4)))));
    assert_eq!(state.wrong, None);
}

#[test]
fn a_move_that_did_not_count_can_be_made_again() {
    let mut state = at(1);
    type_digit(&mut state, 3);
    state.take_verdict(play(1, 3), Verdict::NotCounted);
    assert_eq!(type_digit(&mut state, 3), Some(Reaction::Ask(Request::Play(play(1, 3)))));
}

#[test]
fn while_notes_are_on_a_digit_toggles_a_note() {
    let mut state = at(1);
    assert_eq!(
        press(&mut state, Input::ToggleLayer(Layer::Corner)),
        Some(Reaction::LayerChosen(Some(Layer::Corner)))
    );
    assert_eq!(type_digit(&mut state, 3), Some(Reaction::MarkAdded(digit(3))));
    assert_eq!(type_digit(&mut state, 3), Some(Reaction::MarkRemoved(digit(3))));
    assert_eq!(press(&mut state, Input::ToggleLayer(Layer::Corner)), Some(Reaction::LayerChosen(None)));
}

#[test]
fn erasing_takes_the_wrong_digit_first_and_then_the_notes() {
    let mut state = at(1);
    press(&mut state, Input::Note(digit(8)));
    state.take_verdict(play(1, 3), Verdict::Wrong);
    press(&mut state, Input::Erase);
    assert_eq!(state.wrong, None);
    assert!(state.marks[Layer::Corner].has(cell(1), digit(8)));
    press(&mut state, Input::Erase);
    assert_eq!(state.marks, Marks::default());
}

#[test]
fn erasing_a_waiting_digit_asks_for_it_back_and_leaves_the_notes() {
    let mut state = at(1);
    press(&mut state, Input::Note(digit(8)));
    type_digit(&mut state, 3);
    assert_eq!(press(&mut state, Input::Erase), Some(Reaction::Ask(Request::TakeBack(play(1, 3)))));
    assert!(state.marks[Layer::Corner].has(cell(1), digit(8)));
}

#[test]
fn steps_start_at_the_first_cell_and_stop_at_the_edge() {
    let mut state = PadState::default();
    for (rows, columns, reached) in [(1, 0, 0), (-1, 0, 0), (1, 0, 9), (0, 8, 17), (0, 1, 17)] {
        assert_eq!(
            press(&mut state, Input::Step { rows, columns, adds: false }),
            Some(Reaction::Focus(cell(reached)))
        );
    }
}

#[test]
fn a_digit_marks_all_of_several_cells_and_enters_none() {
    let mut state = at(1);
    press(&mut state, Input::Note(digit(4)));
    for index in [0, 2, 3, 3] {
        tap(&mut state, index, true);
    }
    assert_eq!(type_digit(&mut state, 4), Some(Reaction::MarkAdded(digit(4))));
    assert_eq!(marked(&state, Layer::Corner, 4), [1, 2]);
    type_digit(&mut state, 4);
    assert_eq!(state.marks, Marks::default());
}

#[test]
fn a_drag_selects_what_it_crosses() {
    let mut state = at(40);
    state.take_gesture(Gesture::Press { cell: cell(1), by_mouse: true, adds: false }, &sheet());
    for index in [2, 3] {
        state.take_gesture(Gesture::Drag(cell(index)), &sheet());
    }
    press(&mut state, Input::ToggleLayer(Layer::Centre));
    type_digit(&mut state, 7);
    assert_eq!(marked(&state, Layer::Centre, 7), [1, 2, 3]);
}

#[test]
fn a_held_digit_goes_where_the_player_taps_but_not_where_they_scroll() {
    let mut state = at(1);
    assert_eq!(press(&mut state, Input::Hold(digit(6))), None);
    assert_eq!(
        state.take_gesture(Gesture::Press { cell: cell(5), by_mouse: false, adds: false }, &sheet()),
        None
    );
    assert_eq!(tap(&mut state, 2, false), Some(Reaction::Ask(Request::Play(play(2, 6)))));
    press(&mut state, Input::Hold(digit(6)));
    assert_eq!(tap(&mut state, 3, false), None);
}

#[test]
fn undoing_does_not_bring_back_what_a_right_digit_ruled_out() {
    let mut state = at(1);
    for value in [3, 8] {
        press(&mut state, Input::Note(digit(value)));
    }
    press(&mut state, Input::Erase);
    state.take_verdict(play(2, 8), Verdict::Right);
    press(&mut state, Input::Undo);
    assert_eq!(state.marks[Layer::Corner].of(cell(1)).collect::<Vec<_>>(), [digit(3)]);
    press(&mut state, Input::Undo);
    assert_eq!((state.marks, press(&mut state, Input::Undo)), (Marks::default(), None));
    assert_eq!(press(&mut state, Input::Redo), Some(Reaction::Redone));
    assert_eq!(marked(&state, Layer::Corner, 3), [1]);
}

#[test]
fn a_cell_has_one_colour_which_is_erased_after_its_marks() {
    let mut state = at(1);
    press(&mut state, Input::Note(digit(3)));
    for input in [
        Input::ToggleLayer(Layer::Colour),
        Input::Digit(digit(1)),
        Input::Digit(digit(2)),
        Input::ToggleLayer(Layer::Colour),
        Input::Erase,
    ] {
        press(&mut state, input);
    }
    assert_eq!(state.marks[Layer::Colour].of(cell(1)).collect::<Vec<_>>(), [digit(2)]);
    press(&mut state, Input::Erase);
    assert_eq!(state.marks, Marks::default());
}

#[test]
fn candidates_are_filled_in_only_where_aids_are_allowed() {
    let mut state = at(1);
    state.take_input(Input::FillCandidates, &Sheet { allows_aids: false, ..sheet() });
    assert_eq!(state.marks, Marks::default());
    press(&mut state, Input::FillCandidates);
    assert_eq!((marked(&state, Layer::Corner, 1).len(), marked(&state, Layer::Corner, 5).len()), (80, 60));
}

#[test]
fn on_paper_an_entry_can_be_replaced_and_rubbed_out() {
    let mut paper = Sheet { is_checked: false, ..sheet() };
    paper.entries.set(cell(1), digit(3));
    let mut state = at(1);
    assert_eq!(
        state.take_input(Input::Digit(digit(4)), &paper),
        Some(Reaction::Ask(Request::Play(play(1, 4))))
    );
    assert_eq!(state.take_input(Input::Erase, &paper), Some(Reaction::Ask(Request::RubOut(cell(1)))));
}
