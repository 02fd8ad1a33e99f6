//! Which goals' targets follow the grid as it is painted.

use match3::{Draft, Goal};

/// The goals that have asked for more or less than all of an obstacle. Their targets are the designer's choice, and
/// stay put even when painting happens to bring the grid to the same number.
#[derive(Clone, Default, PartialEq)]
pub struct FixedTargets(Vec<Goal>);

impl FixedTargets {
    /// Takes note of the draft's goals after an edit. A goal with a new target starts afresh.
    pub fn update(&mut self, draft: &Draft) {
        let is_fixed = |goal: &Goal| {
            let supply = draft.supply(goal.kind).filter(|&supply| supply > 0);
            self.0.contains(goal) || supply.is_some_and(|supply| supply != goal.target)
        };
        self.0 = draft.goals.iter().copied().filter(is_fixed).collect();
    }

    /// Changes the grid. Any other goal that asked for all of an obstacle goes on asking for all of it.
    pub fn reshape(&self, draft: &mut Draft, change: impl FnOnce(&mut Draft)) {
        let before = draft.clone();
        change(draft);
        let after = draft.clone();
        for goal in &mut draft.goals {
            let follows = before.supply(goal.kind) == Some(goal.target) && !self.0.contains(goal);
            if follows && let Some(supply) = after.supply(goal.kind).filter(|&supply| supply > 0) {
                goal.target = supply;
            }
        }
    }
}
