use protocol::{BotLevel, User, UserId, UserKind};

pub const BOT_LEVELS: [BotLevel; 3] = [BotLevel::Easy, BotLevel::Medium, BotLevel::Hard];

/// The level of the built-in bot that has this id.
pub fn built_in_level(id: &UserId) -> Option<BotLevel> {
    BOT_LEVELS.into_iter().find(|&level| (1..=3).any(|number| built_in_bot(level, number).id == *id))
}

/// `number` tells apart bots of one level in a room. The first migration gives each a row among the users.
pub fn built_in_bot(level: BotLevel, number: u32) -> User {
    let level = match level {
        BotLevel::Easy => "Easy",
        BotLevel::Medium => "Medium",
        BotLevel::Hard => "Hard",
    };
    let username = format!("bot-{}-{number}", level.to_lowercase());
    let display_name = if number == 1 { format!("{level} bot") } else { format!("{level} bot {number}") };
    User { id: username.as_str().into(), username, display_name, kind: UserKind::Bot }
}
