//! The built-in levels, with the stars earned on each.

use catalogue::t;
use kit::page::use_title;
use kit::storage::use_other_tabs;
use kit::widgets::{Icon, icon};
use match3::{Game, builtin_levels};
use match3_board::picture;
use yew::prelude::*;

use super::records::{Records, stars};
use crate::header::header;
use crate::level_file::LevelFile;
use crate::route::{Route, level_path};

#[kit::component]
pub fn Levels() -> Html {
    use_title(t!("levels.title"));
    let records = use_state_eq(Records::load);
    let records_setter = records.setter();
    use_other_tabs(Records::slot(), move || records_setter.set(Records::load()));

    let levels = LevelFile::builtins();
    let won = builtin_levels().iter().filter(|level| records.get(level.id).is_some()).count();
    let invitation = if won == 0 { t!("levels.play") } else { t!("levels.continue") };
    let cards = levels.iter().zip(1..).map(|(file, number)| card(file, number, &records));
    html! {
        <div class="bench stack game-match3">
            { header(t!("levels.title"), &Route::Levels) }
            <div class="row spread">
                <p class="muted grow">{ t!("levels.won", won, count = levels.len()) }</p>
                if let Some(id) = records.next_level() {
                    <a class="button primary" href={level_path(id)}>{ icon(Icon::PLAY) }{ invitation }</a>
                }
            </div>
            <ol class="level-cards">{ for cards }</ol>
        </div>
    }
}

fn card(file: &LevelFile, number: u64, records: &Records) -> Html {
    let id = file.stem.as_deref().unwrap_or_default();
    let record = records.get(id);
    let is_next = records.next_level() == Some(id);
    let sample_deal = Game::new(&file.level, number).snapshot();
    html! {
        <li key={id}>
            <a class={classes!("card", "level-card", is_next.then_some("next"))} href={level_path(id)}>
                <div class="level-picture">{ picture(&sample_deal.board) }</div>
                <h2><span class="muted">{ number }{ " " }</span>{ file.title() }</h2>
                <div class="row spread small muted">
                    { stars(record.map_or(0, |record| record.stars)) }
                    { record.map(|record| t!("levels.best", score = record.score)) }
                </div>
            </a>
        </li>
    }
}
