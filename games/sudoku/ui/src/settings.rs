//! A race's settings: as facts for everyone, and as fields for the host.

use catalogue::t;
use kit::format;
use kit::game::{SettingsForm, number_select, time_limit_select};
use kit::widgets::select;
use sudoku_online::{Difficulty, Sudoku, SudokuSettings, SudokuSettingsChange};
use yew::prelude::*;

use crate::difficulty;

const USUAL_MISTAKE_LIMITS: [u32; 6] = [0, 1, 2, 3, 5, 10];

pub fn facts(settings: &SudokuSettings) -> Vec<String> {
    let difficulty = difficulty::name(settings.difficulty);
    let puzzle = match settings.puzzle_id {
        Some(_) => t!("settings.hosts_puzzle", difficulty),
        None => difficulty.to_owned(),
    };
    vec![
        puzzle,
        format::duration(format::to_seconds(settings.time_limit_min)),
        t!("settings.mistakes_allowed", count = settings.mistake_limit),
    ]
}

pub fn fields(form: &SettingsForm<Sudoku>) -> Html {
    let time_limit = form.asked.time_limit_min.unwrap_or(form.current.time_limit_min);
    let set_time_limit = form.sets(|change, minutes| change.time_limit_min = Some(minutes));
    html! {
        <>
            { difficulty_select(form) }
            { time_limit_select(time_limit, set_time_limit) }
            { mistake_limit_select(form) }
        </>
    }
}

/// A brought puzzle is the option `None`.
fn difficulty_select(form: &SettingsForm<Sudoku>) -> Html {
    let mut options = Vec::from(Difficulty::GENERATED.map(|grade| (Some(grade), difficulty::name(grade))));
    let own_id = form.current.puzzle_id.clone().or_else(|| form.last_own.as_ref()?.puzzle_id.clone());
    if own_id.is_some() {
        options.insert(0, (None, t!("settings.own_puzzle")));
    }
    let is_own = form.asked.puzzle_id.is_some() || form.current.puzzle_id.is_some();
    let chosen = form.asked.difficulty.or((!is_own).then_some(form.current.difficulty));
    let pick = form.send.reform(move |difficulty: Option<Difficulty>| SudokuSettingsChange {
        difficulty,
        puzzle_id: own_id.clone().filter(|_| difficulty.is_none()),
        ..SudokuSettingsChange::default()
    });
    select(t!("settings.difficulty"), options, &chosen, pick)
}

fn mistake_limit_select(form: &SettingsForm<Sudoku>) -> Html {
    let limit = form.asked.mistake_limit.unwrap_or(form.current.mistake_limit);
    let pick = form.sets(|change, limit: u32| change.mistake_limit = limit.try_into().ok());
    number_select(
        t!("settings.mistake_limit"),
        &USUAL_MISTAKE_LIMITS,
        limit.into(),
        |limit| limit.to_string(),
        pick,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_facts_say_when_the_puzzle_is_the_hosts_own() {
        let mut settings = SudokuSettings {
            difficulty: Difficulty::Hard,
            time_limit_min: 5.5,
            mistake_limit: 1,
            puzzle_id: None,
        };
        assert_eq!(facts(&settings), ["Hard", "5 min 30 s", "1\u{a0}mistake\u{a0}allowed"]);
        settings.puzzle_id = Some("brought".into());
        assert_eq!(facts(&settings)[0], "Hard, the host's own puzzle");
    }
}
