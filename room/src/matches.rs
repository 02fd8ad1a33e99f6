//! One match, whatever its game: the countdown, the clock, resignations and the result.

use std::collections::HashMap;

use protocol::{
    ApiError, BoardState, EndReason, ErrorCode, GameSetup, MatchEnd, MatchId, MatchPlayer, MatchStatus, Mode,
    Move, MoveId, MoveResult, Named, Seq, ServerMessage,
};
use serde::{Deserialize, Serialize};

use crate::{
    Channel, RawEvent,
    games::{self, BotTurn, Rules, Sight},
    lobby::unrated_reason,
    log::{Announcement, Audience, encode},
    result,
    time::{Millis, to_seconds},
};

/// All that is fixed when a match starts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Deal {
    pub id: MatchId,
    pub mode: Mode,
    pub players: Vec<MatchPlayer>,
    pub setup: GameSetup,
    pub starts_at: Millis,
    pub bot_seed: u64,
    /// Until then, others may not see the boards even after the end.
    pub sealed_until: Option<Millis>,
}

/// A counted move, or a resignation if there is no `play`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Step {
    pub at: Millis,
    pub seat: usize,
    pub play: Option<Move>,
    label: Option<Label>,
}

/// The name that a client gave its move, and the event that answered it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Label {
    pub move_id: MoveId,
    pub seq: Seq,
}

/// Enough to play a match again, up to where it stands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct History {
    deal: Deal,
    counting_down: bool,
    steps: Vec<Step>,
    result: Option<MatchEnd>,
    delivered: bool,
}

/// Seats count from 0 here and in the games, and from 1 on the wire.
pub(crate) struct Match {
    pub deal: Deal,
    rules: Box<dyn Rules>,
    pub steps: Vec<Step>,
    resigned: Vec<bool>,
    pub counting_down: bool,
    pub result: Option<MatchEnd>,
    /// Whether the result has reached the database.
    pub delivered: bool,
    answers: HashMap<(usize, MoveId), (Seq, ServerMessage)>,
}

impl Match {
    pub fn new(deal: Deal) -> Result<Self, ApiError> {
        Ok(Self {
            rules: games::begin(&deal)?,
            steps: Vec::new(),
            resigned: vec![false; deal.players.len()],
            counting_down: true,
            result: None,
            delivered: false,
            answers: HashMap::new(),
            deal,
        })
    }

    pub fn restore(
        History { deal, counting_down, steps, result, delivered }: History,
    ) -> Result<Self, ApiError> {
        let mut restored = Self { counting_down, delivered, ..Self::new(deal)? };
        for Step { at, seat, play, label } in steps {
            match play {
                Some(play) => restored.play(seat, play, label, at)?,
                None => restored.resign(seat, at)?,
            };
        }
        Ok(Self { result, ..restored })
    }

    pub fn history(&self) -> History {
        let Self { deal, counting_down, steps, result, delivered, .. } = self;
        History {
            deal: deal.clone(),
            counting_down: *counting_down,
            steps: steps.clone(),
            result: result.clone(),
            delivered: *delivered,
        }
    }

    /// The answer that the seat's move of this name got, if it was played.
    pub fn answer_to(&self, seat: usize, move_id: &MoveId) -> Option<RawEvent> {
        self.answers.get(&(seat, move_id.clone())).map(|(seq, answer)| encode(*seq, answer.clone()))
    }

    pub fn is_running(&self) -> bool {
        self.result.is_none()
    }

    pub fn seat_of(&self, user_id: &str) -> Option<usize> {
        self.deal.players.iter().position(|player| player.user_id == user_id)
    }

    /// Whether this seat can still change the result.
    pub fn is_playing(&self, seat: usize) -> bool {
        self.is_running() && !self.resigned[seat] && self.rules.is_playing(seat)
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.rules.deadline().filter(|_| self.is_running())
    }

    /// The built-in bot that moves next: when, and from which seat.
    pub fn next_bot(&self) -> Option<(Millis, usize)> {
        let playing =
            (0..self.deal.players.len()).filter(|&seat| !self.counting_down && self.is_playing(seat));
        playing.filter_map(|seat| Some((self.rules.bot_moves_at(&self.bot_turn(seat)?)?, seat))).min()
    }

    pub fn bot_move(&self, seat: usize) -> Option<Move> {
        self.rules.bot_move(&self.bot_turn(seat)?)
    }

    fn bot_turn(&self, seat: usize) -> Option<BotTurn> {
        let level = self.deal.players[seat].bot_level?;
        let own_steps = self.steps.iter().filter(|step| step.seat == seat);
        let (moves_made, last_moved_at) =
            own_steps.fold((0, self.deal.starts_at), |(count, _), step| (count + 1, step.at));
        let seed = self.deal.bot_seed.wrapping_add((seat as u64) << 32 | moves_made);
        Some(BotTurn { seat, level, seed, last_moved_at })
    }

    /// Shows everyone the match as it stands at `at`, with the boards if the countdown is over.
    pub fn present(&mut self, at: Millis) -> Vec<Announcement> {
        self.counting_down = at < self.deal.starts_at;
        let people = self.deal.players.iter().enumerate().filter(|(_, player)| player.bot_level.is_none());
        let spectators =
            Audience::AllBut(self.deal.players.iter().map(|player| player.user_id.clone()).collect());
        let mut announcements: Vec<_> = people
            .map(|(seat, player)| (Some(seat), Audience::Only(player.user_id.clone())))
            .chain([(None, spectators)])
            .map(|(seat, audience)| {
                self.announce(audience, ServerMessage::BoardState(Box::new(self.view(seat, at))))
            })
            .collect();
        if !self.counting_down {
            // A board can be dead on arrival.
            announcements.extend(self.end_if_over(at));
        }
        announcements
    }

    /// The first announcement is the mover's answer. A refusal changes nothing.
    pub fn play(
        &mut self,
        seat: usize,
        play: Move,
        label: Option<Label>,
        at: Millis,
    ) -> Result<Vec<Announcement>, ApiError> {
        self.refuse_if_out(seat)?;
        if self.counting_down {
            return Err(ApiError::new(ErrorCode::NotStarted, "The countdown is still running."));
        }
        let played = self.rules.play(seat, &play, &self.deal.players[seat], at)?;

        let mover = Audience::Only(self.deal.players[seat].user_id.clone());
        let move_id = label.as_ref().map(|label| label.move_id.clone());
        let answer = ServerMessage::MoveResult(Box::new(MoveResult { move_id, outcome: played.outcome }));
        self.answers
            .extend(label.clone().map(|Label { move_id, seq }| ((seat, move_id), (seq, answer.clone()))));
        self.steps.push(Step { at, seat, play: Some(played.play), label });

        let mut announcements = vec![self.announce(mover, answer)];
        announcements
            .extend(played.news.into_iter().map(|message| self.announce(Audience::Everyone, message)));
        announcements.extend(self.end_if_over(at));
        Ok(announcements)
    }

    pub fn resign(&mut self, seat: usize, at: Millis) -> Result<Vec<Announcement>, ApiError> {
        self.refuse_if_out(seat)?;
        self.resigned[seat] = true;
        self.steps.push(Step { at, seat, play: None, label: None });
        let MatchPlayer { user_id, username, .. } = self.deal.players[seat].clone();
        let news =
            self.announce(Audience::Everyone, ServerMessage::PlayerResigned(Named { user_id, username }));
        Ok([news].into_iter().chain(self.end_if_over(at)).collect())
    }

    fn refuse_if_out(&self, seat: usize) -> Result<(), ApiError> {
        match self.resigned.get(seat) {
            _ if !self.is_running() => Err(match_over()),
            Some(false) => Ok(()),
            _ => Err(ApiError::new(ErrorCode::OutOfMatch, "You have resigned from this match.")),
        }
    }

    fn end_if_over(&mut self, at: Millis) -> Option<Announcement> {
        let staying = self.resigned.iter().filter(|&&resigned| !resigned).count();
        let abandoned = staying < self.resigned.len().min(2);
        let reason = if abandoned { EndReason::Resigned } else { self.rules.ending(&self.resigned)? };
        Some(self.end(reason, at))
    }

    pub fn end(&mut self, reason: EndReason, at: Millis) -> Announcement {
        let standings: Vec<_> =
            (0..self.resigned.len()).map(|seat| self.rules.standing(seat, reason)).collect();
        let result = result::decide(&self.deal, &standings, &self.resigned, reason, at);
        self.result = Some(result.clone());
        self.counting_down = false;
        self.announce(Audience::Everyone, ServerMessage::MatchEnd(result))
    }

    fn announce(&self, audience: Audience, message: ServerMessage) -> Announcement {
        Announcement { channel: Channel::Match(self.deal.id.clone()), audience, message }
    }

    /// The one place that decides which boards a viewer may see.
    fn sight(&self, seat: Option<usize>, now: Millis) -> Sight {
        let sealed = self.deal.sealed_until.is_some_and(|until| now < until);
        let over = !self.is_running();
        Sight { seat, own_board: seat.is_some() && !self.counting_down, all_boards: over && !sealed, over }
    }

    pub fn view(&self, seat: Option<usize>, now: Millis) -> BoardState {
        let Deal { id, mode, players, starts_at, .. } = &self.deal;
        let resigned = players.iter().zip(&self.resigned).filter(|(_, resigned)| **resigned);
        BoardState {
            match_id: id.clone(),
            mode: *mode,
            unrated_reason: match players.len() {
                1 => Some("Solo matches are never rated.".to_owned()),
                _ => unrated_reason(*mode, players.iter().map(|player| player.kind)),
            },
            your_seat: seat.map(|seat| players[seat].seat),
            status: if self.is_running() { MatchStatus::Active } else { MatchStatus::Finished },
            counting_down: self.counting_down,
            result: self.result.clone(),
            started_at: to_seconds(*starts_at),
            server_time: to_seconds(now),
            deadline: self.deadline().map(to_seconds),
            players: players.clone(),
            resigned_user_ids: resigned.map(|(player, _)| player.user_id.clone()).collect(),
            view: self.rules.view(self.sight(seat, now), players),
        }
    }
}

pub(crate) fn match_over() -> ApiError {
    ApiError::new(ErrorCode::MatchFinished, "This match is over.")
}
