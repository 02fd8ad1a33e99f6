//! What was read: the choice among several puzzles, the verdict on one, and the ways to play it.

use std::rc::Rc;

use protocol::{Difficulty, Game, SettingsRequest};
use sudoku::{Grade, Grid, Puzzle, ReadError};
use sudoku_board::Grid as GridView;
use ui::hooks::use_action;
use ui::{api, format, room, session};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::practice;

#[derive(PartialEq, Properties)]
pub struct PreviewProps {
    pub puzzles: Rc<[Grid]>,
    /// Why there are none, once there is some text.
    pub problem: Option<ReadError>,
}

#[component]
pub fn Preview(PreviewProps { puzzles, problem }: &PreviewProps) -> Html {
    let picked = use_state(|| 0_usize);
    let index = if *picked < puzzles.len() { *picked } else { 0 };
    let grid = puzzles.get(index).copied();
    let verdict = use_memo(grid, |grid| grid.map(Puzzle::from_givens));
    let action = use_action();

    let playable = grid.filter(|grid| grid.blank_count() > 0 && matches!(*verdict, Some(Ok(_))));
    let (class, words) = match (*verdict, problem) {
        (Some(Ok(puzzle)), _) if playable.is_some() => ("notice good", describe(&puzzle)),
        (Some(Ok(_)), _) => {
            ("notice bad", "This grid is already full, so there is nothing to play.".to_owned())
        }
        (Some(Err(flaw)), _) => ("notice bad", flaw.to_string()),
        (None, Some(problem)) => ("notice bad", problem.to_string()),
        (None, None) => ("muted", "Your puzzle will show here.".to_owned()),
    };
    html! {
        <>
            if puzzles.len() > 1 {
                { chooser(index, puzzles.len(), Callback::from(move |index| picked.set(index))) }
            }
            <p {class} role="status">{ words }</p>
            if let Some(grid) = playable {
                <div class="row import-actions">
                    <button class="button primary" onclick={action.on(move |_| practise(grid))}>{ "Practise it" }</button>
                    <button class="button" onclick={action.on(move |_| race(grid))}>{ "Race it with friends" }</button>
                </div>
                { action.notice() }
            }
            <GridView givens={grid.unwrap_or(Grid::EMPTY).digits().to_vec()} label="The puzzle as read" />
        </>
    }
}

fn describe(puzzle: &Puzzle) -> String {
    let grade = format::difficulty(match puzzle.grade {
        Grade::Easy => Difficulty::Easy,
        Grade::Medium => Difficulty::Medium,
        Grade::Hard => Difficulty::Hard,
        Grade::Expert => Difficulty::Expert,
        Grade::Beyond => Difficulty::Beyond,
    });
    format!("{grade}, with {} givens and one solution.", 81 - puzzle.givens.blank_count())
}

/// By number, since a collection can hold thousands.
fn chooser(index: usize, count: usize, pick: Callback<usize>) -> Html {
    let step = |by| pick.reform(move |_| (index + by) % count);
    let (back, forward) = (step(count - 1), step(1));
    let oninput = move |event: InputEvent| {
        if let Ok(number) = event.target_unchecked_into::<HtmlInputElement>().value().parse::<usize>() {
            pick.emit(number.clamp(1, count) - 1);
        }
    };
    html! {
        <div class="row chooser">
            <button class="button square" aria-label="Previous puzzle" onclick={back}>{ "‹" }</button>
            <label>
                { "Puzzle " }
                <input type="number" min="1" max={count.to_string()} value={(index + 1).to_string()} {oninput} />
                { format!(" of {count}") }
            </label>
            <button class="button square" aria-label="Next puzzle" onclick={forward}>{ "›" }</button>
        </div>
    }
}

async fn upload(grid: Grid) -> api::Result<protocol::Puzzle> {
    session::ensure(None).await?;
    api::post("/api/puzzles/import").file(grid.to_string().into_bytes()).json().await
}

async fn practise(grid: Grid) -> api::Result<()> {
    practice::begin(upload(grid).await?).await
}

async fn race(grid: Grid) -> api::Result<()> {
    let puzzle_id = Some(upload(grid).await?.id);
    room::open(SettingsRequest { game: Some(Game::Sudoku), puzzle_id, ..Default::default() }).await
}
