//! Hints in steps: where to look, each deduction and its reason, and only then the digit.

use protocol::{GameView, SudokuView};
use sudoku::{Cell, Deduction, Effect, Grid, Hint, House};
use sudoku_board::{Highlight, SudokuBoard};
use ui::hooks::use_keys;
use ui::play::MatchProps;
use ui::widgets::{Icon, icon};
use web_sys::Element;
use yew::prelude::*;

/// One stage of a hint.
struct Step {
    /// What the button that leads here says.
    prompt: &'static str,
    title: &'static str,
    text: String,
    highlights: Vec<(Cell, Highlight)>,
}

#[component]
pub fn HintedBoard(MatchProps { live }: &MatchProps) -> Html {
    let grid = match &live.state.view {
        GameView::Sudoku(view) => filled_so_far(view),
        _ => None,
    };
    let steps = use_memo(grid, |grid| grid.as_ref().and_then(sudoku::hint).map(steps).unwrap_or_default());
    // Steps are counted for one grid, so a new digit puts the hint away.
    let asked = use_state(|| (None, 0_usize));
    let revealed = if asked.0 == grid { asked.1 } else { 0 };
    let (shown, next) = (revealed.checked_sub(1).and_then(|index| steps.get(index)), steps.get(revealed));
    let then = if next.is_some() { revealed + 1 } else { 0 };
    let advance = use_callback((grid, then), move |(), &wanted| asked.set(wanted));
    use_keys(read_key, Some(advance.clone()));

    let panel = use_node_ref();
    use_effect_with((panel.clone(), revealed), |(panel, revealed)| {
        if let Some(panel) = panel.cast::<Element>().filter(|_| *revealed > 0) {
            panel.scroll_into_view_with_bool(false);
        }
    });
    let tools = html! {
        <button class="button" aria-keyshortcuts="H" title="Shortcut: H" onclick={advance.reform(drop)}>
            { icon(Icon::BULB) }{ next.map_or("Hide", |step| step.prompt) }
        </button>
    };
    html! {
        <SudokuBoard live={live.clone()} {tools} highlights={shown.map(|step| step.highlights.clone()).unwrap_or_default()}>
            <div ref={panel} class="hint" role="status" aria-label="Hint">
                if let Some(step) = shown {
                    <p class="row spread">
                        <b>{ step.title }</b>
                        <span class="small">{ format!(" Step {revealed} of {} ", steps.len()) }</span>
                    </p>
                    <p>{ &step.text }</p>
                }
            </div>
        </SudokuBoard>
    }
}

fn read_key(event: &KeyboardEvent) -> Option<()> {
    let plain = !(event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat());
    (plain && event.key().eq_ignore_ascii_case("h")).then_some(())
}

fn filled_so_far(view: &SudokuView) -> Option<Grid> {
    let digits = view.givens.iter().zip(&view.board_state).map(|(&given, &entry)| given.max(entry));
    Grid::from_digits(&digits.collect::<Vec<_>>())
}

fn steps(hint: Hint) -> Vec<Step> {
    let place = Step {
        prompt: "Hint",
        title: "Where to look",
        text: format!("A cell in {} can be worked out.", hint.house),
        highlights: area(&[hint.house]).collect(),
    };
    let reasons = hint.steps.iter().enumerate().map(|(index, deduction)| Step {
        prompt: if index == 0 { "How?" } else { "Then?" },
        title: deduction.technique.name(),
        text: deduction.explanation(),
        highlights: pattern(deduction),
    });
    let digit = Step {
        prompt: "Reveal",
        title: "The digit",
        text: format!("Row {}, column {} takes {}.", hint.cell.row() + 1, hint.cell.column() + 1, hint.digit),
        highlights: vec![(hint.cell, Highlight::Target)],
    };
    [place].into_iter().chain(reasons).chain([digit]).collect()
}

fn area(houses: &[House]) -> impl Iterator<Item = (Cell, Highlight)> {
    let cells = Cell::all().filter(|&cell| houses.iter().any(|house| house.contains(cell)));
    cells.map(|cell| (cell, Highlight::Area))
}

fn pattern(deduction: &Deduction) -> Vec<(Cell, Highlight)> {
    let affected = match &deduction.effect {
        Effect::Place(cell, _) => vec![*cell],
        Effect::Eliminate(marks) => marks.iter().map(|&(cell, _)| cell).collect(),
    };
    area(&deduction.houses)
        .chain(affected.into_iter().map(|cell| (cell, Highlight::Target)))
        .chain(clues(deduction).iter().map(|&cell| (cell, Highlight::Clue)))
        .collect()
}

/// A placement's one cell is its target, not a clue.
fn clues(deduction: &Deduction) -> &[Cell] {
    if matches!(deduction.effect, Effect::Place(..)) { &[] } else { &deduction.cells }
}
