use catalogue::t;
use sudoku_online::Difficulty;

pub fn name(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => t!("difficulty.easy"),
        Difficulty::Medium => t!("difficulty.medium"),
        Difficulty::Hard => t!("difficulty.hard"),
        Difficulty::Expert => t!("difficulty.expert"),
        Difficulty::Beyond => t!("difficulty.beyond"),
    }
}
