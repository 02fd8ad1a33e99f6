//! The user's own channel.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use protocol::{GameData, ServerMessage, UserId};
use yew::prelude::*;

use crate::connection::{Channel, Connection, Link, Update};

const NEWS_CAME: &str = "gridhall:news";
/// Messages come in bursts, and one look at the server will do for each.
const BURST_MS: u32 = 200;

/// What the channel has said since it was last connected, oldest first. It is left unread, since most visits hear nothing.
#[derive(Default, PartialEq)]
pub struct OwnFeed(pub Vec<GameData>);

impl Reducible for OwnFeed {
    type Action = Update;

    fn reduce(self: Rc<Self>, update: Update) -> Rc<Self> {
        match update {
            Update::Link(Link::Reconnecting | Link::Refused(_)) => Rc::default(),
            // The opening messages come again with each `sync`.
            Update::Message(ServerMessage::News(news))
                if news.as_json() != r#"{"type":"ready"}"# && !self.0.contains(&news) =>
            {
                Rc::new(Self([&self.0[..], &[news]].concat()))
            }
            _ => self,
        }
    }
}

/// Follows the channel for as long as the component lives.
#[hook]
pub fn use_own_feed(user_id: &UserId) -> UseReducerHandle<OwnFeed> {
    let feed = use_reducer(OwnFeed::default);
    let dispatcher = feed.dispatcher();
    use_memo(user_id.to_string(), |user_id| {
        Connection::open(
            Channel::Own(user_id.clone()),
            Callback::from(move |update| dispatcher.dispatch(update)),
        )
    });
    feed
}

/// Has each [`use_news_count`] go up.
pub fn spread_news() {
    if let Ok(event) = Event::new(NEWS_CAME) {
        let _ = window().dispatch_event(&event);
    }
}

/// A number that changes when there is news, for the key of whatever that could outdate.
#[hook]
pub fn use_news_count() -> u32 {
    let count = use_state(|| 0);
    let setter = count.setter();
    use_memo((), move |()| {
        let (mut heard, mut pending) = (0, None);
        EventListener::new(&window(), NEWS_CAME, move |_| {
            heard += 1;
            let setter = setter.clone();
            pending.replace(Timeout::new(BURST_MS, move || setter.set(heard)));
        })
    });
    *count
}
