//! Who is seated in a room, who hosts, and what they will play.

use std::collections::{BTreeMap, BTreeSet};

use protocol::{
    ApiError, BotLevel, ErrorCode, LobbyPlayer, LobbyStatus, MatchEnd, MatchId, MatchPlayer, Mode, Outcome,
    User, UserId,
};
use serde::{Deserialize, Serialize};

use crate::{
    bots::built_in_bot,
    eligibility::{unrated_code, unrated_reason},
    names,
    presence::Presence,
    settings::Settings,
    time::{Millis, iso8601},
};

/// What never changes about a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomIdentity {
    pub(crate) id: String,
    /// Empty for a room that nobody can be invited to, like `origin`.
    code: String,
    origin: String,
    pub(crate) keeps_results: bool,
}

impl RoomIdentity {
    pub(crate) fn code(&self) -> Option<&str> {
        Some(self.code.as_str()).filter(|code| !code.is_empty())
    }

    /// `origin` is where the creator reached the site.
    pub fn with_invite(id: String, code: String, origin: String) -> Self {
        Self { id, code, origin, keeps_results: true }
    }

    pub fn unlisted(id: String) -> Self {
        Self { id, code: String::new(), origin: String::new(), keeps_results: true }
    }

    /// Its matches will never reach the database.
    pub fn without_results(self) -> Self {
        Self { keeps_results: false, ..self }
    }
}

/// Someone who has a seat in the lobby.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub user: User,
    pub bot_level: Option<BotLevel>,
    joined_at: Millis,
    pub ready: bool,
    pub presence: Presence,
}

impl Member {
    /// Nobody may be drawn into a ranked match while away. They are ready again as soon as they are back.
    pub fn is_ready_for(&self, mode: Mode) -> bool {
        self.ready && (mode == Mode::Casual || self.presence.is_present())
    }

    fn can_host(&self) -> bool {
        self.bot_level.is_none() && self.presence.is_present()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Tally {
    wins: u32,
    draws: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lobby {
    #[serde(rename = "opening")]
    pub identity: RoomIdentity,
    pub settings: Settings,
    /// In seat order.
    #[serde(rename = "seats")]
    pub members: Vec<Member>,
    creator_id: UserId,
    host_id: Option<UserId>,
    kicked: BTreeSet<UserId>,
    /// Kept apart from the members, so that someone who steps out keeps their score.
    tallies: BTreeMap<UserId, Tally>,
    matches_played: u32,
    /// True until the match that the server arranged here is over. Nobody hosts meanwhile.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    reserved: bool,
    /// Two of the members have had their rated matches for today, as the server last said.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_past_daily_limit: bool,
}

impl Lobby {
    /// A lobby with nobody seated yet.
    pub fn new(identity: RoomIdentity, creator_id: UserId, settings: Settings) -> Self {
        Self {
            identity,
            settings,
            members: Vec::new(),
            creator_id,
            host_id: None,
            kicked: BTreeSet::new(),
            tallies: BTreeMap::new(),
            matches_played: 0,
            reserved: false,
            is_past_daily_limit: false,
        }
    }

    /// Keeps the lobby for an arranged match.
    pub fn reserved(self) -> Self {
        Self { reserved: true, ..self }
    }

    pub fn member(&self, user_id: &UserId) -> Option<&Member> {
        self.members.iter().find(|member| member.user.id == *user_id)
    }

    fn member_mut(&mut self, user_id: &UserId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.user.id == *user_id)
    }

    /// Whether the lobby holds anything about them, seated or not.
    pub fn knows(&self, user_id: &UserId) -> bool {
        self.member(user_id).is_some()
            || self.creator_id == *user_id
            || self.kicked.contains(user_id)
            || self.tallies.contains_key(user_id)
    }

    pub fn is_host(&self, user_id: &UserId) -> bool {
        self.host_id.as_ref() == Some(user_id)
    }

    pub fn refuse_kicked(&self, user_id: &UserId) -> Result<(), ApiError> {
        if self.kicked.contains(user_id) {
            return Err(ApiError::new(ErrorCode::Kicked, "The host has removed you from this room."));
        }
        Ok(())
    }

    /// A built-in bot of that level that is not seated yet.
    pub fn unseated_bot(&self, level: BotLevel) -> User {
        let mut bots = (1..).map(|number| built_in_bot(level, number));
        bots.find(|bot| self.member(&bot.id).is_none()).expect("the members are finite")
    }

    /// `user` under a name that no other member has.
    pub fn told_apart(&self, user: User) -> User {
        let others = self.members.iter().filter(|member| member.user.id != user.id);
        let others: Vec<&str> = others.map(|member| member.user.display_name.as_str()).collect();
        let shown = self.member(&user.id).map(|member| member.user.display_name.as_str());
        User { display_name: names::distinct(&user.display_name, shown, &others), ..user }
    }

    /// Brings a member's name and kind up to date.
    pub fn update_user(&mut self, user: User) {
        let user = self.told_apart(user);
        if let Some(member) = self.member_mut(&user.id) {
            member.user = user;
        }
    }

    /// Seats `user`, or brings their name up to date. Either way they are ready.
    pub fn seat_user(&mut self, user: User, bot_level: Option<BotLevel>, at: Millis) {
        let user = self.told_apart(user);
        if let Some(member) = self.member_mut(&user.id) {
            member.user = user;
            member.ready = true;
            member.presence = member.presence.after_request(at);
        } else {
            let presence = if bot_level.is_some() { Presence::Always } else { Presence::RequestedAt(at) };
            self.members.push(Member { user, bot_level, joined_at: at, ready: true, presence });
        }
        self.elect_host();
    }

    /// Moves the seat, the roles, the score and any kick to `heir_id`, who has no seat of their own.
    pub fn hand_over(&mut self, former_id: &UserId, heir_id: &UserId) {
        let seated = self.members.iter_mut().map(|member| &mut member.user.id);
        for id in seated.chain([&mut self.creator_id]).chain(&mut self.host_id).filter(|id| *id == former_id)
        {
            id.clone_from(heir_id);
        }
        if self.kicked.remove(former_id) {
            self.kicked.insert(heir_id.clone());
        }
        if let Some(Tally { wins, draws }) = self.tallies.remove(former_id) {
            let tally = self.tallies.entry(heir_id.clone()).or_default();
            tally.wins += wins;
            tally.draws += draws;
        }
    }

    pub fn unseat(&mut self, user_id: &UserId) {
        self.members.retain(|member| member.user.id != *user_id);
        self.elect_host();
    }

    pub fn kick(&mut self, user_id: &UserId) {
        if self.member(user_id).is_some_and(|member| member.bot_level.is_none()) {
            self.kicked.insert(user_id.clone());
        }
        self.unseat(user_id);
    }

    pub fn set_ready(&mut self, user_id: &UserId) {
        if let Some(member) = self.member_mut(user_id) {
            member.ready = true;
        }
    }

    pub fn configure(&mut self, settings: Settings) {
        self.settings = settings;
        self.clear_readiness();
    }

    /// Returns whether the others can see a difference.
    pub fn update_presence(&mut self, user_id: &UserId, update: impl FnOnce(Presence) -> Presence) -> bool {
        let Some(member) = self.member_mut(user_id) else { return false };
        let was_present = member.presence.is_present();
        member.presence = update(member.presence);
        let flipped = member.presence.is_present() != was_present;
        if flipped {
            self.elect_host();
        }
        flipped
    }

    /// Takes the seat order and the names that the match was dealt with.
    pub fn start_match(&mut self, players: &[MatchPlayer]) {
        self.members.sort_by_key(|member| players.iter().position(|player| player.user_id == member.user.id));
        for (member, player) in self.members.iter_mut().zip(players) {
            member.user.username.clone_from(&player.username);
            member.user.display_name.clone_from(&player.display_name);
            member.user.kind = player.kind;
        }
    }

    pub fn end_match(&mut self, end: &MatchEnd) {
        for place in &end.places {
            let tally = self.tallies.entry(place.user_id.clone()).or_default();
            match place.result {
                Outcome::Win => tally.wins += 1,
                Outcome::Draw => tally.draws += 1,
                Outcome::Loss => {}
            }
        }
        self.matches_played += 1;
        self.clear_readiness();
        if self.reserved {
            self.reserved = false;
            self.elect_host();
        }
    }

    fn clear_readiness(&mut self) {
        for member in &mut self.members {
            member.ready = member.bot_level.is_some();
        }
    }

    /// The creator if present, else the host if present, else anyone present. An absent host keeps the
    /// role while nobody else can take it.
    fn elect_host(&mut self) {
        if self.reserved {
            return;
        }
        let creator = self.member(&self.creator_id);
        let host = self.host_id.as_ref().and_then(|id| self.member(id));
        let mut candidates = creator.into_iter().chain(host).chain(&self.members);
        let elected = candidates.find(|member| member.can_host()).or(host);
        self.host_id = elected.map(|member| member.user.id.clone());
    }

    pub fn view(
        &self,
        origin: Option<&str>,
        status: LobbyStatus,
        match_id: Option<MatchId>,
        max_players: u8,
    ) -> protocol::Lobby {
        let RoomIdentity { id, code, .. } = &self.identity;
        let kinds = self.members.iter().map(|member| member.user.kind);
        let unrated_code = unrated_code(self.settings.mode, kinds, self.is_past_daily_limit);
        protocol::Lobby {
            id: id.clone(),
            code: code.clone(),
            creator_id: self.creator_id.clone(),
            host_id: self.host_id.clone(),
            invite_url: format!("{}/lobby/{code}", origin.unwrap_or(&self.identity.origin)),
            mode: self.settings.mode,
            countdown_s: self.settings.countdown_s,
            ends: self.settings.ends,
            games: 1 + u8::from(self.settings.is_pair),
            status,
            match_id,
            players: self.members.iter().map(|member| self.player_view(member)).collect(),
            max_players,
            matches_played: self.matches_played,
            unrated_reason: unrated_code.map(unrated_reason),
            unrated_code,
            game: self.settings.game().clone(),
            settings: self.settings.chosen.settings.fields.clone(),
        }
    }

    fn player_view(&self, member: &Member) -> LobbyPlayer {
        let Tally { wins, draws } = self.tallies.get(&member.user.id).copied().unwrap_or_default();
        LobbyPlayer {
            user_id: member.user.id.clone(),
            username: member.user.username.clone(),
            display_name: member.user.display_name.clone(),
            kind: member.user.kind,
            bot_level: member.bot_level,
            joined_at: iso8601(member.joined_at),
            ready: member.is_ready_for(self.settings.mode),
            present: member.presence.is_present(),
            wins,
            draws,
        }
    }
}
