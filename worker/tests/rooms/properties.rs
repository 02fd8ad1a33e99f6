//! Random evenings in a room: any commands, by anyone, in any state.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use protocol::{ApiError, BotLevel, LobbyStatus};
use room::{ArchivedMatch, Channel, Limits, RoomConfig, time::Millis};
use serde_json::{Value, json};
use sudoku::{Grid, Puzzle};
use test_room::{TestRoom, id, user};

use crate::site::CONFIG;

const PEOPLE: [&str; 4] = ["a", "b", "c", "guest"];

#[derive(Clone, Debug)]
enum Action {
    Join,
    Leave,
    Ready,
    KickLastSeat,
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
    Poll,
    Connect([bool; 4]),
    Wait(Millis),
    Deliver,
}

fn action() -> impl Strategy<Value = Action> {
    let games = prop::sample::select(vec!["sudoku", "territory", "match3"]);
    prop_oneof![
        3 => Just(Action::Join),
        4 => prop::sample::select(vec![Action::Leave, Action::KickLastSeat, Action::AddBot, Action::Resign, Action::Deliver]),
        3 => prop::sample::select(vec![Action::Ready, Action::Poll]),
        3 => (games, any::<bool>(), 0..2u8).prop_map(|(game, ranked, countdown_s)| Action::Configure { game, ranked, countdown_s }),
        4 => Just(Action::Start),
        16 => (0..50usize, prop::option::of(0..30u8)).prop_map(|(nth, name)| Action::Play(nth, name)),
        4 => (0..90u8, 0..11u8).prop_map(|(cell, value)| Action::Guess(cell, value)),
        2 => any::<[bool; 4]>().prop_map(Action::Connect),
        4 => (0..6_000u64).prop_map(Action::Wait),
        1 => (0..700_000u64).prop_map(Action::Wait),
    ]
}

fn evening() -> impl Strategy<Value = Vec<(&'static str, Action)>> {
    prop::collection::vec((prop::sample::select(vec!["a", "a", "b", "b", "c", "guest"]), action()), 1..120)
}

/// None while the grid is hidden.
fn right_digits(view: &Value) -> Vec<Value> {
    let givens: Vec<u8> = serde_json::from_value(view["givens"].clone()).unwrap();
    let Ok(puzzle) = Puzzle::from_givens(Grid::from_digits(&givens).unwrap()) else { return Vec::new() };
    let solution = puzzle.solution.digits();
    let open_cells = (0..81).filter(|&cell| givens[cell] == 0 && view["board_state"][cell] == 0);
    open_cells.map(|cell| json!({ "cell": cell, "value": solution[cell] })).collect()
}

fn sensible_move(test: &TestRoom, player: &str, nth: usize) -> Value {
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

fn act(test: &mut TestRoom, actor: &str, action: &Action) -> Result<Value, ApiError> {
    let now = test.now;
    match *action {
        Action::Join => test.room.join(user(actor), now)?,
        Action::Leave => test.room.leave(&id(actor), now)?,
        Action::Ready => test.room.ready(&id(actor), now)?,
        Action::KickLastSeat => {
            let target = test.lobby().players.pop().map_or(id("nobody"), |player| player.user_id);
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
        Action::Poll => test.room.note_request(&id(actor), now)?,
        Action::Connect(open) => {
            let connected = PEOPLE.into_iter().zip(open).filter_map(|(name, open)| open.then_some(name));
            test.connect(&connected.collect::<Vec<_>>());
        }
        Action::Wait(span) => test.wait(span),
        Action::Deliver => {
            for finished in test.room.undelivered().collect::<Vec<_>>() {
                test.room.mark_delivered(&finished.archive.result.match_id, now)?;
            }
        }
    }
    Ok(Value::Null)
}

/// Everything that can be learned from outside, but for the log's older events.
fn observe(test: &TestRoom) -> Value {
    let seen_by = |viewer: &str| {
        [None, Some(test.room.seq().saturating_sub(3))]
            .map(|after| test.room.catch_up(&id(viewer), &Channel::Lobby, after, test.now).ok())
    };
    let outbox: Vec<ArchivedMatch> = test.room.undelivered().map(|finished| finished.archive).collect();
    json!([PEOPLE.map(seen_by), outbox])
}

/// `PROPTEST_CASES` overrides the number of cases, and `PROPTEST_RNG_SEED` the seed.
fn config() -> Config {
    Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn eviction_between_any_two_steps_changes_nothing(evening in evening(), log_records in 5..60usize) {
        let config = RoomConfig { limits: Limits { log_records, ..Limits::DEFAULT }, ..CONFIG };
        let open = || TestRoom::new(config, &["a", "b"], json!({}));
        let (mut steady, mut evicted) = (open(), open());
        for (actor, action) in &evening {
            evicted.evict();
            prop_assert_eq!(act(&mut steady, actor, action), act(&mut evicted, actor, action));
            prop_assert_eq!(observe(&steady), observe(&evicted));
            prop_assert_eq!(steady.room.next_alarm(steady.now), evicted.room.next_alarm(steady.now));
        }
        steady.save();
        evicted.save();
        prop_assert_eq!(steady.rows, evicted.rows);
    }

    #[test]
    fn a_refusal_changes_nothing_and_the_room_stays_sound(evening in evening()) {
        let mut test = TestRoom::new(CONFIG, &["a", "b"], json!({}));
        for (actor, action) in &evening {
            // A bot can be due again at once, and its move would be mistaken for the command's doing.
            while test.room.next_alarm(test.now) <= test.now {
                test.wait(0);
            }
            test.save();
            let before = observe(&test);
            if act(&mut test, actor, action).is_err() {
                prop_assert_eq!((test.save(), observe(&test)), (0, before));
            }
            let lobby = test.lobby();
            prop_assert!(lobby.players.len() <= lobby.max_players.into());
            let present: Vec<_> = lobby.players.iter().filter(|player| player.present && player.bot_level.is_none()).collect();
            prop_assert!(present.is_empty() || present.iter().any(|player| Some(&player.user_id) == lobby.host_id.as_ref()));
        }

        let events = test.events("spectator", 0);
        let endings = events.iter().filter(|event| event["type"] == "match_end").count() as u64;
        prop_assert_eq!(endings + u64::from(test.lobby().status == LobbyStatus::Active), test.matches_started);
        prop_assert!(events.is_sorted_by(|earlier, later| earlier["seq"].as_u64() < later["seq"].as_u64()));
    }
}
