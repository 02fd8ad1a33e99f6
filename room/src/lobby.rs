use std::collections::{BTreeMap, BTreeSet};

use protocol::{
    ApiError, BotLevel, ErrorCode, LobbyPlayer, LobbyStatus, MatchEnd, MatchId, MatchPlayer, Mode, Outcome,
    User, UserId, UserKind,
};
use serde::{Deserialize, Serialize};

use crate::{
    Settings, games,
    presence::Presence,
    time::{Millis, iso8601},
};

/// What never changes about a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub(crate) id: String,
    /// Empty for a room that nobody can be invited to, like `origin`.
    code: String,
    origin: String,
    pub(crate) keeps_results: bool,
}

impl Opening {
    /// `origin` is where the creator reached the site.
    pub fn lobby(id: String, code: String, origin: String) -> Self {
        Self { id, code, origin, keeps_results: true }
    }

    pub(crate) fn unlisted(id: String, keeps_results: bool) -> Self {
        Self { id, code: String::new(), origin: String::new(), keeps_results }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub user: User,
    pub bot_level: Option<BotLevel>,
    joined_at: Millis,
    pub ready: bool,
    pub presence: Presence,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Tally {
    wins: u32,
    draws: u32,
}

/// Who is seated, who hosts, and what they will play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lobby {
    pub opening: Opening,
    pub settings: Settings,
    pub seats: Vec<Seat>,
    creator_id: UserId,
    host_id: Option<UserId>,
    kicked: BTreeSet<UserId>,
    /// Kept apart from the seats, so that someone who steps out keeps their score.
    tallies: BTreeMap<UserId, Tally>,
    pub matches_played: u32,
}

impl Lobby {
    pub fn new(opening: Opening, creator: User, settings: Settings, at: Millis) -> Self {
        let mut lobby = Self {
            opening,
            settings,
            seats: Vec::new(),
            creator_id: creator.id.clone(),
            host_id: None,
            kicked: BTreeSet::new(),
            tallies: BTreeMap::new(),
            matches_played: 0,
        };
        lobby.seat_user(creator, None, at);
        lobby
    }

    pub fn seat(&self, user_id: &str) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.user.id == user_id)
    }

    fn seat_mut(&mut self, user_id: &str) -> Option<&mut Seat> {
        self.seats.iter_mut().find(|seat| seat.user.id == user_id)
    }

    pub fn is_host(&self, user_id: &str) -> bool {
        self.host_id.as_deref() == Some(user_id)
    }

    pub fn refuse_kicked(&self, user_id: &str) -> Result<(), ApiError> {
        if self.kicked.contains(user_id) {
            return Err(ApiError::new(ErrorCode::Kicked, "The host has removed you from this room."));
        }
        Ok(())
    }

    pub fn is_full(&self) -> bool {
        self.seats.len() >= games::seating(self.settings.game()).max_players
    }

    /// Seats `user`, or brings their name up to date. Either way they are ready.
    pub fn seat_user(&mut self, user: User, bot_level: Option<BotLevel>, at: Millis) {
        if let Some(seat) = self.seat_mut(&user.id) {
            *seat = Seat { user, ready: true, presence: seat.presence.after_request(at), ..*seat };
        } else {
            let presence = if bot_level.is_some() { Presence::Always } else { Presence::RequestedAt(at) };
            self.seats.push(Seat { user, bot_level, joined_at: at, ready: true, presence });
        }
        self.elect_host();
    }

    pub fn unseat(&mut self, user_id: &str) {
        self.seats.retain(|seat| seat.user.id != user_id);
        self.elect_host();
    }

    pub fn kick(&mut self, user_id: &str) {
        if self.seat(user_id).is_some_and(|seat| seat.bot_level.is_none()) {
            self.kicked.insert(user_id.to_owned());
        }
        self.unseat(user_id);
    }

    pub fn set_ready(&mut self, user_id: &str) {
        if let Some(seat) = self.seat_mut(user_id) {
            seat.ready = true;
        }
    }

    pub fn configure(&mut self, settings: Settings) {
        self.settings = settings;
        self.clear_readiness();
    }

    /// Returns whether the others can see a difference.
    pub fn update_presence(&mut self, user_id: &str, update: impl FnOnce(Presence) -> Presence) -> bool {
        let Some(seat) = self.seat_mut(user_id) else { return false };
        let was_present = seat.presence.is_present();
        seat.presence = update(seat.presence);
        let flipped = seat.presence.is_present() != was_present;
        if flipped {
            self.elect_host();
        }
        flipped
    }

    /// Takes the seat order and the names that the match was dealt with.
    pub fn start_match(&mut self, players: &[MatchPlayer]) {
        self.seats.sort_by_key(|seat| players.iter().position(|player| player.user_id == seat.user.id));
        for (seat, player) in self.seats.iter_mut().zip(players) {
            seat.user.username.clone_from(&player.username);
            seat.user.display_name.clone_from(&player.display_name);
            seat.user.kind = player.kind;
        }
        self.settings.choice.spend();
    }

    pub fn end_match(&mut self, end: &MatchEnd) {
        for place in &end.places {
            let tally = self.tallies.entry(place.user_id.clone()).or_default();
            tally.wins += u32::from(place.result == Outcome::Win);
            tally.draws += u32::from(place.result == Outcome::Draw);
        }
        self.matches_played += 1;
        self.clear_readiness();
    }

    fn clear_readiness(&mut self) {
        for seat in &mut self.seats {
            seat.ready = seat.bot_level.is_some();
        }
    }

    /// The creator if present, else the host if present, else anyone present. An absent host keeps the
    /// role while nobody else can take it.
    fn elect_host(&mut self) {
        let can_host = |seat: &&Seat| seat.bot_level.is_none() && seat.presence.is_present();
        let host = self.host_id.as_deref().and_then(|id| self.seat(id));
        let preferred = [self.seat(&self.creator_id), host].into_iter().flatten();
        let elected = preferred.chain(&self.seats).find(can_host).or(host);
        self.host_id = elected.map(|seat| seat.user.id.clone());
    }

    pub fn view(
        &self,
        origin: Option<&str>,
        status: LobbyStatus,
        match_id: Option<MatchId>,
    ) -> protocol::Lobby {
        let Opening { id, code, .. } = &self.opening;
        protocol::Lobby {
            id: id.clone(),
            code: code.clone(),
            creator_id: self.creator_id.clone(),
            host_id: self.host_id.clone(),
            invite_url: format!("{}/lobby/{code}", origin.unwrap_or(&self.opening.origin)),
            mode: self.settings.mode,
            countdown_s: self.settings.countdown_s,
            status,
            match_id,
            players: self.seats.iter().map(|seat| self.player_view(seat)).collect(),
            max_players: games::seating(self.settings.game()).max_players as u8,
            matches_played: self.matches_played,
            unrated_reason: unrated_reason(self.settings.mode, self.seats.iter().map(|seat| seat.user.kind)),
            settings: self.settings.choice.settings.clone(),
        }
    }

    fn player_view(&self, seat: &Seat) -> LobbyPlayer {
        let Tally { wins, draws } = self.tallies.get(&seat.user.id).copied().unwrap_or_default();
        LobbyPlayer {
            user_id: seat.user.id.clone(),
            username: seat.user.username.clone(),
            display_name: seat.user.display_name.clone(),
            kind: seat.user.kind,
            bot_level: seat.bot_level,
            joined_at: iso8601(seat.joined_at),
            ready: seat.ready,
            present: seat.presence.is_present(),
            wins,
            draws,
        }
    }
}

pub(crate) fn unrated_reason(mode: Mode, mut players: impl Iterator<Item = UserKind>) -> Option<String> {
    let reason = match (mode, players.find(|&kind| kind != UserKind::Account)) {
        (Mode::Ranked, _) => return None,
        (Mode::Casual, Some(UserKind::Bot)) => {
            "This is a casual match, and matches with a bot are never rated."
        }
        (Mode::Casual, Some(_)) => "This is a casual match. Ranked play needs everyone to have an account.",
        (Mode::Casual, None) => "This is a casual match, so ratings will not change.",
    };
    Some(reason.to_owned())
}
