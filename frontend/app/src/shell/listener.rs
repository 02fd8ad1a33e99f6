use kit::chunk::{Chunk, use_chunk_if};
use kit::live::use_own_feed;
use protocol::User;
use yew::prelude::*;

use crate::notices;
use crate::rivals::{Inbox, InboxProps};

type ShowInbox = fn(InboxProps) -> Html;
const INBOX: Chunk<ShowInbox> = kit::chunk!(inbox, ShowInbox, |props| html! { <Inbox ..props /> });

#[derive(PartialEq, Properties)]
pub struct ListenerProps {
    pub user: User,
}

/// Follows the user's own channel on every page. What shows its news is fetched when there is some.
#[kit::component]
pub fn Listener(ListenerProps { user }: &ListenerProps) -> Html {
    let feed = use_own_feed(&user.id);
    let inbox = use_chunk_if(!feed.0.is_empty() || notices::are_wanted_by(&user.id), INBOX);
    inbox
        .value()
        .map(|show| show(InboxProps { user_id: user.id.clone(), feed: feed.0.clone() }))
        .unwrap_or_default()
}
