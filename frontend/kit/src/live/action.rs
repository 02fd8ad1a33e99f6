use yew::prelude::*;

use crate::connection::Link;
use crate::hooks::{Action, use_action};

/// An [`Action`] on a room. Its failure is forgotten when the connection returns, so that "cannot be reached" never
/// stays beside "Live".
#[hook]
pub fn use_room_action(link: &Link) -> Action {
    let action = use_action();
    use_effect_with(matches!(link, Link::Socket | Link::Polling), {
        let action = action.clone();
        move |&is_connected| {
            if is_connected && action.error().is_some() {
                action.reset();
            }
        }
    });
    action
}
