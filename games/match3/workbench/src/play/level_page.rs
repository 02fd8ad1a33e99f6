//! The page of one level, built-in or shared.

use catalogue::t;
use kit::format;
use kit::page::use_title;
use kit::storage::use_other_tabs;
use kit::widgets::{Icon, icon};
use match3::{Goal, Level, builtin_levels};
use match3_board::{instructions, words};
use yew::prelude::*;
use yew_router::Routable;

use super::games::KeptGames;
use super::kept_attempt::{Change, KeptAttempt, Options};
use super::table::Table;
use crate::level_file::LevelFile;
use crate::link;
use crate::route::{Route, level_path};
use crate::sharing::Sharing;

#[derive(PartialEq, Properties)]
pub struct LevelPageProps {
    pub file: LevelFile,
    /// Its place among the built-in levels.
    #[prop_or_default]
    pub index: Option<usize>,
}

#[kit::component]
pub fn LevelPage(LevelPageProps { file, index }: &LevelPageProps) -> Html {
    use_title(file.title());
    let kept = use_reducer(|| KeptAttempt::open(file.clone(), Options::of_address()));
    let dispatcher = kept.dispatcher();
    use_other_tabs(KeptGames::slot(), move || dispatcher.dispatch(Change::CatchUp));
    let latest_file = {
        let file = file.clone();
        Callback::from(move |()| Some(file.clone()))
    };
    let edit_link = use_memo(file.clone(), |file| link::to_edit(file.stem.as_deref(), &file.text));
    html! {
        <div class="bench level-page playing game-match3">
            { heading(file, *index) }
            <Table
                attempt={kept.attempt.clone()}
                act={kept.dispatcher().to_callback().reform(Change::Act)}
                seed={kept.options.seed}
                next={index.map(next_link)}
            />
            <div class="card stack">
                <div class="stack tight">
                    <h2>{ t!("level.task_heading") }</h2>
                    <p>{ task(&file.level) }</p>
                </div>
                <div class="row bench-tools">
                    <Sharing file={latest_file} />
                    <a class="button" href={String::clone(&edit_link)}>{ icon(Icon::PENCIL) }{ t!("level.edit") }</a>
                </div>
                { instructions(true) }
            </div>
        </div>
    }
}

fn heading(file: &LevelFile, index: Option<usize>) -> Html {
    let (origin, tip) = match index {
        Some(index) => (t!("level.number", number = index + 1), tip(&file.text)),
        None => (t!("level.shared").to_owned(), None),
    };
    html! {
        <div class="level-title">
            <a class="button quiet square" href={Route::Levels.to_path()} aria-label={t!("level.all")}>
                { icon(Icon::BACK) }
            </a>
            <h1><bdi>{ file.title() }</bdi></h1>
            <p class="eyebrow">{ origin }</p>
            if let Some(tip) = tip {
                <p class="small muted level-tip">{ tip }</p>
            }
        </div>
    }
}

/// A built-in level opens with a comment on what it brings.
fn tip(text: &str) -> Option<&str> {
    text.lines().next()?.strip_prefix("# ").map(match3_board::level_tip)
}

fn task(level: &Level) -> String {
    let describe =
        |goal: &Goal| t!("level.goal", target = goal.target, goal = words::goal(goal.kind, goal.color));
    let goals: Vec<String> = level.goals().iter().map(describe).collect();
    t!("level.task", count = level.moves(), goals = format::series(goals))
}

/// Where to go after winning the built-in level at `index`.
fn next_link(index: usize) -> Html {
    let (href, text) = match builtin_levels().get(index + 1) {
        Some(next) => (level_path(next.id), t!("ending.next_level")),
        None => (Route::Editor.to_path(), t!("ending.design")),
    };
    html! { <a class="button primary" {href}>{ text }</a> }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_task_lists_every_goal() {
        let level = Level::parse("size 3 1\nmoves 1\ngoal color 0 30\ngoal grass 2\ngrid\n.G . .").unwrap();
        assert_eq!(task(&level), "In 1 move: 30 red hearts, 2 grass.");
    }
}
