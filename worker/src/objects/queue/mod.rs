//! Hosts the quick-match [`Queue`]. One object holds every game's, so that a user can have only one ticket.

mod store;

use std::cell::RefCell;

use futures_channel::oneshot;
use protocol::{BotLevel, ErrorCode, Mode, SettingsRequest, Ticket, UserId};
use room::{
    Arranger, Entrant, Settings,
    queue::{LONGEST_POLL, Party, Queue},
};
use worker::{DurableObject, Env, Request, Response, State, durable_object};

use super::{
    arranging::{self, Asker},
    key,
    queue_handle::{QueueAction, QueueCall},
    room_handle::{ArrangedMatch, RoomCall, RoomHandle},
    transport,
};
use crate::{
    config::Config,
    db::Db,
    failure::Fallible,
    platform::{now, random_u64, within},
    reply,
};

/// Time for both pages to open the room.
const COUNTDOWN_S: u8 = 5;
/// For someone who has been promised a game within three seconds.
const SHORT_COUNTDOWN_S: u8 = 2;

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
        transport::answer("queue", request, async |call| {
            key::load(&self.env).await;
            self.load().await?;
            match call {
                QueueCall::Act { asker, action } => reply::ok(&self.act(&asker, action).await?),
                QueueCall::Avoid { user_id, avoided } => {
                    self.queue(|queue| queue.avoid(&user_id, avoided));
                    reply::ok(&self.save()?)
                }
                QueueCall::MatchEnded(match_id) => {
                    self.queue(|queue| queue.release_match(&match_id));
                    self.save()?;
                    reply::ok(&())
                }
            }
        })
        .await
    }
}

impl QueueObject {
    async fn act(&self, asker: &Asker, action: QueueAction) -> Fallible<Ticket> {
        let user_id = asker.user_id.clone();
        self.release_if_out_of_match(&user_id).await?;
        let (mut wait, mut countdown_s) = (0, COUNTDOWN_S);
        let party = match action {
            QueueAction::Enter { player, pool, held_until, ends, wants_pair, avoided } => {
                self.queue(|queue| queue.enter(player, pool, now()))?;
                self.queue(|queue| queue.hold(&user_id, held_until));
                self.queue(|queue| queue.ask_for_ending(&user_id, ends, wants_pair));
                self.queue(|queue| queue.avoid(&user_id, avoided));
                self.save()?;
                self.queue(|queue| queue.pair(&user_id, now()))
            }
            QueueAction::MeetWaiting { player, pool, avoided } => {
                countdown_s = SHORT_COUNTDOWN_S;
                self.queue(|queue| queue.meet_waiting(player, pool, &avoided, now()))?
            }
            QueueAction::Poll { wait: asked } => {
                wait = asked.min(LONGEST_POLL);
                self.queue(|queue| queue.pair(&user_id, now()))
            }
            QueueAction::AcceptBot => self.queue(|queue| queue.take_alone(&user_id)),
            QueueAction::Leave => {
                self.queue(|queue| queue.cancel(&user_id));
                self.save()?;
                self.wake(&user_id);
                None
            }
        };
        if let Some(party) = party {
            self.seat(&party, asker, countdown_s).await?;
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
    /// The room is asked, since a player can be out of a match before its result arrives here.
    async fn release_if_out_of_match(&self, user_id: &UserId) -> Fallible<()> {
        let Ticket::Matched { match_id, .. } = self.queue(|queue| queue.poll(user_id, now())) else {
            return Ok(());
        };
        let question = RoomCall::IsPlaying { user_id: user_id.clone(), match_id: match_id.clone() };
        let is_playing = match RoomHandle::of_match(&self.env, &match_id)?.ask(&question).await {
            Err(failure) if failure.is(ErrorCode::NotFound) => false,
            answer => answer?,
        };
        if !is_playing {
            self.queue(|queue| queue.release_player(user_id, &match_id));
        }
        self.save()
    }

    async fn seat(&self, party: &Party, asker: &Asker, countdown_s: u8) -> Fallible<()> {
        let arranged = arrange_match(&self.env, party, asker, countdown_s).await;
        self.queue(|queue| match &arranged {
            Ok(ArrangedMatch { code, match_id }) => queue.seat(party, code, match_id),
            Err(_) => queue.put_back(party),
        });
        self.save()?;
        for player in &party.players {
            self.wake(&player.user.id);
        }
        arranged.map(drop)
    }

    fn queue<T>(&self, act: impl FnOnce(&mut Queue) -> T) -> T {
        act(self.queue.borrow_mut().get_or_insert_default())
    }

    fn wake(&self, user_id: &UserId) {
        self.polls.borrow_mut().retain(|(waiter, _)| waiter != user_id);
    }

    async fn load(&self) -> Fallible<()> {
        if self.queue.borrow().is_none() {
            let queue = store::load(&self.state.storage()).await?;
            self.queue.borrow_mut().get_or_insert(queue);
        }
        Ok(())
    }

    fn save(&self) -> Fallible<()> {
        self.queue(|queue| store::save(&self.state.storage(), queue))
    }
}

/// Someone alone gets a bot, and so a casual match.
async fn arrange_match(env: &Env, party: &Party, asker: &Asker, countdown_s: u8) -> Fallible<ArrangedMatch> {
    let config = Config(env).rooms()?;
    let game = config.games.find(&party.pool.game)?;

    // A name or a rating may have changed during the wait.
    let user_ids: Vec<UserId> = party.players.iter().map(|player| player.user.id.clone()).collect();
    let people = Db::new(env)?.rated_users(&user_ids, &party.pool.game).await?;
    let mut entrants: Vec<Entrant> = people.into_iter().map(Entrant::Person).collect();
    let mode = if party.players.len() == 1 {
        entrants.push(Entrant::Bot(BotLevel::Medium));
        Mode::Casual
    } else {
        // The seats are drawn, since the order of play can be an advantage.
        if random_u64().is_multiple_of(2) {
            entrants.reverse();
        }
        party.pool.mode
    };

    let request = SettingsRequest {
        game: Some(game.id()),
        mode: Some(mode),
        countdown_s: Some(countdown_s),
        ends: Some(party.ends).filter(|_| mode == Mode::Casual),
        games: (party.wants_pair && party.players.len() > 1).then_some(2),
        settings: game.quick_match_settings(random_u64()),
    };
    let settings = Settings::new(&request, None, config)?;
    arranging::arrange(env, asker, Arranger::QuickMatch, settings, entrants).await
}
