//! A move in words, for those who do not see it.

use territory::{Player, TURNS};
use ui::format;

use crate::tile::{place, tile_count};
use crate::{LastMove, Scene};

/// The turns left are mentioned at these counts. Each comes as a pair, so that it is heard before one's own turn.
const MILESTONES: [u8; 6] = [10, 9, 4, 3, 2, 1];

/// What the last move did. `names` are the first and the second player's.
pub fn report(scene: &Scene, names: [&str; 2]) -> Option<String> {
    let (LastMove { player, cell, turn }, position) = (scene.last.as_ref()?, &scene.position);
    let mut words = format!("{} played {}", names[*player as usize], place(*cell).to_lowercase());
    if !turn.cleared.is_empty() {
        let [first, second] = [Player::One, Player::Two]
            .map(|player| format!("{} {}", names[player as usize], position.score(player)));
        words += &format!(" and claimed {}. {first}, {second}", tile_count(&turn.claimed));
    }
    let left = TURNS.saturating_sub(position.move_number());
    let milestone =
        MILESTONES.contains(&left).then(|| format!("{} left.", format::count(left.into(), "turn")));
    let sentences = [Some(words + "."), passes(scene, names), milestone];
    Some(sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

/// Why turns were skipped after the last move, if any were.
pub fn passes(scene: &Scene, names: [&str; 2]) -> Option<String> {
    let last = scene.last.as_ref()?;
    match last.turn.passes {
        0 => None,
        1 => Some(format!("{} had nowhere to play, and passed.", names[last.player.other() as usize])),
        _ => Some("Neither side had anywhere left to play.".to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: [&str; 2] = ["Ada", "Bo"];

    #[test]
    fn a_claim_is_reported_with_the_score() {
        let said = |cells: &[u8]| report(&Scene::after(cells.iter().copied()).unwrap(), NAMES);
        assert_eq!(said(&[]), None);
        assert_eq!(said(&[39, 1]).unwrap(), "Bo played row 1, column 2.");
        assert_eq!(
            said(&[39, 0, 40, 80, 41]).unwrap(),
            "Ada played row 5, column 6 and claimed 9 tiles. Ada 9, Bo 0."
        );
    }

    #[test]
    fn a_pass_names_the_player_who_was_stuck() {
        let mut scene = Scene::after([40]).unwrap();
        scene.last.as_mut().unwrap().turn.passes = 1;
        assert_eq!(
            report(&scene, NAMES).unwrap(),
            "Ada played row 5, column 5. Bo had nowhere to play, and passed."
        );
    }
}
