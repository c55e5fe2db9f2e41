//! gettext's programs, which lay out the files and merge the template into each language.

use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

/// With each message on one line, where a search can find it.
pub fn tidy(sh: &Shell, file: &str) -> Result<String> {
    Ok(cmd!(sh, "msgcat --no-wrap -").stdin(file).read()? + "\n")
}

/// New text comes in blank, and stale text goes. Reworded text keeps its translation, marked fuzzy.
pub fn merge(sh: &Shell, language: &str, template: &Path) -> Result<String> {
    let merged = cmd!(sh, "msgmerge --quiet --previous - {template}").stdin(language).read()?;
    Ok(cmd!(sh, "msgattrib --no-obsolete --no-wrap --force-po -").stdin(merged).read()? + "\n")
}

/// In the long suite, since plain `cargo test` needs no gettext.
#[cfg(all(test, feature = "long"))]
mod tests {
    use super::super::language::tests::{SCRIPT, SOUND, catalogue, flaws};
    use super::super::language::{Flaw, Language};
    use super::super::renew;
    use super::*;

    /// The file after a renewal, and whether that worked.
    fn renewed(file: &str, script: &str) -> (String, Result<Language>) {
        let (sh, folder) = (Shell::new().unwrap(), tempfile::tempdir().unwrap());
        let (path, template) = (folder.path().join("es.po"), folder.path().join("messages.pot"));
        sh.write_file(&template, tidy(&sh, &catalogue(script).template().unwrap()).unwrap()).unwrap();
        sh.write_file(&path, file).unwrap();
        let outcome = renew(&sh, &path, &template);
        (sh.read_file(&path).unwrap(), outcome)
    }

    #[test]
    fn a_sound_file_merges_to_itself_however_it_was_saved() {
        assert_eq!(renewed(SOUND, SCRIPT).0, SOUND);
        assert_eq!(
            renewed(&format!("\u{feff}{}", SOUND.replace('\n', " \r\n").replace(". \r", ".\r")), SCRIPT).0,
            SOUND
        );
    }

    #[test]
    fn merging_adds_blanks_drops_the_stale_and_doubts_what_was_reworded() {
        let script =
            r#"[tr("Bag"), tr("Quiver"), tr("Heals {heal} more."), tr_n("{n} rat", "{n} big rats", n)]"#;
        let merged = renewed(SOUND, script).0;
        assert!(
            merged.contains(
                "#| msgid \"Heals {heal}.\"\nmsgid \"Heals {heal} more.\"\nmsgstr \"Cura {heal}.\""
            )
        );
        let expected =
            [(Flaw::Fuzzy, "Heals {heal} more."), (Flaw::Missing, "Quiver"), (Flaw::Fuzzy, "{n} rat")];
        assert_eq!(flaws(&merged, script), expected.map(|(flaw, text)| (flaw, text.to_owned())));
        assert!(!merged.contains("Guardar"));
    }

    #[test]
    fn a_new_plural_gets_as_many_forms_as_the_language_has() {
        let three = SOUND.replace("nplurals=2; plural=(n != 1)", "nplurals=3; plural=n%3");
        let merged = renewed(&three, r#"tr_n("One quiver", "Quivers", n)"#).0;
        assert!(merged.ends_with("msgstr[0] \"\"\nmsgstr[1] \"\"\nmsgstr[2] \"\"\n"), "{merged}");
    }

    #[test]
    fn a_broken_file_is_left_alone() {
        for broken in [SOUND.replace("\"Bolsa\"", "\"Bolsa"), SOUND.replace("Plural-Forms", "Other")] {
            let (after, outcome) = renewed(&broken, SCRIPT);
            assert!(outcome.is_err() && after == broken);
        }
    }
}
