//! `glue WASM FOLDER` writes the JavaScript that calls the binding. It is the core of the
//! `wasm-bindgen` command, which builds much faster and always has the version of the lock file.
//! It also packs the WebAssembly, some 4% tighter than gzip does.

use std::error::Error;
use std::fs::File;
use std::num::NonZeroU64;

use wasm_bindgen_cli_support::Bindgen;
use zopfli::{Format, Options};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: glue WASM FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.typescript(true).omit_default_module_path(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?;

    let code = format!("{folder}/cubeorder_web_bg.wasm");
    let (plain, packed) = (File::open(&code)?, File::create(code + ".gz")?);
    // More rounds take long, and gain little.
    let options = Options { iteration_count: NonZeroU64::new(3).unwrap(), ..Options::default() };
    Ok(zopfli::compress(options, Format::Gzip, plain, packed)?)
}
