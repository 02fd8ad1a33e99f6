//! Starting a match without a lobby: in one tap, on a chosen puzzle, against ghosts, or from an unfinished board.

use match3_online::packs::PackMatchRequest;
use protocol::{
    ApiError, BoardState, FoundMatch, GameId, Ghosts, MatchId, MatchPlayer, Mode, PlayRequest, Seat,
    SoloMatch, Ticket, UserKind,
};
use room::{
    ArchivedMatch, Form, RatedUser, STARTING_RATING, SoloDeal,
    queue::Pool,
    time::{from_seconds, iso8601},
};
use sudoku_online::SoloRequest;

use super::{
    games::{packs, puzzles},
    matches, queue,
};
use crate::{
    db::users::Account,
    failure::Fallible,
    games::GAMES,
    http::Call,
    ids::{new_match_id, new_room_id},
    limits::{PaidSeat, Prepayment},
    objects::{
        ledger,
        queue_handle::QueueAction,
        room_handle::{RoomCall, RoomHandle},
    },
    platform::{now, random_u64},
    reply::{self, Reply},
};

pub async fn start(call: &Call) -> Reply {
    let account = call.account().await?;
    let SoloRequest { puzzle_id, ghost_of, practice, .. } = call.json()?;
    let PackMatchRequest { pack_id, pack_level } = call.json()?;
    let deal = match (&puzzle_id, ghost_of, pack_id) {
        (Some(id), None, None) => puzzles::deal_solo(call, id, practice == Some(true)).await?,
        (None, Some(id), None) => {
            against_ghosts(call, &race_to_run_again(call, &id).await?, |_| true).await?
        }
        (None, None, Some(id)) => packs::deal_solo(call, &id, pack_level).await?,
        (Some(_), Some(_), _) => {
            return Err(ApiError::invalid("ghost_of", "cannot be given together with puzzle_id").into());
        }
        (_, _, Some(_)) => {
            return Err(
                ApiError::invalid("pack_id", "cannot be given together with puzzle_id or ghost_of").into()
            );
        }
        (None, None, None) => {
            return Err(
                ApiError::invalid("puzzle_id", "is required, unless ghost_of or pack_id is given").into()
            );
        }
    };
    call.limit_new_room(&account.id).await?;
    reply::created(&SoloMatch { puzzle_id, ..open(call, &account, deal).await? })
}

pub async fn continue_board(call: &Call) -> Reply {
    let account = call.account().await?;
    let source = matches::load_archive(call, call.parameter("id")?).await?;
    let deal = SoloDeal::continuing(&source, &account.id, call.config().rooms()?)?;
    call.limit_new_room(&account.id).await?;
    reply::created(&open(call, &account, deal).await?)
}

pub async fn ghosts(call: &Call) -> Reply {
    let id = call.parameter("id")?;
    let replay = matches::with_names(call, race_to_run_again(call, id).await?).await?;
    let players = replay.players.into_iter().filter(MatchPlayer::is_live_person).collect();
    let races = call.db()?.races_against_match(id).await?;
    reply::ok(&Ghosts { game: replay.game, players, result: replay.result, races })
}

pub async fn own_ghost_races(call: &Call) -> Reply {
    reply::ok(&call.db()?.races_against_person(&call.account().await?.id).await?)
}

/// Against someone who is waiting, else against ghosts, else against a bot.
pub async fn play_now(call: &Call) -> Reply {
    let account = call.account().await?;
    let request: PlayRequest = call.json()?;
    let game = GAMES.find_or_default(request.game.as_ref())?;
    call.limit_new_room(&account.id).await?;
    if let Some(found) = meet_waiting(call, &account, game.id()).await? {
        return reply::created(&found);
    }
    let form = call.db()?.form(&account.id, &game.id()).await?;
    let deal = match against_strangers(call, &account, &game.id(), &form).await? {
        Some(deal) => deal,
        None => SoloDeal::against_bot(game, form.level, random_u64(), call.config().rooms()?)?,
    };
    reply::created(&FoundMatch { match_id: open(call, &account, deal).await?.id, code: None })
}

async fn meet_waiting(call: &Call, account: &Account, game: GameId) -> Fallible<Option<FoundMatch>> {
    if account.kind == UserKind::Bot {
        return Ok(None);
    }
    // The rating would only matter to someone who waited.
    let player = RatedUser { user: account.public(), rating: STARTING_RATING };
    let avoided = call.db()?.kept_apart_from(&account.id).await?;
    let action = QueueAction::MeetWaiting { player, pool: Pool { game, mode: Mode::Casual }, avoided };
    Ok(match queue::ticket_after(call, account.id.clone(), action).await? {
        Ticket::Matched { code, match_id } => Some(FoundMatch { match_id, code: Some(code) }),
        Ticket::None | Ticket::Waiting { .. } => None,
    })
}

async fn against_strangers(
    call: &Call,
    account: &Account,
    game: &GameId,
    form: &Form,
) -> Fallible<Option<SoloDeal>> {
    let db = call.db()?;
    let Some(match_id) = db.match_to_race(&account.id, game, form, now()).await? else { return Ok(None) };
    let lent = db.lent_seats(&match_id).await?;
    let source = matches::load_archive(call, &match_id).await?;
    Ok(Some(against_ghosts(call, &source, |seat| lent.contains(&seat)).await?))
}

async fn race_to_run_again(call: &Call, match_id: &str) -> Fallible<ArchivedMatch> {
    let source = matches::load_archive(call, match_id).await?;
    GAMES.find(&source.setup.game)?.puzzle(&source.setup.fields)?;
    matches::refuse_while_sealed(&source)?;
    Ok(source)
}

pub async fn against_ghosts(
    call: &Call,
    source: &ArchivedMatch,
    is_raced: impl Fn(Seat) -> bool,
) -> Fallible<SoloDeal> {
    let users = matches::users_of(call, source).await?;
    let seated = Seat::all(source.players.len()).zip(&source.players);
    let seats = seated
        .filter(|&(seat, player)| is_raced(seat) && !player.ghost && player.bot_level.is_none())
        .filter_map(|(seat, player)| {
            Some((seat, users.iter().find(|user| user.id == player.user_id)?.clone()))
        });
    Ok(SoloDeal::against_ghosts(source, seats.collect(), call.config().rooms()?)?)
}

pub async fn open(call: &Call, account: &Account, deal: SoloDeal) -> Fallible<SoloMatch> {
    open_as(call, account, deal, new_match_id(&new_room_id(call.config())?)).await
}

/// Opening the same match again changes nothing.
pub async fn open_as(
    call: &Call,
    account: &Account,
    deal: SoloDeal,
    match_id: MatchId,
) -> Fallible<SoloMatch> {
    let room = RoomHandle::of_match(&call.env, &match_id)?;
    let mut seats = vec![PaidSeat::Person(account.id.clone())];
    seats.extend(deal.has_bot().then(|| PaidSeat::BuiltInBot { seated_by: account.id.clone() }));
    ledger::pay_for_match(
        &call.env,
        &match_id,
        Prepayment { network: call.address(), size: deal.size, seats },
    )
    .await?;
    let puzzle = deal.puzzle_identity(call.config().rooms()?);
    call.db()?.add_solo_room(&room.id, &account.id, puzzle.as_deref(), now()).await?;
    let opening =
        RoomCall::OpenSolo { id: room.id.clone(), match_id, player: account.public(), deal: Box::new(deal) };
    let state: BoardState = room.ask(&opening).await?;
    let started_at = iso8601(from_seconds(state.started_at));
    Ok(SoloMatch {
        id: state.match_id,
        puzzle_id: None,
        mode: Mode::Casual,
        status: state.status,
        started_at,
    })
}
