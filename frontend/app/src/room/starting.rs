//! What happens when a match starts on someone who was not expecting it.

use catalogue::t;
use kit::hooks::use_tap_guard;
use kit::live::LiveMatch;
use kit::page::{TitleNews, is_visible};
use kit::sound::{self, Tune};
use protocol::{Lobby, LobbyStatus};
use yew::prelude::*;

const STARTING: Tune = Tune { pitches: &[523.0, 659.0, 784.0, 1047.0], ring_s: 0.4 };

/// Calls a player back from another tab, and keeps a tap that was meant for the lobby off the board.
#[hook]
pub fn use_start_warning(lobby: Option<&Lobby>, shown: Option<&LiveMatch>) {
    let running = shown.filter(|live| !live.is_over());
    let own_match = running.filter(|live| live.me().is_some()).map(|live| live.state.match_id.clone());
    use_effect_with(own_match, |own_match| {
        let news = (own_match.is_some() && !is_visible()).then(|| {
            sound::play(vec![STARTING]);
            TitleNews::show(t!("room.match_has_started"))
        });
        move || drop(news)
    });

    let has_waited = use_mut_ref(|| false);
    if lobby.is_some_and(|lobby| lobby.status != LobbyStatus::Active) {
        has_waited.replace(true);
    }
    use_tap_guard(running.is_some() && *has_waited.borrow());
}
