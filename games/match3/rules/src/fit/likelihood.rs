//! Finding the bot that makes the players' choices likeliest.

use std::array::from_fn;

use super::plays::Choice;
use crate::FittedBot;
use crate::bot::{TRAITS, Traits, shares};

/// The weights, and last the noise as log odds, which keeps it between 0 and 1.
type Point = [f64; TRAITS + 1];
const NOISE: usize = TRAITS;

/// How hard each number is pulled towards 0, so that it stays finite where the plays say nothing against it.
const CAUTION: f64 = 0.01;
const MOST_STEPS: usize = 100;
const MOST_HALVINGS: i32 = 20;
/// A step that adds less than this to the log likelihood is the last.
const SETTLED: f64 = 0.01;

/// Newton's method, with the curvature estimated from the slopes (after Berndt, Hall, Hall and Hausman).
pub(super) fn likeliest(choices: &[&Choice]) -> FittedBot {
    let mut here = Survey::at([0.0; _], choices);
    for _ in 0..MOST_STEPS {
        let step = solve(here.curvature, here.slope);
        let shortened =
            |halvings: i32| from_fn(|index| here.point[index] + step[index] * 0.5_f64.powi(halvings));
        let mut tried = (0..MOST_HALVINGS).map(|halvings| Survey::at(shortened(halvings), choices));
        let Some(higher) = tried.find(|there| there.height > here.height) else { break };
        let gain = higher.height - here.height;
        here = higher;
        if gain < SETTLED {
            break;
        }
    }
    bot_at(&here.point)
}

fn bot_at(point: &Point) -> FittedBot {
    let weights: Traits = from_fn(|index| point[index]);
    FittedBot { weights: weights.into(), noise: 1.0 / (1.0 + (-point[NOISE]).exp()) }
}

/// The log likelihood around a point.
struct Survey {
    point: Point,
    height: f64,
    slope: Point,
    curvature: [Point; TRAITS + 1],
}

impl Survey {
    fn at(point: Point, choices: &[&Choice]) -> Self {
        let mut survey = Self {
            point,
            height: -CAUTION / 2.0 * point.iter().map(|number| number * number).sum::<f64>(),
            slope: point.map(|number| -CAUTION * number),
            curvature: from_fn(|row| from_fn(|column| if row == column { CAUTION } else { 0.0 })),
        };
        let bot = bot_at(&point);
        for choice in choices {
            let (chance, slope) = chance_and_slope(&bot, choice);
            survey.height += chance.ln();
            for (row, rise) in slope.iter().enumerate() {
                survey.slope[row] += rise;
                survey.curvature[row] =
                    from_fn(|column| survey.curvature[row][column] + rise * slope[column]);
            }
        }
        survey
    }
}

/// The chance that the bot would have chosen alike, and the slope of its logarithm.
fn chance_and_slope(bot: &FittedBot, Choice { options, taken, .. }: &Choice) -> (f64, Point) {
    let shares = shares(&bot.weights.into(), options);
    let chance = bot.chance(shares[*taken], options.len());
    let was_deliberate = (1.0 - bot.noise) * shares[*taken] / chance;
    let slope = from_fn(|index| {
        if index == NOISE {
            return 1.0 - was_deliberate - bot.noise;
        }
        let expected: f64 = options.iter().zip(&shares).map(|(traits, share)| traits[index] * share).sum();
        was_deliberate * (options[*taken][index] - expected)
    });
    (chance, slope)
}

/// Gauss-Jordan elimination. The matrix is positive definite, so no pivot is 0.
fn solve(mut matrix: [Point; TRAITS + 1], mut wanted: Point) -> Point {
    for pivot in 0..matrix.len() {
        for row in (0..matrix.len()).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / matrix[pivot][pivot];
            matrix[row] = from_fn(|column| matrix[row][column] - factor * matrix[pivot][column]);
            wanted[row] -= factor * wanted[pivot];
        }
    }
    from_fn(|index| wanted[index] / matrix[index][index])
}
