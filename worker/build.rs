//! Writes the OpenAPI document and the list of migrations, so that the Worker holds them and none of the code that
//! makes them.

mod openapi;

use std::{env, fs, io, path::PathBuf};

const MIGRATIONS: &str = "../migrations";

fn main() -> io::Result<()> {
    // By default any change in this folder, which also takes the built Worker, would run this again.
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed={MIGRATIONS}");
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(folder.join("openapi.json"), openapi::document().to_string())?;
    fs::write(folder.join("migrations.rs"), format!("&{:?}", migrations()?))
}

/// Each file's name and text, in the order of the names.
fn migrations() -> io::Result<Vec<(String, String)>> {
    let mut migrations = Vec::new();
    for entry in fs::read_dir(MIGRATIONS)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.ends_with(".sql") && !name.starts_with('.') {
            migrations.push((name, fs::read_to_string(entry.path())?));
        }
    }
    migrations.sort();
    Ok(migrations)
}
