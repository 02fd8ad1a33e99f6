//! Following someone from a result.

use catalogue::t;
use protocol::{MatchPlayer, Relation, RelationChange, Relations};
use yew::prelude::*;

use crate::hooks::{use_action, use_fetch};
use crate::widgets::{Icon, icon};
use crate::{api, format, routes};

#[derive(PartialEq, Properties)]
pub struct FollowProps {
    pub rivals: Vec<MatchPlayer>,
}

/// Someone who is followed already gets a link to their profile, where they can be challenged.
#[kit::component]
pub fn FollowButtons(FollowProps { rivals }: &FollowProps) -> Html {
    let relations = use_fetch::<Relations>("/api/me/relations".into());
    let action = use_action();
    let Some(Relations { following, blocked }) = relations.value() else { return Html::default() };
    let button = |rival: &MatchPlayer| {
        let (id, name) = (rival.user_id.behind_ghost(), format::name(&rival.display_name));
        if following.iter().any(|user| user.id == id) {
            let href = routes::profile(&rival.username);
            return html! { <a class="button" {href}>{ icon(Icon::CHECK) }{ t!("result.following", name) }</a> };
        }
        let request = api::put(format!("/api/me/relations/{}", rival.username))
            .body(&RelationChange { relation: Relation::Following });
        let reload = relations.reload.clone();
        let onclick = action.on(move |_| {
            let (request, reload) = (request.clone(), reload.clone());
            async move { request.send().await.map(|()| reload.emit(())) }
        });
        html! {
            if blocked.iter().all(|user| user.id != id) {
                <button class="button" {onclick}>{ icon(Icon::PLUS) }{ t!("result.follow", name) }</button>
            }
        }
    };
    html! { <>{ for rivals.iter().map(button) }{ action.notice() }</> }
}
