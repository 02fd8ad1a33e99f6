//! Hosts the quick-match [`Queue`]. One object holds every game's, so that a user can have only one ticket.

use std::cell::RefCell;

use futures_channel::oneshot;
use protocol::{BotLevel, Game, Lobby, Mode, QueueRequest, SettingsRequest, Started, Ticket, UserId};
use room::{
    RatedUser, Settings,
    queue::{LONGEST_POLL, Party, Queue},
    time::Millis,
};
use serde::{Deserialize, Serialize};
use worker::{DurableObject, Env, Request, Response, State, durable_object};

use super::room::{LobbyAction, RoomCall, RoomHandle};
use crate::{
    config::Config,
    db::Db,
    failure::Fallible,
    http::reply,
    platform::{now, random_u64, within},
};

/// The key names the format.
const STORAGE_KEY: &str = "queue-1";
/// Time for both pages to open the room.
const COUNTDOWN_S: u8 = 5;
/// Between strangers, somebody who walks away must not hold the other up for ever.
const TURN_LIMIT_S: u16 = 60;

#[derive(Serialize, Deserialize)]
pub struct QueueCall {
    pub user_id: UserId,
    pub origin: String,
    pub action: QueueAction,
}

#[derive(Serialize, Deserialize)]
pub enum QueueAction {
    Enter(RatedUser, QueueRequest),
    Poll { wait: Millis },
    Leave,
    AcceptBot,
}

pub async fn ask(env: &Env, call: &QueueCall) -> Fallible<Ticket> {
    super::ask(super::stub(env, "QUEUE", "all")?, call).await
}

#[durable_object(fetch)]
pub struct QueueObject {
    state: State,
    env: Env,
    /// `None` until it is loaded.
    queue: RefCell<Option<Queue>>,
    /// Dropping a sender wakes its poll.
    polls: RefCell<Vec<(UserId, oneshot::Sender<()>)>>,
}

impl DurableObject for QueueObject {
    fn new(state: State, env: Env) -> Self {
        Self { state, env, queue: RefCell::default(), polls: RefCell::default() }
    }

    async fn fetch(&self, request: Request) -> worker::Result<Response> {
        super::answer("queue", request, async |call| reply::ok(&self.handle(call).await?)).await
    }
}

impl QueueObject {
    async fn handle(&self, QueueCall { user_id, origin, action }: QueueCall) -> Fallible<Ticket> {
        self.load().await?;
        self.forget_finished_match(&user_id).await?;
        let mut wait = 0;
        let party = match action {
            QueueAction::Enter(player, request) => {
                self.queue(|queue| queue.enter(player, request, now()))?;
                self.save().await?;
                self.queue(|queue| queue.pair(&user_id, now()))
            }
            QueueAction::Poll { wait: asked } => {
                wait = asked.min(LONGEST_POLL);
                self.queue(|queue| queue.pair(&user_id, now()))
            }
            QueueAction::AcceptBot => self.queue(|queue| queue.take_alone(&user_id)),
            QueueAction::Leave => {
                self.queue(|queue| queue.cancel(&user_id));
                self.save().await?;
                self.wake(&user_id);
                None
            }
        };
        if let Some(party) = party {
            self.seat(&party, origin).await?;
        }

        // Someone else's request may be seating this user; its outcome is worth waiting for.
        let wait = if self.queue(|queue| queue.is_being_seated(&user_id)) { LONGEST_POLL } else { wait };
        if wait > 0 && matches!(self.queue(|queue| queue.ticket(&user_id, now())), Ticket::Waiting { .. }) {
            let (sender, woken) = oneshot::channel();
            self.polls.borrow_mut().retain(|(_, sender)| !sender.is_canceled());
            self.polls.borrow_mut().push((user_id.clone(), sender));
            within(wait, woken).await;
        }
        Ok(self.queue(|queue| queue.ticket(&user_id, now())))
    }

    /// A ticket stays matched for as long as its holder is playing, so a second tab cannot get a second seat.
    async fn forget_finished_match(&self, user_id: &str) -> Fallible<()> {
        let Ticket::Matched { match_id, .. } = self.queue(|queue| queue.poll(user_id, now())) else {
            return Ok(());
        };
        let question = RoomCall::IsPlaying { user_id: user_id.to_owned(), match_id: match_id.clone() };
        if !RoomHandle::of_match(&self.env, &match_id)?.ask::<bool>(&question).await? {
            self.queue(|queue| queue.forget_match(user_id, &match_id));
        }
        Ok(())
    }

    async fn seat(&self, party: &Party, origin: String) -> Fallible<()> {
        let opened = open_match(&self.env, party, origin).await;
        self.queue(|queue| match &opened {
            Ok((lobby, started)) => queue.seat(party, &lobby.code, &started.match_id),
            Err(_) => queue.put_back(party),
        });
        self.save().await?;
        party.players.iter().for_each(|player| self.wake(&player.user.id));
        opened.map(drop)
    }

    fn queue<T>(&self, act: impl FnOnce(&mut Queue) -> T) -> T {
        act(self.queue.borrow_mut().get_or_insert_default())
    }

    fn wake(&self, user_id: &str) {
        self.polls.borrow_mut().retain(|(waiter, _)| waiter != user_id);
    }

    async fn load(&self) -> Fallible<()> {
        if self.queue.borrow().is_none() {
            let stored: Option<String> = self.state.storage().get(STORAGE_KEY).await?;
            let mut queue: Queue =
                stored.map(|json| serde_json::from_str(&json)).transpose()?.unwrap_or_default();
            queue.resume(now());
            self.queue.borrow_mut().get_or_insert(queue);
        }
        Ok(())
    }

    async fn save(&self) -> Fallible<()> {
        let json = self.queue(|queue| serde_json::to_string(queue))?;
        Ok(self.state.storage().put(STORAGE_KEY, json).await?)
    }
}

/// Does what the party would have done by hand. Someone alone gets a bot, and so a casual match.
async fn open_match(
    env: &Env,
    Party { request, players }: &Party,
    origin: String,
) -> Fallible<(Lobby, Started)> {
    // The seats are drawn, since moving second is an advantage in Territory.
    let first = random_u64() as usize % players.len();
    let (host, guest) = (&players[first].user, players.get(1 - first).map(|player| &player.user));
    let levels = match3::builtin_levels();
    let wish = SettingsRequest {
        game: Some(request.game),
        mode: Some(if guest.is_some() { request.mode } else { Mode::Casual }),
        countdown_s: Some(COUNTDOWN_S),
        turn_limit_s: Some(Some(TURN_LIMIT_S)),
        level: (request.game == Game::Match3)
            .then(|| levels[random_u64() as usize % levels.len()].id.to_owned()),
        ..SettingsRequest::default()
    };
    let settings = Settings::new(&wish, None, &Config(env).room_limits()?)?;
    let lobby = RoomHandle::open_lobby(env, origin.clone(), host.clone(), settings).await?;

    let (user_id, action) = match guest {
        Some(guest) => {
            Db::new(env)?.add_member(&lobby.id, &guest.id, now()).await?;
            (guest.id.clone(), LobbyAction::Join(guest.clone()))
        }
        None => (host.id.clone(), LobbyAction::AddBot(BotLevel::Medium)),
    };
    let room = RoomHandle::new(env, &lobby.id);
    let lobby = room.ask(&RoomCall::Lobby { user_id, origin, action }).await?;
    Ok((lobby, room.ask(&RoomCall::Start { host_id: host.id.clone() }).await?))
}
