use kit::api;
use kit::hooks::Action;
use protocol::{Lobby, LobbyPlayer, User};
use yew::prelude::*;

/// A user in a lobby, and the commands they can give it.
#[derive(Clone, Copy)]
pub struct Visitor<'a> {
    pub lobby: &'a Lobby,
    pub user: &'a User,
    pub action: &'a Action,
}

impl Visitor<'_> {
    pub fn seat(&self) -> Option<&LobbyPlayer> {
        self.lobby.players.iter().find(|player| player.user_id == self.user.id)
    }

    pub fn is_host(&self) -> bool {
        self.lobby.host_id.as_ref() == Some(&self.user.id)
    }

    pub fn request(&self, command: &str) -> api::Request {
        api::post(format!("/api/lobbies/{}/{command}", self.lobby.code))
    }

    /// The effect of a command shows when the room's event arrives, as it does for everyone else. That can be
    /// before its reply, so the next command must not wait for the reply unless it has the same `name`.
    pub fn sends(&self, name: String, request: api::Request) -> Callback<()> {
        self.action.on_named(name, move |()| request.clone().send())
    }

    pub fn onclick(&self, command: &str) -> Callback<MouseEvent> {
        self.sends(command.to_owned(), self.request(command)).reform(drop)
    }
}
