//! Fitting, on simulated players whose weights are known.

use match3::{
    Bot, BotKind, FitError, FittedBot, Game, Level, LevelPlays, Move, Plays, RecordedGame, Status, Tester,
    Weights, builtin_levels, fit,
};

const CASUAL: FittedBot = FittedBot {
    weights: Weights {
        progress: 1.5,
        pieces: 0.5,
        specials_made: 2.0,
        specials_fired: 0.5,
        winning: 3.0,
        depth: 1.0,
    },
    noise: 0.25,
};
/// The fit measures win rates with the seeds from 1, and the players have others.
const FIRST_SEED: u64 = 1_000_000;

fn levels() -> impl Iterator<Item = Level> {
    builtin_levels().iter().map(|level| Level::parse(level.text).unwrap())
}

fn plays_of(players: &FittedBot, games: u64, counted: u64) -> Plays {
    let record = |(level, first_seed): (Level, u64)| LevelPlays {
        text: level.to_string(),
        plays: counted,
        wins: Tester::Fitted(*players).simulate(&level, first_seed, counted).wins,
        games: (first_seed..first_seed + games)
            .map(|seed| RecordedGame { seed: seed.to_string(), moves: players.moves(&level, seed) })
            .collect(),
    };
    Plays { levels: levels().zip((1..).map(|number| number * FIRST_SEED)).map(record).collect() }
}

#[test]
fn the_weights_of_simulated_players_are_found_and_every_held_out_win_rate_is_within_five_points() {
    let found = fit(&plays_of(&CASUAL, 80, 3000)).unwrap();
    let (weights, known) = (found.bot.weights, CASUAL.weights);
    assert!((found.bot.noise - CASUAL.noise).abs() < 0.04, "{found:?}");
    assert!((weights.progress - known.progress).abs() < 0.15, "{found:?}");
    assert!((weights.specials_made - known.specials_made).abs() < 0.25, "{found:?}");
    assert!((weights.depth - known.depth).abs() < 0.25, "{found:?}");

    assert_eq!(found.levels.len(), 12);
    for level in &found.levels {
        assert!((level.bots.fitted - level.people).abs() <= 0.05, "{level:?}");
    }
    let (moves, errors) = (found.moves_predicted, found.win_rate_error);
    println!("{moves:?} {errors:?}");
    assert!(moves.fitted > moves.greedy && moves.greedy > moves.random, "{moves:?}");
    assert!(3.0 * errors.fitted < errors.greedy.min(errors.random), "{errors:?}");
}

/// These players are not of the fitted bot's own kind, as real ones will not be.
#[test]
fn players_who_mix_greedy_and_random_moves_are_predicted_better_than_by_either() {
    let play = |level: &Level, seed: u64| {
        let mut game = Game::new(level, seed);
        let mut bots = [BotKind::Greedy, BotKind::Greedy, BotKind::Random].map(|kind| Bot::new(kind, seed));
        let mut moves = Vec::new();
        while let Some(chosen) = bots[(seed as usize + moves.len()) % 3].choose(&game) {
            game.play(chosen).unwrap();
            moves.push(chosen);
        }
        (RecordedGame { seed: seed.to_string(), moves }, game.status() == Status::Won)
    };
    let record = |level: Level| {
        let (games, won): (Vec<_>, Vec<_>) =
            (FIRST_SEED..FIRST_SEED + 400).map(|seed| play(&level, seed)).unzip();
        let wins = won.into_iter().filter(|&won| won).count() as u64;
        LevelPlays { text: level.to_string(), plays: 400, wins, games: games[..60].to_vec() }
    };
    let errors = fit(&Plays { levels: levels().map(record).collect() }).unwrap().win_rate_error;
    println!("{errors:?}");
    assert!(1.5 * errors.fitted < errors.greedy.min(errors.random), "{errors:?}");
}

#[test]
fn the_recorded_moves_are_those_of_the_simulated_game() {
    let level = levels().nth(4).unwrap();
    let mut game = Game::new(&level, 9);
    for played in CASUAL.moves(&level, 9) {
        game.play(played).unwrap();
    }
    assert_ne!(game.status(), Status::Playing);
    assert_eq!(game.snapshot().score, Tester::Fitted(CASUAL).simulate(&level, 9, 1).score);
}

#[test]
fn too_few_games_or_levels_are_said_to_be_too_few() {
    assert!(matches!(fit(&plays_of(&CASUAL, 2, 2)), Err(FitError::TooFew { games: 24, levels: 12, .. })));
    let versions = vec![plays_of(&CASUAL, 20, 20).levels.remove(5); 4];
    assert!(matches!(fit(&Plays { levels: versions }), Err(FitError::TooFew { games: 80, levels: 1, .. })));
}

#[test]
fn a_game_that_cannot_be_played_is_named() {
    let mut plays = plays_of(&CASUAL, 3, 3);
    plays.levels[1].games[2].moves.push(Move::tap([200, 0]));
    assert_eq!(fit(&plays), Err(FitError::FaultyGame { level: 2, game: 3 }));
    plays.levels[0].text = "moves six".to_owned();
    assert!(matches!(fit(&plays), Err(FitError::FaultyLevel { level: 1, .. })));
}
