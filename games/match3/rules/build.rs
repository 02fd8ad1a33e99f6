//! Lists `levels/` for `builtin_levels`, so that adding a level is adding a file.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../../../levels");
    let mut paths = fs::read_dir("../../../levels")?
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt")));
    paths.sort();

    let mut entries = String::new();
    for path in paths {
        let id = path.file_stem().unwrap_or_default().to_string_lossy();
        if !id.starts_with('.') {
            let text = fs::read_to_string(&path).map_err(|error| {
                format!("{}: {error} (built-in levels are saved as UTF-8)", path.display())
            })?;
            entries += &format!("BuiltinLevel {{ id: {id:?}, text: {text:?} }},");
        }
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("levels.rs"), format!("&[{entries}]"))?)
}
