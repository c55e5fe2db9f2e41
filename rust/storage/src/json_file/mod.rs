//! A small JSON object that people may edit, such as the settings, kept as carefully as a save.

mod copies;
mod reading;
mod writer;

use std::{io, sync::Arc};

use hollowdeep_save::Disk;

use self::{copies::Copies, writer::Writer};

/// No larger file is read or written.
pub const MOST_JSON_BYTES: usize = 64 << 10;

pub type Object = serde_json::Map<String, serde_json::Value>;

/// Why a file, or a part of it, was not taken.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Damage {
    /// With the system's reason.
    Unreadable(String),
    TooLarge,
    NotUtf8,
    /// It is empty, or ends before its object does.
    CutShort,
    Malformed {
        line: usize,
    },
    /// These keys hold the wrong kind of value. The others were taken.
    Values(Vec<String>),
}

/// What the player is to be told. The file is set aside, and never deleted.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trouble {
    pub damage: Damage,
    /// The last good copy stood in. If there was none, the defaults did.
    pub has_copy: bool,
}

pub struct JsonFile {
    values: Object,
    trouble: Option<Trouble>,
    writer: Writer,
}

impl JsonFile {
    /// `defaults` names the keys that this version knows, and the kind of each. Others are carried along.
    pub fn open(disk: Arc<dyn Disk>, name: &str, defaults: &Object) -> io::Result<Self> {
        let (copies, values, trouble) = Copies::load(disk, name, defaults);
        Ok(Self { values, trouble, writer: Writer::start(copies)? })
    }

    pub fn values(&self) -> &Object {
        &self.values
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    /// Does not wait for the disk.
    pub fn change(&mut self, changes: Object) {
        self.values.extend(changes);
        self.writer.write(self.values.clone());
    }

    /// Waits until every change is durable, or has failed once more.
    pub fn flush(&self) {
        self.writer.flush();
    }

    /// The last write failed. It is tried again every second.
    pub fn is_failing(&self) -> bool {
        self.writer.is_failing()
    }
}
