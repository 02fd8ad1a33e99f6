//! Packs of match-3 levels: publishing them, playing them, and their reports.

use std::{collections::BTreeMap, sync::OnceLock};

use match3_online::{
    Match3,
    packs::{BUILT_IN_PACK, Pack, PackLevel, PackRequest},
    server::{
        packs::{self, PackExcerpt, PublishedLevel},
        report,
    },
};
use protocol::{ApiError, ErrorCode, GameData, GameTypes, UserId};
use room::SoloDeal;

use crate::{
    auth::fields,
    db::packs::StoredPack,
    failure::{Failure, Fallible},
    games::GAMES,
    http::Call,
    ids::new_id,
    objects::puzzle,
    platform::{now, random_u64},
    reply::{self, Reply},
};

const MOST_PACKS: usize = 20;
const BUILT_IN_TITLE: &str = "Built-in levels";

pub async fn publish(call: &Call) -> Reply {
    let (designer_id, db) = (call.account().await?.id, call.db()?);
    if db.packs_of(&designer_id).await?.len() >= MOST_PACKS {
        let detail = format!("You have {MOST_PACKS} packs, which is the most. Withdraw one first.");
        return Err(Failure::new(ErrorCode::NotPossible, detail));
    }
    let pack = as_requested(call, new_id(), &designer_id).await?;
    db.add_pack(&pack, now()).await?;
    reply::created(&as_seen_by(call, pack, Some(&designer_id)).await?)
}

pub async fn update(call: &Call) -> Reply {
    let (StoredPack { id, .. }, designer_id) = own_pack(call).await?;
    let pack = as_requested(call, id, &designer_id).await?;
    call.db()?.update_pack(&pack, now()).await?;
    reply::ok(&as_seen_by(call, pack, Some(&designer_id)).await?)
}

pub async fn withdraw(call: &Call) -> Reply {
    call.db()?.withdraw_pack(&own_pack(call).await?.0.id).await?;
    reply::no_content()
}

pub async fn show(call: &Call) -> Reply {
    let viewer = call.optional_account().await?.map(|account| account.id);
    let pack = find(call, call.parameter("id")?).await?;
    reply::ok(&as_seen_by(call, pack, viewer.as_ref()).await?)
}

pub async fn own(call: &Call) -> Reply {
    reply::ok(&call.db()?.packs_of(&call.account().await?.id).await?)
}

pub async fn report(call: &Call) -> Reply {
    let StoredPack { id, title, mut levels, .. } = reported_pack(call).await?;
    if id == BUILT_IN_PACK {
        levels = measured_built_ins(call, levels).await?;
    }
    let played = call.db()?.version_sums(&id).await?;
    reply::ok(&report::report(id, title, &levels, &played))
}

pub async fn plays(call: &Call) -> Reply {
    let pack = reported_pack(call).await?;
    reply::json_text(200, call.db()?.exported_plays(&pack.id, call.query("version").as_deref()).await?)
}

/// What a lobby or a tournament keeps of a pack.
pub async fn excerpt(call: &Call, pack_id: &str, first: Option<u32>) -> Fallible<GameData> {
    Ok(GameData::of(&PackExcerpt::new(pack_id, &find(call, pack_id).await?.levels, first.unwrap_or(0))?))
}

pub async fn deal_solo(call: &Call, pack_id: &str, place: Option<u32>) -> Fallible<SoloDeal> {
    let pack = find(call, pack_id).await?;
    let setup = packs::level_at(&pack.levels, place.unwrap_or(0))?.deal_alone(pack_id, random_u64())?;
    Ok(SoloDeal::on_setup(GAMES.find(&Match3::ID)?, GameData::of(&setup), true, call.config().rooms()?)?)
}

async fn as_requested(call: &Call, id: String, designer_id: &UserId) -> Fallible<StoredPack> {
    let PackRequest { title, levels } = call.json()?;
    let title = fields::title("title", &title)?.to_owned();
    call.limit_publishing(designer_id).await?;
    let levels = puzzle::measure_levels(&call.env, levels).await?;
    Ok(StoredPack { id, designer_id: Some(designer_id.clone()), title, levels })
}

async fn as_seen_by(call: &Call, pack: StoredPack, viewer: Option<&UserId>) -> Fallible<Pack> {
    let stars = match viewer {
        Some(viewer) => call.db()?.stars(&pack.id, viewer).await?,
        None => BTreeMap::new(),
    };
    let with_stars = |PublishedLevel { version, title, text, .. }: PublishedLevel| PackLevel {
        stars: stars.get(&version).copied().unwrap_or(0),
        version,
        title,
        text,
    };
    Ok(Pack {
        is_own: viewer.is_some() && viewer == pack.designer_id.as_ref(),
        id: pack.id,
        title: pack.title,
        levels: pack.levels.into_iter().map(with_stars).collect(),
    })
}

async fn find(call: &Call, id: &str) -> Fallible<StoredPack> {
    if id == BUILT_IN_PACK {
        return Ok(StoredPack {
            id: id.to_owned(),
            designer_id: None,
            title: BUILT_IN_TITLE.to_owned(),
            levels: packs::built_in().to_vec(),
        });
    }
    let missing = || {
        ApiError::new(ErrorCode::NotFound, "No pack has that id. It may have been withdrawn.")
            .in_field("pack_id")
            .into()
    };
    call.db()?.pack(id).await?.ok_or_else(missing)
}

/// The pack in the path, and the caller, who must be its designer.
async fn own_pack(call: &Call) -> Fallible<(StoredPack, UserId)> {
    let caller_id = call.account().await?.id;
    let pack = find(call, call.parameter("id")?).await?;
    if pack.designer_id.as_ref() == Some(&caller_id) {
        Ok((pack, caller_id))
    } else {
        Err(not_the_designer())
    }
}

/// Anyone may read about the built-in levels.
async fn reported_pack(call: &Call) -> Fallible<StoredPack> {
    match call.parameter("id")? {
        BUILT_IN_PACK => find(call, BUILT_IN_PACK).await,
        _ => Ok(own_pack(call).await?.0),
    }
}

fn not_the_designer() -> Failure {
    Failure::new(ErrorCode::NotHost, "Only the pack's designer can do that.")
}

/// They change only with a deploy, so an isolate asks once.
async fn measured_built_ins(call: &Call, levels: Vec<PublishedLevel>) -> Fallible<Vec<PublishedLevel>> {
    static MEASURED: OnceLock<Vec<PublishedLevel>> = OnceLock::new();
    if let Some(measured) = MEASURED.get() {
        return Ok(measured.clone());
    }
    let measured =
        puzzle::measure_levels(&call.env, levels.into_iter().map(|level| level.text).collect()).await?;
    Ok(MEASURED.get_or_init(|| measured).clone())
}
