//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use match3::{BotKind, EVOLVE_GAMES, SIMULATE_GAMES, TUNE_GAMES, Tester, WinRange};

use crate::band::parse_band;
use crate::failure::Failure;
use crate::files;

const EXAMPLES: &str = "\
Examples:
  m3lab validate levels                   Find mistakes in a folder of levels
  m3lab show cave.txt --seed 7            See one start board
  m3lab sim cave.txt --bot expert         How often does a strong player win?
  m3lab curve levels --csv curve.csv      Difficulty of every level, also as CSV
  m3lab check levels                      Is every level in its band?
  m3lab tune cave.txt --band 50:70 --write
  m3lab evolve cave.txt --out cave-2.txt
  m3lab fit plays.json --out bot.json     A bot that plays like a pack's players
  m3lab tune cave.txt --fitted bot.json

Exit codes: 0 success, 1 bad usage, 2 bad level or file, 3 not in band.";

/// Measures and tunes the difficulty of match-3 levels by letting bots play them.
#[derive(Parser)]
#[command(name = "m3lab", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Print one JSON document instead of text
    #[arg(long, global = true, display_order = 100)]
    pub json: bool,
    /// Threads to play on, which never changes a result [default: all cores]
    #[arg(long, global = true, display_order = 100, value_name = "N")]
    #[arg(value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Report every mistake in level files
    #[command(after_help = "Example:\n  m3lab validate levels")]
    Validate(Paths),
    /// Print a start board and count its legal moves
    #[command(after_help = "Example:\n  m3lab show cave.txt --seed 7")]
    Show(Show),
    /// Summarise how bots do on a level, goal by goal
    #[command(after_help = "Example:\n  m3lab sim cave.txt --bot all --runs 5000")]
    Sim(Sim),
    /// Tabulate the difficulty of many levels
    #[command(after_help = "Example:\n  m3lab curve levels --bot greedy --csv curve.csv")]
    Curve(Curve),
    /// Check that the greedy bot's win rate is in each level's band
    #[command(after_help = "Example:\n  m3lab check levels")]
    Check(Check),
    /// Find the move budget that puts a level in its band
    #[command(after_help = "Example:\n  m3lab tune cave.txt --band 50:70 --write")]
    Tune(Tune),
    /// Change a level's layout and goals, not its moves, until it is in its band
    #[command(after_help = "Example:\n  m3lab evolve cave.txt --band 0.3:0.4 --out cave-hard.txt")]
    Evolve(Evolve),
    /// Fit a bot to the exported plays of a pack, and test it on levels that were held out
    #[command(after_help = "Example:\n  m3lab fit plays.json --out bot.json")]
    Fit(Fit),
}

#[derive(Args)]
pub struct Paths {
    /// Level files, or folders or zips of *.txt level files
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
}

/// Which games to play. Each command has its own default number of them.
#[derive(Args)]
pub struct Games {
    /// Games in each measurement
    #[arg(long, value_name = "N", default_value = SIMULATE_GAMES.to_string())]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub runs: u32,
    /// Seed of the first game; the others count up from it
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Let the bot from `m3lab fit` play, in the greedy bot's place
    #[arg(long, value_name = "FILE")]
    pub fitted: Option<PathBuf>,
}

impl Games {
    /// The bot that bands are held against.
    pub fn tester(&self) -> Result<Tester, Failure> {
        self.fitted.as_deref().map_or(Ok(Tester::USUAL), |path| files::read_bot(path).map(Tester::Fitted))
    }
}

#[derive(Args)]
pub struct Show {
    #[command(flatten)]
    pub input: Paths,
    /// Seed of the game
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
}

#[derive(Args)]
pub struct Sim {
    #[command(flatten)]
    pub input: Paths,
    #[command(flatten)]
    pub games: Games,
    /// Who plays; `both` is greedy and random
    #[arg(long, value_enum, ignore_case = true, default_value_t = Bots::Both)]
    pub bot: Bots,
}

impl Sim {
    /// A fitted bot plays first, and the greedy one then stays out.
    pub fn testers(&self) -> Result<Vec<Tester>, Failure> {
        let mut testers: Vec<Tester> = self.bot.kinds().iter().map(|&kind| kind.into()).collect();
        if self.games.fitted.is_some() {
            testers.retain(|&tester| tester != Tester::USUAL);
            testers.insert(0, self.games.tester()?);
        }
        Ok(testers)
    }
}

#[derive(Args)]
pub struct Curve {
    #[command(flatten)]
    pub sim: Sim,
    /// Also write the table to a CSV file
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
}

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    pub input: Paths,
    #[command(flatten)]
    pub games: Games,
}

/// What `tune` and `evolve` have in common.
#[derive(Args)]
pub struct Search {
    #[command(flatten)]
    pub input: Paths,
    #[command(flatten)]
    pub games: Games,
    /// Win rates to aim for, as 0.5:0.7 or 50:70 [default: the level's band, else 45:75]
    #[arg(long, value_name = "LOW:HIGH", value_parser = parse_band)]
    pub band: Option<WinRange>,
    /// On success, save the change into the level file
    #[arg(long)]
    pub write: bool,
}

#[derive(Args)]
#[command(mut_arg("runs", |runs| runs.default_value(TUNE_GAMES.to_string())))]
pub struct Tune {
    #[command(flatten)]
    pub search: Search,
}

#[derive(Args)]
#[command(mut_arg("runs", |runs| runs.default_value(EVOLVE_GAMES.to_string())))]
#[command(mut_arg("seed", |seed| seed.help("Seed of the mutations, and of the first game")))]
pub struct Evolve {
    #[command(flatten)]
    pub search: Search,
    /// Save the result to another file, even if it only came closer to the band
    #[arg(long, value_name = "FILE", conflicts_with = "write")]
    pub out: Option<PathBuf>,
}

#[derive(Args)]
pub struct Fit {
    /// The file that "Export plays" saves, on a pack's report
    #[arg(value_name = "PLAYS")]
    pub plays: PathBuf,
    /// Save the bot, for the option --fitted of other commands
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Bots {
    Greedy,
    Random,
    Expert,
    Both,
    All,
}

impl Bots {
    fn kinds(self) -> &'static [BotKind] {
        use BotKind::{Expert, Greedy, Random};
        match self {
            Self::Greedy => &[Greedy],
            Self::Random => &[Random],
            Self::Expert => &[Expert],
            Self::Both => &[Greedy, Random],
            Self::All => &[Expert, Greedy, Random],
        }
    }
}
