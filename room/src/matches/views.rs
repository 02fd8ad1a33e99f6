//! A match as each viewer may see it.

use protocol::{BoardState, Ends, Finisher, MatchStatus, Seat, ServerMessage};

use super::Match;
use crate::{
    deal::Deal,
    eligibility::unrated_reason,
    game::Visibility,
    log::{Announcement, Audience},
    time::{Millis, to_seconds},
};

impl Match {
    /// Each player's view, and one for all who watch.
    pub fn announce_views(&self, at: Millis) -> Vec<Announcement> {
        let people = self.deal.players.iter().filter(|player| player.is_live_person());
        let mut announcements: Vec<Announcement> =
            people.map(|player| self.show_board_to(player.seat, at)).collect();
        let player_ids = self.deal.players.iter().map(|player| player.user_id.clone()).collect();
        announcements.push(self.announce(
            Audience::AllBut(player_ids),
            ServerMessage::BoardState(Box::new(self.view(None, at))),
        ));
        announcements
    }

    /// Those who have finished watch the rest.
    pub(super) fn show_boards_to_finishers(&self, at: Millis) -> Vec<Announcement> {
        let finishers = self.finished.iter().map(|&(seat, _)| self.player(seat));
        finishers
            .filter(|player| player.is_live_person())
            .map(|player| self.show_board_to(player.seat, at))
            .collect()
    }

    fn show_board_to(&self, seat: Seat, at: Millis) -> Announcement {
        let audience = Audience::Only(self.player(seat).user_id.clone());
        self.announce(audience, ServerMessage::BoardState(Box::new(self.view(Some(seat), at))))
    }

    pub(super) fn finisher(&self, seat: Seat) -> Option<Finisher> {
        Some(Finisher { user_id: self.player(seat).user_id.clone(), solve_time_ms: self.solve_time(seat)? })
    }

    /// A board that all share has no hidden part, so a sealed one cannot be watched at all.
    pub fn is_closed_to_spectators(&self) -> bool {
        self.deal.sealed_until.is_some() && !self.listing.is_race()
    }

    /// The one place that decides which boards a viewer may see.
    fn visibility(&self, seat: Option<Seat>, now: Millis) -> Visibility {
        let sealed = self.deal.sealed_until.is_some_and(|until| now < until);
        let match_over = !self.is_running();
        let has_finished = seat.and_then(|seat| self.solve_time(seat)).is_some();
        Visibility {
            seat,
            own_board: seat.is_some() && !self.counting_down,
            all_boards: (match_over || has_finished) && !sealed,
            match_over,
        }
    }

    pub fn view(&self, seat: Option<Seat>, now: Millis) -> BoardState {
        let Deal { id, mode, players, setup, starts_at, .. } = &self.deal;
        let resigned = players.iter().filter(|player| self.resigned.contains(&player.seat));
        let at_end = self.result.as_ref().and_then(|result| result.unrated_code);
        let unrated_code = at_end.or(self.deal.unrated_code());
        let finishers = self.finished.iter().filter(|_| self.deal.ends == Ends::All);
        BoardState {
            match_id: id.clone(),
            mode: *mode,
            unrated_reason: unrated_code.map(unrated_reason),
            unrated_code,
            your_seat: seat,
            status: if self.is_running() { MatchStatus::Active } else { MatchStatus::Finished },
            counting_down: self.counting_down,
            result: self.result.clone(),
            started_at: to_seconds(*starts_at),
            server_time: to_seconds(now),
            deadline: self.deadline().map(to_seconds),
            players: players.clone(),
            resigned_user_ids: resigned.map(|player| player.user_id.clone()).collect(),
            away: self.away_players(),
            ends: self.deal.ends,
            finishers: finishers.filter_map(|&(seat, _)| self.finisher(seat)).collect(),
            occasion: self.deal.occasion.clone(),
            carried: self
                .deal
                .leg
                .as_ref()
                .map(|_| self.deal.carried().iter().map(|carried| carried.score).collect()),
            is_slow: self.deal.slow_turn.is_some(),
            ghosts: self.script.tracks.clone(),
            paused_at: self.paused_at.map(to_seconds),
            game: setup.game.clone(),
            view: self.game.view(self.visibility(seat, now), players),
        }
    }
}
