//! The bots' levels are in order, by a wide margin. Run with `--nocapture` to see the results.

use fastrand::Rng;
use territory::bot::{self, Level};
use territory::{Cell, Outcome, Player, Position};

const GAMES: u64 = 200;

type Strategy<'a> = &'a dyn Fn(&Position, u64) -> Option<Cell>;

fn at(level: Level) -> impl Fn(&Position, u64) -> Option<Cell> {
    move |position, seed| bot::choose(position, level, seed)
}

/// Any of the moves that give the best lead at once.
fn greedy(position: &Position, seed: u64) -> Option<Cell> {
    let (mover, mut rng) = (position.to_move(), Rng::with_seed(seed));
    position.legal_cells().max_by_key(|&cell| {
        let mut next = *position;
        next.play(cell).unwrap();
        (i32::from(next.score(mover)) - i32::from(next.score(mover.other())), rng.u32(..))
    })
}

/// Knows the rules and little more: builds and completes lines of their own, never blocks, and places one piece in
/// three just anywhere.
fn careless(position: &Position, seed: u64) -> Option<Cell> {
    let mut rng = Rng::with_seed(seed);
    let is_distracted = rng.u8(..3) == 0;
    let own: Vec<Cell> = (0..81)
        .filter_map(Cell::new)
        .filter(|cell| position.pieces()[cell.index()] == position.to_move().number())
        .collect();
    position.legal_cells().max_by_key(|&cell| {
        let claimed = position.preview(cell).unwrap().claimed.len();
        let touches = own.iter().any(|piece| {
            piece.row().abs_diff(cell.row()) <= 1 && piece.column().abs_diff(cell.column()) <= 1
        });
        ((!is_distracted).then_some((claimed, touches)), rng.u32(..))
    })
}

/// The share of games that `stronger` wins outright, with sides alternating.
fn win_percentage(pairing: &str, stronger: Strategy, weaker: Strategy) -> u64 {
    let (mut wins, mut draws) = (0, 0);
    for game in 0..GAMES {
        let side = if game % 2 == 0 { Player::One } else { Player::Two };
        let (mut position, mut rng) = (Position::new(), Rng::with_seed(game));
        while position.outcome().is_none() {
            let strategy = if position.to_move() == side { stronger } else { weaker };
            position.play(strategy(&position, rng.u64(..)).unwrap()).unwrap();
        }
        wins += u64::from(position.outcome() == Some(Outcome::Won(side)));
        draws += u64::from(position.outcome() == Some(Outcome::Draw));
    }
    println!("{pairing}: {wins} won, {draws} drawn, {} lost", GAMES - wins - draws);
    wins * 100 / GAMES
}

#[test]
fn hard_beats_medium() {
    assert!(win_percentage("hard against medium", &at(Level::Hard), &at(Level::Medium)) >= 75);
}

#[test]
fn medium_beats_easy() {
    assert!(win_percentage("medium against easy", &at(Level::Medium), &at(Level::Easy)) >= 75);
}

#[test]
fn hard_beats_a_greedy_player() {
    assert!(win_percentage("hard against greedy", &at(Level::Hard), &greedy) >= 90);
}

#[test]
fn easy_beats_a_random_player_more_often_than_not() {
    let random =
        |position: &Position, seed| Rng::with_seed(seed).choice(position.legal_cells().collect::<Vec<_>>());
    assert!(win_percentage("easy against random", &at(Level::Easy), &random) > 50);
}

#[test]
fn a_careless_player_beats_easy() {
    assert!(win_percentage("careless against easy", &careless, &at(Level::Easy)) >= 60);
}

#[test]
fn a_review_names_the_line_that_was_missed_and_leaves_the_best_move_alone() {
    // The last turn: Two could complete the top row, or play in a corner.
    let mut pieces = [0; 81];
    (pieces[3], pieces[4]) = (2, 2);
    let position = Position::from_layers(&pieces, &[0; 81], 49).unwrap();
    let better = bot::improve(&position, Cell::new(80).unwrap()).unwrap();
    assert_eq!((better.cell.index(), better.tiles), (2, 9));
    assert_eq!(bot::improve(&position, Cell::new(5).unwrap()), None);
    assert_eq!(bot::improve(&position, Cell::new(3).unwrap()), None);
}

#[test]
fn a_seed_decides_the_move_and_seeds_vary_it() {
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let openings = || (0..12).map(|seed| bot::choose(&Position::new(), level, seed)).collect::<Vec<_>>();
        let first = openings();
        assert_eq!(first, openings());
        assert!(first.iter().any(|&opening| opening != first[0]));
    }
}
