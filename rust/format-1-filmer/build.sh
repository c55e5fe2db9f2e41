#!/bin/sh
# Writes target/format-1-filmer.wasm. It needs `rustup target add wasm32-unknown-unknown`.
set -eu
cd "$(dirname "$0")/../.."

# The module names no folder of the machine that built it.
cargo fetch --locked
remaps="--remap-path-prefix=$PWD=. --remap-path-prefix=$(rustc --print sysroot)=rust"
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    remaps="$remaps --remap-path-prefix=$registry=crates"
done

RUSTFLAGS="$remaps" cargo build --locked --release --target wasm32-unknown-unknown -p hollowdeep-format-1-filmer \
    --config 'profile.release.lto="fat"' --config 'profile.release.strip=true' \
    --config 'profile.release.codegen-units=1'
cp target/wasm32-unknown-unknown/release/hollowdeep_format_1_filmer.wasm target/format-1-filmer.wasm
