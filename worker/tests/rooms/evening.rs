//! Random evenings in a room: any commands, by anyone, in any state.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use protocol::{ApiError, BotLevel, User, UserId};
use room::time::Millis;
use serde_json::{Value, json};
use sudoku::{Grid, Puzzle};
use test_room::{TestRoom, id, user};

pub const PEOPLE: [&str; 5] = ["a", "b", "c", "d", "guest"];
/// Stands for whoever hosts at the time, without whom few evenings would get as far as a match.
const HOST: &str = "host";
const NAMES: [&str; 4] = ["Twin", "twin", "Twin (2)", "Medium bot"];

#[derive(Clone, Debug)]
pub enum Action {
    /// Under one's own name, or one that others may have.
    Join(Option<&'static str>),
    Rename(&'static str),
    Leave,
    Ready,
    Kick(usize),
    AddBot,
    Configure {
        game: &'static str,
        ranked: bool,
        countdown_s: u8,
    },
    Start,
    /// The nth sensible move, under one of a few names.
    Play(usize, Option<u8>),
    Guess(u8, u8),
    Resign,
    Claim,
    DailyLimit(bool),
    Poll,
    /// Who has a socket from now on.
    Connect([bool; PEOPLE.len()]),
    Wait(Millis),
    /// Time passes, and the alarm that should have rung has not.
    Oversleep(Millis),
    Alarm,
    Deliver,
}

fn action() -> impl Strategy<Value = Action> {
    let games = prop::sample::select(vec!["sudoku", "territory", "match3"]);
    prop_oneof![
        6 => prop::option::of(prop::sample::select(NAMES.to_vec())).prop_map(Action::Join),
        1 => prop::sample::select(NAMES.to_vec()).prop_map(Action::Rename),
        1 => (0..4usize).prop_map(Action::Kick),
        8 => prop::sample::select(vec![Action::Leave, Action::AddBot, Action::Resign, Action::Deliver]),
        6 => prop::sample::select(vec![Action::Ready, Action::Poll, Action::Alarm]),
        3 => (games, any::<bool>(), 0..2u8).prop_map(|(game, ranked, countdown_s)| Action::Configure { game, ranked, countdown_s }),
        6 => Just(Action::Start),
        3 => Just(Action::Claim),
        1 => any::<bool>().prop_map(Action::DailyLimit),
        16 => (0..50usize, prop::option::of(0..30u8)).prop_map(|(nth, name)| Action::Play(nth, name)),
        4 => (0..90u8, 0..11u8).prop_map(|(cell, value)| Action::Guess(cell, value)),
        3 => any::<[bool; PEOPLE.len()]>().prop_map(Action::Connect),
        4 => (0..6_000u64).prop_map(Action::Wait),
        1 => (0..700_000u64).prop_map(Action::Wait),
        1 => (0..700_000u64).prop_map(Action::Oversleep),
    ]
}

pub fn evening(most_steps: usize) -> impl Strategy<Value = Vec<(&'static str, Action)>> {
    let actor = prop::sample::select([&PEOPLE[..], &[HOST; 3]].concat());
    prop::collection::vec((actor, action()), 1..=most_steps)
}

/// The person behind an evening's actor.
pub fn person(test: &TestRoom, actor: &'static str) -> &'static str {
    let name = if actor == HOST { test.host().unwrap_or_default() } else { actor.to_owned() };
    PEOPLE.into_iter().find(|person| *person == name).unwrap_or(PEOPLE[0])
}

pub fn in_seat(test: &TestRoom, index: usize) -> UserId {
    test.lobby().players.get(index).map_or(id("nobody"), |player| player.user_id.clone())
}

/// None while the grid is hidden.
pub fn right_digits(view: &Value) -> Vec<Value> {
    let givens: Vec<u8> = serde_json::from_value(view["givens"].clone()).unwrap();
    let Ok(puzzle) = Puzzle::from_givens(Grid::from_digits(&givens).unwrap()) else { return Vec::new() };
    let solution = puzzle.solution.digits();
    let open_cells = (0..81).filter(|&cell| givens[cell] == 0 && view["board_state"][cell] == 0);
    open_cells.map(|cell| json!({ "cell": cell, "value": solution[cell] })).collect()
}

pub fn sensible_move(test: &TestRoom, player: &str, nth: usize) -> Value {
    let view = if test.matches_started == 0 { Value::Null } else { test.view(player) };
    let choices: Vec<Value> = match view["game"].as_str() {
        Some("sudoku") => right_digits(&view),
        Some("territory") => {
            view["legal_moves"].as_array().unwrap().iter().map(|cell| json!({ "cell": cell })).collect()
        }
        _ => view["legal_moves"].as_array().cloned().unwrap_or_default(),
    };
    choices.get(nth % choices.len().max(1)).cloned().unwrap_or(json!({}))
}

pub fn act(test: &mut TestRoom, actor: &str, action: &Action) -> Result<Value, ApiError> {
    let now = test.now;
    match *action {
        Action::Join(name) => {
            test.room.join(User { display_name: name.unwrap_or(actor).into(), ..user(actor) }, now)?
        }
        Action::Rename(name) => {
            test.room.update_user(User { display_name: name.into(), ..user(actor) }, now)?
        }
        Action::Leave => test.room.leave(&id(actor), now)?,
        Action::Ready => test.room.ready(&id(actor), now)?,
        Action::Kick(index) => {
            let target = in_seat(test, index);
            test.room.kick(&id(actor), &target, now)?;
        }
        Action::AddBot => test.room.add_bot(&id(actor), BotLevel::Medium, now)?,
        Action::Configure { game, ranked, countdown_s } => {
            let mode = if ranked { "ranked" } else { "casual" };
            test.configure(actor, json!({ "game": game, "mode": mode, "countdown_s": countdown_s }))?;
        }
        Action::Start => test.start(actor)?,
        Action::Play(nth, name) => {
            let mut request = sensible_move(test, actor, nth);
            request["move_id"] = json!(name);
            return test.play(actor, request);
        }
        Action::Guess(cell, value) => {
            return test.play(actor, json!({ "cell": cell, "value": value, "from": [cell, value] }));
        }
        Action::Resign => test.resign(actor)?,
        Action::Claim => test.claim_win(actor)?,
        Action::DailyLimit(is_past) => test.room.note_daily_limit(is_past, now)?,
        Action::Poll => test.room.note_request(&id(actor), now)?,
        Action::Connect(open) => {
            let connected = PEOPLE.into_iter().zip(open).filter_map(|(name, open)| open.then_some(name));
            test.connect(&connected.collect::<Vec<_>>());
        }
        Action::Wait(span) => test.wait(span),
        Action::Oversleep(span) => test.now += span,
        Action::Alarm => test.wait_for_alarm(),
        Action::Deliver => {
            for finished in test.room.undelivered().collect::<Vec<_>>() {
                test.room.mark_delivered(&finished.archive.result.match_id, now)?;
            }
        }
    }
    Ok(Value::Null)
}

/// `PROPTEST_CASES` overrides the number of cases, and `PROPTEST_RNG_SEED` the seed.
pub fn config() -> Config {
    Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
