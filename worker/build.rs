//! Writes the OpenAPI document, so that the Worker holds its text and none of the code that makes it.

mod openapi;

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    // By default any change in this folder, which also takes the built Worker, would run this again.
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(folder.join("openapi.json"), openapi::document().to_string())
}
