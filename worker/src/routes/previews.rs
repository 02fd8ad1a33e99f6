//! Serves the app's page with a title for invite and replay links, since chat apps run no scripts.

use protocol::{Game, Lobby, LobbyStatus, Mode, Replay};
use worker::{Env, Headers, Method, Request, Response};

use super::{lobbies, matches};
use crate::{failure::Fallible, http::Call};

const PLAIN_TITLE: &str = "<title>Gridhall</title>";

struct Preview {
    game: Game,
    title: String,
    description: String,
}

/// Whatever goes wrong, the plain page is served, and the app explains.
pub async fn serve_page(request: Request, env: Env, path: &str) -> worker::Result<Response> {
    let assets = env.assets("ASSETS")?;
    let segments: Vec<_> = path.trim_matches('/').split('/').collect();
    let (&[kind @ ("lobby" | "replay"), parameter], Method::Get) = (&segments[..], request.method()) else {
        return assets.fetch_request(request).await;
    };
    let mut page = assets.fetch(request.url()?.join("/")?, None).await?;
    let Ok(preview) = preview(request, env, kind, parameter).await else { return Ok(page) };

    let headers: Headers = page
        .headers()
        .entries()
        .filter(|(name, _)| !matches!(name.as_str(), "etag" | "content-length"))
        .collect();
    let html = page.text().await?.replacen(PLAIN_TITLE, &preview.tags(), 1);
    Ok(Response::from_bytes(html.into_bytes())?.with_headers(headers))
}

async fn preview(request: Request, env: Env, kind: &str, parameter: &str) -> Fallible<Preview> {
    let call = Call::new(request, env, parameter)?;
    call.limit_traffic(None).await?;
    Ok(if kind == "lobby" {
        of_lobby(&lobbies::glance(&call, None).await?)
    } else {
        of_replay(&matches::load_replay(&call).await?)
    })
}

fn of_lobby(lobby: &Lobby) -> Preview {
    let game = lobby.settings.game();
    let host = lobby.players.iter().find(|player| Some(&player.user_id) == lobby.host_id.as_ref());
    let title = match host {
        Some(host) => format!("{} invites you: {}", host.display_name, game.title()),
        None => format!("You are invited: {}", game.title()),
    };
    let invitation = match (lobby.status, lobby.mode) {
        (LobbyStatus::Active, _) => "A match is under way. Watch it, and play the next.",
        (LobbyStatus::Waiting, Mode::Ranked) => "A ranked match. Sign in and take a seat.",
        (LobbyStatus::Waiting, Mode::Casual) => "Take a seat. No sign-up needed.",
    };
    Preview {
        game,
        title,
        description: format!("{invitation} {} of {} seats taken.", lobby.players.len(), lobby.max_players),
    }
}

fn of_replay(replay: &Replay) -> Preview {
    let game = replay.setup.game();
    let names: Vec<_> = replay.players.iter().map(|player| player.display_name.as_str()).collect();
    let winner =
        replay.players.iter().find(|player| Some(&player.user_id) == replay.result.winner_id.as_ref());
    let outcome = winner.map(|winner| format!("{} won. ", winner.display_name)).unwrap_or_default();
    Preview {
        game,
        title: format!("{} replay: {}", game.title(), names.join(" vs ")),
        description: format!("{outcome}Watch it move by move."),
    }
}

impl Preview {
    /// The loader reads `gridhall:game` to fetch the right bundle at once.
    fn tags(&self) -> String {
        let (title, description, game) = (escape(&self.title), escape(&self.description), self.game.id());
        format!(
            r#"<title>{title} · Gridhall</title>
<meta property="og:title" content="{title}">
<meta property="og:description" content="{description}">
<meta property="og:site_name" content="Gridhall">
<meta property="og:type" content="website">
<meta name="twitter:card" content="summary">
<meta name="gridhall:game" content="{game}">"#
        )
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
