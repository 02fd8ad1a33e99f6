//! Each rule on a small board. Levels cannot hold specials, so these set the engine up directly.

use super::*;
use crate::board::reading_order;
use crate::rng::{Rng, Stream};
use crate::{Board, Event, EventKind, Game, IllegalMove, Level, Move, Status};

/// Refills that are known in advance.
struct Script<F>(F);

impl<F: FnMut() -> u8> Refills for Script<F> {
    fn next(&mut self, _: Cpu, count: u32, _: u8) -> refills::Colors {
        refills::pack(count, &mut self.0)
    }
}

fn level(rows: &str) -> Level {
    let (height, width) =
        (rows.split('/').count(), rows.split('/').next().unwrap().split_whitespace().count());
    let grid = rows.replace('/', "\n").replace(['h', 'v', 'o', '*'], "0");
    Level::parse(&format!("size {width} {height}\nmoves 9\ncolors 6\ngoal color 0 9999\ngrid\n{grid}"))
        .unwrap()
}

fn board(rows: &str) -> Board {
    rows.replace('/', "\n").parse().unwrap()
}

fn set_up(rows: &str) -> (Layout<u64>, State<u64>) {
    let layout = Layout::new(&level(rows));
    let (mut state, _) = State::deal(&layout, &mut Rng::new(1, Stream::Board));
    (state.planes, state.status) = (layout.authored, Status::Playing);
    for (at, piece) in board(rows).cells().filter_map(|(at, cell)| Some((at, cell.piece()?))) {
        state.planes.put(layout.index(at), piece);
    }
    (layout, state)
}

/// Plays a move with refills of 4, 5, 4, 5 and so on.
fn play(rows: &str, mv: Move) -> (Vec<Event>, State<u64>) {
    let (layout, mut state) = set_up(rows);
    let (mut log, mut color) = (Recorder::default(), 5);
    let mut refills = Script(|| {
        color ^= 1;
        color
    });
    state.play(&layout, check(&layout, &state.planes, mv).unwrap(), &mut refills, &mut log);
    (log.events, state)
}

/// Checks the board as it is when phase `phase` ends.
#[track_caller]
fn assert_after(phase: u16, rows: &str, mv: Move, expected: &str) {
    let mut shown = board(rows);
    play(rows, mv).0.iter().filter(|event| event.phase <= phase).for_each(|event| shown.apply(event));
    assert_eq!(shown.to_string().replace('\n', "/"), expected);
}

fn down(x: u8, y: u8) -> Move {
    Move::swap([x, y], [x, y + 1])
}

fn right(x: u8, y: u8) -> Move {
    Move::swap([x, y], [x + 1, y])
}

#[test]
fn shapes_earn_their_specials_where_the_piece_landed() {
    assert_after(0, "1 0 2/0 3 0", down(1, 0), "1 3 2/- - -");
    assert_after(0, "1 0 2 1/0 3 0 0", down(1, 0), "1 3 2 1/- v - -");
    assert_after(0, "1 0/0 3/2 0/1 0", right(0, 1), "1 -/3 h/2 -/1 -");
    assert_after(0, "0 1 0 0/2 0 3 2/1 0 2 3", right(0, 0), "1 o - -/2 - 3 2/1 - 2 3");
    assert_after(0, "1 2 0 2 1/0 0 3 0 0", down(2, 0), "1 2 3 2 1/- - * - -");
}

#[test]
fn a_standing_line_resolves_with_the_first_move_and_rewards_its_middle() {
    assert_after(0, "2 2 2 2/1 0 3 1/0 3 0 1", down(1, 1), "- - v -/1 3 3 1/- - - 1");
    assert_after(0, "2 2 2", right(0, 0), "- - -");
}

#[test]
fn a_reward_avoids_ice() {
    assert_after(0, "2I 2 2I 2/1 0 3 1/0 3 0 1", down(1, 1), "2i v 2i -/1 3 3 1/- - - 1");
    assert_after(0, "2I 2I 2I 2I/1 0 3 1/0 3 0 1", down(1, 1), "2i 2i 2i 2i/1 3 3 1/- - - 1");
}

#[test]
fn a_match_takes_one_layer_and_spares_grass_under_ice() {
    assert_after(0, "1 0 2/0G 3g 0gi", down(1, 0), "1 3 2/-g - 0g");
}

#[test]
fn a_blast_takes_ice_and_the_grass_under_it_and_two_grass_under_itself() {
    assert_after(0, "hG 1GI # B b 2G/1 b 2 3 1 3", Move::tap([0, 0]), "- 1gi # b - -g/1 b 2 3 1 3");
}

#[test]
fn a_group_damages_a_box_once_however_much_of_it_touches() {
    assert_after(0, "0 1 0 0/2 0 B 2/1 0 2 B", right(0, 0), "1 o - -/2 - b 2/1 - 2 B");
}

#[test]
fn an_iced_line_damages_a_box_once_in_a_move() {
    let rows = "B # #/2I 2I 2I/# # #/1 0 3/0 3 0";
    let (events, state) = play(rows, down(1, 3));
    let box_hits =
        events.iter().filter(|event| matches!(event.kind, EventKind::ObstacleHit { at: [0, 0], .. }));
    assert_eq!((box_hits.count(), state.planes.ice.some, state.cascades), (1, 0, 2));
}

#[test]
fn specials_set_each_other_off() {
    assert_after(
        0,
        "h 1 v 2/1 2 3 1/2 3 o 2/3 1 2 3/1 2 3 1",
        Move::tap([0, 0]),
        "- - - -/1 - - -/2 - - -/3 - - -/1 2 - 1",
    );
}

#[test]
fn a_rainbow_takes_the_commonest_colour_or_the_one_it_is_swapped_with() {
    assert_after(0, "* 3 2/2 1i 1", Move::tap([0, 0]), "- 3 2/2 1 -");
    assert_after(0, "* 3 2/2 1i 1", down(0, 0), "- 3 -/- 1i 1");
}

#[test]
fn a_rocket_swapped_with_a_plain_piece_only_moves() {
    assert_after(0, "1 0 2/0 h 0", down(1, 0), "1 h 2/- - -");
}

#[test]
fn rockets_and_bombs_combine_around_the_second_cell() {
    assert_after(0, "1 2 3/h hG 1/2 3 1", right(0, 1), "1 - 3/- - -/2 - 1");
    let field =
        |pair: &str| format!("1 2 1 2 1 2/2 B 2 1 2 1/1 {pair} 2 1 2/2 1 2 1 2 1/1 2 B 2 1 2/2 1 2 1 2 1");
    assert_after(
        0,
        &field("o v"),
        right(1, 2),
        "1 - - - 1 2/- - - - - -/- - - - - -/- - - - - -/1 - b - 1 2/2 - - - 2 1",
    );
    assert_after(
        0,
        &field("o o"),
        right(1, 2),
        "- - - - - 2/- b - - - 1/- - - - - 2/- - - - - 1/- - b - - 2/2 1 2 1 2 1",
    );
}

#[test]
fn a_rainbow_turns_the_commonest_colour_into_its_partner_without_credit() {
    let rows = "* h 2 3/2 3 0I 1/1 0 3 2/3 2 1 0/1 0 # #";
    assert_after(0, rows, right(0, 0), "- - - -/2 - -i 1/1 - - 2/- - - -/1 - # #");
    let (_, state) = play(rows, right(0, 0));
    assert_eq!((state.specials_created, state.tallies[0]), (4, 0));
}

#[test]
fn two_rainbows_hit_every_open_cell_and_no_box() {
    assert_after(0, "*G * 1G/b 2I B/3 # 1gi", right(0, 0), "- - -g/b 2i B/- # 1");
}

#[test]
fn each_segment_falls_and_refills_by_itself_from_the_bottom_left() {
    assert_after(1, "1 2/2 3/v 1/3I 2/1 #/2 1", Move::tap([0, 2]), "4 2/5 3/4 1/3i 2/5 #/4 1");
    assert_after(1, "1 2 3/o # 1i/0 1 0/2 0 3", Move::swap([1, 3], [1, 2]), "4 2 3/1 # 1i/o 5 4/2 1 3");
}

#[test]
fn cascades_multiply_the_score_and_stop_after_two_hundred() {
    let (layout, mut state) = set_up("0 0 0");
    state.play(&layout, Action { from: 0, to: 1 }, &mut Script(|| 1), &mut Silent);
    assert_eq!((state.cascades, state.score), (200, 30 * (1..=201).sum::<u64>()));
}

#[test]
fn each_refusal_has_its_reason() {
    let (layout, state) = set_up("0 1 2i/b 3 1");
    for (mv, reason) in [
        (Move::swap([0, 0], [255, 255]), IllegalMove::OffBoard),
        (Move::swap([0, 0], [1, 1]), IllegalMove::NotNeighbours),
        (Move::swap([0, 0], [0, 0]), IllegalMove::NotNeighbours),
        (down(0, 0), IllegalMove::NoPiece),
        (right(1, 0), IllegalMove::Frozen),
        (Move::tap([0, 0]), IllegalMove::NotSpecial),
        (right(0, 0), IllegalMove::NoMatch),
    ] {
        assert_eq!(check(&layout, &state.planes, mv), Err(reason));
    }
}

#[test]
fn a_board_with_no_move_is_shuffled_for_free() {
    let game = Game::new(&level("0 0 1 1/2 2 3 3/0 0 1 1"), 1);
    assert_eq!((game.shuffles(), game.status(), game.snapshot().moves_left), (1, Status::Playing, 9));
    assert!(!game.legal_moves().is_empty());
}

#[test]
fn a_board_that_no_shuffle_helps_is_lost() {
    let mut game = Game::new(&level("0 1 2/3 4 5"), 1);
    assert_eq!((game.shuffles(), game.status()), (1, Status::Lost));
    assert!(reading_order(3, 2).all(|at| game.play(Move::tap(at)) == Err(IllegalMove::GameOver)));
}
