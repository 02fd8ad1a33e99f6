//! One cell. It is a component, so that an input draws only the cells that it changes.

use catalogue::t;
use sudoku::{Cell, Digit};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Given(Digit),
    Entered(Digit),
    Pending(Digit),
    Wrong(Digit),
    Blank,
}

impl Content {
    pub fn digit(self) -> Option<Digit> {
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

#[derive(PartialEq, Properties)]
pub struct CellProps {
    pub cell: Cell,
    pub content: Content,
    pub corners: Vec<Digit>,
    pub centres: Vec<Digit>,
    pub colour: Option<Digit>,
    pub lit_mark: Option<Digit>,
    pub highlight: Option<&'static str>,
    pub is_peer: bool,
    pub is_lit: bool,
    /// `None` on a grid that is only looked at.
    pub is_selected: Option<bool>,
    pub is_tab_stop: bool,
}

#[kit::component]
pub fn CellView(props: &CellProps) -> Html {
    let CellProps { cell, content, is_selected, .. } = *props;
    let class = classes!(
        "sudoku-cell",
        content.class(),
        props.highlight,
        props.is_peer.then_some("peer"),
        props.is_lit.then_some("same"),
        props.colour.map(|colour| classes!("coloured", colour_class(colour))),
    );
    html! {
        <div
            {class}
            role={if is_selected.is_some() { "gridcell" } else { "cell" }}
            data-cell={cell.index().to_string()}
            aria-label={describe(props)}
            aria-selected={is_selected.map(|is_selected| if is_selected { "true" } else { "false" })}
            tabindex={is_selected.map(|_| if props.is_tab_stop { "0" } else { "-1" })}
        >
            if let Some(digit) = content.digit() {
                // A new key starts the digit's animation again.
                <span key={format!("{}-{digit}", content.class())}>{ digit.get() }</span>
            } else {
                { view_marks(props) }
            }
        </div>
    }
}

pub fn colour_class(colour: Digit) -> String {
    format!("sudoku-colour-{colour}")
}

/// Each digit has its own corner or edge, unless the centre is taken.
fn view_marks(CellProps { corners, centres, lit_mark, .. }: &CellProps) -> Html {
    let marks = |digits: &[Digit]| -> Html {
        // The stylesheet draws them, since as text they would run together into one number.
        let mark = |&digit: &Digit| {
            let class = classes!(format!("sudoku-note-{digit}"), (*lit_mark == Some(digit)).then_some("lit"));
            html! { <i key={digit.get()} {class} data-digit={digit.to_string()} /> }
        };
        digits.iter().map(mark).collect()
    };
    if centres.is_empty() {
        return marks(corners);
    }
    let (above, below) = corners.split_at(corners.len().div_ceil(2).max(corners.len().min(2)));
    html! {
        <>
            <div class="sudoku-edge above">{ marks(above) }</div>
            <div class="sudoku-centre" style={format!("--marks:{}", centres.len())}>{ marks(centres) }</div>
            <div class="sudoku-edge below">{ marks(below) }</div>
        </>
    }
}

/// As people count them, from 1.
pub fn row_and_column(cell: Cell) -> (u8, u8) {
    (cell.row() + 1, cell.column() + 1)
}

fn describe(props: &CellProps) -> String {
    let (row, column) = row_and_column(props.cell);
    let listed = |digits: &[Digit]| digits.iter().map(Digit::to_string).collect::<Vec<_>>().join(" ");
    let mut cell = match props.content {
        Content::Given(digit) => t!("grid.given", row, column, digit = digit.get()),
        Content::Entered(digit) => t!("grid.entered", row, column, digit = digit.get()),
        Content::Pending(digit) => t!("grid.pending", row, column, digit = digit.get()),
        Content::Wrong(digit) => t!("grid.wrong", row, column, digit = digit.get()),
        Content::Blank if props.corners.is_empty() => t!("grid.blank", row, column),
        Content::Blank => t!("grid.noted", row, column, digits = listed(&props.corners)),
    };
    if props.content == Content::Blank && !props.centres.is_empty() {
        cell = t!("grid.with_centre_marks", cell, digits = listed(&props.centres));
    }
    match props.colour {
        Some(colour) => t!("grid.with_colour", cell, colour = colour.get()),
        None => cell,
    }
}
