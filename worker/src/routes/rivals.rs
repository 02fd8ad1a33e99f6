//! Following and blocking.

use protocol::{ApiError, ChallengeOutcome, ErrorCode, Relation, RelationChange, Rival, User, UserId};

use super::stats::named_user;
use crate::{
    db::relations::Record,
    failure::{Failure, Fallible},
    http::Call,
    objects::{challenges, person_handle, queue_handle},
    platform::now,
    reply::{self, Reply},
};

/// Each is asked whether they are online, which is a subrequest.
const MOST_FOLLOWED: usize = 40;
const MOST_BLOCKED: usize = 200;

pub async fn relations(call: &Call) -> Reply {
    reply::ok(&call.db()?.relations(&call.account().await?.id).await?)
}

pub async fn set_relation(call: &Call) -> Reply {
    let (db, user_id) = (call.db()?, call.account().await?.id);
    let other_id = named_user(call).await?.id;
    let RelationChange { relation } = call.json()?;
    if other_id == user_id {
        return Err(ApiError::invalid("username", "is your own").into());
    }
    let before = db.relation(&user_id, &other_id).await?;
    if before != relation {
        refuse_if_full(call, &user_id, relation).await?;
        db.set_relation(&user_id, &other_id, relation).await?;
    }
    if relation == Relation::Blocked {
        end_challenges(call, &other_id, &user_id, ChallengeOutcome::Declined).await?;
        end_challenges(call, &user_id, &other_id, ChallengeOutcome::Cancelled).await?;
    }
    if [before, relation].contains(&Relation::Blocked) {
        queue_handle::avoid(&call.env, user_id.clone(), db.kept_apart_from(&user_id).await?).await?;
    }
    reply::no_content()
}

async fn refuse_if_full(call: &Call, user_id: &UserId, relation: Relation) -> Fallible<()> {
    let lists = call.db()?.relations(user_id).await?;
    let detail = match relation {
        Relation::Following if lists.following.len() >= MOST_FOLLOWED => {
            format!("You can follow at most {MOST_FOLLOWED}.")
        }
        Relation::Blocked if lists.blocked.len() >= MOST_BLOCKED => {
            format!("You can block at most {MOST_BLOCKED}.")
        }
        _ => return Ok(()),
    };
    Err(Failure::new(ErrorCode::NotPossible, detail))
}

async fn end_challenges(
    call: &Call,
    from_id: &UserId,
    to_id: &UserId,
    outcome: ChallengeOutcome,
) -> Fallible<()> {
    for challenge in call.db()?.challenges_between(from_id, to_id, now()).await? {
        challenges::withdraw(&call.env, &challenge, outcome).await?;
    }
    Ok(())
}

/// Those who are online come first.
pub async fn list(call: &Call) -> Reply {
    let user_id = call.account().await?.id;
    let followed = call.db()?.relations(&user_id).await?.following;
    let mut rivals = as_rivals(call, &user_id, followed, Relation::Following).await?;
    rivals.sort_by_key(|rival| !rival.online);
    reply::ok(&rivals)
}

pub async fn show(call: &Call) -> Reply {
    let (user_id, other) = (call.account().await?.id, named_user(call).await?.public());
    let relation = call.db()?.relation(&user_id, &other.id).await?;
    reply::ok(&as_rivals(call, &user_id, vec![other], relation).await?.pop())
}

async fn as_rivals(
    call: &Call,
    user_id: &UserId,
    users: Vec<User>,
    relation: Relation,
) -> Fallible<Vec<Rival>> {
    if users.is_empty() {
        return Ok(Vec::new());
    }
    let db = call.db()?;
    let (records, kept_apart) =
        (db.records_against(user_id, &users).await?, db.kept_apart_from(user_id).await?);
    let visible = users.iter().filter(|user| !kept_apart.contains(&user.id)).cloned().collect();
    let online = person_handle::online_among(&call.env, visible).await;
    let rival = |user: User| {
        let Record { wins, losses, draws } = records.get(&user.id).copied().unwrap_or_default();
        Rival { online: online.contains(&user), user, relation, wins, losses, draws }
    };
    Ok(users.into_iter().map(rival).collect())
}
