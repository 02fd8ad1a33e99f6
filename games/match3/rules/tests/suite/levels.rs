//! Reading, refusing and writing level text.

use match3::{Cause, Draft, Encoding, Fill, Game, GoalKind, Level, Status, Tile, builtin_levels, decode};

const CLEAN: &str = "name Café #1\nsize 3 3\nmoves 9\nband 50 70\ncolors 4\ngoal color 1 5\ngoal grass 2\ngrid\n# 1 2\n.G -g .i\nb B #\n";

fn clean() -> Level {
    Level::parse(CLEAN).unwrap()
}

fn problems(text: &str) -> Vec<(usize, Cause)> {
    Level::parse(text)
        .unwrap_err()
        .problems
        .into_iter()
        .map(|problem| (problem.line, problem.cause))
        .collect()
}

#[test]
fn the_writer_gives_back_a_clean_file() {
    assert_eq!(clean().to_string(), CLEAN);
    assert_eq!(clean().name(), "Café #1");
    assert_eq!(clean().draft().grid[1][1], Tile::Open { fill: Fill::Empty, grass: 1, ice: 0 });
}

#[test]
fn text_as_people_type_it_reads_the_same() {
    for (from, to) in [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \t\n\n  "),
        ("\n", " # a note\n"),
        ("name", "\u{feff}#A note\n#\n# 1 2\nNAME"),
        ("b B #\n", "b B #"),
        ("b B #\n", "# the last row\nb B #\n# the end"),
        ("size 3 3", "size 99 1\nSize\u{a0}3\t3"),
        ("color", "Colour"),
        ("50 70", "50% 70 %"),
        ("moves 9", "moves 2\nmoves 9 #was 2"),
        (".G -g .i", ".gG -g .Ii"),
    ] {
        assert_eq!(Level::parse(&CLEAN.replace(from, to)), Ok(clean()), "{to:?}");
    }
}

#[test]
fn a_control_character_beside_a_hash_leaves_a_name_that_can_be_written() {
    for (written, name) in
        [("#\u{1}Frost", "#Frost"), ("Take\u{7f}#\u{1} 2", "Take #2"), ("C#\u{1}major", "C# major")]
    {
        let level = Level::parse(&CLEAN.replace("Café #1", written)).unwrap();
        assert_eq!(level.name(), name);
        assert_eq!(Level::parse(&level.to_string()), Ok(level));
    }
}

#[test]
fn optional_keys_have_defaults() {
    let level = Level::parse("size 3 1\nmoves 1\nband 0 0\ngoal color 4 1\ngrid\n. . .").unwrap();
    assert_eq!((level.name(), level.band(), level.draft().colors), ("", None, 5));
}

#[test]
fn every_encoding_reads_the_same_and_is_written_back() {
    let marked = format!("\u{feff}{CLEAN}");
    let unicode = [Encoding::Utf8, Encoding::Utf16Le, Encoding::Utf16Be];
    let cases = unicode.iter().flat_map(|&encoding| [(encoding, CLEAN), (encoding, &marked)]);
    for (encoding, text) in cases.chain([(Encoding::Windows1252, CLEAN)]) {
        let bytes = encoding.encode(text);
        assert_eq!(decode(&bytes), Ok((text.to_owned(), encoding)));
        assert_eq!(Level::from_bytes(&bytes), Ok(clean()));
    }
    assert_eq!(Encoding::Utf16Le.encode("é"), [0xE9, 0]);
    assert_eq!(Encoding::Windows1252.encode("é€"), [0xE9, 0x80]);
}

#[test]
fn files_that_are_no_level_are_refused_as_a_whole() {
    assert_eq!(Level::from_bytes(b"PK\x03\x04\0\0\xff"), Err(Cause::NotText.into()));
    assert_eq!(Level::from_bytes(b"\xff\xfen"), Err(Cause::NotText.into()));
    assert_eq!(Level::from_bytes(b"# nothing\n\n"), Err(Cause::Blank.into()));
    let padded = |size: usize| format!("{CLEAN}{}", "\n".repeat(size - CLEAN.len()));
    assert_eq!(Level::from_bytes(padded(65536).as_bytes()), Ok(clean()));
    assert_eq!(Level::from_bytes(padded(65537).as_bytes()), Err(Cause::TooLarge.into()));
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let many_goals = "goal grass 1\n".repeat(32) + "grid";
    for (from, to, line, cause) in [
        ("colors 4", "kolors 4", 5, Cause::UnknownKey("kolors".into())),
        ("size 3 3", "size 3", 2, Cause::FieldCount("size W H")),
        ("moves 9", "moves 9.5", 3, Cause::NotANumber("9.5".into())),
        ("goal grass", "goal moss", 7, Cause::UnknownGoal("moss".into())),
        ("size 3 3\n", "", 7, Cause::NoSize),
        ("moves 9\n", "", 7, Cause::NoMoves),
        ("grid\n", "", 9, Cause::NoGrid),
        ("# 1 2", "# 1 h", 9, Cause::UnknownCell("h".into())),
        ("-g", "-x", 10, Cause::UnknownSuffix("-x".into())),
        ("b B", "bg B", 11, Cause::SuffixOnSolid("bg".into())),
        ("b B #\n", "", 10, Cause::RowCount { found: 2, expected: 3 }),
        ("b B #", "b B # .", 11, Cause::RowWidth { found: 4, expected: 3 }),
        ("size 3 3", "size 3 13", 2, Cause::SizeRange),
        ("moves 9", "moves 1000", 3, Cause::MoveRange),
        ("moves 9", "moves -99999999999999999999", 3, Cause::MoveRange),
        ("colors 4", "colors 7", 5, Cause::ColorRange),
        ("50 70", "70 70", 4, Cause::BandRange),
        ("50 70", "-1 70", 4, Cause::BandRange),
        ("goal color 1 5\ngoal grass 2\n", "", 6, Cause::NoGoal),
        ("grid", &many_goals, 38, Cause::TooManyGoals),
        ("color 1 5", "color 1 0", 6, Cause::TargetRange),
        ("color 1 5", "color 4 5", 6, Cause::NoSuchColor(4)),
        ("# 1 2", "# 1 9", 9, Cause::NoSuchColor(9)),
        ("-g", "-gi", 10, Cause::IceOnEmpty),
        ("# 1 2\n.G -g .i", "# # #\n.G # #", 8, Cause::TooFewCells),
        ("grass 2", "grass 4", 7, Cause::TargetAboveSupply { kind: GoalKind::Grass, target: 4, supply: 3 }),
    ] {
        assert_eq!(problems(&CLEAN.replace(from, to)), [(line, cause)], "{to:?}");
    }
}

#[test]
fn validation_reports_everything_at_once_and_shows_the_lines() {
    let error =
        Level::parse(&CLEAN.replace("moves 9", "moves -1 # \x1b[2J").replace("-g", "-gi")).unwrap_err();
    let report = "a.txt:3: moves must be from 1 to 999\n    moves -1 #  [2J\n\
                  a.txt:10: an empty cell (`-`) cannot have ice\n    .G -gi .i";
    assert_eq!(error.report("a.txt"), report);
    assert_eq!(error.problems[1].cell, Some([1, 1]));
}

#[test]
fn an_invalid_draft_is_kept_written_and_explained() {
    let mut draft = Draft { moves: 0, name: "two\nlines # and more".into(), ..Draft::default() };
    draft.resize(2, 1);
    let causes: Vec<Cause> = draft.problems().into_iter().map(|problem| problem.cause).collect();
    assert_eq!(causes, [Cause::MoveRange, Cause::TooFewCells]);
    assert_eq!(Draft::parse(&draft.to_string()), Ok(Draft { name: "two lines #and more".into(), ..draft }));
    assert_eq!(Draft::default().problems(), []);
}

#[test]
fn rewriting_changes_only_what_changed() {
    let text = "# note\r\nsize 3 1\r\nmoves 5\r\nMOVES  7 # tuned\r\ngoal grass 1\r\ngrid\r\n.g  .  . # row";
    let mut draft = Draft::parse(text).unwrap();
    (draft.moves, draft.colors, draft.goals[0].target, draft.grid[0][2]) = (12, 4, 2, ".g".parse().unwrap());
    let expected = "# note\r\nsize 3 1\r\nmoves 5\r\nMOVES  12 # tuned\r\ngoal grass 2\r\ncolors 4\r\ngrid\r\n.g  .  .g # row";
    assert_eq!(draft.rewrite(text), expected);

    (draft.name, draft.goals[0].kind) = ("New".into(), GoalKind::Ice);
    draft.resize(2, 2);
    let expected = "# note\r\nname New\r\nsize 2 2\r\nmoves 5\r\nMOVES  12 # tuned\r\ngoal ice 2\r\ncolors 4\r\ngrid\r\n.g . # row\r\n. .";
    assert_eq!(draft.rewrite(text), expected);
    assert_eq!(draft.rewrite("no level"), draft.to_string());
}

#[test]
fn rewriting_keeps_comments_when_a_new_hole_opens_a_commented_row() {
    let text = "size 3 2\nmoves 5\ngoal color 0 1\ngrid\n. . . # top\n. . .";
    let mut draft = Draft::parse(text).unwrap();
    draft.grid[0][0] = Tile::Hole;
    assert_eq!(draft.rewrite(text), text.replace(". . . #", "# . . #"));
}

#[test]
fn built_in_levels_are_playable_and_have_a_name_and_a_band() {
    assert!(builtin_levels().len() >= 12 && builtin_levels().is_sorted_by_key(|builtin| builtin.id));
    for builtin in builtin_levels() {
        let level = Level::parse(builtin.text).unwrap_or_else(|error| panic!("{}", error.report(builtin.id)));
        assert!(!level.name().is_empty() && level.band().is_some(), "{}", builtin.id);
        assert!((1..=50).all(|seed| Game::new(&level, seed).status() == Status::Playing), "{}", builtin.id);
    }
}
