//! One match, whatever its game: the countdown, the clock, moves and resignations.

mod away;
mod distant;
mod ending;
mod pausing;
mod report;
mod script;
mod step;
mod views;

use std::{cell::Cell, collections::BTreeMap};

use protocol::{
    ApiError, ErrorCode, GameData, MatchEnd, MatchPlayer, MoveId, MoveResult, Named, Seat, Seq,
    ServerMessage, User, UserId,
};
use serde::{Deserialize, Serialize};

use self::script::Script;
pub(crate) use self::step::{MoveLabel, Step};
use crate::{
    any_game::{AnyMatch, Listing},
    deal::Deal,
    game::BotTurn,
    game_list::GameList,
    log::{Announcement, Audience, Channel},
    names,
    time::{MINUTE, Millis, SECOND},
};

/// How many steps a match plays again in a minute to answer repeated moves: ten times the longest match.
const REPLAYED_STEPS_A_MINUTE: usize = 40_000;
/// A generous guess at a match's game and players.
const MATCH_BYTES: usize = 4 << 10;

/// Enough to play a match again, up to where it stands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct History {
    deal: Deal,
    counting_down: bool,
    steps: Vec<Step>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    away: BTreeMap<usize, Millis>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    paused_at: Option<Millis>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reminded_of: Option<Millis>,
    result: Option<MatchEnd>,
    delivered: bool,
}

pub(crate) struct Match {
    pub deal: Deal,
    pub listing: Listing,
    game: Box<dyn AnyMatch>,
    pub steps: Vec<Step>,
    script: Script,
    resigned: Vec<Seat>,
    /// Who has solved their board and how long it took, earliest first.
    finished: Vec<(Seat, u32)>,
    paused_at: Option<Millis>,
    /// The deadline of the latest turn whose player was reminded.
    reminded_of: Option<Millis>,
    /// By seat index, when the win can be claimed from each player who is away.
    away: BTreeMap<usize, Millis>,
    pub counting_down: bool,
    pub result: Option<MatchEnd>,
    /// Whether the result has left the outbox.
    pub delivered: bool,
    step_bytes: usize,
    /// The latest minute in which steps were played again, and how many.
    replayed: Cell<(Millis, usize)>,
}

impl Match {
    pub fn new(deal: Deal, games: GameList) -> Result<Self, ApiError> {
        let listing = games.find(&deal.setup.game)?;
        Ok(Self {
            listing,
            game: begin(&deal, listing)?,
            steps: Vec::new(),
            script: Script::new(&deal, listing)?,
            resigned: Vec::new(),
            finished: Vec::new(),
            paused_at: None,
            reminded_of: None,
            away: BTreeMap::new(),
            counting_down: true,
            result: None,
            delivered: false,
            step_bytes: 0,
            replayed: Cell::default(),
            deal,
        })
    }

    pub fn restore(history: History, games: GameList) -> Result<Self, ApiError> {
        let mut restored = Self::new(history.deal, games)?;
        restored.counting_down = history.counting_down;
        restored.delivered = history.delivered;
        for step in history.steps {
            if let Some(play) = step.play(restored.listing) {
                restored.play(step.seat, &play, step.label, step.at)?;
            } else {
                // A claim has several resign at once, so the first of them must not end the match.
                restored.refuse_if_out(step.seat)?;
                restored.withdraw(step.seat, step.at);
            }
        }
        restored.steps.shrink_to_fit();
        restored.away = history.away;
        restored.paused_at = history.paused_at;
        restored.reminded_of = history.reminded_of;
        if history.result.is_some() {
            restored.follow_script(Millis::MAX);
        }
        restored.result = history.result;
        Ok(restored)
    }

    pub fn history(&self) -> History {
        History {
            deal: self.deal.clone(),
            counting_down: self.counting_down,
            steps: self.steps.clone(),
            away: self.away.clone(),
            paused_at: self.paused_at,
            reminded_of: self.reminded_of,
            result: self.result.clone(),
            delivered: self.delivered,
        }
    }

    pub fn bytes_in_memory(&self) -> usize {
        // The game keeps a copy of its setup.
        let setup = 2 * self.deal.setup.fields.as_json().len();
        MATCH_BYTES
            + setup
            + self.script_bytes()
            + self.steps.capacity() * size_of::<Step>()
            + self.step_bytes
    }

    /// If the seat has made a move of this name: which step that was, and which event answered it.
    pub fn find_move(&self, seat: Seat, move_id: &MoveId) -> Option<(usize, Seq)> {
        self.steps.iter().enumerate().find_map(|(index, step)| {
            let label = step.label.as_ref().filter(|label| step.seat == seat && label.move_id == *move_id)?;
            Some((index, label.seq))
        })
    }

    /// Works out the answer that a step got by playing the match again up to it. Answers can be too large to keep.
    pub fn answer_again(&self, index: usize, now: Millis) -> Result<ServerMessage, ApiError> {
        self.count_replayed(index, now)?;
        let mut game = begin(&self.deal, self.listing)?;
        script::play_all(&mut *game, &self.deal, self.listing, |_, _| {})?;
        let mut outcome = GameData::default();
        for step in &self.steps[..=index] {
            if let Some(play) = step.play(self.listing) {
                outcome = game.play(self.player(step.seat), &play, step.at)?.outcome;
            }
        }
        Ok(self.answer(self.steps[index].label.as_ref(), outcome))
    }

    fn count_replayed(&self, steps: usize, now: Millis) -> Result<(), ApiError> {
        let minute = now / MINUTE;
        let (counted_minute, counted) = self.replayed.get();
        let total = steps + if counted_minute == minute { counted } else { 0 };
        if total > REPLAYED_STEPS_A_MINUTE {
            let refusal = ApiError::new(ErrorCode::RateLimited, "Too many repeats of moves made long ago.");
            return Err(refusal.retry_after((MINUTE - now % MINUTE).div_ceil(SECOND) as u32));
        }
        self.replayed.set((minute, total));
        Ok(())
    }

    fn answer(&self, label: Option<&MoveLabel>, outcome: GameData) -> ServerMessage {
        let move_id = label.map(|label| label.move_id.clone());
        ServerMessage::MoveResult(Box::new(MoveResult {
            move_id,
            game: self.deal.setup.game.clone(),
            outcome,
        }))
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

    /// Whether `user` plays here under another name or kind than they now have.
    pub fn has_outdated(&self, user: &User) -> bool {
        self.seat_of(&user.id).is_some_and(|seat| *self.player(seat) != self.seated_as(seat, user))
    }

    /// Puts `user` in the seat of `former_id`, unless that would give them two.
    pub fn replace_user(&mut self, former_id: &UserId, user: &User) {
        let Some(seat) = self.seat_of(former_id) else { return };
        if self.seat_of(&user.id).is_some_and(|own| own != seat) {
            return;
        }
        self.deal.players[seat.index()] = self.seated_as(seat, user);
        if let Some(MatchEnd { places, winner_id, .. }) = &mut self.result {
            let ids = places.iter_mut().map(|place| &mut place.user_id).chain(winner_id);
            ids.filter(|id| *id == former_id).for_each(|id| id.clone_from(&user.id));
        }
    }

    fn seated_as(&self, seat: Seat, user: &User) -> MatchPlayer {
        let player = self.player(seat);
        let others = self.deal.players.iter().filter(|other| other.seat != seat);
        let others: Vec<&str> = others.map(|other| other.display_name.as_str()).collect();
        MatchPlayer {
            user_id: user.id.clone(),
            username: user.username.clone(),
            display_name: names::distinct(&user.display_name, Some(&player.display_name), &others),
            kind: user.kind,
            ..player.clone()
        }
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.deal.players.len())
    }

    /// Whether this seat can still change the result.
    pub fn is_playing(&self, seat: Seat) -> bool {
        let is_done = self.resigned.contains(&seat) || self.solve_time(seat).is_some();
        self.is_running() && !is_done && !self.player(seat).ghost && self.game.is_playing(seat)
    }

    pub fn moves_made(&self, seat: Seat) -> usize {
        self.steps.iter().filter(|step| step.seat == seat && step.is_move()).count()
    }

    fn solve_time(&self, seat: Seat) -> Option<u32> {
        self.finished.iter().find(|(finisher, _)| *finisher == seat).map(|&(_, time)| time)
    }

    fn note_if_solved(&mut self, seat: Seat, at: Millis) {
        if self.game.has_solved(seat) {
            self.finished
                .push((seat, u32::try_from(at.saturating_sub(self.deal.starts_at)).unwrap_or(u32::MAX)));
        }
    }

    /// Whether this seat could move now.
    pub fn may_move(&self, seat: Seat) -> bool {
        self.is_playing(seat) && !self.counting_down && self.game.to_move().is_none_or(|mover| mover == seat)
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
        self.follow_script(at);
        let mut announcements = self.announce_views(at);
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
        self.follow_script(at);
        let mover = &self.deal.players[seat.index()];
        let played = self.game.play(mover, play, at)?;

        let answer = self.answer(label.as_ref(), played.outcome);
        let mut announcements = vec![self.announce(Audience::Only(mover.user_id.clone()), answer)];
        self.add_step(Step::new(at, seat, label, played.packed));
        for news in self.script.take_news().into_iter().chain(played.news) {
            announcements.push(self.announce(Audience::Everyone, ServerMessage::News(news)));
        }
        self.note_if_solved(seat, at);
        match self.end_if_over(at) {
            Some(end) => announcements.push(end),
            None => {
                announcements.extend(self.finisher(seat).map(|finisher| {
                    self.announce(Audience::Everyone, ServerMessage::PlayerFinished(finisher))
                }));
                announcements.extend(self.show_boards_to_finishers(at));
            }
        }
        Ok(announcements)
    }

    pub fn resign(&mut self, seat: Seat, at: Millis) -> Result<Vec<Announcement>, ApiError> {
        self.refuse_if_out(seat)?;
        let mut announcements = vec![self.withdraw(seat, at)];
        announcements.extend(self.end_if_over(at));
        Ok(announcements)
    }

    fn withdraw(&mut self, seat: Seat, at: Millis) -> Announcement {
        self.resigned.push(seat);
        self.add_step(Step::new(at, seat, None, Vec::new()));
        self.announce(Audience::Everyone, ServerMessage::PlayerResigned(Named::from(self.player(seat))))
    }

    fn add_step(&mut self, step: Step) {
        self.step_bytes += step.bytes_on_heap();
        self.steps.push(step);
    }

    fn refuse_if_out(&self, seat: Seat) -> Result<(), ApiError> {
        if !self.is_running() {
            return Err(match_over());
        }
        // Only a damaged record can name a seat that the match lacks.
        if self.resigned.contains(&seat) || seat.index() >= self.deal.players.len() {
            return Err(ApiError::new(ErrorCode::OutOfMatch, "You have resigned from this match."));
        }
        if self.solve_time(seat).is_some() {
            return Err(ApiError::new(ErrorCode::OutOfMatch, "You have finished. The others play on."));
        }
        Ok(())
    }

    fn announce(&self, audience: Audience, message: ServerMessage) -> Announcement {
        Announcement { channel: Channel::Match(self.deal.id.clone()), audience, message }
    }
}

fn begin(deal: &Deal, game: Listing) -> Result<Box<dyn AnyMatch>, ApiError> {
    game.begin(&deal.setup.fields, deal.players.len(), deal.starts_at)
}

pub(crate) fn match_over() -> ApiError {
    ApiError::new(ErrorCode::MatchFinished, "This match is over.")
}
