//! How far everyone has come with the goals.

use catalogue::t;
use kit::live::LiveGame;
use kit::play::Racer;
use match3::{GoalProgress, Status};
use match3_online::Match3;
use protocol::MatchPlayer;
use yew::prelude::*;

pub fn standings(live: &LiveGame<Match3>) -> Vec<Racer<'_>> {
    live.state.players.iter().filter_map(|player| racer(live, player)).collect()
}

fn racer<'a>(live: &LiveGame<Match3>, player: &'a MatchPlayer) -> Option<Racer<'a>> {
    let rival = live.view.participants_state.iter().find(|rival| rival.user_id == player.user_id);
    let (goals, moves_left, status) = match rival.map(|rival| &rival.progress) {
        Some(theirs) => (&theirs.goals, theirs.moves_left, theirs.status),
        None => live.view.position.as_ref().map(|mine| (&mine.goals, mine.moves_left, mine.status))?,
    };
    let out = if live.state.resigned_user_ids.contains(&player.user_id) {
        Some(t!("standing.resigned"))
    } else {
        (status == Status::Lost).then_some(t!("standing.out_of_moves")).or(live.away_mark(player))
    };
    Some(Racer {
        player,
        is_me: rival.is_none(),
        done: counted(goals),
        total: wanted(goals),
        detail: html! { t!("standing.moves", count = moves_left) },
        out,
    })
}

/// What counts towards all the goals together.
pub fn counted(goals: &[GoalProgress]) -> u32 {
    goals.iter().map(GoalProgress::counted).fold(0, u32::saturating_add)
}

/// What all the goals together ask for.
pub fn wanted(goals: &[GoalProgress]) -> u32 {
    goals.iter().map(|goal| goal.target).fold(0, u32::saturating_add)
}
