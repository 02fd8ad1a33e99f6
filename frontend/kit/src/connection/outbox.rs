use protocol::{GameData, MatchId, MoveId, MoveRequest};

/// The moves that the server has not answered, oldest first.
pub struct Outbox {
    requests: Vec<MoveRequest>,
    /// How many of them are on their way.
    sent: usize,
}

impl Outbox {
    pub fn new(unsent: Vec<MoveRequest>) -> Self {
        Self { requests: unsent, sent: 0 }
    }

    pub fn requests(&self) -> &[MoveRequest] {
        &self.requests
    }

    pub fn push(&mut self, request: MoveRequest) {
        self.requests.push(request);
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

    /// Takes out the move that has been answered.
    pub fn settle(&mut self, id: &MoveId) -> Option<GameData> {
        let index = self.requests.iter().position(|request| request.move_id.as_ref() == Some(id))?;
        if index < self.sent {
            self.sent -= 1;
        }
        Some(self.requests.remove(index).play)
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
        let oldest = outbox.requests.first().and_then(|request| request.move_id.clone());
        let is_still_waiting = oldest.is_some() && oldest == self.oldest;
        self.seconds = if is_still_waiting { self.seconds + 1 } else { 0 };
        self.oldest = oldest;
        self.seconds >= Self::PATIENCE_S
    }
}
