//! The baseline: a copy of the content, kept to compare edits with.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use hollowdeep_content::{ContentSource, project_root};
use miette::{IntoDiagnostic, Result, WrapErr, ensure, miette};
use serde_json::json;

use crate::output::Output;

fn folder() -> Result<PathBuf> {
    let root =
        project_root().ok_or_else(|| miette!("run this in the folder that holds content/ and godot/"))?;
    Ok(root.join("baseline"))
}

pub fn find() -> Result<PathBuf> {
    let folder = folder()?;
    ensure!(
        folder.is_dir(),
        "there is no baseline at {}. Keep one before you edit, with `hollowdeep balance --keep-baseline`, \
         or name an unedited folder: `--against DIR`",
        folder.display()
    );
    Ok(folder)
}

pub fn keep(source: &ContentSource, output: Output) -> Result<()> {
    let (folder, files) = (folder()?, source.files().into_diagnostic()?);
    let earlier = replace(&folder, &files).into_diagnostic();
    let earlier = earlier.wrap_err_with(|| format!("cannot write {}", folder.display()))?;
    let earlier = earlier.map(|earlier| earlier.display().to_string());
    output.emit(&json!({ "baseline": folder.display().to_string(), "earlier": earlier }), || {
        let moved = earlier.as_ref().map(|earlier| format!("\nThe one before it is now {earlier}"));
        format!("Kept {source} as {}{}", folder.display(), moved.unwrap_or_default())
    })
}

/// Returns where the earlier baseline went. It may be the only copy of the content as it came, so it is never deleted.
fn replace(folder: &Path, files: &[(String, String)]) -> io::Result<Option<PathBuf>> {
    let unused = |label: &str| {
        let mut names = (1..).map(|nth| folder.with_file_name(format!("baseline-{label}{nth}")));
        names.find(|name| !name.exists()).expect("numbers do not run out")
    };
    let draft = unused("unfinished-");
    for (name, text) in files {
        let path = draft.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&draft))?;
        fs::write(path, text)?;
    }
    let earlier = folder.exists().then(|| unused(""));
    if let Some(earlier) = &earlier {
        fs::rename(folder, earlier)?;
    }
    fs::rename(draft, folder)?;
    Ok(earlier)
}
