//! Reads a built library, to see that a phone could load it.

use anyhow::{Context, Result, ensure};
use object::Endianness;
use object::read::archive::ArchiveFile;
use object::read::macho::{LoadCommandVariant, MachOFile64};
use object::{Architecture, BinaryFormat, File, Object, ObjectSegment, ObjectSymbol, Symbol};

/// As `hollowdeep.gdextension` names it.
pub const ENTRY: &str = "gdext_rust_init";
/// Google Play refuses a library that is laid out for smaller pages.
pub const PAGE: u64 = 16 * 1024;

fn arm64(bytes: &[u8], format: BinaryFormat) -> Result<File<'_>> {
    let file = File::parse(bytes).context("it is not a library")?;
    let (its_format, architecture) = (file.format(), file.architecture());
    ensure!(
        (its_format, architecture) == (format, Architecture::Aarch64),
        "it is {its_format:?} for {architecture:?}, not {format:?} for Aarch64"
    );
    Ok(file)
}

fn is_entry(symbol: Symbol) -> bool {
    // Mach-O puts an underscore before each name.
    let is_named = symbol.name().is_ok_and(|name| name.strip_prefix('_').unwrap_or(name) == ENTRY);
    is_named && symbol.is_global() && !symbol.is_undefined()
}

pub fn check_pages(bytes: &[u8]) -> Result<()> {
    let least = arm64(bytes, BinaryFormat::Elf)?.segments().map(|segment| segment.align()).min();
    let least = least.context("it has nothing to load")?;
    ensure!(least >= PAGE, "it is aligned to {least} bytes, not {PAGE}");
    Ok(())
}

pub fn check_entry(bytes: &[u8], format: BinaryFormat) -> Result<()> {
    let file = arm64(bytes, format)?;
    let mut exported = if format == BinaryFormat::Elf { file.dynamic_symbols() } else { file.symbols() };
    ensure!(exported.any(is_entry), "it does not export {ENTRY}");
    Ok(())
}

/// Returns the oldest iOS that the library is built for, as in `15.6`.
pub fn check_for_ios(bytes: &[u8]) -> Result<String> {
    check_entry(bytes, BinaryFormat::MachO)?;
    let file = MachOFile64::<Endianness>::parse(bytes)?;
    let endian = file.endian();
    for command in file.macho_load_commands()? {
        if let LoadCommandVariant::Symtab(table) = command?.variant()? {
            ensure!(
                table.stroff.get(endian).is_multiple_of(8),
                "its string pool is misaligned, as Rust's strip can leave it, and newer systems refuse that"
            );
        }
    }
    let built = file.build_version()?.context("it does not say which iOS it is for")?;
    ensure!(built.platform.get(endian) == object::macho::PLATFORM_IOS, "it is not built for iOS devices");
    Ok(match built.minos.get(endian).to_be_bytes() {
        [_, major, minor, 0] => format!("{major}.{minor}"),
        [_, major, minor, patch] => format!("{major}.{minor}.{patch}"),
    })
}

pub fn check_archive(bytes: &[u8], format: BinaryFormat) -> Result<()> {
    for member in ArchiveFile::parse(bytes)?.members() {
        if arm64(member?.data(bytes)?, format).is_ok_and(|file| file.symbols().any(is_entry)) {
            return Ok(());
        }
    }
    anyhow::bail!("no {format:?} object for ARM64 in it defines {ENTRY}")
}

/// Libraries to inspect.
#[cfg(all(test, target_os = "linux"))]
pub mod made {
    use object::write::{self, StandardSection, SymbolSection};
    use object::{Endianness, SymbolFlags, SymbolKind, SymbolScope, elf};
    use xshell::{Shell, cmd};

    use super::*;

    /// Linked by the host's compiler, then labelled as being for `machine`.
    pub fn elf_for(machine: u16, function: &str, page: u64) -> Vec<u8> {
        let (sh, file) = (Shell::new().unwrap(), tempfile::NamedTempFile::new().unwrap());
        let (path, pages) = (file.path(), format!("-Wl,-z,max-page-size={page}"));
        let link = cmd!(sh, "cc -shared -nostdlib -s {pages} -o {path} -x c -");
        link.stdin(format!("void {function}(void) {{}}")).quiet().run().unwrap();
        let mut bytes = std::fs::read(path).unwrap();
        bytes[18..20].copy_from_slice(&machine.to_le_bytes());
        bytes
    }

    pub fn elf(function: &str, page: u64) -> Vec<u8> {
        elf_for(elf::EM_AARCH64, function, page)
    }

    pub fn mach_o(function: &str) -> Vec<u8> {
        mach_o_for(object::macho::PLATFORM_IOS, [15, 6], function)
    }

    /// As Rust's strip can leave it: the string pool starts four bytes off.
    pub fn misaligned(mut bytes: Vec<u8>) -> Vec<u8> {
        let table = bytes.windows(8).position(|command| command == [2, 0, 0, 0, 24, 0, 0, 0]).unwrap();
        let start = u32::from_le_bytes(bytes[table + 16..table + 20].try_into().unwrap());
        bytes[table + 16..table + 20].copy_from_slice(&(start + 4).to_le_bytes());
        bytes.splice(start as usize..start as usize, [0; 4]);
        bytes
    }

    pub fn mach_o_for(platform: u32, [major, minor]: [u32; 2], function: &str) -> Vec<u8> {
        let mut file = write::Object::new(BinaryFormat::MachO, Architecture::Aarch64, Endianness::Little);
        let mut version = write::MachOBuildVersion::default();
        (version.platform, version.minos) = (platform, major << 16 | minor << 8);
        file.set_macho_build_version(version);
        let text = file.section_id(StandardSection::Text);
        file.append_section_data(text, &[0; 4], 4);
        file.add_symbol(write::Symbol {
            name: function.into(),
            value: 0,
            size: 4,
            kind: SymbolKind::Text,
            scope: SymbolScope::Dynamic,
            weak: false,
            section: SymbolSection::Section(text),
            flags: SymbolFlags::None,
        });
        file.write().unwrap()
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use object::BinaryFormat::{Elf, MachO};

    use super::*;

    #[test]
    fn the_entry_is_the_one_that_the_engine_looks_for() {
        let extension = include_str!("../../godot/hollowdeep.gdextension");
        assert!(extension.contains(&format!("entry_symbol = \"{ENTRY}\"")));
    }

    #[test]
    fn a_library_for_another_machine_is_refused() {
        check_entry(&made::elf(ENTRY, PAGE), Elf).unwrap();
        for (bytes, reason) in [
            (made::elf_for(object::elf::EM_X86_64, ENTRY, PAGE), "X86_64"),
            (made::mach_o(ENTRY), "MachO"),
            (b"text".to_vec(), "not a library"),
        ] {
            assert!(check_entry(&bytes, Elf).unwrap_err().to_string().contains(reason), "{reason}");
        }
    }

    #[test]
    fn an_archive_needs_the_entry_in_the_right_format() {
        let archive = |member: Vec<u8>| {
            let header = format!("!<arch>\n{:<48}{:<10}`\n", "code.o/", member.len());
            [header.into_bytes(), member].concat()
        };
        check_archive(&archive(made::mach_o(ENTRY)), MachO).unwrap();
        assert!(check_archive(&archive(made::mach_o("other")), MachO).is_err());
        assert!(check_archive(&archive(made::mach_o(ENTRY)), Elf).is_err());
    }
}
