//! What a chat app shows for an invite or a replay link. It runs no scripts, so the page must say it in tags.

use catalogue::english;
use protocol::{DailyAllowance, GameId, Lobby, LobbyStatus, Mode, Replay};
use worker::{Env, Request};

use super::{lobbies, matches, router::PreviewedPage};
use crate::{
    failure::Fallible,
    games::GAMES,
    http::{Call, PathParameters},
    meter,
    objects::ledger,
};

pub struct Preview {
    /// Empty if the owner has given the site none.
    site_name: String,
    game: GameId,
    title: String,
    description: String,
}

impl Preview {
    pub async fn load(
        page: PreviewedPage,
        request: Request,
        env: Env,
        parameters: PathParameters,
    ) -> Fallible<Self> {
        let call = Call::new(request, env, parameters)?;
        let load = async {
            meter::count(DailyAllowance::WorkerRequests, 1);
            call.limit_traffic(None).await?;
            let site_name = call.db()?.site().await?.name;
            match page {
                PreviewedPage::Invite => Self::of_lobby(site_name, lobbies::public_lobby(&call, None).await?),
                PreviewedPage::Replay => Self::of_replay(site_name, matches::load_replay(&call).await?),
                PreviewedPage::GhostRace => {
                    Self::of_ghost_race(site_name, matches::load_replay(&call).await?)
                }
            }
        };
        ledger::billed_to(&call.env, &call.payers(), load).await
    }

    fn of_lobby(site_name: String, lobby: Lobby) -> Fallible<Self> {
        let game = GAMES.find(&lobby.game)?.title();
        let host = lobby.players.iter().find(|player| Some(&player.user_id) == lobby.host_id.as_ref());
        let title = match host {
            Some(host) => english!("preview.invite.title", host = host.display_name, game),
            None => english!("preview.invite.title_without_host", game),
        };
        let taken = lobby.players.len();
        let seats = lobby.max_players;
        let description = match (lobby.status, lobby.mode) {
            (LobbyStatus::Active, _) => english!("preview.invite.under_way", taken, seats),
            (LobbyStatus::Waiting, Mode::Ranked) => english!("preview.invite.ranked", taken, seats),
            (LobbyStatus::Waiting, Mode::Casual) => english!("preview.invite.casual", taken, seats),
        };
        Ok(Self { site_name, game: lobby.game, title, description })
    }

    fn of_replay(site_name: String, replay: Replay) -> Fallible<Self> {
        let game = GAMES.find(&replay.game)?.title();
        let names = replay.players.iter().map(|player| player.display_name.clone());
        let players = names.reduce(|first, second| english!("preview.replay.versus", first, second));
        let title = english!("preview.replay.title", game, players = players.unwrap_or_default());
        let winner_id = replay.result.winner_id.as_ref();
        let description = match replay.players.iter().find(|player| Some(&player.user_id) == winner_id) {
            Some(winner) => english!("preview.replay.won", winner = winner.display_name),
            None => english!("preview.replay.no_winner").to_owned(),
        };
        Ok(Self { site_name, game: replay.game, title, description })
    }

    fn of_ghost_race(site_name: String, replay: Replay) -> Fallible<Self> {
        let game = GAMES.find(&replay.game)?.title();
        let title = english!("preview.ghost_race.title", game);
        Ok(Self {
            site_name,
            game: replay.game,
            title,
            description: english!("preview.ghost_race.description").to_owned(),
        })
    }

    /// The loader reads `gridhall:game` to fetch that game's chunk at once.
    pub fn tags(&self) -> String {
        let site = if self.site_name.is_empty() { english!("preview.site") } else { &self.site_name };
        let page_title = escape(&english!("preview.page_title", title = self.title, site));
        let site = escape(site);
        let title = escape(&self.title);
        let description = escape(&self.description);
        let game = &self.game;
        format!(
            r#"<title>{page_title}</title>
<meta property="og:title" content="{title}">
<meta property="og:description" content="{description}">
<meta property="og:site_name" content="{site}">
<meta property="og:type" content="website">
<meta name="twitter:card" content="summary">
<meta name="gridhall:game" content="{game}">"#
        )
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
