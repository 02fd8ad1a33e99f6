// The server's list of games; the first is the default. `games.rs` reads it, and so does the OpenAPI document.
&[
    Listing::of::<sudoku_online::server::SudokuRace>(),
    Listing::of::<territory_online::server::TerritoryDuel>(),
    Listing::of::<match3_online::server::Match3Race>(),
    #[cfg(feature = "test-game")]
    Listing::of::<nim_online::server::NimMatch>(),
]
