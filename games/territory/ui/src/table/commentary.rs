//! A move in words, for those who do not see it.

use catalogue::t;
use territory::{Player, Position};

use crate::scene::{LastMove, Scene, coordinates, tiles_claimed};

/// The turns left are mentioned at these counts. Each comes as a pair, so that it is heard before one's own turn.
const MILESTONES: [u8; 6] = [10, 9, 4, 3, 2, 1];

/// What the last move did. `names` are the first and the second player's.
pub fn report(scene: &Scene, names: [&str; 2]) -> Option<String> {
    let LastMove { player, cell, turn } = scene.last.as_ref()?;
    let name = names[*player as usize];
    let (row, column) = coordinates(*cell);
    let mut sentences = match tiles_claimed(turn) {
        None => vec![t!("commentary.played", name, row, column)],
        Some(count) => {
            vec![t!("commentary.claimed", name, row, column, count), score(&scene.position, names)]
        }
    };
    sentences.extend(passes(scene, names));
    if MILESTONES.contains(&scene.turns_left()) {
        sentences.push(t!("commentary.turns_left", count = scene.turns_left()));
    }
    Some(sentences.join(" "))
}

/// Why turns were skipped after the last move, if any were.
pub fn passes(scene: &Scene, names: [&str; 2]) -> Option<String> {
    let last = scene.last.as_ref()?;
    match last.turn.passes {
        0 => None,
        1 => Some(t!("commentary.passed", name = names[last.player.other() as usize])),
        _ => Some(t!("commentary.both_passed").to_owned()),
    }
}

fn score(position: &Position, [first, second]: [&str; 2]) -> String {
    let (first_score, second_score) = (position.score(Player::One), position.score(Player::Two));
    t!("commentary.score", first, first_score, second, second_score)
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: [&str; 2] = ["Ada", "Bo"];

    #[test]
    fn a_claim_is_reported_with_the_score() {
        let said = |cells: &[u8]| report(&Scene::after(cells).unwrap(), NAMES);
        assert_eq!(said(&[]), None);
        assert_eq!(said(&[39, 1]).unwrap(), "Bo played row 1, column 2.");
        assert_eq!(
            said(&[39, 0, 40, 80, 41]).unwrap(),
            "Ada played row 5, column 6 and claimed 9 tiles. Ada 9, Bo 0."
        );
    }

    #[test]
    fn a_pass_names_the_player_who_was_stuck() {
        let mut scene = Scene::after(&[40]).unwrap();
        scene.last.as_mut().unwrap().turn.passes = 1;
        assert_eq!(
            report(&scene, NAMES).unwrap(),
            "Ada played row 5, column 5. Bo had nowhere to play, and passed."
        );
    }

    #[test]
    fn the_last_turns_are_counted_down() {
        let after_turn = |turns_taken: u8| {
            let position = Position::from_layers(&[0; 81], &[0; 81], turns_taken).unwrap();
            report(&Scene { position, ..Scene::after(&[40]).unwrap() }, NAMES).unwrap()
        };
        assert_eq!(after_turn(39), "Ada played row 5, column 5.");
        assert_eq!(after_turn(41), "Ada played row 5, column 5. 9 turns left.");
        assert_eq!(after_turn(49), "Ada played row 5, column 5. 1 turn left.");
    }
}
