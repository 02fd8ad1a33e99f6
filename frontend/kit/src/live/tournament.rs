use std::rc::Rc;

use protocol::{ServerMessage, Tournament};
use serde::Deserialize;
use yew::prelude::*;

use super::clock::ServerClock;
use crate::connection::{Channel, Connection, Link, Update};

/// A tournament as it is now.
#[derive(Clone, PartialEq)]
pub struct LiveTournament {
    pub now: Rc<Tournament>,
    pub link: Link,
    pub clock: ServerClock,
    /// Takes the reply to a request, which can be a second ahead of the channel.
    pub onreply: Callback<Tournament>,
}

#[derive(Clone)]
struct Followed {
    latest: Rc<Tournament>,
    link: Link,
    clock: ServerClock,
}

enum News {
    Link(Link),
    View(Box<Tournament>),
}

impl Reducible for Followed {
    type Action = News;

    fn reduce(self: Rc<Self>, news: News) -> Rc<Self> {
        let mut followed = Rc::unwrap_or_clone(self);
        match news {
            News::Link(link) => followed.link = link,
            News::View(view) if view.server_time >= followed.latest.server_time => {
                followed.clock.observe(view.server_time);
                followed.latest = view.into();
            }
            News::View(_) => {}
        }
        Rc::new(followed)
    }
}

/// Keeps `first` current for as long as the component lives. The browser must have a session.
#[hook]
pub fn use_tournament(first: &Rc<Tournament>) -> LiveTournament {
    let followed = use_reducer(|| {
        let mut clock = ServerClock::default();
        clock.observe(first.server_time);
        Followed { latest: first.clone(), link: Link::default(), clock }
    });
    let dispatcher = followed.dispatcher();
    use_memo(first.code.clone(), |code| {
        let onupdate =
            Callback::from(move |update| read(update).into_iter().for_each(|news| dispatcher.dispatch(news)));
        Connection::open(Channel::Tournament(code.clone()), onupdate)
    });
    let onreply = use_callback(followed.dispatcher(), |view, dispatcher| {
        dispatcher.dispatch(News::View(Box::new(view)))
    });
    let Followed { latest, link, clock } = Followed::clone(&followed);
    LiveTournament { now: latest, link, clock, onreply }
}

fn read(update: Update) -> Option<News> {
    #[derive(Deserialize)]
    struct Event {
        tournament: Box<Tournament>,
    }
    match update {
        Update::Link(link) => Some(News::Link(link)),
        Update::Message(ServerMessage::News(fields)) => {
            Some(News::View(fields.read::<Event>().ok()?.tournament))
        }
        _ => None,
    }
}
