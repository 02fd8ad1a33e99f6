//! What was read: the choice among several puzzles, the verdict on one, and the ways to play it.

use std::rc::Rc;

use catalogue::t;
use kit::failure::Result;
use kit::hooks::{Action, use_action};
use kit::{api, room, session};
use protocol::{GameData, GameTypes, SettingsRequest};
use sudoku::{Grid, Puzzle, ReadError};
use sudoku_online::{Sudoku, SudokuSettingsChange};
use yew::prelude::*;

use super::chooser::{chooser, index_among};
use super::problem;
use crate::difficulty;
use crate::grid::GridView;
use crate::pages::start;

#[derive(PartialEq, Properties)]
pub struct PreviewProps {
    pub puzzles: Rc<[Grid]>,
    /// Why there are none, once there is some text.
    pub error: Option<ReadError>,
}

#[kit::component]
pub fn Preview(PreviewProps { puzzles, error }: &PreviewProps) -> Html {
    let picked = use_state(|| 0);
    let givens = puzzles.get(index_among(*picked, puzzles.len())).copied();
    let checked = use_memo(givens, |givens| givens.map(problem::check_givens));
    let action = use_action();

    let (class, verdict) = match (*checked, *error) {
        (Some(Ok(puzzle)), _) => ("notice good", describe(&puzzle)),
        (Some(Err(flaw)), _) => ("notice bad", flaw.to_owned()),
        (None, Some(error)) => ("notice bad", problem::describe(error)),
        (None, None) => ("muted", t!("import.waiting").to_owned()),
    };
    html! {
        <>
            if puzzles.len() > 1 {
                { chooser(&picked, puzzles.len()) }
            }
            <p {class} role="status">{ verdict }</p>
            if let Some(Ok(puzzle)) = *checked {
                { ways_to_play(puzzle.givens, &action) }
            }
            <GridView givens={givens.unwrap_or(Grid::EMPTY)} label={t!("import.grid")} />
        </>
    }
}

fn describe(puzzle: &Puzzle) -> String {
    let difficulty = difficulty::name(puzzle.grade.into());
    t!("import.playable", difficulty, count = 81 - puzzle.givens.blank_count())
}

fn ways_to_play(givens: Grid, action: &Action) -> Html {
    html! {
        <>
            <div class="row sudoku-import-actions">
                <button class="button primary" onclick={action.on(move |_| practise(givens))}>{ t!("import.practise") }</button>
                <button class="button" onclick={action.on(move |_| race(givens))}>{ t!("import.race") }</button>
            </div>
            { action.notice() }
        </>
    }
}

async fn practise(givens: Grid) -> Result<()> {
    start::practice(upload(givens).await?).await
}

async fn race(givens: Grid) -> Result<()> {
    let settings = race_settings(givens).await?;
    room::open(SettingsRequest { game: Some(Sudoku::ID), settings, ..Default::default() }).await
}

pub async fn race_settings(givens: Grid) -> Result<GameData> {
    let puzzle = upload(givens).await?;
    Ok(GameData::of(&SudokuSettingsChange { puzzle_id: Some(puzzle.id), ..Default::default() }))
}

async fn upload(givens: Grid) -> Result<sudoku_online::Puzzle> {
    session::ensure(None).await?;
    api::post("/api/puzzles/import").file(givens.to_string().into_bytes()).json().await
}
