use protocol::{GameData, MatchId, MoveId, MoveRequest};

/// The moves that the server has not answered, oldest first.
pub struct Outbox {
    requests: Vec<MoveRequest>,
    /// How many of them are on their way.
    sent: usize,
    /// How many of them the server may have, from this attempt or an earlier one.
    ever_sent: usize,
}

impl Outbox {
    /// An earlier page may have sent any of the moves that it left `unanswered`.
    pub fn new(unanswered: Vec<MoveRequest>) -> Self {
        Self { ever_sent: unanswered.len(), requests: unanswered, sent: 0 }
    }

    pub fn requests(&self) -> &[MoveRequest] {
        &self.requests
    }

    /// A move that is already waiting is not added again.
    pub fn push(&mut self, request: MoveRequest) {
        if !self.requests.contains(&request) {
            self.requests.push(request);
        }
    }

    /// False unless the move is waiting and has never been sent.
    pub fn take_back(&mut self, play: &GameData) -> bool {
        match self.requests.iter().rposition(|request| request.play == *play) {
            Some(index) if index >= self.ever_sent => {
                self.requests.remove(index);
                true
            }
            _ => false,
        }
    }

    pub fn next_unsent(&mut self) -> Option<MoveRequest> {
        let request = self.requests.get(self.sent)?.clone();
        self.sent += 1;
        self.ever_sent = self.ever_sent.max(self.sent);
        Some(request)
    }

    /// Keeps only the moves of the match now `running`, and has them sent again.
    pub fn restart(&mut self, running: Option<&MatchId>) {
        let still_counts = |request: &MoveRequest| request.match_id.as_ref() == running;
        self.ever_sent = self.requests.iter().take(self.ever_sent).filter(|sent| still_counts(sent)).count();
        self.requests.retain(still_counts);
        self.sent = 0;
    }

    /// Takes out the move that has been answered.
    pub fn settle(&mut self, id: &MoveId) -> Option<GameData> {
        let index = self.requests.iter().position(|request| request.move_id.as_ref() == Some(id))?;
        if index < self.sent {
            self.sent -= 1;
        }
        if index < self.ever_sent {
            self.ever_sent -= 1;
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
