//! Opening the content, what it says of an id, and how much of it is owned.

use hollowdeep_content::ContentSource;
use hollowdeep_core::{
    content::{Content, Key},
    haven::Entitlement,
    id::Name,
};
use hollowdeep_save::SaveGame;
use hollowdeep_views::{content::Text, store::Additions};
use hollowdeep_wire_macros::calls;

use crate::{Answer, CallError, GameHost};

fn entitlement(is_demo: bool) -> Entitlement {
    if is_demo { Entitlement::Demo } else { Entitlement::Full }
}

pub(super) fn find(content: &Content, kind: &str, id: Name) -> Answer<Key> {
    let key = Key::parse(kind, &id.to_string()).filter(|&key| content.entry(key).is_some());
    key.ok_or_else(|| CallError::missing(format!("{kind} `{id}`")))
}

#[calls]
impl GameHost {
    /// Must succeed before any other call; if it does not, see `content_faults`. An empty `content_dir`
    /// means the game's own content. `profile_seed` is used only for a new profile. Nothing is kept on the
    /// disk until `open_saves`.
    pub fn open(&mut self, content_dir: String, is_demo: bool, profile_seed: i64) -> Answer<bool> {
        let source = if content_dir.is_empty() {
            ContentSource::of_game()
        } else {
            ContentSource::Folder(content_dir.into())
        };
        // It stands if the loader panics.
        self.content_faults = vec!["The content could not be read.".into()];
        match source.shared() {
            Ok(content) => {
                self.opened = Some(SaveGame::new(content, entitlement(is_demo), profile_seed as u64));
                self.content_faults.clear();
                self.sandbox = None;
            }
            Err(faults) => self.content_faults = faults.to_string().lines().map(String::from).collect(),
        }
        Ok(self.content_faults.is_empty())
    }

    /// Why `open` failed, a line for each fault.
    pub fn content_faults(&self) -> Answer<Vec<String>> {
        Ok(self.content_faults.clone())
    }

    /// Every id of a kind, in id order.
    pub fn ids(&self, kind: String) -> Answer<Vec<Name>> {
        let keys = self.content()?.entries().map(|(key, _)| key);
        let ids: Vec<_> = keys.filter(|key| key.kind == kind).map(|key| key.id).collect();
        if ids.is_empty() && Key::parse(&kind, "any").is_none() {
            return Err(CallError::missing(format!("kind `{kind}`")));
        }
        Ok(ids)
    }

    pub fn text_of(&self, kind: String, id: Name) -> Answer<Text> {
        let content = self.content()?;
        Text::of(content, find(content, &kind, id)?).ok_or_else(|| CallError::missing("such text"))
    }

    pub fn all_texts(&self) -> Answer<Vec<Text>> {
        let content = self.content()?;
        Ok(content.entries().filter_map(|(key, _)| Text::of(content, key)).collect())
    }

    /// For a purchase or a refund. It decides what may be started; a run under way does not feel it.
    pub fn set_unlocked(&mut self, is_unlocked: bool) -> Answer<()> {
        self.game_mut()?.set_entitlement(entitlement(!is_unlocked));
        Ok(())
    }

    pub fn unlock_adds(&self) -> Answer<Additions> {
        Ok(Additions::of(self.content()?))
    }
}
