//! The level as it is dealt for a seed, ready to be played.

use std::rc::Rc;

use catalogue::t;
use match3::{Game, Level, Status};
use yew::prelude::*;

use crate::controls::number_field;
use crate::play::{Attempt, Table};
use crate::simulator::FIRST_SEED;

/// What the editor's board shows: the layout to paint, or a game to test.
#[derive(Clone, Copy, PartialEq)]
pub struct Stage {
    pub is_testing: bool,
    seed: u64,
    bot_plays: bool,
    /// How often a lost game was asked for. Each time plays it from the start.
    viewings: u32,
}

pub enum StageAction {
    Switch { is_testing: bool },
    Deal { seed: u64 },
    DealNext,
    Watch { seed: u64 },
}

impl Default for Stage {
    fn default() -> Self {
        Self { is_testing: false, seed: FIRST_SEED, bot_plays: false, viewings: 0 }
    }
}

impl Reducible for Stage {
    type Action = StageAction;

    fn reduce(self: Rc<Self>, action: StageAction) -> Rc<Self> {
        let by_hand = Self { bot_plays: false, ..*self };
        Rc::new(match action {
            StageAction::Switch { is_testing } => Self { is_testing, ..by_hand },
            StageAction::Deal { seed } => Self { seed, ..by_hand },
            StageAction::DealNext => Self { seed: self.seed.wrapping_add(1), ..by_hand },
            StageAction::Watch { seed } => {
                Self { is_testing: true, seed, bot_plays: true, viewings: self.viewings + 1 }
            }
        })
    }
}

pub fn preview(level: &Rc<Level>, stage: &UseReducerHandle<Stage>) -> Html {
    let Stage { seed, bot_plays, viewings, .. } = **stage;
    let act = stage.dispatcher().to_callback();
    // The key starts a new game whenever one of these changes.
    let key = format!("{seed} {bot_plays} {viewings} {level}");
    let play_test = html! { <PlayTest {key} level={level.clone()} {seed} {bot_plays} /> };
    html! {
        <>
            <div class="row editor-seed">
                { number_field(t!("preview.seed"), seed, act.reform(|seed| StageAction::Deal { seed })) }
                <button class="button" onclick={act.reform(|_| StageAction::DealNext)}>
                    { t!("preview.next_seed") }
                </button>
                <p class="small muted">{ remark(&Game::new(level, seed)) }</p>
            </div>
            { play_test }
        </>
    }
}

fn remark(start: &Game) -> String {
    match (start.status(), start.shuffles()) {
        (Status::Playing, 0) => t!("preview.legal_moves", count = start.legal_moves().len()),
        (Status::Playing, _) => t!("preview.shuffled").to_owned(),
        _ => t!("preview.stuck").to_owned(),
    }
}

#[derive(PartialEq, Properties)]
struct PlayTestProps {
    level: Rc<Level>,
    seed: u64,
    bot_plays: bool,
}

#[kit::component]
fn PlayTest(PlayTestProps { level, seed, bot_plays }: &PlayTestProps) -> Html {
    let attempt = use_reducer(|| Attempt::new(level.clone(), *seed, *bot_plays));
    html! { <Table attempt={Rc::new(Attempt::clone(&attempt))} act={attempt.dispatcher()} seed={*seed} /> }
}
