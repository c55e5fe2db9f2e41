//! Godot's version, as `--version` prints it.

use std::fmt;

use anyhow::{Context, Result, ensure};

const OLDEST: [u32; 3] = [4, 6, 3];

/// Displays as Godot names its template folders: `4.6.3.stable`, `4.7.beta2`.
#[derive(Debug, PartialEq)]
pub struct Version {
    number: [u32; 3],
    status: String,
}

impl Version {
    /// The release that is installed when there is none.
    pub fn pinned() -> Self {
        Self { number: OLDEST, status: "stable".into() }
    }

    pub fn suitable(printed: &str) -> Result<Self> {
        let version = printed.lines().find_map(Self::parse);
        let version = version.with_context(|| format!("no Godot version in {printed:?}"))?;
        ensure!(
            version.number[0] == OLDEST[0] && version.number >= OLDEST,
            "it is Godot {version}, and {} or a later Godot 4 is needed",
            Self::pinned()
        );
        Ok(version)
    }

    /// As in the names of downloads: `4.6.3-stable`.
    pub fn tag(&self) -> String {
        format!("{}-{}", self.dotted(), self.status)
    }

    fn dotted(&self) -> String {
        match self.number {
            [major, minor, 0] => format!("{major}.{minor}"),
            [major, minor, patch] => format!("{major}.{minor}.{patch}"),
        }
    }

    fn parse(line: &str) -> Option<Self> {
        let parts: Vec<_> = line.trim().split('.').collect();
        let digits: Vec<u32> = parts.iter().map_while(|part| part.parse().ok()).collect();
        let number = match digits[..] {
            [major, minor] => [major, minor, 0],
            [major, minor, patch] => [major, minor, patch],
            _ => return None,
        };
        Some(Self { number, status: (*parts.get(digits.len())?).to_owned() })
    }
}

impl fmt::Display for Version {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}", self.dotted(), self.status)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("4.6.3.stable.debian4.6.3+ds-2", "4.6.3.stable", "4.6.3-stable")]
    #[case("4.6.10.stable.official.abcdef012\r\n", "4.6.10.stable", "4.6.10-stable")]
    #[case("a wrapper's greeting\n4.7.stable.arch_linux", "4.7.stable", "4.7-stable")]
    #[case("4.10.beta2.official.123456789", "4.10.beta2", "4.10-beta2")]
    fn later_versions_suit(#[case] printed: &str, #[case] folder: &str, #[case] tag: &str) {
        let version = Version::suitable(printed).unwrap();
        assert_eq!((version.to_string().as_str(), version.tag().as_str()), (folder, tag));
    }

    #[rstest]
    #[case("4.6.2.stable.official.abcdef012")]
    #[case("4.6.stable.official.abcdef012")]
    #[case("3.9.9.stable")]
    #[case("5.0.stable")]
    #[case("4.6.3")]
    #[case("")]
    fn others_do_not(#[case] printed: &str) {
        assert!(Version::suitable(printed).is_err());
    }
}
