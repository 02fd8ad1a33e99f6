//! The real program on real files.

use std::fs;
use std::process::{Command, Output, Stdio};

use match3::Encoding;
use serde_json::Value;
use tempfile::TempDir;

const LEVEL: &str = "# A note\nname Lawn\nsize 5 5\nmoves 4 # a guess\nband 60 80\ncolors 4\ngoal color 0 25\ngrid\n\
                     . . . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . .\n";

struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        for (name, text) in files {
            folder.write(name, text.as_bytes());
        }
        folder
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_m3lab"));
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        command
    }

    /// Standard output and standard error of a run that must end with `code`.
    #[track_caller]
    fn run(&self, arguments: &str, code: i32) -> (String, String) {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        let texts = (String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap());
        assert_eq!(status.code(), Some(code), "m3lab {arguments}: {texts:?}");
        texts
    }

    #[track_caller]
    fn json(&self, arguments: &str, code: i32) -> Value {
        serde_json::from_str(&self.run(&format!("{arguments} --json"), code).0).unwrap()
    }
}

#[test]
fn the_built_in_levels_are_in_their_bands() {
    let output = Folder::with(&[])
        .command("check")
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../levels"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn help_succeeds_and_bad_usage_exits_with_one() {
    let folder = Folder::with(&[("a.txt", LEVEL), ("b.txt", LEVEL)]);
    assert!(folder.run("--help", 0).0.contains("Examples:"));
    for arguments in [
        "",
        "play a.txt",
        "sim",
        "sim a.txt --runs 0",
        "sim a.txt --threads 0",
        "sim a.txt --bot clever",
        "tune a.txt --band 9:1",
        "evolve . --out c.txt",
        "curve . --csv a.txt",
    ] {
        assert!(!folder.run(arguments, 1).1.is_empty());
    }
    assert_eq!(folder.read("a.txt"), LEVEL.as_bytes());
}

#[test]
fn a_bad_file_is_named_and_the_rest_still_run() {
    let bad = LEVEL.replace("colors 4", "colors 9");
    let folder =
        Folder::with(&[("a.txt", LEVEL), ("b.txt", &bad), ("C.TXT", LEVEL), ("._a.txt", ""), ("x.md", "")]);
    let (out, err) = folder.run("validate .", 2);
    assert_eq!(out, "ok    ./C.TXT\nok    ./a.txt\nFAIL  ./b.txt\n");
    assert_eq!(err, "./b.txt:6: colors must be from 3 to 6\n    colors 9\n");
    for command in ["show", "sim --bot random", "curve --bot random", "check", "tune", "evolve"] {
        let document = folder.json(&format!("{command} ."), 2);
        assert_eq!(
            (&document["results"][1]["level"], &document["errors"][0]["line"]),
            (&"a".into(), &6.into())
        );
    }
    assert!(folder.run("sim missing.txt", 2).1.starts_with("missing.txt: "));
    assert!(Folder::with(&[]).run("check .", 2).1.contains("no *.txt files"));
}

#[test]
fn show_prints_the_board_and_counts_moves() {
    let folder = Folder::with(&[("a.txt", "size 3 2\nmoves 2\ngoal grass 1\ngrid\n1 0 2\n0g 3 0")]);
    let expected = "a: 3x2, 5 colors, 2 moves\ngoals: grass 1\n1  0  2\n0g 3  0\nseed 7: 1 legal move\n";
    assert_eq!(folder.run("show a.txt --seed 7", 0).0, expected);
}

#[test]
fn the_curve_is_the_librarys_on_any_number_of_threads_and_draws_no_bar_into_a_pipe() {
    let folder = Folder::with(&[("=a.txt", LEVEL)]);
    let totals = match3::simulate(&match3::Level::parse(LEVEL).unwrap(), match3::BotKind::Greedy, 5, 133);
    let expected = format!(
        "{},runs_per_second\n{},",
        match3::CSV_HEADER,
        match3::csv_row("=a", match3::BotKind::Greedy, &totals)
    );
    for threads in [1, 2, 7] {
        let (_, err) =
            folder.run(&format!("curve . --runs 133 --seed 5 --threads {threads} --csv out.csv"), 0);
        let csv = String::from_utf8(folder.read("out.csv")).unwrap();
        assert!(csv.starts_with(&expected) && csv.contains("\n'=a,random,133,") && err.is_empty(), "{csv}");
    }
}

#[test]
fn check_fails_a_level_off_its_band_or_without_one() {
    let (easy, bare) = (LEVEL.replace("moves 4", "moves 40"), LEVEL.replace("band 60 80", ""));
    let document =
        Folder::with(&[("a.txt", LEVEL), ("b.txt", &easy), ("c.txt", &bare)]).json("check . --runs 100", 3);
    assert_eq!([0, 1, 2].map(|i| &document["results"][i]["verdict"]), ["too_hard", "too_easy", "no_band"]);
}

#[test]
fn tune_writes_only_the_number_and_only_when_asked() {
    let text = format!("\u{feff}{}", LEVEL.replace('\n', "\r\n"));
    let original = Encoding::Utf16Le.encode(&text);
    let folder = Folder::with(&[]);
    folder.write("a.txt", &original);
    let moves = folder.json("tune a.txt", 0)["results"][0]["moves"].clone();
    folder.run("tune a.txt --band 0.6001:0.6002 --write", 3);
    assert_eq!(folder.read("a.txt"), original);

    folder.run("tune a.txt --write", 0);
    assert_eq!(
        folder.read("a.txt"),
        Encoding::Utf16Le.encode(&text.replace("moves 4", &format!("moves {moves}")))
    );
    folder.run("check a.txt --runs 400", 0);
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn writing_follows_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::with(&[("real", LEVEL)]);
    let (real, link) = (folder.0.path().join("real"), folder.0.path().join("a.txt"));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real", &link).unwrap();
    folder.run("tune a.txt --write", 0);
    assert!(link.is_symlink() && folder.read("real") != LEVEL.as_bytes());
    assert_eq!(fs::metadata(real).unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(unix)]
#[test]
fn a_folder_stands_for_its_ordinary_files_only() {
    let folder = Folder::with(&[("a.txt", LEVEL)]);
    let path = folder.0.path();
    assert!(Command::new("mkfifo").arg(path.join("pipe.txt")).status().unwrap().success());
    std::os::unix::fs::symlink("pipe.txt", path.join("link.txt")).unwrap();
    assert_eq!(folder.json("validate .", 0)["results"].as_array().unwrap().len(), 1);

    std::os::unix::fs::symlink("missing", path.join("broken.txt")).unwrap();
    assert!(folder.run("validate .", 2).1.contains("broken.txt: "));
}

#[test]
fn evolve_prints_a_diff_and_saves_where_told() {
    let folder = Folder::with(&[("a.txt", LEVEL)]);
    let (out, _) = folder.run("evolve a.txt --out b.txt", 0);
    assert!(out.contains("\n-goal color 0 25\n"), "{out}");
    folder.run("evolve a.txt --band 0.6001:0.6002 --runs 20 --write", 3);
    assert_eq!(folder.read("a.txt"), LEVEL.as_bytes());
    folder.run("check b.txt --runs 300", 0);
    assert!(folder.run("evolve a.txt --out missing/b.txt", 2).1.starts_with("missing/b.txt: "));

    folder.run("evolve a.txt --write", 0);
    assert_eq!(folder.read("a.txt"), folder.read("b.txt"));
    assert!(folder.read("a.txt").starts_with(b"# A note\nname Lawn\nsize 5 5\nmoves 4 # a guess\n"));
}

#[test]
fn a_closed_pipe_is_quiet_and_loses_no_write() {
    let folder = Folder::with(&[("a.txt", LEVEL)]);
    for arguments in ["curve .", "validate . --json", "--help", "tune . --write"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder.command(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
    assert_ne!(folder.read("a.txt"), LEVEL.as_bytes());
}

#[test]
fn a_zip_is_read_like_a_folder_and_never_written_to() {
    let folder = Folder::with(&[("1.txt", LEVEL)]);
    let typo = LEVEL.replace("moves 4", "moves four");
    let zip =
        match3::zip_levels([("Pack/1.txt".to_owned(), LEVEL), ("Pack/2.txt".to_owned(), &typo)]).unwrap();
    folder.write("pack.zip", &zip);

    let zipped = folder.json("curve pack.zip --runs 50", 2);
    assert_eq!(zipped["results"][0]["wins"], folder.json("curve 1.txt --runs 50", 0)["results"][0]["wins"]);
    assert_eq!(
        (&zipped["errors"][0]["file"], &zipped["errors"][0]["line"]),
        (&"pack.zip/Pack/2.txt".into(), &4.into())
    );
    assert!(folder.run("tune pack.zip --write", 2).1.contains("it is in a zip"));
    assert!(folder.run("curve pack.zip --csv pack.zip", 1).1.contains("would overwrite"));
    assert_eq!(folder.read("pack.zip"), zip);

    folder.write("cut.zip", &zip[..100]);
    assert!(folder.run("validate cut.zip", 2).1.contains("cut.zip: this is no zip, or it is damaged"));
}

/// An export of the greedy bot's games on the first built-in levels.
fn exported_plays(games: u64) -> String {
    let record = |builtin: &match3::BuiltinLevel| {
        let level = match3::Level::parse(builtin.text).unwrap();
        let play = |seed: u64| {
            let (mut game, mut bot) =
                (match3::Game::new(&level, seed), match3::Bot::new(match3::BotKind::Greedy, seed));
            let moves = std::iter::from_fn(|| bot.choose(&game).inspect(|&chosen| drop(game.play(chosen))));
            match3::RecordedGame { seed: seed.to_string(), moves: moves.collect() }
        };
        let wins = match3::simulate(&level, match3::BotKind::Greedy, 0, games).wins;
        match3::LevelPlays {
            text: builtin.text.to_owned(),
            plays: games,
            wins,
            games: (0..games).map(play).collect(),
        }
    };
    serde_json::to_string(&match3::Plays {
        levels: match3::builtin_levels()[..3].iter().map(record).collect(),
    })
    .unwrap()
}

#[test]
fn a_fitted_bot_is_saved_and_plays_in_every_command_that_measures() {
    let folder =
        Folder::with(&[("a.txt", LEVEL), ("plays.json", &format!("\u{feff}{}", exported_plays(20)))]);
    let (said, _) = folder.run("fit plays.json --out bot.json", 0);
    assert!(said.contains("in 60 games") && said.contains("moves predicted"), "{said}");

    let sim = folder.json("sim a.txt --fitted bot.json --runs 400", 0);
    assert_eq!((&sim["results"][0]["bot"], &sim["results"][1]["bot"]), (&"fitted".into(), &"random".into()));
    folder.run("curve a.txt --fitted bot.json --runs 10 --csv curve.csv", 0);
    assert!(String::from_utf8(folder.read("curve.csv")).unwrap().contains("\na,fitted,10,"));
    let tuned = folder.json("tune a.txt --fitted bot.json --write", 0);
    assert_eq!(tuned["results"][0]["steps"][0]["win_rate"], sim["results"][0]["win_rate"]);
    assert_eq!(folder.json("check a.txt --fitted bot.json --runs 400", 0)["results"][0]["bot"], "fitted");
}

#[test]
fn a_file_that_is_no_export_or_no_bot_says_why() {
    let loud = r#"{"weights":{"progress":1,"pieces":0,"specials_made":0,"specials_fired":0,"winning":0,"depth":0},"noise":25}"#;
    let folder = Folder::with(&[("a.txt", LEVEL), ("few.json", &exported_plays(2)), ("loud.json", loud)]);
    for (arguments, code, reason) in [
        ("fit few.json", 2, "few.json: too few plays"),
        ("fit a.txt", 2, "a.txt: this is not an export of plays"),
        ("fit few.json --out few.json", 1, "would overwrite the plays"),
        ("sim a.txt --fitted few.json", 2, "few.json: this is not a bot"),
        ("check a.txt --fitted loud.json", 2, "the noise must be from 0 to 1"),
    ] {
        let (_, said) = folder.run(arguments, code);
        assert!(said.contains(reason), "{said}");
    }
}
