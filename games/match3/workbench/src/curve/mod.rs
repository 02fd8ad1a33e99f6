//! The difficulty curve of the built-in levels, or of the designer's own files.

mod chart;
mod plan;
mod results;
mod table;

use std::rc::Rc;

use catalogue::t;
use kit::files::{drop_target, file_button};
use kit::hooks::setter;
use kit::page::use_title;
use kit::storage::Slot;
use kit::widgets::select;
use match3::BotKind::{self, Expert, Greedy, Random};
use match3::SIMULATE_GAMES;
use web_sys::File;
use yew::prelude::*;

use self::plan::Plan;
use self::results::Results;
use crate::controls::number_field;
use crate::header::header;
use crate::level_file::{ACCEPTED_FILES, LevelFile, Reading, Refusal, use_file_reader};
use crate::route::Route;
use crate::simulator::FIRST_SEED;

const USUAL_BOTS: &[BotKind] = &[Greedy, Random];
const GAME_COUNTS: [u64; 4] = [100, SIMULATE_GAMES, 10_000, 100_000];

type Files = Rc<[LevelFile]>;

#[component]
pub fn Curve() -> Html {
    use_title(t!("curve.title"));
    let builtins = use_memo((), |()| Files::from(LevelFile::builtins()));
    let chosen = use_state(load_chosen);
    let refusals = use_state(Vec::<Refusal>::new);
    let bots = use_state(|| USUAL_BOTS);
    let games = use_state(|| SIMULATE_GAMES);
    let first_seed = use_state(|| FIRST_SEED);

    let choose = setter(&chosen).reform(|files: Files| {
        store_chosen(&files);
        files
    });
    let read_files = use_file_reader({
        let (choose, refusals) = (choose.clone(), refusals.setter());
        Callback::from(move |readings: Vec<Reading>| {
            let files: Files = readings.iter().flatten().cloned().collect();
            if !files.is_empty() {
                choose.emit(files);
            }
            refusals.set(readings.into_iter().filter_map(Result::err).collect());
        })
    });
    let onfiles = read_files.reform(|mut files: Vec<File>| {
        // In the byte order of their names, as `m3lab` reads a folder.
        files.sort_by_cached_key(File::name);
        files
    });
    let (ondragover, ondrop) = drop_target(onfiles.clone());

    let (files, origin) = if chosen.is_empty() {
        (Files::clone(&builtins), t!("curve.builtins", count = builtins.len()))
    } else {
        (Files::clone(&chosen), t!("curve.files", count = chosen.len()))
    };
    let game_counts = GAME_COUNTS.map(|games| (games, games.to_string()));
    html! {
        <div class="bench stack game-match3" {ondragover} {ondrop}>
            { header(t!("curve.title"), &Route::Curve) }
            <div class="curve-settings">
                <div class="row">
                    <p class="grow">
                        <b>{ origin }</b>{ " " }
                        <span class="muted small curve-drop-hint">{ t!("curve.drop_hint") }</span>
                    </p>
                    if !chosen.is_empty() {
                        <button class="button" onclick={choose.reform(|_| Files::default())}>
                            { t!("curve.use_builtins") }
                        </button>
                    }
                    { file_button(t!("curve.choose_files").into(), ACCEPTED_FILES, true, onfiles) }
                </div>
                { select(t!("curve.bots"), bot_sets(), &*bots, setter(&bots)) }
                { select(t!("curve.games"), game_counts, &*games, setter(&games)) }
                { number_field(t!("curve.first_seed"), *first_seed, setter(&first_seed)) }
            </div>
            if !refusals.is_empty() {
                { refusal_notice(&refusals) }
            }
            <Results plan={Plan { files, bots: *bots, games: *games, first_seed: *first_seed }} />
        </div>
    }
}

fn bot_sets() -> [(&'static [BotKind], &'static str); 3] {
    [
        (USUAL_BOTS, t!("curve.usual_bots")),
        (&[Greedy], t!("curve.greedy_only")),
        (&[Expert, Greedy, Random], t!("curve.all_bots")),
    ]
}

fn refusal_notice(refusals: &[Refusal]) -> Html {
    html! {
        <div class="notice bad stack tight" role="alert">
            <b>{ t!("curve.left_out", count = refusals.len()) }</b>
            for (index, refusal) in refusals.iter().enumerate() {
                <pre key={index} class="level-report">{ &refusal.report }</pre>
            }
        </div>
    }
}

/// The chosen files as `[stem, text]`, so that they are still there on coming back from the editor.
fn chosen_slot() -> Slot {
    Slot::tab("match3-curve", 1)
}

fn load_chosen() -> Files {
    let stored: Vec<(Option<String>, String)> = chosen_slot().load().unwrap_or_default();
    stored.iter().filter_map(|(stem, text)| LevelFile::parse(stem.as_deref(), text).ok()).collect()
}

fn store_chosen(files: &[LevelFile]) {
    let stored: Vec<_> = files.iter().map(|file| (&file.stem, &file.text)).collect();
    if !chosen_slot().save(&stored) {
        // Coming back must not show the files from before these.
        chosen_slot().clear();
    }
}
