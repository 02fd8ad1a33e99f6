//! What holds for every level, seed and move.

use match3::{Bot, BotKind, Draft, EventKind, Game, Level, Move, Piece, Snapshot, Status, Totals, simulate};
use proptest::prelude::*;
use proptest::sample::Index;
use rand_pcg::Pcg32;

use crate::model::Model;
use crate::strategies::{config, level};

/// A legal move, either way round, and a combination half the time there is one.
fn pick(game: &Game, (index, reversed, combine): (Index, bool, bool)) -> Option<Move> {
    let board = game.snapshot().board;
    let is_special = |at| matches!(board.get(at).and_then(|cell| cell.piece()), Some(Piece::Special(_)));
    let all = game.legal_moves();
    let pairs: Vec<Move> =
        all.iter().copied().filter(|mv| is_special(mv.from) && mv.to.is_some_and(is_special)).collect();
    let moves = if combine && !pairs.is_empty() { pairs } else { all };
    let mv = *moves.get(index.index(moves.len().max(1)))?;
    Some(mv.to.filter(|_| reversed).map_or(mv, |to| Move::swap(to, mv.from)))
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn the_engine_agrees_with_the_model(level in level(), seed: u64, choices: [(Index, bool, bool); 12]) {
        let (mut game, mut model) = (Game::new(&level, seed), Model::new(&level, seed));
        for choice in choices {
            prop_assert_eq!(game.snapshot(), model.snapshot());
            prop_assert_eq!(game.legal_moves(), model.legal_moves());
            prop_assert_eq!((game.cascades(), game.shuffles()), (model.cascades, model.shuffles));
            let Some(mv) = pick(&game, choice) else { break };
            game.play(mv)?;
            model.play(mv);
        }
    }

    #[test]
    fn events_turn_the_old_position_into_the_new(level in level(), seed: u64, choices: [(Index, bool, bool); 12]) {
        let mut game = Game::new(&level, seed);
        let mut shown = game.snapshot();
        for choice in choices {
            let Some(mv) = pick(&game, choice) else { break };
            let cascades = game.cascades();
            let events = game.play(mv)?;
            for event in &events {
                let is_gravity = matches!(event.kind, EventKind::Fell { .. } | EventKind::Spawned { .. });
                prop_assert!(event.phase > 0 || !is_gravity);
                prop_assert!(u32::from(event.phase) <= 1 + game.cascades() - cascades);
                shown.apply(event);
            }
            prop_assert!(events.is_sorted_by_key(|event| event.phase));
            shown = Snapshot { moves_left: shown.moves_left - 1, status: game.status(), ..shown };
            prop_assert_eq!(&shown, &game.snapshot());
            prop_assert_eq!(game.status() == Status::Playing, !game.legal_moves().is_empty());
        }
    }

    #[test]
    fn a_move_that_is_not_listed_is_refused_and_changes_nothing(
        level in level(),
        seed: u64,
        tries in prop::collection::vec(([0..13u8, 0..13u8], prop::option::of([-1..=1i8, -1..=1i8])), 60),
    ) {
        let mut game = Game::new(&level, seed);
        for (from @ [x, y], step) in tries {
            let mv = Move { from, to: step.map(|[dx, dy]| [x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)]) };
            let (before, listed) = (game.clone(), game.legal_moves());
            let is_legal = listed.contains(&mv) || mv.to.is_some_and(|to| listed.contains(&Move::swap(to, from)));
            prop_assert_eq!(game.play(mv).is_ok(), is_legal);
            prop_assert_eq!(game == before, !is_legal);
        }
    }

    #[test]
    fn levels_round_trip(level in level()) {
        prop_assert_eq!(&Level::parse(&level.to_string())?, &level);
        prop_assert_eq!(&Draft::parse(&level.to_string())?, level.draft());
    }

    #[test]
    fn rewriting_any_level_into_another_keeps_the_comments(old in level(), new in level(), end in "\n|\r\n|\r") {
        let text = format!("# first\n{old}# last\n").replace("\ngrid", "\ngrid # middle").replace('\n', &end);
        let rewritten = new.rewrite(&text);
        prop_assert_eq!(Level::parse(&rewritten)?, new);
        for comment in ["first", "middle", "last"].map(|word| format!("# {word}{end}")) {
            prop_assert!(rewritten.contains(&comment));
        }
    }

    #[test]
    fn no_bytes_panic_the_reader(bytes: Vec<u8>, text in "\\PC*") {
        prop_assert!(Level::from_bytes(&bytes).is_err() && Level::parse(&text).is_err());
    }

    #[test]
    fn damaged_text_is_refused_by_line_or_still_plays(
        level in level(),
        edits in prop::collection::vec((any::<Index>(), 0..4usize, "[-0-9#.bgI% \n\r\u{a0}é]{0,3}|9{20}|\ngrid\n|\nsize 0 0\n"), 1..4),
    ) {
        let mut characters: Vec<char> = level.to_string().chars().collect();
        for (place, length, insert) in edits {
            let start = place.index(characters.len());
            characters.splice(start..characters.len().min(start + length), insert.chars());
        }
        let text = String::from_iter(characters);
        match Level::parse(&text) {
            Ok(level) => {
                prop_assert_eq!(&level.to_string(), &Level::parse(&level.to_string())?.to_string());
                prop_assert_eq!(level.rewrite(&text), text);
                prop_assert_eq!(simulate(&level, BotKind::Random, 1, 1).games, 1);
            }
            Err(error) => prop_assert!(error.to_string().starts_with("line ")),
        }
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn greedy_agrees_with_the_model(level in level(), seed: u64) {
        let level = level.with_moves(level.moves().min(3));
        let (mut game, mut model) = (Game::new(&level, seed), Model::new(&level, seed));
        let (mut bot, mut rng) = (Bot::new(BotKind::Greedy, seed), Pcg32::new(seed, 0x5EED_BEEF));
        while let Some(mv) = bot.choose(&game) {
            prop_assert_eq!(Some(mv), model.greedy_move(&mut rng));
            game.play(mv)?;
            model.play(mv);
        }
    }

    #[test]
    fn the_simulator_counts_the_games_that_bots_play(level in level(), seed: u64, kind in prop::sample::select(&BotKind::ALL)) {
        let mut merged = Totals::default();
        for seed in [seed.wrapping_add(1), seed] {
            let (mut game, mut bot) = (Game::new(&level, seed), Bot::new(kind, seed));
            while let Some(mv) = bot.choose(&game) {
                game.play(mv)?;
            }
            let totals = simulate(&level, kind, seed, 1);
            prop_assert_eq!((totals.score, totals.cascades), (game.snapshot().score, game.cascades().into()));
            prop_assert_eq!(totals.first_lost_seed, (game.status() == Status::Lost).then_some(seed));
            merged.merge(&totals);
        }
        prop_assert_eq!(merged, simulate(&level, kind, seed, 2));
    }
}
