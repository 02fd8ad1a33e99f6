//! Random evenings in a room: any commands, by anyone, in any state.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use protocol::{ApiError, BotLevel, LobbyStatus};
use room::{Channel, Limits, time::Millis};
use serde_json::{Value, json};

use crate::hall::{Hall, user};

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

fn sensible_move(hall: &Hall, player: &str, nth: usize) -> Value {
    let view = if hall.matches == 0 { Value::Null } else { hall.view(player) };
    let choices: Vec<Value> = match view["game"].as_str() {
        Some("sudoku") => {
            hall.blanks(player).iter().map(|(cell, value)| json!({ "cell": cell, "value": value })).collect()
        }
        Some("territory") => {
            view["legal_moves"].as_array().unwrap().iter().map(|cell| json!({ "cell": cell })).collect()
        }
        _ => view["legal_moves"].as_array().cloned().unwrap_or_default(),
    };
    choices.get(nth % choices.len().max(1)).cloned().unwrap_or(json!({}))
}

fn act(hall: &mut Hall, actor: &str, action: &Action) -> Result<Value, ApiError> {
    let now = hall.now;
    match *action {
        Action::Join => hall.room.join(user(actor), now)?,
        Action::Leave => hall.room.leave(actor, now)?,
        Action::Ready => hall.room.ready(actor, now)?,
        Action::KickLastSeat => {
            let target = hall.lobby().players.pop().map(|player| player.user_id).unwrap_or_default();
            hall.room.kick(actor, &target, now)?;
        }
        Action::AddBot => hall.room.add_bot(actor, BotLevel::Medium, now)?,
        Action::Configure { game, ranked, countdown_s } => {
            let mode = if ranked { "ranked" } else { "casual" };
            hall.configure(actor, json!({ "game": game, "mode": mode, "countdown_s": countdown_s }))?;
        }
        Action::Start => hall.start(actor)?,
        Action::Play(nth, name) => {
            let mut request = sensible_move(hall, actor, nth);
            request["move_id"] = json!(name);
            return hall.play(actor, request);
        }
        Action::Guess(cell, value) => {
            return hall.play(actor, json!({ "cell": cell, "value": value, "from": [cell, value] }));
        }
        Action::Resign => hall.resign(actor)?,
        Action::Poll => hall.room.attend(actor, now)?,
        Action::Connect(open) => hall.connect(
            &PEOPLE.into_iter().zip(open).filter_map(|(id, open)| open.then_some(id)).collect::<Vec<_>>(),
        ),
        Action::Wait(span) => hall.wait(span),
        Action::Deliver => {
            for archive in hall.room.undelivered().collect::<Vec<_>>() {
                hall.room.mark_delivered(&archive.result.match_id, now)?;
            }
        }
    }
    Ok(Value::Null)
}

/// Everything that can be learned from outside, but for the log's older events.
fn observe(hall: &Hall) -> Value {
    let seen_by = |viewer| {
        [None, Some(hall.room.seq().saturating_sub(3))]
            .map(|after| hall.room.catch_up(viewer, &Channel::Lobby, after, hall.now).ok())
    };
    json!([PEOPLE.map(seen_by), hall.room.undelivered().collect::<Vec<_>>()])
}

fn config() -> Config {
    Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn eviction_between_any_two_steps_changes_nothing(evening in evening(), log_records in 5..60usize) {
        let open = || Hall::with_limits(&["a", "b"], json!({}), Limits { log_records, ..Limits::default() });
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
        let mut hall = Hall::new(&["a", "b"], json!({}));
        for (actor, action) in &evening {
            // A bot can be due again at once, and its move would be mistaken for the command's doing.
            while hall.room.next_alarm(hall.now) <= hall.now {
                hall.wait(0);
            }
            hall.save();
            let before = observe(&hall);
            if act(&mut hall, actor, action).is_err() {
                prop_assert_eq!((hall.save(), observe(&hall)), (0, before));
            }
            let lobby = hall.lobby();
            prop_assert!(lobby.players.len() <= lobby.max_players.into());
            let present: Vec<_> = lobby.players.iter().filter(|player| player.present && player.bot_level.is_none()).collect();
            prop_assert!(present.is_empty() || present.iter().any(|player| Some(&player.user_id) == lobby.host_id.as_ref()));
        }

        let events = hall.events("spectator", 0);
        let endings = events.iter().filter(|event| event["type"] == "match_end").count() as u64;
        prop_assert_eq!(endings + u64::from(hall.lobby().status == LobbyStatus::Active), hall.matches);
        prop_assert!(events.is_sorted_by(|earlier, later| earlier["seq"].as_u64() < later["seq"].as_u64()));
    }
}
