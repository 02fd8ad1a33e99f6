//! The difficulty curve of the built-in levels, or of the designer's own files.

mod chart;
mod run;
mod table;

use std::rc::Rc;

use match3::BotKind::{self, Expert, Greedy, Random};
use match3::SIMULATE_GAMES;
use ui::files::{download, drop_target, file_button};
use ui::format::count;
use ui::hooks::setter;
use ui::page::use_title;
use ui::storage::Slot;
use ui::widgets::{icon, select};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use self::run::{Plan, Row};
use crate::level_file::{ACCEPTED_FILES, LevelFile, Refusal};
use crate::link;
use crate::page::{SAVE, header, number_field, progress_bar, sets};
use crate::simulator::{self, Broken, FIRST_SEED};

const BOT_SETS: [(&[BotKind], &str); 3] = [
    (&[Greedy, Random], "Greedy, random"),
    (&[Greedy], "Greedy"),
    (&[Expert, Greedy, Random], "All three (slow)"),
];
const GAME_COUNTS: [u64; 4] = [100, SIMULATE_GAMES, 10_000, 100_000];

/// The chosen files as `[stem, text]`, so that they are still there on coming back from the editor.
fn chosen_slot() -> Slot {
    Slot::tab("match3-curve", 1)
}

#[component]
pub fn Curve() -> Html {
    use_title("Difficulty curve");
    let builtins = use_memo((), |()| Rc::<[LevelFile]>::from(LevelFile::builtins()));
    let chosen = use_state(|| {
        let kept: Vec<(Option<String>, String)> = chosen_slot().load().unwrap_or_default();
        kept.iter()
            .filter_map(|(stem, text)| LevelFile::parse(stem.as_deref(), text).ok())
            .collect::<Rc<[_]>>()
    });
    use_effect_with((*chosen).clone(), |files| {
        if !chosen_slot().save(&files.iter().map(|file| (&file.stem, &file.text)).collect::<Vec<_>>()) {
            chosen_slot().clear();
        }
    });
    let refusals = use_state(Vec::<Refusal>::new);
    let (bots, games, seed) =
        (use_state(|| BOT_SETS[0].0), use_state(|| SIMULATE_GAMES), use_state(|| FIRST_SEED));

    let onfiles = {
        let (chosen, refusals) = (chosen.setter(), refusals.setter());
        Callback::from(move |files| {
            let (chosen, refusals) = (chosen.clone(), refusals.clone());
            spawn_local(async move {
                let (levels, refused) = read_all(files).await;
                refusals.set(refused);
                if !levels.is_empty() {
                    chosen.set(levels.into());
                }
            });
        })
    };
    let (ondragover, ondrop) = drop_target(onfiles.clone());
    let files = if chosen.is_empty() { (*builtins).clone() } else { (*chosen).clone() };
    let source = if chosen.is_empty() { "built-in level" } else { "file" };
    html! {
        <div class="stack game-match3" {ondragover} {ondrop}>
            { header("Difficulty curve") }
            <div class="curve-settings">
                <div class="row">
                    <p class="grow">
                        <b>{ count(files.len() as u32, source) }{ ". " }</b>
                        <span class="muted small drop-hint">{ "Drop level files here to measure them." }</span>
                    </p>
                    if !chosen.is_empty() {
                        <button class="button" onclick={sets(&chosen, Rc::default())}>{ "Built-in levels" }</button>
                    }
                    { file_button(html! { "Choose files" }, ACCEPTED_FILES, true, onfiles) }
                </div>
                { select("Bots", BOT_SETS, &*bots, setter(&bots)) }
                { select("Games", GAME_COUNTS.map(|games| (games, games.to_string())), &*games, setter(&games)) }
                { number_field("First seed", *seed, setter(&seed)) }
            </div>
            if !refusals.is_empty() {
                <div class="notice bad stack tight" role="alert">
                    <b>{ format!("Left out: {}.", count(refusals.len() as u32, "file")) }</b>
                    { for refusals.iter().map(Refusal::view) }
                </div>
            }
            <Results plan={Plan { files, bots: *bots, games: *games, seed: *seed }} />
        </div>
    }
}

/// In the byte order of their names, as `m3lab` reads a folder.
async fn read_all(mut files: Vec<File>) -> (Vec<LevelFile>, Vec<Refusal>) {
    files.sort_by_cached_key(File::name);
    let (mut levels, mut refusals) = (Vec::new(), Vec::new());
    for file in &files {
        match LevelFile::read(file).await {
            Ok(level) => levels.push(level),
            Err(refusal) => refusals.push(refusal),
        }
    }
    (levels, refusals)
}

#[derive(PartialEq, Properties)]
struct ResultsProps {
    plan: Plan,
}

#[component]
fn Results(ResultsProps { plan }: &ResultsProps) -> Html {
    let measured = use_state(|| (plan.clone(), Rc::<[Row]>::default()));
    let played = use_state(|| 0);
    let stopped = use_state(|| None::<(Plan, &'static str)>);
    let why_stopped = stopped.as_ref().filter(|(of, _)| of == plan).map(|&(_, why)| why);
    use_effect_with((plan.clone(), why_stopped.is_some()), {
        let (measured, played, stopped) = (measured.setter(), played.setter(), stopped.setter());
        move |(plan, is_stopped)| {
            let plan = plan.clone();
            let work = async move {
                let onrows = |rows: &[Row]| measured.set((plan.clone(), rows.into()));
                onrows(&[]);
                played.set(0);
                stopped.set(None);
                if plan.run(onrows, |games| played.set(games)).await.is_err() {
                    stopped.set(Some((plan, Broken::MESSAGE)));
                }
            };
            let running = (!is_stopped).then(|| simulator::start(work));
            move || drop(running)
        }
    });

    let rows = if measured.0 == *plan { measured.1.clone() } else { Rc::default() };
    let is_done = rows.len() == plan.files.len() * plan.bots.len();
    let export = {
        let (plan, rows) = (plan.clone(), rows.clone());
        move |_| download("curve.csv", "text/csv", plan.csv(&rows).as_bytes())
    };
    let status = match why_stopped {
        Some(why) => why.to_owned(),
        None if is_done => format!("{} games played.", plan.total_games()),
        None => "Playing…".to_owned(),
    };
    html! {
        <>
            <div class="row spread curve-status">
                <p class="small muted" role="status">{ status }</p>
                if is_done {
                    <button class="button" onclick={export}>{ icon(SAVE) }{ "Export CSV" }</button>
                } else if why_stopped.is_some() {
                    <button class="button" onclick={sets(&stopped, None)}>{ "Start again" }</button>
                } else {
                    { progress_bar("Games played", *played, plan.total_games()) }
                    <button class="button" onclick={sets(&stopped, Some((plan.clone(), "Cancelled.")))}>{ "Cancel" }</button>
                }
            </div>
            <Figures plan={plan.clone()} {rows} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct FiguresProps {
    plan: Plan,
    rows: Rc<[Row]>,
}

/// A component, so that the progress bar moves without redrawing it.
#[component]
fn Figures(FiguresProps { plan, rows }: &FiguresProps) -> Html {
    let links = use_memo(plan.files.clone(), |files| {
        files
            .iter()
            .map(|file| link::to_edit(file.stem.as_deref(), &file.text).into())
            .collect::<Vec<AttrValue>>()
    });
    html! {
        <>
            { chart::chart(plan, rows, &links) }
            if !rows.is_empty() {
                { table::table(plan, rows, &links) }
            }
        </>
    }
}
