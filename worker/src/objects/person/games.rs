//! The person's running matches, as their rooms tell of them.

use std::rc::Rc;

use protocol::{OwnNews, UnfinishedMatch, UserId};
use room::Bulletin;

use super::runtime::PersonRuntime;
use crate::failure::Fallible;

impl PersonRuntime {
    pub async fn take_bulletin(self: &Rc<Self>, user_id: &UserId, bulletin: Bulletin) -> Fallible<()> {
        let earlier = self.store.bulletin_from(&bulletin.room_id)?;
        if earlier.as_ref().is_some_and(|earlier| earlier.seq > bulletin.seq) {
            return Ok(());
        }
        // One that says the match is over is kept too, until the room is gone, so that none can overtake it.
        self.store.keep_bulletin(&bulletin)?;
        for news in differences(earlier, bulletin) {
            self.announce(user_id, news)?;
        }
        self.plan_ahead().await
    }

    /// What the channel opens with.
    pub fn standing_games(&self) -> Fallible<Vec<OwnNews>> {
        let games = self.store.games()?;
        let turns = games.iter().filter(|game| is_slow_turn(game)).cloned().map(OwnNews::YourTurn);
        Ok(games.iter().cloned().map(OwnNews::MatchStart).chain(turns).collect())
    }
}

fn is_slow_turn(game: &UnfinishedMatch) -> bool {
    game.is_slow && game.your_turn
}

fn differences(earlier: Option<Bulletin>, latest: Bulletin) -> Vec<OwnNews> {
    let was_urgent = earlier.as_ref().is_some_and(|earlier| earlier.is_urgent);
    let mut before = earlier.and_then(|earlier| earlier.game);
    let mut news = Vec::new();
    if let Some(over) =
        before.take_if(|before| latest.game.as_ref().is_none_or(|game| game.match_id != before.match_id))
    {
        news.push(OwnNews::MatchOver { match_id: over.match_id });
    }
    let Some(game) = latest.game else { return news };
    if before.is_none() {
        news.push(OwnNews::MatchStart(game.clone()));
    }
    let earlier_turn = before.filter(is_slow_turn);
    match (earlier_turn, is_slow_turn(&game)) {
        (_, true) if latest.is_urgent && !was_urgent => news.push(OwnNews::TurnEnding(game)),
        (turn, true) if turn.as_ref().is_none_or(|turn| turn.deadline != game.deadline) => {
            news.push(OwnNews::YourTurn(game));
        }
        (Some(_), false) => news.push(OwnNews::TheirTurn(game)),
        _ => {}
    }
    news
}
