use catalogue::t;
use kit::api;
use kit::hooks::use_action;
use kit::widgets::checkbox;
use protocol::{Preferences, PreferencesChange};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GhostsProps {
    pub preferences: Preferences,
}

/// Whether strangers are given the user's games to race.
#[kit::component]
pub fn GhostPreference(GhostsProps { preferences }: &GhostsProps) -> Html {
    let action = use_action();
    let lends = use_state(|| preferences.lends_ghosts);
    let set = Callback::from({
        let (action, lends) = (action.clone(), lends.setter());
        move |lends_ghosts: bool| {
            lends.set(lends_ghosts);
            let lends = lends.clone();
            let request = api::put("/api/me/preferences")
                .body(&PreferencesChange { lends_ghosts: Some(lends_ghosts), challengers: None });
            action.run(async move { request.send().await.inspect_err(|_| lends.set(!lends_ghosts)) });
        }
    });
    html! {
        <section class="card stack" aria-label={t!("account.ghosts.title")}>
            <h2>{ t!("account.ghosts.title") }</h2>
            { checkbox(t!("account.ghosts.lend"), *lends, set) }
            <p class="small muted">{ t!("account.ghosts.explanation") }</p>
            { action.notice() }
        </section>
    }
}
