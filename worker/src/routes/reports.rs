//! A player's report to the site's owner.

use protocol::{ApiError, ErrorCode, ReportReason, ReportRequest};

use crate::{
    auth::fields,
    db::reports::NewReport,
    failure::Failure,
    http::Call,
    platform::now,
    reply::{self, Reply},
};

pub async fn file(call: &Call) -> Reply {
    let reporter = call.account().await?;
    let ReportRequest { username, reason, match_id, note } = call.json()?;
    if reason == ReportReason::Timing {
        return Err(ApiError::invalid("reason", "must be name or cheating").into());
    }
    let note = fields::note("note", note.as_deref().unwrap_or_default())?;
    let db = call.db()?;
    let nobody = || Failure::new(ErrorCode::NotFound, "Nobody has that username.");
    let subject = db.user_by_name(username.trim()).await?.ok_or_else(nobody)?;
    if let Some(match_id) = &match_id {
        let players = db.archived_match(match_id).await?.map(|archive| archive.players).unwrap_or_default();
        if players.iter().all(|player| player.user_id != subject.id) {
            return Err(ApiError::invalid("match_id", "must be a finished match that they played in").into());
        }
    }
    call.limit_report(&reporter.id).await?;
    let report = NewReport {
        reporter_id: &reporter.id,
        subject_id: &subject.id,
        reason,
        match_id: match_id.as_deref(),
        note,
    };
    db.add_report(report, now()).await?;
    reply::no_content()
}
