//! Every route of the API. The server dispatches on this table and the OpenAPI document is made from it.

macro_rules! routes {
    ($($name:ident $method:ident $path:literal)*) => {
        /// One method on one path.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Route {
            $(#[doc = concat!("`", stringify!($method), " ", $path, "`")] $name,)*
        }

        impl Route {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn method(self) -> &'static str {
                match self { $(Self::$name => stringify!($method),)* }
            }

            /// A segment in braces is a parameter.
            pub fn path(self) -> &'static str {
                match self { $(Self::$name => $path,)* }
            }
        }
    };
}

routes! {
    Health          GET     "/api/health"
    RootHealth      GET     "/health"
    OpenApi         GET     "/api/openapi.json"
    Site            GET     "/api/site"

    Guest           POST    "/api/auth/guest"
    Register        POST    "/api/auth/register"
    Login           POST    "/api/auth/login"
    Refresh         POST    "/api/auth/refresh"
    Logout          POST    "/api/auth/logout"
    ResetPassword   POST    "/api/auth/reset"
    Recover         POST    "/api/auth/recover"
    Me              GET     "/api/me"
    Rename          PATCH   "/api/me"
    DeleteAccount   DELETE  "/api/me"
    ChangePassword  POST    "/api/me/password"
    NewRecoveryCode POST    "/api/me/recovery-code"
    OwnMatches      GET     "/api/me/matches"
    Preferences     PUT     "/api/me/preferences"
    Streak          GET     "/api/me/streak"
    OwnGhostRaces   GET     "/api/me/ghost-races"
    OwnData         GET     "/api/me/data"
    Report          POST    "/api/reports"

    ClaimRole       POST    "/api/admin/role"
    Overview        GET     "/api/admin/overview"
    People          GET     "/api/admin/people"
    Reports         GET     "/api/admin/reports"
    AdminLog        GET     "/api/admin/log"
    AdminAction     POST    "/api/admin/actions"
    AdminOrder      POST    "/api/admin/orders"

    Profile         GET     "/api/users/{username}"
    History         GET     "/api/users/{username}/matches"
    RatingHistory   GET     "/api/users/{username}/ratings"
    Leaderboard     GET     "/api/leaderboard"

    CreateLobby     POST    "/api/lobbies"
    Lobby           GET     "/api/lobbies/{code}"
    ConfigureLobby  PATCH   "/api/lobbies/{code}"
    Join            POST    "/api/lobbies/{code}/join"
    Ready           POST    "/api/lobbies/{code}/ready"
    Leave           POST    "/api/lobbies/{code}/leave"
    Kick            POST    "/api/lobbies/{code}/kick"
    AddBot          POST    "/api/lobbies/{code}/bots"
    Start           POST    "/api/lobbies/{code}/start"
    SayPhrase       POST    "/api/lobbies/{code}/phrases"
    LobbyEvents     GET     "/api/lobbies/{code}/events"
    LobbySocket     GET     "/ws/lobby/{code}"
    Invite          GET     "/api/invites/{code}"

    Match           GET     "/api/matches/{id}"
    MatchEvents     GET     "/api/matches/{id}/events"
    Move            POST    "/api/matches/{id}/moves"
    Resign          POST    "/api/matches/{id}/resign"
    Claim           POST    "/api/matches/{id}/claim"
    Replay          GET     "/api/matches/{id}/replay"
    MatchSocket     GET     "/ws/match/{id}"

    PlayNow         POST    "/api/play"
    StartSolo       POST    "/api/matches"
    Continue        POST    "/api/matches/{id}/continue"
    Pause           POST    "/api/matches/{id}/pause"
    Resume          POST    "/api/matches/{id}/resume"
    Ghosts          GET     "/api/matches/{id}/ghosts"
    Daily           GET     "/api/daily"
    StartDaily      POST    "/api/daily"

    CreateTournament POST   "/api/tournaments"
    Tournament       GET    "/api/tournaments/{code}"
    PlanTournament   PATCH  "/api/tournaments/{code}"
    EnterTournament  POST   "/api/tournaments/{code}/join"
    StartRound       POST   "/api/tournaments/{code}/start"
    EndRound         POST   "/api/tournaments/{code}/end-round"
    PlanRound        PUT    "/api/tournaments/{code}/rounds/{round}"
    RemoveEntrant    POST   "/api/tournaments/{code}/kick"
    RenameEntrant    POST   "/api/tournaments/{code}/rename"
    OrganiserKey     GET    "/api/tournaments/{code}/key"
    AddOrganiser     POST   "/api/tournaments/{code}/organisers"
    RunAgain         POST   "/api/tournaments/{code}/again"
    ResultsCsv       GET    "/api/tournaments/{code}/results.csv"
    TournamentEvents GET    "/api/tournaments/{code}/events"
    TournamentSocket GET    "/ws/tournament/{code}"
    OwnTournaments   GET    "/api/me/tournaments"

    Games           GET     "/api/games"
    SendChallenge   POST    "/api/challenges"
    Challenges      GET     "/api/challenges"
    AcceptChallenge POST    "/api/challenges/{id}/accept"
    DeclineChallenge POST   "/api/challenges/{id}/decline"
    CancelChallenge DELETE  "/api/challenges/{id}"
    OwnEvents       GET     "/api/me/events"
    OwnSocket       GET     "/ws/me"
    Relations       GET     "/api/me/relations"
    SetRelation     PUT     "/api/me/relations/{username}"
    Rivals          GET     "/api/me/rivals"
    Rival           GET     "/api/me/rivals/{username}"
    PushSetup       GET     "/api/me/push"
    Subscribe       PUT     "/api/me/push"
    Unsubscribe     DELETE  "/api/me/push"
    Ladder          GET     "/api/ladder"
    EnterLadder     POST    "/api/ladder"

    EnterQueue      POST    "/api/queue"
    PollQueue       GET     "/api/queue"
    LeaveQueue      DELETE  "/api/queue"
    AcceptBot       POST    "/api/queue/bot"

    // The routes of single games. Their types are in each game's `online` crate.
    CreatePuzzle    POST    "/api/puzzles"
    ImportPuzzle    POST    "/api/puzzles/import"
    Puzzle          GET     "/api/puzzles/{id}"
    Levels          GET     "/api/levels"
    PublishPack     POST    "/api/packs"
    Pack            GET     "/api/packs/{id}"
    UpdatePack      PUT     "/api/packs/{id}"
    WithdrawPack    DELETE  "/api/packs/{id}"
    PackReport      GET     "/api/packs/{id}/report"
    PackPlays       GET     "/api/packs/{id}/plays"
    OwnPacks        GET     "/api/me/packs"
    Table           GET     "/api/game"
    OpenTable       POST    "/api/game"
    MoveAtTable     PUT     "/api/game"
    ResetTable      DELETE  "/api/game"
}
