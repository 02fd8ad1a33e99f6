//! Putting a pack on the site, updating it, and taking it off again.

use catalogue::t;
use kit::failure::{Failure, Result};
use kit::hooks::use_action;
use kit::widgets::Confirm;
use kit::{api, routes, session};
use match3::Level;
use match3_online::packs::{MOST_PACK_LEVELS, Pack, PackRequest};
use protocol::{ErrorCode, UserKind};
use yew::prelude::*;
use yew_router::Routable;

use super::api_path;
use super::change::Change;
use super::draft::{PackDraft, PackDrafts, contents, new_local_id};
use crate::route::{Route, builder_path, pack_path, report_path};
use crate::sharing::link_panel;

#[derive(Clone, PartialEq, Properties)]
pub struct PublishingProps {
    pub id: String,
    pub draft: PackDraft,
    /// As it was when the page opened.
    pub on_site: Option<PackRequest>,
    pub change: Callback<Change>,
}

#[kit::component]
pub fn Publishing(props: &PublishingProps) -> Html {
    let PublishingProps { id, draft, on_site, change } = props;
    let action = use_action();
    let has_account = session::use_user().is_some_and(|user| user.kind != UserKind::Guest);
    let base_when_opened = use_memo((), |()| draft.published.clone());
    let newer =
        on_site.clone().filter(|_| draft.published == *base_when_opened && draft.published != *on_site);
    let send = action.on({
        let props = props.clone();
        move |_| send(props.clone())
    });
    let take_off = action.on({
        let (id, draft) = (id.clone(), draft.clone());
        move |()| take_off(id.clone(), draft.clone())
    });
    let busy = action.is_busy().then_some("true");

    let Some(published) = &draft.published else {
        return html! {
            <section class="card stack" aria-labelledby="publishing">
                <h2 id="publishing">{ t!("publish.unpublished") }</h2>
                <p class="small muted">{ t!("publish.explanation") }</p>
                if !has_account {
                    <p class="small muted">{ t!("publish.as_guest") }</p>
                }
                { action.notice() }
                <button class="button primary" aria-disabled={busy} onclick={send}>{ t!("publish.publish") }</button>
                { confirm(t!("publish.delete"), t!("publish.delete_question"), t!("publish.delete_consequence"), take_off) }
            </section>
        };
    };
    let latest = newer.clone().unwrap_or_else(|| published.clone());
    let revert = change.reform(move |()| Change::Revert(latest.clone()));
    html! {
        <section class="card stack" aria-labelledby="publishing">
            <h2 id="publishing">{ t!("publish.published") }</h2>
            if draft.has_changes() {
                <p class="notice" role="status">{ if newer.is_some() { t!("publish.changed_elsewhere") } else { t!("publish.changed") } }</p>
                <button class="button primary" aria-disabled={busy} onclick={send}>{ t!("publish.update") }</button>
                { confirm(t!("publish.revert"), t!("publish.revert_question"), t!("publish.revert_consequence"), revert) }
            } else {
                <p class="notice good" role="status">{ t!("publish.up_to_date") }</p>
            }
            { action.notice() }
            { link_panel(t!("publish.unlisted"), t!("publish.link"), &published.title, &pack_path(id)) }
            <div class="row bench-tools">
                <a class="button" href={pack_path(id)}>{ t!("levels.play") }</a>
                <a class="button" href={report_path(id)}>{ t!("packs.report") }</a>
            </div>
            { confirm(t!("publish.withdraw"), t!("publish.withdraw_question"), t!("publish.withdraw_consequence"), take_off) }
        </section>
    }
}

fn confirm(
    label: &'static str,
    question: &'static str,
    consequence: &'static str,
    onconfirm: Callback<()>,
) -> Html {
    html! { <Confirm class="button quiet" {label} {question} {consequence} {onconfirm}>{ label }</Confirm> }
}

async fn send(PublishingProps { id, draft, change, .. }: PublishingProps) -> Result<()> {
    let request = draft.request();
    if let Some(reason) = why_not(&request) {
        return Err(Failure::new(ErrorCode::InvalidInput, reason));
    }
    session::ensure(None).await?;
    let call = if draft.published.is_some() { api::put(api_path(&id)) } else { api::post("/api/packs") };
    let sent = call.body(&request).json::<Pack>().await;
    if sent.as_ref().is_err_and(|failure| failure.code == ErrorCode::NotFound) {
        change.emit(Change::Gone);
    }
    let pack = sent.map_err(explain)?;
    if pack.id == id {
        change.emit(Change::Published(contents(&pack)));
    } else {
        PackDrafts::put(&pack.id, &PackDrafts::get(&id).unwrap_or(draft).published_as(contents(&pack)));
        PackDrafts::remove(&id);
        routes::redirect(&builder_path(&pack.id));
    }
    Ok(())
}

fn why_not(PackRequest { title, levels }: &PackRequest) -> Option<String> {
    if !(1..=MOST_PACK_LEVELS).contains(&levels.len()) {
        return Some(t!("publish.level_count", most = MOST_PACK_LEVELS));
    }
    let faulty = levels.iter().position(|text| Level::parse(text).is_err());
    let untitled = title.is_empty().then(|| t!("publish.needs_title").to_owned());
    faulty.map(|place| t!("publish.faulty", number = place + 1)).or(untitled)
}

fn explain(failure: Failure) -> Failure {
    failure
        .reworded(ErrorCode::InvalidInput, t!("publish.bad_title"))
        .reworded(ErrorCode::TooLarge, t!("publish.too_large"))
        .reworded(ErrorCode::NotPossible, t!("publish.at_limit"))
        .reworded(ErrorCode::NotFound, t!("pack.gone"))
}

/// A published pack stays on the device as an unpublished one, which a second press deletes.
async fn take_off(id: String, draft: PackDraft) -> Result<()> {
    let mut next_page = Route::OwnPacks.to_path();
    if draft.published.is_some() {
        api::delete(api_path(&id)).send().await.map_err(explain)?;
        let local_id = new_local_id();
        PackDrafts::put(&local_id, &PackDraft { published: None, ..draft });
        next_page = builder_path(&local_id);
    }
    PackDrafts::remove(&id);
    routes::redirect(&next_page);
    Ok(())
}
