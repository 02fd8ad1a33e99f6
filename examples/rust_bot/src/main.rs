//! A bot for all three games. It waits for challenges on a socket, and plays each match over HTTP.

mod site;
mod strategy;

use std::collections::HashSet;
use std::convert::Infallible;
use std::process::ExitCode;
use std::sync::Arc;
use std::{env, thread};

use serde_json::{Value, json};

use crate::site::{Refusal, Site};

const USAGE: &str = "GRIDHALL_PASSWORD=... rust_bot URL USERNAME";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let ([url, username], Ok(password)) = (&arguments[..], env::var("GRIDHALL_PASSWORD")) else {
        eprintln!("{USAGE}");
        return ExitCode::FAILURE;
    };
    let Err(refusal) = Site::join(url, username, &password).and_then(|site| take_challenges(&Arc::new(site)));
    eprintln!("{}", refusal.detail);
    ExitCode::FAILURE
}

/// After a restart, the channel opens with the matches that are still running.
fn take_challenges(site: &Arc<Site>) -> Result<Infallible, Refusal> {
    site.post("/api/ladder", &json!({ "games": strategy::GAMES }))?;
    println!("Waiting for challenges");
    let mut begun = HashSet::new();
    site.follow_own_channel(|event| {
        let is_playable = strategy::GAMES.iter().any(|game| event["game"] == *game);
        match event["type"].as_str() {
            Some("challenge") => answer(site, event, is_playable && event["pace"] == "live")?,
            Some("match_start") if is_playable && begun.insert(text(&event["match_id"]).to_owned()) => {
                let (site, match_id) = (Arc::clone(site), text(&event["match_id"]).to_owned());
                thread::spawn(move || {
                    play(&site, &match_id).unwrap_or_else(|refusal| eprintln!("{}", refusal.detail))
                });
            }
            _ => {}
        }
        Ok(())
    })
}

fn answer(site: &Site, challenge: &Value, is_wanted: bool) -> Result<(), Refusal> {
    let path = format!(
        "/api/challenges/{}/{}",
        text(&challenge["id"]),
        if is_wanted { "accept" } else { "decline" }
    );
    // It may have been cancelled, or an earlier try may have got through.
    ignoring(&["not_found", "not_possible"], site.post(&path, &json!({})))
}

fn play(site: &Site, match_id: &str) -> Result<(), Refusal> {
    let path = format!("/api/matches/{match_id}");
    loop {
        let state = site.get(&path)?;
        if let Some(places) = state["result"]["places"].as_array() {
            let own = places.iter().find(|place| place["seat"] == state["your_seat"]).unwrap_or(&Value::Null);
            println!("Result: {} at {}", text(&own["result"]), text(&state["game"]));
            return Ok(());
        }
        match strategy::choose(&state) {
            Some(mut play) => {
                // Named after its position, a move that is sent twice counts once.
                play["move_id"] = state["seq"].clone();
                ignoring(&["match_finished"], site.post(&format!("{path}/moves"), &play))?;
            }
            None => drop(site.get(&format!("{path}/events?after={}&wait=25", state["seq"]))?),
        }
    }
}

fn ignoring(codes: &[&str], reply: Result<Value, Refusal>) -> Result<(), Refusal> {
    match reply {
        Err(refusal) if !codes.contains(&refusal.code.as_str()) => Err(refusal),
        _ => Ok(()),
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
