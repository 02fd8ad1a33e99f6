//! A pack's levels in their order, and adding those that the workbench has.

use catalogue::t;
use kit::hooks::use_flag;
use kit::widgets::{Dialog, Icon, icon};
use match3::Level;
use yew::prelude::*;

use super::change::Change;
use super::draft::Entry;
use crate::drafts::{Saved, Shelf, shown_name};
use crate::level_file::LevelFile;
use crate::problems;

const UP: Icon = Icon("M5 15l7-7 7 7");
const DOWN: Icon = Icon("M5 9l7 7 7-7");

pub fn entry_list(entries: &[Entry], change: &Callback<Change>) -> Html {
    if entries.is_empty() {
        return html! { <p class="muted">{ t!("packs.empty") }</p> };
    }
    let lines = entries.iter().enumerate().map(|(place, entry)| line(entry, place, entries.len(), change));
    html! { <ol class="pack-lines" aria-label={t!("packs.order")}>{ for lines }</ol> }
}

fn line(entry: &Entry, place: usize, count: usize, change: &Callback<Change>) -> Html {
    let level = shown_name(&entry.text).unwrap_or_else(|| entry.stem.clone());
    let id = entry.draft_id;
    let button = |label: String, picture: Icon, is_possible: bool, make: fn(u64) -> Change| {
        html! {
            <button
                class="button quiet square"
                aria-label={label.clone()}
                title={label}
                aria-disabled={(!is_possible).to_string()}
                onclick={change.reform(move |_| make(id))}
            >
                { icon(picture) }
            </button>
        }
    };
    html! {
        <li key={id} class="row pack-entry">
            <span class="muted pack-number">{ place + 1 }</span>
            <a class="grow" href={entry.editor_link()} aria-label={t!("chart.edit", level)}><bdi>{ &level }</bdi></a>
            { button(t!("packs.earlier", level), UP, place > 0, |id| Change::Move(id, -1)) }
            { button(t!("packs.later", level), DOWN, place + 1 < count, |id| Change::Move(id, 1)) }
            { button(t!("packs.remove", level), Icon::CLOSE, true, Change::Remove) }
            if let Err(error) = Level::parse(&entry.text) {
                <pre class="notice bad level-report">{ problems::file_report(&format!("{}.txt", entry.stem), &error) }</pre>
            }
        </li>
    }
}

#[derive(PartialEq, Properties)]
pub struct AddFromWorkbenchProps {
    /// Those that the pack has already.
    pub entries: Vec<Entry>,
    pub onadd: Callback<Vec<Entry>>,
}

#[kit::component]
pub fn AddFromWorkbench(AddFromWorkbenchProps { entries, onadd }: &AddFromWorkbenchProps) -> Html {
    let (is_open, set_open) = use_flag();
    let offer = |offered: Entry| {
        let is_in = entries.iter().any(|entry| entry.text == offered.text);
        let level = shown_name(&offered.text).unwrap_or_else(|| offered.stem.clone());
        let onclick = (!is_in).then(|| onadd.reform(move |_| vec![offered.clone()]));
        html! {
            <li>
                <button class="button quiet" aria-disabled={is_in.to_string()} {onclick}>
                    { icon(if is_in { Icon::CHECK } else { Icon::PLUS }) }<bdi>{ level }</bdi>
                </button>
            </li>
        }
    };
    let dialog = is_open.then(|| {
        let shelf = Shelf::load();
        let own = |saved: &Saved| Entry {
            draft_id: saved.id,
            ..Entry::new(saved.stem.clone(), saved.text.clone())
        };
        let built_in = LevelFile::builtins().into_iter().map(|file| Entry::new(file.stem, file.text));
        html! {
            <Dialog title={t!("packs.add_levels")} onclose={set_open.reform(|()| false)}>
                <h3>{ t!("packs.your_drafts") }</h3>
                if shelf.drafts().is_empty() {
                    <p class="small muted">{ t!("packs.no_drafts") }</p>
                } else {
                    <ul class="pack-offers">{ for shelf.drafts().iter().map(own).map(offer) }</ul>
                }
                <h3>{ t!("curve.use_builtins") }</h3>
                <ul class="pack-offers">{ for built_in.map(offer) }</ul>
            </Dialog>
        }
    });
    html! {
        <>
            <button class="button" onclick={set_open.reform(|_| true)}>{ icon(Icon::PLUS) }{ t!("packs.add_levels") }</button>
            { dialog.unwrap_or_default() }
        </>
    }
}
