/// A group of operations: an OpenAPI tag.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Accounts,
    Lobbies,
    Playing,
    Alone,
    Tournaments,
    Rivals,
    Puzzles,
    Packs,
    Queue,
    Tables,
    Ratings,
    Site,
    Console,
}

impl Topic {
    /// In the order that a reader meets them.
    pub const ALL: [Self; 13] = [
        Self::Accounts,
        Self::Lobbies,
        Self::Playing,
        Self::Alone,
        Self::Tournaments,
        Self::Rivals,
        Self::Puzzles,
        Self::Packs,
        Self::Queue,
        Self::Tables,
        Self::Ratings,
        Self::Site,
        Self::Console,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Accounts => "Accounts",
            Self::Lobbies => "Lobbies",
            Self::Playing => "Playing",
            Self::Alone => "Alone",
            Self::Tournaments => "Tournaments",
            Self::Rivals => "Rivals",
            Self::Puzzles => "Puzzles",
            Self::Packs => "Packs",
            Self::Queue => "Queue",
            Self::Tables => "Tables",
            Self::Ratings => "Ratings",
            Self::Site => "Site",
            Self::Console => "Console",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Accounts => "Getting a token, and looking after one's own account.",
            Self::Lobbies => "A lobby holds seats and settings, and plays one match after another.",
            Self::Playing => "Following a match and moving in it. Whoever has no seat is a spectator.",
            Self::Alone => {
                "Matches that need no lobby: in one tap, against ghosts, continued, and the dailies."
            }
            Self::Tournaments => {
                "Rounds of one game for up to hundreds, whose matches use the Playing routes."
            }
            Self::Rivals => {
                "Challenges, the caller's own channel, following and blocking, notices, and the bots' ladder."
            }
            Self::Puzzles => "Sudoku puzzles, and the built-in match-3 levels.",
            Self::Packs => "Sets of match-3 levels at an unlisted link, and what their players did.",
            Self::Queue => "Quick match, which pairs people by rating.",
            Self::Tables => "Open Territory tables: no accounts, no clock and no ratings.",
            Self::Ratings => "Profiles, finished matches and leaderboards, all public.",
            Self::Site => "What the server says about itself.",
            Self::Console => "What the site's owner sees and does. Every action is logged.",
        }
    }
}
