use std::sync::LazyLock;

use protocol::{Challengers, GameId, Preferences, User, UserId, UserKind};
use room::{RatedUser, STARTING_RATING, time::Millis};
use serde::Deserialize;
use serde_json::json;

use super::{
    Db,
    changes::{note_ended_sessions, note_new_name},
};
use crate::failure::Fallible;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Active,
    Banned,
    Erased,
}

/// A row of `users`. It is not `Serialize`, so that it cannot be sent by mistake.
#[derive(Deserialize)]
pub struct Account {
    pub id: UserId,
    pub username: String,
    pub display_name: String,
    pub kind: UserKind,
    pub status: Status,
    pub email: Option<String>,
    pub password_hash: Option<String>,
    pub recovery_hash: Option<String>,
    pub token_epoch: u32,
    pub created_at: Millis,
    pub seen_at: Millis,
    is_admin: u8,
    lends_ghosts: u8,
    pub challengers: Challengers,
}

impl Account {
    pub fn is_admin(&self) -> bool {
        self.is_admin != 0
    }

    pub fn preferences(&self) -> Preferences {
        Preferences { lends_ghosts: self.lends_ghosts != 0, challengers: self.challengers }
    }

    pub fn public(&self) -> User {
        User {
            id: self.id.clone(),
            username: self.username.clone(),
            display_name: self.display_name.clone(),
            kind: self.kind,
        }
    }
}

pub struct Registration<'a> {
    pub username: &'a str,
    pub email: &'a str,
    pub password_hash: &'a str,
    pub recovery_hash: &'a str,
    pub kind: UserKind,
}

impl Db {
    pub async fn user_by_id(&self, id: &UserId) -> Fallible<Option<Account>> {
        self.first("SELECT * FROM users WHERE id = ?1", json!([id])).await
    }

    pub async fn user_by_name(&self, username: &str) -> Fallible<Option<Account>> {
        self.first("SELECT * FROM users WHERE username = ?1 AND status != 'erased'", json!([username])).await
    }

    /// By what someone signs in with. No username has an `@`.
    pub async fn user_by_name_or_email(&self, name: &str) -> Fallible<Option<Account>> {
        if !name.contains('@') {
            return self.user_by_name(name).await;
        }
        self.first("SELECT * FROM users WHERE email_key = ?1", json!([name.to_lowercase()])).await
    }

    pub async fn rated_users(&self, ids: &[UserId], game: &GameId) -> Fallible<Vec<RatedUser>> {
        #[derive(Deserialize)]
        struct Row {
            #[serde(flatten)]
            user: User,
            rating: Option<i32>,
        }
        let sql = "SELECT id, username, display_name, kind, rating FROM users
                   LEFT JOIN ratings ON user_id = id AND game = ?2 WHERE id IN (SELECT value FROM json_each(?1))";
        let rows: Vec<Row> = self.all(sql, json!([ids, game])).await?;
        Ok(rows
            .into_iter()
            .map(|row| RatedUser { user: row.user, rating: row.rating.unwrap_or(STARTING_RATING) })
            .collect())
    }

    pub async fn add_guest(
        &self,
        id: &UserId,
        username: &str,
        display_name: &str,
        now: Millis,
    ) -> Fallible<Option<Account>> {
        let sql = "INSERT INTO users (id, username, display_name, kind, created_at, seen_at)
                   VALUES (?1, ?2, ?3, 'guest', ?4, ?4) RETURNING *";
        self.first(sql, json!([id, username, display_name, now])).await
    }

    /// Makes a new user, or turns the guest of that id into one. `None` if the id is not a guest's any more.
    pub async fn register(
        &self,
        id: &UserId,
        details: &Registration<'_>,
        now: Millis,
    ) -> Fallible<Option<Account>> {
        let Registration { username, email, password_hash, recovery_hash, kind } = details;
        let sql = "INSERT INTO users
                   (id, username, display_name, kind, email, email_key, password_hash, recovery_hash, created_at, seen_at)
                   VALUES (?1, ?2, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?8)
                   ON CONFLICT (id) DO UPDATE
                   SET username = ?2, display_name = ?2, kind = ?3, email = ?4, email_key = ?5, password_hash = ?6,
                       recovery_hash = ?7
                   WHERE kind = 'guest' AND status = 'active'
                   RETURNING *";
        let email_key = email.to_lowercase();
        self.first(sql, json!([id, username, kind, email, email_key, password_hash, recovery_hash, now]))
            .await
    }

    /// For a guest who has registered, and so has a new name.
    pub async fn note_registration(&self, id: &UserId, now: Millis) -> Fallible<()> {
        self.atomically([note_new_name(id, now)]).await
    }

    pub async fn set_preferences(&self, id: &UserId, preferences: Preferences) -> Fallible<()> {
        self.run(
            "UPDATE users SET lends_ghosts = ?2, challengers = ?3 WHERE id = ?1",
            json!([id, preferences.lends_ghosts, preferences.challengers]),
        )
        .await
    }

    pub async fn set_display_name(&self, id: &UserId, display_name: &str, now: Millis) -> Fallible<()> {
        let sql = "UPDATE users SET display_name = ?2 WHERE id = ?1 AND status = 'active'";
        self.atomically([(sql, json!([id, display_name])), note_new_name(id, now)]).await
    }

    /// Also voids every token, session and reset link that the user has.
    pub async fn set_password(&self, id: &UserId, password_hash: &str, now: Millis) -> Fallible<()> {
        let sql = "UPDATE users SET password_hash = ?2, token_epoch = token_epoch + 1 WHERE id = ?1 AND status = 'active'";
        self.atomically([(sql, json!([id, password_hash]))].into_iter().chain(revocations(id, now))).await
    }

    pub async fn erase_user(&self, id: &UserId, now: Millis) -> Fallible<()> {
        self.atomically(erasure(id, now)).await
    }
}

/// The user's seats stay in the index of rooms until their object has looked them up.
pub(super) fn erasure(id: &UserId, now: Millis) -> Vec<(&'static str, serde_json::Value)> {
    static ERASE: LazyLock<String> =
        LazyLock::new(|| format!("UPDATE users SET {} WHERE id = ?1", cron::ERASE_USER));
    let own_rows = [
        ERASE.as_str(),
        "DELETE FROM ratings WHERE user_id = ?1",
        "DELETE FROM bot_ratings WHERE user_id = ?1",
        "DELETE FROM bot_games WHERE user_id = ?1",
        "DELETE FROM packs WHERE designer_id = ?1",
        "DELETE FROM level_players WHERE user_id = ?1",
        "DELETE FROM relations WHERE user_id = ?1",
        "DELETE FROM relations WHERE other_id = ?1",
    ];
    own_rows.into_iter().map(|sql| (sql, json!([id]))).chain(revocations(id, now)).collect()
}

pub(super) fn revocations<'a>(id: &UserId, now: Millis) -> [(&'a str, serde_json::Value); 3] {
    [
        ("DELETE FROM sessions WHERE user_id = ?1", json!([id])),
        ("DELETE FROM password_resets WHERE user_id = ?1", json!([id])),
        note_ended_sessions(id, now),
    ]
}
