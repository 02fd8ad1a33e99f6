//! What opponent suits someone, going by their latest results in a game.

use protocol::{BotLevel, Outcome};
use serde::Deserialize;

/// Two more wins than losses lead to the next level.
const LADDER: [BotLevel; 7] = {
    use BotLevel::*;
    [Easy, Easy, Medium, Medium, Medium, Hard, Hard]
};

const SOLVES_IN_A_PACE: usize = 3;

#[derive(Deserialize)]
pub struct PastResult {
    /// `None` if they played alone.
    pub outcome: Option<Outcome>,
    pub solve_time_ms: Option<u32>,
}

#[derive(Debug, PartialEq)]
pub struct Form {
    pub level: BotLevel,
    /// The middle one of their latest solve times.
    pub pace_ms: Option<u32>,
}

impl Form {
    /// `results` are newest first.
    pub fn of(results: &[PastResult]) -> Self {
        let rung = results.iter().rev().fold(0_usize, |rung, result| match result.outcome {
            Some(Outcome::Win) => (rung + 1).min(LADDER.len() - 1),
            Some(Outcome::Loss) => rung.saturating_sub(1),
            Some(Outcome::Draw) | None => rung,
        });
        let mut times: Vec<u32> =
            results.iter().filter_map(|result| result.solve_time_ms).take(SOLVES_IN_A_PACE).collect();
        times.sort_unstable();
        Self { level: LADDER[rung], pace_ms: times.get(times.len() / 2).copied() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn level_after(oldest_first: &str) -> BotLevel {
        let result = |letter| PastResult {
            outcome: [('W', Outcome::Win), ('L', Outcome::Loss)]
                .iter()
                .find(|(own, _)| *own == letter)
                .map(|&(_, outcome)| outcome),
            solve_time_ms: None,
        };
        Form::of(&oldest_first.chars().rev().map(result).collect::<Vec<_>>()).level
    }

    #[test]
    fn wins_lead_up_and_losses_down_and_playing_alone_nowhere() {
        use BotLevel::*;
        assert_eq!(
            ["", "W", "----", "LLLLWW", "WWWWW", "WWWWWWWWWLL"].map(level_after),
            [Easy, Easy, Easy, Medium, Hard, Medium]
        );
    }

    #[test]
    fn one_odd_time_does_not_set_the_pace() {
        let results = [Some(900), None, Some(100), Some(120), Some(5)]
            .map(|solve_time_ms| PastResult { outcome: None, solve_time_ms });
        assert_eq!(Form::of(&results).pace_ms, Some(120));
    }
}
