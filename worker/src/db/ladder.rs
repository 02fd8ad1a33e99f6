//! The bot accounts' ratings, and the games that they offer to play.

use std::collections::BTreeMap;

use protocol::{GameId, Outcome, Rung, User, UserId};
use room::{
    ArchivedMatch, STARTING_RATING,
    ladder::{self, Climb, Footing},
    time::{Millis, from_seconds},
};
use serde::Deserialize;
use serde_json::json;

use super::{Db, Statement};
use crate::failure::Fallible;

const MOST_RUNGS: u32 = 100;
/// Each is asked whether it is there, which is a subrequest.
const MOST_CANDIDATES: u32 = 30;

/// The change is added to whatever is stored, so that overlapping matches both count.
const CLIMB: &str = "
    INSERT INTO bot_ratings (user_id, game, rating, wins, losses, draws, played_at)
    SELECT id, ?2, ?3 + ?4, ?5, ?6, ?7, ?8 FROM users WHERE id = ?1 AND status != 'erased'
    ON CONFLICT (user_id, game) DO UPDATE
    SET rating = rating + ?4, wins = wins + ?5, losses = losses + ?6, draws = draws + ?7, played_at = ?8";

impl Db {
    pub async fn footing(&self, user_id: &UserId, game: &GameId) -> Fallible<Footing> {
        let sql = "SELECT rating, wins + losses + draws AS matches, played_at FROM bot_ratings WHERE user_id = ?1 AND game = ?2";
        Ok(self.first(sql, json!([user_id, game])).await?.unwrap_or_default())
    }

    /// All that a finished match changes on the ladder.
    pub(super) async fn ladder_changes(&self, archive: &ArchivedMatch) -> Fallible<Vec<Statement>> {
        if !ladder::counts(archive) {
            return Ok(Vec::new());
        }
        let game = &archive.setup.game;
        let mut ratings = BTreeMap::new();
        for player in &archive.players {
            ratings.insert(&player.user_id, self.footing(&player.user_id, game).await?.rating);
        }
        let ended_at = from_seconds(archive.result.ended_at);
        let statement = |Climb { user_id, change, outcome }| {
            let [won, lost, drew] = [Outcome::Win, Outcome::Loss, Outcome::Draw].map(|each| each == outcome);
            (CLIMB, json!([user_id, game, STARTING_RATING, change, won, lost, drew, ended_at]))
        };
        let rating_of = |user_id: &UserId| ratings.get(user_id).copied().unwrap_or(STARTING_RATING);
        Ok(ladder::climbs(archive, rating_of).into_iter().map(statement).collect())
    }

    /// Of the bot accounts, best first.
    pub async fn rungs(&self, game: &GameId) -> Fallible<Vec<Rung>> {
        #[derive(Deserialize)]
        struct Row {
            #[serde(flatten)]
            bot: User,
            rating: i32,
            wins: u32,
            losses: u32,
            draws: u32,
        }
        let sql = "SELECT id, username, display_name, kind, rating, wins, losses, draws
                   FROM bot_ratings CROSS JOIN users ON id = user_id
                   WHERE game = ?1 AND status = 'active' ORDER BY rating DESC, user_id LIMIT ?2";
        let rung = |Row { bot, rating, wins, losses, draws }| Rung {
            bot,
            bot_level: None,
            rating,
            wins,
            losses,
            draws,
        };
        Ok(self.all(sql, json!([game, MOST_RUNGS])).await?.into_iter().map(rung).collect())
    }

    pub async fn set_bot_games(&self, user_id: &UserId, games: &[GameId], now: Millis) -> Fallible<()> {
        let add = "INSERT OR IGNORE INTO bot_games SELECT ?1, value, ?3 FROM json_each(?2)";
        self.atomically([
            ("DELETE FROM bot_games WHERE user_id = ?1", json!([user_id])),
            (add, json!([user_id, games, now])),
        ])
        .await
    }

    pub async fn bot_games(&self, user_id: &UserId) -> Fallible<Vec<GameId>> {
        #[derive(Deserialize)]
        struct Row {
            game: GameId,
        }
        let rows: Vec<Row> =
            self.all("SELECT game FROM bot_games WHERE user_id = ?1", json!([user_id])).await?;
        Ok(rows.into_iter().map(|row| row.game).collect())
    }

    /// Those that play the game and were most lately known to be there.
    pub async fn likely_bots(&self, game: &GameId) -> Fallible<Vec<User>> {
        let sql = "SELECT id, username, display_name, kind FROM bot_games CROSS JOIN users ON id = user_id
                   WHERE game = ?1 AND status = 'active' ORDER BY online_at DESC LIMIT ?2";
        self.all(sql, json!([game, MOST_CANDIDATES])).await
    }

    /// Keeps these ahead of bots that came later and have gone. It writes nothing for those noted since `stale`.
    pub async fn note_bots_online(&self, bots: &[User], now: Millis, stale: Millis) -> Fallible<()> {
        let ids: Vec<&UserId> = bots.iter().map(|bot| &bot.id).collect();
        let sql = "UPDATE bot_games SET online_at = ?2 WHERE user_id IN (SELECT value FROM json_each(?1)) AND online_at < ?3";
        self.run(sql, json!([ids, now, stale])).await
    }
}
