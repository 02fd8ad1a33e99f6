//! The caller's own account.

use futures_util::future::join_all;
use protocol::{
    AccountDeletion, ApiError, Lobby, Me, NameChange, OwnData, Preferences, PreferencesChange,
    UnfinishedMatch, UserId,
};
use room::time::{Millis, from_seconds, iso8601};
use serde::de::DeserializeOwned;

use crate::{
    auth::fields,
    db::{rooms::FoundRoom, users::Account},
    failure::Fallible,
    games::GAMES,
    http::{Call, session},
    limits::Rule,
    objects::{
        person_handle::{self, PersonCall},
        room_handle::{RoomCall, RoomHandle},
    },
    platform::now,
    reply::{self, Reply},
};

/// Each room is a subrequest.
const ROOMS_LISTED: u32 = 10;
const MATCHES_EXPORTED: u32 = 100;

pub async fn me(call: &Call) -> Reply {
    describe(call, call.account().await?).await
}

pub async fn rename(call: &Call) -> Reply {
    let mut account = call.account().await?;
    let NameChange { display_name } = call.json()?;
    let display_name = fields::display_name("display_name", &display_name)?.to_owned();
    if display_name != account.display_name {
        call.limiter().spend(Rule::RENAMES, account.id.as_str()).await?;
        call.db()?.set_display_name(&account.id, &display_name, now()).await?;
        person_handle::pass_on_change(&call.env, &account.id).await;
    }
    account.display_name = display_name;
    describe(call, account).await
}

pub async fn set_preferences(call: &Call) -> Reply {
    let account = call.account().await?;
    let PreferencesChange { lends_ghosts, challengers } = call.json()?;
    let preferences = Preferences {
        lends_ghosts: lends_ghosts.unwrap_or(account.preferences().lends_ghosts),
        challengers: challengers.unwrap_or(account.challengers),
    };
    if preferences != account.preferences() {
        call.db()?.set_preferences(&account.id, preferences).await?;
    }
    reply::ok(&preferences)
}

async fn describe(call: &Call, account: Account) -> Reply {
    let standing = call.db()?.standings(&account.id).await?.in_game(&GAMES.default_game().id());
    let rooms = own_lobbies(call, &account.id).await?;
    reply::ok(&Me {
        is_admin: account.is_admin(),
        preferences: account.preferences(),
        id: account.id,
        username: account.username,
        display_name: account.display_name,
        kind: account.kind,
        email: account.email,
        elo_rating: standing.elo_rating,
        wins: standing.wins,
        losses: standing.losses,
        created_at: iso8601(account.created_at),
        rooms,
        has_recovery_code: account.recovery_hash.is_some(),
    })
}

async fn own_lobbies(call: &Call, user_id: &UserId) -> Fallible<Vec<Lobby>> {
    let question = RoomCall::PublicLobby { origin: call.site_origin()? };
    let rooms = call.db()?.rooms_of(user_id, ROOMS_LISTED).await?;
    let lobbies = ask_all::<Lobby>(call, &rooms, &question).await.into_iter();
    Ok(lobbies.filter(|lobby| lobby.players.iter().any(|player| player.user_id == *user_id)).collect())
}

/// Those in which it is the caller's turn come first, the most urgent leading.
pub async fn unfinished_matches(call: &Call) -> Reply {
    let (db, user_id) = (call.db()?, call.account().await?.id);
    let mut rooms = db.solo_rooms_of(&user_id, ROOMS_LISTED).await?;
    rooms.extend(db.rooms_of(&user_id, ROOMS_LISTED).await?);
    let answers: Vec<Option<UnfinishedMatch>> =
        ask_all(call, &rooms, &RoomCall::Unfinished(user_id.clone())).await;
    let mut matches: Vec<UnfinishedMatch> = answers.into_iter().flatten().collect();

    // A slow game outlasts the latest rooms. Where a room was asked, it has the last word.
    let told: Vec<UnfinishedMatch> = person_handle::ask(&call.env, &user_id, &PersonCall::Games).await?;
    let was_asked = |game: &UnfinishedMatch| rooms.iter().any(|room| game.match_id.starts_with(&room.id));
    matches.extend(told.into_iter().filter(|game| game.is_slow && !was_asked(game)));
    matches.sort_by_key(|game| (!game.your_turn, game.deadline.map_or(Millis::MAX, from_seconds)));
    reply::ok(&matches)
}

/// A room that has expired, or does not answer, is left out.
async fn ask_all<T: DeserializeOwned>(call: &Call, rooms: &[FoundRoom], question: &RoomCall) -> Vec<T> {
    let asked = rooms.iter().map(async |room| RoomHandle::new(&call.env, &room.id).ask(question).await);
    join_all(asked).await.into_iter().flatten().collect()
}

pub async fn delete(call: &Call) -> Reply {
    let account = call.account().await?;
    let AccountDeletion { password } = call.json()?;
    if account.password_hash.is_some() {
        let password = password.ok_or_else(|| ApiError::invalid("password", "is required"))?;
        call.confirm_password(&account, "password", &password).await?;
    }
    call.db()?.erase_user(&account.id, now()).await?;
    person_handle::pass_on_change(&call.env, &account.id).await;
    session::forget(call, reply::no_content()?)
}

pub async fn own_data(call: &Call) -> Reply {
    let account = call.account().await?;
    let offset = call.query_number("offset", 0..=u32::MAX - MATCHES_EXPORTED)?.unwrap_or(0);
    let db = call.db()?;
    let standings = db.standings(&account.id).await?;
    let matches = db.history(&account.id, MATCHES_EXPORTED, offset).await?;
    reply::ok(&OwnData {
        user: account.public(),
        created_at: iso8601(account.created_at),
        last_seen_at: iso8601(account.seen_at),
        is_admin: account.is_admin(),
        preferences: account.preferences(),
        relations: db.relations(&account.id).await?,
        standings: GAMES.iter().map(|game| standings.in_game(&game.id())).collect(),
        reports: db.reports_by(&account.id).await?,
        packs: db.packs_of(&account.id).await?,
        tournaments: db.tournaments_of(&account.id).await?,
        next_offset: (matches.len() == MATCHES_EXPORTED as usize).then_some(offset + MATCHES_EXPORTED),
        matches,
        email: account.email,
    })
}
