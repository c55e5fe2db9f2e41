//! `hollowdeep content`.

use std::{
    fmt::Display,
    io::{Write, stderr},
    path::{Path, PathBuf},
};

use hollowdeep_art::{ArtFolder, FROM_CONTENT};
use hollowdeep_content::ContentSource;
use hollowdeep_core::content::{self, Content, Fault};
use hollowdeep_strings::FileFault;
use miette::{IntoDiagnostic, Report, Result, WrapErr, miette};
use serde_json::json;

use crate::output::Output;

#[derive(clap::Subcommand)]
pub enum ContentCommand {
    /// List every fault in the content, its art and sound, and the translations, with file, line and cause
    Check,
    /// List the files of art and music that the content needs, with the clips that each must have
    Art,
    /// Count the entries of each kind
    Stats,
    /// Print the JSON Schema of a content file
    Schema,
    /// Print the reference of every field, as Markdown
    Fields,
}

pub fn load(source: &ContentSource, output: Output) -> Result<Content> {
    Content::load(&read(source)?).map_err(|faults| refuse(&faults.0, source, output))
}

pub fn read(source: &ContentSource) -> Result<Vec<(String, String)>> {
    source.files().map_err(|fault| tell(fault, "the content cannot be read"))
}

/// On a line of its own, since a report is wrapped, which would break its path.
pub fn tell(fault: impl Display, outcome: &str) -> Report {
    _ = writeln!(stderr(), "{fault}");
    miette!("{outcome}")
}

/// The content's folder and the `godot/` beside it, for a command that cannot do without them.
pub fn folders(source: &ContentSource) -> Result<(&Path, PathBuf)> {
    match (source, source.godot()) {
        (ContentSource::Folder(content), Some(godot)) => Ok((content, godot)),
        _ => Err(miette!("there is no godot/ beside {source}: run this in the kit or a checkout")),
    }
}

pub fn run(command: ContentCommand, source: &ContentSource, output: Output) -> Result<()> {
    match command {
        ContentCommand::Check => check(source, output),
        ContentCommand::Art => list_art(source, output),
        ContentCommand::Stats => {
            let counts = load(source, output)?.counts();
            let object: serde_json::Map<_, _> =
                counts.iter().map(|&(kind, count)| (kind.into(), count.into())).collect();
            output.emit(&object, || counts.map(|(kind, count)| format!("{kind:12} {count:4}")).join("\n"))
        }
        ContentCommand::Fields => {
            let page = crate::fields::reference(&content::schema());
            output.emit(&json!({ "markdown": page }), || page.clone())
        }
        ContentCommand::Schema => {
            let schema = content::schema();
            output.emit(&schema, || format!("{schema:#}"))
        }
    }
}

fn check(source: &ContentSource, output: Output) -> Result<()> {
    let files = read(source)?;
    let content = Content::load(&files).map_err(|faults| refuse(&faults.0, source, output))?;
    let godot = source.godot();
    if let Some(godot) = &godot {
        let mut faults = hollowdeep_art::check(&content, &files, &read_art(godot)?);
        let of_languages = hollowdeep_strings::check(godot).unwrap_or_else(|fault| vec![fault]);
        faults.extend(of_languages.into_iter().map(|fault| language_fault(fault, godot)));
        if !faults.is_empty() {
            return Err(refuse(&faults, source, output));
        }
    }
    let entries = content.entries().count();
    let of_art = match &godot {
        Some(godot) => {
            format!("No art or sound is missing, and the translations can be read, in {}", godot.display())
        }
        None => "Art, sound and translations were not checked: there is no godot/ beside it".into(),
    };
    let found = json!({ "ok": true, "entries": entries, "checked": source.to_string(), "art": godot.as_ref().map(|godot| godot.to_string_lossy()) });
    output.emit(&found, || format!("{entries} entries, no faults, in {source}\n{of_art}"))
}

fn list_art(source: &ContentSource, output: Output) -> Result<()> {
    let folder = read_art(&folders(source)?.1)?;
    for need in hollowdeep_art::needs(&load(source, output)?) {
        let path = folder.sources(&need).into_iter().chain(need.paths()).next().unwrap_or_default();
        let owner = need.owner.map_or("stage".into(), |key| key.to_string());
        let record = json!({ "for": owner, "path": path, "clips": need.clips, "starting_weapon": need.starting_weapon });
        output
            .emit(&record, || format!("{owner}: godot/{path} {}", need.clips.join(" ")).trim_end().into())?;
    }
    Ok(())
}

fn read_art(godot: &Path) -> Result<ArtFolder> {
    ArtFolder::read(godot).into_diagnostic().wrap_err_with(|| format!("cannot read {}", godot.display()))
}

fn language_fault(FileFault { path, problem }: FileFault, godot: &Path) -> Fault {
    let name = path.strip_prefix(godot).unwrap_or(&path).to_string_lossy().replace('\\', "/");
    Fault {
        file: format!("{FROM_CONTENT}{name}"),
        line: problem.line as u32,
        field: "file".into(),
        cause: problem.cause,
    }
}

/// Prints each fault on a line of its own, in the form that editors can jump to, and returns their sum.
fn refuse(faults: &[Fault], source: &ContentSource, output: Output) -> Report {
    for fault in faults {
        // The command fails anyway, so a reader that has gone, as `| head` does, changes nothing.
        if output.json {
            _ = output.emit(fault, String::new);
        } else {
            _ = writeln!(stderr(), "{fault}");
        }
    }
    match faults {
        [_] => miette!("the content has 1 fault, in {source}"),
        faults => miette!("the content has {} faults, in {source}", faults.len()),
    }
}
