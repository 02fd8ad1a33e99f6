//! How the user stands to one other player, and changing that.

use catalogue::t;
use kit::format;
use kit::hooks::{Action, use_action, use_fetch};
use kit::widgets::Confirm;
use kit::{api, routes};
use protocol::{ErrorCode, Relation, RelationChange, Rival};
use yew::prelude::*;

use super::challenge_form::ChallengeButton;

pub fn change(username: &str, relation: Relation, action: &Action, done: &Callback<()>) -> Callback<()> {
    let (username, done) = (username.to_owned(), done.clone());
    action.on(move |()| set(username.clone(), relation, done.clone()))
}

pub async fn set(username: String, relation: Relation, done: Callback<()>) -> kit::failure::Result<()> {
    let request = api::put(format!("/api/me/relations/{}", routes::encoded(&username)))
        .body(&RelationChange { relation });
    request.send().await.map_err(|failure| {
        failure
            .reworded(ErrorCode::NotPossible, t!("rivals.list_is_full"))
            .reworded(ErrorCode::NotFound, t!("rivals.nobody"))
    })?;
    done.emit(());
    Ok(())
}

/// Whether they are online, and the user's record against them.
pub fn standing(rival: &Rival) -> Html {
    let Rival { wins, losses, draws, .. } = *rival;
    html! {
        <p class="small muted rival-standing">
            <span class={classes!("link-status", rival.online.then_some("up"))}>
                { if rival.online { t!("rivals.online") } else { t!("rivals.offline") } }
            </span>
            { if wins + losses + draws == 0 { t!("rivals.never_met").into() } else { t!("rivals.record", wins, losses, draws) } }
        </p>
    }
}

#[derive(PartialEq, Properties)]
pub struct RivalryProps {
    pub username: AttrValue,
}

/// For someone else's profile.
#[kit::component]
pub fn Rivalry(RivalryProps { username }: &RivalryProps) -> Html {
    let fetched = use_fetch::<Rival>(format!("/api/me/rivals/{username}"));
    let action = use_action();
    let to = |relation| change(username, relation, &action, &fetched.reload);
    let content = fetched.view(|rival| {
        let name = format::name(&rival.user.display_name);
        if rival.relation == Relation::Blocked {
            return html! {
                <div class="row">
                    <p class="grow">{ t!("rivals.is_blocked", name) }</p>
                    <button class="button small" onclick={to(Relation::None).reform(drop)}>{ t!("rivals.unblock") }</button>
                </div>
            };
        }
        let (label, next) = match rival.relation {
            Relation::Following => (t!("rivals.unfollow"), Relation::None),
            _ => (t!("rivals.follow"), Relation::Following),
        };
        let (question, consequence) = (t!("rivals.block.question", name), t!("rivals.block.consequence"));
        html! {
            <div class="row spread">
                { standing(rival) }
                <div class="row">
                    <ChallengeButton rival={rival.user.clone()} />
                    <button class="button small" onclick={to(next).reform(drop)}>{ label }</button>
                    <Confirm class="button quiet small" label={t!("rivals.block.button")} {question} {consequence} onconfirm={to(Relation::Blocked)}>
                        { t!("rivals.block.button") }
                    </Confirm>
                </div>
            </div>
        }
    });
    html! { <section class="card stack" aria-label={t!("rivals.between")}>{ content }{ action.notice() }</section> }
}
