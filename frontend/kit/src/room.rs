//! Opening a room, from any page.

use catalogue::t;
use protocol::{Ends, ErrorCode, Lobby, Mode, SettingsRequest};

use crate::failure::{Failure, Result};
use crate::{api, format, routes, session};

/// Long enough to find the keyboard.
const COUNTDOWN_S: u8 = 3;

/// Creates a room and goes there, as a new guest if need be.
pub async fn open(settings: SettingsRequest) -> Result<()> {
    session::ensure(None).await?;
    let mode = settings.mode.unwrap_or_default();
    let (ends, games) = (Some(usual_ends(mode)), Some(usual_games(mode)));
    let settings = SettingsRequest { countdown_s: Some(COUNTDOWN_S), ends, games, ..settings };
    let lobby: Lobby = api::post("/api/lobbies").body(&settings).json().await.map_err(name_the_limit)?;
    routes::go(&routes::lobby(&lobby.code));
    Ok(())
}

/// In a casual race everyone gets to finish.
pub fn usual_ends(mode: Mode) -> Ends {
    match mode {
        Mode::Casual => Ends::All,
        Mode::Ranked => Ends::First,
    }
}

/// One side of a game of turns can have the better of it, so a ranked one is played from both.
pub fn usual_games(mode: Mode) -> u8 {
    match mode {
        Mode::Casual => 1,
        Mode::Ranked => 2,
    }
}

fn name_the_limit(failure: Failure) -> Failure {
    let Some(seconds) = failure.retry_after else { return failure };
    failure.reworded(ErrorCode::RateLimited, t!("error.too_many_rooms", wait = format::wait(seconds)))
}
