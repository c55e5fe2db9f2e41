//! Who publishes the game. Both stores want that in its privacy policy, in the app and on a public page.

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};

use crate::project::Project;

/// The game reads this, and shows it under the policy.
pub const VALUES: &str = "godot/app/publisher.json";
pub const POLICY: &str = "store/privacy.md";
/// Each value's key, and the label of its paragraph at the policy's end.
const FIELDS: [(&str, &str); 3] = [
    ("developer", "Developer: "),
    ("contact", "Contact: "),
    ("privacy_address", "This policy is published at: "),
];

#[derive(clap::Args, Debug, Default, PartialEq)]
pub struct Publisher {
    /// Your name or your company's, as the stores list it
    #[arg(long)]
    developer: Option<String>,
    /// An email address, or an https:// page, for questions about privacy
    #[arg(long)]
    contact: Option<String>,
    /// The https:// address of your public copy of store/privacy.md
    #[arg(long)]
    privacy_address: Option<String>,
}

impl Publisher {
    pub fn read(project: &Project) -> Result<Self> {
        let values: Value = serde_json::from_str(&project.sh.read_file(VALUES)?).context(VALUES)?;
        let [developer, contact, privacy_address] =
            FIELDS.map(|(key, _)| values[key].as_str().filter(|text| !text.is_empty()).map(str::to_owned));
        Ok(Self { developer, contact, privacy_address })
    }

    /// Each flag of `cargo xtask identity`, and its value.
    pub fn flags(&self) -> impl Iterator<Item = (String, Option<&str>)> {
        FIELDS.iter().map(|(key, _)| key.replace('_', "-")).zip(self.values())
    }

    pub fn with(&self, changes: &Self) -> Result<Self> {
        for (flag, text) in changes.flags() {
            let is_a_line =
                |text: &str| !text.is_empty() && text.trim() == text && !text.contains(char::is_control);
            ensure!(
                text.is_none_or(is_a_line),
                "--{flag} must be one line of text, with no space at either end"
            );
        }
        let is_host = |host: &str| host.contains('.') && host.split('.').all(|part| !part.is_empty());
        let is_page = |text: &str| {
            !text.contains(' ')
                && text.strip_prefix("https://").and_then(|rest| rest.split('/').next()).is_some_and(is_host)
        };
        let is_email = |text: &str| {
            !text.contains(' ')
                && text.split_once('@').is_some_and(|(user, host)| !user.is_empty() && is_host(host))
        };
        ensure!(
            changes.contact.as_deref().is_none_or(|text| is_email(text) || is_page(text)),
            "--contact must be an email address, or a page's address that begins with https://"
        );
        ensure!(
            changes.privacy_address.as_deref().is_none_or(is_page),
            "--privacy-address must be a page's address that begins with https://"
        );
        let latest = |new: &Option<String>, old: &Option<String>| new.as_ref().or(old.as_ref()).cloned();
        Ok(Self {
            developer: latest(&changes.developer, &self.developer),
            contact: latest(&changes.contact, &self.contact),
            privacy_address: latest(&changes.privacy_address, &self.privacy_address),
        })
    }

    /// The new text of the policy, and of the values if they have changed.
    pub fn files(&self, project: &Project) -> Result<Vec<(&'static str, String)>> {
        let policy = project.sh.read_file(POLICY)?;
        let is_prose = |paragraph: &&str| !FIELDS.iter().any(|(_, label)| paragraph.starts_with(label));
        let mut paragraphs: Vec<_> =
            policy.trim_end().split("\n\n").filter(is_prose).map(str::to_owned).collect();
        let mut values = Map::new();
        for ((key, label), text) in FIELDS.into_iter().zip(self.values()) {
            values.insert(key.into(), text.unwrap_or_default().into());
            paragraphs.extend(text.map(|text| format!("{label}{text}")));
        }
        let mut files = vec![(POLICY, paragraphs.join("\n\n") + "\n")];
        if *self != Self::read(project)? {
            files.push((VALUES, serde_json::to_string_pretty(&values)? + "\n"));
        }
        Ok(files)
    }

    fn values(&self) -> [Option<&str>; 3] {
        [&self.developer, &self.contact, &self.privacy_address].map(Option::as_deref)
    }
}
