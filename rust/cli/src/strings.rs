//! `hollowdeep strings`.

use hollowdeep_content::ContentSource;
use hollowdeep_strings::{Renewed, TEMPLATE};
use miette::Result;
use serde_json::json;

use crate::{content, output::Output};

pub fn run(source: &ContentSource, output: Output) -> Result<()> {
    let (content, godot) = content::folders(source)?;
    // A folder that the game cannot read must not pass for text that is gone.
    content::read(source)?;
    let languages = hollowdeep_strings::renew(content, &godot)
        .map_err(|fault| content::tell(fault, "the strings were not renewed"))?;
    let template = godot.join(TEMPLATE).display().to_string();
    output.emit(&json!({ "file": template }), || format!("Renewed {template}"))?;
    languages.iter().try_for_each(|language| report(language, output))
}

fn report(language: &Renewed, output: Output) -> Result<()> {
    let file = language.path.display().to_string();
    let to_do: Vec<_> = language.flaws.iter().map(|(flaw, key)| format!("{flaw}: {key}")).collect();
    let dropped: Vec<_> =
        language.dropped.iter().map(|(key, text)| format!("{key}, which was {text:?}")).collect();
    output.emit(&json!({ "file": file, "to_do": to_do, "dropped": dropped }), || {
        let mut lines = vec![format!("Renewed {file}: {} to translate or mend", to_do.len())];
        lines.extend(to_do.iter().map(|line| format!("  {line}")));
        lines.extend(dropped.iter().map(|line| format!("  dropped: {line}")));
        lines.join("\n")
    })
}
