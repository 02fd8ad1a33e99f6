use protocol::{EndReason, Seat};

use super::Match;
use crate::report::{Forfeit, MatchReport, SeatReport};

impl Match {
    pub fn report(&self) -> MatchReport {
        let seats = self.seats().map(|seat| self.report_on(seat)).collect();
        MatchReport { match_id: self.deal.id.clone(), is_over: !self.is_running(), seats }
    }

    fn report_on(&self, seat: Seat) -> SeatReport {
        let reason = self.result.as_ref().map(|result| result.reason);
        let performance = self.game.performance(seat, reason.unwrap_or(EndReason::RoundOver));
        let moves = self.moves_made(seat) as u32;
        let mut places = self.result.iter().flat_map(|result| &result.places);
        let owes_move = self.game.to_move() == Some(seat);
        let forfeit = match reason {
            _ if places.any(|place| place.seat == seat && place.abandoned) => Some(Forfeit::Abandoned),
            _ if self.resigned.contains(&seat) => Some(Forfeit::Resigned),
            Some(EndReason::TimeUp) if owes_move => Some(Forfeit::OutOfTime),
            Some(EndReason::RoundOver) if owes_move && moves == 0 => Some(Forfeit::NeverMoved),
            _ => None,
        };
        SeatReport {
            moves,
            score: performance.score,
            merit: performance.merit,
            progress: self.game.progress(seat),
            solve_time_ms: self.solve_time(seat),
            forfeit,
        }
    }
}
