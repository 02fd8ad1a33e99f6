//! The dailies: each day's deals, who has attempted them, and how they rank.

use std::collections::BTreeMap;

use protocol::{
    DailyEntry, DailyMeasure, DailyStanding, DailyState, GameId, MatchId, Occasion, Place, User, UserId,
};
use room::{
    ArchivedMatch,
    daily::{self, DailyDeal},
    time::{Millis, day_of_date, from_seconds},
};
use serde::Deserialize;
use serde_json::json;

use super::{Db, Statement};
use crate::{failure::Fallible, games::GAMES};

const TABLE_LENGTH: u32 = 50;

const FINISH_ATTEMPT: &str = "
    UPDATE daily_attempts SET finished = 1, ranked_score = ?5, solve_time_ms = ?6, mistakes = ?7, is_withheld = ?8
    WHERE day = ?1 AND game = ?2 AND user_id = coalesce((SELECT heir_id FROM heirs WHERE guest_id = ?3), ?3) AND match_id = ?4";

const ADD_LATE_DAILY: &str = "
    INSERT OR IGNORE INTO late_dailies (user_id, game, day)
    VALUES (coalesce((SELECT heir_id FROM heirs WHERE guest_id = ?1), ?1), ?2, ?3)";

/// One game's daily on one day.
#[derive(Clone)]
pub struct Edition {
    pub day: u64,
    pub game: GameId,
}

#[derive(Clone, Deserialize)]
pub struct Attempt {
    pub day: u64,
    pub game: GameId,
    pub user_id: UserId,
    pub match_id: MatchId,
    pub started_at: Millis,
    finished: u8,
    pub ranked_score: Option<i32>,
    pub solve_time_ms: Option<u32>,
    is_withheld: u8,
}

impl Attempt {
    pub fn is_finished(&self) -> bool {
        self.finished != 0
    }

    pub fn is_withheld(&self) -> bool {
        self.is_withheld != 0
    }

    pub fn state(&self) -> DailyState {
        match (self.is_finished(), self.ranked_score) {
            (false, _) => DailyState::Begun,
            (true, None) => DailyState::Missed,
            (true, Some(_)) => DailyState::Done,
        }
    }
}

#[derive(Deserialize)]
struct DealRow {
    day: u64,
    setup: String,
    bot_seed: u32,
}

impl DealRow {
    fn into_deal(self) -> Fallible<DailyDeal> {
        Ok(DailyDeal { day: self.day, setup: serde_json::from_str(&self.setup)?, bot_seed: self.bot_seed })
    }
}

#[derive(Deserialize)]
struct DayRow {
    day: u64,
}

/// `None` unless the match was that player's go at a daily.
pub(super) fn record_attempt(archive: &ArchivedMatch, place: &Place, is_withheld: bool) -> Option<Statement> {
    let game = &archive.setup.game;
    let terms = GAMES.find(game).ok()?.daily_terms().ok().filter(|_| place.seat.index() == 0)?;
    let score = daily::score(terms.measure, archive, place);
    if let Some(Occasion::Daily { date, counts: false }) = &archive.occasion {
        return score.map(|_| (ADD_LATE_DAILY, json!([place.user_id, game, day_of_date(date)])));
    }
    let ranked_score = score.map(|score| daily::ranked(terms.measure, score));
    let time_taken = score.map(|_| from_seconds(archive.result.ended_at) - archive.started_at);
    let (day, match_id) = (archive.daily_day()?, &archive.result.match_id);
    Some((
        FINISH_ATTEMPT,
        json!([day, game, place.user_id, match_id, ranked_score, time_taken, place.mistakes, is_withheld]),
    ))
}

impl Db {
    pub async fn daily_deal(&self, Edition { day, game }: &Edition) -> Fallible<Option<DailyDeal>> {
        let row =
            self.first("SELECT * FROM daily_deals WHERE day = ?1 AND game = ?2", json!([day, game])).await?;
        row.map(DealRow::into_deal).transpose()
    }

    /// Returns the day's deal, which is another if someone else was first.
    pub async fn offer_daily_deal(&self, game: &GameId, deal: &DailyDeal) -> Fallible<Option<DailyDeal>> {
        let sql = "INSERT INTO daily_deals (day, game, setup, bot_seed) VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT (day, game) DO UPDATE SET day = day RETURNING *";
        let row = self.first(sql, json!([deal.day, game, deal.setup.as_json(), deal.bot_seed])).await?;
        row.map(DealRow::into_deal).transpose()
    }

    /// In every game, from the first day to the last.
    pub async fn daily_attempts(
        &self,
        user_id: &UserId,
        (first, last): (u64, u64),
    ) -> Fallible<Vec<Attempt>> {
        let sql = "SELECT * FROM daily_attempts INDEXED BY daily_attempts_by_user WHERE user_id = ?1 AND day BETWEEN ?2 AND ?3";
        self.all(sql, json!([user_id, first, last])).await
    }

    pub async fn daily_attempt(
        &self,
        Edition { day, game }: &Edition,
        user_id: &UserId,
    ) -> Fallible<Option<Attempt>> {
        let sql = "SELECT * FROM daily_attempts WHERE day = ?1 AND game = ?2 AND user_id = ?3";
        self.first(sql, json!([day, game, user_id])).await
    }

    /// The attempt that the user began as that match, also if it has since passed to their heir.
    pub async fn daily_attempt_begun_by(
        &self,
        Edition { day, game }: &Edition,
        user_id: &str,
        match_id: &str,
    ) -> Fallible<Option<Attempt>> {
        let sql = "SELECT * FROM daily_attempts WHERE day = ?1 AND game = ?2
            AND user_id IN (?3, (SELECT heir_id FROM heirs WHERE guest_id = ?3)) AND match_id = ?4";
        self.first(sql, json!([day, game, user_id, match_id])).await
    }

    /// Returns the user's attempt, which is another if they already had one.
    pub async fn claim_daily_attempt(
        &self,
        Edition { day, game }: &Edition,
        user_id: &UserId,
        match_id: &str,
        now: Millis,
    ) -> Fallible<Option<Attempt>> {
        let sql = "INSERT INTO daily_attempts (day, game, user_id, match_id, started_at) VALUES (?1, ?2, ?3, ?4, ?5)
            ON CONFLICT (day, game, user_id) DO UPDATE SET finished = finished RETURNING *";
        self.first(sql, json!([day, game, user_id, match_id, now])).await
    }

    pub async fn daily_table(
        &self,
        Edition { day, game }: &Edition,
        measure: DailyMeasure,
    ) -> Fallible<Vec<DailyEntry>> {
        #[derive(Deserialize)]
        struct Row {
            #[serde(flatten)]
            user: User,
            ranked_score: i32,
            solve_time_ms: u32,
            mistakes: Option<u32>,
        }
        let sql = "SELECT id, username, display_name, kind, ranked_score, solve_time_ms, mistakes
            FROM daily_attempts CROSS JOIN users ON id = user_id
            WHERE day = ?1 AND game = ?2 AND ranked_score IS NOT NULL AND is_withheld = 0 AND status = 'active' AND kind != 'bot'
            ORDER BY ranked_score LIMIT ?3";
        let rows: Vec<Row> = self.all(sql, json!([day, game, TABLE_LENGTH])).await?;
        let entry = |row: &Row| DailyEntry {
            rank: 1 + rows.partition_point(|other| other.ranked_score < row.ranked_score) as u32,
            user: row.user.clone(),
            score: daily::ranked(measure, row.ranked_score),
            solve_time_ms: row.solve_time_ms,
            mistakes: row.mistakes.unwrap_or(0),
        };
        Ok(rows.iter().map(entry).collect())
    }

    /// It reads all of the day's attempts, and their users.
    pub async fn daily_standing(&self, attempt: &Attempt) -> Fallible<Option<DailyStanding>> {
        let sql = "SELECT count(*) AS players,
                iif(max(user_id = ?3 AND is_withheld = 0 AND ranked_score IS NOT NULL),
                    1 + count(*) FILTER (WHERE is_withheld = 0 AND ranked_score < ?4), NULL) AS place
            FROM daily_attempts CROSS JOIN users ON id = user_id
            WHERE day = ?1 AND game = ?2 AND finished = 1 AND status = 'active' AND kind != 'bot'";
        self.first(sql, json!([attempt.day, attempt.game, attempt.user_id, attempt.ranked_score])).await
    }

    /// The days of `range` on which the user has played that game's daily.
    pub async fn daily_calendar(
        &self,
        user_id: &UserId,
        game: &GameId,
        range: (u64, u64),
    ) -> Fallible<BTreeMap<u64, DailyState>> {
        let attempts = self.daily_attempts(user_id, range).await?;
        let of_game = attempts.iter().filter(|attempt| attempt.game == *game);
        let mut days: BTreeMap<u64, DailyState> =
            of_game.map(|attempt| (attempt.day, attempt.state())).collect();
        let sql = "SELECT day FROM late_dailies WHERE user_id = ?1 AND game = ?2 AND day BETWEEN ?3 AND ?4";
        for DayRow { day } in self.all(sql, json!([user_id, game, range.0, range.1])).await? {
            if days.get(&day) != Some(&DailyState::Done) {
                days.insert(day, DailyState::DoneLate);
            }
        }
        Ok(days)
    }

    /// In order. It reads all of the user's attempts.
    pub async fn days_with_a_score(&self, user_id: &UserId) -> Fallible<Vec<u64>> {
        let sql = "SELECT DISTINCT day FROM daily_attempts INDEXED BY daily_attempts_by_user
            WHERE user_id = ?1 AND ranked_score IS NOT NULL ORDER BY day";
        let rows: Vec<DayRow> = self.all(sql, json!([user_id])).await?;
        Ok(rows.into_iter().map(|row| row.day).collect())
    }
}
