//! The scheduled sweep. Each job takes one bounded batch, oldest first; a backlog waits for the next run.

use serde::{Deserialize, Serialize};
use worker::{D1Database, D1PreparedStatement, Result, wasm_bindgen::JsValue};

/// Each room costs a subrequest and a query, and the Free plan allows a run 50 queries.
const ROOMS_PER_RUN: u32 = 40;
const ROWS_PER_RUN: u32 = 200;

/// The assignments that strip a user of personal data. The new name is under the prefix that nobody can register.
pub const ERASE_USER: &str =
    "status = 'erased', username = 'guest-gone-' || id, display_name = 'Former player',
    email = NULL, email_key = NULL, password_hash = NULL, recovery_hash = NULL, is_admin = 0,
    token_epoch = token_epoch + 1";

/// A room's answer to being asked to expire. It alone knows whether it is idle.
#[derive(Debug, Serialize, Deserialize)]
pub enum RoomFate {
    Gone,
    Alive { active_at: u64 },
}

/// All in milliseconds.
pub struct Times {
    pub now: u64,
    pub room_lifetime: u64,
    pub session_lifetime: u64,
}

/// Removes the rooms that have expired, and returns how many.
pub async fn sweep_rooms(
    db: &D1Database,
    times: &Times,
    expire: impl AsyncFn(&str) -> Option<RoomFate>,
) -> Result<usize> {
    #[derive(Deserialize)]
    struct Row {
        id: String,
    }
    let idle_since = times.now.saturating_sub(times.room_lifetime);
    let query = batch_before(
        db,
        "SELECT id FROM rooms WHERE active_at <= ?1 ORDER BY active_at LIMIT ?2",
        idle_since,
        ROOMS_PER_RUN,
    )?;

    let (mut updates, mut removed) = (Vec::new(), 0);
    for Row { id } in query.all().await?.results()? {
        // A room that is idle but must stay, or did not answer, goes to the back, so that it cannot block the rest.
        let active_at = match expire(&id).await {
            Some(RoomFate::Gone) => {
                updates.push(db.prepare("DELETE FROM rooms WHERE id = ?1").bind(&[id.into()])?);
                removed += 1;
                continue;
            }
            Some(RoomFate::Alive { active_at }) => active_at.max(idle_since),
            None => idle_since,
        };
        updates.push(
            db.prepare("UPDATE rooms SET active_at = ?2 WHERE id = ?1")
                .bind(&[id.into(), millis(active_at)])?,
        );
    }
    if !updates.is_empty() {
        db.batch(updates).await?;
    }
    Ok(removed)
}

/// Deletes expired sessions and reset links, and returns how many.
pub async fn sweep_credentials(db: &D1Database, times: &Times) -> Result<usize> {
    let mut removed = 0;
    for table in ["sessions", "ended_sessions", "password_resets"] {
        let sql = format!(
            "DELETE FROM {table} WHERE token_hash IN
             (SELECT token_hash FROM {table} WHERE expires_at <= ?1 ORDER BY expires_at LIMIT ?2)"
        );
        removed += rows_changed(batch_before(db, &sql, times.now, ROWS_PER_RUN)?).await?;
    }
    Ok(removed)
}

/// Deletes expired challenges, and returns how many.
pub async fn sweep_challenges(db: &D1Database, times: &Times) -> Result<usize> {
    let sql = "DELETE FROM challenges WHERE id IN (SELECT id FROM challenges WHERE expires_at <= ?1 ORDER BY expires_at LIMIT ?2)";
    rows_changed(batch_before(db, sql, times.now, ROWS_PER_RUN)?).await
}

/// Erases the guests who have no session left to come back with, and returns how many.
pub async fn sweep_guests(db: &D1Database, times: &Times) -> Result<usize> {
    let sql = format!(
        "UPDATE users SET {ERASE_USER} WHERE id IN
         (SELECT id FROM users AS guest WHERE kind = 'guest' AND status = 'active' AND seen_at <= ?1
            AND NOT EXISTS (SELECT 1 FROM sessions WHERE user_id = guest.id)
          ORDER BY seen_at LIMIT ?2)"
    );
    rows_changed(batch_before(db, &sql, times.now.saturating_sub(times.session_lifetime), ROWS_PER_RUN)?)
        .await
}

fn batch_before(db: &D1Database, sql: &str, cutoff: u64, size: u32) -> Result<D1PreparedStatement> {
    db.prepare(sql).bind(&[millis(cutoff), size.into()])
}

async fn rows_changed(statement: D1PreparedStatement) -> Result<usize> {
    Ok(statement.run().await?.meta()?.and_then(|meta| meta.changes).unwrap_or(0))
}

/// D1 takes no BigInt.
fn millis(time: u64) -> JsValue {
    JsValue::from_f64(time as f64)
}
