use serde::{Deserialize, Serialize};
use sudoku::Grade;

/// The hardest technique that a puzzle needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
    Expert,
    /// Only imported puzzles have this grade.
    Beyond,
}

impl Difficulty {
    /// The grades that can be asked for.
    pub const GENERATED: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The name on the wire.
    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Beyond => "beyond",
        }
    }
}

impl From<Grade> for Difficulty {
    fn from(grade: Grade) -> Self {
        match grade {
            Grade::Easy => Self::Easy,
            Grade::Medium => Self::Medium,
            Grade::Hard => Self::Hard,
            Grade::Expert => Self::Expert,
            Grade::Beyond => Self::Beyond,
        }
    }
}

impl From<Difficulty> for Grade {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self::Easy,
            Difficulty::Medium => Self::Medium,
            Difficulty::Hard => Self::Hard,
            Difficulty::Expert => Self::Expert,
            Difficulty::Beyond => Self::Beyond,
        }
    }
}
