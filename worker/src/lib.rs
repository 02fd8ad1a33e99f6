//! The Worker: routes, accounts, limits and queries, and the Durable Objects that host the rooms.

mod admin;
mod auth;
mod config;
mod db;
mod failure;
mod games;
mod http;
mod ids;
mod limiter;
mod limits;
mod meter;
mod objects;
mod platform;
mod reply;
mod routes;
mod spent_allowance;
mod sweep;

use worker::{Context, Env, Request, Response, ScheduleContext, ScheduledEvent, event};

#[event(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[event(fetch)]
async fn fetch(request: Request, env: Env, _context: Context) -> worker::Result<Response> {
    objects::key::load(&env).await;
    routes::serve(request, env).await
}

#[event(scheduled)]
async fn scheduled(_event: ScheduledEvent, env: Env, _context: ScheduleContext) {
    if let Err(failure) = objects::ledger::billed_to(&env, &[], sweep::run(&env)).await {
        failure.log("sweep");
    }
}
