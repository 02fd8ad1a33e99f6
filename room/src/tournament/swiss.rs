//! Swiss pairing: neighbours in the standings meet, unless they have met before.

use std::collections::BTreeSet;

use super::round::Round;

pub(super) struct Pairings {
    pub pairs: Vec<[usize; 2]>,
    pub bye: Option<usize>,
}

/// `ranking` is best first. Everyone in it is paired or has the bye, even if that repeats a pairing.
pub(super) fn pair(mut ranking: Vec<usize>, earlier: &[Round]) -> Pairings {
    let byes_of = |entrant: usize| earlier.iter().filter(|round| round.bye == Some(entrant)).count();
    let lowest_with_fewest_byes = (0..ranking.len()).rev().min_by_key(|&index| byes_of(ranking[index]));
    let bye = lowest_with_fewest_byes.filter(|_| ranking.len() % 2 == 1).map(|index| ranking.remove(index));

    let tables = earlier.iter().flat_map(|round| &round.tables);
    let met: BTreeSet<&[usize]> = tables.map(|table| &table.entrants[..]).collect();
    let is_new =
        |[one, other]: [usize; 2]| !met.contains(&[one, other][..]) && !met.contains(&[other, one][..]);

    let mut pairs: Vec<[usize; 2]> = Vec::new();
    while !ranking.is_empty() {
        let best = ranking.remove(0);
        let nearest = ranking.iter().position(|&other| is_new([best, other])).unwrap_or(0);
        let mut pair = [best, ranking.remove(nearest)];
        if !is_new(pair) {
            exchange_opponents(&mut pair, &mut pairs, is_new);
        }
        pairs.push(pair);
    }
    Pairings { pairs, bye }
}

/// Mends a repeat with the help of the nearest pair above it, if there is one with which both become new.
fn exchange_opponents(
    repeat: &mut [usize; 2],
    above: &mut [[usize; 2]],
    is_new: impl Fn([usize; 2]) -> bool,
) {
    for pair in above.iter_mut().rev() {
        for [one, other] in [*repeat, [repeat[1], repeat[0]]] {
            if is_new([pair[0], one]) && is_new([pair[1], other]) {
                (*pair, *repeat) = ([pair[0], one], [pair[1], other]);
                return;
            }
        }
    }
}
