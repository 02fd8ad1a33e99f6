//! A challenge's life outside any route: announcing it, ending it, and what follows from its match.

use futures_util::future::join;
use protocol::{
    Challenge, ChallengeEnd, ChallengeOutcome, EndReason, GhostRaced, Occasion, OwnNews, User, UserId,
};
use room::{ArchivedMatch, Arranger, built_in_bot, built_in_level, challenge::Terms, ladder};
use worker::Env;

use super::person_handle::tell;
use crate::{
    config::Config,
    db::{
        Db,
        challenges::{Stage, StoredChallenge},
    },
    failure::Fallible,
    ids::new_id,
    platform::{now, random_u64},
};

pub fn draw_up(env: &Env, from: User, to: User, terms: Terms, stage: Stage) -> Fallible<StoredChallenge> {
    let expires_at = now() + terms.lifetime(Config(env).rooms()?);
    Ok(StoredChallenge { id: new_id(), from, to, stage, terms, ghost_of: None, expires_at })
}

pub async fn announce(env: &Env, challenge: &Challenge) {
    let received = tell(env, &challenge.to.id, OwnNews::Challenge(challenge.clone()));
    join(received, tell(env, &challenge.from.id, OwnNews::ChallengeSent(challenge.clone()))).await;
}

pub async fn announce_end(env: &Env, challenge: &Challenge, outcome: ChallengeOutcome) {
    let end = || OwnNews::ChallengeEnd(ChallengeEnd { challenge: challenge.clone(), outcome });
    join(tell(env, &challenge.to.id, end()), tell(env, &challenge.from.id, end())).await;
}

/// Returns false if it has been accepted or withdrawn meanwhile.
pub async fn withdraw(env: &Env, challenge: &StoredChallenge, outcome: ChallengeOutcome) -> Fallible<bool> {
    let is_withdrawn = Db::new(env)?.withdraw_challenge(&challenge.id).await?;
    if is_withdrawn {
        announce_end(env, &challenge.view(Config(env).rooms()?), outcome).await;
    }
    Ok(is_withdrawn)
}

/// Has a built-in bot challenge this bot account, if a match is due and none is waiting or running. The game in
/// which it has played least comes first, so that it soon has a place in each.
pub async fn offer_ladder_match(env: &Env, bot_id: &UserId) -> Fallible<()> {
    let (db, config) = (Db::new(env)?, Config(env).rooms()?);
    let waiting = db.challenges_to(bot_id, now()).await?;
    if waiting.iter().any(|challenge| built_in_level(&challenge.from.id).is_some()) {
        return Ok(());
    }
    let mut due = Vec::new();
    for game in db.bot_games(bot_id).await? {
        let footing = db.footing(bot_id, &game).await?;
        due.extend(footing.next_challenger(now()).map(|level| (footing.matches, game, level)));
    }
    let Some((_, game, level)) = due.into_iter().min_by_key(|&(matches, ..)| matches) else { return Ok(()) };
    let Some(bot) = db.user_by_id(bot_id).await? else { return Ok(()) };
    let terms = Terms::for_ladder(&game, random_u64(), config)?;
    let challenge = draw_up(env, built_in_bot(level, 1), bot.public(), terms, Stage::Open)?;
    db.add_challenge(&challenge).await?;
    announce(env, &challenge.view(config)).await;
    Ok(())
}

/// Follows the last match of a challenge, or the run that makes its ghost. Doing it twice does no harm.
pub async fn follow_result(env: &Env, id: &str, archive: &ArchivedMatch) -> Fallible<()> {
    let db = Db::new(env)?;
    let makes_ghost =
        archive.occasion == Some(Occasion::Challenge) && archive.result.reason != EndReason::Resigned;
    if !makes_ghost {
        db.remove_challenge(id).await?;
    } else if db.set_ghost(id, &archive.result.match_id).await?
        && let Some(challenge) = db.challenge(id, now()).await?
    {
        announce(env, &challenge.view(Config(env).rooms()?)).await;
    }
    if ladder::counts(archive) {
        for player in archive.players.iter().filter(|player| player.bot_level.is_none()) {
            offer_ladder_match(env, &player.user_id).await?;
        }
    }
    Ok(())
}

/// Tells those whose ghost lost this race, and a challenger however theirs did.
pub async fn tell_ghosts(env: &Env, archive: &ArchivedMatch) -> Fallible<()> {
    let Some(racer) = archive.live_places().next() else { return Ok(()) };
    let is_challenge = matches!(archive.arranger, Some(Arranger::Challenge(_)));
    let db = Db::new(env)?;
    for ghost in archive.ghosts_of_people() {
        let owner_id = ghost.user_id.behind_ghost();
        let is_beaten = racer.place < ghost.place;
        if owner_id == racer.user_id || !(is_challenge || is_beaten && racer.solve_time_ms.is_some()) {
            continue;
        }
        if !db.kept_apart_from(&owner_id).await?.contains(&racer.user_id)
            && let Some(racer) = db.user_by_id(&racer.user_id).await?
        {
            let (match_id, game) = (archive.result.match_id.clone(), archive.setup.game.clone());
            let news = GhostRaced { match_id, game, racer: racer.public(), is_beaten };
            tell(env, &owner_id, OwnNews::GhostRaced(news)).await;
        }
    }
    Ok(())
}
