//! Players' reports, and the server's own timing marks. Closing one removes it.

use protocol::{CONSOLE_PAGE_SIZE, MatchId, Place, Report, ReportReason, UserId};
use room::{
    ArchivedMatch,
    time::{Millis, from_seconds, iso8601},
};
use serde::Deserialize;
use serde_json::json;

use super::{Db, Statement, admin_log::NewEntry, people::user_among};
use crate::failure::Fallible;

pub struct NewReport<'a> {
    pub reporter_id: &'a UserId,
    pub subject_id: &'a UserId,
    pub reason: ReportReason,
    pub match_id: Option<&'a str>,
    pub note: &'a str,
}

#[derive(Deserialize)]
struct Row {
    id: u32,
    created_at: Millis,
    reason: ReportReason,
    subject_id: UserId,
    reporter_id: Option<UserId>,
    match_id: Option<MatchId>,
    note: String,
    solve_time_ms: Option<u32>,
    moves: Option<u32>,
}

pub(super) fn mark_timing(archive: &ArchivedMatch, place: &Place) -> Statement {
    let sql = "INSERT INTO reports (created_at, reason, subject_id, match_id, solve_time_ms, moves)
               VALUES (?1, 'timing', ?2, ?3, ?4, ?5)";
    let (result, moves) = (&archive.result, archive.moves_made(place.seat));
    (sql, json!([from_seconds(result.ended_at), place.user_id, result.match_id, place.solve_time_ms, moves]))
}

impl Db {
    pub async fn add_report(&self, report: NewReport<'_>, now: Millis) -> Fallible<()> {
        let NewReport { reporter_id, subject_id, reason, match_id, note } = report;
        let sql =
            "INSERT OR REPLACE INTO reports (created_at, reason, subject_id, reporter_id, match_id, note)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6)";
        self.run(sql, json!([now, reason, subject_id, reporter_id, match_id, note])).await
    }

    pub async fn reports(&self, before: u32) -> Fallible<Vec<Report>> {
        let sql = "SELECT * FROM reports WHERE id < ?1 ORDER BY id DESC LIMIT ?2";
        self.with_names(self.all(sql, json!([before, CONSOLE_PAGE_SIZE])).await?).await
    }

    pub async fn reports_by(&self, reporter_id: &UserId) -> Fallible<Vec<Report>> {
        self.with_names(self.all("SELECT * FROM reports WHERE reporter_id = ?1", json!([reporter_id])).await?)
            .await
    }

    pub async fn report(&self, id: u32) -> Fallible<Option<Report>> {
        Ok(self.with_names(self.all("SELECT * FROM reports WHERE id = ?1", json!([id])).await?).await?.pop())
    }

    /// Closing a timing mark lets its solve into the daily table.
    pub async fn close_report(&self, report: &Report, entry: NewEntry<'_>) -> Fallible<()> {
        let mut change = vec![("DELETE FROM reports WHERE id = ?1", json!([report.id]))];
        if let (ReportReason::Timing, Some(match_id)) = (report.reason, &report.match_id)
            && let Some(archive) = self.archived_match(match_id).await?
            && let Some(day) = archive.daily_day()
        {
            let sql = "UPDATE daily_attempts SET is_withheld = 0 WHERE day = ?1 AND game = ?2 AND user_id = ?3 AND match_id = ?4";
            change.push((sql, json!([day, archive.setup.game, report.subject.id, match_id])));
        }
        self.logged(entry, change).await
    }

    async fn with_names(&self, rows: Vec<Row>) -> Fallible<Vec<Report>> {
        let ids = rows.iter().flat_map(|row| [Some(&row.subject_id), row.reporter_id.as_ref()]).flatten();
        let users = self.present_users(ids.collect()).await?;
        let report = |row: Row| {
            Some(Report {
                id: row.id,
                created_at: iso8601(row.created_at),
                reason: row.reason,
                subject: user_among(&users, Some(&row.subject_id))?,
                reporter: user_among(&users, row.reporter_id.as_ref()),
                match_id: row.match_id,
                note: row.note,
                solve_time_ms: row.solve_time_ms,
                moves: row.moves,
            })
        };
        Ok(rows.into_iter().filter_map(report).collect())
    }
}
