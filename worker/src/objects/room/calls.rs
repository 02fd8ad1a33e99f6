//! The room's answers to calls from the Worker.

use std::rc::Rc;

use protocol::{ApiError, Seq, UserId};
use room::{
    Answer, Channel, RawEvent, Room,
    time::{Millis, to_seconds},
};
use serde::Serialize;

use super::runtime::RoomRuntime;
use crate::{
    failure::Fallible,
    ids::new_seeds,
    objects::room_handle::{ActionReply, LobbyAction, MatchAction, RoomCall},
    platform::within,
    reply::{self, Reply},
};

/// An `EventPage` whose events are already encoded.
#[derive(Serialize)]
struct Page {
    events: Vec<RawEvent>,
    seq: Seq,
    server_time: f64,
}

type Command = fn(&mut Room, &UserId, &Channel, Millis) -> Result<(), ApiError>;

impl RoomRuntime {
    pub async fn answer(self: &Rc<Self>, call: RoomCall) -> Reply {
        match call {
            RoomCall::OpenLobby { identity, creator, settings } => {
                self.open(|config, now| Room::open(identity, creator, settings, config, now))?;
                self.enrol_seated().await;
                reply::ok(&self.run(|room, _| Ok(room.lobby_view(None)))?)
            }
            RoomCall::OpenArranged { identity, match_id, arrangement } => {
                self.open(|config, now| {
                    Room::arranged(identity, arrangement, new_seeds(match_id), config, now)
                })?;
                self.enrol_seated().await;
                reply::ok(&())
            }
            RoomCall::OpenSolo { id, match_id, player, deal } => {
                let user_id = player.id.clone();
                self.open(|config, now| Room::solo(id, player, *deal, new_seeds(match_id), config, now))?;
                self.enrol_seated().await;
                reply::ok(&self.visit(|room, now| room.board_state(&user_id, &Channel::Lobby, now))?)
            }
            RoomCall::OpenFixture { id, fixture } => {
                self.open(|config, now| Room::for_fixture(id, *fixture, config, now))?;
                self.enrol_seated().await;
                reply::ok(&())
            }
            RoomCall::Report => reply::ok(&self.visit(|room, _| room.report())?),
            RoomCall::EndWithRound => {
                reply::ok(&self.run(|room, now| room.end_with_round(now).and_then(|()| room.report()))?)
            }
            RoomCall::PublicLobby { origin } => {
                reply::ok(&self.visit(|room, _| Ok(room.lobby_view(Some(&origin))))?)
            }
            RoomCall::Lobby { user_id, origin, action } => {
                let changes_lobby = !matches!(action, LobbyAction::Look);
                self.visit(|room, now| act_in_lobby(room, &user_id, action, now))?;
                if changes_lobby {
                    self.foretell_daily_limit().await;
                }
                // Someone who has just sat down may have had a socket open already, so the sockets are noted again.
                reply::ok(&self.visit(|room, _| Ok(room.lobby_view(Some(&origin))))?)
            }
            RoomCall::Start { host_id, network } => reply::ok(&self.start(&host_id, &network).await?),
            RoomCall::Say { user_id, phrase, kept_apart } => {
                reply::ok(&self.say(user_id, phrase, kept_apart)?)
            }
            RoomCall::Match { user_id, match_id, action } => {
                reply::ok(&self.act_in_match(&user_id, &Channel::Match(match_id), action)?)
            }
            RoomCall::Poll { user_id, channel, after, wait } => {
                reply::ok(&self.poll(&user_id, &channel, after, wait).await?)
            }
            RoomCall::IsPlaying { user_id, match_id } => {
                reply::ok(&self.visit(|room, _| Ok(room.is_playing(&user_id, &match_id)))?)
            }
            RoomCall::Unfinished(user_id) => {
                reply::ok(&self.visit(|room, _| Ok(room.unfinished_match(&user_id)))?)
            }
            RoomCall::Archive(match_id) => reply::ok(&self.visit(|room, _| room.archive(&match_id))?),
            RoomCall::Table(action) => self.act_at_table(action),
            RoomCall::Expire => reply::ok(&self.expire_if_idle().await?),
            RoomCall::Close => reply::ok(&self.close().await?),
            RoomCall::Follow(account) => reply::ok(&self.follow(account).await?),
            RoomCall::WithToken { claims, call } => self.answer_with_token(&claims, *call).await,
        }
    }

    fn act_in_match(
        self: &Rc<Self>,
        user_id: &UserId,
        channel: &Channel,
        action: MatchAction,
    ) -> Fallible<ActionReply<RawEvent>> {
        let command: Command = match action {
            MatchAction::Play(request) => {
                let Answer { event, repeated } = self.play(user_id, channel, request)?;
                return Ok(ActionReply { reply: event, repeated });
            }
            MatchAction::Resign => Room::resign,
            MatchAction::ClaimWin => Room::claim_win,
            MatchAction::SetPaused(true) => {
                |room, user_id, channel, now| room.set_paused(user_id, channel, true, now)
            }
            MatchAction::SetPaused(false) => {
                |room, user_id, channel, now| room.set_paused(user_id, channel, false, now)
            }
            MatchAction::Look => |room, user_id, _, now| room.note_request(user_id, now),
        };
        self.run(|room, now| {
            command(room, user_id, channel, now)?;
            Ok(ActionReply { reply: room.board_event(user_id, channel, now)?, repeated: false })
        })
    }

    async fn poll(
        self: &Rc<Self>,
        user_id: &UserId,
        channel: &Channel,
        after: Option<Seq>,
        wait: Millis,
    ) -> Fallible<Page> {
        let read = |room: &Room, now| {
            let room::Page { mut events, seq } = room.catch_up(user_id, channel, after, &self.store, now)?;
            if *channel == Channel::Lobby && after.is_some() {
                events.extend(self.talk.borrow_mut().take_unheard(user_id, seq, now));
            }
            Ok(Page { events, seq, server_time: to_seconds(now) })
        };
        // Anything that noting the request causes is stored and sent first, so that it cannot wake this very poll.
        self.visit(|room, now| room.note_request(user_id, now))?;
        let read_or_queue = |room: &mut Room, now| {
            let page: Page = read(room, now)?;
            let must_wait = wait > 0 && page.events.is_empty() && !room.is_over(channel);
            if !must_wait {
                return Ok((page, None));
            }
            let woken =
                self.polls.borrow_mut().add(user_id, channel, room.is_seated(user_id), self.capacity()?)?;
            Ok((page, Some(woken)))
        };
        let (page, woken) = self.run(read_or_queue)?;
        let Some(woken) = woken else { return Ok(page) };
        within(wait, woken).await;
        self.run(|room, now| read(room, now))
    }
}

fn act_in_lobby(room: &mut Room, user_id: &UserId, action: LobbyAction, now: Millis) -> Result<(), ApiError> {
    room.note_request(user_id, now)?;
    match action {
        LobbyAction::Look => room.admit(user_id, &Channel::Lobby),
        LobbyAction::Join(user) => room.join(user, now),
        LobbyAction::Ready => room.ready(user_id, now),
        LobbyAction::Leave => room.leave(user_id, now),
        LobbyAction::Kick(target_id) => room.kick(user_id, &target_id, now),
        LobbyAction::AddBot(level) => room.add_bot(user_id, level, now),
        LobbyAction::Configure { request, brought } => {
            room.configure(user_id, &request, brought.as_ref(), now)
        }
    }
}
