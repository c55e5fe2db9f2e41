//! Deflates the filmer, which would otherwise be a fifth of the library on a phone.

use std::{env, fs, path::Path};

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=format-1-filmer.wasm");
    let deflated = miniz_oxide::deflate::compress_to_vec(&fs::read("format-1-filmer.wasm")?, 9);
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("filmer.deflate"), deflated)
}
