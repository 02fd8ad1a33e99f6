//! One match, whatever its game: the countdown, the clock, resignations and the result.

use std::collections::HashMap;

use protocol::{
    ApiError, BoardState, EndReason, ErrorCode, GameData, MatchEnd, MatchPlayer, MatchStatus, MoveId,
    MoveResult, Named, Seat, Seq, ServerMessage, UserId,
};
use serde::{Deserialize, Serialize};

use crate::{
    any_game::AnyMatch,
    deal::Deal,
    eligibility::unrated_reason,
    game::{BotTurn, Performance, Visibility},
    game_list::GameList,
    log::{Announcement, Audience, Channel, RawEvent, encode},
    result, seat_index,
    time::{Millis, to_seconds},
};

/// A counted move, or a resignation if there is no `play`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Step {
    pub at: Millis,
    #[serde(with = "seat_index")]
    pub seat: Seat,
    pub play: Option<GameData>,
    label: Option<MoveLabel>,
    /// The move as the archive keeps it. Playing the step again works it out anew.
    #[serde(skip)]
    pub packed: Vec<u8>,
}

/// The name that a client gave its move, and the event that answered it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct MoveLabel {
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

pub(crate) struct Match {
    pub deal: Deal,
    game: Box<dyn AnyMatch>,
    pub steps: Vec<Step>,
    resigned: Vec<Seat>,
    pub counting_down: bool,
    pub result: Option<MatchEnd>,
    /// Whether the result has left the outbox.
    pub delivered: bool,
    answers: HashMap<(Seat, MoveId), (Seq, ServerMessage)>,
}

impl Match {
    pub fn new(deal: Deal, games: GameList) -> Result<Self, ApiError> {
        let listing = games.find(&deal.setup.game)?;
        Ok(Self {
            game: listing.begin(&deal.setup.fields, deal.players.len(), deal.starts_at)?,
            steps: Vec::new(),
            resigned: Vec::new(),
            counting_down: true,
            result: None,
            delivered: false,
            answers: HashMap::new(),
            deal,
        })
    }

    pub fn restore(history: History, games: GameList) -> Result<Self, ApiError> {
        let mut restored = Self::new(history.deal, games)?;
        restored.counting_down = history.counting_down;
        restored.delivered = history.delivered;
        for step in history.steps {
            match step.play {
                Some(play) => restored.play(step.seat, &play, step.label, step.at)?,
                None => restored.resign(step.seat, step.at)?,
            };
        }
        restored.result = history.result;
        Ok(restored)
    }

    pub fn history(&self) -> History {
        History {
            deal: self.deal.clone(),
            counting_down: self.counting_down,
            steps: self.steps.clone(),
            result: self.result.clone(),
            delivered: self.delivered,
        }
    }

    /// The answer that the seat's move of this name got, if it was played.
    pub fn answer_to(&self, seat: Seat, move_id: &MoveId) -> Option<RawEvent> {
        let (seq, answer) = self.answers.get(&(seat, move_id.clone()))?;
        Some(encode(*seq, answer.clone()))
    }

    pub fn is_running(&self) -> bool {
        self.result.is_none()
    }

    pub fn awaits_delivery(&self) -> bool {
        !self.is_running() && !self.delivered
    }

    pub fn seat_of(&self, user_id: &UserId) -> Option<Seat> {
        self.deal.players.iter().find(|player| player.user_id == *user_id).map(|player| player.seat)
    }

    pub fn player(&self, seat: Seat) -> &MatchPlayer {
        &self.deal.players[seat.index()]
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.deal.players.len())
    }

    /// Whether this seat can still change the result.
    pub fn is_playing(&self, seat: Seat) -> bool {
        self.is_running() && !self.resigned.contains(&seat) && self.game.is_playing(seat)
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.game.deadline().filter(|_| self.is_running())
    }

    /// The built-in bot that moves next: when, and from which seat.
    pub fn next_bot(&self) -> Option<(Millis, Seat)> {
        if self.counting_down {
            return None;
        }
        let turns = self.seats().filter(|&seat| self.is_playing(seat)).filter_map(|seat| self.bot_turn(seat));
        turns.filter_map(|turn| Some((self.game.bot_moves_at(&turn)?, turn.seat))).min()
    }

    pub fn bot_move(&self, seat: Seat) -> Option<GameData> {
        self.game.bot_move(&self.bot_turn(seat)?)
    }

    fn bot_turn(&self, seat: Seat) -> Option<BotTurn> {
        let level = self.player(seat).bot_level?;
        let mut own_steps = self.steps.iter().filter(|step| step.seat == seat);
        let moves_made = own_steps.clone().count() as u64;
        let last_moved_at = own_steps.next_back().map_or(self.deal.starts_at, |step| step.at);
        let seed = self.deal.bot_seed.wrapping_add(((seat.index() as u64) << 32) | moves_made);
        Some(BotTurn { seat, level, seed, last_moved_at })
    }

    /// Shows everyone the match as it stands at `at`, with the boards if the countdown is over.
    pub fn announce_boards(&mut self, at: Millis) -> Vec<Announcement> {
        self.counting_down = at < self.deal.starts_at;
        let board_for = |seat: Option<Seat>| ServerMessage::BoardState(Box::new(self.view(seat, at)));
        let mut announcements = Vec::new();
        for player in self.deal.players.iter().filter(|player| player.bot_level.is_none()) {
            let audience = Audience::Only(player.user_id.clone());
            announcements.push(self.announce(audience, board_for(Some(player.seat))));
        }
        let player_ids = self.deal.players.iter().map(|player| player.user_id.clone()).collect();
        announcements.push(self.announce(Audience::AllBut(player_ids), board_for(None)));
        if !self.counting_down {
            // A board can have no legal move from the start.
            announcements.extend(self.end_if_over(at));
        }
        announcements
    }

    /// The first announcement is the mover's answer. A refusal changes nothing.
    pub fn play(
        &mut self,
        seat: Seat,
        play: &GameData,
        label: Option<MoveLabel>,
        at: Millis,
    ) -> Result<Vec<Announcement>, ApiError> {
        self.refuse_if_out(seat)?;
        if self.counting_down {
            return Err(ApiError::new(ErrorCode::NotStarted, "The countdown is still running."));
        }
        let mover = &self.deal.players[seat.index()];
        let played = self.game.play(mover, play, at)?;

        let answer = ServerMessage::MoveResult(Box::new(MoveResult {
            move_id: label.as_ref().map(|label| label.move_id.clone()),
            game: self.deal.setup.game.clone(),
            outcome: played.outcome,
        }));
        if let Some(label) = &label {
            self.answers.insert((seat, label.move_id.clone()), (label.seq, answer.clone()));
        }
        self.steps.push(Step { at, seat, play: Some(played.play), label, packed: played.packed });

        let mut announcements = vec![self.announce(Audience::Only(mover.user_id.clone()), answer)];
        for news in played.news {
            announcements.push(self.announce(Audience::Everyone, ServerMessage::News(news)));
        }
        announcements.extend(self.end_if_over(at));
        Ok(announcements)
    }

    pub fn resign(&mut self, seat: Seat, at: Millis) -> Result<Vec<Announcement>, ApiError> {
        self.refuse_if_out(seat)?;
        self.resigned.push(seat);
        self.steps.push(Step { at, seat, play: None, label: None, packed: Vec::new() });
        let news = ServerMessage::PlayerResigned(Named::from(self.player(seat)));
        let mut announcements = vec![self.announce(Audience::Everyone, news)];
        announcements.extend(self.end_if_over(at));
        Ok(announcements)
    }

    fn refuse_if_out(&self, seat: Seat) -> Result<(), ApiError> {
        if !self.is_running() {
            return Err(match_over());
        }
        // Only a damaged record can name a seat that the match lacks.
        if self.resigned.contains(&seat) || seat.index() >= self.deal.players.len() {
            return Err(ApiError::new(ErrorCode::OutOfMatch, "You have resigned from this match."));
        }
        Ok(())
    }

    fn end_if_over(&mut self, at: Millis) -> Option<Announcement> {
        let player_count = self.deal.players.len();
        let needed = player_count.min(2);
        let abandoned = player_count - self.resigned.len() < needed;
        let reason = if abandoned { EndReason::Resigned } else { self.game.ending(&self.resigned)? };
        Some(self.end(reason, at))
    }

    pub fn end(&mut self, reason: EndReason, at: Millis) -> Announcement {
        let performances: Vec<Performance> =
            self.seats().map(|seat| self.game.performance(seat, reason)).collect();
        let result = result::decide(&self.deal, &performances, &self.resigned, reason, at);
        self.result = Some(result.clone());
        self.counting_down = false;
        self.announce(Audience::Everyone, ServerMessage::MatchEnd(result))
    }

    fn announce(&self, audience: Audience, message: ServerMessage) -> Announcement {
        Announcement { channel: Channel::Match(self.deal.id.clone()), audience, message }
    }

    /// The one place that decides which boards a viewer may see.
    fn visibility(&self, seat: Option<Seat>, now: Millis) -> Visibility {
        let sealed = self.deal.sealed_until.is_some_and(|until| now < until);
        let match_over = !self.is_running();
        Visibility {
            seat,
            own_board: seat.is_some() && !self.counting_down,
            all_boards: match_over && !sealed,
            match_over,
        }
    }

    pub fn view(&self, seat: Option<Seat>, now: Millis) -> BoardState {
        let Deal { id, mode, players, setup, starts_at, .. } = &self.deal;
        let resigned = players.iter().filter(|player| self.resigned.contains(&player.seat));
        BoardState {
            match_id: id.clone(),
            mode: *mode,
            unrated_reason: match players.len() {
                1 => Some("Solo matches are never rated.".to_owned()),
                _ => unrated_reason(*mode, players.iter().map(|player| player.kind)),
            },
            your_seat: seat,
            status: if self.is_running() { MatchStatus::Active } else { MatchStatus::Finished },
            counting_down: self.counting_down,
            result: self.result.clone(),
            started_at: to_seconds(*starts_at),
            server_time: to_seconds(now),
            deadline: self.deadline().map(to_seconds),
            players: players.clone(),
            resigned_user_ids: resigned.map(|player| player.user_id.clone()).collect(),
            game: setup.game.clone(),
            view: self.game.view(self.visibility(seat, now), players),
        }
    }
}

pub(crate) fn match_over() -> ApiError {
    ApiError::new(ErrorCode::MatchFinished, "This match is over.")
}
