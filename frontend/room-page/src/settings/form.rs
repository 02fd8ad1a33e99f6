use std::rc::Rc;

use futures::FutureExt;
use protocol::{
    Difficulty, Game, GameSettings, LevelInfo, Lobby, Match3Settings, Mode, SettingsRequest, SudokuSettings,
};
use ui::hooks::{use_action, use_load};
use ui::widgets::{game_choice, mode_choice, select};
use ui::{api, format};
use yew::prelude::*;

use super::words::{duration, seconds};

#[derive(PartialEq, Properties)]
pub struct SettingsProps {
    pub lobby: Rc<Lobby>,
}

/// The host's form. Each change is sent as it is made.
#[component]
pub fn Settings(SettingsProps { lobby }: &SettingsProps) -> Html {
    let action = use_action();
    // The last change shows until the room next speaks, so that a control does not jump back meanwhile.
    let asked = use_state(|| None::<(Rc<Lobby>, SettingsRequest)>);
    let wanted = (asked.as_ref())
        .filter(|(then, _)| then == lobby && action.error().is_none())
        .map(|(_, request)| request.clone())
        .unwrap_or_default();
    let send = Callback::from({
        let (lobby, action) = (lobby.clone(), action.clone());
        move |request: SettingsRequest| {
            action.run(api::patch(format!("/api/lobbies/{}", lobby.code)).body(&request).send());
            asked.set(Some((lobby.clone(), request)));
        }
    });
    let form = Form { wanted, send };

    let game = lobby.settings.game();
    let levels = use_load(game.id().into(), |game| {
        async move {
            if game == Game::Match3.id() { api::get("/api/levels").json().await } else { Ok(Vec::new()) }
        }
        .boxed_local()
    });
    html! {
        <section class="card stack" aria-label="Settings">
            <h2>{ "Settings" }</h2>
            { game_choice(form.wanted.game.unwrap_or(game), form.sets(|to, game| to.game = Some(game))) }
            { mode_choice(form.wanted.mode.unwrap_or(lobby.mode), form.sets(|to, mode| to.mode = Some(mode))) }
            { action.notice() }
            <div class="settings-grid">
                {
                    match &lobby.settings {
                        GameSettings::Sudoku(settings) => form.sudoku(settings),
                        GameSettings::Territory(settings) => form.territory(settings.turn_limit_s, lobby.mode),
                        GameSettings::Match3(settings) => form.match3(settings, levels.value().map_or(&[], Vec::as_slice)),
                    }
                }
                { form.countdown(lobby.countdown_s) }
            </div>
        </section>
    }
}

struct Form {
    wanted: SettingsRequest,
    send: Callback<SettingsRequest>,
}

impl Form {
    fn sets<T: 'static>(&self, set: fn(&mut SettingsRequest, T)) -> Callback<T> {
        self.send.reform(move |value| {
            let mut request = SettingsRequest::default();
            set(&mut request, value);
            request
        })
    }

    fn sudoku(&self, settings: &SudokuSettings) -> Html {
        let brought = settings.puzzle_id.is_some();
        let grade = self.wanted.difficulty.or((!brought).then_some(settings.difficulty));
        let grades = (brought.then_some((None, "My own puzzle")).into_iter())
            .chain(Difficulty::GENERATED.map(|grade| (Some(grade), format::difficulty(grade))));
        let mistakes = self.wanted.mistake_limit.unwrap_or(settings.mistake_limit);
        html! {
            <>
                { select("Difficulty", grades, &grade, self.sets(|to, grade| to.difficulty = grade)) }
                { self.time_limit(settings.time_limit_min) }
                { self.number("Mistakes allowed", &[0, 1, 2, 3, 5, 10], mistakes.into(), |limit| limit.to_string(), |to, limit| to.mistake_limit = Some(limit as u8)) }
            </>
        }
    }

    fn territory(&self, turn_limit_s: Option<u16>, mode: Mode) -> Html {
        let limits = &[0, 10, 20, 30, 60, 120, 300, 600][usize::from(mode == Mode::Ranked)..];
        let limit = self.wanted.turn_limit_s.unwrap_or(turn_limit_s).unwrap_or(0);
        self.number("Turn clock", limits, limit.into(), duration_or_none, |to, limit| {
            to.turn_limit_s = Some((limit > 0).then_some(limit as u16));
        })
    }

    fn match3(&self, settings: &Match3Settings, levels: &[LevelInfo]) -> Html {
        let mut options: Vec<_> =
            levels.iter().map(|level| (Some(level.name.clone()), level.title.clone())).collect();
        if !options.iter().any(|(name, _)| *name == settings.level) {
            options.insert(0, (settings.level.clone(), settings.level_title.clone()));
        }
        let level = self.wanted.level.clone().or(settings.level.clone());
        html! {
            <>
                { select("Level", options, &level, self.sets(|to, level| to.level = level)) }
                { self.time_limit(settings.time_limit_min) }
            </>
        }
    }

    fn time_limit(&self, minutes: f64) -> Html {
        let limit = seconds(self.wanted.time_limit_min.unwrap_or(minutes));
        self.number("Time limit", &[300, 600, 900, 1200, 1500], limit, duration, |to, limit| {
            to.time_limit_min = Some(f64::from(limit) / 60.0);
        })
    }

    fn countdown(&self, countdown_s: u8) -> Html {
        let countdown = self.wanted.countdown_s.unwrap_or(countdown_s).into();
        self.number("Countdown", &[0, 3, 5, 10], countdown, duration_or_none, |to, seconds| {
            to.countdown_s = Some(seconds as u8);
        })
    }

    /// Offers the `usual` values, and the current one, which the API may have set to anything.
    fn number(
        &self,
        label: &'static str,
        usual: &[u32],
        current: u32,
        text: fn(u32) -> String,
        set: fn(&mut SettingsRequest, u32),
    ) -> Html {
        let mut values = usual.to_vec();
        if let Err(place) = values.binary_search(&current) {
            values.insert(place, current);
        }
        select(label, values.into_iter().map(|value| (value, text(value))), &current, self.sets(set))
    }
}

fn duration_or_none(seconds: u32) -> String {
    if seconds == 0 { "None".into() } else { duration(seconds) }
}
