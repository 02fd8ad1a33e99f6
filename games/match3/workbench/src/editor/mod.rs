//! The level editor.

mod brush;
mod canvas;
mod difficulty;
mod document;
mod drafts;
mod library;
mod preview;
mod proposal;
mod search;
mod settings;
mod source;
mod tiles;
mod toolbar;

use ui::files::drop_target;
use ui::hooks::setter;
use ui::page::{focus, use_title};
use ui::routes;
use ui::widgets::choice;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use self::brush::Brush;
use self::canvas::Canvas;
use self::difficulty::Difficulty;
use self::document::{Document, Edit};
use self::drafts::Saved;
use self::library::Library;
use self::preview::{Deal, preview};
use self::search::Search;
use self::toolbar::{toolbar, use_shortcuts};
use crate::level_file::{LevelFile, Refusal};
use crate::link;
use crate::page::{header, sets, use_return};
use crate::simulator::FIRST_SEED;

#[component]
pub fn Editor() -> Html {
    let linked = use_memo((), |()| link::current());
    let document = use_reducer(|| match &*linked {
        Some(Ok(text)) => Document::new(Saved::new(routes::query("file"), text.clone())),
        _ => Document::new(Saved::last()),
    });
    let refusal = use_state(|| {
        let reason = linked.as_ref().as_ref()?.as_ref().err()?;
        Some(Refusal { report: (*reason).to_owned(), stem: String::new(), text: None })
    });
    let (is_kept, shows_library) = (use_state_eq(|| true), use_state(|| false));
    let edit = use_callback(document.dispatcher(), |edit, dispatcher| dispatcher.dispatch(edit));
    use_title(&format!("{} · Level editor", document.saved.title()));
    use_shortcuts(&document.saved, &edit);
    use_effect_with((), |()| link::forget());
    use_effect_with(document.saved.clone(), {
        let is_kept = is_kept.setter();
        move |saved| is_kept.set(saved.keep())
    });

    // A draft that could not be stored differs from the shelf too, but is the newer of the two.
    let catch_up =
        use_callback((document.saved.clone(), *is_kept, edit.clone()), |(), (saved, is_kept, edit)| {
            if let Some(text) = saved.changed_elsewhere().filter(|_| *is_kept) {
                Edit::Text(text).make_alone(edit);
            }
        });
    use_return(catch_up);

    let onopen = {
        let (refusal, shows_library) = (refusal.setter(), shows_library.setter());
        edit.reform(move |saved| {
            refusal.set(None);
            shows_library.set(false);
            Edit::Open(saved)
        })
    };
    let onfiles = {
        let (onopen, refusal) = (onopen.clone(), refusal.setter());
        sets(&shows_library, false).reform(move |files: Vec<File>| {
            let (onopen, refusal) = (onopen.clone(), refusal.clone());
            spawn_local(async move {
                let Some(file) = files.first() else { return };
                match LevelFile::read(file).await {
                    Ok(file) => onopen.emit(Saved::new(file.stem, file.text)),
                    Err(refused) => refusal.set(Some(refused)),
                }
            });
        })
    };
    let (ondragover, ondrop) = drop_target(onfiles.clone());
    let end_step = edit.reform(|()| Edit::EndStep);
    let end_on_tab = {
        let end_step = end_step.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Tab" {
                end_step.emit(());
            }
        }
    };
    html! {
        <div class="stack game-match3" {ondragover} {ondrop}>
            { header("Level editor") }
            { toolbar(&document, &edit, sets(&shows_library, true)) }
            if let Some(refused) = &*refusal {
                { refusal_notice(refused, &onopen, sets(&refusal, None)) }
            }
            if !*is_kept {
                <p class="notice" role="alert">{ "This browser is not keeping your draft. Save it to a file before you leave." }</p>
            }
            <div onclick={end_step.reform(drop)} onchange={end_step.reform(drop)} onkeydown={end_on_tab}>
                <Workspace key={document.saved.id} document={(*document).clone()} {edit} />
            </div>
            if *shows_library {
                <Library open_id={document.saved.id} {onopen} {onfiles} onclose={sets(&shows_library, false)} />
            }
        </div>
    }
}

fn refusal_notice(refusal: &Refusal, onopen: &Callback<Saved>, dismiss: Callback<MouseEvent>) -> Html {
    let mend = refusal.text.clone().map(|text| {
        let stem = refusal.stem.clone();
        onopen.reform(move |_| Saved::new(Some(stem.clone()), text.clone()))
    });
    html! {
        <div class="notice bad stack tight" role="alert">
            <b>{ "That level was not opened. Your draft is as it was." }</b>
            { refusal.view() }
            <div class="row">
                { mend.map(|onclick| html! { <button class="button small" {onclick}>{ "Mend it in a new draft" }</button> }) }
                <button class="button small" onclick={dismiss}>{ "Dismiss" }</button>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct WorkspaceProps {
    document: Document,
    edit: Callback<Edit>,
}

#[component]
fn Workspace(WorkspaceProps { document, edit }: &WorkspaceProps) -> Html {
    let is_testing = use_state(|| false);
    let brush = use_state(|| Brush::Grass(1));
    let deal = use_state(|| Deal { seed: FIRST_SEED, is_bots: false });
    let onwatch = use_callback((is_testing.setter(), deal.setter()), |seed, (is_testing, deal)| {
        is_testing.set(true);
        deal.set(Deal { seed, is_bots: true });
        focus("#stage");
    });
    let switch = setter(&is_testing).reform({
        let deal = deal.clone();
        move |is_testing| {
            deal.set(Deal { is_bots: false, ..*deal });
            is_testing
        }
    });

    let problems = document.problems();
    let faults: Vec<_> = problems.iter().filter_map(|problem| problem.cell).collect();
    let is_locked = !document.is_readable;
    html! {
        <div class="editor">
            <section id="stage" class="stack stage" aria-label="Board" tabindex="-1">
                { choice("View", [(false, "Paint"), (true, "Play-test")], &*is_testing, switch) }
                if let (Ok(level), true) = (&document.level, *is_testing) {
                    { preview(level, *deal, setter(&deal)) }
                } else if let (Some(draft), false) = (&document.draft, *is_testing) {
                    <div class="stack" inert={is_locked}>
                        <Canvas draft={draft.clone()} {faults} {brush} {edit} />
                    </div>
                } else {
                    <p class="card muted">{ "The board comes back once the problems are mended." }</p>
                }
            </section>
            <section class="card stack difficulty" aria-labelledby="difficulty">
                <h2 id="difficulty">{ "Difficulty" }</h2>
                <div id="problems" role="status">
                    if !problems.is_empty() {
                        { source::problems(problems) }
                    }
                </div>
                if let Ok(level) = &document.level {
                    <Difficulty level={level.clone()} {onwatch} />
                    <Search level={level.clone()} {edit} />
                } else if is_locked {
                    <p class="small muted">{ "Mend the text, or undo, to go on painting." }</p>
                }
            </section>
            <section class="card stack settings" aria-labelledby="settings" inert={is_locked}>
                <h2 id="settings">{ "Level" }</h2>
                { document.draft.as_ref().map(|draft| settings::settings(draft, edit)) }
            </section>
            <section class="card stack text" aria-labelledby="text">
                <h2 id="text">{ "Text" }</h2>
                { source::source(&document.saved.text, problems, edit) }
                { problems.first().map(|problem| html! { <p class="small loss">{ problem.to_string() }</p> }) }
            </section>
        </div>
    }
}
