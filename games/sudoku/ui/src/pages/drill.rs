//! One fresh position after another, in which the simplest way on takes one technique.

use catalogue::t;
use futures::FutureExt;
use gloo::timers::future::TimeoutFuture;
use js_sys::Date;
use kit::hooks::use_load;
use kit::page::{focus, use_title};
use kit::widgets::{NotFound, loading};
use sudoku::{Grid, Puzzle, Technique, position_needing};
use sudoku_online::SudokuMove;
use yew::prelude::*;

use crate::hints::{technique_name, use_hints};
use crate::local_game::random_seed;
use crate::marks::Marks;
use crate::notes::Notes;
use crate::pad::{Request, Sheet, Verdict, use_pad};
use crate::{paths, techniques};

/// The rarest technique takes about a thousand puzzles to meet, so the search lets the page draw in between.
const SEARCH_SLICE_MS: f64 = 12.0;

#[derive(PartialEq, Properties)]
pub struct DrillPageProps {
    pub technique: AttrValue,
}

#[kit::component]
pub fn DrillPage(DrillPageProps { technique }: &DrillPageProps) -> Html {
    html! {
        if let Some(technique) = techniques::with_id(technique) {
            <Drill {technique} />
        } else {
            <NotFound />
        }
    }
}

#[derive(PartialEq, Properties)]
struct DrillProps {
    technique: Technique,
}

#[kit::component]
fn Drill(&DrillProps { technique }: &DrillProps) -> Html {
    let title = t!("drill.title", technique = technique_name(technique));
    use_title(&title);
    let number = use_state(|| 1_u32);
    let found = use_load(number.to_string(), move |number| {
        async move { Ok((number, find(technique).await)) }.boxed_local()
    });
    let onnext = Callback::from({
        let number = number.clone();
        move |()| number.set(*number + 1)
    });
    html! {
        <div class="match playing game-sudoku">
            <div class="match-top row spread">
                <h1 class="sudoku-drill-title">{ title }</h1>
                <p class="small muted">{ t!("drill.number", number = *number) }</p>
            </div>
            if let Some((key, puzzle)) = found.value().filter(|(of, _)| *of == number.to_string()) {
                <Position key={key.as_str()} {technique} puzzle={*puzzle} {onnext} />
            } else {
                <div class="match-board">{ loading(t!("drill.finding")) }</div>
            }
        </div>
    }
}

async fn find(technique: Technique) -> Puzzle {
    loop {
        let slice_ends = Date::now() + SEARCH_SLICE_MS;
        while Date::now() < slice_ends {
            if let Some(puzzle) =
                position_needing(technique, random_seed()).and_then(|grid| Puzzle::from_givens(grid).ok())
            {
                return puzzle;
            }
        }
        TimeoutFuture::new(0).await;
    }
}

#[derive(PartialEq, Properties)]
struct PositionProps {
    technique: Technique,
    puzzle: Puzzle,
    onnext: Callback<()>,
}

/// No simpler way leads anywhere, so any right digit will do.
#[kit::component]
fn Position(PositionProps { technique, puzzle, onnext }: &PositionProps) -> Html {
    let answer = use_state(|| None::<SudokuMove>);
    let hints = use_hints(puzzle.givens);
    let mut entries = Grid::EMPTY;
    answer.inspect(|play| entries.set(play.cell, play.digit));
    let (solution, set_answer) = (puzzle.solution, answer.setter());
    let judge = Callback::from(move |request| match request {
        Request::Play(play) if solution.get(play.cell) == Some(play.digit) => {
            set_answer.set(Some(play));
            Some(Verdict::Right)
        }
        _ => Some(Verdict::Wrong),
    });
    // Singles are found by looking, and all else among the candidates.
    let candidates = if *technique > Technique::HiddenSingle {
        Notes::candidates(&puzzle.givens)
    } else {
        Notes::default()
    };
    let sheet = Sheet { id: None, givens: puzzle.givens, entries, is_checked: true, allows_aids: true };
    let pad = use_pad(sheet, Marks::with_corners(candidates), answer.is_none().then_some(judge));
    use_effect_with(answer.is_some(), |&is_answered| {
        focus(if is_answered { "#next-position" } else { "#main" })
    });
    html! {
        <>
            <p class="match-standings small">{ t!("drill.task", technique = technique_name(*technique)) }</p>
            <div class="match-board">{ pad.grid(Vec::new(), hints.highlights) }</div>
            <div class="match-controls">
                if answer.is_some() {
                    <div class="notice good">
                        <p class="grow">{ t!("drill.right") }</p>
                        <button id="next-position" class="button primary" onclick={onnext.reform(drop)}>{ t!("drill.next") }</button>
                    </div>
                    <a href={paths::PRACTICE}>{ t!("drill.leave") }</a>
                } else {
                    { pad.keypad(hints.button) }
                }
                { hints.panel }
            </div>
        </>
    }
}
