//! The build's two steps between cargo and a module that runs. `scripts/build/wasm-tool.ts` calls this program.
//!
//! Both steps are libraries. Their own command-line programs bring test runners and HTTP clients, which take
//! minutes to compile.

use std::path::Path;
use std::{env, fs};

use anyhow::{Result, anyhow, bail};
use wasm_bindgen_cli_support::Bindgen;

const USAGE: &str = "usage: wasm-tool (split | bind-app | bind-web-worker | bind-server) MODULE FOLDER";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [step, module, folder] = arguments.as_slice() else { bail!(USAGE) };
    let (module, folder) = (Path::new(module), Path::new(folder));
    match step.as_str() {
        "split" => split(module, folder),
        // Chunks import the main module's memory and function table.
        "bind-app" => bindgen(module)?.keep_lld_exports(true).generate(folder),
        "bind-web-worker" => bindgen(module)?.generate(folder),
        "bind-server" => bind_server(module, folder),
        _ => bail!(USAGE),
    }
}

/// Writes `main.wasm`, a module for each piece, and `pieces.json`, which lists the pieces that each chunk needs.
fn split(module: &Path, folder: &Path) -> Result<()> {
    let input = fs::read(module)?;
    let main_module = folder.join("main.wasm");
    let mut options = wasm_split_cli_support::Options::new(&input);
    options.output_dir = folder;
    options.main_out_path = &main_module;
    options.link_name = "./chunk-loaders.js";

    let output = wasm_split_cli_support::transform(options).map_err(|report| anyhow!("{report:?}"))?;
    fs::write(folder.join("pieces.json"), serde_json::to_string(&output.prefetch_map)?)?;
    Ok(())
}

fn bind_server(module: &Path, folder: &Path) -> Result<()> {
    bindgen(module)?
        // The server keeps the names of its functions, for the stack traces in its log.
        .demangle(true)
        // With these two, `worker/entry.ts` can start a new instance after a panic.
        .reset_state_function(true)
        .force_enable_abort_handler(true)
        .generate(folder)
}

/// Set up to write `index.js` and `index_bg.wasm`.
fn bindgen(module: &Path) -> Result<Bindgen> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("index").web(true)?.omit_default_module_path(true).demangle(false);
    Ok(bindgen)
}
