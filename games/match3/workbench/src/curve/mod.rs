//! The difficulty curve of the built-in levels, or of the designer's own files.

mod chart;
mod plan;
mod results;
mod selection;
mod table;

use catalogue::t;
use kit::files::{drop_target, file_button};
use kit::format;
use kit::hooks::setter;
use kit::page::use_title;
use kit::storage::use_other_tabs;
use kit::widgets::select;
use match3::BotKind::{self, Expert, Greedy, Random};
use match3::SIMULATE_GAMES;
use yew::prelude::*;

pub use self::plan::{Plan, bot_name};
pub use self::results::Results;
use self::selection::{Change, Selection, Version};
use crate::controls::number_field;
use crate::drafts::Shelf;
use crate::header::header;
use crate::level_file::{ACCEPTED_FILES, LevelFile, Reading, Refusal, use_file_reader};
use crate::route::Route;
use crate::simulator::FIRST_SEED;

const USUAL_BOTS: &[BotKind] = &[Greedy, Random];
const GAME_COUNTS: [u64; 4] = [100, SIMULATE_GAMES, 10_000, 100_000];

#[kit::component]
pub fn Curve() -> Html {
    use_title(t!("curve.title"));
    let selection = use_reducer(Selection::open);
    let dispatcher = selection.dispatcher();
    use_other_tabs(Shelf::slot(), move || dispatcher.dispatch(Change::CatchUp));
    let refusals = use_state(Vec::<Refusal>::new);
    let bots = use_state(|| USUAL_BOTS);
    let games = use_state(|| SIMULATE_GAMES);
    let first_seed = use_state(|| FIRST_SEED);

    let change = selection.dispatcher().to_callback();
    let onfiles = use_file_reader({
        let (change, refusals) = (change.clone(), refusals.setter());
        Callback::from(move |readings: Vec<Reading>| {
            let files: Vec<LevelFile> = readings.iter().flatten().cloned().collect();
            change.emit(Change::Add(files));
            refusals.set(readings.into_iter().filter_map(Result::err).collect());
        })
    });
    let (ondragover, ondrop) = drop_target(onfiles.clone());

    let count = selection.files.len();
    let origin = if selection.is_builtin() { t!("curve.builtins", count) } else { t!("curve.files", count) };
    let plan = Plan {
        files: selection.files.clone(),
        bots: bots.iter().map(|&bot| bot.into()).collect(),
        games: *games,
        first_seed: *first_seed,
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
                    if !selection.is_builtin() {
                        <button class="button" onclick={change.reform(|_| Change::UseBuiltins)}>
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
            { edits_notice(&selection, change.reform(|_| Change::LeaveEdits)).unwrap_or_default() }
            <Results {plan} links={selection.links.clone()} />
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

pub fn refusal_notice(refusals: &[Refusal]) -> Html {
    html! {
        <div class="notice bad stack tight" role="alert">
            <b>{ t!("curve.left_out", count = refusals.len()) }</b>
            for (index, refusal) in refusals.iter().enumerate() {
                <pre key={index} class="level-report">{ &refusal.report }</pre>
            }
        </div>
    }
}

/// Names the levels that were edited, if any were.
fn edits_notice(selection: &Selection, leave_edits: Callback<MouseEvent>) -> Option<Html> {
    let list = |version: Version| {
        let stems = selection.stems(version);
        (!stems.is_empty()).then(|| format::series(stems))
    };
    let edited = list(Version::Edited).map(|levels| t!("curve.edited", levels));
    let faulty = list(Version::EditsFaulty).map(|levels| t!("curve.edits_faulty", levels));
    let sentences: Vec<String> = [edited, faulty].into_iter().flatten().collect();
    (!sentences.is_empty()).then(|| {
        html! {
            <div class="notice row">
                <p class="grow">{ sentences.join(" ") }</p>
                <button class="button small" onclick={leave_edits}>{ t!("curve.leave_edits") }</button>
            </div>
        }
    })
}
