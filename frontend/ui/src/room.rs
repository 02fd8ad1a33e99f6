//! Opening a room, from any page.

use protocol::{Lobby, SettingsRequest};

use crate::{api, routes, session};

/// Long enough to find the keyboard.
const COUNTDOWN_S: u8 = 3;

/// Creates a room and goes there, as a new guest if need be.
pub async fn open(settings: SettingsRequest) -> api::Result<()> {
    session::ensure(None).await?;
    let settings = SettingsRequest { countdown_s: Some(COUNTDOWN_S), ..settings };
    let lobby: Lobby = api::post("/api/lobbies").body(&settings).json().await?;
    routes::go(&routes::lobby(&lobby.code));
    Ok(())
}
