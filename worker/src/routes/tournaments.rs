use protocol::{
    ApiError, EntrantName, KickRequest, OrganiserKey, Seq, Tournament, TournamentOptions, UserId,
};
use room::tournament::{Plan, PlanChange};
use worker::Response;

use super::{games::brought_by, matches};
use crate::{
    auth::fields,
    db::tournaments::FoundTournament,
    failure::Fallible,
    games::GAMES,
    http::Call,
    ids::new_code,
    limits::Rule,
    objects::tournament_handle::{OrganiserAction, TournamentCall, TournamentHandle, no_such_tournament},
    platform::now,
    reply::{self, Reply},
};

pub async fn create(call: &Call) -> Reply {
    let account = call.account().await?;
    let plan = Plan::new(&options(call)?, &plan_change(call).await?, call.config().rooms()?, now())?;
    open(call, account.id, plan).await
}

pub async fn run_again(call: &Call) -> Reply {
    let user_id = call.account().await?.id;
    let plan = find(call).await?.ask(TournamentCall::PlanForAnotherRun(user_id.clone())).await?;
    open(call, user_id, plan).await
}

/// The object comes first: if D1 then fails, nobody can reach it and its own alarm removes it.
async fn open(call: &Call, organiser: UserId, plan: Plan) -> Reply {
    call.limit_new_room(&organiser).await?;
    let creation = TournamentCall::Create {
        plan: Box::new(plan),
        organiser: organiser.clone(),
        network: call.address(),
    };
    let created: Tournament = TournamentHandle::new(&call.env, &new_code()).ask(creation).await?;
    call.db()?.add_tournament(&created.code, &organiser, &created.name, now()).await?;
    reply::created(&created)
}

pub async fn own(call: &Call) -> Reply {
    reply::ok(&call.db()?.tournaments_of(&call.account().await?.id).await?)
}

pub async fn show(call: &Call) -> Reply {
    let viewer = call.optional_account().await?.map(|account| account.id);
    find(call).await?.relay(TournamentCall::Look(viewer)).await
}

pub async fn join(call: &Call) -> Reply {
    let user = call.account().await?.public();
    find(call).await?.relay(TournamentCall::Join(user)).await
}

pub async fn change_plan(call: &Call) -> Reply {
    call.claims()?;
    let options = options(call)?;
    let new_name = options.name.clone();
    let changed = organise(call, OrganiserAction::ChangePlan(options, plan_change(call).await?)).await?;
    if let Some(name) = new_name {
        call.db()?.rename_tournament(&call.parameter("code")?.to_ascii_uppercase(), &name).await?;
    }
    Ok(changed)
}

pub async fn plan_round(call: &Call) -> Reply {
    call.claims()?;
    let round = call
        .parameter("round")?
        .parse()
        .map_err(|_| ApiError::invalid("round", "must be a round's number"))?;
    organise(call, OrganiserAction::PlanRound(round, plan_change(call).await?)).await
}

pub async fn remove(call: &Call) -> Reply {
    call.claims()?;
    organise(call, OrganiserAction::Remove(call.json::<KickRequest>()?.user_id)).await
}

pub async fn rename(call: &Call) -> Reply {
    call.claims()?;
    let EntrantName { user_id, name } = call.json()?;
    organise(call, OrganiserAction::Rename(user_id, fields::display_name("name", &name)?.to_owned())).await
}

pub async fn organise(call: &Call, action: OrganiserAction) -> Reply {
    let user_id = call.account().await?.id;
    find(call)
        .await?
        .relay(TournamentCall::Organise { user_id, network: call.address(), action: Box::new(action) })
        .await
}

pub async fn key(call: &Call) -> Reply {
    let user_id = call.account().await?.id;
    find(call).await?.relay(TournamentCall::Key(user_id)).await
}

pub async fn add_organiser(call: &Call) -> Reply {
    let user_id = call.account().await?.id;
    let OrganiserKey { key } = call.json()?;
    find(call).await?.relay(TournamentCall::AddOrganiser { user_id, key }).await
}

pub async fn results_csv(call: &Call) -> Reply {
    let tournament = find(call).await?;
    let csv: String = tournament.ask(TournamentCall::ResultsCsv).await?;
    let attachment = format!("attachment; filename=\"tournament-{}.csv\"", tournament.code());
    let response = Response::builder().with_header("Content-Type", "text/csv; charset=utf-8")?;
    Ok(response.with_header("Content-Disposition", &attachment)?.fixed(csv.into_bytes()))
}

pub async fn events(call: &Call) -> Reply {
    let user_id = call.account().await?.id;
    let after = call.query_number("after", 0..=Seq::MAX)?;
    let tournament = find(call).await?;
    let wait = call.affordable_wait().await?;
    tournament.relay(TournamentCall::Poll { user_id, after, wait: wait.time }).await
}

pub async fn socket(call: &Call) -> Reply {
    matches::upgrade(call, async { find(call).await?.connect(call.address()).await }).await
}

fn options(call: &Call) -> Result<TournamentOptions, ApiError> {
    let options: TournamentOptions = call.json()?;
    let name =
        options.name.as_deref().map(|name| fields::title("name", name).map(str::to_owned)).transpose()?;
    Ok(TournamentOptions { name, ..options })
}

async fn plan_change(call: &Call) -> Fallible<PlanChange> {
    let settings = GAMES.read_settings_request(call.json_bytes())?;
    Ok(PlanChange { brought: brought_by(call, &settings).await?, settings })
}

async fn find(call: &Call) -> Fallible<TournamentHandle<'_>> {
    Ok(TournamentHandle::new(&call.env, &look_up(call, call.parameter("code")?).await?.code))
}

/// Wrong codes are limited, but never keep a right one out: one pupil's guessing must not stop the class.
pub async fn look_up(call: &Call, code: &str) -> Fallible<FoundTournament> {
    let Some(found) = call.db()?.find_tournament(code).await? else {
        call.limiter().spend(Rule::CODE_GUESSES, &call.address()).await?;
        return Err(no_such_tournament());
    };
    Ok(found)
}
