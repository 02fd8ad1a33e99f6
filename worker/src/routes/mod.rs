//! From a request to its route, and from the route's outcome to a response.

mod account;
mod challenges;
mod console;
mod daily;
mod games;
mod ladder;
mod lobbies;
mod matches;
mod own_channel;
mod pages;
mod passwords;
mod previews;
mod push;
mod queue;
mod reports;
mod rivals;
mod router;
mod sign_in;
mod site;
mod solo;
mod stats;
mod tournaments;

use protocol::{DailyAllowance, ErrorCode, Route};
use worker::{Env, Request, Response};

use self::games::{levels, packs, puzzles, tables};
use crate::{
    failure::Failure,
    http::{Call, PathParameters},
    meter,
    objects::{ledger, tournament_handle::OrganiserAction},
    reply::{self, Reply},
    spent_allowance,
};

pub async fn serve(request: Request, env: Env) -> worker::Result<Response> {
    let path = request.path();
    let is_api = matches!(path.split('/').nth(1), Some("api" | "ws" | "health"));
    let response =
        if is_api { serve_api(request, env, &path).await } else { pages::serve(request, env, &path).await };
    response.map_err(|failure| failure.into_answer("replying").detail.into())
}

async fn serve_api(request: Request, env: Env, path: &str) -> Reply {
    let method = request.inner().method();
    let method = if method == "HEAD" { "GET" } else { &method };
    let on_path = router::routes_at(path);
    let chosen = on_path.iter().find(|(route, _)| route.method() == method);

    let outcome = match chosen {
        Some((route, parameters)) => answer(*route, request, env, parameters.clone()).await,
        None if method == "OPTIONS" => reply::preflight(),
        None if on_path.is_empty() => {
            Err(Failure::new(ErrorCode::NotFound, "There is no such route. See /docs."))
        }
        None => Err(Failure::new(ErrorCode::MethodNotAllowed, "This route does not take that method.")),
    };
    let response = outcome.or_else(|failure| {
        let during = chosen.map_or("routing", |(route, _)| route.path());
        let at_table = on_path.iter().any(|(route, _)| *route == Route::Table);
        reply::refusal(&failure.into_answer(during), at_table)
    })?;
    if response.status_code() == 405 {
        let methods: Vec<&str> = on_path.iter().map(|(route, _)| route.method()).collect();
        response.headers().set("Allow", &methods.join(", "))?;
    }
    reply::with_api_headers(response)
}

async fn answer(route: Route, request: Request, env: Env, parameters: PathParameters) -> Reply {
    let mut call = Call::new(request, env, parameters)?;
    let (outcome, spent) = meter::measure_async(answer_within_limits(route, &mut call)).await;
    let spent = spent.and(DailyAllowance::WorkerRequests, 1);
    if is_move(route) && outcome.is_ok() {
        // It was paid for before its match began.
        ledger::note(&[], spent);
    } else {
        ledger::note(&call.payers(), spent);
        ledger::report_due(&call.env).await;
    }
    outcome
}

fn is_move(route: Route) -> bool {
    matches!(route, Route::Move | Route::Resign | Route::MoveAtTable)
}

/// No limit may refuse a legal move, so a move is counted only once it has been refused on its merits.
async fn answer_within_limits(route: Route, call: &mut Call) -> Reply {
    let is_move = is_move(route);
    if !is_move {
        call.limit_traffic(Some(route)).await?;
    }
    let outcome = async {
        call.read_body().await?;
        dispatch(route, call).await
    }
    .await;
    // Health may only be repeating the note, which would then never lapse.
    if let Some(allowance) = outcome.as_ref().err().and_then(Failure::spent_allowance)
        && !matches!(route, Route::Health | Route::RootHealth)
    {
        spent_allowance::note(&call.env, allowance)
            .await
            .unwrap_or_else(|failure| failure.log("note allowance"));
    }
    if is_move && outcome.is_err() {
        call.limit_traffic(Some(route)).await?;
    }
    outcome
}

async fn dispatch(route: Route, call: &Call) -> Reply {
    match route {
        Route::Health | Route::RootHealth => site::health(call).await,
        Route::OpenApi => site::openapi(),
        Route::Site => site::settings(call).await,

        Route::Guest => sign_in::guest(call).await,
        Route::Register => sign_in::register(call).await,
        Route::Login => sign_in::login(call).await,
        Route::Refresh => sign_in::refresh(call).await,
        Route::Logout => sign_in::logout(call).await,
        Route::ResetPassword => passwords::reset(call).await,
        Route::Recover => passwords::recover(call).await,
        Route::Me => account::me(call).await,
        Route::Rename => account::rename(call).await,
        Route::DeleteAccount => account::delete(call).await,
        Route::ChangePassword => passwords::change(call).await,
        Route::NewRecoveryCode => passwords::new_recovery_code(call).await,
        Route::OwnMatches => account::unfinished_matches(call).await,
        Route::Preferences => account::set_preferences(call).await,
        Route::OwnData => account::own_data(call).await,
        Route::Report => reports::file(call).await,

        Route::ClaimRole => console::claim_role(call).await,
        Route::Overview => console::overview(call).await,
        Route::People => console::people(call).await,
        Route::Reports => console::reports(call).await,
        Route::AdminLog => console::log(call).await,
        Route::AdminAction => console::act(call).await,
        Route::AdminOrder => console::carry_out_order(call).await,

        Route::Profile => stats::profile(call).await,
        Route::History => stats::history(call).await,
        Route::RatingHistory => stats::rating_history(call).await,
        Route::Leaderboard => stats::leaderboard(call).await,

        Route::CreatePuzzle => puzzles::create(call).await,
        Route::ImportPuzzle => puzzles::import(call).await,
        Route::Puzzle => puzzles::show(call).await,

        Route::PlayNow => solo::play_now(call).await,
        Route::StartSolo => solo::start(call).await,
        Route::Continue => solo::continue_board(call).await,
        Route::Pause => matches::set_paused(call, true).await,
        Route::Resume => matches::set_paused(call, false).await,
        Route::Ghosts => solo::ghosts(call).await,
        Route::OwnGhostRaces => solo::own_ghost_races(call).await,
        Route::Streak => daily::streak(call).await,
        Route::Daily => daily::show(call).await,
        Route::StartDaily => daily::start(call).await,

        Route::CreateLobby => lobbies::create(call).await,
        Route::Lobby => lobbies::show(call).await,
        Route::ConfigureLobby => lobbies::configure(call).await,
        Route::Join => lobbies::join(call).await,
        Route::Ready => lobbies::ready(call).await,
        Route::Leave => lobbies::leave(call).await,
        Route::Kick => lobbies::kick(call).await,
        Route::AddBot => lobbies::add_bot(call).await,
        Route::Start => lobbies::start(call).await,
        Route::SayPhrase => lobbies::say(call).await,
        Route::LobbyEvents => lobbies::events(call).await,
        Route::LobbySocket => lobbies::socket(call).await,
        Route::Invite => lobbies::invite(call).await,

        Route::Match => matches::show(call).await,
        Route::MatchEvents => matches::events(call).await,
        Route::Move => matches::play(call).await,
        Route::Resign => matches::resign(call).await,
        Route::Claim => matches::claim_win(call).await,
        Route::Replay => matches::replay(call).await,
        Route::MatchSocket => matches::socket(call).await,

        Route::CreateTournament => tournaments::create(call).await,
        Route::Tournament => tournaments::show(call).await,
        Route::PlanTournament => tournaments::change_plan(call).await,
        Route::EnterTournament => tournaments::join(call).await,
        Route::StartRound => tournaments::organise(call, OrganiserAction::StartRound).await,
        Route::EndRound => tournaments::organise(call, OrganiserAction::EndRound).await,
        Route::PlanRound => tournaments::plan_round(call).await,
        Route::RemoveEntrant => tournaments::remove(call).await,
        Route::RenameEntrant => tournaments::rename(call).await,
        Route::OrganiserKey => tournaments::key(call).await,
        Route::AddOrganiser => tournaments::add_organiser(call).await,
        Route::RunAgain => tournaments::run_again(call).await,
        Route::ResultsCsv => tournaments::results_csv(call).await,
        Route::TournamentEvents => tournaments::events(call).await,
        Route::TournamentSocket => tournaments::socket(call).await,
        Route::OwnTournaments => tournaments::own(call).await,

        Route::Games => challenges::games(call),
        Route::SendChallenge => challenges::send(call).await,
        Route::Challenges => challenges::list(call).await,
        Route::AcceptChallenge => challenges::accept(call).await,
        Route::DeclineChallenge => challenges::decline(call).await,
        Route::CancelChallenge => challenges::cancel(call).await,
        Route::OwnEvents => own_channel::events(call).await,
        Route::OwnSocket => own_channel::socket(call).await,
        Route::Relations => rivals::relations(call).await,
        Route::SetRelation => rivals::set_relation(call).await,
        Route::Rivals => rivals::list(call).await,
        Route::Rival => rivals::show(call).await,
        Route::PushSetup => push::setup(call).await,
        Route::Subscribe => push::subscribe(call).await,
        Route::Unsubscribe => push::unsubscribe(call).await,
        Route::Ladder => ladder::show(call).await,
        Route::EnterLadder => ladder::enter(call).await,

        Route::EnterQueue => queue::enter(call).await,
        Route::PollQueue => queue::poll(call).await,
        Route::LeaveQueue => queue::leave(call).await,
        Route::AcceptBot => queue::accept_bot(call).await,

        Route::Levels => levels::list(),
        Route::PublishPack => packs::publish(call).await,
        Route::Pack => packs::show(call).await,
        Route::UpdatePack => packs::update(call).await,
        Route::WithdrawPack => packs::withdraw(call).await,
        Route::PackReport => packs::report(call).await,
        Route::PackPlays => packs::plays(call).await,
        Route::OwnPacks => packs::own(call).await,

        Route::Table => tables::show(call).await,
        Route::OpenTable => tables::open(call).await,
        Route::MoveAtTable => tables::update(call).await,
        Route::ResetTable => tables::reset(call).await,
    }
}
