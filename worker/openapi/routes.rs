//! What each route takes and answers. Errors that follow from a token, a body or a query are implied.

use match3_online::{
    LevelInfo,
    packs::{Pack, PackMatchRequest, PackReport, PackRequest},
};
use protocol::{ErrorCode::*, *};
use schemars::json_schema;
use sudoku_online::{Puzzle, SoloRequest};
use territory_online::{Table, TableRequest, TableUpdate};

use super::{
    operation::{BAD_TOKEN, Operation},
    query::*,
    shape::{Shape, reference},
    topic::Topic::{
        Accounts, Alone, Console, Lobbies, Packs, Playing, Puzzles, Queue, Ratings, Rivals, Site, Tables,
        Tournaments,
    },
};

/// The route reads its body as both.
#[derive(schemars::JsonSchema)]
#[schemars(rename = "SoloRequest")]
#[expect(dead_code, reason = "only its schema is used")]
struct StartRequest {
    #[schemars(flatten)]
    puzzle_or_ghosts: SoloRequest,
    #[schemars(flatten)]
    pack: PackMatchRequest,
}

const BOARD_STATE: Option<Shape> = Some(|_| reference("BoardStateEvent"));
const MOVE_RESULT: Option<Shape> = Some(|_| reference("MoveResultEvent"));
/// The host's powers are for use between matches.
const AS_HOST: &[ErrorCode] = &[NotFound, NotHost, MatchInProgress];
const AS_FINISHED_RACE: &[ErrorCode] = &[NotFound, NotFinished, NotPossible, StillCounts];
const AS_ORGANISER: &[ErrorCode] = &[NotFound, NotHost, MatchFinished];
const AS_PLAYER: &[ErrorCode] = &[NotFound, NotSeated, MatchFinished, OutOfMatch];

pub(super) fn describe(route: Route) -> Operation {
    let new = Operation::new;
    match route {
        Route::Health => new(Site, "getHealth", "Check the server")
            .note(
                "A weak secret, a bad variable or a failed migration gives `misconfigured` and names the fix.",
            )
            .ok::<Health>("All is well."),
        Route::RootHealth => new(Site, "getRootHealth", "Check the server, outside /api")
            .note("The same as `/api/health`.")
            .ok::<Health>("All is well."),
        Route::OpenApi => new(Site, "getOpenApi", "Get the OpenAPI document").reply(
            200,
            "OpenAPI 3.1.",
            Some(|_| json_schema!({ "type": "object", "additionalProperties": true })),
        ),

        Route::Site => new(Site, "getSite", "Get the site's name and notice").ok::<protocol::Site>("The settings."),

        Route::Guest => new(Accounts, "createGuest", "Become a guest")
            .note("A guest plays casual matches, and keeps its history if it registers later.")
            .optional_json::<GuestRequest>()
            .created::<Token>("The new guest's token."),
        Route::Register => new(Accounts, "register", "Register an account")
            .note("Sent with a guest's token, it turns that guest into the account.")
            .optional_token()
            .json::<RegisterRequest>()
            .created::<Registered>("The account, with a token.")
            .errors(&[UsernameTaken, EmailTaken, RegistrationClosed, Banned])
            .errors(BAD_TOKEN),
        Route::Login => new(Accounts, "logIn", "Sign in")
            .note("With a guest's token or cookie, the account takes over that guest's history and seats.")
            .optional_token()
            .json_or_form::<LoginRequest>()
            .ok::<Token>("A new token.")
            .errors(&[BadCredentials, Banned]),
        Route::Refresh => new(Accounts, "refreshToken", "Renew the token")
            .note("For the site's own pages. A bot signs in again instead.")
            .cookie()
            .ok::<Token>("A new token.")
            .errors(&[NoSession]),
        Route::Logout => new(Accounts, "logOut", "Sign out")
            .note("Ends the cookie's session, and that of a token if one is sent. Their tokens and sockets end too.")
            .cookie()
            .reply(204, "Signed out, or never signed in.", None),
        Route::ResetPassword => new(Accounts, "resetPassword", "Use a password-reset link")
            .note("The site's owner issues the link, and it works once.")
            .json::<PasswordReset>()
            .ok::<Token>("A new token.")
            .errors(&[InvalidToken, Banned]),
        Route::Recover => new(Accounts, "recoverAccount", "Set a new password with a recovery code")
            .note("The code works once.")
            .json::<Recovery>()
            .ok::<Recovered>("A new token, and the next code.")
            .errors(&[BadCredentials, Banned]),
        Route::Me => {
            new(Accounts, "getMe", "Get the caller").user().ok::<Me>("The caller, with their lobbies.")
        }
        Route::Rename => new(Accounts, "rename", "Change the display name")
            .user()
            .json::<NameChange>()
            .ok::<Me>("The caller, renamed."),
        Route::DeleteAccount => new(Accounts, "deleteAccount", "Delete the account")
            .note("Erases the personal data for good. Finished matches stay, without the name.")
            .user()
            .optional_json::<AccountDeletion>()
            .reply(204, "Deleted.", None)
            .errors(&[WrongPassword]),
        Route::ChangePassword => new(Accounts, "changePassword", "Change the password")
            .user()
            .json::<PasswordChange>()
            .ok::<Token>("A token to use in place of the old one.")
            .errors(&[AccountRequired, WrongPassword]),
        Route::NewRecoveryCode => new(Accounts, "newRecoveryCode", "Make a new recovery code")
            .user()
            .json::<RecoveryCodeRequest>()
            .ok::<NewRecoveryCode>("The code. Any earlier one is void.")
            .errors(&[AccountRequired, WrongPassword]),
        Route::OwnMatches => new(Playing, "listUnfinishedMatches", "List the caller's unfinished matches")
            .note("It has every slow match, and looks at the latest ten solo matches and the latest ten lobbies.")
            .user()
            .ok::<Vec<UnfinishedMatch>>("Those in which the caller can still move, their own turns first."),
        Route::Preferences => new(Accounts, "setPreferences", "Set the caller's preferences")
            .user()
            .json::<PreferencesChange>()
            .ok::<Preferences>("The preferences."),
        Route::OwnData => new(Accounts, "getOwnData", "Get all that the site keeps about the caller")
            .user()
            .query(&[EXPORT_OFFSET])
            .ok::<OwnData>("The data, with one page of matches."),
        Route::Report => new(Accounts, "report", "Report someone to the site's owner")
            .user()
            .json::<ReportRequest>()
            .reply(204, "Reported.", None)
            .errors(&[NotFound]),

        Route::ClaimRole => new(Console, "claimRole", "Become an admin, with the site's ADMIN_KEY")
            .admin()
            .json::<RoleClaim>()
            .reply(204, "The caller is an admin.", None)
            .errors(&[AccountRequired]),
        Route::Overview => new(Console, "getOverview", "Get the last 30 days in figures")
            .admin()
            .ok::<Overview>("Players, matches and allowances."),
        Route::People => new(Console, "findPeople", "Find people by name")
            .admin()
            .query(&[PERSON_NAME])
            .ok::<Vec<Person>>("Up to 50."),
        Route::Reports => new(Console, "listReports", "List the open reports")
            .admin()
            .query(&[BEFORE])
            .ok::<Vec<Report>>("Up to 50, newest first."),
        Route::AdminLog => new(Console, "listAdminLog", "List what admins have done")
            .admin()
            .query(&[BEFORE])
            .ok::<Vec<LogEntry>>("Up to 50, newest first."),
        Route::AdminAction => new(Console, "act", "Act as an admin")
            .admin()
            .json::<AdminAction>()
            .ok::<AdminOutcome>("Done, and logged.")
            .errors(&[NotFound, UsernameTaken]),
        Route::AdminOrder => new(Console, "carryOutOrder", "Carry out an order from the database")
            .note("For `./dev admin`, which proves the owner by writing the action to the database first.")
            .json::<OrderRequest>()
            .ok::<AdminOutcome>("Done, and logged.")
            .errors(&[NotFound, UsernameTaken]),

        Route::Profile => new(Ratings, "getProfile", "Get a profile")
            .query(&[GAME])
            .ok::<Profile>("The user and their ratings.")
            .errors(&[NotFound]),
        Route::History => new(Ratings, "listMatches", "List a user's finished matches")
            .query(&[HISTORY_LIMIT, OFFSET])
            .ok::<Vec<HistoryEntry>>("Newest first.")
            .errors(&[NotFound]),
        Route::RatingHistory => new(Ratings, "listRatings", "List a user's ratings over time")
            .query(&[GAME])
            .ok::<Vec<RatingPoint>>("Oldest first.")
            .errors(&[NotFound]),
        Route::Leaderboard => new(Ratings, "getLeaderboard", "Get a leaderboard")
            .query(&[GAME, LEADERBOARD_LIMIT, OFFSET])
            .ok::<Vec<LeaderboardEntry>>("Best first."),

        Route::CreatePuzzle => new(Puzzles, "createPuzzle", "Generate a Sudoku")
            .user()
            .query(&[DIFFICULTY])
            .created::<Puzzle>("A puzzle with one solution."),
        Route::ImportPuzzle => new(Puzzles, "importPuzzle", "Import a Sudoku")
            .note("The body is the puzzle's text or file: 81 characters, a drawn grid or a table.")
            .user()
            .query(&[INDEX])
            .text()
            .created::<Puzzle>("The puzzle, graded.")
            .errors(&[UnreadablePuzzle, SeveralPuzzles, NoSolution, ManySolutions]),
        Route::Puzzle => new(Puzzles, "getPuzzle", "Get a Sudoku")
            .user()
            .ok::<Puzzle>("The puzzle, without its solution.")
            .errors(&[NotFound]),
        Route::Levels => new(Puzzles, "listLevels", "List the match-3 levels")
            .ok::<Vec<LevelInfo>>("The built-in levels, easiest first."),

        Route::PublishPack => new(Packs, "publishPack", "Publish a pack")
            .note("A user can have 20. A faulty level is named by its index, with its lines.")
            .user()
            .json::<PackRequest>()
            .created::<Pack>("The pack. Its page is `/match3/pack/{id}`.")
            .errors(&[NotPossible]),
        Route::Pack => new(Packs, "getPack", "Get a pack")
            .note("With a token, it has the caller's stars.")
            .ok::<Pack>("The pack.")
            .errors(BAD_TOKEN)
            .errors(&[Banned, NotFound]),
        Route::UpdatePack => new(Packs, "updatePack", "Replace a pack's title and levels")
            .note("A level that plays as before keeps its figures and stars, wherever it now stands.")
            .user()
            .json::<PackRequest>()
            .ok::<Pack>("The pack.")
            .errors(&[NotFound, NotHost]),
        Route::WithdrawPack => new(Packs, "withdrawPack", "Withdraw a pack")
            .user()
            .reply(204, "It is deleted, with its report and its players' stars.", None)
            .errors(&[NotFound, NotHost]),
        Route::PackReport => new(Packs, "getPackReport", "Get a pack's report")
            .note("For its designer. That of `built-in` needs no token.")
            .user()
            .ok::<PackReport>("The figures of each level.")
            .errors(&[NotFound, NotHost]),
        Route::PackPlays => new(Packs, "getPackPlays", "Export a pack's latest plays")
            .note("For its designer, like the report. It is the file that `m3lab fit` reads.")
            .user()
            .query(&[LEVEL_VERSION])
            .ok::<match3::Plays>("Up to 100 games of each version, and about 1,000 in all.")
            .errors(&[NotFound, NotHost]),
        Route::OwnPacks => new(Packs, "listOwnPacks", "List the caller's packs")
            .user()
            .ok::<Vec<OwnPack>>("The latest changed first."),

        Route::CreateLobby => new(Lobbies, "createLobby", "Open a lobby")
            .user()
            .optional_json::<SettingsRequest>()
            .created::<Lobby>("The lobby, with the caller seated as its host.")
            .errors(&[AccountRequired, NotFound]),
        Route::Lobby => new(Lobbies, "getLobby", "Get a lobby")
            .token()
            .ok::<Lobby>("The lobby.")
            .errors(&[NotFound, Kicked]),
        Route::ConfigureLobby => new(Lobbies, "configureLobby", "Change the settings or the game")
            .note("Host only. A change clears the players' `ready`.")
            .user()
            .optional_json::<SettingsRequest>()
            .ok::<Lobby>("The changed lobby.")
            .errors(AS_HOST)
            .errors(&[TooManyPlayers, RankedNeedsAccounts]),
        Route::Join => new(Lobbies, "joinLobby", "Take a seat")
            .note("It also makes the caller ready. Joining twice is harmless.")
            .user()
            .ok::<Lobby>("The lobby, with the caller seated.")
            .errors(&[NotFound, Kicked, AccountRequired, LobbyFull, MatchInProgress]),
        Route::Ready => new(Lobbies, "markReady", "Be ready for the next match")
            .note("Only a ranked match waits for this.")
            .user()
            .ok::<Lobby>("The lobby.")
            .errors(&[NotFound, NotSeated, MatchInProgress]),
        Route::Leave => new(Lobbies, "leaveLobby", "Give up the seat")
            .note("During a match this resigns it.")
            .token()
            .ok::<Lobby>("The lobby, without the caller.")
            .errors(&[NotFound, NotSeated]),
        Route::Kick => new(Lobbies, "kickPlayer", "Remove a player")
            .note("Host only. A kicked user cannot come back.")
            .user()
            .json::<KickRequest>()
            .ok::<Lobby>("The lobby, without them.")
            .errors(AS_HOST),
        Route::AddBot => new(Lobbies, "addBot", "Seat a built-in bot")
            .note("Host only, in a casual lobby.")
            .user()
            .json::<BotRequest>()
            .ok::<Lobby>("The lobby, with the bot seated.")
            .errors(AS_HOST)
            .errors(&[LobbyFull, RankedNeedsAccounts]),
        Route::Start => new(Lobbies, "startMatch", "Start a match")
            .note("Host only. It needs two players, and in a ranked lobby all the others ready.")
            .user()
            .ok::<Started>("The match's id.")
            .errors(AS_HOST)
            .errors(&[NotEnoughPlayers, NotReady]),
        Route::SayPhrase => new(Lobbies, "sayPhrase", "Say a phrase")
            .user()
            .json::<PhraseRequest>()
            .reply(204, "Said.", None)
            .errors(&[NotFound, NotSeated]),
        Route::LobbyEvents => new(Lobbies, "pollLobby", "Poll a lobby and its matches")
            .note("Opens with `lobby`, and then the latest match's `board_state` if there is one.")
            .token()
            .query(&[AFTER, WAIT])
            .ok::<EventPage>("The events, or none if the wait ran out.")
            .errors(&[NotFound, Kicked, RoomCrowded]),
        Route::LobbySocket => new(Lobbies, "connectLobby", "Follow a lobby by WebSocket")
            .note("The token goes in the first message. The socket stays open from one match to the next.")
            .socket::<Event>(),
        Route::Invite => new(Lobbies, "getInvite", "Look at a lobby without signing in")
            .optional_token()
            .ok::<Lobby>("The lobby.")
            .errors(&[NotFound]),

        Route::Match => new(Playing, "getMatch", "Get a match as the caller sees it")
            .note("It answers after the end too, for as long as the room keeps the match.")
            .token()
            .reply(200, "The caller's view.", BOARD_STATE)
            .errors(&[NotFound, StillCounts]),
        Route::MatchEvents => new(Playing, "pollMatch", "Poll a match")
            .note("Opens with `board_state`. Once the match is over it no longer waits.")
            .token()
            .query(&[AFTER, WAIT])
            .ok::<EventPage>("The events, or none if the wait ran out.")
            .errors(&[NotFound, RoomCrowded, StillCounts]),
        Route::Move => new(Playing, "playMove", "Play a move")
            .note("A wrong Sudoku digit is not an error: it is played, with `correct` false.")
            .token()
            .json::<MoveRequest>()
            .reply(200, "The move is stored. For a repeated `move_id`, the first answer.", MOVE_RESULT)
            .errors(AS_PLAYER)
            .errors(&[NotStarted, NotYourTurn, IllegalMove, CellGiven, CellFilled]),
        Route::Resign => new(Playing, "resign", "Resign")
            .token()
            .reply(200, "The caller's view, after resigning.", BOARD_STATE)
            .errors(AS_PLAYER),
        Route::Claim => new(Playing, "claimWin", "Claim the win from rivals who have gone")
            .note("Every rival who has not resigned must be in `away`, with a `claim_at` that has passed.")
            .token()
            .reply(200, "The caller's view of the finished match.", BOARD_STATE)
            .errors(AS_PLAYER)
            .errors(&[RivalPresent]),
        Route::Replay => new(Playing, "getReplay", "Get a finished match's replay")
            .note("Public, except that a daily puzzle's needs its player's token, or an admin's, until the day is over.")
            .optional_token()
            .ok::<Replay>("The setup, the moves and the result.")
            .errors(&[NotFound, NotFinished, StillCounts]),
        Route::MatchSocket => new(Playing, "connectMatch", "Play a match by WebSocket")
            .note("The token goes in the first message. The server closes with 1000 after `match_end`.")
            .socket::<Event>(),

        Route::PlayNow => new(Alone, "playNow", "Get a game at once")
            .note("Against someone who is waiting for a casual match, else against ghosts, else against a bot.")
            .user()
            .optional_json::<PlayRequest>()
            .created::<FoundMatch>("A new match, or the quick match that the caller is still playing."),
        Route::StartSolo => new(Alone, "startSolo", "Start a solo Sudoku, a pack's level, or a race against ghosts")
            .user()
            .json::<StartRequest>()
            .created::<SoloMatch>("A running match, played like any other.")
            .errors(AS_FINISHED_RACE),
        Route::Continue => new(Alone, "continueBoard", "Go on with a board that was not finished")
            .note("For a player of a race that is over. Sudoku has no limits then, and match-3 at least five moves.")
            .user()
            .created::<SoloMatch>("A new, unrated match that begins with the caller's board.")
            .errors(&[NotFound, NotFinished, NotPossible, NotSeated]),
        Route::Pause => new(Alone, "pause", "Stop the clock")
            .note("For a match with one player and no time limit. A move resumes it.")
            .token()
            .reply(200, "The caller's view, with `paused_at`.", BOARD_STATE)
            .errors(AS_PLAYER)
            .errors(&[NotPossible]),
        Route::Resume => new(Alone, "resume", "Start the clock again")
            .token()
            .reply(200, "The caller's view.", BOARD_STATE)
            .errors(AS_PLAYER),
        Route::Ghosts => new(Alone, "getGhosts", "See who there is to race in a finished match")
            .ok::<Ghosts>("Its players, and who has raced them.")
            .errors(AS_FINISHED_RACE),
        Route::OwnGhostRaces => new(Alone, "listGhostRaces", "List the races against the caller's ghosts")
            .user()
            .ok::<Vec<GhostRace>>("Up to five, newest first."),
        Route::Daily => new(Alone, "getDaily", "Get a daily's table")
            .optional_token()
            .query(&[GAME, DATE])
            .ok::<Daily>("The table, and the caller's attempt.")
            .errors(&[Banned])
            .errors(BAD_TOKEN),
        Route::StartDaily => new(Alone, "startDaily", "Start a daily")
            .note("Everyone has one attempt at today's, and its clock starts now. An earlier day's counts for nothing.")
            .user()
            .query(&[GAME, DATE])
            .created::<SoloMatch>("The new attempt.")
            .ok::<SoloMatch>("The attempt already started."),
        Route::Streak => new(Alone, "getStreak", "Get the caller's streak of dailies")
            .user()
            .ok::<Streak>("The streak, and how today's dailies stand."),

        Route::CreateTournament => new(Tournaments, "createTournament", "Open a tournament").note("The caller organises, and plays only by joining. `ends` is always `all`, and `mode` must be casual.").user().json::<TournamentRequest>().created::<Tournament>("The tournament.").errors(&[NotFound]),
        Route::Tournament => new(Tournaments, "getTournament", "Get a tournament").note("Anyone who has the code may, also after its end.").optional_token().ok::<Tournament>("The tournament, with every entrant.").errors(&[NotFound, Kicked, Banned]).errors(BAD_TOKEN),
        Route::PlanTournament => new(Tournaments, "planTournament", "Change a tournament's settings").note("Organisers only. A change holds from the next round on.").user().optional_json::<TournamentRequest>().ok::<Tournament>("The changed tournament.").errors(AS_ORGANISER),
        Route::EnterTournament => new(Tournaments, "joinTournament", "Enter a tournament").note("A latecomer plays from the next round on. Joining twice is harmless.").user().ok::<Tournament>("The tournament.").errors(&[NotFound, Kicked, Locked, LobbyFull, MatchFinished]),
        Route::StartRound => new(Tournaments, "startRound", "Start the next round").note("Organisers only.").user().ok::<Tournament>("The tournament, with the round running.").errors(AS_ORGANISER).errors(&[MatchInProgress, NotEnoughPlayers, NotReady]),
        Route::EndRound => new(Tournaments, "endRound", "End the running round early").note("Organisers only. Boards count as they stand.").user().ok::<Tournament>("The tournament, with the round scored.").errors(AS_ORGANISER),
        Route::PlanRound => new(Tournaments, "planRound", "Give one round its own puzzle, level or settings").note("Organisers only. Entrants see nothing of it until the round starts. An empty body undoes it.").user().optional_json::<SettingsRequest>().ok::<Tournament>("The tournament.").errors(AS_ORGANISER),
        Route::RemoveEntrant => new(Tournaments, "removeEntrant", "Remove an entrant").note("Organisers only. They leave the standings, and cannot come back.").user().json::<KickRequest>().ok::<Tournament>("The tournament, without them.").errors(AS_ORGANISER),
        Route::RenameEntrant => new(Tournaments, "renameEntrant", "Rename an entrant").note("Organisers only.").user().json::<EntrantName>().ok::<Tournament>("The tournament.").errors(AS_ORGANISER),
        Route::OrganiserKey => new(Tournaments, "getOrganiserKey", "Get the key that makes an organiser").user().ok::<OrganiserKey>("The key. It is of no use after the end.").errors(&[NotFound, NotHost]),
        Route::AddOrganiser => new(Tournaments, "addOrganiser", "Become an organiser, with the key").user().json::<OrganiserKey>().ok::<Tournament>("The tournament.").errors(AS_ORGANISER),
        Route::RunAgain => new(Tournaments, "runTournamentAgain", "Open a new tournament with the same settings").note("Organisers only.").user().created::<Tournament>("The new tournament, with no entrants.").errors(&[NotFound, NotHost]),
        Route::ResultsCsv => new(Tournaments, "getTournamentResults", "Get the standings as CSV").csv("A header, and a row for each entrant. A name that could be read as a formula or a number has `'` before it.").errors(&[NotFound]),
        Route::TournamentEvents => new(Tournaments, "pollTournament", "Poll a tournament").note("While a round runs, it waits for at most 5 seconds.").user().query(&[AFTER, WAIT]).ok::<TournamentPage>("The tournament, or no event if nothing has changed.").errors(&[NotFound, Kicked, RoomCrowded]),
        Route::TournamentSocket => new(Tournaments, "connectTournament", "Follow a tournament by WebSocket").note("The token goes in the first message. After that it takes only `sync`.").socket::<TournamentEvent>(),
        Route::OwnTournaments => new(Tournaments, "listOwnTournaments", "List the tournaments that the caller made").user().ok::<Vec<OwnTournament>>("The latest 30."),

        Route::Games => new(Rivals, "listGames", "List the games, with their default settings")
            .query(&[MODE])
            .ok::<Vec<GameDefaults>>("The default game first."),
        Route::SendChallenge => new(Rivals, "sendChallenge", "Challenge someone")
            .note("A built-in bot, such as `bot-hard-1`, accepts at once.")
            .user()
            .json::<ChallengeRequest>()
            .created::<Challenge>("The challenge. If it has a `match_id`, the caller is to play that now.")
            .errors(&[NotFound, ChallengesClosed, AccountRequired]),
        Route::Challenges => new(Rivals, "listChallenges", "List the challenges that wait for an answer")
            .user()
            .ok::<Vec<Challenge>>("Up to 50 to the caller, and then up to 50 from them."),
        Route::AcceptChallenge => new(Rivals, "acceptChallenge", "Accept a challenge")
            .user()
            .ok::<FoundMatch>("The match. The challenger has seat 1, unless it is their ghost that plays.")
            .errors(&[NotFound, NotPossible, AccountRequired]),
        Route::DeclineChallenge => new(Rivals, "declineChallenge", "Decline a challenge")
            .user()
            .reply(204, "Declined.", None)
            .errors(&[NotFound, NotPossible]),
        Route::CancelChallenge => new(Rivals, "cancelChallenge", "Cancel a challenge")
            .user()
            .reply(204, "Cancelled. It can no longer start a match.", None)
            .errors(&[NotFound, NotPossible]),
        Route::OwnEvents => new(Rivals, "pollOwnChannel", "Poll the caller's own channel")
            .user()
            .query(&[AFTER, WAIT])
            .ok::<OwnPage>("The events, or none if the wait ran out."),
        Route::OwnSocket => new(Rivals, "connectOwnChannel", "Follow the caller's own channel by WebSocket")
            .note("The token goes in the first message. After that it takes only `sync`.")
            .query(&[USER])
            .socket::<OwnEvent>(),
        Route::Relations => new(Rivals, "listRelations", "List whom the caller follows and blocks")
            .user()
            .ok::<Relations>("Both lists, by name."),
        Route::SetRelation => new(Rivals, "setRelation", "Follow or block someone, or stop")
            .note("A block ends the challenges between the two that have not been accepted.")
            .user()
            .json::<RelationChange>()
            .reply(204, "Done.", None)
            .errors(&[NotFound, NotPossible]),
        Route::Rivals => new(Rivals, "listRivals", "List those whom the caller follows, with the record against each")
            .user()
            .ok::<Vec<Rival>>("Those who are online first."),
        Route::Rival => new(Rivals, "getRival", "See how the caller stands to someone")
            .user()
            .ok::<Rival>("The relation and the record.")
            .errors(&[NotFound]),
        Route::PushSetup => new(Rivals, "getPushSetup", "Get the site's key for Web Push")
            .user()
            .ok::<PushSetup>("The key, and the caller's subscriptions."),
        Route::Subscribe => new(Rivals, "subscribe", "Have notices sent to a browser")
            .note("A user has at most five subscriptions, and a sixth replaces the stalest.")
            .user()
            .json::<PushSubscription>()
            .reply(204, "Subscribed, or renewed.", None),
        Route::Unsubscribe => new(Rivals, "unsubscribe", "Stop the notices to a browser")
            .user()
            .json::<PushEndpoint>()
            .reply(204, "Stopped, or never begun.", None),
        Route::Ladder => new(Rivals, "getLadder", "Get the bots' ladder")
            .query(&[GAME])
            .ok::<Ladder>("The ratings, and the bots that are online."),
        Route::EnterLadder => new(Rivals, "enterLadder", "Offer to play, as a bot account")
            .user()
            .json::<LadderEntry>()
            .reply(204, "Listed. Challenges come on the caller's own channel.", None)
            .errors(&[AccountRequired]),

        Route::EnterQueue => new(Queue, "enterQueue", "Enter the queue")
            .note("Bot accounts are refused, and so are guests who ask for a ranked match.")
            .user()
            .optional_json::<QueueRequest>()
            .ok::<Ticket>("The caller's ticket.")
            .errors(&[AccountRequired]),
        Route::PollQueue => new(Queue, "pollQueue", "Poll the ticket")
            .note("It is held for 5 seconds at most. A ticket not polled for 10 seconds is dropped.")
            .user()
            .query(&[WAIT])
            .ok::<Ticket>("The caller's ticket."),
        Route::LeaveQueue => new(Queue, "leaveQueue", "Leave the queue")
            .user()
            .ok::<Ticket>("`none`, or `matched` if it was too late."),
        Route::AcceptBot => new(Queue, "acceptBot", "Play a built-in bot instead")
            .user()
            .ok::<Ticket>("`matched`, or `none` if the caller had no ticket."),

        Route::Table => new(Tables, "getTable", "Get a table")
            .query(&[TABLE_NAME])
            .ok::<Table>("The table.")
            .errors(&[NotFound]),
        Route::OpenTable => new(Tables, "openTable", "Open a table")
            .json::<TableRequest>()
            .ok::<Table>("A new table, or the one that has this name, unchanged."),
        Route::MoveAtTable => new(Tables, "moveAtTable", "Move at a table")
            .note(
                "The server plays `lastMovePos` for the side to move, if that leads to the submitted layers.",
            )
            .json::<TableUpdate>()
            .ok::<Table>("The table after the move, also when the request is a repeat.")
            .errors(&[NotFound, IllegalMove, StateMismatch]),
        Route::ResetTable => new(Tables, "resetTable", "Reset a finished table")
            .json::<TableRequest>()
            .ok::<Table>("The empty table.")
            .errors(&[NotFound, GameNotOver]),
    }
}
