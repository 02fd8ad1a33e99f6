//! Downloading all that the site keeps about oneself.

use catalogue::t;
use kit::failure::Result;
use kit::hooks::use_action;
use kit::{api, files};
use protocol::OwnData;
use yew::prelude::*;

#[kit::component]
pub fn DataDownload() -> Html {
    let action = use_action();
    html! {
        <section class="card stack" aria-label={t!("account.data.title")}>
            <h2>{ t!("account.data.title") }</h2>
            <p class="small muted">{ t!("account.data.explanation") }</p>
            { action.notice() }
            <button class="button" onclick={action.on(|_| download())}>{ t!("account.data.download") }</button>
        </section>
    }
}

async fn download() -> Result<()> {
    let mut data: OwnData = api::get("/api/me/data").json().await?;
    while let Some(offset) = data.next_offset {
        let next: OwnData = api::get(format!("/api/me/data?offset={offset}")).json().await?;
        data.matches.extend(next.matches);
        data.next_offset = next.next_offset;
    }
    let json = serde_json::to_vec_pretty(&data).unwrap_or_default();
    files::download(&format!("{}.json", data.user.username), "application/json", &json);
    Ok(())
}
