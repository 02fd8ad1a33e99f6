use catalogue::t;
use kit::api;
use kit::hooks::use_action;
use kit::widgets::select;
use protocol::{Challengers, PreferencesChange};
use yew::prelude::*;

use crate::notices::Notices;

#[derive(PartialEq, Properties)]
pub struct ChallengesProps {
    pub challengers: Challengers,
}

/// Who may challenge the user, and whether this device is told.
#[kit::component]
pub fn ChallengePreference(props: &ChallengesProps) -> Html {
    let action = use_action();
    let chosen = use_state(|| props.challengers);
    let pick = Callback::from({
        let (action, chosen) = (action.clone(), chosen.clone());
        move |challengers: Challengers| {
            let (before, chosen) = (*chosen, chosen.setter());
            chosen.set(challengers);
            let change = PreferencesChange { challengers: Some(challengers), lends_ghosts: None };
            let request = api::put("/api/me/preferences").body(&change);
            action.run(async move { request.send().await.inspect_err(|_| chosen.set(before)) });
        }
    });
    let options = [
        (Challengers::Anyone, t!("account.challenges.anyone")),
        (Challengers::Followed, t!("account.challenges.followed")),
        (Challengers::Nobody, t!("account.challenges.nobody")),
    ];
    html! {
        <section class="card stack" aria-label={t!("account.challenges.title")}>
            <h2>{ t!("account.challenges.title") }</h2>
            { select(t!("account.challenges.who"), options, &chosen, pick) }
            { action.notice() }
            <Notices offer={t!("notices.offer.all")} in_full=true />
        </section>
    }
}
