//! The page of one level, built-in or shared.

use match3::{Status, builtin_levels};
use match3_board::{instructions, words};
use serde::{Deserialize, Serialize};
use ui::format::count;
use ui::page::use_title;
use ui::routes;
use ui::storage::Slot;
use ui::widgets::{Icon, icon};
use yew::prelude::*;

use super::attempt::{Attempt, History};
use super::level_path;
use super::records::{Record, Records};
use super::table::{Table, fresh_seed};
use crate::level_file::LevelFile;
use crate::link;
use crate::sharing::Sharing;

#[derive(PartialEq, Properties)]
pub struct LevelPageProps {
    pub file: LevelFile,
    /// Its place among the built-in levels.
    #[prop_or_default]
    pub index: Option<usize>,
}

/// The game under way in this tab.
#[derive(Serialize, Deserialize)]
struct Unfinished {
    level: String,
    history: History,
}

fn unfinished() -> Slot {
    Slot::tab("match3-game", 1)
}

pub fn starts_with_bot() -> bool {
    routes::query("auto").is_some_and(|value| value == "1")
}

fn open(file: &LevelFile, seed: Option<u64>) -> Attempt {
    let fits =
        |saved: &Unfinished| saved.level == file.text && seed.is_none_or(|seed| seed == saved.history.seed);
    match unfinished().load().filter(fits) {
        Some(saved) if !starts_with_bot() => Attempt::resume(file.level.clone(), &saved.history),
        _ => Attempt::new(file.level.clone(), seed.unwrap_or_else(fresh_seed), starts_with_bot()),
    }
}

fn keep(file: &LevelFile, attempt: &Attempt) {
    let end = attempt.game.snapshot();
    if end.status == Status::Playing {
        unfinished().save(&Unfinished { level: file.text.clone(), history: attempt.history.clone() });
        return;
    }
    unfinished().clear();
    if let (Some(id), Status::Won, false) = (&file.stem, end.status, attempt.history.bot_helped) {
        Records::add(id, Record::of_win(&file.level, &end));
    }
}

#[component]
pub fn LevelPage(LevelPageProps { file, index }: &LevelPageProps) -> Html {
    use_title(file.title());
    let seed = routes::query("seed").and_then(|seed| seed.parse().ok());
    let attempt = use_reducer(|| open(file, seed));
    use_effect_with(attempt.history.clone(), {
        let (file, attempt) = (file.clone(), attempt.clone());
        move |_| keep(&file, &attempt)
    });

    let next = index.map(|index| match builtin_levels().get(index + 1) {
        Some(next) => html! { <a class="button primary" href={level_path(next.id)}>{ "Next level" }</a> },
        None => html! { <a class="button primary" href="/match3/editor">{ "Design your own" }</a> },
    });
    let goals = file
        .level
        .goals()
        .iter()
        .map(|goal| format!("{} {}", goal.target, words::goal(goal.kind, goal.color)));
    let task = format!("In {}: {}.", count(file.level.moves(), "move"), goals.collect::<Vec<_>>().join(", "));
    html! {
        <div class="level-page playing game-match3">
            <div class="level-title">
                <a class="button quiet square" href="/match3" aria-label="All levels">{ icon(Icon::BACK) }</a>
                <h1><bdi>{ file.title() }</bdi></h1>
                <p class="eyebrow">{ index.map_or("Shared level".to_owned(), |index| format!("Level {}", index + 1)) }</p>
                { index.and(tip(&file.text)).map(|tip| html! { <p class="small muted tip">{ tip }</p> }) }
            </div>
            <Table {attempt} {seed} {next} />
            <div class="card stack">
                <div class="stack tight">
                    <h2>{ "The task" }</h2>
                    <p>{ task }</p>
                </div>
                <div class="row tools">
                    <Sharing file={file.clone()} />
                    <a class="button" href={link::to_edit(file.stem.as_deref(), &file.text)}>{ icon(Icon::PENCIL) }{ "Edit" }</a>
                </div>
                { instructions(true) }
            </div>
        </div>
    }
}

/// A built-in level opens with a comment on what it brings.
fn tip(text: &str) -> Option<&str> {
    text.lines().next()?.strip_prefix("# ")
}
