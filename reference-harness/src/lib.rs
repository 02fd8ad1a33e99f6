//! A harness for tests that compare with other projects' data, which is kept beside the repository.
//!
//! `#[ignore]` is settled when a test is compiled. This looks for the data each time that the tests run.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};

/// A test's name, and its function, which is given the folder of the game's data.
pub type Test = (&'static str, fn(&Path));

/// Writes the `main` of a test target that has `harness = false`, from a game's name and its test functions.
#[macro_export]
macro_rules! main {
    ($game:literal, [$($test:ident),+ $(,)?]) => {
        fn main() -> ::std::process::ExitCode {
            $crate::run($game, &[$((stringify!($test), $test)),+])
        }
    };
}

/// Runs the tests as the usual harness would, or shows them as ignored if the game has no data.
pub fn run(game: &str, tests: &[Test]) -> ExitCode {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/data").join(game);
    let trials = tests.iter().map(|&test| trial(test, data.clone())).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trial((name, test): Test, data: PathBuf) -> Trial {
    let is_absent = !data.is_dir();
    let run_test = move || {
        test(&data);
        Ok(())
    };
    Trial::test(name, run_test).with_ignored_flag(is_absent)
}
