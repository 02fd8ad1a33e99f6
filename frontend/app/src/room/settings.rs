use std::rc::Rc;

use catalogue::t;
use kit::api;
use kit::chunk::use_chunk;
use kit::failure::{Failure, Result};
use kit::game::{duration_select, keep_settings, last_own_settings, last_settings};
use kit::listing::{AnySettingsForm, Game, SettingsParts};
use kit::live::{Link, use_room_action};
use kit::room::{usual_ends, usual_games};
use kit::widgets::{error_notice, failure, mode_choice, select};
use protocol::{Ends, ErrorCode, Lobby, Mode, SettingsRequest};
use yew::prelude::*;

use crate::game_choice::game_choice;
use crate::game_list;

const USUAL_COUNTDOWNS_S: [u32; 4] = [0, 3, 5, 10];

#[derive(Clone, PartialEq, Properties)]
pub struct SettingsProps {
    pub game: &'static Game,
    pub lobby: Rc<Lobby>,
    pub link: Link,
}

/// The host's form. Each change is sent as it is made.
#[kit::component]
pub fn Settings(SettingsProps { game, lobby, link }: &SettingsProps) -> Html {
    let parts = use_chunk(game.settings);
    let form = use_settings_form(lobby, link, parts.value());
    html! {
        <>
            { form.view(lobby, parts.value()) }
            if let Some(error) = parts.error() {
                { failure(error, &parts.reload) }
            }
        </>
    }
}

struct SettingsForm {
    /// The last change, until the room next speaks. Showing it keeps a control from jumping back meanwhile.
    asked: SettingsRequest,
    send: Callback<SettingsRequest>,
    refusal: Option<Failure>,
    last_asked_for_ranked: bool,
}

#[hook]
fn use_settings_form(lobby: &Rc<Lobby>, link: &Link, parts: Option<&SettingsParts>) -> SettingsForm {
    let has_own = parts.is_some_and(|parts| (parts.why_casual_only)(lobby).is_some());
    // Not in an effect, which could run after the next change has replaced these settings.
    use_memo((lobby.clone(), has_own), |(lobby, has_own)| keep_settings(lobby, *has_own));

    let action = use_room_action(link);
    let last_change = use_state(|| None::<(Rc<Lobby>, SettingsRequest)>);
    let is_under_way = action.is_busy() || action.is_done();
    let asked = match &*last_change {
        Some((lobby_then, request)) if lobby_then == lobby && is_under_way => request.clone(),
        _ => SettingsRequest::default(),
    };
    let last_asked_for_ranked =
        matches!(&*last_change, Some((_, request)) if request.mode == Some(Mode::Ranked));
    let (lobby, refusal) = (lobby.clone(), action.error().cloned());
    let send = Callback::from(move |request: SettingsRequest| {
        action.run(configure(lobby.clone(), request.clone()));
        last_change.set(Some((lobby.clone(), request)));
    });
    SettingsForm { asked, send, refusal, last_asked_for_ranked }
}

/// A game comes back with the settings that it last had here, unless they no longer fit, as an own level does not
/// once the room is ranked.
async fn configure(lobby: Rc<Lobby>, request: SettingsRequest) -> Result<()> {
    let patch = api::patch(format!("/api/lobbies/{}", lobby.code));
    if let Some(settings) = request.game.as_ref().and_then(|game| last_settings(&lobby, game)) {
        match patch.clone().body(&SettingsRequest { settings, ..request.clone() }).send().await {
            Err(refusal) if !refusal.is_temporary() => {}
            outcome => return outcome,
        }
    }
    patch.body(&request).send().await
}

fn set_mode(request: &mut SettingsRequest, mode: Mode) {
    (request.mode, request.ends, request.games) =
        (Some(mode), Some(usual_ends(mode)), Some(usual_games(mode)));
}

impl SettingsForm {
    /// The game's own fields join the form once its chunk is here.
    fn view(&self, lobby: &Lobby, parts: Option<&SettingsParts>) -> Html {
        let game = self.asked.game.as_ref().unwrap_or(&lobby.game);
        let mode = self.asked.mode.unwrap_or(lobby.mode);
        let countdown_s = self.asked.countdown_s.unwrap_or(lobby.countdown_s).into();
        let set_countdown = self.sets(|request, seconds| request.countdown_s = u8::try_from(seconds).ok());
        let set_fields = self.sets(|request, fields| request.settings = fields);
        let form = AnySettingsForm {
            current: &lobby.settings,
            asked: &self.asked.settings,
            last_own: last_own_settings(lobby).filter(|_| lobby.mode == Mode::Casual),
            mode: lobby.mode,
            pace: None,
            send: set_fields,
        };
        let own_fields = parts.map(|parts| (parts.fields)(form));
        html! {
            <section class="card stack" aria-label={t!("settings.title")}>
                <h2>{ t!("settings.title") }</h2>
                { game_choice(game, self.sets(|request, game| request.game = Some(game))) }
                { mode_choice(mode, self.sets(set_mode)) }
                { self.notice(lobby, parts).unwrap_or_default() }
                <div class="settings-grid">
                    { own_fields.unwrap_or_default() }
                    { self.ending_select(lobby) }
                    { duration_select(t!("settings.countdown"), &USUAL_COUNTDOWNS_S, countdown_s, set_countdown) }
                </div>
            </section>
        }
    }

    fn ending_select(&self, lobby: &Lobby) -> Html {
        if game_list::card(&lobby.game).is_some_and(|card| card.offers.is_race) {
            let options = [(Ends::All, t!("settings.ends.all")), (Ends::First, t!("settings.ends.first"))];
            let pick = self.sets(|request, ends| request.ends = Some(ends));
            return select(t!("settings.ends.label"), options, &self.asked.ends.unwrap_or(lobby.ends), pick);
        }
        let options = [(1, t!("settings.games.one")), (2, t!("settings.games.pair"))];
        let pick = self.sets(|request, games| request.games = Some(games));
        select(t!("settings.games.label"), options, &self.asked.games.unwrap_or(lobby.games), pick)
    }

    /// Only the game can say why its settings cannot be ranked.
    fn notice(&self, lobby: &Lobby, parts: Option<&SettingsParts>) -> Option<Html> {
        let refusal = self.refusal.clone()?;
        let reason = parts.and_then(|parts| (parts.why_casual_only)(lobby));
        Some(match reason.filter(|_| self.last_asked_for_ranked) {
            Some(reason) => error_notice(&refusal.reworded(ErrorCode::InvalidInput, reason)),
            None => error_notice(&refusal),
        })
    }

    fn sets<T: 'static>(&self, set: fn(&mut SettingsRequest, T)) -> Callback<T> {
        self.send.reform(move |value| {
            let mut request = SettingsRequest::default();
            set(&mut request, value);
            request
        })
    }
}
