//! Deductions in words.

use std::fmt::{self, Display};

use crate::{Deduction, Effect, Technique};

impl Deduction {
    /// The reasoning, for a player. A placement is explained without naming its digit.
    pub fn explanation(&self) -> String {
        use Technique::*;
        let (houses, cells, digits) = (List(&self.houses), List(&self.cells), List(&self.digits));
        let reason = match self.technique {
            NakedSingle => format!("Only one digit can still go in {cells}. Check its row, column and box."),
            HiddenSingle => {
                format!("One of the digits missing from {houses} has only one place left there: {cells}.")
            }
            Pointing => format!(
                "In {houses}, {digits} fits only in {cells}, so it cannot go elsewhere on their line."
            ),
            Claiming => {
                format!("In {houses}, {digits} fits only in {cells}, so it cannot go elsewhere in their box.")
            }
            NakedPair | NakedTriple => {
                format!(
                    "{cells} have only {digits} to share, so no other cell of {houses} can take those digits."
                )
            }
            HiddenPair | HiddenTriple => {
                format!(
                    "In {houses}, {digits} fit only in {cells}, which leaves no room there for other digits."
                )
            }
            XWing | Swordfish => format!(
                "In {houses}, {digits} fits only in {cells}. Just {} crossing lines cover those cells, \
                 so each of them gets its {digits} there and nowhere else.",
                self.houses.len()
            ),
            XyWing => format!(
                "{cells} each hold two of {digits}. Whichever digit the cell that sees both others takes, \
                 one of those two is left with the digit they share, so a cell that sees both cannot have it."
            ),
            TrialAndError => format!(
                "None of the techniques that hints know applies here. {cells} has the fewest candidates: \
                 try one and see whether it leads to a contradiction."
            ),
        };
        match &self.effect {
            Effect::Place(..) => reason,
            Effect::Eliminate(marks) => {
                let removals: Vec<String> = marks
                    .chunk_by(|first, second| first.1 == second.1)
                    .map(|marks| {
                        let cells: Vec<_> = marks.iter().map(|mark| mark.0).collect();
                        format!("{} from {}", marks[0].1, List(&cells))
                    })
                    .collect();
                format!("{reason} Remove {}.", removals.join("; "))
            }
        }
    }
}

/// Displays as "a, b and c".
struct List<'a, T>(&'a [T]);

impl<T: Display> Display for List<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, item) in self.0.iter().enumerate() {
            let separator = match index {
                0 => "",
                _ if index + 1 == self.0.len() => " and ",
                _ => ", ",
            };
            write!(f, "{separator}{item}")?;
        }
        Ok(())
    }
}
