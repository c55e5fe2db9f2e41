//! Gathers every text that a player reads into the gettext template, and brings each language in line.

mod catalogue;
mod content;
mod gettext;
mod language;
mod scripts;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};
use xshell::Shell;

use self::catalogue::Catalogue;
use self::language::Language;
use crate::project::Project;
use crate::setup::host;

const TEMPLATE: &str = "godot/locale/messages.pot";

pub fn write(project: &Project) -> Result<()> {
    let Project { root, sh, .. } = project;
    host::require(sh, &host::GETTEXT)?;
    let catalogue = gather(root)?;
    let template = root.join(TEMPLATE);
    sh.write_file(&template, gettext::tidy(sh, &catalogue.template()?)?)?;
    println!("Wrote {TEMPLATE}");
    for path in language::files(root)? {
        let language =
            renew(sh, &path, &template).with_context(|| format!("cannot renew {}", path.display()))?;
        println!("Wrote {}", path.display());
        for (flaw, key) in language.flaws(&catalogue) {
            println!("  {flaw}: {key}");
        }
    }
    Ok(())
}

/// A file that cannot be merged is left as it was.
fn renew(sh: &Shell, path: &Path, template: &Path) -> Result<Language> {
    let merged = gettext::merge(sh, &read_text(path)?, template)?;
    let language = Language::parse(&merged)?;
    sh.write_file(path, merged)?;
    Ok(language)
}

/// The same whether or not it was saved on Windows.
fn read_text(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace('\r', ""))
}

fn gather(root: &Path) -> Result<Catalogue> {
    let unshipped = [root.join("godot/tests"), root.join("godot/sandbox")];
    let ships = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_unshipped = unshipped.iter().any(|folder| entry.path() == folder);
        !is_unshipped && !name.starts_with('.') && !name.contains("gallery")
    };
    let mut catalogue = Catalogue::default();
    for folder in ["content", "godot"] {
        for entry in WalkDir::new(root.join(folder)).into_iter().filter_entry(ships) {
            let entry = entry?;
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy());
            let read = match (folder, path.extension().and_then(|extension| extension.to_str())) {
                ("content", Some("toml")) => content::read(&mut catalogue, &read_text(path)?),
                ("godot", Some("gd")) => scripts::read_script(&mut catalogue, &read_text(path)?, &name),
                ("godot", Some("tscn")) => scripts::read_scene(&mut catalogue, &read_text(path)?, &name),
                _ => continue,
            };
            read.with_context(|| path.display().to_string())?;
        }
    }
    Ok(catalogue)
}

#[cfg(test)]
mod tests {
    use polib::message::{MessageMutView, MessageView};

    use super::*;

    #[test]
    fn the_template_is_current() {
        let root = Project::locate().unwrap().root;
        let kept = read_text(&root.join(TEMPLATE)).unwrap();
        // gettext breaks lines in its own way, so it is read and printed again.
        let mut kept = polib::po_file::parse_from_reader(kept.as_bytes()).unwrap();
        for mut message in kept.messages_mut() {
            *message.source_mut() = message.source().replace('\n', " ");
        }
        let is_current = catalogue::print(&kept).unwrap() == gather(&root).unwrap().template().unwrap();
        assert!(is_current, "{TEMPLATE} is stale: run `cargo xtask strings`");
    }

    fn template_of(files: &[(&str, &str)]) -> String {
        let (sh, root) = (Shell::new().unwrap(), tempfile::tempdir().unwrap());
        sh.create_dir(root.path().join("content")).unwrap();
        for (name, text) in files {
            sh.write_file(root.path().join(name), text).unwrap();
        }
        gather(root.path()).unwrap().template().unwrap()
    }

    #[test]
    fn folders_line_ends_and_unshipped_files_leave_no_trace() {
        let (script, toml) =
            ("const A := \"Bag\"  # gettext: a noun\n", "[page.a]\nlore = '''\nOne\ntwo'''\n");
        let plain = template_of(&[("godot/a.gd", script), ("content/a.toml", toml)]);
        assert!(plain.contains("msgid \"Bag\"") && plain.contains("One\\ntwo"), "{plain}");
        let from_windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let moved = template_of(&[
            ("godot/screens/tests/a.gd", &from_windows(script)),
            ("content/pages/b.toml", &from_windows(toml)),
            ("content/._b.toml", "\0"),
            ("godot/tests/b.gd", "tr(\"No\")"),
            ("godot/sandbox/b.gd", "tr(\"No\")"),
            ("godot/tools/gallery/b.gd", "tr(\"No\")"),
            ("godot/tools/attack_gallery.gd", "tr(\"No\")"),
        ]);
        assert_eq!(moved, plain);
    }
}
