//! Copies what an event says into the match's state. No rule of any game is computed here.

use protocol::{
    BoardState, GameProgress, GameView, MatchStatus, MoveOutcome, Progress, ServerMessage, TerritoryView,
};

pub fn apply(state: &mut BoardState, message: ServerMessage) {
    match message {
        ServerMessage::MoveResult(result) => apply_outcome(state, result.outcome),
        ServerMessage::Progress(progress) => apply_progress(&mut state.view, progress),
        ServerMessage::Position(position) => apply_position(state, *position),
        ServerMessage::PlayerEliminated(player) => {
            if let GameView::Sudoku(view) = &mut state.view {
                view.eliminated_user_ids.push(player.user_id);
            }
        }
        ServerMessage::PlayerResigned(player) => state.resigned_user_ids.push(player.user_id),
        ServerMessage::MatchEnd(end) if end.match_id == state.match_id => {
            state.status = MatchStatus::Finished;
            state.counting_down = false;
            state.result = Some(end);
        }
        _ => {}
    }
}

fn apply_outcome(state: &mut BoardState, outcome: MoveOutcome) {
    match (&mut state.view, outcome) {
        (GameView::Sudoku(view), MoveOutcome::Sudoku(outcome)) if outcome.correct => {
            if let Some(entry) = view.board_state.get_mut(usize::from(outcome.cell)) {
                *entry = outcome.value;
            }
        }
        (GameView::Territory(_), MoveOutcome::Territory(outcome)) => apply_position(state, outcome.position),
        (GameView::Match3(view), MoveOutcome::Match3(outcome)) => {
            view.position = Some(outcome.position);
            view.legal_moves = outcome.legal_moves;
        }
        _ => {}
    }
}

fn apply_position(state: &mut BoardState, position: TerritoryView) {
    state.deadline = position.turn_deadline;
    state.view = GameView::Territory(position);
}

fn apply_progress(view: &mut GameView, Progress { user_id, progress, .. }: Progress) {
    match (view, progress) {
        (GameView::Sudoku(view), GameProgress::Sudoku(progress)) => {
            match view.participants_state.iter_mut().find(|other| other.user_id == user_id) {
                Some(other) => {
                    (other.cells_correct, other.mistakes) = (progress.cells_correct, progress.mistakes)
                }
                None => view.mistakes = progress.mistakes,
            }
        }
        (GameView::Match3(view), GameProgress::Match3(progress)) => {
            if let Some(other) = view.participants_state.iter_mut().find(|other| other.user_id == user_id) {
                other.progress = progress;
            }
        }
        _ => {}
    }
}
