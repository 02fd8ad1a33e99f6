//! Challenges. Each change of stage is one statement, so accepting, cancelling and expiry exclude one another.

use protocol::{Challenge, ChallengeId, MatchId, User, UserId};
use room::{RoomConfig, challenge::Terms, time::Millis};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::{Value, json};

use super::Db;
use crate::failure::Fallible;

/// In each direction.
const MOST_LISTED: u32 = 50;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Setting,
    Open,
    Taken,
}

pub struct StoredChallenge {
    pub id: ChallengeId,
    pub from: User,
    pub to: User,
    pub stage: Stage,
    pub terms: Terms,
    pub ghost_of: Option<MatchId>,
    pub expires_at: Millis,
}

impl StoredChallenge {
    pub fn view(&self, config: RoomConfig) -> Challenge {
        self.terms.view(self.id.clone(), [self.from.clone(), self.to.clone()], self.expires_at, config)
    }
}

impl Db {
    pub async fn add_challenge(&self, challenge: &StoredChallenge) -> Fallible<()> {
        let StoredChallenge { id, from, to, stage, terms, expires_at, .. } = challenge;
        let sql = "INSERT INTO challenges (id, from_id, to_id, stage, terms, expires_at) VALUES (?1, ?2, ?3, ?4, ?5, ?6)";
        self.run(sql, json!([id, from.id, to.id, stage, serde_json::to_string(terms)?, expires_at])).await
    }

    pub async fn challenge(&self, id: &str, now: Millis) -> Fallible<Option<StoredChallenge>> {
        let sql = "SELECT * FROM valid_challenges WHERE id = ?1 AND expires_at > ?2";
        Ok(self.challenges(sql, json!([id, now])).await?.pop())
    }

    /// In any stage. Those that expire first come first, here and in the next.
    pub async fn challenges_to(&self, user_id: &UserId, now: Millis) -> Fallible<Vec<StoredChallenge>> {
        let sql = "SELECT * FROM valid_challenges WHERE to_id = ?1 AND expires_at > ?2 ORDER BY expires_at LIMIT ?3";
        self.challenges(sql, json!([user_id, now, MOST_LISTED])).await
    }

    pub async fn challenges_from(&self, user_id: &UserId, now: Millis) -> Fallible<Vec<StoredChallenge>> {
        let sql = "SELECT * FROM valid_challenges WHERE from_id = ?1 AND expires_at > ?2 ORDER BY expires_at LIMIT ?3";
        self.challenges(sql, json!([user_id, now, MOST_LISTED])).await
    }

    /// Those that wait for an answer: first the ones to the user, and then the ones from them.
    pub async fn open_challenges(&self, user_id: &UserId, now: Millis) -> Fallible<Vec<StoredChallenge>> {
        let mut challenges = self.challenges_to(user_id, now).await?;
        challenges.extend(self.challenges_from(user_id, now).await?);
        challenges.retain(|challenge| challenge.stage == Stage::Open);
        Ok(challenges)
    }

    /// Those from one user to another that have not been accepted.
    pub async fn challenges_between(
        &self,
        from_id: &UserId,
        to_id: &UserId,
        now: Millis,
    ) -> Fallible<Vec<StoredChallenge>> {
        let sql = "SELECT * FROM valid_challenges
                   WHERE from_id = ?1 AND +to_id = ?2 AND expires_at > ?3 AND stage != 'taken' ORDER BY expires_at";
        self.challenges(sql, json!([from_id, to_id, now])).await
    }

    /// This and the next two return false if they came too late.
    pub async fn take_challenge(&self, id: &str, now: Millis) -> Fallible<bool> {
        let sql = "UPDATE challenges SET stage = 'taken' WHERE id = ?1 AND stage = 'open' AND expires_at > ?2 RETURNING id";
        self.finds_row(sql, json!([id, now])).await
    }

    pub async fn withdraw_challenge(&self, id: &str) -> Fallible<bool> {
        self.finds_row("DELETE FROM challenges WHERE id = ?1 AND stage != 'taken' RETURNING id", json!([id]))
            .await
    }

    pub async fn set_ghost(&self, id: &str, match_id: &str) -> Fallible<bool> {
        let sql = "UPDATE challenges SET stage = 'open', ghost_of = ?2 WHERE id = ?1 AND stage = 'setting' RETURNING id";
        self.finds_row(sql, json!([id, match_id])).await
    }

    /// For one that was taken, and whose match could not be opened.
    pub async fn reopen_challenge(&self, id: &str) -> Fallible<()> {
        self.run("UPDATE challenges SET stage = 'open' WHERE id = ?1", json!([id])).await
    }

    pub async fn remove_challenge(&self, id: &str) -> Fallible<()> {
        self.run("DELETE FROM challenges WHERE id = ?1", json!([id])).await
    }

    async fn finds_row(&self, sql: &str, parameters: Value) -> Fallible<bool> {
        Ok(self.first::<IgnoredAny>(sql, parameters).await?.is_some())
    }

    async fn challenges(&self, sql: &str, parameters: Value) -> Fallible<Vec<StoredChallenge>> {
        #[derive(Deserialize)]
        struct Row {
            id: ChallengeId,
            people: String,
            stage: Stage,
            terms: String,
            ghost_of: Option<MatchId>,
            expires_at: Millis,
        }
        let read = |Row { id, people, stage, terms, ghost_of, expires_at }| {
            let [from, to] = serde_json::from_str(&people)?;
            Ok(StoredChallenge {
                id,
                from,
                to,
                stage,
                terms: serde_json::from_str(&terms)?,
                ghost_of,
                expires_at,
            })
        };
        self.all(sql, parameters).await?.into_iter().map(read).collect()
    }
}
