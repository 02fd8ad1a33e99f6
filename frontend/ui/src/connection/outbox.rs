use protocol::{MatchId, Move, MoveId, MoveRequest};

/// The moves that the server has not answered, oldest first.
#[derive(Default)]
pub struct Outbox {
    requests: Vec<MoveRequest>,
    /// How many of them are on their way.
    sent: usize,
}

impl Outbox {
    pub fn push(&mut self, match_id: MatchId, play: Move) {
        // Random, because a seat's other tabs and earlier page loads share its ids.
        let id = MoveId::Number((js_sys::Math::random() * 2_f64.powi(53)) as i64);
        self.requests.push(MoveRequest { play, move_id: Some(id), match_id: Some(match_id) });
    }

    pub fn next_unsent(&mut self) -> Option<MoveRequest> {
        let request = self.requests.get(self.sent)?.clone();
        self.sent += 1;
        Some(request)
    }

    /// Keeps only the moves of the match now `running`, and has them sent again.
    pub fn restart(&mut self, running: Option<&MatchId>) {
        self.requests.retain(|request| request.match_id.as_ref() == running);
        self.sent = 0;
    }

    pub fn settle(&mut self, id: &MoveId) -> Option<Move> {
        let index = self.requests.iter().position(|request| request.move_id.as_ref() == Some(id))?;
        self.sent -= usize::from(index < self.sent);
        Some(self.requests.remove(index).play)
    }

    pub fn oldest(&self) -> Option<MoveId> {
        self.requests.first()?.move_id.clone()
    }

    pub fn moves(&self) -> Vec<Move> {
        self.requests.iter().map(|request| request.play).collect()
    }
}

/// Notices a move that has gone unanswered for too long.
#[derive(Default)]
pub struct MoveWatch {
    oldest: Option<MoveId>,
    seconds: u32,
}

impl MoveWatch {
    const PATIENCE_S: u32 = 5;

    /// Call once a second.
    pub fn is_overdue(&mut self, outbox: &Outbox) -> bool {
        let oldest = outbox.oldest();
        self.seconds = if oldest.is_some() && oldest == self.oldest { self.seconds + 1 } else { 0 };
        self.oldest = oldest;
        self.seconds >= Self::PATIENCE_S
    }
}
