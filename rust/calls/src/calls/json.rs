//! One small JSON file, such as the settings. It needs no content and no save.

use std::{fs, sync::Arc};

use hollowdeep_save::Folder;
use hollowdeep_storage::{self as storage, JsonFile, Object};
use hollowdeep_views::{
    json::*,
    wire::{Mismatch, Value},
};
use hollowdeep_wire_macros::calls;

use crate::{Answer, CallError, GameHost};

fn object(text: String) -> Answer<Object> {
    serde_json::from_str(&text).map_err(|_| Mismatch::of::<Object>(&Value::Text(text)).into())
}

fn trouble(trouble: &storage::Trouble) -> Trouble {
    let (damage, detail) = match &trouble.damage {
        storage::Damage::Unreadable(reason) => (Damage::Unreadable, reason.clone()),
        storage::Damage::TooLarge => (Damage::TooLarge, String::new()),
        storage::Damage::NotUtf8 => (Damage::NotUtf8, String::new()),
        storage::Damage::CutShort => (Damage::CutShort, String::new()),
        storage::Damage::Malformed { line } => (Damage::Malformed, line.to_string()),
        storage::Damage::Values(keys) => (Damage::Values, keys.join(", ")),
    };
    Trouble { damage, detail, has_copy: trouble.has_copy }
}

fn no_file() -> CallError {
    CallError::missing("JSON file")
}

#[calls]
impl GameHost {
    /// Reads a file and keeps it from now on. `defaults` is an object with every key that the script knows.
    pub fn open_json(&mut self, data_dir: String, file_name: String, defaults: String) -> Answer<Opened> {
        let defaults = object(defaults)?;
        // The last writer must finish first.
        self.json = None;
        // If this fails so does each write, which is shown.
        _ = fs::create_dir_all(&data_dir);
        let file = JsonFile::open(Arc::new(Folder::unclaimed(data_dir.as_ref())), &file_name, &defaults);
        let file = self.json.insert(file.map_err(|_| CallError::missing("thread to write with"))?);
        let known = defaults.keys().map(|key| (key.clone(), file.values()[key].clone()));
        let values = serde_json::Value::Object(known.collect()).to_string();
        Ok(Opened { values, trouble: file.trouble().map(trouble) })
    }

    /// Takes an object of the keys that change, and does not wait for the disk.
    pub fn change_json(&mut self, changes: String) -> Answer<()> {
        self.json.as_mut().ok_or_else(no_file)?.change(object(changes)?);
        Ok(())
    }

    /// Waits until every change is on the disk or has failed.
    pub fn flush_json(&self) -> Answer<()> {
        self.json.as_ref().map(JsonFile::flush).ok_or_else(no_file)
    }

    /// The last write failed. It is being tried again.
    pub fn is_json_failing(&self) -> Answer<bool> {
        self.json.as_ref().map(JsonFile::is_failing).ok_or_else(no_file)
    }
}
