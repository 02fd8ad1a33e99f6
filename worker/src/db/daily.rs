use protocol::{MatchId, User, UserId};
use room::{
    ArchivedMatch,
    time::{DAY, Millis},
};
use serde::Deserialize;
use serde_json::json;
use sudoku_online::{DailyAttempt, DailyEntry, server::SolvedPuzzle};

use super::Db;
use crate::failure::Fallible;

const TABLE_LENGTH: u32 = 50;

#[derive(Clone, Deserialize)]
pub struct Attempt {
    pub user_id: UserId,
    pub match_id: MatchId,
    pub started_at: Millis,
    finished: u8,
    solve_time_ms: Option<u32>,
    is_withheld: u8,
}

impl Attempt {
    pub fn is_finished(&self) -> bool {
        self.finished != 0
    }

    pub fn public(self, viewer: Option<&UserId>) -> DailyAttempt {
        DailyAttempt {
            under_another_name: viewer != Some(&self.user_id),
            finished: self.is_finished(),
            is_withheld: self.is_withheld != 0,
            match_id: self.match_id,
            solve_time_ms: self.solve_time_ms,
        }
    }
}

/// `None` unless the match was a daily puzzle, which is sealed until its day is over.
pub(super) fn day_of_puzzle(archive: &ArchivedMatch) -> Option<u64> {
    archive.sealed_until.map(|until| (until - 1) / DAY)
}

impl Db {
    pub async fn daily_puzzle(&self, day: u64) -> Fallible<Option<SolvedPuzzle>> {
        self.first("SELECT * FROM daily_puzzles WHERE day = ?1", json!([day])).await
    }

    /// Returns the day's puzzle, which is another if someone else was first.
    pub async fn offer_daily_puzzle(
        &self,
        day: u64,
        puzzle: &SolvedPuzzle,
    ) -> Fallible<Option<SolvedPuzzle>> {
        let sql = "INSERT INTO daily_puzzles (day, difficulty, givens, solution) VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT (day) DO UPDATE SET day = day RETURNING *";
        self.first(sql, json!([day, puzzle.difficulty, puzzle.givens, puzzle.solution])).await
    }

    pub async fn daily_attempt(&self, day: u64, user_id: &UserId) -> Fallible<Option<Attempt>> {
        self.first("SELECT * FROM daily_attempts WHERE day = ?1 AND user_id = ?2", json!([day, user_id]))
            .await
    }

    /// The attempt that the user began as that match, also if it has since passed to their heir.
    pub async fn daily_attempt_begun_by(
        &self,
        day: u64,
        user_id: &str,
        match_id: &str,
    ) -> Fallible<Option<Attempt>> {
        let sql = "SELECT * FROM daily_attempts
                   WHERE day = ?1 AND user_id IN (?2, (SELECT heir_id FROM heirs WHERE guest_id = ?2)) AND match_id = ?3";
        self.first(sql, json!([day, user_id, match_id])).await
    }

    /// Returns the user's attempt, which is another if they already had one.
    pub async fn claim_daily_attempt(
        &self,
        day: u64,
        user_id: &UserId,
        match_id: &str,
        now: Millis,
    ) -> Fallible<Option<Attempt>> {
        let sql = "INSERT INTO daily_attempts (day, user_id, match_id, started_at) VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT (day, user_id) DO UPDATE SET finished = finished RETURNING *";
        self.first(sql, json!([day, user_id, match_id, now])).await
    }

    pub async fn daily_table(&self, day: u64) -> Fallible<Vec<DailyEntry>> {
        #[derive(Deserialize)]
        struct Row {
            #[serde(flatten)]
            user: User,
            solve_time_ms: u32,
            mistakes: u32,
        }
        let sql = "SELECT id, username, display_name, kind, solve_time_ms, mistakes
                   FROM daily_attempts CROSS JOIN users ON id = user_id
                   WHERE day = ?1 AND solve_time_ms IS NOT NULL AND is_withheld = 0 AND status = 'active' AND kind != 'bot'
                   ORDER BY solve_time_ms LIMIT ?2";
        let rows: Vec<Row> = self.all(sql, json!([day, TABLE_LENGTH])).await?;
        let entry = |(rank, row): (u32, Row)| DailyEntry {
            rank,
            user: row.user,
            solve_time_ms: row.solve_time_ms,
            mistakes: row.mistakes,
        };
        Ok((1..).zip(rows).map(entry).collect())
    }
}
