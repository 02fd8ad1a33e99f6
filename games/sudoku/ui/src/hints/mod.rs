//! Hints, which are worked out in the browser.

mod explanation;
mod revealed;
mod steps;

use catalogue::t;
use kit::hooks::{shortcut_letter, use_keys};
use kit::language;
use kit::widgets::{Icon, icon};
use sudoku::{Cell, Grid};
use web_sys::Element;
use yew::prelude::*;

pub use self::explanation::technique_name;
use self::revealed::{NextStep, Revealed};
pub use self::steps::hint_steps;
use crate::grid::Highlight;

/// The parts of a page that show a hint.
pub struct Hints {
    pub button: Html,
    pub panel: Html,
    pub highlights: Vec<(Cell, Highlight)>,
}

/// `grid` has the givens and the right entries.
#[hook]
pub fn use_hints(grid: Grid) -> Hints {
    let steps = use_memo((grid, language::current()), |(grid, _)| hint_steps(grid));
    let revealed = use_reducer(Revealed::default);
    let advance = {
        let (revealed, step_count) = (revealed.dispatcher(), steps.len());
        Callback::from(move |()| revealed.dispatch(NextStep { grid, step_count }))
    };
    use_keys(read_key, Some(advance.clone()));

    let revealed_count = revealed.count_for(grid);
    let shown = steps.iter().take(revealed_count).next_back();
    let next = steps.get(revealed_count);

    let panel = use_node_ref();
    use_effect_with((panel.clone(), revealed_count), |(panel, revealed_count)| {
        if *revealed_count > 0
            && let Some(panel) = panel.cast::<Element>()
        {
            panel.scroll_into_view_with_bool(false);
        }
    });

    let button = html! {
        <button class="button" aria-keyshortcuts="H" title={t!("hint.shortcut")} onclick={advance.reform(drop)}>
            { icon(Icon::BULB) }{ next.map_or(t!("hint.button.hide"), |step| step.prompt) }
        </button>
    };
    let highlights = shown.map(|step| step.highlights.clone()).unwrap_or_default();
    let panel = html! {
        <div ref={panel} class="sudoku-hint" role="status" aria-label={t!("hint.label")}>
            if let Some(step) = shown {
                // The spaces keep a screen reader from running the three texts together.
                <p class="row spread">
                    <b>{ step.title }</b>{ " " }
                    <span class="small">{ t!("hint.step", number = revealed_count, total = steps.len()) }</span>{ " " }
                </p>
                <p>{ &step.text }</p>
            }
        </div>
    };
    Hints { button, panel, highlights }
}

fn read_key(event: &KeyboardEvent) -> Option<()> {
    let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat());
    (is_plain && shortcut_letter(&event.key(), &event.code()) == Some('h')).then_some(())
}
