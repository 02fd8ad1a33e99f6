use std::rc::Rc;

use catalogue::t;
use kit::api;
use kit::game::duration_select;
use kit::hooks::use_action;
use kit::listing::RoomParts;
use kit::widgets::mode_choice;
use protocol::{Lobby, SettingsRequest};
use yew::prelude::*;

use crate::game_choice::game_choice;

const USUAL_COUNTDOWNS_S: [u32; 4] = [0, 3, 5, 10];

/// The host's form. Each change is sent as it is made.
#[derive(Clone)]
pub struct SettingsForm {
    /// The last change, until the room next speaks. Showing it keeps a control from jumping back meanwhile.
    asked: SettingsRequest,
    send: Callback<SettingsRequest>,
    notice: Html,
}

#[hook]
pub fn use_settings_form(lobby: &Rc<Lobby>) -> SettingsForm {
    let action = use_action();
    let last_change = use_state(|| None::<(Rc<Lobby>, SettingsRequest)>);
    let asked = match &*last_change {
        Some((lobby_then, request)) if lobby_then == lobby && action.error().is_none() => request.clone(),
        _ => SettingsRequest::default(),
    };
    let (lobby, notice) = (lobby.clone(), action.notice());
    let send = Callback::from(move |request: SettingsRequest| {
        action.run(api::patch(format!("/api/lobbies/{}", lobby.code)).body(&request).send());
        last_change.set(Some((lobby.clone(), request)));
    });
    SettingsForm { asked, send, notice }
}

impl SettingsForm {
    /// The game's own fields join the form once its chunk is here.
    pub fn view(&self, lobby: &Lobby, parts: Option<&RoomParts>) -> Html {
        let game = self.asked.game.as_ref().unwrap_or(&lobby.game);
        let mode = self.asked.mode.unwrap_or(lobby.mode);
        let countdown_s = self.asked.countdown_s.unwrap_or(lobby.countdown_s).into();
        let set_countdown = self.sets(|request, seconds| request.countdown_s = u8::try_from(seconds).ok());
        let set_fields = self.sets(|request, fields| request.settings = fields);
        let own_fields = parts.map(|parts| (parts.settings_fields)(lobby, &self.asked.settings, set_fields));
        html! {
            <section class="card stack" aria-label={t!("settings.title")}>
                <h2>{ t!("settings.title") }</h2>
                { game_choice(game, self.sets(|request, game| request.game = Some(game))) }
                { mode_choice(mode, self.sets(|request, mode| request.mode = Some(mode))) }
                { self.notice.clone() }
                <div class="settings-grid">
                    { own_fields.unwrap_or_default() }
                    { duration_select(t!("settings.countdown"), &USUAL_COUNTDOWNS_S, countdown_s, set_countdown) }
                </div>
            </section>
        }
    }

    fn sets<T: 'static>(&self, set: fn(&mut SettingsRequest, T)) -> Callback<T> {
        self.send.reform(move |value| {
            let mut request = SettingsRequest::default();
            set(&mut request, value);
            request
        })
    }
}
