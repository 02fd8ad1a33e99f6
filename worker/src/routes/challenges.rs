//! Sending and answering challenges.

use protocol::{
    ApiError, Challenge, ChallengeOptions, ChallengeOutcome, Challengers, ErrorCode, FoundMatch,
    GameDefaults, Pace, Relation, SettingsRequest, User, UserId,
};
use room::{
    Arranger, Entrant, Listing, Settings, SoloDeal, built_in_level,
    challenge::{Proposal, Terms},
};

use super::{games::brought_by, matches, solo};
use crate::{
    db::{
        challenges::{Stage, StoredChallenge},
        users::{Account, Status},
    },
    failure::{Failure, Fallible},
    games::GAMES,
    http::Call,
    limits::too_many,
    objects::{arranging, challenges},
    platform::{now, random_u64},
    reply::{self, Reply},
};

/// So that one sender cannot fill someone's list.
const MOST_TO_ONE_USER: usize = 10;

pub fn games(call: &Call) -> Reply {
    let (mode, config) = (Some(call.query_choice("mode")?), call.config().rooms()?);
    let defaults = |game: Listing| {
        let request = SettingsRequest { game: Some(game.id()), mode, ..SettingsRequest::default() };
        Ok(GameDefaults {
            game: game.id(),
            settings: Settings::new(&request, None, config)?.public_fields().clone(),
        })
    };
    reply::ok(&GAMES.iter().map(defaults).collect::<Result<Vec<_>, ApiError>>()?)
}

pub async fn list(call: &Call) -> Reply {
    let (user_id, config) = (call.account().await?.id, call.config().rooms()?);
    let open = call.db()?.open_challenges(&user_id, now()).await?;
    reply::ok(&open.iter().map(|challenge| challenge.view(config)).collect::<Vec<_>>())
}

pub async fn send(call: &Call) -> Reply {
    let (sender, config) = (call.account().await?, call.config().rooms()?);
    let ChallengeOptions { to, ghost } = call.json()?;
    let settings = GAMES.read_settings_request(call.json_bytes())?;
    let (from, to) = (sender.public(), willing_recipient(call, &sender.id, to.trim()).await?);
    let brought = brought_by(call, &settings).await?;
    let proposal = Proposal { from: &from, to: &to, settings, brought, by_ghost: ghost == Some(true) };
    let terms = Terms::new(proposal, random_u64(), config)?;

    let db = call.db()?;
    let waiting = db.challenges_between(&from.id, &to.id, now()).await?;
    if waiting.len() >= MOST_TO_ONE_USER {
        return Err(too_many("challenges to that user", waiting[0].expires_at.saturating_sub(now())).into());
    }
    call.limit_challenge(&from.id).await?;

    let is_built_in = built_in_level(&to.id).is_some();
    let stage = if terms.pace == Pace::Ghost { Stage::Setting } else { Stage::Open };
    let stored = challenges::draw_up(&call.env, from, to, terms, stage)?;
    let found = if is_built_in {
        Some(arrange(call, &sender.id, &stored).await?)
    } else if stage == Stage::Setting {
        let deal = SoloDeal::for_challenge(
            stored.id.clone(),
            stored.terms.settings.clone(),
            stored.expires_at,
            config,
        )?;
        let run = solo::open(call, &sender, deal).await?;
        db.add_challenge(&stored).await?;
        Some(FoundMatch { match_id: run.id, code: None })
    } else {
        db.add_challenge(&stored).await?;
        challenges::announce(&call.env, &stored.view(config)).await;
        None
    };
    reply::created(&with_match(stored.view(config), found))
}

/// A block gets the same answer as a preference, so that it does not show.
async fn willing_recipient(call: &Call, sender_id: &UserId, username: &str) -> Fallible<User> {
    let db = call.db()?;
    let nobody = || ApiError::new(ErrorCode::NotFound, "Nobody has that username.").in_field("to");
    let recipient = db.user_by_name(username).await?.ok_or_else(nobody)?;
    let is_welcome = match recipient.challengers {
        Challengers::Anyone => true,
        Challengers::Followed => db.relation(&recipient.id, sender_id).await? == Relation::Following,
        Challengers::Nobody => false,
    };
    if !is_welcome
        || recipient.status != Status::Active
        || db.kept_apart_from(sender_id).await?.contains(&recipient.id)
    {
        return Err(Failure::new(ErrorCode::ChallengesClosed, "That user takes no challenge from you."));
    }
    Ok(recipient.public())
}

pub async fn accept(call: &Call) -> Reply {
    let account = call.account().await?;
    let stored = find(call, |found| found.to.id == account.id && found.stage != Stage::Setting).await?;
    call.limit_new_room(&account.id).await?;
    let db = call.db()?;
    if !db.take_challenge(&stored.id, now()).await? {
        return Err(too_late());
    }
    let found = match begin(call, &account, &stored).await {
        Ok(found) => found,
        Err(failure) => {
            db.reopen_challenge(&stored.id).await?;
            return Err(failure);
        }
    };
    let challenge = with_match(stored.view(call.config().rooms()?), Some(found.clone()));
    challenges::announce_end(&call.env, &challenge, ChallengeOutcome::Accepted).await;
    reply::ok(&found)
}

async fn begin(call: &Call, recipient: &Account, stored: &StoredChallenge) -> Fallible<FoundMatch> {
    let Some(ghost_of) = &stored.ghost_of else { return arrange(call, &recipient.id, stored).await };
    let run = matches::load_archive(call, ghost_of).await?;
    let deal = solo::against_ghosts(call, &run, |_| true).await?.answering(stored.id.clone());
    Ok(FoundMatch { match_id: solo::open(call, recipient, deal).await?.id, code: None })
}

async fn arrange(call: &Call, asker_id: &UserId, stored: &StoredChallenge) -> Fallible<FoundMatch> {
    let StoredChallenge { id, from, to, terms, .. } = stored;
    let ids = [from.id.clone(), to.id.clone()];
    let rated = call.db()?.rated_users(&ids, terms.settings.game()).await?;
    let entrant = |id: &UserId| match built_in_level(id) {
        Some(level) => Some(Entrant::Bot(level)),
        None => rated.iter().find(|rated| rated.user.id == *id).cloned().map(Entrant::Person),
    };
    let arranger =
        if terms.is_ladder { Arranger::Ladder(id.clone()) } else { Arranger::Challenge(id.clone()) };
    let entrants = ids.iter().filter_map(entrant).collect();
    let arranged = arranging::arrange(
        &call.env,
        &call.asker(asker_id.clone())?,
        arranger,
        terms.settings.clone(),
        entrants,
    )
    .await?;
    Ok(FoundMatch { match_id: arranged.match_id, code: Some(arranged.code) })
}

pub async fn decline(call: &Call) -> Reply {
    let user_id = call.account().await?.id;
    let stored = find(call, |found| found.to.id == user_id && found.stage != Stage::Setting).await?;
    withdraw(call, &stored, ChallengeOutcome::Declined).await
}

pub async fn cancel(call: &Call) -> Reply {
    let user_id = call.account().await?.id;
    withdraw(call, &find(call, |found| found.from.id == user_id).await?, ChallengeOutcome::Cancelled).await
}

async fn withdraw(call: &Call, stored: &StoredChallenge, outcome: ChallengeOutcome) -> Reply {
    if challenges::withdraw(&call.env, stored, outcome).await? {
        reply::no_content()
    } else {
        Err(too_late())
    }
}

/// Someone else's challenge looks like none.
async fn find(call: &Call, is_callers: impl Fn(&StoredChallenge) -> bool) -> Fallible<StoredChallenge> {
    let found = call.db()?.challenge(call.parameter("id")?, now()).await?.filter(is_callers);
    found.ok_or_else(|| {
        Failure::new(ErrorCode::NotFound, "There is no such challenge. It may have ended or expired.")
    })
}

fn too_late() -> Failure {
    Failure::new(ErrorCode::NotPossible, "That challenge has already been answered or cancelled.")
}

fn with_match(challenge: Challenge, found: Option<FoundMatch>) -> Challenge {
    let (match_id, code) = found.map(|found| (found.match_id, found.code)).unzip();
    Challenge { match_id, code: code.flatten(), ..challenge }
}
