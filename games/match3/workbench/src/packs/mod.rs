//! Packs of levels: making and publishing them, playing through them, and reading what their players did.

mod builder;
mod change;
mod draft;
mod entries;
mod files;
mod own_packs;
mod pack_match;
mod pack_page;
mod publishing;
mod report;

use catalogue::t;
use kit::failure::Result;
use kit::{api, routes, session};
use match3_online::packs::{BUILT_IN_PACK, Pack};
use protocol::ErrorCode;

pub use self::builder::Builder;
pub use self::draft::PackDrafts;
pub use self::own_packs::OwnPacks;
pub use self::pack_match::PackMatch;
pub use self::pack_page::PackPage;
pub use self::report::Report;

fn api_path(id: &str) -> String {
    format!("/api/packs/{}", routes::encoded(id))
}

/// With the stars of whoever is signed in.
async fn fetch_pack(id: String) -> Result<Pack> {
    session::restore().await?;
    api::get(api_path(&id))
        .json()
        .await
        .map_err(|failure| failure.reworded(ErrorCode::NotFound, t!("pack.gone")))
}

fn pack_title<'a>(id: &str, title: &'a str) -> &'a str {
    if id == BUILT_IN_PACK { t!("curve.use_builtins") } else { title }
}

/// `place` counts from 0.
fn level_title(title: &str, place: usize) -> String {
    if title.is_empty() {
        t!("pack.level", number = place + 1)
    } else {
        match3_board::level_name(title).to_owned()
    }
}
