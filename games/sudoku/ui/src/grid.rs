//! A grid on the page. It only draws what it is given.

use catalogue::t;
use kit::page::focus;
use sudoku::{Cell, Digit, Grid};
use sudoku_online::SudokuMove;
use yew::prelude::*;

use crate::notes::Notes;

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
    pub notes: Notes,
    /// Digits that await the server's verdict.
    #[prop_or_default]
    pub pending: Vec<SudokuMove>,
    /// A digit just refused.
    #[prop_or_default]
    pub wrong: Option<SudokuMove>,
    #[prop_or_default]
    pub selected: Option<Cell>,
    /// A cell's last highlight wins.
    #[prop_or_default]
    pub highlights: Vec<(Cell, Highlight)>,
    /// Without it the grid is only to be looked at.
    #[prop_or_default]
    pub onselect: Option<Callback<Cell>>,
    #[prop_or(t!("grid.label").into())]
    pub label: AttrValue,
}

#[derive(Clone, Copy)]
enum Content {
    Given(Digit),
    Entered(Digit),
    Pending(Digit),
    Wrong(Digit),
    Blank,
}

impl Content {
    fn digit(self) -> Option<Digit> {
        match self {
            Self::Given(digit) | Self::Entered(digit) | Self::Pending(digit) | Self::Wrong(digit) => {
                Some(digit)
            }
            Self::Blank => None,
        }
    }

    fn class(self) -> &'static str {
        match self {
            Self::Given(_) => "given",
            Self::Entered(_) => "entered",
            Self::Pending(_) => "pending",
            Self::Wrong(_) => "wrong",
            Self::Blank => "blank",
        }
    }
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

    fn selected_digit(&self) -> Option<Digit> {
        let selected = self.selected?;
        self.givens.get(selected).or(self.entries.get(selected))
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

#[component]
pub fn GridView(props: &GridProps) -> Html {
    let role = if props.onselect.is_some() { "grid" } else { "table" };
    html! {
        <div class="sudoku-frame">
            <div class="sudoku-grid" {role} aria-label={&props.label}>
                for row in 0..9_u8 {
                    <div key={row} role="row">
                        { for Cell::all().filter(|cell| cell.row() == row).map(|cell| view_cell(props, cell)) }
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

/// As people count them, from 1.
pub fn row_and_column(cell: Cell) -> (u8, u8) {
    (cell.row() + 1, cell.column() + 1)
}

fn view_cell(props: &GridProps, cell: Cell) -> Html {
    let content = props.content(cell);
    let selected_digit = props.selected_digit();
    let is_selected = props.selected == Some(cell);
    let is_peer = props.selected.is_some_and(|selected| selected.sees(cell));
    let has_selected_digit = selected_digit.is_some() && selected_digit == content.digit();
    let is_tab_stop = is_selected || (props.selected.is_none() && cell.index() == 0);
    let class = classes!(
        "sudoku-cell",
        content.class(),
        props.highlight_class(cell),
        is_peer.then_some("peer"),
        has_selected_digit.then_some("same"),
    );
    let select = props.onselect.as_ref();
    html! {
        <div
            key={cell.index()}
            {class}
            role={if select.is_some() { "gridcell" } else { "cell" }}
            aria-label={describe(cell, content, &props.notes)}
            aria-selected={select.map(|_| if is_selected { "true" } else { "false" })}
            tabindex={select.map(|_| if is_tab_stop { "0" } else { "-1" })}
            onfocus={select.map(|select| select.reform(move |_| cell))}
            onclick={select.map(|select| select.reform(move |_| cell))}
        >
            if let Some(digit) = content.digit() {
                // A new key starts the digit's animation again.
                <span key={format!("{}-{digit}", content.class())}>{ digit.get() }</span>
            } else {
                { for props.notes.of(cell).map(|note| view_note(note, selected_digit == Some(note))) }
            }
        </div>
    }
}

fn view_note(note: Digit, is_lit: bool) -> Html {
    let class = classes!(format!("sudoku-note-{note}"), is_lit.then_some("lit"));
    html! { <i key={note.get()} {class}>{ note.get() }</i> }
}

fn describe(cell: Cell, content: Content, notes: &Notes) -> String {
    let (row, column) = row_and_column(cell);
    let noted: Vec<String> = notes.of(cell).map(|note| note.to_string()).collect();
    match content {
        Content::Given(digit) => t!("grid.given", row, column, digit),
        Content::Entered(digit) => t!("grid.entered", row, column, digit),
        Content::Pending(digit) => t!("grid.pending", row, column, digit),
        Content::Wrong(digit) => t!("grid.wrong", row, column, digit),
        Content::Blank if noted.is_empty() => t!("grid.blank", row, column),
        Content::Blank => t!("grid.noted", row, column, digits = noted.join(" ")),
    }
}
