//! The four panels of one draft: its board, difficulty, settings and text.

use std::rc::Rc;

use catalogue::t;
use kit::widgets::{choice, select};
use match3::{Pos, Tester};
use web_sys::Element;
use yew::prelude::*;

use super::brush::Brush;
use super::canvas::canvas;
use super::difficulty::Difficulty;
use super::document::{Document, Edit};
use super::preview::{Stage, StageAction, preview};
use super::search_buttons::SearchButtons;
use super::settings::settings;
use super::source::{problem_list, source};
use crate::fitted::KeptBot;
use crate::problems;
use crate::simulator::{Simulator, use_simulator};

#[derive(PartialEq, Properties)]
pub struct WorkspaceProps {
    pub document: Rc<Document>,
    pub edit: Callback<Edit>,
}

#[kit::component]
pub fn Workspace(WorkspaceProps { document, edit }: &WorkspaceProps) -> Html {
    let simulator = use_simulator();
    let fitted = use_state(KeptBot::load);
    let brush = use_state(|| Brush::Grass(1));
    let stage = use_reducer(Stage::default);
    let stage_node = use_node_ref();
    let onwatch = use_callback((stage.dispatcher(), stage_node.clone()), |seed: u64, (stage, stage_node)| {
        stage.dispatch(StageAction::Watch { seed });
        scroll_back_to(stage_node);
    });
    let views = [(false, t!("editor.paint")), (true, t!("editor.play_test"))];
    let switch_view =
        stage.dispatcher().to_callback().reform(|is_testing| StageAction::Switch { is_testing });
    let faults: Vec<Pos> = document.problems().iter().filter_map(|problem| problem.cell).collect();
    let is_locked = !document.is_readable;
    html! {
        <div class="editor">
            <section ref={stage_node} class="stack editor-stage" aria-label={t!("editor.board")}>
                { choice(t!("editor.view"), views, &stage.is_testing, switch_view) }
                if let (Ok(level), true) = (&document.level, stage.is_testing) {
                    { preview(level, &stage) }
                } else if let (Some(draft), false) = (&document.draft, stage.is_testing) {
                    <div class="stack" inert={is_locked}>{ canvas(draft, &faults, &brush, edit) }</div>
                } else {
                    <p class="card muted">{ t!("editor.no_board") }</p>
                }
            </section>
            { difficulty_panel(document, &simulator, &fitted, edit, onwatch) }
            <section class="card stack editor-settings" aria-labelledby="settings" inert={is_locked}>
                <h2 id="settings">{ t!("editor.settings") }</h2>
                { document.draft.as_ref().map(|draft| settings(draft, edit)) }
            </section>
            <section class="card stack editor-text" aria-labelledby="text">
                <h2 id="text">{ t!("editor.text") }</h2>
                { source(&document.saved.text, document.problems(), edit) }
                if let Some(problem) = document.problems().first() {
                    <p class="small loss">{ problems::on_line(problem) }</p>
                }
            </section>
        </div>
    }
}

/// Brings the top of something that the page has scrolled past into view. The focus stays where it is.
fn scroll_back_to(node: &NodeRef) {
    if let Some(element) = node.cast::<Element>()
        && element.get_bounding_client_rect().top() < 0.0
    {
        element.scroll_into_view();
    }
}

fn difficulty_panel(
    document: &Document,
    simulator: &Simulator,
    fitted: &UseStateHandle<Option<KeptBot>>,
    edit: &Callback<Edit>,
    onwatch: Callback<u64>,
) -> Html {
    let tester = fitted.as_ref().map_or(Tester::USUAL, KeptBot::tester);
    html! {
        <section class="card stack editor-difficulty" aria-labelledby="difficulty">
            <h2 id="difficulty">{ t!("editor.difficulty") }</h2>
            { fitted.as_ref().map(|kept| tester_choice(kept.clone(), fitted.setter())) }
            <div id="problems" class="editor-status" role="status">
                if let Err(problems) = &document.level {
                    { problem_list(problems) }
                }
            </div>
            if let Ok(level) = &document.level {
                // The key discards what the other bot found.
                <key={tester.name()}>
                    <Difficulty level={level.clone()} simulator={simulator.clone()} {tester} {onwatch} />
                    <SearchButtons level={level.clone()} simulator={simulator.clone()} {tester} {edit} />
                </>
            } else if !document.is_readable {
                <p class="small muted">{ t!("editor.locked") }</p>
            }
        </section>
    }
}

fn tester_choice(kept: KeptBot, setter: UseStateSetter<Option<KeptBot>>) -> Html {
    let options =
        [(false, t!("editor.greedy_bot").to_owned()), (true, t!("editor.fitted_bot", pack = kept.title))];
    let current = kept.is_in_use;
    let pick = Callback::from(move |is_in_use| {
        let kept = KeptBot { is_in_use, ..kept.clone() };
        kept.keep();
        setter.set(Some(kept));
    });
    select(t!("editor.measured_with"), options, &current, pick)
}
