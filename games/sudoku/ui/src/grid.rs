use sudoku::Cell;
use ui::page::focus;
use yew::prelude::*;

use crate::notes::Notes;

/// How a hint or a replay points at a cell.
#[derive(Clone, Copy, PartialEq)]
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
    /// 81 digits, 0 for a blank, like `entries`.
    pub givens: Vec<u8>,
    #[prop_or_default]
    pub entries: Vec<u8>,
    #[prop_or_default]
    pub notes: Notes,
    /// Digits that await the server's verdict.
    #[prop_or_default]
    pub pending: Vec<(Cell, u8)>,
    /// A digit just refused.
    #[prop_or_default]
    pub wrong: Option<(Cell, u8)>,
    #[prop_or_default]
    pub selected: Option<Cell>,
    /// A cell's last highlight wins.
    #[prop_or_default]
    pub highlights: Vec<(Cell, Highlight)>,
    /// Without it the grid is only to be looked at.
    #[prop_or_default]
    pub onselect: Option<Callback<Cell>>,
    #[prop_or("Sudoku grid".into())]
    pub label: AttrValue,
}

enum Content {
    Given(u8),
    Entered(u8),
    Pending(u8),
    Wrong(u8),
    Blank,
}

impl GridProps {
    fn content(&self, cell: Cell) -> Content {
        let digit_in = |digits: &[u8]| digits.get(cell.index()).copied().filter(|&digit| digit != 0);
        let here = |&(at, digit): &(Cell, u8)| (at == cell).then_some(digit);
        (digit_in(&self.givens).map(Content::Given))
            .or(digit_in(&self.entries).map(Content::Entered))
            .or(self.pending.iter().find_map(here).map(Content::Pending))
            .or(self.wrong.as_ref().and_then(here).map(Content::Wrong))
            .unwrap_or(Content::Blank)
    }

    fn selected_digit(&self) -> Option<u8> {
        match self.content(self.selected?) {
            Content::Given(digit) | Content::Entered(digit) => Some(digit),
            _ => None,
        }
    }
}

#[component]
pub fn Grid(props: &GridProps) -> Html {
    // The focus follows the selection, which is how a screen reader comes to read the cell.
    use_effect_with(props.selected, |selected| {
        if selected.is_some() {
            focus(".sudoku-cell[aria-selected=true]");
        }
    });
    let cells: Vec<Cell> = Cell::all().collect();
    html! {
        <div class="sudoku-frame">
            <div class="sudoku-grid" role={if props.onselect.is_some() { "grid" } else { "table" }} aria-label={&props.label}>
                for row in cells.chunks(9) {
                    <div role="row">{ for row.iter().map(|&cell| view_cell(props, cell)) }</div>
                }
            </div>
        </div>
    }
}

fn view_cell(props: &GridProps, cell: Cell) -> Html {
    let lit = props.selected_digit();
    let (kind, digit, spoken) = match props.content(cell) {
        Content::Given(digit) => ("given", Some(digit), format!("{digit}, given")),
        Content::Entered(digit) => ("entered", Some(digit), digit.to_string()),
        Content::Pending(digit) => ("pending", Some(digit), format!("{digit}, being checked")),
        Content::Wrong(digit) => ("wrong", Some(digit), format!("empty, {digit} was wrong")),
        Content::Blank => ("blank", None, describe_blank(&props.notes, cell)),
    };
    let is_selected = props.selected == Some(cell);
    let highlight =
        props.highlights.iter().rfind(|(at, _)| *at == cell).map(|(_, highlight)| match highlight {
            Highlight::Area => "hint-area",
            Highlight::Clue => "hint-clue",
            Highlight::Target => "hint-target",
        });
    let class = classes!(
        "sudoku-cell",
        kind,
        highlight,
        props.selected.is_some_and(|selected| selected.sees(cell)).then_some("peer"),
        (lit.is_some() && lit == digit).then_some("same"),
    );
    let select = props.onselect.as_ref();
    let is_tab_stop = props.selected.map_or(cell.index() == 0, |_| is_selected);
    html! {
        <div
            {class}
            role={if select.is_some() { "gridcell" } else { "cell" }}
            aria-label={format!("Row {}, column {}: {spoken}", cell.row() + 1, cell.column() + 1)}
            aria-selected={select.map(|_| if is_selected { "true" } else { "false" })}
            tabindex={select.map(|_| if is_tab_stop { "0" } else { "-1" })}
            onfocus={select.map(|select| select.reform(move |_| cell))}
            onclick={select.map(|select| select.reform(move |_| cell))}
        >
            if let Some(digit) = digit {
                <span key={format!("{kind}{digit}")}>{ digit }</span>
            } else {
                { for props.notes.of(cell).map(|note| html! {
                    <i class={classes!(format!("note-{note}"), (lit == Some(note)).then_some("lit"))}>{ note }</i>
                }) }
            }
        </div>
    }
}

fn describe_blank(notes: &Notes, cell: Cell) -> String {
    let digits: String = notes.of(cell).map(|note| format!(" {note}")).collect();
    if digits.is_empty() { "empty".into() } else { format!("empty, notes{digits}") }
}
