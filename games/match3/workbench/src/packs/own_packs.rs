//! The designer's packs: those on the site, and those that only this device has.

use catalogue::t;
use futures::FutureExt;
use kit::failure::Result;
use kit::hooks::use_load;
use kit::page::use_title;
use kit::widgets::{Icon, failure, icon};
use kit::{api, format, routes, session};
use match3_online::packs::BUILT_IN_PACK;
use protocol::OwnPack;
use yew::prelude::*;

use super::draft::{PackDrafts, is_local, new_local_id};
use crate::header::header;
use crate::route::{Route, builder_path, report_path};

#[kit::component]
pub fn OwnPacks() -> Html {
    use_title(t!("packs.title"));
    let published = use_load(String::new(), |_| published_packs().boxed_local());
    let drafts = PackDrafts::load();
    let on_site =
        published.value().into_iter().flatten().map(|OwnPack { id, title, level_count, updated_at }| {
            let facts = format::facts([
                Some(t!("packs.levels", count = *level_count)),
                Some(format::date(updated_at)),
            ]);
            line(
                id,
                title,
                facts,
                html! { <a class="button small" href={report_path(id)}>{ t!("packs.report") }</a> },
            )
        });
    // The site's owner has removed it, another device has withdrawn it, or its designer is signed out.
    let is_unlisted = |id: &str| published.value().is_some_and(|own| own.iter().all(|pack| pack.id != id));
    let on_device = drafts.iter().filter(|(id, _)| is_local(id) || is_unlisted(id)).map(|(id, draft)| {
        let standing = if is_local(id) { t!("packs.unpublished") } else { t!("packs.copy") };
        let badge = html! { <span class="badge">{ standing }</span> };
        line(id, draft.shown_title(), t!("packs.levels", count = draft.entries.len()), badge)
    });
    let lines: Vec<Html> = on_device.chain(on_site).collect();
    html! {
        <div class="bench stack game-match3">
            { header(t!("packs.title"), &Route::OwnPacks) }
            <div class="row spread">
                <p class="muted grow pack-pitch">{ t!("packs.pitch") }</p>
                <button class="button primary" onclick={|_| routes::go(&builder_path(&new_local_id()))}>
                    { icon(Icon::PLUS) }{ t!("packs.new") }
                </button>
            </div>
            if let Some(error) = published.error() {
                { failure(error, &published.reload) }
            }
            if !lines.is_empty() {
                <ul class="card pack-lines" aria-label={t!("packs.own")}>{ for lines }</ul>
            }
            <p><a href={report_path(BUILT_IN_PACK)}>{ t!("packs.built_in_report") }</a></p>
        </div>
    }
}

async fn published_packs() -> Result<Vec<OwnPack>> {
    match session::restore().await? {
        Some(_) => api::get("/api/me/packs").json().await,
        None => Ok(Vec::new()),
    }
}

fn line(id: &str, title: &str, facts: String, end: Html) -> Html {
    html! {
        <li key={id} class="row">
            <div class="grow">
                <a href={builder_path(id)}><b><bdi>{ title }</bdi></b></a>
                <p class="small muted">{ facts }</p>
            </div>
            { end }
        </li>
    }
}
