//! The page on which a pack is put together.

use std::rc::Rc;

use catalogue::t;
use futures::FutureExt;
use kit::failure::{Failure, Result};
use kit::files::{drop_target, file_button, folder_button};
use kit::format;
use kit::hooks::{use_action, use_load};
use kit::page::use_title;
use kit::storage::use_other_tabs;
use kit::widgets::icon;
use match3::{BotKind, SIMULATE_GAMES};
use match3_online::packs::PackRequest;
use protocol::ErrorCode;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::change::Change;
use super::draft::{Entry, PackDraft, PackDrafts, contents, is_local};
use super::entries::{AddFromWorkbench, entry_list};
use super::files::{self, ACCEPTED_FILES, Imported};
use super::publishing::Publishing;
use crate::controls::SAVE;
use crate::curve::{Plan, Results, refusal_notice};
use crate::drafts::Shelf;
use crate::fitted::KeptBot;
use crate::header::header;
use crate::level_file::LevelFile;
use crate::route::Route;
use crate::simulator::FIRST_SEED;

/// A draft whose every change is stored as it is made.
struct KeptPack {
    id: String,
    draft: PackDraft,
    is_stored: bool,
}

impl Reducible for KeptPack {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let (id, mut draft) = (self.id.clone(), self.draft.clone());
        match change {
            Change::Title(title) => draft.title = title,
            Change::Add(entries) => draft.entries.extend(entries),
            Change::Remove(draft_id) => draft.entries.retain(|entry| entry.draft_id != draft_id),
            Change::Move(draft_id, by) => {
                if let Some(from) = draft.entries.iter().position(|entry| entry.draft_id == draft_id) {
                    let to = from.saturating_add_signed(by).min(draft.entries.len() - 1);
                    draft.entries.swap(from, to);
                }
            }
            Change::Published(request) => draft = draft.published_as(request),
            Change::Gone => draft.published = None,
            Change::Revert(request) => draft = PackDraft::from_published(request),
            Change::CatchUp => {
                if self.is_stored {
                    // A published pack leaves its place when it is withdrawn.
                    draft = PackDrafts::get(&id).unwrap_or(PackDraft { published: None, ..draft });
                }
                return Rc::new(Self { id, draft, is_stored: self.is_stored });
            }
        }
        Rc::new(Self { is_stored: PackDrafts::put(&id, &draft), id, draft })
    }
}

#[derive(PartialEq, Properties)]
pub struct BuilderProps {
    pub id: String,
}

#[kit::component]
pub fn Builder(BuilderProps { id }: &BuilderProps) -> Html {
    let opened = use_load(id.clone(), |id| open(id).boxed_local());
    html! {
        <div class="bench stack game-match3">
            { header(t!("packs.one"), &Route::OwnPacks) }
            { opened.view(|(draft, on_site)| html! { <Opened id={id.clone()} draft={draft.clone()} on_site={on_site.clone()} /> }) }
        </div>
    }
}

/// The draft, and what the site has. A pack that the site has lost opens as one that was never published.
async fn open(id: String) -> Result<(PackDraft, Option<PackRequest>)> {
    if is_local(&id) {
        return Ok((PackDrafts::get(&id).unwrap_or_default(), None));
    }
    match (super::fetch_pack(id.clone()).await, PackDrafts::get(&id)) {
        (Ok(pack), _) if pack.is_own => {
            Ok((PackDrafts::in_step_with(&id, contents(&pack)), Some(contents(&pack))))
        }
        (Ok(_), _) => Err(Failure::new(ErrorCode::NotHost, t!("packs.not_yours"))),
        (Err(failure), Some(draft)) if failure.code == ErrorCode::NotFound => {
            Ok((PackDraft { published: None, ..draft }, None))
        }
        (Err(failure), _) => Err(failure),
    }
}

#[derive(PartialEq, Properties)]
struct OpenedProps {
    id: String,
    draft: PackDraft,
    on_site: Option<PackRequest>,
}

#[kit::component]
fn Opened(OpenedProps { id, draft, on_site }: &OpenedProps) -> Html {
    let kept = use_reducer(|| KeptPack { id: id.clone(), draft: draft.clone(), is_stored: true });
    let change = kept.dispatcher().to_callback();
    let catch_up = |change: Callback<Change>| move || change.emit(Change::CatchUp);
    use_other_tabs(Shelf::slot(), catch_up(change.clone()));
    use_other_tabs(PackDrafts::slot(), catch_up(change.clone()));
    use_title(kept.draft.shown_title());

    let (reading, refusals) = (use_action(), use_state(Vec::new));
    let read = |is_folder: bool| {
        let (change, refused) = (change.clone(), refusals.setter());
        reading.on(move |chosen: Vec<File>| {
            let (change, refused) = (change.clone(), refused.clone());
            async move {
                let Imported { entries, refusals } =
                    if is_folder { files::import_folder(chosen).await } else { files::import(chosen).await };
                change.emit(Change::Add(entries));
                refused.set(refusals);
                Ok(())
            }
        })
    };
    let (ondragover, ondrop) = drop_target(read(false));
    let oninput = change
        .reform(|event: InputEvent| Change::Title(event.target_unchecked_into::<HtmlInputElement>().value()));
    let export = {
        let kept = kept.clone();
        move |_| files::export(&kept.draft)
    };
    let unwon = use_state_eq(Vec::<String>::new);
    let draft = &kept.draft;
    html! {
        <div class="stack" {ondragover} {ondrop}>
            if !kept.is_stored {
                <p class="notice" role="alert">{ t!("packs.not_kept") }</p>
            }
            <div class="pack-builder">
                <section class="card stack" aria-label={t!("packs.contents")}>
                    <label class="field">
                        <span>{ t!("packs.title_field") }</span>
                        <input dir="auto" autocomplete="off" value={draft.title.clone()} {oninput} />
                    </label>
                    { entry_list(&draft.entries, &change) }
                    if !unwon.is_empty() && !draft.entries.is_empty() {
                        <p class="notice" role="status">{ t!("packs.unwon", levels = format::list(&*unwon)) }</p>
                    }
                    if !refusals.is_empty() {
                        { refusal_notice(&refusals) }
                    }
                    <div class="row bench-tools">
                        <AddFromWorkbench entries={draft.entries.clone()} onadd={change.reform(Change::Add)} />
                        { file_button(t!("packs.add_files").into(), ACCEPTED_FILES, true, read(false)) }
                        { folder_button(t!("packs.add_folder").into(), read(true)) }
                        <button class="button" disabled={draft.entries.is_empty()} onclick={export}>
                            { icon(SAVE) }{ t!("packs.export") }
                        </button>
                    </div>
                </section>
                <Publishing id={id.clone()} draft={draft.clone()} on_site={on_site.clone()} change={&change} />
            </div>
            { curve(&draft.entries, unwon.setter().to_callback()).unwrap_or_default() }
        </div>
    }
}

/// Of the levels that are valid.
fn curve(entries: &[Entry], onunwon: Callback<Vec<String>>) -> Option<Html> {
    let read = |entry: &Entry| {
        Some((LevelFile::parse(Some(&entry.stem), &entry.text).ok()?, AttrValue::from(entry.editor_link())))
    };
    let (files, links): (Vec<LevelFile>, Vec<AttrValue>) = entries.iter().filter_map(read).unzip();
    let plan = Plan {
        files: files.into(),
        bots: vec![KeptBot::chosen_tester(), BotKind::Random.into()],
        games: SIMULATE_GAMES,
        first_seed: FIRST_SEED,
    };
    (!links.is_empty()).then(|| {
        html! {
            <section class="stack" aria-labelledby="curve">
                <h2 id="curve">{ t!("curve.title") }</h2>
                <Results {plan} links={Rc::from(links)} {onunwon} />
            </section>
        }
    })
}
