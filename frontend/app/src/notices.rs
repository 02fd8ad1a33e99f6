//! Notices by Web Push: turning them on and off, and keeping the subscription fresh.

use catalogue::t;
use futures::FutureExt;
use kit::api;
use kit::failure::{Failure, Result};
use kit::hooks::{use_action, use_load};
use kit::session::use_user;
use kit::storage::Slot;
use protocol::{ErrorCode, PushEndpoint, PushSetup, PushSubscription, UserId};
use wasm_bindgen_futures::JsFuture;
use yew::prelude::*;

use crate::loader;

enum Standing {
    On,
    /// With the site's key, fetched ahead so that a tap leads straight to the browser's question.
    Off(String),
    Blocked,
    Unsupported,
}

/// Who turned notices on here. Someone else who signs in on this device does not inherit that.
fn slot() -> Slot {
    Slot::device("notices", 1)
}

pub fn are_wanted_by(user_id: &UserId) -> bool {
    slot().load::<UserId>().as_ref() == Some(user_id)
}

/// A browser can drop a subscription without a word, so each visit makes it again.
pub async fn renew(user_id: UserId) {
    if are_wanted_by(&user_id) {
        // A failure shows wherever notices are offered.
        let _ = look(user_id).await;
    }
}

async fn look(user_id: UserId) -> Result<Standing> {
    let permission = loader::push_permission();
    match permission.as_str() {
        "unsupported" => return Ok(Standing::Unsupported),
        "denied" => return Ok(Standing::Blocked),
        _ => {}
    }
    let PushSetup { public_key, .. } = api::get("/api/me/push").json().await?;
    if permission == "granted" && are_wanted_by(&user_id) {
        return subscribe(&public_key).await.map(|()| Standing::On);
    }
    Ok(Standing::Off(public_key))
}

async fn subscribe(public_key: &str) -> Result<()> {
    let json =
        JsFuture::from(loader::subscribe_to_push(public_key)).await.ok().and_then(|json| json.as_string());
    let subscription: Option<PushSubscription> = json.and_then(|json| serde_json::from_str(&json).ok());
    let subscription =
        subscription.ok_or_else(|| Failure::new(ErrorCode::NotPossible, t!("notices.failed")))?;
    let stored = api::put("/api/me/push").body(&subscription).send().await;
    stored.map_err(|failure| failure.reworded(ErrorCode::InvalidInput, t!("notices.failed")))
}

async fn unsubscribe() -> Result<()> {
    slot().clear();
    match JsFuture::from(loader::unsubscribe_from_push()).await.ok().and_then(|endpoint| endpoint.as_string())
    {
        Some(endpoint) => api::delete("/api/me/push").body(&PushEndpoint { endpoint }).send().await,
        None => Ok(()),
    }
}

#[derive(PartialEq, Properties)]
pub struct NoticesProps {
    /// Says what they would be good for here.
    pub offer: &'static str,
    /// Also says why there can be none, and offers to turn them off.
    #[prop_or_default]
    pub in_full: bool,
}

/// Whether notices are on for this device, and the way to change that.
#[kit::component]
pub fn Notices(&NoticesProps { offer, in_full }: &NoticesProps) -> Html {
    let user_id = use_user().map(|user| user.id.to_string()).unwrap_or_default();
    let standing = use_load(user_id.clone(), |user_id| look(user_id.into()).boxed_local());
    let action = use_action();
    let reload = standing.reload.clone();
    let button =
        |label: &'static str, onclick| html! { <button class="button small" {onclick}>{ label }</button> };
    let (text, control) = match standing.result.as_deref() {
        Some(Ok(Standing::Off(key))) => {
            let key = key.clone();
            let turn_on = action.on(move |_| {
                let (key, user_id, reload) = (key.clone(), user_id.clone(), reload.clone());
                async move {
                    subscribe(&key).await?;
                    slot().save(&user_id);
                    reload.emit(());
                    Ok(())
                }
            });
            (offer, Some(button(t!("notices.turn_on"), turn_on)))
        }
        Some(Ok(Standing::On)) => {
            let turn_off = action.on(move |_| {
                let reload = reload.clone();
                unsubscribe().inspect(move |_| reload.emit(()))
            });
            (t!("notices.on"), in_full.then(|| button(t!("notices.turn_off"), turn_off)))
        }
        Some(Err(_)) => (t!("notices.lapsed"), Some(button(t!("notices.retry"), reload.reform(drop)))),
        Some(Ok(Standing::Blocked)) if in_full => (t!("notices.blocked"), None),
        Some(Ok(Standing::Unsupported)) if in_full => (t!("notices.unsupported"), None),
        _ => return Html::default(),
    };
    html! {
        <div class="stack tight">
            <div class="row"><p class="grow small muted" role="status">{ text }</p>{ control }</div>
            { action.notice() }
        </div>
    }
}
