//! The built-in levels, with the stars earned on each.

use match3::Game;
use match3_board::picture;
use ui::hooks::setter;
use ui::page::use_title;
use ui::widgets::{Icon, icon};
use yew::prelude::*;

use super::level_path;
use super::records::{Records, stars};
use crate::level_file::LevelFile;
use crate::page::{header, use_return};

#[component]
pub fn Levels() -> Html {
    use_title("Match-3");
    let records = use_state_eq(Records::load);
    use_return(setter(&records).reform(|()| Records::load()));
    let levels = LevelFile::builtins();
    let next = records.next_level();
    let won = levels.iter().filter_map(|file| records.get(file.stem.as_ref()?)).count();
    let card = |(file, number): (&LevelFile, u64)| {
        let id = file.stem.as_deref().unwrap_or_default();
        let record = records.get(id);
        html! {
            <li>
                <a class={classes!("card", "level-card", (next == Some(id)).then_some("next"))} href={level_path(id)}>
                    <div class="level-picture">{ picture(&Game::new(&file.level, number).snapshot().board) }</div>
                    <h2><span class="muted">{ number }{ " " }</span>{ file.title() }</h2>
                    <div class="row spread small muted">
                        { stars(record.map_or(0, |record| record.stars)) }
                        { record.map(|record| format!("Best {}", record.score)) }
                    </div>
                </a>
            </li>
        }
    };
    html! {
        <div class="stack game-match3">
            { header("Match-3") }
            <div class="row spread">
                <p class="muted grow">{ format!("{won} of {} levels won on this device.", levels.len()) }</p>
                if let Some(id) = next {
                    <a class="button primary" href={level_path(id)}>
                        { icon(Icon::PLAY) }{ if won == 0 { "Play" } else { "Continue" } }
                    </a>
                }
            </div>
            <ol class="level-cards">{ for levels.iter().zip(1..).map(card) }</ol>
        </div>
    }
}
