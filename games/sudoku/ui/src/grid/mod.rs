//! A grid on the page. It only draws what it is given.

mod cell;
mod gesture;

use catalogue::t;
use kit::page::focus;
use sudoku::{Cell, Digit, Grid};
use sudoku_online::SudokuMove;
use yew::prelude::*;

use self::cell::{CellProps, CellView, Content};
pub use self::cell::{colour_class, row_and_column};
pub use self::gesture::Gesture;
use crate::marks::{Layer, Marks};

/// How a hint or a replay points at a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Highlight {
    /// Somewhere to look.
    Area,
    /// Part of the reasoning.
    Clue,
    /// The cell in question.
    Target,
}

#[derive(PartialEq, Properties)]
pub struct GridProps {
    pub givens: Grid,
    #[prop_or(Grid::EMPTY)]
    pub entries: Grid,
    #[prop_or_default]
    pub marks: Marks,
    /// Digits that await the server's verdict.
    #[prop_or_default]
    pub pending: Vec<SudokuMove>,
    /// A digit just refused.
    #[prop_or_default]
    pub wrong: Option<SudokuMove>,
    /// The last one takes the keyboard.
    #[prop_or_default]
    pub selected: Vec<Cell>,
    /// The cell whose row, column and box are shaded.
    #[prop_or_default]
    pub peers_of: Option<Cell>,
    /// The digit that stands out wherever it is placed.
    #[prop_or_default]
    pub lit_digit: Option<Digit>,
    /// The same among the marks.
    #[prop_or_default]
    pub lit_mark: Option<Digit>,
    /// A cell's last highlight wins.
    #[prop_or_default]
    pub highlights: Vec<(Cell, Highlight)>,
    /// Without it the grid is only to be looked at.
    #[prop_or_default]
    pub ongesture: Option<Callback<Gesture>>,
    #[prop_or(t!("grid.label").into())]
    pub label: AttrValue,
}

impl GridProps {
    fn content(&self, cell: Cell) -> Content {
        if let Some(digit) = self.givens.get(cell) {
            Content::Given(digit)
        } else if let Some(digit) = self.entries.get(cell) {
            Content::Entered(digit)
        } else if let Some(pending) = self.pending.iter().find(|pending| pending.cell == cell) {
            Content::Pending(pending.digit)
        } else if let Some(wrong) = self.wrong.filter(|wrong| wrong.cell == cell) {
            Content::Wrong(wrong.digit)
        } else {
            Content::Blank
        }
    }

    fn of_cell(&self, cell: Cell) -> CellProps {
        let content = self.content(cell);
        let is_played = self.ongesture.is_some();
        let marks = |layer: Layer| self.marks[layer].of(cell).collect::<Vec<Digit>>();
        let (corners, centres) = (marks(Layer::Corner), marks(Layer::Centre));
        CellProps {
            cell,
            content,
            colour: self.marks[Layer::Colour].of(cell).next(),
            lit_mark: self.lit_mark.filter(|digit| corners.contains(digit) || centres.contains(digit)),
            corners,
            centres,
            highlight: self.highlight_class(cell),
            is_peer: self.peers_of.is_some_and(|selected| selected.sees(cell)),
            is_lit: self.lit_digit.is_some() && self.lit_digit == content.digit(),
            is_selected: is_played.then(|| self.selected.contains(&cell)),
            is_tab_stop: self.selected.last().map_or(0, |cursor| cursor.index()) == cell.index(),
        }
    }

    fn highlight_class(&self, cell: Cell) -> Option<&'static str> {
        let (_, highlight) = self.highlights.iter().rfind(|(highlighted, _)| *highlighted == cell)?;
        Some(match highlight {
            Highlight::Area => "hint-area",
            Highlight::Clue => "hint-clue",
            Highlight::Target => "hint-target",
        })
    }
}

#[kit::component]
pub fn GridView(props: &GridProps) -> Html {
    let ongesture = props.ongesture.as_ref();
    html! {
        <div class="sudoku-frame">
            <div
                class="sudoku-grid"
                role={if ongesture.is_some() { "grid" } else { "table" }}
                aria-label={&props.label}
                aria-multiselectable={ongesture.map(|_| "true")}
                onpointerdown={ongesture.map(|send| gesture::handler(send, gesture::press))}
                onpointerover={ongesture.map(|send| gesture::handler(send, gesture::drag))}
                onclick={ongesture.map(|send| gesture::handler(send, gesture::tap))}
                onfocusin={ongesture.map(|send| gesture::handler(send, gesture::focus))}
            >
                for row in 0..9_u8 {
                    <div key={row} role="row">
                        for cell in Cell::all().filter(|cell| cell.row() == row) {
                            <CellView key={cell.index()} ..props.of_cell(cell) />
                        }
                    </div>
                }
            </div>
        </div>
    }
}

/// Moves the focus to a cell of the grid that is being played, which is how a screen reader comes to read it.
pub fn focus_cell(cell: Cell) {
    let (row, column) = row_and_column(cell);
    focus(&format!(".sudoku-grid[role=grid] > :nth-child({row}) > :nth-child({column})"));
}
