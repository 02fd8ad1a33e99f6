//! Asking the server to act.

use kit::api;
use kit::failure::Result;
use kit::hooks::Action;
use protocol::{AdminAction, AdminOutcome};
use yew::prelude::*;

pub async fn send(request: AdminAction) -> Result<AdminOutcome> {
    api::post("/api/admin/actions").body(&request).json().await
}

/// A handler that sends `request`, and then has the list that it changed loaded again.
pub fn sender<Event: 'static>(
    action: &Action,
    request: AdminAction,
    reload: &Callback<()>,
) -> Callback<Event> {
    let reload = reload.clone();
    action.on(move |_| {
        let (request, reload) = (request.clone(), reload.clone());
        async move { send(request).await.map(|_| reload.emit(())) }
    })
}
