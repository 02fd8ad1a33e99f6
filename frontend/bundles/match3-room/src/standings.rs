//! How far everyone has come with the goals.

use match3::{GoalProgress, Status};
use protocol::{Match3View, MatchPlayer};
use ui::format;
use ui::live::LiveMatch;
use ui::play::Racer;
use yew::prelude::*;

pub fn standings<'a>(live: &'a LiveMatch, view: &Match3View) -> Vec<Racer<'a>> {
    live.state.players.iter().filter_map(|player| racer(live, view, player)).collect()
}

fn racer<'a>(live: &LiveMatch, view: &Match3View, player: &'a MatchPlayer) -> Option<Racer<'a>> {
    let other = view.participants_state.iter().find(|other| other.user_id == player.user_id);
    let (goals, moves_left, status) = match other.map(|other| &other.progress) {
        Some(theirs) => (&theirs.goals, theirs.moves_left, theirs.status),
        None => view.position.as_ref().map(|mine| (&mine.goals, mine.moves_left, mine.status))?,
    };
    let out = if live.state.resigned_user_ids.contains(&player.user_id) {
        Some("resigned")
    } else {
        (status == Status::Lost).then_some("out of moves")
    };
    Some(Racer {
        player,
        is_me: other.is_none(),
        done: goals.iter().map(GoalProgress::counted).fold(0, u32::saturating_add),
        total: goals.iter().map(|goal| goal.target).fold(0, u32::saturating_add),
        detail: html! { format::count(moves_left, "move") },
        out,
    })
}
