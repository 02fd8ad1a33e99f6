//! The steps of a match that were fixed with its deal. They follow from the time alone, so none is stored or sets an
//! alarm, and everyone hears of them along with the next real move.

use std::collections::BTreeMap;

use protocol::{ApiError, EndReason, GameData, GhostTrack, Seat};

use super::{Match, begin};
use crate::{
    any_game::{AnyMatch, Listing},
    deal::Deal,
    recording::RecordedStep,
    time::Millis,
};

#[derive(Default)]
pub(super) struct Script {
    /// How many of the deal's steps have happened.
    played: usize,
    /// What each ghost's latest move would have announced, until it has been.
    news: BTreeMap<Seat, Vec<GameData>>,
    pub tracks: Vec<GhostTrack>,
}

impl Script {
    /// Refuses a script that the rules do not allow.
    pub fn new(deal: &Deal, listing: Listing) -> Result<Self, ApiError> {
        if deal.script.is_empty() {
            return Ok(Self::default());
        }
        let ghosts = deal.players.iter().filter(|player| player.ghost);
        let mut tracks: BTreeMap<Seat, GhostTrack> = ghosts
            .map(|ghost| {
                (
                    ghost.seat,
                    GhostTrack { user_id: ghost.user_id.clone(), progress: Vec::new(), solve_time_ms: None },
                )
            })
            .collect();
        play_all(&mut *begin(deal, listing)?, deal, listing, |game, step| {
            let Some(track) = tracks.get_mut(&step.seat) else { return };
            let time = u32::try_from(step.time).unwrap_or(u32::MAX);
            let performance = game.performance(step.seat, EndReason::Completed);
            let done = performance.goals.map_or(performance.score, |goals| goals.done);
            if track.progress.last().map_or(0, |&[_, before]| before) != done {
                track.progress.push([time, done]);
            }
            track.solve_time_ms = game.has_solved(step.seat).then_some(time);
        })?;
        Ok(Self { tracks: tracks.into_values().collect(), ..Self::default() })
    }

    pub fn take_news(&mut self) -> Vec<GameData> {
        std::mem::take(&mut self.news).into_values().flatten().collect()
    }
}

/// Makes every scripted move on `game`, and calls `after_move` with each.
pub(super) fn play_all(
    game: &mut dyn AnyMatch,
    deal: &Deal,
    listing: Listing,
    mut after_move: impl FnMut(&dyn AnyMatch, &RecordedStep),
) -> Result<(), ApiError> {
    for step in deal.script.iter().filter(|step| step.is_move()) {
        play(game, deal, listing, step)?;
        after_move(game, step);
    }
    Ok(())
}

fn play(
    game: &mut dyn AnyMatch,
    deal: &Deal,
    listing: Listing,
    step: &RecordedStep,
) -> Result<Vec<GameData>, ApiError> {
    let play = listing.unpack_move(&step.packed).unwrap_or_default();
    Ok(game.play(&deal.players[step.seat.index()], &play, deal.starts_at + step.time)?.news)
}

impl Match {
    /// Lets the scripted steps happen that are due by `until`.
    pub fn follow_script(&mut self, until: Millis) {
        while let Some(step) = self.deal.script.get(self.script.played)
            && self.deal.starts_at + step.time <= until
        {
            let (seat, at) = (step.seat, self.deal.starts_at + step.time);
            self.script.played += 1;
            if !step.is_move() {
                self.resigned.push(seat);
            } else if let Ok(news) = play(&mut *self.game, &self.deal, self.listing, step) {
                if self.player(seat).ghost {
                    self.script.news.insert(seat, news);
                }
                self.note_if_solved(seat, at);
            }
        }
    }

    /// The script and the real steps together, in order.
    pub fn recording(&self) -> Vec<RecordedStep> {
        let real = self.steps.iter().map(|step| RecordedStep {
            time: step.at.saturating_sub(self.deal.starts_at),
            seat: step.seat,
            packed: step.packed.to_vec(),
        });
        let mut steps: Vec<RecordedStep> = self.deal.script.iter().cloned().chain(real).collect();
        steps.sort_by_key(|step| step.time);
        steps
    }

    /// With a guess at each step's numbers and its point on a track.
    pub(super) fn script_bytes(&self) -> usize {
        self.deal.script.len() * (size_of::<RecordedStep>() + 24)
    }
}
