//! Dealing a round, and the matches that it is made of.

use protocol::{ApiError, ErrorCode, MatchId, User, UserId};

use super::{
    round::{Phase, Round, RoundDeal, Table},
    state::Tournament,
    swiss::{self, Pairings},
};
use crate::{
    any_game::{MatchSize, TaggedData},
    config::RoomConfig,
    fixture::Fixture,
    time::{Millis, SECOND, from_seconds},
};

/// A countdown is this much longer for each table, so that opening the rooms does not use it up.
const OPENING_A_ROOM: Millis = 20;
const GAMES_IN_A_PAIRING: usize = 2;

/// A round that can begin once it is paid for.
pub struct Lineup {
    pub number: u8,
    pub players: Vec<UserId>,
    /// Of all of one player's matches together.
    pub size: MatchSize,
    round: Round,
}

impl Tournament {
    /// Deals the next round to those who `can_afford` it.
    pub fn line_up(
        &self,
        can_afford: impl Fn(&UserId) -> bool,
        mut new_match_id: impl FnMut() -> Result<MatchId, ApiError>,
        [seed, disguise_seed]: [u64; 2],
        config: RoomConfig,
        now: Millis,
    ) -> Result<Lineup, ApiError> {
        self.refuse_when_finished()?;
        if self.open_round().is_some() {
            return Err(ApiError::new(ErrorCode::MatchInProgress, "A round is being played."));
        }
        let plan = &self.head.plan;
        let number = self.rounds.len() as u8 + 1;
        let settings = plan.settings_for(number, config)?;
        let game = config.games.find(settings.game())?;
        let ranking = self.lines().into_iter().map(|line| line.position);
        let ranking: Vec<usize> =
            ranking.filter(|&position| can_afford(&self.entrants[position].user.id)).collect();
        let (seatings, bye, games) = if game.is_race() {
            (ranking.into_iter().map(|racer| vec![racer]).collect(), None, 1)
        } else {
            let Pairings { pairs, bye } = self.pair_those_present(ranking);
            (pairs.into_iter().map(Vec::from).collect::<Vec<_>>(), bye, GAMES_IN_A_PAIRING)
        };
        if seatings.is_empty() {
            return Err(ApiError::new(ErrorCode::NotEnoughPlayers, "Too few have joined for a round."));
        }
        let mut tables = Vec::new();
        for entrants in seatings {
            let match_ids = (0..games).map(|_| new_match_id()).collect::<Result<_, _>>()?;
            tables.push(Table { entrants, match_ids, opened: 1, results: Vec::new() });
        }

        let setup = game.deal(&settings.chosen, seed)?;
        let starts_at = match Millis::from(settings.countdown_s) {
            0 => now,
            seconds => now + seconds * SECOND + tables.len() as Millis * OPENING_A_ROOM,
        };
        let race_deadline = game
            .is_race()
            .then(|| game.begin(&setup.fields, 1, starts_at))
            .transpose()?
            .and_then(|race| race.deadline());
        let deadline = race_deadline.unwrap_or(starts_at + from_seconds(plan.pairing_limit_min * 60.0));
        let size = settings.match_size(config)?;
        let deal = RoundDeal { settings, setup, disguise_seed: plan.disguised.then_some(disguise_seed) };
        let seated = tables.iter().flat_map(|table| &table.entrants);
        Ok(Lineup {
            number,
            players: seated.map(|&position| self.entrants[position].user.id.clone()).collect(),
            size: size.times(games as u32),
            round: Round {
                number,
                phase: Phase::Opening,
                is_race: game.is_race(),
                starts_at,
                deadline,
                deal: Some(deal),
                tables,
                bye,
            },
        })
    }

    /// If fewer than two are there, all are paired, so that every promised round is played.
    fn pair_those_present(&self, ranking: Vec<usize>) -> Pairings {
        let is_present = |position: &usize| !self.entrants[*position].is_away;
        let present: Vec<usize> = ranking.iter().copied().filter(is_present).collect();
        let Pairings { pairs, bye } =
            swiss::pair(if present.len() < 2 { ranking } else { present }, &self.rounds);
        Pairings { pairs, bye: bye.filter(is_present) }
    }

    /// Refuses if the plan has changed meanwhile so as to have no such round.
    pub fn begin_round(&mut self, lineup: Lineup, now: Millis) -> Result<(), ApiError> {
        self.refuse_when_finished()?;
        let dealt = lineup.round.deal.as_ref().map(|deal| deal.settings.game());
        if usize::from(lineup.number) != self.rounds.len() + 1
            || dealt != Some(self.head.plan.settings.game())
        {
            return Err(ApiError::new(ErrorCode::NotReady, "The tournament has just changed. Try again."));
        }
        self.rounds.push(lineup.round);
        self.set_phase(Phase::Opening);
        self.leave_start_to_organiser(now);
        Ok(())
    }

    pub fn leave_start_to_organiser(&mut self, now: Millis) {
        let head = self.head_mut();
        (head.next_start_at, head.plan.starts_at, head.active_at) = (None, None, now);
    }

    /// The match that is to be opened next at that table of the latest round.
    pub fn fixture(&self, index: usize, config: RoomConfig, now: Millis) -> Result<Fixture, ApiError> {
        let missing = || ApiError::new(ErrorCode::NotFound, "The round has no such match to open.");
        let round = self.open_round().ok_or_else(missing)?;
        let (deal, table) = round.deal.as_ref().zip(round.tables.get(index)).ok_or_else(missing)?;
        let is_first = round.phase == Phase::Opening;
        let game = config.games.find(deal.settings.game())?;
        let fields = match deal.disguise_seed {
            Some(seed) => game.disguised(&deal.setup.fields, seed.wrapping_add(index as u64))?,
            None => deal.setup.fields.clone(),
        };
        let player = |&position: &usize| User {
            display_name: self.name_at(position),
            ..self.entrants[position].user.clone()
        };
        let mut players: Vec<User> = table.entrants.iter().map(player).collect();
        if !is_first {
            players.reverse();
        }
        Ok(Fixture {
            match_id: table.match_ids.get(usize::from(!is_first)).ok_or_else(missing)?.clone(),
            tournament_code: self.head.code.clone(),
            round: round.number,
            settings: deal.settings.clone(),
            setup: TaggedData { game: game.id(), fields },
            is_brought: deal.settings.chosen.has_brought(),
            players,
            starts_at: if is_first {
                round.starts_at
            } else {
                now + Millis::from(deal.settings.countdown_s) * SECOND
            },
            sealed_until: round.is_race.then_some(round.deadline),
        })
    }

    pub fn note_opened(&mut self, tables: &[usize]) {
        match self.open_round().map(|round| round.phase) {
            Some(Phase::Opening) => self.set_phase(Phase::Running),
            Some(_) => tables.iter().for_each(|&table| self.table_mut(table).opened = GAMES_IN_A_PAIRING),
            None => {}
        }
    }
}
