//! Telling a spent daily allowance from any other fault.

use protocol::{ApiError, DailyAllowance, ErrorCode};
use room::time::{Millis, SECOND, until_midnight};

/// The allowance that the platform's error speaks of, if any.
pub fn recognise(cause: &str) -> Option<DailyAllowance> {
    let cause = cause.to_lowercase();
    if !cause.contains("free tier") {
        return None;
    }
    let is_d1 = cause.contains("d1's");
    Some(match (is_d1, cause.contains("read"), cause.contains("writ")) {
        (true, _, true) => DailyAllowance::D1RowsWritten,
        (true, ..) => DailyAllowance::D1RowsRead,
        (false, _, true) => DailyAllowance::ObjectRowsWritten,
        (false, true, _) => DailyAllowance::ObjectRowsRead,
        _ if cause.contains("duration") => DailyAllowance::ObjectTime,
        _ => DailyAllowance::ObjectRequests,
    })
}

pub fn refusal(allowance: DailyAllowance, now: Millis) -> ApiError {
    let name = match allowance {
        DailyAllowance::WorkerRequests => "Worker requests",
        DailyAllowance::KvReads => "KV reads",
        DailyAllowance::KvWrites => "KV writes",
        DailyAllowance::D1RowsRead => "D1 rows read",
        DailyAllowance::D1RowsWritten => "D1 rows written",
        DailyAllowance::ObjectRowsRead => "Durable Object rows read",
        DailyAllowance::ObjectRowsWritten => "Durable Object rows written",
        DailyAllowance::ObjectRequests => "Durable Object requests",
        DailyAllowance::ObjectTime => "Durable Object time",
    };
    let detail =
        format!("The site has spent the Free plan's daily allowance of {name}. It renews at 00:00 UTC.");
    let seconds_left = until_midnight(now).div_ceil(SECOND) as u32;
    ApiError { spent_allowance: Some(allowance), ..ApiError::new(ErrorCode::Unavailable, detail) }
        .retry_after(seconds_left)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_allowance_is_known_by_the_platforms_words() {
        use DailyAllowance::*;
        for (cause, expected) in [
            ("D1_ERROR: Your account has exceeded D1's free tier daily row read limit.", Some(D1RowsRead)),
            ("Your account has exceeded D1's free tier daily row write limit.", Some(D1RowsWritten)),
            ("Exceeded allowed rows read in Durable Objects free tier.", Some(ObjectRowsRead)),
            ("Exceeded allowed rows written in Durable Objects free tier.", Some(ObjectRowsWritten)),
            ("Exceeded allowed volume of requests in Durable Objects free tier.", Some(ObjectRequests)),
            ("Exceeded allowed duration in Durable Objects free tier.", Some(ObjectTime)),
            ("D1_ERROR: Network connection lost.", None),
        ] {
            assert_eq!(recognise(cause), expected, "{cause}");
        }
    }
}
